import pytest

from support.rollers import RULINGS, game_files

ROLL = "type: roll\ntitle: T\nroll: 1d6\n"
DRAW = "type: draw\ntitle: T\ntable: omens\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (ROLL + "inputs:\n  a: {type: switch, max: 3}", 5, "'max' does not apply to an input of type switch"),
        (ROLL + "inputs:\n  a: {type: number, default: many}", 5, "must be a whole number, not 'many'"),
        (ROLL + "inputs:\n  a: {type: switch, default: maybe}", 5, "must be yes or no"),
        (ROLL + "inputs:\n  a: {type: number, default: −1, min: 0}", 5, "(-1) is below min"),
        (ROLL + "inputs:\n  a: {type: number, min: 2, max: 1}", 5, "above max"),
        (ROLL + "inputs:\n  d6: {type: number}", 5, "cannot name an input"),
        (ROLL + "inputs:\n  a: {type: choice}", 5, "either 'options' or 'table'"),
        (ROLL + "inputs:\n  a: {type: choice, options: {Loop: a}}", 5, "'a' is not an input"),
        (ROLL + "inputs:\n  a: {type: choice, table: difficulties, default: Hart}", 5, "did you mean 'Hard'?"),
        (
            ROLL + "inputs:\n  a: {type: choice, table: difficulties, where: {common: yes}, default: Absurd}",
            5,
            "not one",
        ),
        (ROLL + "inputs:\n  a: {type: choice, table: omens, where: {suite: Doom}}", 5, "did you mean 'suit'?"),
        (ROLL + "inputs:\n  a: {type: choice, table: omens, where: {suit: Hope, worth: 5}}", 5, "matches all"),
        (ROLL + "inputs:\n  a: {type: choice, table: omens}\nedge: a.wort", 6, "did you mean 'a.worth'?"),
        (ROLL + "edge: 1d2", 4, "'edge' is never rolled"),
        (ROLL + "compare: a", 4, "not one of this widget's choice inputs"),
        (ROLL + "outcome: {success: {label: Hit}}", 4, "needs one of: target, under, parity"),
        (ROLL + "outcome:\n  target: 1\n  under: 2", 6, "keep either 'target' or 'under'"),
        (ROLL + "outcome: {target: total}", 4, "'total' is not an input"),
        (ROLL + "outcome: {bands: omens}", 4, "needs a range column"),
        (ROLL + "outcome:\n  bands: forging\n  success: {label: Hit}", 6, "remove 'success'"),
        (ROLL + "outcome: {target: 1, naturals: [{face: 1, result: failure}, {face: 1, result: success}]}", 4, "twice"),
        ("type: table\ntitle: T\ntable: omens", 3, "give it a 'roll'"),
        ("type: draw\ntitle: T", 1, "either 'tokens' or 'table'"),
        ("type: draw\ntitle: T\ntokens:\n  - name: A\n  - name: A", 5, "listed twice"),
        ("type: draw\ntitle: T\ntokens: [{name: A}]\nvalue: 1", 4, "applies to a deck"),
        (DRAW + "while: {suit: Dooom}", 4, "did you mean 'doom'?"),
        (DRAW + "count: 1d4", 4, "'count' is never rolled"),
        (DRAW + "outcome: {target: 9}", 4, "add 'value'"),
    ],
)
def test_a_mistake_is_reported_once_on_its_line(project, text, line, message):
    [problem] = project(game_files({"w": text})).check()
    assert message in problem.message
    assert (problem.place.path, problem.place.line) == ("content/demo/widgets/w.yml", line)


def test_defaults_reach_the_browser_as_their_own_types(project):
    inputs = """inputs:
  a: {type: number, default: −2}
  b: {type: Switch, default: "Yes"}
  c: {type: choice, options: {"1": a, "2": 1d4}, default: 2}
"""
    widget = project(game_files({"w": ROLL + inputs})).play()["widgets"]["w"]
    assert [field["default"] for field in widget["inputs"].values()] == [-2, True, "2"]


@pytest.mark.parametrize(
    ("text", "carrier"),
    [
        (ROLL + "edge: luck", "luck"),
        (ROLL + "edge: more_luck", "more_luck"),
        (ROLL + "inputs: {a: {type: choice, options: {X: luck}}, b: {type: choice, options: {Y: a}}}\nedge: b", "b"),
        (ROLL + "inputs: {arm: {type: choice, table: arms}}\nedge: arm_harm", "arm_harm"),
        (ROLL + "inputs: {a: {type: number, when: luck}}", "luck"),
        ("type: draw\ntitle: T\ntable: arms\nvalue: harm", "harm"),
    ],
)
def test_dice_cannot_reach_a_key_that_is_never_rolled(project, text, carrier):
    files = {
        "formulas.yml": "luck: 1d2\nmore_luck: luck + 1\narm_harm: arm.harm",
        "tables/arms.yml": "title: Arms\ncolumns: {name: text, harm: dice}\nrows: [{name: Axe, harm: 1d8}]",
    }
    [problem] = project(game_files({"w": text}) | files).check()
    assert f"is never rolled, so it cannot have dice; '{carrier}' brings some in" in problem.message


def test_an_expression_may_read_only_a_ruling_that_exists(project):
    game = project(game_files({"w": ROLL + "edge: ruling.share_of_rest"}) | RULINGS)
    assert game.check() == []
    game.write({"widgets/w.yml": ROLL + "edge: ruling.share_of_rests"})
    [problem] = game.check()
    assert "not one of the game's rulings; did you mean 'ruling.share_of_rest'?" in problem.message
