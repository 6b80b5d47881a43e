"""Shadow & Fae's data holds the numbers of its rules."""

from itertools import permutations

import pytest

from rulesite.dice.odds import chances
from rulesite.dice.tree import number, substitute


@pytest.fixture
def game(bundled):
    return bundled("shadow-fae")


def totals(game, formula, **values):
    tree = substitute(game.play["formulas"][formula], {name: number(value) for name, value in values.items()})
    return sorted(chances(tree))


@pytest.mark.parametrize(("excess", "chance"), [(1, "0"), (2, "1/8"), (5, "1/2"), (9, "1")])
def test_the_chance_of_death_by_damage_past_zero(game, excess, chance):
    table = game.play["tables"]["below-zero"]
    (deadly,) = [row["roll"] for row in table["rows"] if row["fatal"]]
    assert deadly["max"] is None
    assert str(sum(odds for face, odds in chances(table["roll"]).items() if face + excess >= deadly["min"])) == chance


def test_surviving_below_zero_costs_fatigue(game):
    rows = game.play["tables"]["below-zero"]["rows"]
    assert [(row["roll"]["max"], row["fatigue"]) for row in rows if not row["fatal"]] == [(3, 1), (6, 2), (9, 3)]


def test_starting_numbers_follow_might(game):
    assert totals(game, "starting_hp", might=-2) == [6]
    assert totals(game, "capacity", might=4) == [14]


def test_levels_cost_22500_xp_in_all_and_each_adds_hope(game):
    assert sum(totals(game, "level_cost", level=level)[0] for level in range(1, 10)) == 22_500
    assert [totals(game, "max_hope", level=level) for level in (1, 10)] == [[10], [19]]


def test_healing_adds_the_level(game):
    assert totals(game, "rest_hp", level=3) == [4, 5, 6, 7, 8, 9]
    assert totals(game, "bind_hp", level=3) == [4, 5, 6, 7]


def test_rolled_scores_are_every_order_of_a_spread_that_could_be_chosen(game):
    rows = game.data["tables"]["rolled-scores"]["rows"]
    assert sorted((row["might"], row["grace"], row["will"]) for row in rows) == sorted(permutations((0, 1, 2)))


def test_only_the_two_missing_lists_are_house_content(game):
    origins = {name: {row["_origin"] for row in table["rows"]} for name, table in game.data["tables"].items()}
    assert {name: kinds for name, kinds in origins.items() if kinds != {"book"}} == {
        "rolled-scores": {"house"},
        "simple-passions": {"house"},
    }
