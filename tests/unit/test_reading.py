import pytest

from support.samples import CANDLE

HEAD = "title: T\ncolumns: {name: text, cost: int}\nrows:\n"
ROLL = "title: T\nroll: {}\ncolumns: {{roll: range, result: text}}\nrows:\n"
CLEAN = HEAD + "  - name: Épée\n    cost: 3\n"


def rolled(dice, *ranges):
    return ROLL.format(dice) + "".join(f"  - {{roll: {each}, result: Rain}}\n" for each in ranges)


@pytest.mark.parametrize(
    ("text", "line", "error"),
    [
        (HEAD + "  - name: Rope\n    cost: 3\n    cost: 9\n", 6, "line 5"),
        (HEAD + "  - name: Rope\n    cost: 3\n    Cost: 9\n", 6, "line 5"),
        (HEAD + "  - name: Rope\n    cots: 3\n", 5, "did you mean 'cost'"),
        (HEAD + "  - name: Rope\n    _alias: [cord]\n", 5, "did you mean '_aliases'"),
        (HEAD + "  - name: Rope\n  - name: Rope\n", 5, "line 4"),
        (HEAD + "  - {name: Rope, long and thin}\n", 4, "quotes"),
        (HEAD + "  - name: Rope\n\tcost: 3\n", 5, "tab"),
        (HEAD + "  - name: Rope\n   cost: 3\n", 5, "lined up"),
        (HEAD + "  - name: Rope\n      cost: 3\n", 5, "lined up"),
        (HEAD + '  - name: "Rope\n    cost: 3\n', 4, "quotes"),
        (HEAD + "  - name: Rope\n    _origin: hose\n", 5, "did you mean 'house'"),
        (HEAD + "  - name: Rope\n    _source: wiki\n", 5, "sources"),
        (HEAD + "  - {name: Rope}\n  - {name: Cord, _was: rope}\n", 5, "in use"),
        (HEAD + "  - Rope\n", 4, "name:"),
        (HEAD.replace("title", "titel"), 1, "did you mean 'title'"),
        (HEAD.replace("int", "integer") + "  - {name: Rope, cost: 3}\n", 2, "'int'"),
        (HEAD.replace("int", "enum"), 2, "values"),
        (HEAD.replace("int", "{type: ref, table: nope}"), 2, "no table 'nope'"),
        (HEAD.replace("int", "{type: int, required: yes}") + "  - name: Rope\n", 4, "needs 'cost'"),
        (rolled("d6", "1-3", "5-6"), 6, "4"),
        (rolled("d6", "1-4", "4-6"), 6, "line 5"),
        (rolled("d6", "1-3", "4-5"), 6, "6"),
        (rolled("d6", "1-3", "6-4"), 6, "backwards"),
        (rolled("d6", "3 or less", "4-6") + "modifier: Luck\n", 6, "4+"),
        (rolled("d6", "3 or less", "5+") + "modifier: Luck\n", 6, "4"),
        (f"```yaml\n{CLEAN}```\n", 1, "remove these lines"),
        ("- a list\n", 1, "keys and values"),
    ],
)
def test_a_mistake_in_a_table_is_one_error_on_its_line(project, text, line, error):
    [problem] = project({"tables/t.yml": text}).check()
    assert (problem.place.path, problem.place.line) == ("content/demo/tables/t.yml", line)
    assert error in problem.message


@pytest.mark.parametrize(
    "text",
    [
        rolled("1d4-1", "0", "1–3"),
        rolled("d%", "01–95", "96–00"),
        rolled("1d6*10+1d6", *(f"{tens}1-{tens}6" for tens in range(1, 7))),
        rolled("d2", "1", "2") + "  - {result: Never rolled}\n",
    ],
)
def test_sound_roll_tables(project, text):
    assert project({"tables/t.yml": text}).check() == []


def test_anchors_and_merge_keys(project):
    text = HEAD + "  - &rope {name: Rope, cost: 3}\n  - {<<: *rope, name: Cord}\n"
    rows = project({"tables/t.yml": text}).data()["tables"]["t"]["rows"]
    assert [(row["name"], row["cost"]) for row in rows] == [("Rope", 3), ("Cord", 3)]


