import re

import pytest

from rulesite.markup import plain_text
from support.links import link_faults
from support.samples import CANDLE

HEROES = {
    "tables/signs.yml": """
        title: Signs
        layout: entries
        columns: {name: text, lore: {type: markdown, show: entry}, secret: {type: text, show: never}}
        rows:
          - {name: Ёж, lore: Prickly by night., secret: hush, _was: [hedgehog]}
          - {name: C}
          - {name: C++}
    """,
    "tables/heroes.yml": """
        title: Heroes
        action: {label: Play, page: combat, parameter: hero}
        columns: {name: text, sign: {type: ref, table: signs}, might: {type: int, bar: 10}}
        rows: [{name: Scout, sign: Ёж, might: 4, _was: [ranger]}]
    """,
    "pages/odd.md": "Text before any heading.\n\n## 1–3\n\n## Привет *мир*\n\n## Twice\n\n## Twice\n\n"
    "[[page:odd#1-3]] [[page:odd#привет-мир]] [[page:odd#twice_1]] [[widget:loose]] [[table:heroes#scout]]",
    "widgets/loose.yml": "{type: roll, title: Loose, roll: d6}",
}


@pytest.fixture
def words(project):
    demo = project(CANDLE | HEROES)
    return lambda page: plain_text(demo.generated(f"demo/{page}/index.md").split("\n---\n", 1)[1])


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_every_link_and_anchor_resolves(project, engine):
    faults, count = link_faults(project(CANDLE | HEROES).build(engine=engine))
    assert (faults, count > 100) == ([], True)


def test_a_title_is_all_that_a_game_needs(project):
    site = project({}).build()
    assert link_faults(site)[0] == []
    assert all((site / "demo" / page / "index.html").is_file() for page in ("", "glossary", "rulings", "screen"))


def test_the_link_test_sees_a_dead_anchor(project):
    site = project(CANDLE).build()
    page = site / "demo/combat/index.html"
    page.write_text(page.read_text(encoding="utf-8").replace('id="wards"', ""), encoding="utf-8")
    assert any("#wards has no such anchor" in fault for fault in link_faults(site)[0])


def test_the_public_data(project):
    data = project(CANDLE).data()
    assert (data["format"], data["title"]) == (1, "Candle")
    assert data["glossary"][0].items() >= {"name": "Will", "definition": "How firm your mind is."}.items()
    assert data["tables"]["gear"]["rows"][2] == {
        "_id": "witchs-knot",
        "_origin": "book",
        "name": "Witch's Knot",
        "kind": "tool",
        "damage": None,
        "bulk": 0.25,
        "inflicts": ["singed"],
    }
    assert [row["_origin"] for row in data["tables"]["conditions"]["rows"]] == ["house", "book"]


def test_chances_and_averages_are_in_the_page_itself(words):
    assert re.findall(r"[\d.]+%", words("tables/mishaps")) == ["16.7%", "66.7%", "16.7%"]
    assert "1d12 avg 6.5" in words("tables/gear")


def test_a_ruling_shows_beside_its_rule_and_among_the_rulings(words):
    assert "Wards and falls. It does not." in words("combat").partition("## Wards")[2]
    assert "It does. It does not. taken Why. A ward is about fire. Affects Combat › Wards" in words("rulings")


def test_a_ruling_on_a_table_follows_it_into_pages(project):
    demo = project(CANDLE | {"rulings.yml": CANDLE["rulings.yml"].replace("combat#wards", "table:mishaps")})
    for page in ("combat", "tables/mishaps"):
        assert demo.generated(f"demo/{page}/index.md").count('class="rs-ruling"') == 1


def test_an_entry_shows_its_lore_and_the_rows_that_refer_to_it(words):
    assert re.search(
        "Prickly by night. .*Heroes Scout .* Might 4 Play .*Used in Heroes › Scout", words("tables/signs/ёж")
    )
    assert "Prickly" not in words("tables/signs")
    assert "hush" not in words("tables/signs/ёж")


def test_a_renamed_row_keeps_its_address(project):
    demo = project(CANDLE | HEROES)
    assert 'id="ranger"' in demo.generated("demo/tables/heroes/index.md")
    assert "url=../../../../demo/tables/signs/ёж/" in demo.generated("demo/tables/signs/hedgehog/index.md")


def test_the_single_page_holds_every_rule(words):
    for rule in ("holds for a round", "All is calm", "Prickly", "How firm your mind", "about fire", "Candle rules"):
        assert rule in words("all")


def test_many_pages_are_listed_on_the_start_page_and_not_in_every_menu(project):
    demo = project({f"pages/p{number}.md": f"# Page {number}" for number in range(70)})
    assert "Page 69" in demo.generated("demo/index.md")
    assert "Page 69" not in demo.generated("demo/p1/index.md")


def test_edit_leads_to_the_repository_or_else_to_a_copy_of_the_source(project):
    demo = project(CANDLE)
    assert "source/content/demo/tables/gear.yml.txt" in demo.generated("demo/tables/gear/index.md")
    assert "name: Tallow" in demo.generated("source/content/demo/tables/gear.yml.txt")
    (demo.root / "mkdocs.yml").write_text("{site_name: A, theme: material, repo_url: 'https://github.com/o/r'}")
    assert "https://github.com/o/r/edit/main/content/demo/pages/combat.md" in demo.generated("demo/combat/index.md")
