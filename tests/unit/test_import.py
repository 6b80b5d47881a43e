import csv
import io
import zipfile
from datetime import date

import openpyxl
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulesite.commands.markdown_text import escaped
from rulesite.load import load_project
from support.cli import rulesite
from support.prose import words_shown

GEAR = "Name,Damage,Weight,Cost,Magic\nÉpée,1D6,1.5,1200,No\nClub,d4 + 1,0.25,3,Yes\n"
GEAR_ROWS = [
    {"name": "Épée", "damage": "1d6", "weight": 1.5, "cost": 1200, "magic": False},
    {"name": "Club", "damage": "1d4+1", "weight": 0.25, "cost": 3, "magic": True},
]
GERMAN = GEAR.replace(",", ";").replace(".", ",")


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def saved(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


def run(demo, data, *options, table="gear"):
    (demo.root / "in.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
    return rulesite(demo.root, "import", "in.csv", "--game", "demo", "--table", table, *options)


def imported(demo, data, *options):
    result = run(demo, data, *options)
    assert result.exit_code == 0, result.output
    assert demo.check() == []
    return demo.data()["tables"]["gear"]


def cells(table):
    return [{key: value for key, value in row.items() if key[0] != "_"} for row in table["rows"]]


def text_of(demo):
    return (demo.folder / "tables/gear.yml").read_text(encoding="utf-8")


def test_the_file_is_tidy(project):
    imported(demo := project({}), "Price list\n\nWeapon,Cost (gp),Note\nRope,3,No\nRope,,<b>\n")
    assert text_of(demo) == (
        "title: Price list\ncolumns:\n  name: {type: text, label: Weapon}\n  cost_gp: {type: int, label: Cost (gp)}\n"
        '  note: text\nrows:\n  - name: Rope\n    cost_gp: 3\n    note: "No"\n'
        '  - name: Rope\n    note: "<b>"\n    _id: rope-2\n'
    )


XLSX_ROWS = [["Name", "Damage", "Weight", "Cost", "Magic"], ["Épée", "1d6", 1.5, 1200.0, False]]
XLSX_ROWS += [["Club", "1d4+1", 0.25, 3, True]]
SAVED = {
    "plain": GEAR,
    "windows": GEAR.replace("\n", "\r\n").encode("cp1252"),
    "old mac": GEAR.replace("\n", "\r"),
    "byte order mark": GEAR.encode("utf-8-sig"),
    "unicode text": GEAR.replace(",", "\t").encode("utf-16"),
    "semicolons and decimal commas": GERMAN,
    "thousands points": GERMAN.replace("1200", "1.200"),
    "thousands spaces": GERMAN.replace("1200", "1\u202f200"),
    "thousands commas": GEAR.replace("1200", '"1,200"'),
    "sep line": "sep=;\n" + GERMAN,
    "title": "Gear, second printing;;;;\n;;;;\n" + GERMAN,
    "notes above": "Author,Us\nYear,2024\n\n" + GEAR,
    "spanning headings": ",Fight,Carry,Shop,\n" + GEAR,
    "blank rows and columns": "\n" + "".join(f",{line},\n,,\n" for line in GEAR.splitlines()),
    "spaces": GEAR.replace(",", " , "),
    "headings repeated": GEAR.replace("Club", "Name,Damage,Weight,Cost,Magic\nClub"),
    "pasted from a chat": f"```csv\n{GEAR}```\n",
    "full-width digits": GEAR.replace("1.5", "１．５"),
    "xlsx beside notes": workbook(Notes=[["Read me"]], Data=XLSX_ROWS),
    "xlsx": workbook(Sheet=XLSX_ROWS),
    "xlsx with a title and an empty sheet": workbook(Empty=[], Data=[["Gear"], [], *XLSX_ROWS]),
    "xlsx sheet named for the table": workbook(Other=[["A", "B"]], Gear=XLSX_ROWS),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_same_rows(project, form):
    assert cells(imported(project({}), SAVED[form])) == GEAR_ROWS


@pytest.mark.parametrize(
    ("text", "encoding", "options"),
    [
        ("Name;Cost\nCrème brûlée;1\nNiño’s Größe – €;2\n", "cp1252", []),
        ("Name;Cost\nДлинный меч;1\nКожаная броня;2\n", "cp1251", []),
        ("Name;Cost\n½;1\n£5 ×2;2\n", "cp1252", []),
        ("Name;Cost\nДаге 👩‍🔧;1\n", "utf-8", []),
        ("Name;Cost\nMeč;1\nŁuk;2\n", "cp1250", ["--encoding", "windows-1250"]),
        ("Name;Cost\n½ × ★→é;1\n剣;2\n", "utf-8", []),
    ],
)
def test_encodings(project, text, encoding, options):
    rows = imported(project({}), text.encode(encoding), *options)["rows"]
    assert [row["name"] for row in rows] == [line.split(";")[0] for line in text.splitlines()[1:]]


@pytest.mark.parametrize(
    ("typed", "kind", "values"),
    [
        (["1/4", "½", "2"], "number", [0.25, 0.5, 2]),
        (["−2", "+3", "—"], "int", [-2, 3, None]),
        (["1", "2d6"], "dice", ["1", "2d6"]),
        (["20/60", "30/120"], "text", ["20/60", "30/120"]),
        (["007", "012"], "text", ["007", "012"]),
        (["12345678901234567", "1"], "text", ["12345678901234567", "1"]),
        (["No", "Maybe", "null"], "text", ["No", "Maybe", "null"]),
        (["[[x]]", "<script>", "'=1+1"], "text", ["[[x]]", "<script>", "=1+1"]),
        (["Light", "Heavy"] * 4, "enum", ["Light", "Heavy"] * 4),
    ],
)
def test_types(project, typed, kind, values):
    table = imported(project({}), "Name;Value\n" + "".join(f"Row {n};{cell}\n" for n, cell in enumerate(typed)))
    assert (table["columns"]["value"]["type"], [row["value"] for row in table["rows"]]) == (kind, values)


@pytest.mark.parametrize(
    ("heading", "ranges", "roll"),
    [
        ("Roll", ["1-3", "4", "5–6"], "1d6"),
        ("d4", ["1", "2", "3", "4"], "1d4"),
        ("Chance", ["01-95", "96-00"], "1d100"),
        ("Roll (2d6)", ["6 or less", "7-9", "10+"], "2d6"),
        ("Roll", ["2-6", "7-12"], "2d6"),
        ("d66", ["11-36", "41-66"], "1d66"),
        ("Roll", ["03-Jan", "4", "Jun-05"], "1d6"),
        ("Roll", ["1-3", "5-6"], None),
        ("Roll", ["1-4", "4-6"], None),
        ("Level", ["1", "2", "3", "4"], None),
    ],
)
def test_ranges_that_cover_a_die_are_rolled(project, heading, ranges, roll):
    assert imported(project({}), f"{heading},Result\n" + "".join(f"{r},Rain\n" for r in ranges))["roll"] == roll


def test_ranges_that_a_workbook_holds_as_dates(project):
    rows = [["d%", "Result"], [date(2024, 1, 3), "a"], [date(2024, 6, 4), "b"], [date(1945, 7, 1), "c"], ["46-00", "d"]]
    table = imported(project({}), workbook(Sheet=rows))
    assert [tuple(row["roll"].values()) for row in table["rows"]] == [(1, 3), (4, 6), (7, 45), (46, 100)]


def test_repeated_and_empty_headings_and_short_rows(project):
    table = imported(project({}), "Name,Cost,Cost,\nRope,1,2,x\nOil,3\n")
    assert cells(table) == [
        {"name": "Rope", "cost": 1, "cost_2": 2, "column_4": "x"},
        {"name": "Oil", "cost": 3, "cost_2": None, "column_4": None},
    ]


def test_a_line_of_units_joins_the_headings(project):
    assert cells(imported(project({}), "Name,Cost,Uses\n,(gp),-\nRope,3,1\n")) == [
        {"name": "Rope", "cost_gp": 3, "uses": 1}
    ]


def test_an_error_stops_only_the_sheet_that_shows_it(project):
    book = workbook(Old=[["Name", "Cost"], ["Oil", 1], ["Rope", "#REF!"]], New=[["Name", "Cost"], ["Rope", 2]])
    demo = project({})
    assert "in.csv:3:1: error: '#REF!'" in run(demo, book, "--sheet", "Old").output
    assert cells(imported(demo, book, "--sheet", "New")) == [{"name": "Rope", "cost": 2}]


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("Oil;1,5\nRope;2\nTOTAL:;3,5", ["Oil", "Rope"]),
        ("Oil;1 gp\nRope;2 gp\nTotal cost;3 gp", ["Oil", "Rope"]),
        ("Oil;1\nRope;2\nTotal;3\nAxe;4\nSubtotal;4\nGrand total;7", ["Oil", "Rope", "Axe"]),
        ("Oil;1\nRope;2\n;3", ["Oil", "Rope"]),
        ("Oil;1\nRope;2\nTotal;", ["Oil", "Rope"]),
        ("Half;2\nMost;5\nTotal;10", ["Half", "Most", "Total"]),
    ],
)
def test_a_row_that_sums_the_others_is_left_out(project, rows, names):
    assert [row["name"] for row in cells(imported(project({}), f"Name;Cost\n{rows}\n"))] == names


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ('Name\tNote\nRope\t"Big" coil\n', '"Big" coil'),
        ('Name\tNote\nRope\t"A ""big"" coil"\n', 'A "big" coil'),
        ('Name,Note\n"Rope" , "long, thin" \n', "long, thin"),
    ],
)
def test_quotes(project, text, note):
    assert cells(imported(project({}), text)) == [{"name": "Rope", "note": note}]


