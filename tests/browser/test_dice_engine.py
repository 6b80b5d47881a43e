"""The browser's dice against the shared vectors, icepool, and a count of every way that dice can fall."""

import random
from fractions import Fraction

import pytest

from rulesite.dice.odds import chances
from rulesite.dice.parse import ExpressionError, parse
from rulesite.dice.text import to_text
from support.expressions import PIECES, VECTORS, some_expression
from support.rollers import game_files

READ = """(m, [reader, texts]) => texts.map((text) => {
  try { return m[reader](text); } catch (error) { return [error.message, error.offset]; }
})"""

ODDS = """(m, trees) => trees.map((tree) => {
  try {
    const {ways, of} = m.chances(tree);
    return [...ways].map(([total, n]) => [String(total), m.fractionText({ways: n, of})]);
  } catch (error) { return error.constructor.name; }
})"""

# Runs `play(random)` on every sequence of draws, and gives each result with its chance, as one in so many.
EVERY_SEQUENCE = """function everySequence(play, longest = Infinity) {
  const results = [];
  const follow = (draws, of) => {
    let used = 0;
    try {
      results.push([play((n) => { if (used === draws.length) throw n; return draws[used++]; }), of]);
    } catch (n) {
      if (typeof n !== "number") throw n;
      if (draws.length < longest) for (let draw = 0; draw < n; draw++) follow([...draws, draw], of * n);
    }
  };
  follow([], 1);
  return results;
}"""


def tally(results):
    odds = {}
    for result, of in results:
        odds[result] = odds.get(result, 0) + Fraction(1, of)
    return odds


def read_in_python(text):
    try:
        return parse(text)
    except ExpressionError as error:
        return [error.message, error.offset]


def odds_in_python(tree):
    return [[str(total), str(chance)] for total, chance in chances(tree).items()]


def test_the_vectors(js):
    typed, normal = zip(*VECTORS["normal"], strict=True)
    trees = js("dice/parse.js", READ, ["parse", typed])
    assert trees == [parse(text) for text in typed]
    assert js("dice/text.js", "(m, trees) => trees.map(m.toText)", trees) == list(normal)
    for reader, cases in (("parse", VECTORS["errors"]), ("parseDice", VECTORS["unrollable"])):
        refusals = js("dice/parse.js", READ, [reader, [case[0] for case in cases]])
        for (message, offset), (_, wanted, *at) in zip(refusals, cases, strict=True):
            assert wanted in message
            assert at in ([], [offset])
    for text, odds in VECTORS["odds"]:
        assert js("dice/odds.js", ODDS, [parse(text)]) == [[list(pair) for pair in odds.items()]]
    write = "(m, cases) => cases.map(([ways, of]) => m.percent(m.chance(ways, of)))"
    assert js("dice/chance.js", write, VECTORS["percent"]) == [text for *_, text in VECTORS["percent"]]


def test_large_rolls_have_odds_and_costly_ones_still_roll(js):
    affordable = [parse(text) for text in VECTORS["affordable"]]
    assert js("dice/odds.js", ODDS, affordable) == [odds_in_python(tree) for tree in affordable]
    costly = [parse(text) for text in VECTORS["costly"]]
    assert js("dice/odds.js", ODDS, costly) == ["TooCostly"] * len(costly)
    assert js("dice/evaluate.js", "(m, tree) => m.roll(tree, {}, (n) => n - 1).total", costly[0]) == 10_000


def test_both_readers_agree_on_any_text(js):
    rng = random.Random(2)
    texts = ["".join(rng.choices([*PIECES], k=rng.randint(1, 7))).replace("🎲", "") for _ in range(4000)]
    texts += [some_expression(rng, 4) for _ in range(200)] + ["1" + "+1" * 101, "(" * 31 + "1" + ")" * 31, "1" * 1001]
    assert js("dice/parse.js", READ, ["parse", texts]) == [read_in_python(text) for text in texts]
    trees = [tree for tree in map(read_in_python, texts) if isinstance(tree, dict)]
    assert js("dice/text.js", "(m, trees) => trees.map(m.toText)", trees) == [to_text(tree) for tree in trees]


def test_odds_equal_icepools_on_generated_expressions(js):
    rng = random.Random(3)
    texts = sorted({some_expression(rng) for _ in range(750)})
    assert len(texts) >= 500
    trees = [parse(text) for text in texts]
    for text, tree, odds in zip(texts, trees, js("dice/odds.js", ODDS, trees), strict=True):
        assert odds == odds_in_python(tree), text


