import json
import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings

from rulesite.dice.odds import TooCostly, chances, mean, percent
from rulesite.dice.parse import ExpressionError, parse, parse_dice
from rulesite.dice.prose import Dialect, notation_fault
from rulesite.dice.report import chart, summary
from rulesite.dice.spans import sided
from rulesite.dice.text import to_text, to_words
from rulesite.dice.tree import has_dice, substitute, variables
from support.expressions import VECTORS, some_expression, typed_text


@pytest.mark.parametrize(("typed", "normal"), VECTORS["normal"])
def test_normal_form(typed, normal):
    assert to_text(parse(typed)) == normal
    assert parse(normal) == parse(typed)


@pytest.mark.parametrize(("typed", "message", "offset"), VECTORS["errors"])
def test_errors_say_what_and_where(typed, message, offset):
    with pytest.raises(ExpressionError) as caught:
        parse(typed)
    assert message in caught.value.message
    assert caught.value.offset == offset


@pytest.mark.parametrize(("typed", "message"), VECTORS["unrollable"])
def test_a_formula_is_not_always_dice(typed, message):
    parse(typed)
    with pytest.raises(ExpressionError, match=message):
        parse_dice(typed)


@pytest.mark.parametrize("typed", ["1" + " " * 1000, "1" + "+1" * 101, "1" + "+1" * 499, "(" * 31 + "1" + ")" * 31])
def test_long_and_deep_text_is_refused(typed):
    with pytest.raises(ExpressionError, match="limit"):
        parse(typed)


def test_the_longest_sum_has_odds():
    assert chances(parse("1" + "+1" * 100)) == {101: 1}


def test_variables_are_found_and_written_out_inside_dice():
    tree = parse("(pool)d6cs>=(foe.agility) + bonus")
    assert variables(tree) == {"pool", "foe.agility", "bonus"}
    assert (
        to_text(substitute(tree, {"pool": parse("2 + 1"), "bonus": parse("a - b")})) == "(2+1)d6cs>=(foe.agility)+(a-b)"
    )
    assert has_dice(tree)
    assert not has_dice(parse("max(dc, dodges)"))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("10 + grit_modifier", "10 + Grit Modifier"),
        ("grit * 10", "Grit × 10"),
        ("max(1, tempo_modifier)", "Tempo Modifier (minimum 1)"),
        ("min(a + b, 10)", "A + B (maximum 10)"),
        ("ceil(fatigue / 2)", "Fatigue ÷ 2, rounded up"),
        ("1 + floor(level / 3)", "1 + (Level ÷ 3, rounded down)"),
        ("(weapon.damage - 1) * -2", "(Weapon Damage − 1) × (−2)"),
        ("max(grit, tempo)", "the higher of Grit and Tempo"),
        ("if(level >= 5, 2d6, 1d6)", "2d6 if Level is at least 5, otherwise 1d6"),
        ("(pool)d6", "(Pool)d6"),
    ],
)
def test_words(typed, words):
    assert to_words(parse(typed)) == words


@pytest.mark.parametrize(
    ("prose", "found"),
    [
        ("Deal 1d8 − 3 damage, or roll a D20.", ["1d8 − 3", "D20"]),
        ("2d6kh1, d%, 5d6cs>=4 and 2d6 × 10 gold", ["2d6kh1", "d%", "5d6cs>=4", "2d6 × 10"]),
        ("1d4 - 2d6 is low", ["1d4 - 2d6"]),
        ("1d6, 2 more", ["1d6"]),
        ("1d4-1d6 or d4-d6", ["1d4-1d6", "d4-d6"]),
        ("1d4–1d6", ["1d4", "1d6"]),
        ("1d8/1d10 and 1d6/round", ["1d8", "1d10", "1d6"]),
        ("Roll 1d6 - 1-3 is rain", ["1d6"]),
        ("1d6 + 50% or 1d6 + 1.5 or 1d6 + 2nd", ["1d6", "1d6", "1d6"]),
        ("1d6\n- 2 apples", ["1d6"]),
        ("Take 2d6! Then rest.", ["2d6"]),
        ("Roll 2d6! for damage, or 1d6! + 1.", ["2d6!", "1d6! + 1"]),
        ("1d6!", ["1d6!"]),
        ("Take 3d6x10 or 2d6 x 5 coins, but no 1d6xp", ["3d6x10", "2d6 x 5"]),
        ("4dF+1, a dF, d66, 2d6ro<3 and 4d6r1kh3min2", ["4dF+1", "dF", "d66", "2d6ro<3", "4d6r1kh3min2"]),
        ("A PDF, df, 2W6, 3к6 and 1d6rr<9", []),
        ("受到2d6+1点伤害。毒で1d4を失う。1d8의 피해", ["2d6+1", "1d4", "1d8"]),
        ("पासाd6 या 1d8 फेंकें", ["1d8"]),
        ("R2D2, R2-D2, 3d6s, d20srd, a d20-based game, 2d, 1.5d6", []),
        ("example.org/d20, d20.example.org, #d6, ?x=2d6, d6@example.org", []),
    ],
)
def test_dice_in_prose(prose, found):
    pieces = list(Dialect().split(prose))
    assert [piece for piece, dice in pieces if dice] == found
    assert "".join(piece for piece, _ in pieces) == prose


