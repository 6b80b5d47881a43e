"""The public edition and the Guide's, and errata."""

import gzip
import re

import pytest

from rulesite import api
from support.cli import commit
from support.projects import Project, contents
from support.samples import CANDLE

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><title>{}</title></svg>'
SECRETS = CANDLE | {
    "game.yml": "title: Candle\nnav: [index, combat, {Xyzzy lore: [lore/xyzzy]}]\nscreen: [Will, Xyzzy Word]",
    "glossary.yml": CANDLE["glossary.yml"] + "    - {name: Xyzzy Word, definition: Opens Will., secret: true} # xyzzy",
    "pages/lore/xyzzy.md": "---\nsecret: true\n---\n# Xyzzy\n\n![](xyzzy.svg) ![](../open.svg) [a](xyzzy.pdf)",
    "pages/lore/xyzzy.svg": SVG.format("xyzzy"),
    "pages/lore/xyzzy.pdf": "xyzzy",
    "pages/open.svg": SVG.format("open"),
    "pages/open.md": "# Open\n\n![](open.svg) Beware [[Xyzzy Wyrm|the thing below]].",
    "tables/foes.yml": """
        title: Foes
        layout: entries
        columns: {name: text, fears: {type: list, of: ref, table: foes}, note: markdown}
        rows:
          - {name: Rat, fears: [Xyzzy Wyrm, Rat]}
          - name: Xyzzy Wyrm
            note: Eats [[Tallow]].
            _secret: true
    """,
    "tables/xyzzy.yml": "title: Xyzzy\nsecret: true\nroll: d2\ncolumns: {name: text}\nrows: [{name: A}, {name: B}]",
    "widgets/xyzzy.yml": "type: table\ntitle: Xyzzy roll\ntable: xyzzy\nsecret: true",
}


def leaks(folder):
    files = {str(name): data for name, data in contents(folder).items()}
    texts = {name: gzip.decompress(data) if name.endswith(".gz") else data for name, data in files.items()}
    assert len(texts) > 20
    return sorted(name for name, data in texts.items() if b"xyzzy" in name.lower().encode() + data.lower())


@pytest.mark.slow
def test_no_byte_of_a_public_site_has_a_secret_even_after_the_guides_was_built_there(project):
    demo = project(SECRETS)
    commit(demo.root)
    Project(demo.root, "ours").write({"game.yml": "title: Ours\nextends: demo"})
    assert leaks(demo.build(since="HEAD")) == []
    site = demo.build(secrets=True)
    assert {"demo/lore/xyzzy/index.html", "demo/search.json", "data/demo.json"} <= set(leaks(site))
    assert all("The Guide's edition" in page.read_text("utf-8") for page in site.rglob("index.html"))
    assert leaks(demo.build()) == leaks(demo.root / "build") == []
    assert (site / "demo/images/pages/open.svg").exists()


def test_the_guides_edition_marks_each_secret(project):
    docs = api.generate(project(SECRETS).root, secrets=True) / "demo"
    for page in ("lore/xyzzy", "glossary", "tables/foes", "tables/foes/xyzzy-wyrm", "tables/xyzzy", "widgets/xyzzy"):
        assert (docs / page / "index.md").read_text("utf-8").count('data-badge="secret"') == 1, page


def test_a_public_link_to_a_secret_is_plain_words_and_a_warning(project):
    demo = project(SECRETS)
    found = [(each.place.path, each.place.line, each.severity) for each in demo.check()]
    assert found == [("content/demo/pages/open.md", 3, "warning"), ("content/demo/tables/foes.yml", 5, "warning")]
    assert "Beware the thing below." in demo.generated("demo/open/index.md")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"tables/mishaps.yml": CANDLE["tables/mishaps.yml"].replace("calm.}", "calm., _secret: true}")}, "secret row"),
        ({"widgets/open.yml": "type: table\ntitle: Open\ntable: xyzzy"}, "without the secrets, there is no table"),
        ({"game.yml": "title: X\nstrict: false", "pages/a.md": "---\nsecret: [x\n---\n# A"}, "meant to be secret"),
    ],
)
def test_what_cannot_be_kept_secret_is_an_error(project, files, words):
    [problem] = [each for each in project(SECRETS | files).check() if each.severity == "error"]
    assert words in problem.message


def test_what_a_layer_makes_secret_or_removes_is_not_told_of(project, tmp_path):
    demo = project(SECRETS | {"game.yml": "title: Candle", "pages/open.md": "# Open"})
    patch = "rows:\n  - {name: Xyzzy Wyrm, _remove: true}\n  - {name: Rat, fears: , _secret: true}"
    Project(demo.root, "ours").write({"game.yml": "title: Ours\nextends: demo", "tables/foes.yml": patch})
    assert leaks(docs := api.generate(demo.root)) == []
    assert not re.search(r"\bRat\b", (docs / "ours/changes/index.md").read_text("utf-8"))


def test_errata_list_and_mark_what_changed_since_a_revision(project):
    demo = project(CANDLE)
    commit(demo.root)
    gear = CANDLE["tables/gear.yml"].replace("1d12", "1d10") + "      - {name: Snuffer}"
    demo.write({"tables/gear.yml": gear, "pages/combat.md": CANDLE["pages/combat.md"].replace("a round", "a scene")})
    site = demo.build(since="HEAD") / "demo"
    errata, table, combat = (
        (site / page / "index.html").read_text("utf-8") for page in ("errata", "tables/gear", "combat")
    )
    assert "Damage: 1d12 → 1d10, average 6.5 → 5.5" in errata
    assert 'href="../../demo/combat/#wards"' in errata
    assert re.findall(r'data-badge="(new|revised)"', table) == ["revised", "new"]
    assert combat.index('id="wards"') < combat.index('data-badge="revised"')
    assert not (demo.build() / "demo/errata").exists()
