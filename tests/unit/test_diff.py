import shutil
import subprocess

import pytest
from markdown_it import MarkdownIt

from support.cli import commit, rulesite
from support.processes import run

GAME = {
    "formulas.yml": "die: 1d6\nattack: die + 1\n",
    "glossary.yml": "- {name: Ward, definition: It stops one point of fire damage.}\n",
    "rulings.yml": "- {name: Falls, question: Do they hurt?, readings: [They do., They don't.], taken: 1, why: Ow.}\n",
    "pages/index.md": "# Demo\n\nWelcome.\n",
    "pages/shop.md": "# Shop\n\n![[table:gear]]\n",
    "pages/fight.md": "# Fight\n\n## Blows\n\nRoll [[formula:attack]]. " + "Then wait. " * 20 + "Heal one point.\n",
    "pages/duel.md": "# Duel\n\nBring a [[gear/sword]].\n\n![[widget:hit]]\n",
    "widgets/hit.yml": "type: roll\ntitle: Hit\nroll: attack\noutcome: {target: 5}\n",
    "tables/gear.yml": """
        title: Gear
        columns: {name: text, damage: dice, cost: int}
        rows:
          - {name: Sword, damage: 1d6, cost: 10}
          - {name: Club, damage: 1d4, cost: 1}
        """,
    "tables/sky.yml": """
        title: Sky
        roll: d6
        columns: {roll: range, result: text}
        rows:
          - {roll: 1-3, result: Rain}
          - {roll: 4-6, result: Sun}
        """,
}


@pytest.fixture
def demo(project):
    made = project(GAME)
    commit(made.root)
    return made


def edit(demo, path, *pairs):
    text = (demo.folder / path).read_text()
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    demo.write({path: text})


def diff(root, revision="HEAD"):
    result = rulesite(root, "diff", revision)
    assert result.exit_code == 0, result.output
    return result.output


def test_layout_comments_order_and_spelling_are_no_change(demo):
    rows = "rows:\n- name: Club\n  damage: D4\n  cost: 01\n- {cost: 10, name: Sword, damage: d6} # Sharp.\n"
    demo.write({"tables/gear.yml": "title: Gear\ncolumns: {name: text, damage: dice, cost: {type: int}}\n" + rows})
    edit(demo, "pages/fight.md", ("wait. ", "wait.\n"))
    assert diff(demo.root) == "# Rules changes since HEAD\n\nNo changes to the rules.\n"


def test_a_changed_die_gives_its_odds_and_its_pages(demo):
    edit(demo, "tables/gear.yml", ("1d6", "1d8"))
    assert diff(demo.root).split("\n\n")[1:] == [
        "## Demo",
        "### Table: Gear",
        "- **Sword**, damage: 1d6 → 1d8, average 3.5 → 4.5",
        "### Pages affected",
        "- Duel: `/demo/duel/`\n- Shop: `/demo/shop/`\n- Gear: `/demo/tables/gear/`\n",
    ]


@pytest.mark.parametrize(
    ("path", "pairs", "expected"),
    [
        ("formulas.yml", [("1d6", "1d8")], "**attack**, value: 1d6+1 → 1d8+1, average 4.5 → 5.5"),
        ("formulas.yml", [("1d6", "1d8")], "**Hit**, chance of success: 50% → 62.5%"),
        ("formulas.yml", [("1d6", "1d8")], "- Fight: `/demo/fight/`"),
        ("widgets/hit.yml", [("5", "6")], "**Hit**, outcome › target: 5 → 6"),
        ("tables/sky.yml", [("1-3", "1-2"), ("4-6", "3-6")], "**1–2**, chance: 50% → 33.3%"),
        ("tables/gear.yml", [("cost: int", "cost: number")], "The table, column cost: int → number"),
        ("tables/gear.yml", [("Club, damage: 1d4, cost: 1", "Bow, cost: 7")], "Added row **Bow** (cost: 7)"),
        ("tables/gear.yml", [("Club, damage: 1d4, cost: 1", "Bow, cost: 7")], "Removed row **Club**"),
        ("tables/gear.yml", [("Club", "Mace")], "Renamed row **Club** → **Mace**\n"),
        ("tables/gear.yml", [("Club", "Mace")], "`/demo/tables/gear/#club`: now `/demo/tables/gear/#mace`."),
        ("tables/gear.yml", [("Club", "Mace")], "add `_was: [club]` to **Mace**"),
        ("glossary.yml", [("Ward", "Shield")], "add `was: [ward]` to **Shield**"),
        ("glossary.yml", [("one", "two")], "It stops one point of fire damage. → It stops two point"),
        ("rulings.yml", [("taken: 1", "taken: 2")], "reading taken: 1 (“They do.”) → 2 (“They don't.”)"),
        ("pages/fight.md", [("Heal one", "Heal a")], "Then wait. Heal one point.” → “… Then wait. Then wait. Heal a"),
        ("pages/fight.md", [("Blows", "Hits")], "`/demo/fight/#blows`: now `/demo/fight/#hits`."),
        ("game.yml", [("Demo", "Trial")], "Renamed game **Demo** → **Trial**"),
    ],
)
def test_changes(demo, path, pairs, expected):
    edit(demo, path, *pairs)
    assert expected in diff(demo.root)


