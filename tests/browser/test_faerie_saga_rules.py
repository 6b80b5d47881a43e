"""The card rules of A Faerie Saga, apart from any page."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

# A card is written by its id, such as "doom-10-1". The deck is shuffled by a seeded generator.
SETUP = """async (moves, [game, given]) => {
  const names = ["cards", "action", "creation", "flip-odds", "deal", "hero"];
  const modules = await Promise.all(names.map((name) => import(`./games/faerie-saga/${name}.js`)));
  const { figure } = await import("./dice/evaluate.js");
  const m = Object.assign({}, moves, await import("./dice/random.js"), { figure }, ...modules);
  const cards = m.cardsOf(game);
  const get = (ids) => m.lookUp(cards, ids);
  let state = 1;
  const random = (n) => (state = (state * 48271) %% 2147483647) %% n;
  const dealer = { cards, shuffle: (items) => m.shuffle(items, random) };
  const piles = { ...m.noPiles(), ...given.piles };
  %s
}"""


@pytest.fixture(scope="module")
def run(js, bundled):
    game = bundled("faerie-saga").play
    return lambda body, **given: js("games/faerie-saga/piles.js", SETUP % body, [game, given])


@pytest.fixture(scope="module")
def flip_odds(run):
    def odds(suit, piles, fill=False):
        body = """if (given.fill) m.square(piles, cards, []);
          const { ways, of } = m.flipOdds(piles, cards, given.suit);
          return [...ways].map(([sum, weight]) => [sum, `${weight}/${of}`]);"""
        return {total: Fraction(share) for total, share in run(body, suit=suit, piles=piles, fill=fill)}

    return odds


@pytest.mark.parametrize(("belief", "chance"), [(5, "5273/10716"), (8, "18731/110732"), (12, "2311801/38202540")])
def test_a_child_goes_home_from_a_full_deck(flip_odds, belief, chance):
    odds = flip_odds("Doom", {}, fill=True)
    assert sum(share for total, share in odds.items() if total > belief) == Fraction(chance)


@pytest.mark.parametrize(
    ("deck", "discard"),
    [
        (["doom-1-1", "doom-4-1", "doom-4-2", "agility-2-1", "strength-9-1"], ["doom-10-1"]),
        (["doom-1-1", "doom-9-1"], ["doom-3-1", "agility-2-1", "intellect-5-1"]),
        ([], ["doom-3-1", "agility-2-1"]),
        (["doom-2-1"], ["doom-3-1"]),
        ([], []),
    ],
)
def test_the_odds_shown_are_those_of_drawing_in_every_order(run, flip_odds, deck, discard):
    orders = [[list(top), list(rest)] for top in permutations(deck) for rest in permutations(discard)]
    body = """return given.orders.map(([deck, discard]) =>
      m.worth(get(m.drawForStory({ ...piles, deck, discard }, { cards, shuffle: (items) => items }))));"""
    drawn = {total: Fraction(times, len(orders)) for total, times in Counter(run(body, orders=orders)).items()}
    assert flip_odds("Doom", {"deck": deck, "discard": discard}) == drawn


@pytest.mark.parametrize("players", [1, 4, 30])
def test_no_card_is_ever_lost_or_doubled(run, players):
    body = """const seats = Array.from({ length: given.players }, (_, at) => `player ${at}`);
      m.square(piles, cards, seats);
      const some = (ids) => [...ids, ...ids, "doom-10-1"].filter(() => random(4) === 0);
      const steps = [
        (who) => m.refill(piles, dealer, who, 4),
        (who) => m.play(piles, dealer, who, some(m.handOf(piles, who)), ["Agility", "Willpower", null][random(3)]),
        (who) => m.finish(piles, dealer, who, some(piles.bank)),
        (who) => m.discard(piles, who, some(m.handOf(piles, who))),
        (who) => m.mayHeal(piles, cards, who) && m.heal(piles, dealer, who),
        () => m.spendDoom(piles, some(piles.bank)),
        () => m.nextExchange(piles, dealer),
        () => m.flipNarratorCard(piles, dealer),
        () => m.endFight(piles),
        () => m.drawForStory(piles, dealer),
      ];
      const seen = new Set();
      for (let turn = 0; turn < 3000; turn++) {
        steps[random(steps.length)](seats[random(seats.length)]);
        const all = [...m.SHARED_PILES.flatMap((name) => piles[name]), ...Object.values(piles.hands).flat()];
        seen.add(`${all.length} cards, ${new Set(all).size} different`);
      }
      return [...seen];"""
    assert run(body, players=players) == ["96 cards, 96 different"]


def test_piles_saved_before_the_deck_or_the_party_changed_are_mended(run):
    hands = {"here": ["doom-1-1", "hearts-3-1"], "gone": ["doom-2-1"]}
    saved = {"deck": ["doom-1-1", "doom-9-1"], "hands": hands}
    piles = run("m.square(piles, cards, ['here']); return piles;", piles=saved)
    assert (piles["hands"], piles["deck"]) == ({"here": ["doom-1-1"]}, ["doom-9-1"])
    assert len(set(piles["discard"])) == 94
    assert "doom-2-1" in piles["discard"]


@pytest.mark.parametrize(
    ("chain", "flipped"),
    [(["doom-1-1", "agility-5-1"], ["agility-4-1", "doom-3-1"]), (["agility-5-1", "doom-1-1"], [])],
)
def test_only_the_last_card_trumps_and_only_played_doom_is_banked(run, chain, flipped):
    deck = ["agility-4-1", "doom-3-1", "strength-1-1", "strength-2-1", "strength-3-1"]
    body = """m.play(piles, dealer, "a", given.chain, "Agility");
      const flipped = [...piles.flipped];
      m.finish(piles, dealer, "a", ["doom-9-1"]);
      return { ...piles, flipped };"""
    piles = run(body, chain=chain, piles={"deck": deck, "hands": {"a": chain}, "bank": ["doom-9-1", "doom-2-1"]})
    assert piles["flipped"] == flipped
    assert piles["bank"] == ["doom-2-1", "doom-1-1"]
    assert piles["hands"]["a"] == deck[len(flipped) :][:2]


def test_a_positive_card_heals_once_and_only_what_this_fight_cost(run):
    hands = {"hurt": ["doom-1-1", "doom-2-1"], "hurt before": ["doom-3-1"]}
    deck = ["strength-4-1", "doom-9-1", "strength-3-1", "strength-7-1"]
    body = """const owed = [];
      const look = () => owed.push(Object.keys(piles.hands).filter((who) => m.mayHeal(piles, cards, who)));
      m.nextExchange(piles, dealer), look();
      m.discard(piles, "hurt", [...piles.hands.hurt]), look();
      m.heal(piles, dealer, "hurt"), look();
      m.nextExchange(piles, dealer), look();
      m.nextExchange(piles, dealer), look();
      return owed;"""
    assert run(body, piles={"deck": deck, "hands": hands}) == [[], ["hurt"], [], [], ["hurt"]]


@pytest.mark.parametrize(
    ("hinderance", "edge_cards", "held", "values"),
    [
        ("naive", 2, 4, [4, 5, 6, 7]),
        ("panicky", 2, 1, [0, 5, 6, 7]),
        ("overconfident", 2, 3, [4, 5, 6, 0]),
        ("overconfident", 2, 2, [4, 5, 6, 7]),
        ("overconfident", 1, 2, [4, 5, 6, 0]),
        ("overconfident", 1, 1, [4, 5, 6, 7]),
        ("overconfident", 4, 3, [4, 5, 6, 0]),
    ],
)
def test_hinderances_zero_cards(run, hinderance, edge_cards, held, values):
    item = {"key": "k", "id": hinderance, "name": "", "values": {}}
    character = {"id": "a", "values": {"edge_cards": edge_cards, "hinderances": [item]}, "extra": {}}
    body = """const { quirks } = m.heroOf(game, given.character);
      return [4, 5, 6, 7].map((value) => m.counted({ value }, quirks, given.held));"""
    assert run(body, character=character, held=held) == values


@pytest.mark.parametrize(
    ("taps", "chain"), [([5], [5]), ([5, 6], [6]), ([1, 2, 5], [1, 2, 5]), ([2, 5, 6], [2, 6]), ([1, 2, 5, 2], [1])]
)
def test_edge_two_chains_only_from_low_cards(run, taps, chain):
    body = "return given.taps.reduce((chain, card) => m.tapCard(chain, card, (last) => last <= 2), []);"
    assert run(body, taps=taps) == chain


def test_difficulty_stops_at_the_easiest_and_runs_past_the_hardest(run):
    assert run("return [-2, 0, 1, 2, 4].map((level) => m.difficultyAt([0, 4, 9], level));") == [0, 0, 4, 9, 19]


@pytest.mark.parametrize(
    ("total", "played", "result"),
    [
        (20, ["doom-1-1"], "permanent"),
        (19, ["doom-1-1"], "temporary"),
        (10, ["doom-1-1"], "failed"),
        (9, ["agility-1-1"], "failed"),
        (9, ["doom-1-1", "agility-1-1"], "barred"),
    ],
)
def test_a_wish_against_ten(run, total, played, result):
    body = """const wish = { total: given.total, opposition: 10, played: get(given.played) };
      const succeeded = m.judge(given.total, 10, "tie") === "success";
      return m.wishResult({ ...wish, succeeded }, m.figure(game, "permanent_multiple"));"""
    assert run(body, total=total, played=played) == result


@settings(max_examples=40)
@given(st.lists(st.integers(1, 10), max_size=6), st.integers(0, 30))
def test_the_discard_suggested_is_the_best_there_is(run, hand, wounds):
    body = "return m.cheapestDiscard(given.hand.map((value) => ({ value })), given.wounds).map(({ value }) => value);"
    chosen = run(body, hand=hand, wounds=wounds)
    options = [(size, sum(cards)) for size in range(7) for cards in combinations(hand, size) if sum(cards) >= wounds]
    assert (len(chosen), sum(chosen)) == min(options, default=(len(hand), sum(hand)))


@pytest.mark.parametrize(
    ("kind", "places", "bonus", "expected"),
    [
        ("mortal-child", ["edge", "belief"], "", {"scores": [5, 6, 9, 3, 10], "knowledge": 10, "handSize": 3}),
        ("mortal-child", ["belief", "belief"], "", {"scores": [5, 6, 9, 3, 11], "knowledge": 9, "handSize": 2}),
        ("mortal-child", ["edge", "belief"], "intellect", {"scores": [5, 6, 10, 3, 9], "knowledge": 11, "handSize": 3}),
        ("faerie", ["faerie-magic", "wings"], "wings", {"scores": [3, 8, 9, 3, 3, 10], "knowledge": 0, "handSize": 2}),
        ("faerie", ["edge", "belief"], "agility", {"scores": [3, 10, 9, 3, 3, 1], "knowledge": 0, "handSize": 3}),
    ],
)
def test_cards_become_a_character(run, kind, places, bonus, expected):
    cards = ["strength-5-1", "doom-6-1", "agility-9-1", "willpower-3-1", "intellect-7-1", "agility-2-1", "strength-7-1"]
    deal = {"first": 6, "cards": cards, "places": ["strength", "agility", "intellect", "willpower", *places, bonus]}
    values = {"type": {"id": kind, "name": ""}, "hinderances": [{"key": "k", "id": "naive", "name": "", "values": {}}]}
    body = """m.settle(game, given.character);
      const { scores, knowledge, handSize } = m.heroOf(game, given.character);
      const codes = scores.slice(0, 4).map(({ id }) => given.character.values[`${id}_code`].name).join("");
      return { scores: scores.map(({ value }) => value), knowledge, handSize, codes };"""
    assert run(body, character={"id": "a", "values": values, "extra": {"deal": deal}}) == expected | {"codes": "CXDC"}


def test_every_first_arrangement_is_legal(run):
    body = """const limits = m.limitsOf(game, { values: {} });
      return Array.from({ length: 200 }, () => {
        const six = dealer.shuffle([...cards.values()]).slice(0, 6);
        return m.suggest(six, limits).map((place, at) => [place, six[at].suit, six[at].value]);
      });"""
    for deal in run(body):
        places = Counter(place for place, _, _ in deal)
        assert [places.pop(ability) for ability in ("strength", "agility", "intellect", "willpower")] == [1] * 4
        assert places["edge"] + places["belief"] == 2
        assert all(suit != "Doom" and value >= 7 for place, suit, value in deal if place == "edge")
