"""A server redoes only what an edit touches, and still serves the site that a new process would build."""

import gc
import json
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest

from rulesite import memory
from rulesite.engines.live_site import LiveSite
from rulesite.link import files, outline
from rulesite.read import sources
from rulesite.render import frame
from rulesite.render.options import Options
from support.author import Author
from support.projects import contents, put

pytestmark = pytest.mark.slow

URL = "http://127.0.0.1:8000/"
COLD_BUILDS = f"""
import json, os, sys
from contextlib import closing
from pathlib import Path
from rulesite.engines.live_site import LiveSite
from rulesite.render.options import Options

def build(root):
    (root / "cold").mkdir()
    with closing(LiveSite(root, root / "cold", "{URL}", Options())) as site:
        site.rebuild(whole=True)
        (root / "warnings").write_text(str(site.plugin.generator.warnings))

other, *roots = map(Path, json.loads(sys.argv[1]))
build(other)
for root in roots:
    if not os.fork():  # So that no build finds anything that another of these games left.
        build(root)
        os._exit(0)
    assert os.wait()[1] == 0
"""


def live_site(root):
    (root / "served").mkdir()
    site = LiveSite(root, root / "served", URL, Options())
    site.rebuild()
    return closing(site)


def without_sitemaps(site):
    return {name: data for name, data in site.items() if not name.startswith("sitemap.xml")}


@pytest.mark.parametrize("seed", [1, 2])
def test_after_each_random_edit_the_served_site_is_a_cold_builds(tmp_path, seed):
    author, served, warnings = Author(seed), {}, {}
    author.save(tmp_path / "live")
    kinds = author.rng.sample(sorted(author.edits().keys() - {"mended", "layer"}), len(author.edits()) - 2)
    kinds.insert(kinds.index("broken") + 2, "mended")
    kinds.insert(0 if seed == 2 else -3, "layer")
    with live_site(tmp_path / "live") as site:
        for number, kind in enumerate(kinds):
            author.edits()[kind]()
            author.save(tmp_path / "live")
            site.rebuild()
            asks_for_all = number % 10 == 5
            for name in ["sitemap.xml"] if asks_for_all else list(site.plugin.generator.waiting):
                site.make(f"/{name.removesuffix('index.md')}")
            author.save(copy := tmp_path / f"{number} {kind}")
            served[copy] = contents(site.folder) if asks_for_all else without_sitemaps(contents(site.folder))
            warnings[copy] = str(site.plugin.generator.warnings)
    other = put(tmp_path / "other", {"content/other/game.yml": "title: Other"})
    subprocess.run([sys.executable, "-c", COLD_BUILDS, json.dumps(list(map(str, [other, *served])))], check=True)
    assert len({tuple(sorted(each.items())) for each in served.values()}) > len(kinds) - 6
    broken = []
    for copy, ours in served.items():
        cold = contents(copy / "cold") if "sitemap.xml" in ours else without_sitemaps(contents(copy / "cold"))
        if "problems.html" in cold:
            assert ours["problems.html"] == cold["problems.html"], copy.name
            broken.append(copy.name)
            continue
        assert [name for name in sorted({*ours, *cold}) if ours.get(name) != cold.get(name)] == [], copy.name
        assert warnings[copy] == (copy / "warnings").read_text(), copy.name
    assert 1 <= len(broken) <= 2


TABLE = "title: T\ncolumns: {{name: text, effect: markdown}}\nrows:\n- {{name: {}, effect: {}}}\n"
GAME = {
    "glossary.yml": "- {name: Moss, definition: Green.}",
    "pages/links.md": "# Links\n\n[[Thing 1]] and [[p1]].",
    "pages/picks.md": "# Picks\n\n![[table:t1 | columns: name]]",
    **{f"pages/p{n}.md": f"# Page {n}\n\nMoss and Fern{n}." for n in range(10)},
    **{f"tables/t{n}.yml": TABLE.format(f"Thing {n}", "Moss") for n in range(10)},
}