@pytest.mark.parametrize(
    ("language", "prose", "found"),
    [
        ("de-AT", "Wirf 2W6+1 oder einen W20, nie 3к6.", ["2d6+1", "1d20"]),
        ("ru", "Бросьте 3к6 или 1d4, но не знак6.", ["3d6", "1d4"]),
        ("en", "Claws (d8+d8), D8 + d8 + 1, 2d8+d8, a boon, no boons", ["2d8kh1", "2d8kh1+1", "2d8+1d8", "1d6!"]),
    ],
)
def test_a_games_own_dice_in_prose(language, prose, found):
    assert [dice for _, dice in Dialect.of(language, VECTORS["notation"]).split(prose) if dice] == found


@pytest.mark.parametrize(("typed", "normal"), VECTORS["spelled"])
def test_a_games_own_spellings(typed, normal):
    assert to_text(Dialect.of("en", VECTORS["notation"]).parse(typed)) == normal


@pytest.mark.parametrize(
    ("spelling", "meaning", "fault"), [("2", "1d6", "a letter"), ("boon", "3", "no dice"), ("boon", "2d", "sides")]
)
def test_a_bad_spelling_is_named_and_left_out(spelling, meaning, fault):
    assert fault in notation_fault(spelling, meaning)
    assert Dialect.of("en", {spelling: meaning}) == Dialect()


@pytest.mark.parametrize(
    ("spans", "dice"),
    [
        ([(1, 30), (31, 66)], "1d(66)"),
        ([(1, 6), (8, 66)], "1d(66)"),
        ([(11, 36), (41, 66)], "1d66"),
        ([(None, 16), *((tens + 1, tens + 6) for tens in range(20, 70, 10))], "1d66"),
    ],
)
def test_a_table_from_1_to_66_has_66_sides(spans, dice):
    assert to_text(sided(parse("d66"), spans)) == dice


@pytest.mark.parametrize(("typed", "counted"), VECTORS["hints"])
def test_a_compared_total_points_to_counting(typed, counted):
    tree = parse(typed)
    assert chart(tree).endswith(f"write {counted}.") == ("note" in summary(tree)) == bool(counted)


@pytest.mark.parametrize(("typed", "odds"), VECTORS["odds"])
def test_odds(typed, odds):
    assert [(str(total), str(chance)) for total, chance in chances(parse(typed)).items()] == list(odds.items())


@pytest.mark.parametrize(
    ("keep", "kept"), [("kh3", slice(1, 4)), ("kl1", slice(1)), ("dh1", slice(3)), ("dl2", slice(2, 4))]
)
def test_kept_dice_match_a_count_of_every_roll(keep, kept):
    counts = Counter(sum(sorted(faces)[kept]) for faces in product(range(1, 7), repeat=4))
    assert chances(parse(f"4d6{keep}")) == {total: Fraction(ways, 6**4) for total, ways in counts.items()}


@pytest.mark.parametrize(
    ("typed", "average"),
    [
        ("4dF", "0"),
        ("d66", "77/2"),
        ("d(66)", "67/2"),
        ("d666", "777/2"),
        ("2d6ro<3", "25/3"),
        ("1d6rr1", "4"),
        ("3d6kl1", "49/24"),
        ("2d6kl1", "91/36"),
        ("1d6", "7/2"),
        ("2d6kh1", "161/36"),
        ("3d6kh1", "119/24"),
    ],
)
def test_mean(typed, average):
    assert mean(parse(typed)) == Fraction(average)


def test_a_plain_sum_has_a_mean_when_its_odds_are_too_costly():
    assert mean(parse("2 * 100d100 - 3")) == 10_097


@pytest.mark.parametrize("typed", VECTORS["affordable"])
def test_large_rolls_have_odds(typed):
    assert sum(chances(parse(typed)).values()) == 1


@pytest.mark.parametrize("typed", [*VECTORS["costly"], "1d6 * 1000000000 * 1000000000"])
def test_costly_odds_are_refused(typed):
    with pytest.raises(TooCostly, match="limit"):
        chances(parse(typed))


@pytest.mark.parametrize(("ways", "of", "text"), VECTORS["percent"])
def test_percent(ways, of, text):
    assert percent(Fraction(ways, of)) == text


def test_summary():
    report = summary(parse("2d20kh1"))
    assert (report["min"], report["max"], report["mean"], report["exact_mean"]) == (1, 20, 13.825, "553/40")
    assert (report["chances"]["1"], report["chances"]["20"]) == ("1/400", "39/400")


def test_the_chart_is_the_one_in_the_manual(pytestconfig):
    assert f"$ rulesite odds 2d4\n{chart(parse('2d4'))}\n```" in (pytestconfig.rootpath / "docs/dice.md").read_text()


def test_exploding_dice_state_their_cut_off():
    assert "at most 10 times" in chart(parse("1d6!"))
    assert summary(parse("1d6!"))["max"] == 66


def test_normal_text_reads_back_as_the_same_tree():
    rng = random.Random(1)
    for _ in range(500):
        tree = parse(some_expression(rng, 4))
        assert parse(to_text(tree)) == tree


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(typed_text)
def test_any_text_is_read_or_refused_with_a_message(text):
    try:
        tree = parse(text)
    except ExpressionError as error:
        assert error.message
        assert 0 <= error.offset <= len(text)
        return
    assert parse(to_text(tree)) == tree
    assert to_words(tree)
    with suppress(ExpressionError):
        assert json.dumps(summary(tree))
        assert chart(tree)
