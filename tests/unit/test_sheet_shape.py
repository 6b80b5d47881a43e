"""What `rulesite check` says of a sheet."""

import re

import pytest

from support.rollers import game_files

GEAR = "title: Gear\ncolumns: {name: text, bulk: int, note: text}\nrows: [{name: Torch, bulk: 1}]"


def problems(project, fields, more="", name="name: text,"):
    sheet = f"type: sheet\ntitle: Hero\nsections:\n  - {{title: All, fields: {{{name} {fields}}}, {more}}}"
    files = {"tables/gear.yml": GEAR, "widgets/hero.yml": sheet, "pages/index.md": "# Hero\n\n![[widget:hero]]"}
    return [problem.message for problem in project(files).check()]


def test_each_kind_of_variable_is_accepted_where_it_applies(project):
    fields = """
        hp: {type: counter, max: 5, reset: rest}, tool: {type: choice, table: gear, default: Torch},
        pack: {type: list, table: gear, each: {uses: number}, sums: {bulk: item.bulk * item.uses},
          buttons: [{label: Use, ask: {n: number}, roll: 1d6 + n, set: {item.uses: item.uses - n, hp: hp + roll}}]},
        load: {type: formula, value: pack.bulk + pack.count + tool.bulk + tool + hp.max + hp.value}"""
    assert problems(project, fields, "buttons: [{label: Rest, reset: rest}]") == []


@pytest.mark.parametrize(
    ("fields", "more", "message"),
    [
        ("hp: {type: number, counts: up}", "", "a number field has no 'counts'"),
        ("hp: formula", "", "needs a 'value'"),
        ("kin: choice", "", "either 'options' or a 'table'"),
        ("kin: {type: choice, table: gear, default: Toch}", "", "did you mean 'Torch'"),
        ("kin: {type: choice, table: gear, show: [notes]}", "", "did you mean 'note'"),
        ("kin: {type: choice, table: gear, where: {bulk: 4}}", "", "no row has '4'"),
        ("pack: {type: list, show: [note]}", "", "'show' needs a 'table'"),
        ("pack: {type: list, table: gear, items: [Rope]}", "", "'Rope' is not one of the choices"),
        ("hp: {type: number, default: lots}", "", "must be a number"),
        ("lit: {type: switch, default: maybe}", "", "must be yes or no"),
        ("Hit Points: number", "", "lower-case letters"),
        ("hp: {type: formula, value: item.bulk}", "", "item.bulk"),
        ("hp: number", "buttons: [{label: Go}]", "does nothing"),
        ("pack: list", "buttons: [{label: Go, add: {pak: Rope}}]", "did you mean 'pack'"),
        ("pack: {type: list, table: gear}", "buttons: [{label: Go, add: {pack: Rope}}]", "not one of the choices"),
        ("pack: list", "buttons: [{label: Go, ask: {n: number}, add: {pack: n}}]", "only a choice or a text"),
        ("hp: number", "buttons: [{label: Go, set: {hp: roll}}]", "'roll'"),
        ("hp: number", "buttons: [{label: Go, set: {name: 1}}]", "no number, switch or counter is called 'name'"),
        ("hp: number", "buttons: [{label: Go, roll: 1d6, inputs: {a: 1}}]", "for a button that has a 'widget'"),
        ("hp: {type: counter, reset: rest}", "buttons: [{label: Go, reset: rset}]", "did you mean 'rest'"),
        ("a: {type: formula, value: b}, b: {type: formula, value: a.value}", "", "worked out from itself"),
        ("hp: {type: counter, max: cap}, cap: {type: formula, value: hp}", "", "worked out from itself"),
        ("pack: {type: list, sums: {load: pack.load}}", "", "pack.load uses pack.load"),
        ("kin: {type: choice, options: {Elf: kin}}", "", "kin uses kin"),
        ("hp: number", "buttons: [{label: Go, widget: hero}]", "'hero' is a sheet"),
        ("hp: number", "}\n  - {title: More, fields: {hp: number}", "already has a field 'hp'"),
    ],
)
def test_a_mistake_is_named(project, fields, more, message):
    [found] = problems(project, fields, more)
    assert message in found


def test_a_sheet_needs_a_name_field(project):
    assert problems(project, "hp: number", name="") == [
        "a sheet needs the field 'name: text', which names each character"
    ]


def sheet_game(project, fields, files, **widgets):
    sheet = f"type: sheet\ntitle: Hero\nsections:\n  - title: All\n    fields:\n      name: text\n      {fields}"
    return project(game_files({"hero": sheet} | widgets) | files)


def test_a_loop_through_a_named_formula_is_found_on_its_line(project):
    [problem] = sheet_game(project, "load: {type: formula, value: twice}", {"formulas.yml": "twice: load * 2"}).check()
    assert ("load uses load" in problem.message, problem.place.line) == (True, 7)


def test_a_counter_that_counts_up_may_raise_its_own_maximum(project):
    assert problems(project, "xp: {type: counter, counts: up, max: xp + 5}") == []


def test_a_button_gives_only_inputs_that_its_widget_has(project):
    check = "type: roll\ntitle: Check\ninputs: {bonus: {type: number}}\nroll: 1d20 + bonus"
    fields = "might: {type: number, buttons: [{label: Test, widget: check, inputs: {bonsu: might}}]}"
    [problem] = sheet_game(project, fields, {}, check=check).check()
    assert problem.message == "the widget 'check' has no input 'bonsu'; did you mean 'bonus'?"


@pytest.mark.parametrize(
    ("marks", "told"),
    [
        ((False, False), [("warning", "no sheet has 'main: true'")]),
        ((False, True), []),
        ((True, True), [("error", "'barge' is already the main sheet")]),
    ],
)
def test_one_of_several_sheets_is_the_main_one(project, marks, told):
    sheet = "type: sheet\ntitle: %s\nmain: %s\nsections: [{title: All, fields: {name: text}}]"
    sheets = {name: sheet % (name, main) for name, main in zip(("barge", "hero"), marks, strict=True)}
    found = project(game_files(sheets)).check()
    assert [(problem.severity, re.split("[,;]", problem.message)[0]) for problem in found] == told
