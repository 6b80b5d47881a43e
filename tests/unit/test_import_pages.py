"""Importing from a page of Markdown, and from lists copied out of a PDF."""

import pytest

from support.cli import rulesite

PAGE = """# Travel

## Weather (d4)

| | |
|---|---|
| **1-3** | Rain, see [the rules](../rules.md) |
| **4** | *Hail*: 1d4 damage |

## Gear

Name | Cost
:--|--:
Rope \\| cord | 2
Oil | 3
"""


def run(demo, name, text, *options, table="t"):
    (demo.root / name).write_text(text, encoding="utf-8")
    return rulesite(demo.root, "import", name, "--game", "demo", "--table", table, *options)


def imported(demo, name, text, *options, table="t"):
    result = run(demo, name, text, *options, table=table)
    assert result.exit_code == 0, result.output
    assert demo.check() == []
    found = demo.data()["tables"][table]
    return found, [[value for key, value in row.items() if not key.startswith("_")] for row in found["rows"]]


def test_a_page_with_several_tables_asks_which(project):
    demo = project({})
    assert "1 'Weather (d4)' (line 5), 2 'Gear' (line 12)" in run(demo, "in.md", PAGE).output
    assert not (demo.folder / "tables").exists()
    assert imported(demo, "in.md", PAGE, table="gear")[1] == [["Rope | cord", 2], ["Oil", 3]]
    weather, rows = imported(demo, "in.md", PAGE, "--sheet", "1")
    assert (weather["title"], weather["roll"]) == ("Weather (d4)", "1d4")
    assert rows == [[{"min": 1, "max": 3}, "Rain, see the rules"], [{"min": 4, "max": 4}, "*Hail*: 1d4 damage"]]


@pytest.mark.parametrize(
    ("text", "roll", "results"),
    [
        (
            "d4 Find\n1 A lantern, cracked; still\nwarm\n"
            "2–3 A purse with\n4 coins, and\n1d6 teeth\n17\n4 A ﬁsh\n\nNext, rest.",
            "1d4",
            ["A lantern, cracked; still warm", "A purse with 4 coins, and 1d6 teeth", "A fish"],
        ),
        ("Trees (roll 2d6)\n2-6\nOld ash\n7\nElm\n8-12\nOak, well-\nworn", "2d6", ["Old ash", "Elm", "Oak, well-worn"]),
        ("d4\tFind\n1-2\tRope, long\nand thin\n3-4\tOil", "1d4", ["Rope, long and thin", "Oil"]),
        ("1. Ash\n2. Elm\n3. Oak\n4. Yew", "1d4", ["Ash", "Elm", "Oak", "Yew"]),
        ("d4 Tree d4 Tree\n1 Ash 3 Oak\n2 Elm 4 Yew", "1d4", ["Ash", "Elm", "Oak", "Yew"]),
        ("d66 Luck\n11-36 bad\n41-66 good", "1d66", ["bad", "good"]),
        ("d4 Tree\n1 Ash\n2 Elm\n4 Yew", None, ["Ash", "Elm", "Yew"]),
    ],
)
def test_a_pasted_list(project, text, roll, results):
    table, rows = imported(project({}), "in.txt", text)
    assert (table.get("roll"), [row[1] for row in rows]) == (roll, results)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "in.txt",
            "d4 Find\n1 a purse with\n2 coins\n2 a rope\n3-4 oil",
            "in.txt:3:1: error: this line and line 4 both",
        ),
        ("in.txt", "d4 Tree\n1-2 Ash\n3-4 Elm\nd6 Bird\n1-3 Owl\n4-6 Jay", "1 'Tree' (line 1), 2 'Bird' (line 4)"),
        ("in.md", "# Notes\n\nNo table, only words.", "has no table"),
    ],
)
def test_what_cannot_be_told_is_asked(project, name, text, message):
    result = run(project({}), name, text)
    assert result.exit_code == 1
    assert message in result.output
