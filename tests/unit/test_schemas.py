import json
import re
from fnmatch import fnmatch
from textwrap import dedent
from typing import ClassVar

import pytest
import yaml
from jsonschema import Draft7Validator
from referencing import Registry, Resource

from rulesite.commands.schema.run import SETTINGS, schema_files
from rulesite.problems import has_errors
from support.cli import rulesite
from support.generated import TYPES, browser_types
from support.projects import CHECKOUT


class EditorLoader(yaml.SafeLoader):
    """YAML 1.2's types, which the YAML language server uses."""

    yaml_implicit_resolvers: ClassVar = {}


for tag, pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?\d+",
    "float": r"[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?",
    "merge": "<<",
}.items():
    EditorLoader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{pattern})$"), None)
EditorLoader.add_constructor("tag:yaml.org,2002:int", lambda _, node: int(node.value))


def editor_errors(root, files):
    """What an editor finds in a project, given the schemas and the settings that tie them to files."""
    schemas = {f"file:///{name}": json.loads(text) for name, text in files.items() if name != SETTINGS}
    registry = Registry().with_resources((uri, Resource.from_contents(each)) for uri, each in schemas.items())
    errors = []
    for path in root.glob("content/**/*.yml"):
        name, data = path.relative_to(root).as_posix(), yaml.load(path.read_bytes(), EditorLoader)
        settings = json.loads(files[SETTINGS])["yaml.schemas"].items()
        applied = [key for key, globs in settings if any(fnmatch(name, glob.replace("**/", "")) for glob in globs)]
        assert applied, name
        for key in applied:
            validator = Draft7Validator({"$ref": f"file:///{key[2:]}"}, registry=registry)
            errors += [f"{name}: {error.json_path}: {error.message}" for error in validator.iter_errors(data)]
    return errors


@pytest.fixture(scope="module")
def current():
    return schema_files(CHECKOUT)


def test_the_committed_schemas_of_fixed_shapes_are_current(current):
    """A table's own schema may lag: a contributor who changes columns in a browser cannot regenerate it."""
    fixed = {name: text for name, text in current.items() if name.startswith("schemas/") and name.count("/") == 1}
    assert len(fixed) > 5
    assert [name for name in fixed if (CHECKOUT / name).read_text("utf-8") != fixed[name]] == [], "run 'make generated'"


def test_the_browsers_types_are_current():
    assert TYPES.read_text("utf-8") == browser_types(), "run 'make generated'"


@pytest.mark.slow
def test_the_schemas_are_sound_and_accept_all_bundled_content(current):
    for name in ("game", "glossary", "rulings", "formulas", "table", "widget", "tables/fables/weapons"):
        Draft7Validator.check_schema(json.loads(current[f"schemas/{name}.json"]))
    assert editor_errors(CHECKOUT, current) == []


TABLE = """\
    title: T
    columns:
      name: {type: text, required: true}
      cost: int
      bulk: number
      magic: bool
      damage: dice
      roll: range
      size: {type: enum, values: [Big, 1, No, true]}
      tags: {type: list, of: int}
    rows:
      - &rope {name: Rope, cost: 3}
    """
GOOD_CELLS = [
    *(
        "cost: 012",
        "cost: −2",
        'cost: "1,000"',
        "cost:",
        "bulk: 1 1/2",
        "bulk: ½",
        "bulk: .5",
        "magic: Yes",
        "magic: 0",
    ),
    *("damage: 4", "damage: D%", "damage: 2d20kh1 − 3", "damage: 3d6!", "damage: 5d6cs>=5", "damage: (1d4 + 1) × 2"),
    *("roll: 4", "roll: 96–00", "roll: 10+", "roll: 3 or less", "roll: -2 to 0", "size: BIG", "size: 1", "size: No"),
    *(
        "size: true",
        "tags: 1",
        "tags: [1, '2']",
        "_id: 7",
        "_aliases: cord",
        "_was: [1, x]",
        "_origin: House",
        "_asks:",
    ),
]
BAD_CELLS = [
    *("cots: 3", "cost: lots", "cost: 1.9", "cost: [1]", "bulk: heavy", "magic: maybe", "magic: 2", "damage: 2d"),
    *("damage: sharp", "roll: low", "size: Small", "tags: [x]", "_alias: x", "_origin: mine", "_id: [a]"),
]
GOOD_FILES = [
    ("game.yml", "title: 1984\naliases: One\norder: '2'\nsummary:\nnav: [index, {Rules: index}]\naccent: '#fa0'"),
    ("glossary.yml", "- {name: 20, definition: true, autolink: no, origin: HOUSE}"),
    ("glossary.yml", ""),
    ("formulas.yml", "die: 1d6\nlimit: 3"),
    ("rulings.yml", "- {name: R, question: Q, readings: [1, 2], taken: 1, why: W}"),
    ("tables/t.yml", dedent(TABLE) + "  - {<<: *rope, _id: cord}\n  - {name: 12}\n  - {name: true}"),
    ("tables/t.yml", "title: T\ncolumns: {name: TEXT}\nrows:"),
    (
        "widgets/w.yml",
        "type: roll\ntitle: W\nroll: 6\ninputs: {a: {type: number, min: −1}, b: {type: switch, default: yes}}",
    ),
    (
        "widgets/w.yml",
        "type: sheet\ntitle: W\nsections: [{title: S, fields: {name: text, hp: {type: counter, max: 3}}}]",
    ),
]
BAD_FILES = [
    ("game.yml", "summary: S"),
    ("game.yml", "title: T\ntitel: T"),
    ("game.yml", "title: T\naccent: red"),
    ("game.yml", "title: [T]"),
    ("glossary.yml", "- name: Ward"),
    ("glossary.yml", "name: Ward"),
    ("formulas.yml", "Big Die: 1d6"),
    ("rulings.yml", "- {name: R, question: Q, readings: [A], taken: 1, why: W}"),
    ("rulings.yml", "- {name: R, question: Q, readings: [A, B], taken: 0, why: W}"),
    ("tables/t.yml", dedent(TABLE) + "  - cost: 1"),
    ("tables/t.yml", dedent(TABLE) + "  - {cost: 1, name: }"),
    ("tables/t.yml", dedent(TABLE) + "  - just words"),
    ("tables/t.yml", "title: T\ncolumns: {name: words}\nrows:"),
    ("tables/t.yml", "title: T\ncolumns: {name: text}"),
    ("widgets/w.yml", "type: spinner\ntitle: W"),
    ("widgets/w.yml", "type: roll\ntitle: W"),
    ("widgets/w.yml", "type: roll\ntitle: W\nroll: d6\noutcome: {targte: 3}"),
]