def test_a_list_of_one_column(project):
    assert cells(imported(project({}), "Name\nRope; hemp\nOil\nLamp\n"))[0] == {"name": "Rope; hemp"}


def test_a_cell_merged_down_a_column_fills_its_rows(project):
    book = openpyxl.Workbook()
    for row in (["Name", "Kind"], ["Rope", "Tool"], ["Oil"]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    assert [row["kind"] for row in imported(project({}), saved(book))["rows"]] == ["Tool", "Tool"]


@pytest.mark.parametrize(
    ("data", "options", "value"),
    [
        ("Name;Cost\nRope;1.234\n", ["--decimal", "point"], 1.234),
        ("Name;Cost\nRope;1.234\n", ["--decimal", "comma"], 1234),
        ("Name;Cost\nRope;1,234\nOil;0,5\n", [], 1.234),
        (workbook(Sheet=[["Name", "Cost"], ["Rope", 1.234]]), [], 1.234),
        (workbook(A=[["Name", "Cost"], ["Rope", 1]], B=[["Name", "Cost"], ["Rope", 2]]), ["--sheet", "b"], 2),
        ("Name,Cost\nOld,1\nName,Cost\nRope,7\n", ["--header", "3"], 7),
    ],
    ids=range(6),
)
def test_what_is_ambiguous_can_be_settled(project, data, options, value):
    assert imported(project({}), data, *options)["rows"][0]["cost"] == value


def far_cell():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "Name", "x"
    return saved(book)


def swollen():
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * 50_000_001)
    return out.getvalue()


