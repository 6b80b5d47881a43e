"""Games' own scripts: where they are found, what is published, and what `check` holds the content to."""

import re

import pytest

from rulesite import api
from rulesite.render.minify import minified
from support.projects import CHECKOUT

OWN = "../../overrides/games/demo"
SHEET = "type: sheet\ntitle: Hero\nmodule: demo/hero\nsections:\n  - {title: Right now, fields: {name: text}}"
SCRIPT = "export function mount() {} // A note."


def published(project):
    folder = api.generate(project.root) / "assets/rulesite/games"
    return {
        path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*") if path.is_file()
    }


def test_a_site_holds_only_the_folders_that_its_widgets_name(project):
    files = {f"{OWN}/hero.js": SCRIPT, f"{OWN}/hero.needs.yml": "type: sheet", f"{OWN}/../spare/tool.js": SCRIPT}
    assert published(project(files)) == {}
    assert published(project(files | {"widgets/hero.yml": SHEET})) == {"demo/hero.js": "export function mount(){}"}


def test_a_projects_script_comes_before_the_bundled_one(project):
    demo = project({f"{OWN}/../fables/party.js": SCRIPT, "widgets/p.yml": "type: tool\ntitle: P\nmodule: fables/party"})
    files = published(demo)
    assert files["fables/party.js"] == "export function mount(){}"
    assert "fables/character.js" in files


@pytest.mark.parametrize(
    ("needs", "message"),
    [
        ("type: tool", "is for a tool; write 'type: tool'"),
        ("sections: [now]", "needs the section 'now'; add 'id: now'"),
        ("fields: [nome]", "needs the field 'nome', which is missing; did you mean 'name'"),
        ("tables: {arms: []}", "needs the table 'arms'"),
        ("tables: {gear: [cost]}", "needs the column 'cost'"),
        ("formulas: [reach]", "needs the formula 'reach'"),
        ("widgets: [check]", "needs the widget 'check'"),
        ("links: [dying]", "needs the link 'dying'"),
        ("rulings: [ties]", "needs the ruling 'ties'"),
        ("sectoins: [now]", "did you mean 'sections'"),
    ],
)
def test_content_is_held_to_what_a_script_needs(project, needs, message):
    gear = "title: Gear\ncolumns: {name: text}\nrows: []"
    files = {"widgets/hero.yml": SHEET, "tables/gear.yml": gear, f"{OWN}/hero.js": SCRIPT}
    [problem] = project(files | {f"{OWN}/hero.needs.yml": needs}).check()
    assert message in problem.message


def test_a_section_keeps_its_id_through_a_new_title(project):
    files = {f"{OWN}/hero.js": SCRIPT, f"{OWN}/hero.needs.yml": "sections: [right-now]"}
    for sheet in (SHEET, SHEET.replace("title: Right now", "id: right-now, title: Today")):
        assert (
            project(files | {"widgets/hero.yml": sheet}).play()["widgets"]["hero"]["sections"][0]["id"] == "right-now"
        )


def test_a_tool_borrowed_from_another_game_fails_the_check(project):
    problems = project({"widgets/bench.yml": "type: tool\ntitle: Bench\nmodule: fables/alchemy"}).check()
    assert any("the script 'fables/alchemy' needs the table 'ingredients'" in each.message for each in problems)


def test_every_script_that_a_bundled_widget_names_says_what_it_needs():
    widgets = "\n".join(path.read_text("utf-8") for path in CHECKOUT.glob("content/*/widgets/*.yml"))
    modules = re.findall(r"^module: (\S+)", widgets, re.MULTILINE)
    assert modules
    assert [name for name in modules if not (CHECKOUT / f"overrides/games/{name}.needs.yml").exists()] == []


@pytest.mark.parametrize("literal", ["`a  // b\n   c`", "`a ${x ? ` (b)  c` : ''} d`", "`${f({a: {b: `  c`}})}`"])
def test_minifying_leaves_the_text_of_template_literals_alone(literal):
    assert literal.encode() in minified("a.js", f"// A note.\nconst  text = {literal};".encode())
