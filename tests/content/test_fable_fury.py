"""Fable Fury's data holds the numbers of its rules, and nothing invented."""

import pytest

from rulesite.dice.odds import chances
from rulesite.dice.tree import number, substitute


@pytest.fixture
def game(bundled):
    return bundled("fable-fury")


@pytest.mark.parametrize(
    ("realm", "traps", "enemies", "events"), [(1, 1, "Easy", 7), (2, 2, "Medium", 6), (3, 3, "Hard", 5)]
)
def test_each_realm_deck_has_its_fourteen_cards(game, realm, traps, enemies, events):
    column = f"realm_{realm}"
    deck = {row["name"]: row[column] for row in game.data["tables"]["realm-decks"]["rows"] if row[column]}
    assert deck == {
        "Portal Card": 1,
        "Shrine Card": 1,
        "Trap Card": traps,
        f"{enemies} Enemy Card": 4,
        "Event Card": events,
    }
    assert sum(deck.values()) == game.play["formulas"]["realm_size"]["value"] == 14


def test_five_dice_hit_agility_four_three_times_in_half_of_rolls(game):
    roll = substitute(game.play["widgets"]["hero-attack"]["roll"], {"dice": number(5), "agility": number(4)})
    assert str(sum(odds for hits, odds in chances(roll).items() if hits >= 3)) == "1/2"


def test_gift_shop_prices(game):
    goods = ["token", "loot", "attack_die", "armor", "loot_sale"]
    assert [game.play["formulas"][f"{name}_price"]["value"] for name in goods] == [1, 2, 4, 6, 1]


def test_no_card_is_invented(game):
    assert {row["_origin"] for table in game.data["tables"].values() for row in table["rows"]} == {"book"}