@pytest.mark.parametrize(
    "files",
    [
        {"tables/t.yml": CLEAN.replace("\n", "\r\n").encode()},
        {"tables/t.yml": CLEAN.replace("\n", "\r").encode()},
        {"tables/t.yml": CLEAN.encode("utf-8-sig")},
        {"tables/t.yml": CLEAN.encode("utf-16")},
        {"tables/t.yml": CLEAN.replace("É", "E\u0301")},
        {"tables/t.yml": f"---\n# A comment\n{CLEAN}  -\n  - name:\n---\n"},
        {"tables/t.yml": CLEAN.replace("title", "Title").replace("    cost", "    COST").replace("int", "Int")},
        {"tables/t.yml": CLEAN.replace("\n    ", "\n\u00a0\u00a0\u00a0\u00a0")},
        {"tables/t.yml": CLEAN.replace("cost: 3", "cost:\u00a03").replace("- ", "-\u00a0")},
        {"Tables/T.YAML": CLEAN, "tables/.t.yml.swp": b"\0", "README.md": "Notes"},
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(project, files):
    saved = project(files)
    assert saved.check() == []
    assert saved.data() == project({"tables/t.yml": CLEAN}).data()


def test_a_legacy_encoding_is_named_with_its_line(project):
    [problem] = project({"tables/t.yml": CLEAN.encode("cp1252")}).check()
    assert (problem.place.line, "UTF-8" in problem.message) == (4, True)


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        ({"tables/t.yml": HEAD + "  - name: Key #2\n"}, "comment"),
        ({"glosary.yml": "[]"}, "did you mean 'glossary.yml'"),
        ({"tables/t.csv": "a,b"}, "rulesite import"),
        ({"tables/t.yml": rolled("d6", "1-6", "7")}, "never"),
    ],
)
def test_what_would_be_lost_in_silence_is_a_warning(project, files, warning):
    [problem] = project(files).check()
    assert (problem.severity, warning in problem.message) == ("warning", True)


@pytest.mark.parametrize(
    ("name", "text", "line", "error"),
    [
        ("game.yml", "summary: No title\n", 1, "'title' is missing"),
        ("game.yml", "title: A\nsources:\n  b: {title: B, autor: C}\n", 3, "did you mean 'author'"),
        ("game.yml", "title: A\nnav:\n  - Group: [nowhere]\n", 3, "nowhere"),
        ("game.yml", "title: A\nscreen: [glossary]\n", 2, "generated page"),
        ("glossary.yml", "- name: A\n", 1, "'definition' is missing"),
        ("glossary.yml", "- {name: A, definition: B}\n- {name: A, definition: C}\n", 2, "line 1"),
        ("glossary.yml", "- name: A\n  definition: B\n  see: index#nope\n", 3, "nope"),
        ("rulings.yml", "- name: A\n  question: B\n  readings: [C, D]\n  taken: 3\n  why: E\n", 4, "1 to 2"),
        ("formulas.yml", "a: b + 1\nb: a\n", 1, "itself"),
        ("formulas.yml", "a: 1\nb: 2 +\n", 2, ""),
        ("widgets/w.yml", "type: rol\ntitle: W\n", 1, "did you mean 'roll'"),
        ("widgets/w.yml", "type: roll\ntitle: W\nroll: d20 + bonus\n", 3, "'bonus'"),
        ("widgets/w.yml", "type: tool\ntitle: W\nmodule: ../../x\n", 3, "no script"),
        ("pages/glossary.md", "# Mine\n", 1, "generated page"),
        ("pages/a.md", "---\naliasses: [b]\n---\n# A\n", 2, "did you mean 'aliases'"),
    ],
)
def test_a_mistake_in_another_file(project, name, text, line, error):
    [problem] = project({name: text}).check()
    assert (problem.place.path, problem.place.line) == (f"content/demo/{name}", line)
    assert error in problem.message


def test_one_run_reports_every_problem_with_its_column(project):
    table = HEAD + "  - name: Note: long\n    cost: 1.5\n  - name: [[Rope]] coil\n    cots: 1\n"
    problems = project({"tables/t.yml": table, "pages/a.md": "# A\n\nSee [[Nope]] or [[Nope]].\n"}).check()
    places = [(problem.place.path[13:], problem.place.line, problem.place.column) for problem in problems]
    in_table = [("tables/t.yml", line, column) for line, column in ((4, 11), (5, 11), (6, 11), (7, 5))]
    assert places == [("pages/a.md", 3, 5), ("pages/a.md", 3, 17), *in_table]


def test_a_dead_link_is_reported_in_each_file_whatever_else_is_wrong_there(project):
    table = "{title: T, columns: {a: markdown, b: int}, rows: [{a: 'See [[Nope]]', b: x}]}"
    problems = project({"tables/t.yml": table, "pages/p.md": "[[Nope]]"}).check()
    assert ["Nope" in problem.message for problem in problems] == [True, True, False]


def test_links_into_an_unreadable_file_are_not_errors_too(project):
    broken = project(CANDLE).write({"tables/conditions.yml": CANDLE["tables/conditions.yml"] + "\n  oops"})
    assert {problem.place.path for problem in broken.check()} == {"content/demo/tables/conditions.yml"}
