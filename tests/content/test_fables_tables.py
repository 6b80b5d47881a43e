"""The tables that the Fables book names and does not print: honest about their origin, complete and fair."""

import re
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest
import yaml

CONTENT = Path(__file__).parents[2] / "content" / "fables"

FEWEST_ROWS = {
    "armor": 4,
    "weapons": 15,
    "features": 8,
    "skill-features": 15,
    "conditions": 13,
    "damage-types": 9,
    "opposition": 6,
    "spirit-uses": 8,
    "crafting-results": 5,
    "alchemy-results": 4,
    "ingredients": 36,
    "effects": 15,
    "upgrades": 30,
    "limits": 8,
    "tolls": 8,
    "premades": 4,
    "premade-abilities": 12,
    "enemies": 6,
}
RELATED_ROWS = {"ingredients": 36, "effects": 3, "upgrades": 9, "limits": 3, "tolls": 3}


def source(name):
    return yaml.load((CONTENT / f"{name}.yml").read_text(encoding="utf-8"), yaml.BaseLoader)


@pytest.fixture
def rows(bundled):
    """A table's rows by id, with refs as ids and dice as trees."""
    tables = bundled("fables").play["tables"]
    return lambda table: {row["_id"]: row for row in tables[table]["rows"]}


@pytest.fixture
def number(bundled):
    return lambda name: bundled("fables").play["formulas"][name]["value"]


def mean(tree):
    if tree["op"] == "dice":
        return mean(tree["count"]) * (mean(tree["sides"]) + 1) / 2
    if tree["op"] == "num":
        return tree["value"]
    assert tree["op"] == "+"
    return sum(map(mean, tree["args"]))


def dominated(merits):
    """Pairs whose first is no better than its second in any way. Larger numbers and supersets are better."""
    return [
        (worse, better)
        for worse, better in permutations(merits, 2)
        if all(a <= b for a, b in zip(merits[worse], merits[better], strict=True))
    ]


@pytest.mark.parametrize("table", FEWEST_ROWS)
def test_a_supplied_table_is_full_and_never_passes_as_the_books(rows, table):
    origins = Counter(row["_origin"] for row in rows(table).values())
    assert origins.total() >= FEWEST_ROWS[table]
    assert origins["book"] == 0
    assert origins["related"] == RELATED_ROWS.get(table, 0)


@pytest.mark.parametrize("table", FEWEST_ROWS)
def test_a_supplied_table_says_what_the_book_lacks_and_credits_its_rows(table):
    file = source(f"tables/{table}")
    assert file["missing"].startswith("The book")
    assert "this site" in file["missing"]
    assert ("author published" in file["missing"]) == (table in RELATED_ROWS)
    for row in file["rows"]:
        if row.get("_origin", file["origin"]) == "related":
            assert row.get("_source", file.get("source")) in {"ability-tool", "alchemy-tool"}


def test_domination_needs_every_merit():
    assert dominated({"a": (1, {"x"}), "b": (2, {"x", "y"}), "c": (3, {"y"})}) == [("a", "b")]


def test_no_weapon_is_outclassed_even_in_unskilled_hands(rows):
    drawbacks = {key for key, row in rows("features").items() if row["kind"] == "drawback"}
    merits = {
        key: (
            mean(row["damage"]),
            row["range"],
            -row["hands"],
            -row["weight"],
            not row["ammunition"],
            set(row["features"]) ^ drawbacks,  # its benefits, and the drawbacks that it is free of
        )
        for key, row in rows("weapons").items()
    }
    assert dominated(merits) == []


def test_no_armor_is_outclassed_and_each_has_a_drawback(rows):
    merits = {}
    for row in source("tables/armor")["rows"]:
        hindered = {name.lower() for name in re.findall(r"\[\[skills/(\w+)", row["drawback"])}
        assert hindered
        merits[row["name"]] = (int(row["value"]), -int(row["weight"]), rows("skills").keys() - hindered)
    assert dominated(merits) == []


def test_weapons_agree_with_what_the_book_says_in_passing(rows):
    weapons = rows("weapons")
    assert {"shortsword", "dagger", "stave", "sword", "bow", "knife", "throwing-knife"} <= weapons.keys()
    assert weapons["shortsword"]["hands"] == weapons["dagger"]["hands"] == 1
    assert "utility" in weapons["stave"]["features"]
    for weapon in weapons.values():
        assert len(weapon["features"]) >= 2
        assert weapon["ammunition"] == (weapon["range"] > 0)


def test_each_weapon_has_its_own_skill_feature_and_no_feature_is_idle(rows):
    weapons = rows("weapons").values()
    assert sorted(weapon["skill_feature"] for weapon in weapons) == sorted(rows("skill-features"))
    assert {feature for weapon in weapons for feature in weapon["features"]} == rows("features").keys()


def test_no_weapon_subdues_the_frailest_new_character_with_an_average_hit(rows):
    weakest = min(row["value"] for row in rows("armor").values())
    frailest = 9  # the Max Fatigue of Grit 4
    assert max(mean(row["damage"]) for row in rows("weapons").values()) - weakest < frailest