def with_cell(cell):
    return "tables/t.yml", f"{dedent(TABLE)}  - name: Oil\n    {cell}\n"


@pytest.fixture(scope="module")
def made_for_table(tmp_path_factory):
    folder = tmp_path_factory.mktemp("schemas") / "content/demo/tables"
    folder.mkdir(parents=True)
    (folder / "t.yml").write_text(dedent(TABLE))
    return schema_files(folder.parents[2])


@pytest.mark.parametrize(
    ("sample", "bad"),
    [(sample, False) for sample in (*map(with_cell, GOOD_CELLS), *GOOD_FILES)]
    + [(sample, True) for sample in (*map(with_cell, BAD_CELLS), *BAD_FILES)],
    ids=lambda value: value if isinstance(value, bool) else value[1][-30:],
)
def test_the_editor_agrees_with_check(project, made_for_table, sample, bad):
    demo = project(dict([sample]))
    assert (has_errors(demo.check()), bool(editor_errors(demo.root, made_for_table))) == (bad, bad)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "text", "bad"),
    [
        ("tables/t.yml", "rows: [{_id: rope, cost: 4, size: }]", False),
        ("tables/t.yml", "replace: yes\ncolumns: {age: int}\nrows: [{name: Oil, age: 2}]", False),
        ("tables/t.yml", "rows: [{name: Rope, _remove: true}]", False),
        ("tables/t.yml", "rows: [{name: Rope, cots: 4}]", True),
        ("tables/t.yml", "rows: [{name: Rope, cost: lots}]", True),
        ("tables/t.yml", "rows: [{name: Rope, _remov: true}]", True),
        ("tables/t.yml", "replace: perhaps", True),
        ("glossary.yml", "- {name: Ward, remove: true}", False),
        ("glossary.yml", "- {name: Ward, defenition: A wall.}", True),
        ("rulings.yml", "- {name: R, taken: 2}", False),
        ("rulings.yml", "- {name: R, taken: second}", True),
    ],
)
def test_the_editor_agrees_with_check_in_a_layer(project, path, text, bad):
    base = {"tables/t.yml": TABLE, "glossary.yml": "- {name: Ward, definition: A guard.}"} | dict([GOOD_FILES[4]])
    demo = project(base | {"../ours/game.yml": "title: Ours\nextends: demo", f"../ours/{path}": text})
    assert (has_errors(demo.check()), bool(editor_errors(demo.root, schema_files(demo.root)))) == (bad, bad)


def test_rows_do_not_change_the_schemas(project, made_for_table):
    assert schema_files(project(dict([with_cell("size: Big")])).root) == made_for_table


@pytest.mark.parametrize(
    ("old", "new", "row"),
    [
        ("cost: int", "cost: int\n  fresh: text", "{name: Oil, fresh: x}"),
        ("cost: int", "cost: text", "{name: Oil, cost: dear}"),
        ("[Big,", "[Big, Small,", "{name: Oil, size: Small}"),
        (", required: true", "", "{cost: 1}"),
    ],
)
def test_a_stale_schema_raises_no_false_alarm(project, made_for_table, old, new, row):
    demo = project({"tables/t.yml": f"{dedent(TABLE).replace(old, new)}  - {row}\n"})
    assert (demo.check(), editor_errors(demo.root, made_for_table)) == ([], [])


def test_the_command_removes_only_its_own_files_and_keeps_other_settings(project):
    demo = project({"tables/t.yml": TABLE, "../../schemas/mine.json": "{}", f"../../{SETTINGS}": '{"a": 1}'})
    rulesite(demo.root, "schema")
    (demo.folder / "tables/t.yml").rename(demo.folder / "tables/u.yml")
    assert rulesite(demo.root, "schema").output == "The schemas are current: 2 written, 1 removed.\n"
    assert (demo.root / "schemas/mine.json").exists()
    settings = json.loads((demo.root / SETTINGS).read_text())
    assert (settings["a"], "./schemas/tables/demo/t.json" in settings["yaml.schemas"]) == (1, False)