@pytest.mark.parametrize("key", ["_was: [club]", "_id: club"])
def test_a_kept_address_does_not_break(demo, key):
    edit(demo, "tables/gear.yml", ("Club, damage: 1d4, cost: 1", f"Mace, cost: 9, {key}"))
    report = diff(demo.root)
    assert "Renamed row **Club** → **Mace**" in report
    assert "break" not in report


def test_a_moved_table_is_one_change(demo):
    (demo.folder / "tables/sky.yml").rename(demo.folder / "tables/weather.yml")
    report = diff(demo.root)
    assert "`/demo/tables/sky/`, with every address in it: now `/demo/tables/weather/`" in report
    assert "Removed" not in report


def test_a_row_put_before_nameless_rows_changes_no_other(project):
    table = "title: T\ncolumns: {tip: text}\nrows:\n"
    demo = project({"tables/t.yml": table + "- tip: Run\n- tip: Hide\n"})
    commit(demo.root)
    demo.write({"tables/t.yml": table + "- tip: Look\n- tip: Run\n- tip: Hide\n"})
    assert "### Table: T\n\n- Added row **row-1** (tip: Look)\n\n" in diff(demo.root)


def test_text_stays_text(demo):
    edit(demo, "tables/gear.yml", ("Club", '"<img src=x> [a](b) *c* `d` | www.e.org @f"'))
    html = MarkdownIt("gfm-like").render(diff(demo.root))
    assert "&lt;img src=x&gt; [a](b) *c* `d` | www.e.org @f<" in html
    assert ("<img" in html, "<a " in html) == (False, False)


def test_a_project_in_a_sub_folder_with_an_untracked_file(project, tmp_path):
    root = shutil.copytree(project(GAME).root, tmp_path / "my régles")
    commit(tmp_path)
    (root / "content/demo/pages/new.md").write_text("# News\n")
    assert diff(root).count("Added") == 1
    assert "Added page **News**" in diff(root)


def test_a_revision_with_no_content(project, tmp_path):
    commit(tmp_path)
    shutil.copytree(project(GAME).root, tmp_path, dirs_exist_ok=True)
    assert "Added game **Demo**" in diff(tmp_path)


def test_a_revision_with_errors_is_compared_as_far_as_it_can_be(demo):
    demo.write({"tables/sky.yml": "title: [\n"})
    commit(demo.root)
    demo.write(GAME)
    edit(demo, "tables/gear.yml", ("cost: 10", "cost: 12"))
    report = diff(demo.root)
    assert "That revision has 1 error" in report
    assert "cost: 10 → 12" in report
    assert "Added" not in report


@pytest.mark.parametrize("revision", ["nowhere", "--output=x", "HEAD:content"])
def test_a_bad_revision(demo, revision):
    result = rulesite(demo.root, "diff", "--", revision)
    assert (result.exit_code, "git knows no revision" in result.output) == (1, True)


def test_outside_a_repository(project):
    assert "not in a git repository" in rulesite(project({}).root, "diff", "HEAD").output


def test_a_repository_with_no_commits(project):
    root = project({}).root
    subprocess.run(["git", "init", "-q"], cwd=root, check=True)
    assert "has no commits yet" in rulesite(root, "diff", "HEAD").output


def test_a_shallow_clone(demo, tmp_path):
    commit(demo.root)
    subprocess.run(["git", "clone", "-q", "--depth=1", demo.root.as_uri(), tmp_path], check=True)
    assert "git fetch --unshallow" in rulesite(tmp_path, "diff", "HEAD^").output


def test_from_a_folder_inside_the_project_on_a_system_that_is_not_utf8(demo, monkeypatch):
    edit(demo, "tables/gear.yml", ("cost: 10", "cost: 12"))
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "cost: 10 → 12" in run(demo.folder / "tables", "diff", "HEAD").stdout
