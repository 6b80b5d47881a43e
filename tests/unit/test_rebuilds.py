"""A server that has seen any run of edits holds the site that a new process would build."""

import json
import random
import subprocess
import sys

import pytest
import yaml

from rulesite.engines.serve import _Builder
from rulesite.render.options import Options
from support.projects import contents

pytestmark = pytest.mark.slow

WORDS = ["Moss", "Ember", "Thorn", "Gale", "Rook", "Lantern"]
COLD_BUILDS = """
import json, os, sys
from pathlib import Path
from rulesite.engines.serve import _Builder
from rulesite.render.options import Options
for root in map(Path, json.loads(sys.argv[1])):
    if not os.fork():  # So that no build finds anything that an earlier one remembered.
        (root / "cold").mkdir()
        build = _Builder(root, str(root / "cold"), 8000, Options())
        build()
        build.config.plugins.on_shutdown()
        os._exit(0)
    assert os.wait()[1] == 0
"""


class Author:
    """Keeps a game and a layer over it as data, and changes one thing at a time."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.count = 0
        self.pages = {name: {"title": name.title(), "heading": "Start", "text": "Moss."} for name in ("one", "two")}
        self.terms = [{"name": "Moss", "definition": "Green."}]
        self.tables = {"gear": [{"name": "Rope", "effect": "Holds Moss."}]}
        self.layer = None
        self.title = "Demo"

    def name(self):
        self.count += 1
        return f"{self.rng.choice(WORDS)} {self.count}"

    def words(self):
        names = [each["name"] for each in (*self.terms, *self.tables["gear"]) if not self.is_secret(each)]
        return " ".join(self.rng.choices([*WORDS, *names, "2d6"], k=6)) + "."

    @staticmethod
    def is_secret(entry):
        return entry.get("secret") or entry.get("_secret")

    def page(self):
        return self.rng.choice(list(self.pages.values()))

    def edits(self):
        rng, gear = self.rng, self.tables["gear"]
        return {
            "prose": lambda: self.page().update(text=self.words()),
            "link": lambda: self.page().update(
                text=f"[[{rng.choice(list(self.pages))}#Start]] [[{self.terms[-1]['name']}]]"
            ),
            "embed": lambda: self.page().update(text=f"![[table:gear]]\n\n![[{rng.choice(list(self.pages))}]]"),
            "heading": lambda: self.page().update(heading=self.name()),
            "title": lambda: self.page().update(title=self.name()),
            "game's title": lambda: setattr(self, "title", self.name()),
            "new term": lambda: self.terms.append(
                {"name": rng.choice(WORDS[1:]), "id": f"t{self.name()[-2:].strip()}", "definition": self.words()}
            ),
            "renamed term": lambda: self.terms[-1].update(name=self.name()),
            "definition": lambda: rng.choice(self.terms).update(definition=self.words()),
            "new row": lambda: gear.append({"name": self.name(), "effect": self.words()}),
            "cell": lambda: rng.choice(gear).update(effect=self.words()),
            "new page": lambda: self.pages.update(
                {self.name(): {"title": self.name(), "heading": "Start", "text": self.words()}}
            ),
            "lost page": lambda: len(self.pages) > 1 and self.pages.pop(rng.choice(list(self.pages))),
            "table": lambda: self.tables.pop("loot", None) or self.tables.update(loot=[{"name": self.name()}]),
            "layer": lambda: setattr(self, "layer", None if self.layer else {"name": "Rope", "effect": self.words()}),
            "secret": lambda: (
                gear.pop() if self.is_secret(gear[-1]) else gear.append({"name": self.name(), "_secret": True})
            ),
            "secret page": lambda: (page := self.page()).update(secret=not page.get("secret")),
        }

    def files(self):
        columns = {"name": "text", "effect": "markdown"}
        data = {"demo/game.yml": {"title": self.title, "strict": False}, "demo/glossary.yml": self.terms}
        for key, rows in self.tables.items():
            data[f"demo/tables/{key}.yml"] = {"title": key, "terms": True, "columns": columns, "rows": rows}
        if self.layer:
            data |= {
                "ours/game.yml": {"title": "Ours", "extends": "demo"},
                "ours/tables/gear.yml": {"rows": [self.layer]},
            }
        files = {path: yaml.safe_dump(value, sort_keys=False) for path, value in data.items()}
        for key, page in self.pages.items():
            head = "---\nsecret: true\n---\n" * bool(page.get("secret"))
            files[f"demo/pages/{key}.md"] = f"{head}# {page['title']}\n\n## {page['heading']}\n\n{page['text']}\n"
        return files

    def save(self, root):
        """Touches only what has changed."""
        content, files = root / "content", self.files()
        for path in sorted(content.rglob("*"), reverse=True):
            if path.is_file() and path.relative_to(content).as_posix() not in files:
                path.unlink()
            elif path.is_dir() and not any(path.iterdir()):
                path.rmdir()
        for name, text in files.items():
            path = content / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists() or path.read_text() != text:
                path.write_text(text)


@pytest.mark.parametrize("seed", [1, 2])
def test_after_each_random_edit_the_served_site_is_a_cold_builds(tmp_path, seed):
    author, site = Author(seed), tmp_path / "site"
    author.save(tmp_path / "live")
    site.mkdir()
    rebuild = _Builder(tmp_path / "live", str(site), 8000, Options())
    kinds = author.rng.sample(sorted(author.edits()), len(author.edits()))
    served = {}
    try:
        rebuild()
        for kind in ["layer"] * (seed == 2) + kinds:
            author.edits()[kind]()
            author.save(tmp_path / "live")
            rebuild()
            author.save(copy := tmp_path / f"{len(served)} {kind}")
            served[copy] = contents(site)
    finally:
        rebuild.config.plugins.on_shutdown()
    subprocess.run([sys.executable, "-c", COLD_BUILDS, json.dumps(list(map(str, served)))], check=True)
    assert len({tuple(sorted(files.items())) for files in served.values()}) > len(kinds) - 4
    for copy, files in served.items():
        cold = contents(copy / "cold")
        assert "problems.html" not in cold, copy.name
        assert [name for name in sorted({*files, *cold}) if files.get(name) != cold.get(name)] == [], copy.name
