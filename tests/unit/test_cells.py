import pytest

TABLE = "title: T\ncolumns:\n  value: {}\nrows:\n  - value: {}\n"


def table(project, kind, typed):
    return project({"tables/t.yml": TABLE.format(kind, typed), "glossary.yml": "- {name: Winded, definition: Slow.}"})


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        ("text", "No", "No"),
        ("text", "null", "null"),
        ("text", "2:15", "2:15"),
        ("text", "+1", "+1"),
        ("text", "1.10", "1.10"),
        ("text", "2026-01-02", "2026-01-02"),
        ("text", "Pay {{ 7 * 7 }} coins", "Pay {{ 7 * 7 }} coins"),
        ("int", "012", 12),
        ("int", "−2", -2),
        ("int", "+3", 3),
        ("int", "1,000", 1000),
        ("int", "2.0", 2),
        ("number", "1/4", 0.25),
        ("number", "½", 0.5),
        ("number", "1½", 1.5),
        ("number", "−1 1/2", -1.5),
        ("number", "0,5", 0.5),
        ("number", ".25", 0.25),
        ("bool", "Yes", True),
        ("bool", "FALSE", False),
        ("{type: enum, values: [Light, Heavy]}", "heavy", "Heavy"),
        ("dice", "3D4", "3d4"),
        ("dice", "d6", "1d6"),
        ("dice", "1d8 − 3", "1d8-3"),
        ("dice", "d%", "1d100"),
        ("dice", "4", "4"),
        ("range", "01–05", {"min": 1, "max": 5}),
        ("range", "96 - 00", {"min": 96, "max": 100}),
        ("range", "00-09", {"min": 0, "max": 9}),
        ("range", "1--3", {"min": 1, "max": 3}),
        ("range", "10+", {"min": 10, "max": None}),
        ("range", "3 or less", {"min": None, "max": 3}),
        ("range", "-2 to 0", {"min": -2, "max": 0}),
        ("range", "−3–−1", {"min": -3, "max": -1}),
        ("{type: list, of: int}", "[1, +2]", [1, 2]),
        ("list", "alone", ["alone"]),
    ],
)
def test_the_declared_type_reads_the_text(project, kind, typed, value):
    found = table(project, kind, typed).data()["tables"]["t"]["rows"][0]["value"]
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("kind", "typed", "error"),
    [
        ("text", "{{ 7 * 7 }} coins", "quot"),
        ("text", "{{ 7 * 7 }}", "quot"),
        ("text", "Note: it burns", "quot"),
        ("text", "*bold*", "quot"),
        ("text", "'Tis a gift", "quot"),
        ("text", "@home", "quot"),
        ("int", "1.9", "1.9"),
        ("int", "1.000", "1.000"),
        ("int", "many", "whole number"),
        ("int", "9" * 5000, "limit"),
        ("number", "1/0", "1/0"),
        ("number", "nan", "nan"),
        ("bool", "maybe", "yes"),
        ("{type: enum, values: [Light, Heavy]}", "Hevy", "did you mean 'Heavy'"),
        ("dice", "2d", "2d"),
        ("dice", "sword", "sword"),
        ("dice", "999999d999999", "limit"),
        ("range", "9-4", "9-4"),
        ("markdown", "[[Winded]] until dawn", "quot"),
        ("markdown", "[[Winded]]", "quot"),
        ("markdown", "You are [[Windedd]].", "did you mean"),
        ("markdown", "Hi <script>alert(1)</script>", "script"),
    ],
)
def test_a_bad_cell_is_one_error_on_its_line(project, kind, typed, error):
    [problem] = table(project, kind, typed).check()
    assert (problem.place.line, problem.severity) == (5, "error")
    assert error in problem.message
