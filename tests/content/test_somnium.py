"""Somnium's data holds the numbers of its rules."""

from fractions import Fraction

from rulesite.dice.odds import chances, mean
from rulesite.dice.parse import parse_dice


def ladder(bundled):
    return {row["name"]: parse_dice(row["dice"]) for row in bundled("somnium").data["tables"]["ratings"]["rows"]}


def test_the_mean_kept_die_of_each_rating(bundled):
    assert [(name, str(mean(dice))) for name, dice in ladder(bundled).items()] == [
        ("Debilitating", "49/24"),
        ("Weak", "91/36"),
        ("Ordinary", "7/2"),
        ("Exceptional", "161/36"),
        ("Peerless", "119/24"),
    ]


def test_the_best_rating_mirrors_the_worst(bundled):
    dice = ladder(bundled)
    ways = [Fraction(count, 216) for count in (91, 61, 37, 19, 7, 1)]
    assert [chances(dice["Debilitating"])[face] for face in range(1, 7)] == ways
    assert [chances(dice["Peerless"])[face] for face in range(6, 0, -1)] == ways


def test_fate_points_by_level(bundled):
    rows = bundled("somnium").data["tables"]["adventuring-levels"]["rows"]
    points = {row["name"]: row["fate_points"] for row in rows}
    assert points == {"None": 0, "Neophyte": 3, "Adept": 6, "Master": 12, "Legend": 21}


def test_a_check_has_no_invented_target(bundled):
    assert not bundled("somnium").play["widgets"]["check"]["outcome"]
