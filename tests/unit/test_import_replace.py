import shutil

import pytest

from rulesite import api
from rulesite.load import load_project
from rulesite.render.data import game_data
from rulesite.render.spreadsheet import table_csv
from support.cli import rulesite
from support.projects import CHECKOUT

GEAR = """
    # Prices are in coins.
    title: Our gear
    origin: house
    missing: The book prints no gear.
    columns:
      name: {type: text, required: true}
      cost: {type: number, label: Price}
      kind: {type: enum, values: [tool]}
      note: markdown
      icon: {type: text, show: never}
    rows:
      - {name: Rope, cost: 1/3, note: "See [[Lamp]].", icon: coil, _id: cord, _aliases: [line], _asks: [how to climb]}
      - {name: Lamp, cost: 5, icon: flame, _aliases: [lantern], _was: [light]}
    """


@pytest.fixture
def demo(project):
    return project({"tables/gear.yml": GEAR})


def replace(root, text, *options, game="demo", table="gear"):
    (root / "in.csv").write_text(text, encoding="utf-8", newline="")
    return rulesite(root, "import", "in.csv", "--game", game, "--table", table, *options)


def table_in(root, game="demo", table="gear"):
    games, problems = load_project(root)
    assert problems == []
    return games[game].game.tables[table]


def test_nothing_is_overwritten_unasked(project):
    demo = project({"tables/Gear.yaml": GEAR})
    result = replace(demo.root, "Name\nOil\n")
    assert (result.exit_code, "--replace" in result.output) == (1, True)
    assert [row.name for row in table_in(demo.root).rows] == ["Rope", "Lamp"]


def test_settings_ids_aliases_and_hidden_cells_are_kept(demo):
    text = "Item,Price,Kind,Note\nLantern,6,Tool,*hot* [[x]] <b>\nCord,1,,\nrope,2,Toy,See Lamp.\n"
    assert replace(demo.root, text, "--replace").exit_code == 0
    table = table_in(demo.root)
    assert table.document.text.startswith("# Prices are in coins.\ntitle: Our gear\norigin: house\nmissing: The book")
    lantern, cord, rope = table.rows
    assert (lantern.id, lantern.settings.aliases, lantern.settings.was) == ("lamp", ("Lamp",), ("light",))
    assert (rope.id, rope.settings.aliases, rope.settings.asks) == ("cord", ("line",), ("how to climb",))
    assert cord.id == "cord-2"
    assert rope.cells == {"name": "rope", "cost": 2, "kind": "Toy", "note": "See [[Lamp]].", "icon": "coil"}
    assert table.columns["cost"].type == "number"
    assert "*hot* [[x]] <b>" in demo.generated("demo/tables/gear.csv")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Price\n\nRope,1\nLamp,5 gp\n", "in.csv:4:1: error: '5 gp' is not a number"),
        ("Name,Price\nRope,1\n,5\n", "in.csv:3:1: error: this row needs 'name'; fill that cell"),
    ],
)
def test_a_failure_names_the_line_and_changes_nothing(demo, text, message):
    before = {path: path.read_bytes() for path in demo.folder.rglob("*.*")}
    result = replace(demo.root, text, "--replace")
    assert (result.exit_code, message in result.output) == (1, True)
    assert {path: path.read_bytes() for path in demo.folder.rglob("*.*")} == before


def test_a_table_that_cannot_be_read_is_not_replaced(project):
    demo = project({"tables/gear.yml": "title: [\n"})
    assert "mend this file" in replace(demo.root, "Name\nOil\n", "--replace").output
    assert (demo.folder / "tables/gear.yml").read_text() == "title: [\n"


def test_what_the_change_breaks_is_reported(demo):
    demo.write({"pages/index.md": "# Demo\n\nTake [[Rope]] and [[Nothing]].\n"})
    output = replace(demo.root, "Name\nLamp\n", "--replace").output
    assert "Rows that the file lacks, removed: Rope." in output
    assert "Columns that the file lacks, removed: cost, kind, note." in output
    assert "index.md:3:6: error: nothing in this game is called 'Rope'" in output
    assert "Nothing" not in output


def test_a_roll_table_follows_its_new_ranges(project):
    old = "title: T\nroll: d6\ncolumns: {roll: range, result: text}\nrows:\n"
    demo = project(
        {"tables/gear.yml": old + "- {roll: 1-3, result: Rain, _aliases: [wet]}\n- {roll: 4-6, result: Sun}"}
    )
    assert "in.csv:3:1: error: no row covers" in replace(demo.root, "Roll,Result\n1,a\n3-6,b\n", "--replace").output
    replace(demo.root, "d8,Result\n1-3,Sun\n4-8,Rain\n", "--replace")
    table = table_in(demo.root)
    assert (table.roll.text, [row.settings.aliases for row in table.rows]) == ("1d8", [(), ("wet",)])