@pytest.fixture
def redone(project, monkeypatch):
    """Makes an edit, asks for one page, and says what was parsed, linked and rendered."""
    done = Counter()

    def count(module, name, what):
        original = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, **k: done.update([what(*a)]) or original(*a, **k))

    count(sources, "parse_yaml", lambda *_: "YAML parsed")
    count(outline, "parse", lambda *_: "pages parsed")
    count(files, "_Linker", lambda game, source: source)
    count(frame, "page_file", lambda *_: "pages rendered")
    demo = project(GAME)
    with live_site(demo.root) as site:

        def edit(changes):
            done.clear()
            demo.write(changes)
            site.rebuild()
            site.make("/demo/p1/")
            assert not site.plugin.problems
            assert done.pop("pages rendered") == 1
            return dict(done)

        yield edit


@pytest.mark.parametrize(
    ("changes", "linked"),
    [
        ({"pages/p1.md": "# Page 1\n\nOther words."}, ["pages/p1.md"]),
        ({"pages/p1.md": "# Page 1\n\n## A heading"}, ["pages/p1.md"]),
        ({"pages/p1.md": "# Retitled"}, ["pages/p1.md", "pages/links.md"]),
        ({"pages/new.md": "# New"}, ["pages/new.md"]),
        ({"tables/t2.yml": TABLE.format("Thing 2", "Other")}, ["tables/t2.yml"]),
        ({"tables/t2.yml": TABLE.format("Renamed", "Moss")}, ["tables/t2.yml"]),
        ({"tables/t1.yml": TABLE.format("Thing 1", "Other")}, ["tables/t1.yml", "pages/picks.md"]),
        ({"glossary.yml": "- {name: Moss, definition: Soft.}"}, ["glossary.yml"]),
        ({"glossary.yml": GAME["glossary.yml"] + "\n- {name: Fern3, definition: A.}"}, ["glossary.yml", "pages/p3.md"]),
    ],
)
def test_an_edit_redoes_its_own_file_and_those_that_lean_on_it(redone, changes, linked):
    parsed = {"YAML parsed": 1} | ({"pages parsed": 1} if linked[0].endswith(".md") else {})
    assert redone(changes) == parsed | dict.fromkeys(linked, 1)


def test_edits_leave_nothing_behind_in_memory(redone):
    def remembered_after(edits):
        for n in edits:
            glossary = f"{GAME['glossary.yml']}\n- {{name: Term {n}, definition: Words {n}}}"
            redone({"pages/p1.md": f"# Title {n}", "tables/t2.yml": TABLE.format(n, n), "glossary.yml": glossary})
        gc.collect()
        return len(memory._memos), sum(type(each).__name__ in ("Game", "Targets") for each in gc.get_objects())

    assert remembered_after(range(3)) == remembered_after(range(3, 9))


def test_an_answer_that_an_edit_overtook_is_made_again(project):
    demo, served = project({"pages/a.md": "Old words."}), []
    with live_site(demo.root) as site:

        def serve_folder(request, start_response):
            if not served:
                demo.write({"pages/a.md": "Newer words."})
                site.rebuild()
            page = site.folder / "demo/a/index.html"
            start_response("200 OK" if page.exists() else "404 Not Found", [])
            served.append(page.exists() and page.read_text("utf-8"))
            return served[-1:]

        heads = []
        (body,) = site.before(serve_folder)({"PATH_INFO": "/demo/a/"}, lambda *head: heads.append(head))
    assert ("Newer words." in body, heads) == (True, [("200 OK", [])])


def test_with_another_plugin_every_page_is_built(project):
    demo = project({"pages/a.md": "Words."})
    hook = "def on_page_content(html, files, **_): return f'{html} Of {len(files.documentation_pages())}.'"
    put(demo.root, {"mkdocs.yml": "site_name: A\nplugins: []\nhooks: [count.py]", "count.py": hook})
    with live_site(demo.root) as site:
        pages = list(site.folder.rglob("index.html"))
        assert f"Of {len(pages)}." in (site.folder / "demo/a/index.html").read_text("utf-8")
