"""Tables that are written in Markdown."""

import pytest

from rulesite.read.grids import grids_in
from support.prose import Tags, built, rendered


def table(head, *rows):
    return f"|{head}|\n|{'-|' * (head.count('|') + 1)}\n" + "".join(f"|{row}|\n" for row in rows)


def counted(last, form="{}|x", first=1):
    return [form.format(number) for number in range(first, last + 1)]


@pytest.mark.parametrize(
    ("text", "dice", "rows"),
    [
        (table("d4|Smell", "1|a", "2–3|b", "4|c"), "1d4", 3),
        (table("Roll (2d6)|Mood", "6-|a", "7-9|b", "10+|c"), "2d6", 3),
        (table("`dice: 1d4`|Mood", "1, 2|a", "3 or 4|b"), "1d4", 2),
        (table("W6|Wetter", *counted(6)), "1d6", 6),
        (table("d%|Find", "01–50|a", "51–00|b"), "1d100", 2),
        (table("Roll|Find", *counted(12, first=2)), "2d6", 11),
        (table(" | ", "**d4**|**Sound**", *counted(4, "**{}**|x")), "1d4", 4),
        ("## Why? Roll 1d6:\n" + table(" | ", *counted(6)), "1d6", 6),
        ("## Looks\nUse a d4.\n### Hair\n" + table(" | | | ", "1|a|3|c", "2|b|4|d"), "1d4", 4),
        (table("d4|A|d4|A", "1|a|2|b", "3|c|4|d"), "1d4", 4),
        ("Roll 2d6.\n\n" + table("2-6|7|8-12", "a|b|c"), "2d6", 3),
        (table("Level|Slots", *counted(6)), None, 6),
        ("Gain 1d6 each.\n\n" + table("Level|Slots", *counted(6)), None, 6),
        ("## Steps\nRoll in this order.\n\n" + table("#|Do", *counted(4)), None, 4),
        (table(" | ", *counted(6)), None, 6),
        (table("d6 weapons|Cost", "Axe|1", "Club|2"), None, 2),
        (table("Die|Average", "d4|2", "d6|3"), None, 2),
        (table("Item|Cost|Item|Cost", "a|1|c|3", "b|2| | "), None, 3),
    ],
)
def test_which_tables_roll(text, dice, rows):
    [grid] = grids_in(text)
    assert (grid.roll and grid.roll.text, len(grid.rows)) == (dice, rows)


def test_a_gap_or_an_overlap_is_a_warning_on_its_line(project):
    problems = project({"pages/p.md": "# P\n\n" + table("d8|A", "1-3|a", "3-4|b", "6-8|c")}).check()
    assert [(problem.place.line, problem.severity) for problem in problems] == [(6, "warning"), (7, "warning")]
    assert "roll of 3 is also" in problems[0].message
    assert "roll of 5" in problems[1].message


def test_a_dice_table_has_a_roller_and_odds_and_keeps_its_cells_as_typed(project):
    text = "# P\n\n- " + table("d4|Find", "01–03|[[page:p|*here*]]", "4|`a|b`").replace("\n", "\n  ")
    html = built(rendered(project({"pages/p.md": text}))["demo/p/index.md"])
    tags = Tags(html)
    assert (tags.values("data-roll"), tags.values("data-max")) == (["1d4"], ["3", "4"])
    assert all(each in html for each in (">01–03<", "<em>here</em></a>", "<code>a|b</code>", ">75%<", "<li><div"))


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (("1,000", "−2", "½", "—"), ["1000", "-2", "0.5"]),
        (("1,200 gp", "30 gp"), ["1200", "30"]),
        (("1 gp", "5 sp"), []),
        (("2d6", "d10"), ["7", "5.5"]),
    ],
)
def test_numbers_and_dice_sort_by_their_worth(project, cells, numbers):
    page = rendered(project({"pages/p.md": table("Cost", *cells)}))["demo/p/index.md"]
    assert Tags(built(page)).values("data-sort") == numbers


def test_a_table_is_named_by_its_page_and_heading(project):
    finds = "# Finds\n" + table("A", "a") + "## Odd things\n" + table("d4|Find", "1-3|a", "4|b")
    text = "[[roll:Finds#Odd things]] [[table:finds]]\n\n![[table:finds#odd-things]]"
    tags = Tags(built(rendered(project({"pages/a.md": text, "pages/finds.md": finds}))["demo/a/index.md"]))
    assert tags.values("href") == ["../../demo/finds/#table__2", "../../demo/finds/#table__1"]
    assert (tags.values("data-nested"), tags.values("data-roll"), tags.values("id")) == (["finds__2"], ["1d4"], ["a"])
