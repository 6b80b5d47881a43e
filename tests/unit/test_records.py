"""Cells with parts of their own, and columns that are declared once."""

import pytest

STATES = """
    title: States
    columns:
      name: text
      effects:
        type: list
        of: record
        columns:
          when: {type: list, of: enum, values: [attack, rest], required: true}
          amount: dice
          gives: {type: ref, table: states}
          note: markdown
    rows:
      - name: Dazed
        effects:
          - {when: Attack, amount: -1}
          - {when: [attack, rest], gives: Down, note: "See [[table:states]]."}
      - name: Down
"""
TRAPS = "title: Traps\ncolumns:\n  name: text\n  effects: {like: states, label: Does}\nrows:\n  - name: Pit\n"


def test_records_reach_the_data_and_the_page_as_typed_values(project):
    demo = project({"tables/states.yml": STATES})
    first, second = demo.data()["tables"]["states"]["rows"][0]["effects"]
    assert first == {"when": ["attack"], "amount": "-1", "gives": None, "note": None}
    assert second["gives"] == "down"
    assert "When: attack, Amount: -1" in demo.generated("demo/tables/states.csv")
    assert "When: attack rest, Gives: <a" in demo.generated("demo/tables/states/index.md")


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("{when: atack}", "did you mean 'attack'"),
        ("{when: rest, amont: 1}", "did you mean 'amount'"),
        ("{amount: 1}", "this record needs 'when'"),
        ("{when: rest, gives: Dwon}", "did you mean 'Down'"),
        ("falls over", "this needs keys and values, such as {when: ...}"),
    ],
)
def test_a_borrowed_column_holds_its_records_to_the_one_declaration(project, record, message):
    [problem] = project({"tables/states.yml": STATES, "tables/traps.yml": f"{TRAPS}    effects: {record}"}).check()
    assert (problem.place.path, problem.place.line) == ("content/demo/tables/traps.yml", 7)
    assert message in problem.message


def test_a_borrowed_column_keeps_what_it_says_itself(project):
    column = project({"tables/states.yml": STATES, "tables/traps.yml": TRAPS}).data()["tables"]["traps"]["columns"]
    assert (column["effects"]["label"], column["effects"]["of"]) == ("Does", "record")


@pytest.mark.parametrize(("lender", "message"), [("stats", "did you mean 'states'"), ("traps", "does not itself")])
def test_a_column_that_cannot_be_borrowed_is_one_problem(project, lender, message):
    [problem] = project({"tables/states.yml": STATES, "tables/traps.yml": TRAPS.replace("states", lender)}).check()
    assert message in problem.message