def test_every_sequence_of_faces_gives_the_odds(js):
    texts = [text for text, _ in VECTORS["odds"] if text != "1000d1"]
    texts += ["4d4dl1", "3d4kl2 - 1d3", "1d4!", "2d2!kh1", "2d3!cs>=2", "3d4kh2cs>=3", "(1d3)d(1d3)kh(1d2)"]
    run = f"(m, trees) => trees.map((tree) => ({EVERY_SEQUENCE})((random) => m.roll(tree, {{}}, random).total))"
    for text, results in zip(texts, js("dice/evaluate.js", run, [parse(text) for text in texts]), strict=True):
        assert tally(results) == chances(parse(text)), text


def test_formulas_use_numbers_and_trees_from_their_scope(js):
    scope = {"weapon.bulk": 3, "half": parse("weapon.bulk / 2")}
    assert js("dice/evaluate.js", "(m, [tree, scope]) => m.evaluate(tree, scope)", [parse("half + 1"), scope]) == 2.5


@pytest.mark.parametrize(
    ("text", "message"),
    [("(n)d6", "1,000 dice"), ("1d(n * n)", "1,000,000 sides"), ("n*n*n*n*n", "limit"), ("constructor", "no value")],
)
def test_limits_hold_for_what_variables_bring_in(js, text, message):
    run = "(m, tree) => { try { m.roll(tree, {n: 5000}); } catch (error) { return error.message; } }"
    assert message in js("dice/evaluate.js", run, parse(text))


def test_random_numbers_that_would_favour_low_faces_are_thrown_away(js):
    run = """(m, drawn) => {
      const real = crypto.getRandomValues;
      crypto.getRandomValues = (array) => array.fill(drawn.shift());
      try { return [m.randomBelow(6), m.randomBelow(6)]; } finally { crypto.getRandomValues = real; }
    }"""
    assert js("dice/random.js", run, [2**32 - 1, 2**32 - 4, 2**32 - 5, 7]) == [5, 1]


NATURALS = "naturals: [{face: 1, result: success}, {face: 4, result: failure}]"

# The dice, the outcome, and the chance of success with a worse, plain and better edge.
TRIALS = [
    ("1d20 + 2", "target: 15", "4/25 2/5 16/25"),
    ("1d20 + 1", "target: 14", "4/25 2/5 16/25"),
    ("1d20", "under: 5", "1/16 1/4 7/16"),
    ("1d6", "parity: 1", "1/4 1/2 3/4"),
    ("1d3 - 5", "parity: 0", "4/9 2/3 8/9"),
    ("1d3", "parity: 1d2", "5/18 1/2 13/18"),
    ("3d4cs>=3", "successes: 2", "1/4 1/2 3/4"),
    ("1d4 + 1d2", f"target: 5, {NATURALS}", "9/64 3/8 39/64"),
    ("1d20 + 2", "contest: {against: 1d20, tiebreak: 2, tie: reroll}", "733/1600 247/400 1243/1600"),
    ("1d20", "contest: {against: 1d20 + 2, tiebreak: -2, tie: reroll}", "1785/8000 153/400 4335/8000"),
    ("1d4", "contest: {against: 1d4, tie: reroll}", "7/24 1/2 17/24"),
    ("1d4", "contest: {against: 1d4}", "7/32 3/8 17/32"),
    ("1d4", "contest: {against: 1d4, tie: win}", "15/32 5/8 25/32"),
    ("1d4", f"contest: {{against: 1d4, tie: lose}}, {NATURALS}", None),
    ("1d6", "target: 7, automatic: [{when: 0, result: failure}, {when: 1, result: success}]", "1 1 1"),
]


