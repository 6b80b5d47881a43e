"""Rows as cards, parts of tables, and what a table marks."""

import re

import pytest

FOES = """
    title: Foes
    columns:
      name: text
      size: {type: enum, values: [small, large]}
      hp: {type: int, label: Hit points}
      bite: dice
      lair: {type: list, of: ref, table: places}
      habits: markdown
    rows:
      - {name: Rat 10, size: small, hp: 3, bite: 1d4, lair: [Cellar], habits: Eats 1d6 candles.}
      - {name: Rat 9, size: small, hp: 12, bite: 2d6, lair: [Cellar, Salt and Sand]}
      - {name: Wyrm, size: large, hp: 30, bite: 1d12, lair: [Salt and Sand]}
      - {name: Moth, size: small}
"""
PLACES = "title: Places\ncolumns: {name: text}\nrows: [{name: Cellar}, {name: Salt and Sand}]"


@pytest.fixture
def game(project):
    def make(page, card="", **more):
        foes = FOES.replace("    columns:", f"    {card}\n    columns:")
        return project({"tables/foes.yml": foes, "tables/places.yml": PLACES, "pages/a.md": f"# A\n\n{page}"} | more)

    return make


def layout(html):
    parts = re.findall(r'<dl class="rs-card-(\w+)">(.*?)</dl>', html)
    return {part: re.findall(r"<dt[^>]*>(.*?)</dt>", fields) for part, fields in parts}


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("", {"subtitle": ["Size"], "numbers": ["Hit points", "Bite"], "text": ["Lair", "Habits"]}),
        (
            "card: {numbers: Bite}",
            {"subtitle": ["Size"], "numbers": ["Bite"], "text": ["Hit points", "Lair", "Habits"]},
        ),
        ("card: {subtitle: [hit points], text: []}", {"subtitle": ["Hit points"], "numbers": ["Size", "Bite"]}),
    ],
)
def test_a_card_is_laid_out_by_type_unless_the_table_says(game, card, expected):
    html = game("![[foes/Rat 10]]", card).generated("demo/a/index.md")
    assert 'data-card="foes/rat-10"' in html
    assert 'data-dice="1d4"' in html
    assert layout(html) == expected


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("card: {numbers: [bight]}", "did you mean 'bite'"),
        ("card:\n      numbers: hp, bite", "write a list, as [hp, bite]"),
        ("card: {numbers: [hp], text: [hp]}", "already under 'numbers'"),
        ("card: {text: [name]}", "always its heading"),
    ],
)
def test_a_faulty_card_is_reported(game, card, message):
    [problem] = game("", card).check()
    assert message in problem.message


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ("where: size = SMALL and Hit points >= 4", ["Rat 9"]),
        ("where: lair = salt and sand, size != large", ["Rat 9"]),
        ("where: name = moth or wyrm", ["Wyrm", "Moth"]),
        ("where: bite =", ["Moth"]),
        ("sort: -bite", ["Rat 9", "Wyrm", "Rat 10", "Moth"]),
        ("Sort: -size, name | where: hp<31", ["Wyrm", "Rat 9", "Rat 10"]),
        ("A caption", ["Rat 10", "Rat 9", "Wyrm", "Moth"]),
    ],
)
def test_an_embed_picks_and_sorts_rows(game, settings, names):
    html = game(f"![[table:foes | {settings}]]").generated("demo/a/index.md")
    assert re.findall(r"data-name>([^<]*)", html) == names


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("colums: name", "did you mean 'columns'"),
        ("where size = small", "needs to start with 'where:'"),
        ("where: small", "needs a column"),
        ("where: size = smal", "did you mean 'small'"),
        ("where: lair = Celar", "did you mean 'Cellar'"),
        ("where: hp > many", "in 'hp > many'"),
        ("where: bite > 3", "compares numbers"),
        ("where: hp > 99", "no row of 'foes'"),
        ("columns: name, sort: hp", "put a ';' before 'sort:'"),
        ("sort: bight", "did you mean 'bite'"),
    ],
)
def test_a_faulty_embed_is_reported_on_its_line(game, settings, message):
    [problem] = game(f"![[table:foes | {settings}]]").check()
    assert (problem.place.line, message in problem.message) == (3, True), problem.message


def test_a_ruling_on_a_table_stands_by_a_part_of_it(game):
    ruling = "- {name: Teeth, question: Q, readings: [One, Two], taken: 1, why: W, affects: ['table:foes']}"
    assert "Teeth" in game("![[table:foes | sort: hp]]", **{"rulings.yml": ruling}).generated("demo/a/index.md")


@pytest.mark.parametrize(
    ("origins", "badges"),
    [
        ("book book", []),
        ("house house", ["house"]),
        ("book house house", ["house"] * 2),
        ("house related house", ["house", "related"]),
    ],
)
def test_only_exceptions_have_badges(project, origins, badges):
    rows = ", ".join(f"{{name: R{index}, _origin: {origin}}}" for index, origin in enumerate(origins.split()))
    game = project({"tables/t.yml": f"title: T\ncolumns: {{name: text}}\nrows: [{rows}]"})
    assert re.findall(r'data-badge="(\w+)"', game.generated("demo/tables/t/index.md")) == badges


def test_the_index_lists_markdown_tables_that_roll(project):
    page = "# A\n## Smells\n| d4 | Smell |\n|-|-|\n| 1-2 | Soot |\n| 3-4 | Tar |"
    page += "\n\n## Costs\n| Item | Cost |\n|-|-|\n| Net | 3 |"
    index = project({"pages/a.md": page}).generated("demo/tables/index.md")
    assert re.findall(r'a/#table__\d">(\w+)', index) == ["Smells"]
