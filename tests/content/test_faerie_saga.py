"""A Faerie Saga agrees with its book, and marks what the book does not supply."""

import re
from collections import Counter

import pytest
import yaml

from support.projects import CHECKOUT

FOLDER = CHECKOUT / "content" / "faerie-saga"
ABILITIES = ("Strength", "Agility", "Intellect", "Willpower")


def read(path):
    return yaml.load((FOLDER / path).read_bytes(), yaml.BaseLoader)


@pytest.fixture(scope="module")
def tables(bundled):
    return {name: table["rows"] for name, table in bundled("faerie-saga").play["tables"].items()}


@pytest.fixture(scope="module")
def definitions():
    return {term["name"]: term["definition"] for term in read("glossary.yml")}


def test_the_deck_has_the_counts_that_a_fan_described(tables, definitions):
    counts = {(row["suit"], row["value"]): row["copies"] for row in tables["cards"]}
    for suit in ABILITIES:
        assert [counts.get((suit, value), 0) for value in range(1, 11)] == [1, 1, 2, 4, 4, 4, 2, 1, 1, 0]
    assert [counts["Doom", value] for value in range(1, 11)] == [1, 1, 2, 2, 2, 2, 2, 2, 1, 1]
    assert f"{sum(counts.values())} cards" in definitions["Fate Deck"]


def test_auras_are_three_to_four_to_three_and_no_card_has_two(tables):
    suits = {row["suit"]: row for row in tables["card-auras"]}
    auras = Counter()
    for card in tables["cards"]:
        marks = tuple(aura for aura in ("positive", "negative") if card["value"] in suits[card["suit"]][aura])
        auras[marks] += card["copies"]
    assert auras == {("positive",): 29, (): 38, ("negative",): 29}


@pytest.mark.parametrize(
    ("table", "origin"),
    [("cards", "related"), ("suits", "related"), ("card-auras", "house"), ("difficulties", "house")],
)
def test_what_the_book_lacks_is_not_passed_off_as_its_own(tables, table, origin):
    assert {row["_origin"] for row in tables[table]} == {origin}


def test_every_skill_is_listed_under_its_ability(tables):
    counts = Counter(row["ability"] for row in tables["skills"])
    assert counts == {"strength": 4, "agility": 9, "intellect": 11, "willpower": 8}


def test_codes_give_the_skills_that_their_definition_says(tables, definitions):
    assert {row["name"]: row["skills"] for row in tables["codes"]} == {"C": 2, "D": 1, "X": 0}
    assert re.findall(r"\b([CDX]) \((\w+)", definitions["Ability Codes"]) == [("C", "two"), ("X", "none"), ("D", "one")]


def test_physically_disabled_has_five_forms_beside_four_other_hinderances(tables, definitions):
    forms = [row["name"] for row in tables["hinderances"] if row["disability"]]
    others = [row["name"] for row in tables["hinderances"] if not row["disability"]]
    assert others == ["Naive", "Overconfident", "Panicky", "Phobic"]
    assert [form in definitions["Physically Disabled"] for form in forms] == [True] * 5


def test_the_end_of_story_draw_starts_at_a_new_childs_belief():
    assert read("widgets/end-of-story.yml")["inputs"]["belief"]["default"] == read("formulas.yml")["starting_belief"]


def test_each_name_alias_and_question_belongs_to_one_term():
    terms = read("glossary.yml")
    for path in FOLDER.glob("tables/*.yml"):
        if (table := read(path)).get("terms"):
            terms += [{key.lstrip("_"): value for key, value in row.items()} for row in table["rows"]]
    words = Counter(
        word.lower() for term in terms for word in (term["name"], *term.get("aliases", ()), *term.get("asks", ()))
    )
    assert len(terms) > 100
    assert [word for word, uses in words.items() if uses > 1] == []


def test_every_ruling_shows_beside_a_rule():
    assert [ruling["name"] for ruling in read("rulings.yml") if not ruling.get("affects")] == []
