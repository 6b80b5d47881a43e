import pytest

from support.cli import rulesite
from support.projects import contents, put

GEAR = """\
title: Gear
columns:
  name: text
  damage: dice
  bulk: {type: int, label: Slots}
  beats: {type: list, of: ref, table: gear}
rows:
  - name: Épée
    damage: 1D6  # page 12
    bulk: 2
  - {name: Club, damage: 1d4, beats: [Épée]}
"""
TERMS = "- name: Ember\n  definition: A spark.\n"
EPEE = "game: demo\ntable: gear\nrow: epee\nchange:\n  damage: {from: 1d6, to: 1d8}\nwhy: The book says so.\n"
CLUB = "game: demo\ntable: gear\nrow: Club\nchange:\n  beats: {from: [epee], to: null}\n  Slots: {to: 1}\n"


@pytest.fixture
def demo(project):
    return project({"tables/gear.yml": GEAR, "glossary.yml": TERMS})


def apply(demo, text):
    return rulesite(put(demo.root, {"s.txt": text.encode()}), "apply", "s.txt")


def text_of(demo, path="demo/tables/gear.yml"):
    return (demo.root / "content" / path).read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        EPEE,
        "\ufeff" + EPEE.replace("\n", "\r\n").replace("table:", "Table:"),
        f"Hello: see *this*.\n\n```js\nrun()\n```\n\n```yaml\n{EPEE}```\nThanks",
        "Jo wrote:\n\n" + "".join(f"> {line}\n" for line in ["~~~", *EPEE.splitlines(), "~~~"]),
        EPEE.replace("The book says so.", "|\n  ```\n  game: other\n  ```"),
    ],
)
def test_a_suggestion_changes_its_cell_alone(demo, text):
    result = apply(demo, text)
    assert (result.exit_code, result.stdout) == (0, "content/demo/tables/gear.yml: changed damage of Épée\n")
    assert text_of(demo) == GEAR.replace("1D6", "1d8")


@pytest.mark.parametrize(
    "both", [f"{EPEE}---\n{CLUB}", f"Why: this\n```\n{EPEE}---\n{CLUB}```", f"```\n{EPEE}```\nAnd:\n```\n{CLUB}```"]
)
def test_several_suggestions_apply_together(demo, both):
    assert apply(demo, both).exit_code == 0
    assert text_of(demo) == GEAR.replace("1D6", "1d8").replace("[Épée]", '"", bulk: 1')


def test_rows_and_terms_are_added_and_terms_changed(demo):
    text = """\
- {game: demo, table: gear, change: {name: {to: "No"}, bulk: {from: null, to: 3}, beats: [Club]}}
- {game: demo, term: ember, change: {definition: {from: A spark., to: "[[Ash]]: a coal."}}}
- {game: demo, table: glossary, change: {name: Ash, definition: What is left.}}
"""
    assert apply(demo, text).exit_code == 0
    assert text_of(demo) == GEAR + '  - {name: "No", bulk: 3, beats: [Club]}\n'
    added = "- name: Ash\n  definition: What is left.\n"
    assert text_of(demo, "demo/glossary.yml") == TERMS.replace("A spark.", '"[[Ash]]: a coal."') + added


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("from: 1d6", "from: 1d10", "s.txt:12:3: error: 'damage' is '1D6', not '1d10'"),
        ("from: 1d6, to: 1d8", "from: 1d4, to: d6", "has already been made"),
        ("why:", "roll: {from: 1d6, to: 1d7}\nwhy:", "changes a roll table's dice"),
        ("from: 1d6, ", "", "give its value as 'from'"),
        ("1d8", "1d", "content/demo/tables/gear.yml:9:13: error: '1d' cannot be rolled"),
        ("1d8", "1d8, big", "put quotes around text that has a comma"),
        ("damage: {from: 1d6, to: 1d8}", "name: {from: Épée, to: <Club>}\n  _id: club", "error"),
        ("damage:", "damge:", "did you mean 'damage'?"),
        ("row: epee", "row: epe", "did you mean 'epee'?"),
        ("row: epee", "rows: epee", "did you mean 'row'?"),
        ("table: gear", "table: ../../../mkdocs", "this game has no table"),
        ("game: demo", "game: ..", "there is no game '..'"),
        ("1d8", "!!python/name:os.system x", "is not allowed"),
    ],
)
def test_one_bad_suggestion_changes_nothing(demo, old, new, message):
    before = contents(demo.folder)
    first = CLUB.replace("  beats: {from: [epee], to: null}", "  _id: club")
    result = apply(demo, f"{first}---\n{EPEE.replace(old, new)}")
    assert result.exit_code == 1
    assert message in result.output
    assert contents(demo.folder) == before


