"""Someone who edits a game and a layer over it, at random, in every way that could leave a served page stale."""

import random

import yaml

WORDS = ["Moss", "Ember", "Thorn", "Gale", "Rook", "Lantern"]
_IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="9"/>'
_HUB = """
[[one]] [[two#Start]] [[Ember]] [[Cord]] [[gear/Rope]] [[loot/Coin]] [[table:loot]] [[formula:hit]] [two](two.md)
[[roll:one#Start]] [[deep]] [[old-two]] ![Map](map.svg) [[notes.txt]] Moss, Embers, Rope, 2W6 and d8+d8.

![[table:gear | where: cost < 5; sort: -cost]]

![[gear/Rope]]

![[two#Start]]

![[widget:check]]
"""
"""A page that is never edited, and leans on all that is."""


def _toggle(mapping, key, value):
    if mapping.pop(key, None) is None:
        mapping[key] = value


class Author:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.count = 0
        self.game = {"title": "Demo", "strict": False}
        self.pages = {name: {"title": name.title(), "heading": "Start", "text": "Moss."} for name in ("one", "two")}
        self.terms = [{"name": "Moss", "definition": "Green, as [[Rope]] is not. See [[one]]."}]
        self.gear = {"title": "Gear", "terms": True, "rows": [{"name": "Rope", "cost": 1, "effect": "Holds Moss."}]}
        self.widget = {"type": "roll", "title": "Check", "roll": "hit", "summary": "For [[Moss]]."}
        self.others = {"demo/formulas.yml": {"hit": "1d6"}}
        self.broken = None

    def name(self):
        self.count += 1
        return f"{self.rng.choice(WORDS)} {self.count}"

    def words(self):
        entries = (*self.terms, *self.gear["rows"])
        names = [each["name"] for each in entries if not (each.get("secret") or each.get("_secret"))]
        return " ".join(self.rng.choices([*WORDS, *names, "2d6"], k=6)) + "."

    def page(self):
        return self.rng.choice(list(self.pages.values()))

    def new_page(self, path):
        _toggle(self.pages, path, {"title": self.name(), "heading": "Start", "text": self.words()})

    def front_matter(self, key, value):
        _toggle(self.pages.get("two", self.page()).setdefault("front", {}), key, value)

    def edits(self):
        rng, rows, others = self.rng, self.gear["rows"], self.others
        loot = {"title": "Loot", "columns": {"name": "text", "in": {"type": "ref", "table": "gear"}}}
        ruling = {"name": "Knots", "question": "Rope?", "readings": ["Moss", "No"], "taken": 1, "why": "So."}
        return {
            "prose": lambda: self.page().update(text=self.words()),
            "link": lambda: self.page().update(text=f"[[{rng.choice(list(self.pages))}#Start]] [[{self.name()}]]"),
            "embed": lambda: self.page().update(text=f"![[table:gear]]\n\n![[{rng.choice(list(self.pages))}]]"),
            "table in a page": lambda: self.page().update(text=f"| d2 | A |\n|-|-|\n| 1 | {self.words()} |\n| 2 | b |"),
            "heading": lambda: self.page().update(heading=rng.choice(["Start", self.name()])),
            "title": lambda: self.page().update(title=self.name()),
            "permalink": lambda: self.front_matter("permalink", "old-two"),
            "order": lambda: self.front_matter("nav_order", 1),
            "secret page": lambda: self.front_matter("secret", True),
            "new page": lambda: self.new_page(self.name()),
            "page in a folder": lambda: self.new_page("folder/deep"),
            "lost page": lambda: self.new_page("one"),
            "game's title": lambda: self.game.update(title=self.name()),
            "language": lambda: _toggle(self.game, "language", "de"),
            "notation": lambda: _toggle(self.game, "notation", {"d8+d8": "2d8kh1"}),
            "nav": lambda: _toggle(self.game, "nav", [{"Group": ["hub"]}]),
            "new term": lambda: self.terms.append({"name": "Ember", "id": self.name(), "definition": self.words()}),
            "renamed term": lambda: self.terms[-1].update(name=self.name(), aliases=[self.terms[-1]["name"], "Moss"]),
            "definition": lambda: rng.choice(self.terms).update(definition=self.words()),
            "autolink": lambda: _toggle(self.terms[0], "autolink", False),
            "new row": lambda: rows.insert(1, {"name": self.name(), "cost": 2, "effect": self.words()}),
            "renamed row": lambda: rows[0].update(name=self.name(), _aliases=["Rope", "Cord"]),
            "cell": lambda: rng.choice(rows).update(effect=self.words(), cost=rng.choice([3, 9])),
            "secret row": lambda: rows.append({"name": self.name(), "_secret": True}),
            "entries": lambda: _toggle(self.gear, "layout", "entries"),
            "terms": lambda: _toggle(self.gear, "terms", True),
            "table": lambda: _toggle(others, "demo/tables/loot.yml", loot | {"rows": [{"name": "Coin", "in": "Rope"}]}),
            "formula": lambda: others.update({"demo/formulas.yml": {"hit": f"{rng.randint(2, 9)}d6"}}),
            "widget": lambda: self.widget.update(title=self.name()),
            "ruling": lambda: _toggle(others, "demo/rulings.yml", [ruling | {"affects": ["hub", "table:gear"]}]),
            "image": lambda: _toggle(others, "demo/pages/map.svg", _IMAGE.format(rng.randint(1, 99))),
            "download": lambda: _toggle(others, "demo/notes.txt", self.words()),
            "home page": lambda: _toggle(others, "index.md", "# Home\n\n[Hub](demo/hub)"),
            "config": lambda: others.update({"../mkdocs.yml": {"site_name": self.name(), "plugins": ["rulesite"]}}),
            "layer": lambda: _toggle(others, "ours/game.yml", {"title": "Ours", "extends": "demo"}),
            "broken": lambda: setattr(self, "broken", rng.choice(["game.yml", "glossary.yml", "tables/gear.yml"])),
            "mended": lambda: setattr(self, "broken", None),
        }

    def files(self):
        columns = {"name": "text", "cost": "int", "effect": "markdown"}
        data = self.others | {
            "demo/game.yml": self.game,
            "demo/glossary.yml": self.terms,
            "demo/tables/gear.yml": {"columns": columns} | self.gear,
            "demo/widgets/check.yml": self.widget,
            "demo/pages/hub.md": _HUB,
        }
        if "ours/game.yml" in data:
            data["ours/tables/gear.yml"] = {"rows": [{"name": "Lamp", "effect": "Burns Moss."}]}
        for key, page in self.pages.items():
            head = f"---\n{yaml.safe_dump(page['front'])}---\n" if page.get("front") else ""
            data[f"demo/pages/{key}.md"] = f"{head}# {page['title']}\n\n## {page['heading']}\n\n{page['text']}\n"
        data |= {f"demo/{self.broken}": "rows: [Rope, Moss"} if self.broken else {}
        return {
            path: each if isinstance(each, str) else yaml.safe_dump(each, sort_keys=False)
            for path, each in data.items()
        }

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