REFUSED = {
    "in.csv:3:1: error: '1.234' is ambiguous": lambda: "Name;Cost\nOil;2\nRope;1.234\n",
    "in.csv:3:1: error: this line has more cells": lambda: "Name,Cost\nOil,2\nRope, hemp,1\nLamp,3\n",
    "in.csv:2:1: error: a cell here opens a quote": lambda: 'Name,Cost\n"Rope,1\nOil,2\n',
    "in.csv:2:1: error: '#REF!'": lambda: "Name,Cost\nRope,#REF!\n",
    "in.csv:2:1: error: '#BEZUG!'": lambda: "Name;Cost\nRope;#BEZUG!\n",
    "in.csv:3:1: error: '04-Jan' is a date": lambda: "Name,Weight\nOil,0.5\nRope,04-Jan\n",
    "in.csv:2:1: error: delete the invisible character U+0007": lambda: "Name,Cost\nRo\x07pe,1\n",
    "looks like a row": lambda: "1-3,Rain\n4-6,Sun\n",
    "is empty": lambda: "",
    "no rows": lambda: "Name,Cost\n",
    "choose one with --sheet: 'A', 'B'": lambda: workbook(A=XLSX_ROWS, B=XLSX_ROWS),
    "not a workbook that can be read": lambda: workbook(A=XLSX_ROWS)[:500],
    "limit of 20,000 rows": lambda: "Name\n" + "x\n" * 20_001,
    "limit of 100 columns": lambda: "a," * 101 + "\n" + "b," * 101,
    "limit of 10 MB": lambda: "x" * 10_000_001,
    "limit of 2 MB": lambda: "Name,Text\nRope," + "x" * 2_000_000,
    "limit of 5,000,000 cells": far_cell,
    "limit of 50 MB": swollen,
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals_name_the_cause_and_write_nothing(project, message):
    result = run(demo := project({}), REFUSED[message]())
    assert result.exit_code == 1
    assert message in result.output
    assert not (demo.folder / "tables").exists()


@pytest.mark.parametrize(
    "names", [("..", "x"), ("demo", "../../../x"), ("demo", "/x"), ("demo", "..\\x"), ("dem", "x")]
)
def test_names_stay_inside_content(project, names):
    demo = project({})
    (demo.root / "in.csv").write_text(GEAR, encoding="utf-8")
    assert rulesite(demo.root, "import", "in.csv", "--game", names[0], "--table", names[1]).exit_code == 1
    assert list(demo.root.rglob("x*")) == []


def test_a_linked_folder_is_not_written_through(project, tmp_path):
    demo = project({})
    (demo.folder / "tables").symlink_to(tmp_path)
    assert "symbolic link" in run(demo, GEAR).output
    assert list(tmp_path.iterdir()) == []


PIECES = [*"ab1 :#-'\"\\[]{},&*!|>%@`?=~_.<é\n", "No", "null", "word " * 30, "1. ", "[[x]]", "&amp;", "www.", "$"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=6).map(lambda pieces: "".join(pieces).strip())


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(TEXTS.filter(lambda text: text and text[0] != "'"), min_size=1, max_size=20))
def test_any_text_reads_back_the_same_in_rulesite_and_in_plain_yaml(project, texts):
    texts = [*texts, "plain words that are no label"]
    csv.writer(out := io.StringIO()).writerows([["Name", "Note"], *([f"Row {n}", t] for n, t in enumerate(texts))])
    demo = project({})
    assert run(demo, "sep=,\n" + out.getvalue()).exit_code == 0
    games, problems = load_project(demo.root)
    assert problems == []
    assert [row.cells["note"] for row in games["demo"].game.tables["gear"].rows] == texts
    assert [row["note"] for row in yaml.safe_load(text_of(demo))["rows"]] == texts


@settings(max_examples=400)
@given(TEXTS)
def test_escaped_text_shows_as_typed(text):
    assert words_shown(escaped(text)).split() == text.split()
