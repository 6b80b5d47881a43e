"""The rules of the Stack, of an attack and of the party's experience, apart from any page."""

import pytest

PRELUDE = """async (stack, [game, argument]) => {
  const load = (path) => import(new URL(path, location.href));
  const paths = ["initiative/fighters", "initiative/attack", "initiative/format", "party/rules", "party/format",
    "group/journal", "character/state", "character/creation"].map((path) => `games/fables/${path}.js`);
  const m = Object.assign({}, stack, ...(await Promise.all([...paths, "widgets/sheet/values.js"].map(load))));
  const world = { state: m.emptyFight(), characters: {} };
  const party = m.emptyParty();
  const member = (index) => m.membersOf(game, world)[index];
  const n = (index, ...names) => names.map((name) => m.numbers(game, member(index).character)(name));
  const hero = (id = "moth-underbough", values = {}) => {
    const character = m.newCharacter(game, game.widgets.character);
    m.takePremade(game, character, game.tables.premades.rows.find((row) => row._id === id));
    Object.assign(character.values, values);
    world.characters[character.id] = character;
    m.join(game, world, character, { saved: true });
  };
  const foe = (...ids) => ids.forEach((id) => {
    const row = game.tables.enemies.rows.find((row) => row._id === id);
    m.join(game, world, m.fromRow(row), { enemy: true, initiative: row.initiative, row: id });
  });
  const counts = () => m.tokensLeft(game, world).map(({ count }) => count);
  const draw = (position) => m.drawToken(game, world, (size) => (position + size) % size).text;
  const tests = [];
  const table = (passes, ...rolls) => ({
    testFate: (_, label, edge = 0) => (tests.push([label, edge]), passes),
    roll: () => rolls.shift(),
    reading: (id) => game.rulings[id].taken,
  });
  const strike = (by, target, dice, means = 0, options = {}) =>
    m.strike(game, world, member(by), member(target), m.meansOf(game, member(by))[means], options, dice).text;
  BODY
}"""


@pytest.fixture
def run(js, bundled):
    """Run statements on an empty `world` and `party`. `draw(-1)` takes the last token, which is End of Round."""
    return lambda body, argument=None: js(
        "games/fables/initiative/stack.js", PRELUDE.replace("BODY", body), [bundled("fables").play, argument]
    )


def test_the_stack_has_three_tokens_each_the_pooled_enemies_and_end_of_round(run):
    assert run("hero(); hero(); foe('bandit', 'dire-wolf'); return counts()") == [3, 3, 3, 1]


def test_every_order_of_draws_gives_each_number_of_actions_a_quarter_of_the_time(run):
    found = run("""hero(); hero(); foe('wild-bear');
      const key = member(0).fighter.key, odds = [0, 0, 0, 0];
      const explore = (state, chance) => {
        world.state = state;
        const sizes = counts(), size = sizes.reduce((a, b) => a + b);
        let position = 0;
        for (const count of sizes.filter(Boolean)) {
          world.state = structuredClone(state);
          draw(position);
          position += count;
          const { drawn, stack } = world.state;
          if (stack.length) explore(world.state, (chance * count) / size);
          else odds[drawn.filter((id) => id === key).length] += (chance * count) / size;
        }
      };
      explore(world.state, 1);
      const { ways, of } = m.actionOdds(game);
      return [odds, [...ways.values()].map((some) => Number(some) / Number(of))];""")
    assert found == [pytest.approx([1 / 4] * 4)] * 2


def test_the_numbers_follow_the_formulas(run):
    assert run("""game.formulas.tokens_per_character.value = 4; hero();
      const { ways, of } = m.actionOdds(game);
      return [counts(), Number(of / ways.get(0))];""") == [[4, 0, 1], 5]


def test_the_cap_is_applied_after_each_recount(run):
    assert run("""foe(...Array(5).fill('basilisk'));
      const found = [counts()[0]];
      world.state.cap = 20;
      for (const index of [0, 1]) { found.push(counts()[0]); member(index).fighter.out = true; }
      return [...found, counts()[0]];""") == [30, 20, 20, 18]


def test_the_dead_keep_their_tokens_until_the_round_ends_and_the_subdued_for_good(run):
    during, skipped, due, after = run("""hero(); hero(); foe('bandit', 'dire-wolf'); draw(6);
      member(0).character.values.dead = true;
      member(1).character.values.fatigue = 10;
      member(3).character.values.fatigue = 12;
      const found = [counts(), draw(0), (draw(2), m.testDue(game, world).state)];
      draw(-1);
      return [...found, counts()];""")
    assert (during, due, after) == ([3, 3, 2, 1], "subdued", [3, 1, 1])
    assert "is dead, so skip" in skipped


def test_drawing_past_a_death_test_warns(run):
    assert "death Test was skipped" in run("hero(undefined, { fatigue: 10 }); draw(0); return draw(-1)")


def test_reinforcements_wait_for_the_shuffle_unless_put_in_and_respect_the_cap(run):
    assert run("""hero(); foe('bandit'); world.state.cap = 5; draw(3); foe('basilisk'); hero();
      const waiting = counts();
      m.reinforce(game, world);
      return [waiting, counts()];""") == [[3, 0, 1], [3, 3, 4, 1]]


def test_accuracy_steps_with_each_attackers_own_attacks_and_resets_with_the_round(run):
    assert run("""hero(); foe('basilisk', 'wild-hog'); draw(0);
      for (let attack = 0; attack < 4; attack++) strike(0, 1, table(false, 5), 1);
      strike(2, 1, table(false, 1));
      const found = [tests, n(1, 'fatigue'), m.meansOf(game, member(0))[1].left];
      draw(-1);
      return [...found, n(0, 'attacks')];""") == [
        [["Second attack", 0], ["Third or later attack", -1], ["Third or later attack", -1]],
        [(5 - 2) + 1],
        6,
        [0],
    ]