@pytest.mark.parametrize("text", ["", "The sword is wrong: fix it.", f"<!--\n```\n{EPEE}```\n-->"])
def test_text_that_shows_no_suggestion_is_refused(demo, text):
    assert apply(demo, text).exit_code == 1
    assert text_of(demo) == GEAR


def test_a_suggestion_can_mend_an_error(demo):
    demo.write({"tables/gear.yml": GEAR.replace("1D6", "1d")})
    assert apply(demo, EPEE.replace("1d6", "1d")).exit_code == 0


def test_in_a_layer_the_change_goes_to_the_layer(demo):
    put(demo.root, {"content/ours/game.yml": "title: Ours\nextends: demo"})
    base, ours = contents(demo.folder), "game: ours\ntable: gear\n"
    assert apply(demo, EPEE.replace("demo", "ours")).exit_code == 0
    assert text_of(demo, "ours/tables/gear.yml") == "rows:\n  - name: Épée\n    damage: 1d8\n"
    more = [
        f"{ours}row: epee\nchange: {{bulk: {{from: 2, to: ''}}}}",
        f"{ours}row: club\nchange: {{name: {{from: Club, to: Cudgel}}}}",
        "game: ours\nterm: ember\nchange: {definition: {from: A spark., to: A coal.}}",
    ]
    assert apply(demo, "\n---\n".join(more)).exit_code == 0
    assert "is there already" in apply(demo, f"{ours}change: {{name: Épée}}").output
    demo.game = "ours"
    data = demo.data()
    rows = [(row["_id"], row["name"], row["damage"], row["bulk"]) for row in data["tables"]["gear"]["rows"]]
    assert rows == [("epee", "Épée", "1d8", None), ("club", "Cudgel", "1d4", None)]
    assert data["glossary"][0]["definition"] == "A coal."
    assert contents(demo.folder) == base


def test_nothing_is_written_through_a_link(demo):
    put(demo.root, {"content/ours/game.yml": "title: Ours\nextends: demo", "outside/keep": ""})
    (demo.root / "content/ours/tables").symlink_to(demo.root / "outside")
    assert "symbolic link" in apply(demo, EPEE.replace("demo", "ours")).output
    assert list(contents(demo.root / "outside")) == ["keep"]


def test_a_roll_table_takes_a_new_row_together_with_its_neighbours_range(demo):
    table = "title: Omens\nroll: 1d6\ncolumns: {roll: range, omen: text}\nrows:\n  - {roll: 1-6, omen: Rain}\n"
    demo.write({"tables/omens.yml": table})
    put(demo.root, {"content/ours/game.yml": "title: Ours\nextends: demo"})
    new = "- {game: ours, table: omens, change: {roll: 6, omen: Hail}}\n"
    assert "is there already" in apply(demo, new.replace("6", "1-6")).output
    assert apply(demo, new).exit_code == 1
    assert (
        apply(demo, new + "- {game: ours, table: omens, row: 1-6, change: {roll: {from: 1–6, to: 1-5}}}").exit_code == 0
    )
    demo.game = "ours"
    rows = demo.data()["tables"]["omens"]["rows"]
    assert [(row["roll"]["max"], row["omen"]) for row in rows] == [(5, "Rain"), (6, "Hail")]