def test_the_names_in_the_authors_tools_are_defined(rows):
    conditions = """baffled sapped stunned bleeding prone dazed encumbered inaccurate silenced exhausted ethereal
        unconscious resilient"""
    assert set(conditions.split()) <= rows("conditions").keys()
    types = rows("damage-types")
    assert {"fire", "frost", "lightning", "verdant", "solar", "lunar", "unholy", "mind"} <= types.keys()
    assert {row["category"] for row in types.values()} == {"Mundane", "Natural", "Cosmic"}


@pytest.mark.parametrize("table", ["conditions", "damage-types"])
def test_every_condition_and_damage_type_that_a_row_names_is_defined(rows, table):
    text = "".join((CONTENT / "tables" / f"{name}.yml").read_text(encoding="utf-8") for name in FEWEST_ROWS)
    named = set(re.findall(rf"\[\[{table}/([^\]|]+)", text))
    assert len(named) >= 8
    assert named <= {row["name"] for row in rows(table).values()}


def test_the_books_part_of_a_row_stands_apart(rows):
    def from_the_book(table):
        return {key for key, row in rows(table).items() if row["book"]}

    assert from_the_book("conditions") == {"ethereal", "exhausted", "prone", "resilient", "unconscious"}
    assert from_the_book("damage-types") == {"fire", "frost", "lunar"}
    assert from_the_book("crafting-results") == {"ruined", "masterwork", "legendary"}


def test_a_name_belongs_to_one_term():
    names = [term["name"] for term in source("glossary")]
    for path in (CONTENT / "tables").glob("*.yml"):
        file = source(f"tables/{path.stem}")
        names += [row["name"] for row in file["rows"] if file.get("terms") == "true"]
    assert [name for name, count in Counter(map(str.casefold, names)).items() if count > 1] == []


def test_targets_climb_to_the_highest_roll(rows, number):
    targets = [row["target"] for row in rows("opposition").values()]
    assert targets == sorted(set(targets))
    assert targets[-1] == number("highest_roll")


def test_only_the_untrained_ruin_materials_and_legendary_is_the_top(rows):
    results = rows("crafting-results")
    assert results["ruined"]["total"] == {"min": None, "max": 1}
    assert results["legendary"]["total"] == {"min": results["masterwork"]["total"]["max"] + 1, "max": None}


@pytest.mark.parametrize("kind", ["crafting", "alchemy"])
def test_a_result_table_rolls_the_die_that_the_rules_name(bundled, kind):
    play = bundled("fables").play
    assert play["tables"][f"{kind}-results"]["roll"] == play["formulas"][f"{kind}_die"]


def test_every_ingredient_has_three_effects(rows):
    assert all(row["light"] and row["medium"] and row["heavy"] for row in rows("ingredients").values())


def test_each_rank_is_better_than_the_last(rows):
    for limit in rows("limits").values():
        assert 0 < limit["uses_1"] < limit["uses_2"] < limit["uses_3"]
    for toll in rows("tolls").values():
        assert len({toll["rank_1"], toll["rank_2"], toll["rank_3"]} - {None}) == 3
    for effect in rows("effects").values():
        means = [mean(dice) for dice in effect["dice"]]
        texts = {effect["rank_1"], effect["rank_2"], effect["rank_3"]} - {None}
        assert len(means) == (3 if effect["kind"] in {"damage", "healing"} else 0)
        assert means == sorted(means)
        assert len(set(means)) == 3 or len(texts) == 3


def test_effects_that_harm_count_as_attacks_and_all_have_upgrades(rows):
    upgrades = Counter(row["effect"] for row in rows("upgrades").values())
    for key, effect in rows("effects").items():
        assert effect["attack"] == (effect["kind"] in {"damage", "hindrance"})
        assert upgrades[key] >= 2


def test_premades_are_legal_new_characters(rows, number):
    for premade in rows("premades").values():
        spread = rows("spreads")[premade["spread"]]
        assert premade["token"] == {"Gaella": "odd", "Laeffa": "even"}[spread["moon"]]
        assert len(set(premade["skills"])) == len(premade["skills"]) == number("starting_basic_skills")
        assert len(premade["weapons"]) == number("starting_weapons")
        assert premade["weapon_skill"] in premade["weapons"]
        assert premade["craft"]
        gear = [rows("armor")[premade["armor"]], *(rows("weapons")[key] for key in premade["weapons"])]
        assert sum(item["weight"] for item in gear) + number("tool_weight") <= spread["grit"] * 10


def test_premade_abilities_are_legal(rows, number):
    for key in rows("premades"):
        abilities = [row for row in rows("premade-abilities").values() if row["premade"] == key]
        assert len(abilities) == number("starting_abilities")
        assert sum(len(ability["upgrades"]) for ability in abilities) == number("starting_upgrades")
        for ability in abilities:
            assert sorted(ability[f"{element}_rank"] for element in ("effect", "limit", "toll")) == [1, 2, 3]
            assert all(rows("upgrades")[upgrade]["effect"] == ability["effect"] for upgrade in ability["upgrades"])


def test_enemies_are_ready_to_fight(rows):
    for enemy in rows("enemies").values():
        assert min(enemy["fatigue"], enemy["initiative"], mean(enemy["damage"])) > 0
        assert min(enemy["armor"], enemy["dodges"], enemy["bonus"], enemy["range"]) >= 0
        assert enemy["damage_type"]