@pytest.mark.parametrize(("passes", "fatigue"), [(True, 0), (False, 3)])
def test_a_dodge_comes_before_damage_and_is_spent_either_way(run, passes, fatigue):
    body = """hero(); foe('bandit'); strike(1, 0, table(true));
      const waiting = n(0, 'fatigue');
      m.tryDodge(game, world, table(argument, 4));
      const found = [...waiting, ...n(0, 'fatigue', 'dodges', 'reactions')];
      strike(1, 0, table(true, 2));
      return [...found, world.state.hit, ...n(0, 'fatigue')];"""
    assert run(body, passes) == [0, fatigue, 1, 0, None, fatigue + 1]


def test_an_attack_of_opportunity_spends_the_reaction_and_counts_for_accuracy(run):
    warned, numbers, done = run("""hero(); foe('wild-bear'); draw(3);
      const told = m.move(game, world, member(1), 2).text;
      strike(0, 1, table(true, 3), 0, { reaction: true });
      return [told, n(0, 'attacks', 'reactions'), world.state.turn.done];""")
    assert "Moth Underbough may make an Attack of Opportunity" in warned
    assert (numbers, done) == ([1, 0], False)


def test_two_weapons_are_one_attack_and_the_higher_roll_strikes(run):
    text, attacks = run("""const weapons = game.tables.weapons.rows.slice(0, 2).map(m.newItem);
      hero(undefined, { weapons }); foe('wild-hog');
      return [strike(0, 1, table(true, 1, 4), 2), n(0, 'attacks')];""")
    assert "The Dagger strikes. Wild Hog: Took 4. Fatigue 4 of 4. Out! That was the last enemy." in text
    assert attacks == [1]


def test_an_ability_that_misses_is_spent(run):
    assert run("""hero(undefined, { attacks: 1 }); foe('wild-hog');
      const uses = () => m.meansOf(game, member(0)).at(-1).left, before = uses();
      strike(0, 1, table(false), m.meansOf(game, member(0)).length - 1);
      return [before - uses(), ...n(0, 'attacks'), ...n(1, 'fatigue')];""") == [1, 2, 0]


def test_a_task_counts_progress_and_setbacks_and_bonus_tokens_expire(run):
    assert run("""hero(); world.state.isTask = true;
      Object.assign(world.state.task, { tokens: 2, target: 3, rounds: 2 });
      member(0).fighter.bonus = 2;
      const found = [counts()], verdict = () => m.taskVerdict(world.state);
      draw(0); draw(-2); draw(-1);
      found.push(counts(), verdict());
      draw(0); found.push(verdict());
      draw(-1); found.push(verdict());
      draw(0);
      return [...found, verdict(), world.state.task.setbacks];""") == [
        [5, 2, 1],
        [3, 2, 1],
        False,
        False,
        "Time is up.",
        "The task is done!",
        1,
    ]


def test_experience_trades_two_for_one_and_carries_over(run):
    assert run("""Object.assign(party, { quotas: { goals: 2, discoveries: 1, bonds: 3 } });
      m.earn(game, party, 'goals', 7); m.earn(game, party, 'bonds', 3);
      const found = [m.lacking(game, party), m.trade(game, party, 'goals', 'discoveries').text];
      m.advance(game, party);
      return [...found, party.earned, m.achievementOf(game, party)];""") == [
        ["1 Discovery"],
        "Traded 2 Goals for 1 Discovery. All three quotas are met.",
        {"goals": 3, "discoveries": 0, "bonds": 0},
        2,
    ]


def test_the_guide_may_overrule_a_trade_or_a_quota_and_is_told(run):
    traded, advanced, earned = run("""m.earn(game, party, 'goals', 2);
      return [m.trade(game, party, 'goals', 'bonds').text, m.advance(game, party).text, party.earned];""")
    assert "not spare" in traded
    assert "waived 1 Goal, 1 Discovery" in advanced
    assert set(earned.values()) == {0}


def test_any_run_of_steps_is_valid_to_store_and_undoes_to_its_start(run):
    assert run("""hero(); hero('wenna-rainbarrow'); foe('wild-bear', 'bandit');
      let seed = 7;
      const random = (size) => (seed = (seed * 48271) % 2147483647) % size;
      const stored = (value) => JSON.parse(JSON.stringify(value));
      const start = stored(world), steps = [];
      const dice = () => table(random(2) === 0, 1 + random(9));
      const moves = [() => draw(random(99)), () => strike(random(4), random(4), dice(), 0),
        () => m.tryDodge(game, world, dice()), () => m.land(game, world, dice()), () => foe('wild-hog')];
      let valid = true;
      for (let count = 0; count < 120; count++) {
        const before = stored(world);
        moves[random(moves.length)]();
        steps.unshift(stored(m.changesOf(before, stored(world))));
        valid &&= m.fightFormat.valid({ state: stored(world.state), steps: [] });
      }
      const end = stored(world), moved = m.changesOf(start, end).length > 5;
      return [valid, moved, steps.every((changes) => m.takeBack(end, changes)), m.changesOf(start, end)];""") == [
        True,
        True,
        True,
        [],
    ]


def test_undo_writes_only_inside_what_it_is_given(run):
    assert run("""const odd = [['state', '__proto__', 'odd'], ['state', 'constructor', 'prototype', 'odd']];
      return [m.takeBack(world, odd.map((path) => ({ path, before: 1 }))), 'odd' in {}];""") == [False, False]
