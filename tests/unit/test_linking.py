import re

import pytest

from support.samples import CANDLE

NO_PAGES = {name: text for name, text in CANDLE.items() if name != "pages/index.md"}


@pytest.fixture
def linked(project):
    """The generated Markdown of a page, with each term link as {term id: text} and each dice button as <dice>."""

    def generate(text, **files):
        page = project(NO_PAGES | {"pages/p.md": f"# P\n\n{text}\n".encode()} | files).generated("demo/p/index.md")
        page = re.sub(r'<a href="[^"]*" data-term="([^"]*)">(.*?)</a>', r"{\1: \2}", page, flags=re.DOTALL)
        page = re.sub(r'<button type="button" data-dice="([^"]*)">.*?</button>', r"<\1>", page)
        return page.partition("# P\n\n")[2].strip("\n").replace("../../demo/", "/")

    return generate


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Remember Ember Ward.", "Remember {ember-ward: Ember Ward}."),
        ("Ember Ward, Ember Ward, Ember.", "{ember-ward: Ember Ward}, Ember Ward, {ember: Ember}."),
        ("Will\n\n## Next\n\nWill and Will", "{will: Will}\n\n## Next\n\n{will: Will} and Will"),
        ("Ember\nWard", "{ember-ward: Ember\nWard}"),
        ("_Will_ and **Ember**", "_{will: Will}_ and **{ember: Ember}**"),
        ("A Witch’s Knot, an Épée", "A {witchs-knot: Witch’s Knot}, an {epee: Épée}"),
        ("[[Will|grit]] or Will", "{will: grit} or Will"),
        ("[[willpower]], [[ember]]", "{will: willpower}, {ember: ember}"),
        ("[[conditions/Winded]]", "{winded: Winded}"),
        ("[[=Will]] or Will", "Will or {will: Will}"),
        ("- a\n\n    Will", "- a\n\n    {will: Will}"),
        ("| a |\n|---|\n| [[Will|x]] |", "| a |\n|---|\n| {will: x} |"),
        ("[[page:combat#Wards]]", '<a href="/combat/#wards">Wards</a>'),
        ("[[table:gear|kit]]", '<a href="/tables/gear/">kit</a>'),
        ("[[widget:kick]]", '<a href="/combat/#widget-kick">Kick</a>'),
        ("[go](combat.md#wards)", "[go](/combat/#wards)"),
        ("Take 2D6 + 1, or d20.", "Take <2d6+1>, or <1d20>."),
    ],
)
def test_links(linked, text, expected):
    assert linked(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "You will see Embers, Willow and snake_Will_case; willpower is an alias.",
        "`Ember 1d6 [[Nope]]` and ``a ` Will``",
        "```\nWill [[Nope]]\n\n1d6\n```",
        "a\n\n    Will [[Nope]]",
        "## Will and 1d6",
        "Will\n----",
        "> ### Will",
        "[Will](https://example.org/Ember) and https://example.org/Will/1d6",
        '<kbd>Will</kbd> <abbr title="Ember">x</abbr>',
        "\\[\\[Nope\\]\\]",
        '!!! note "Will"',
    ],
)
def test_text_that_is_left_alone(linked, text):
    assert linked(text) == text


def test_a_name_that_opts_out_or_is_shared_never_links_itself(linked):
    terms = (
        "[{name: Ember, definition: a}, {name: Ember Ward, definition: a, autolink: no}, {name: Winded, definition: a}]"
    )
    assert linked("Ember Ward, Winded", **{"glossary.yml": terms}) == "Ember Ward, Winded"


def test_a_formula_shows_in_place(linked):
    formulas = {"formulas.yml": "base: 10\nedge: grit - 5\nhealth: base + edge\ndie: d20"}
    text = "[[formula:base]]; [[formula:health]]; [[formula:die]]"
    assert linked(text, **formulas) == "10; 10 + Edge; <1d20>"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("[[Embre]]", "did you mean 'Ember'"),
        ("[[Gear]]", "did you mean 'table:gear'"),
        ("[[page:combat#ward]]", "did you mean 'wards'"),
        ("[[table:gears]]", "did you mean 'gear'"),
        ("[[gear/Winded]]", "nothing called 'Winded'"),
        ("[[formula:nope]]", "no formula"),
        ("[[Ember", "never closed"),
        ("See ![[table:gear]]", "alone on its line"),
        ("![[Ember]]", "only a table or a widget"),
        ("[x](combta.md)", "did you mean 'combat.md'"),
    ],
)
def test_a_dead_link_says_what_to_write(project, text, error):
    [problem] = project(CANDLE | {"pages/p.md": f"# P\n\n{text}\n"}).check()
    assert (problem.place.line, error in problem.message) == (3, True), problem


def test_an_ambiguous_name_lists_its_meanings(project):
    files = CANDLE | {"tables/more.yml": "{title: M, terms: true, columns: {name: text}, rows: [{name: Singed}]}"}
    assert "[[conditions/singed]] or [[more/singed]]" in project(files).check()[0].message


def test_names_never_reach_another_game(project):
    two = project(CANDLE).write({"../other/game.yml": "title: Other", "../other/pages/index.md": "Ember"})
    assert "data-term" not in two.generated("other/index.md")
    assert "nothing in this game" in two.write({"../other/pages/index.md": "[[Ember]]"}).check()[0].message


def test_the_glossary_lists_who_uses_a_term_and_no_term_links_to_itself(project):
    files = CANDLE | {"glossary.yml": CANDLE["glossary.yml"].replace("A spark", "An Ember is a spark")}
    entry = re.search(r'id="ember".*?(?=<div class="rs-term")', project(files).generated("demo/glossary/index.md"))[0]
    assert "An Ember is a spark" in entry
    assert re.findall(r">([^<]+)</a>", entry) == ["Ember Ward", "Conditions › Singed", "Mishaps › 10+"]