def test_rows_with_no_name_are_known_by_their_first_cell(project):
    old = "title: T\ncolumns: {level: int, gain: int}\nrows:\n- {level: 1, gain: 2, _id: novice}\n"
    demo = project({"tables/gear.yml": old})
    replace(demo.root, "Level,Gain\n0,2\n1,3\n", "--replace")
    assert [row.id for row in table_in(demo.root).rows] == ["row-1", "novice"]


def test_a_table_typed_on_one_line_with_a_capital_key(project):
    demo = project({"tables/gear.yml": "{title: T, columns: {Name: text}, rows: [{Name: Rope, _aliases: cord}]}"})
    replace(demo.root, "Item\nOil\nRope\n", "--replace")
    assert [(row.name, row.settings.aliases) for row in table_in(demo.root).rows] == [("Oil", ()), ("Rope", ("cord",))]


def test_a_download_imports_as_a_new_table(project):
    old = "title: T\ncolumns: {name: text, bonus: {type: text, label: To hit}, mass: number}\nrows:\n"
    demo = project(
        {"tables/old.yml": old + "- {name: =Rope, bonus: +1 up, mass: 1.125, _origin: house}\n- {name: Oil}"}
    )
    replace(demo.root, demo.generated("demo/tables/old.csv"))
    rope, oil = demo.data()["tables"]["gear"]["rows"]
    assert rope == {"_id": "rope", "_origin": "house", "name": "=Rope", "to_hit": "+1 up", "mass": 1.125}
    assert oil["_origin"] == "book"


def copied(game, root):
    shutil.copytree(CHECKOUT / "content" / game, root / "content" / game)
    return load_project(root)[0][game]


def test_a_download_replaces_its_table_without_change(tmp_path):
    before = copied("fables", tmp_path)
    for table in map(before.game.tables.get, ("weapons", "conditions", "premades", "crafting-results")):
        result = replace(tmp_path, table_csv(before, table), "--replace", game="fables", table=table.id)
        assert result.exit_code == 0, result.output
    assert game_data(load_project(tmp_path)[0]["fables"]) == game_data(before)


def test_the_printed_armor_takes_the_place_of_the_house_table(tmp_path):
    names = [row.name for row in copied("fables", tmp_path).game.tables["armor"].rows]
    options = ("--replace", "--origin", "book")
    rows = "".join(f"{name};{value}\n" for value, name in enumerate(names, 7))
    for _ in range(2):
        replace(tmp_path, f"Armor;Value\n{rows}", *options, game="fables", table="armor")
        assert "not from the book: Weight" in table_in(tmp_path, "fables", "armor").settings.missing

    rows = rows.replace("\n", ";4;Heavy\n")
    replace(tmp_path, f"Armor;Value;Weight;Drawback\n{rows}", *options, game="fables", table="armor")
    table = table_in(tmp_path, "fables", "armor")
    assert (table.settings.missing, {row.origin for row in table.rows}) == (None, {"book"})
    assert (table.rows[0].cells["value"], bool(table.rows[0].settings.aliases)) == (7, True)
    assert api.check(tmp_path) == []


def test_a_table_that_numbers_its_rows_is_replaced_with_or_without_the_numbers(project):
    for text in ("Sky\nRain\nHail\n", "Roll,Sky\n1-2,Rain\n3-4,Hail\n"):
        demo = project({"tables/gear.yml": "title: G\nroll: d4\ncolumns: {sky: text}\nrows: [{sky: Rain}, {sky: Sun}]"})
        assert "removed: roll" not in replace(demo.root, text, "--replace").output
        rows = demo.data()["tables"]["gear"]["rows"]
        assert [(row["roll"]["max"], row["sky"]) for row in rows] == [(2, "Rain"), (4, "Hail")]


@pytest.mark.slow
def test_a_layer_takes_the_printed_table_and_leaves_its_base_alone(tmp_path):
    root, folder = tmp_path, tmp_path / "content/ours"
    folder.mkdir(parents=True)
    (folder / "game.yml").write_text("title: Ours\nextends: fables", encoding="utf-8")
    before = {row.name: row for row in table_in(root, folder.name, "weapons").rows}
    text = "Name;Range\n" + "".join(f"{name};{value}\n" for value, name in enumerate(before, 7))
    for options, origin in [((), "house"), (("--replace", "--origin", "book"), "book"), (("--replace",), "book")]:
        (root / "in.csv").write_text(text, encoding="utf-8")
        result = rulesite(root, "import", "in.csv", "--game", folder.name, "--table", "weapons", *options)
        assert result.exit_code == 0, result.output
        rows = table_in(root, folder.name, "weapons").rows
        assert [
            (row.cells["range"], row.origin, any("ammunition" in each.cells for each in rows)) for row in rows[:1]
        ] == [(7, origin, False)]
        assert [(row.id, row.settings.aliases, row.cells.get("features")) for row in rows] == [
            (row.id, row.settings.aliases, row.cells.get("features")) for row in before.values()
        ]
    assert api.check(root) == []
    assert "replace: true" in (folder / "tables/weapons.yml").read_text(encoding="utf-8")
