"""The parts of Fables that come from the book agree with it and with each other."""

import re
from collections import Counter
from itertools import accumulate, permutations

import pytest
import yaml

from rulesite.dice.odds import mean
from rulesite.dice.tree import number, substitute
from support.projects import CHECKOUT

FOLDER = CHECKOUT / "content" / "fables"
TRAITS = ("grit", "tempo", "moxie", "vision")
ADJECTIVES = {
    "grit": {7: "hearty", 6: "hale", 4: "weak"},
    "tempo": {7: "fast", 6: "quick", 4: "slow"},
    "moxie": {7: "charming", 6: "outgoing", 4: "quiet"},
    "vision": {7: "vigilant", 6: "attentive", 4: "oblivious"},
}


def read(path):
    return yaml.load((FOLDER / path).read_bytes(), yaml.BaseLoader)


@pytest.fixture(scope="module")
def play(bundled):
    return bundled("fables").play


@pytest.fixture(scope="module")
def rows(play):
    return {name: {row["_id"]: row for row in table["rows"]} for name, table in play["tables"].items()}


@pytest.fixture(scope="module")
def figure(play):
    return lambda formula, **values: mean(
        substitute(play["formulas"][formula], {name: number(value) for name, value in values.items()})
    )


def test_the_spreads_are_the_orderings_of_four_to_seven(rows):
    spreads = [tuple(spread[trait] for trait in TRAITS) for spread in rows["spreads"].values()]
    assert sorted(spreads) == sorted(permutations([4, 5, 6, 7]))


def test_each_of_twelve_fortunes_has_a_spread_for_each_moon(rows):
    assert len(rows["fortunes"]) == 12
    for fortune in rows["fortunes"]:
        moons = [spread["moon"] for spread in rows["spreads"].values() if spread["fortune"] == fortune]
        assert moons == ([None, None] if fortune == "aellaef" else ["Gaella", "Laeffa"])


def test_only_the_diplomats_adjectives_disagree_with_its_numbers(rows):
    wrong = {}
    for name, spread in rows["spreads"].items():
        fitting = {ADJECTIVES[trait].get(spread[trait]) for trait in TRAITS}
        words = set(re.findall(r"\w+", spread["nature"].split(" (")[0].lower())) - {"and", "but"}
        assert len(words) == (3 if spread["moon"] else 2)
        wrong |= dict.fromkeys(words - fitting, name)
    assert wrong == {"slow": "diplomat"}
    assert "the-slow-diplomat" in rows["spreads"]["diplomat"]["nature"]


@pytest.mark.parametrize(
    ("spread", "expected"),
    [("diplomat", [9, 40, 1, 2, 2]), ("duelist", [10, 50, 2, 1, 1]), ("guardian", [11, 60, 1, 1, 3])],
)
def test_starting_numbers(rows, figure, spread, expected):
    traits = {trait: rows["spreads"][spread][trait] for trait in TRAITS}
    formulas = ["max_fatigue", "carrying_capacity", "max_dodges", "max_stamina", "max_spirit"]
    assert [figure(formula, **traits) for formula in formulas] == expected


@pytest.mark.parametrize(
    ("grits", "expected"),
    [([4] * 6, [9, 13, 17, 21, 30, 30]), ([4, 6, 6, 6, 7, 7], [9, 17, 23, 29, 42, 42])],
)
def test_maximum_fatigue_by_achievement(rows, figure, grits, expected):
    formulas = [row["fatigue_formula"] for row in rows["advancement"].values()]
    gains = accumulate(figure(name, grit=grit) if name else 0 for name, grit in zip(formulas, grits, strict=True))
    assert [figure("max_fatigue", grit=grit) + gain for grit, gain in zip(grits, gains, strict=True)] == expected


def test_the_advancement_table_shows_the_formula_that_tools_use():
    for row in read("tables/advancement.yml")["rows"]:
        assert re.findall(r"\[\[formula:(\w+)", row["fatigue_gain"]) == row.get("fatigue_formula", "").split()


def test_points_by_achievement(rows):
    points = [(row["trait_points"], row["skill_points"], row["ability_points"]) for row in rows["advancement"].values()]
    assert points == [(0, 0, 0), (3, 3, 3), (2, 3, 3), (2, 3, 3), (1, 3, 3), (0, 0, 3)]


def test_each_trait_has_its_three_skills_and_the_glossary_agrees(rows):
    definition = next(term["definition"] for term in read("glossary.yml") if term["name"] == "Basic Skills")
    assert len(rows["skills"]) == 12
    for trait in TRAITS:
        first, second, third = (skill["_name"] for skill in rows["skills"].values() if skill["trait"] == trait)
        assert f"{trait.title()} has {first}, {second} and {third}" in definition


def test_no_two_terms_share_a_name_alias_or_question():
    claims = [[term["name"], *term.get("aliases", []), *term.get("asks", [])] for term in read("glossary.yml")]
    for path in FOLDER.glob("tables/*.yml"):
        table = read(path)
        if table.get("terms"):
            claims += [[row["name"], *row.get("_aliases", []), *row.get("_asks", [])] for row in table["rows"]]
    counts = Counter(text for claim in claims for text in {text.casefold() for text in claim})
    assert [text for text, count in counts.items() if count > 1] == []


def test_every_term_leads_to_its_rule_and_every_ruling_shows_beside_one():
    assert [term["name"] for term in read("glossary.yml") if not term.get("see")] == []
    assert [ruling["name"] for ruling in read("rulings.yml") if not ruling.get("affects")] == []


def test_each_roller_is_on_a_rules_page():
    pages = "".join(path.read_text(encoding="utf-8") for path in FOLDER.glob("pages/*.md"))
    rollers = {path.stem for path in FOLDER.glob("widgets/*.yml") if read(path)["type"] in ("roll", "table")}
    assert rollers - set(re.findall(r"!\[\[widget:(.+?)]]", pages)) == set()


@pytest.mark.parametrize(
    ("ruling", "readings", "taken"),
    [
        ("sleeping-in-armor", ["no Fatigue", "failed Test"], 2),
        ("total-fatigue-at-rest", ["current", "Maximum"], 1),
        ("attacks-on-the-subdued", ["takes 1", "damage after armor"], 2),
    ],
)
def test_switches_keep_the_order_that_saved_choices_rely_on(play, ruling, readings, taken):
    found = play["rulings"][ruling]
    assert (found["switch"], found["taken"]) == (True, taken)
    for words, reading in zip(readings, found["readings"], strict=True):
        assert words in re.sub("<.*?>", "", reading)
