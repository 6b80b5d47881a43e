import re

import pytest

from support.prose import brief, rendered
from support.samples import CANDLE

NO_PAGES = {name: text for name, text in CANDLE.items() if name != "pages/index.md"}


@pytest.fixture
def linked(project):
    def generate(text, **files):
        demo = project(NO_PAGES | {"pages/p.md": f"# P\n\n{text}\n".encode()} | files)
        return brief(rendered(demo)["demo/p/index.md"])

    return generate


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Remember Ember Ward.", "Remember {ember-ward: Ember Ward}."),
        ("Ember Ward, Ember Ward, Ember.", "{ember-ward: Ember Ward}, Ember Ward, {ember: Ember}."),
        ("Will\n## A\nWill and Will", '<p>{will: Will}</p><h2 id="a">A</h2><p>{will: Will} and Will</p>'),
        ("Ember\nWard", "{ember-ward: Ember Ward}"),
        ("_Will_ and **Ember**", "<em>{will: Will}</em> and <strong>{ember: Ember}</strong>"),
        ("A Witch’s Knot, an Épée", "A {witchs-knot: Witch’s Knot}, an {epee: Épée}"),
        ("[[Will|*grit*]] or Will", "{will: <em>grit</em>} or Will"),
        ("[[willpower]], [[ember]]", "{will: willpower}, {ember: ember}"),
        ("Ember Wards, [[embers]], Willing", "{ember-ward: Ember Wards}, {ember: embers}, Willing"),
        ("[[conditions/Winded]]", "{winded: Winded}"),
        ("[[=Will]] or Will", "Will or {will: Will}"),
        ("<div>\nWill, [[Ember]], d6\n</div>", "<div> {will: Will}, {ember: Ember}, <1d6> </div> "),
        ("[[page:combat#Wards]]", '<a href="/combat/#wards">Wards</a>'),
        ("[[table:gear|kit]]", '<a href="/tables/gear/">kit</a>'),
        ("[[roll:mishaps]]", '<a href="/tables/mishaps/" data-nested="mishaps">Mishaps</a>'),
        ("[[widget:kick]]", '<a href="/combat/#widget-kick">Kick</a>'),
        ("[go](combat.md#wards)", '<a href="/combat/#wards">go</a>'),
        ("Take 2D6 + 1, or d20.", "Take <2d6+1>, or <1d20>."),
    ],
)
def test_links(linked, text, expected):
    assert linked(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "You will see Willow and snake_Will_case; willpower is an alias.",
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
    assert not re.search(r"\{\w+: |<1d6>", linked(text))


@pytest.mark.parametrize(
    ("language", "names", "text", "expected"),
    [
        ("en", ["Ally", "Elf", "Torch"], "Allies, Elves, Torches", "{ally: Allies}, {elf: Elves}, {torch: Torches}"),
        ("en", ["Bag of Tricks"], "Two Bags of Tricks", "Two {bag-of-tricks: Bags of Tricks}"),
        ("en", ["Arm", "Arms", "Pas"], "Arms, Pass, Arm", "{arms: Arms}, Pass, {arm: Arm}"),
        ("de", ["Wunde"], "Zwei Wunden, 2W6", "Zwei {wunde: Wunden}, <2d6>"),
        ("ru", ["Рана"], "[[ранами]]", "{рана: ранами}"),
        ("ja", ["毒", "ポイント"], "1d6の毒とヒットポイント", "<1d6>の{毒: 毒}とヒットポイント"),
        ("zh", ["中毒", "HP"], "你会中毒并失去HP。", "你会{中毒: 中毒}并失去{hp: HP}。"),
        ("ko", ["피로"], "만성피로 말고 피로가 쌓인다", "만성피로 말고 {피로: 피로}가 쌓인다"),
        ("hi", ["बल"], "बलिदान निर्बल बल", "बलिदान निर्बल {बल: बल}"),
    ],
)
def test_terms_are_found_in_their_language(project, language, names, text, expected):
    terms = "".join(f"- {{name: {name}, definition: x}}\n" for name in names)
    files = {"game.yml": f"title: A\nlanguage: {language}", "glossary.yml": terms, "pages/p.md": f"# P\n{text}"}
    assert brief(rendered(project(files))["demo/p/index.md"]) == expected


@pytest.mark.parametrize(("language", "direction"), [("pt_BR", "ltr"), ("he", "rtl"), ("pa-Arab", "rtl")])
def test_a_language_gives_its_pages_a_direction(project, language, direction):
    page = rendered(project({"game.yml": f"title: A\nlanguage: {language}"}))["demo/index.md"]
    assert f'lang: "{language.replace("_", "-")}"\ndir: "{direction}"' in page


def test_a_game_s_own_notation_is_dice_in_prose_and_is_checked(project):
    demo = project({"game.yml": 'title: A\nnotation: {"d8+d8": 2d8kh1}', "pages/p.md": "# P\nClaws (d8+d8)"})
    assert brief(rendered(demo)["demo/p/index.md"]) == "Claws (<2d8kh1>)"
    [problem] = demo.write({"game.yml": "title: A\nnotation:\n  boon: lots"}).check()
    assert (problem.place.line, "cannot be rolled" in problem.message) == (3, True)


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
        ("![[Nobody]]", "nothing in this game"),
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
