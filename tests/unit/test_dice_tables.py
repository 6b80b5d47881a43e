"""What a roll table's rows and its dice tell each other."""

import pytest


def table(roll, rows, columns="{result: text}"):
    return {
        "tables/t.yml": f"title: T\nroll: {roll}\ncolumns: {columns}\nrows:\n"
        + "".join(f"- {{{row}}}\n" for row in rows)
    }


def results(count):
    return [f"result: R{n}" for n in range(count)]


@pytest.mark.parametrize(
    ("roll", "count", "first", "last"),
    [
        ("d4", 4, (1, 1), (4, 4)),
        ("2d6", 11, (2, 2), (12, 12)),
        ("d100", 50, (1, 2), (99, 100)),
        ("d66", 36, (11, 11), (66, 66)),
        ("d66", 66, (1, 1), (66, 66)),
        ("d6\nmodifier: Luck", 3, (None, 2), (5, None)),
    ],
)
def test_rows_without_ranges_number_themselves(project, roll, count, first, last):
    game = project(table(roll, results(count)))
    assert game.check() == []
    rows = game.data()["tables"]["t"]["rows"]
    assert [(row["roll"]["min"], row["roll"]["max"]) for row in (rows[0], rows[-1])] == [first, last]
    assert game.generated("demo/tables/t/index.md").count("data-rolled") == count


@pytest.mark.parametrize(("roll", "count", "totals"), [("d6", 5, 6), ("3d6", 8, 16), ("d4", 8, 4)])
def test_rows_that_do_not_fit_the_dice_are_counted(project, roll, count, totals):
    [problem] = project(table(roll, results(count))).check()
    assert f"{totals} totals and this table has {count} rows" in problem.message


def test_a_games_notation_holds_in_its_cells(project):
    files = {"game.yml": 'title: Demo\nnotation: {"d8+d8": 2d8kh1}'} | table("W4", ["hit: d8 + d8"] * 4, "{hit: dice}")
    assert project(files).data()["tables"]["t"]["rows"][0]["hit"] == "2d8kh1"


@pytest.mark.parametrize(("ranges", "dice"), [(["1-33", "34-66"], "1d(66)"), (["11-36", "41-66"], "1d66")])
def test_a_d66_follows_its_ranges(project, ranges, dice):
    game = project(table("d66", [f"roll: {span}" for span in ranges], "{roll: range}"))
    assert game.check() == []
    page = game.generated("demo/tables/t/index.md")
    assert f'data-roll="{dice}"' in page
    assert page.count(">50% each<") == 1