@pytest.mark.parametrize(("dice", "outcome", "stated"), TRIALS)
def test_every_sequence_of_faces_gives_a_rollers_odds(js, project, dice, outcome, stated):
    text = f"type: roll\ntitle: T\ninputs: {{luck: {{type: edge}}}}\nroll: {dice}\noutcome: {{{outcome}}}"
    widget = project(game_files({"w": text})).play()["widgets"]["w"]
    trials = js("dice/trial.js", "(m, widget) => [-1, 0, 1].map((luck) => m.trialOf(widget, {luck}))", widget)
    odds = """(m, trial) => {
      const {success, failure, draw, ways, of} = m.trialOdds(trial);
      const texts = (pairs) => Object.fromEntries(pairs.map(([key, n]) => [key, `${n}/${of}`]));
      return [texts([["success", success.ways], ["failure", failure.ways], ["draw", draw.ways]]), texts([...ways])];
    }"""
    play = f"""(m, [trial, longest]) => ({EVERY_SEQUENCE})((random) => {{
      const {{verdict, total}} = m.playTrial(trial, random);
      return `${{verdict}} ${{total}}`;
    }}, longest)"""
    successes = []
    for trial in trials:
        verdicts, totals = js("dice/trial-odds.js", odds, trial)
        # A tie starts afresh, so the first round, less its ties, has the odds of the whole.
        rolled = tally(js("dice/trial.js", play, [trial, 2 + abs(trial["edge"]) if "reroll" in outcome else 99]))
        for index, shown in enumerate((verdicts, totals)):
            for key, chance in shown.items():
                share = sum(weight for result, weight in rolled.items() if result.split()[index] == key)
                assert share / sum(rolled.values()) == Fraction(chance)
        successes.append(Fraction(verdicts["success"]))
    assert successes[0] <= successes[1] <= successes[2]
    assert stated is None or successes == [Fraction(chance) for chance in stated.split()]


def test_a_contest_that_can_only_tie_is_a_draw(js, project):
    text = "type: roll\ntitle: T\nroll: 1d1\noutcome: {contest: {against: 1, tie: reroll}}"
    widget = project(game_files({"w": text})).play()["widgets"]["w"]
    trial = js("dice/trial.js", "(m, widget) => m.trialOf(widget, {})", widget)
    assert js("dice/trial.js", "(m, trial) => m.playTrial(trial).verdict", trial) == "draw"
    assert js("dice/trial-odds.js", "(m, trial) => Number(m.trialOdds(trial).draw.ways)", trial) == 1


@pytest.mark.parametrize(
    ("ways", "successes", "failures", "chance"),
    [([1, 1], 3, 3, "1/2"), ([1, 1], 1, 2, "3/4"), ([1, 2], 2, 2, "7/27"), ([1, 2], 0, 1, "1"), ([1, 2], 1, 0, "0")],
)
def test_series(js, ways, successes, failures, chance):
    run = """(m, [[a, b], successes, failures]) => {
      const {ways, of} = m.seriesChance({success: {ways: BigInt(a)}, failure: {ways: BigInt(b)}}, successes, failures);
      return `${ways}/${of}`;
    }"""
    assert Fraction(js("dice/trial-odds.js", run, [ways, successes, failures])) == Fraction(chance)


def bag_odds(js, call, argument):
    run = f"(m, arg) => {{ const {{ways, of}} = {call}; return [...ways].map(([sum, n]) => [sum, `${{n}}/${{of}}`]); }}"
    return {total: Fraction(chance) for total, chance in js("dice/bag.js", run, argument)}


def cards(counts, goes_on):
    return [{"id": f"{goes_on}{n}", "value": n, "count": count, "goesOn": goes_on} for n, count in enumerate(counts, 1)]


@pytest.mark.parametrize(
    "bag", [cards([2, 0, 1], True) + cards([1, 2], False), cards([1, 2], True), cards([1, 2], False)]
)
def test_every_sequence_of_draws_gives_a_decks_odds(js, bag):
    run = f"(m, bag) => ({EVERY_SEQUENCE})((random) => m.drawChain(bag, random).reduce((sum, c) => sum + c.value, 0))"
    assert tally(js("dice/bag.js", run, bag)) == bag_odds(js, "m.chainOdds(arg)", bag)


def test_a_deck_of_96_that_goes_on_for_one_suit(js):
    deck = cards([1, 1, 2, 2, 2, 2, 2, 2, 1, 1], True) + cards([4, 4, 8, 16, 16, 16, 8, 4, 4], False)
    odds = bag_odds(js, "m.chainOdds(arg)", deck)
    above = {limit: str(sum(chance for total, chance in odds.items() if total > limit)) for limit in (5, 8, 12)}
    assert above == {5: "5273/10716", 8: "18731/110732", 12: "2311801/38202540"}


def test_each_number_of_tokens_before_one_stop_is_as_likely(js):
    assert bag_odds(js, "m.beforeStop(arg, 1)", 3) == dict.fromkeys(range(4), Fraction(1, 4))
