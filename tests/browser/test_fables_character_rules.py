"""The rules of a Fables character, apart from any page."""

import pytest

PRELUDE = """async (rules, [game, spread, values, argument]) => {
  const load = (path) => import(new URL(path, location.href));
  const paths = ["character/state", "character/growth", "character/creation", "abilities/rules"];
  const m = Object.assign({}, rules, ...(await Promise.all(paths.map((path) => load(`games/fables/${path}.js`)))));
  const { newCharacter } = await load("widgets/sheet/values.js");
  const fresh = () => {
    const made = newCharacter(game, game.widgets.character);
    m.packKit(game, made);
    return made;
  };
  const row = (table, id) => game.tables[table].rows.find((row) => row._id === id);
  const c = fresh();
  m.takeSpread(game, c, row("spreads", spread));
  Object.assign(c.values, values);
  const n = (...names) => names.map((name) => m.numbers(game, c)(name));
  const usual = (id) => game.rulings[id].taken;
  const switched = (ruling) => (id) => (id === ruling ? 3 - usual(id) : usual(id));
  const night = { slept: true, armored: false, ate: true, care: false };
  const noRoll = () => { throw new Error("no roll is needed"); };
  BODY
}"""
NUMBERS = 'n("max_fatigue", "carrying_capacity", "dodges", "stamina", "spirit")'


@pytest.fixture
def run(js, bundled):
    """Run statements on `c`, a Guardian (Grit 6, Tempo 4, Moxie 5, Vision 7) unless another spread is named."""

    def call(body, spread="guardian", argument=None, **values):
        arguments = [bundled("fables").play, spread, values, argument]
        return js("games/fables/character/rules.js", PRELUDE.replace("BODY", body), arguments)

    return call


@pytest.mark.parametrize(
    ("spread", "numbers"),
    [("diplomat", [9, 40, 1, 2, 2]), ("duelist", [10, 50, 2, 1, 1]), ("guardian", [11, 60, 1, 1, 3])],
)
def test_starting_numbers(run, spread, numbers):
    assert run(f"return {NUMBERS}", spread) == numbers


def test_starting_numbers_of_all_spreads(run, bundled):
    rows = bundled("fables").play["tables"]["spreads"]["rows"]
    found = run(f"return game.tables.spreads.rows.map((s) => (m.takeSpread(game, c, s), {NUMBERS}))")
    assert len(rows) == 24
    assert found == [
        [r["grit"] + 5, r["grit"] * 10, max(1, r["tempo"] - 5), max(1, r["moxie"] - 5), max(1, r["vision"] - 4)]
        for r in rows
    ]


def test_the_token_picks_the_moon_and_the_moon_the_spread(run):
    body = """return ["Odd", "Even"].map((token) => {
      m.setToken(c, token);
      m.takeFortune(game, c, game.tables.fortunes.rows[0], noRoll);
      return c.values.spread.name;
    })"""
    assert run(body) == ["Duelist", "Striker"]


def test_random_and_premade_characters_are_legal(run):
    body = """
      let seed = 1;
      const choose = (options) => options[(seed = (seed * 48271) % 2147483647) % options.length];
      const makers = [
        ...Array(200).fill((made) => m.takeRandom(game, made, choose)),
        ...game.tables.premades.rows.map((premade) => (made) => m.takePremade(game, made, premade)),
      ];
      return makers.map((make) => {
        const made = fresh();
        make(made);
        const number = m.numbers(game, made);
        return {
          spread: made.values.spread.id,
          warnings: Object.values(m.stepWarnings(game, made)).flat(),
          points: Object.values(m.pointsLeft(game, made)),
          ranks: m.abilitiesOf(made).map((a) => [a.effect.rank, a.limit.rank, a.toll.rank].sort()),
          overloaded: number("load") > number("carrying_capacity"),
          loaded: made.values.weapons.every((w) => (w.values.ammo ?? 0) === (w.cells.ammunition ? 10 : 0)),
        };
      });"""
    made = run(body)
    assert len({each.pop("spread") for each in made}) == 24
    legal = {"warnings": [], "points": [0, 0, 0], "ranks": [[1, 2, 3]] * 3, "overloaded": False, "loaded": True}
    assert [each for each in made if each != legal] == []


@pytest.mark.parametrize(
    ("hit", "fatigue", "state"),
    [
        ({"damage": 5}, 3, "awake"),
        ({"damage": 2}, 1, "awake"),
        ({"damage": 0}, 0, "awake"),
        ({"damage": 5, "ignoreArmor": True}, 5, "awake"),
        ({"damage": 13}, 11, "subdued"),
        ({"damage": 99}, 11, "subdued"),
    ],
)
def test_damage_less_armor_has_a_floor_and_stops_at_the_maximum(run, hit, fatigue, state):
    body = 'm.takeDamage(game, c, argument, usual); return [...n("fatigue", "stamina"), m.stateOf(game, c)]'
    assert run(body, argument=hit, protection=2) == [fatigue, 1, state]


@pytest.mark.parametrize(
    ("reading", "damage", "after"),
    [
        ("usual", 12, [-9, "subdued"]),
        ("usual", 13, [-10, "dead"]),
        ('switched("attacks-on-the-subdued")', 13, [0, "subdued"]),
    ],
)
def test_hits_on_the_subdued_take_stamina(run, reading, damage, after):
    body = f'm.takeDamage(game, c, {{damage: {damage}}}, {reading}); return [...n("stamina"), m.stateOf(game, c)]'
    assert run(body, fatigue=11, protection=2) == after


def test_the_dead_are_ethereal_and_start_a_new_tally(run):
    body = """
      m.deathTest(game, c, false); m.deathTest(game, c, false);
      const texts = [4, 9].map((damage) => m.takeDamage(game, c, {damage}, usual).text);
      const ethereal = () => m.hasCondition(game, c, "ethereal");
      const dead = ethereal();
      m.revive(game, c);
      return [texts, dead, ethereal(), m.stateOf(game, c)];"""
    texts = ["Took 4. The spirit is at 4 of 11.", "Took 9. The spirit is destroyed."]
    assert run(body, fatigue=11, protection=2) == [texts, True, False, "awake"]


def test_half_of_the_subdued_survive_unaided(run):
    body = """return [0, 1, 2, 3, 4, 5, 6, 7].map((tests) => {
      const dying = structuredClone(c);
      for (let i = 0; m.stateOf(game, dying) === "subdued"; i++) m.deathTest(game, dying, Boolean(tests >> i & 1));
      return m.stateOf(game, dying);
    })"""
    assert run(body, fatigue=11) == ["dead", "dead", "dead", "stable", "dead", "stable", "stable", "stable"]


def test_the_stable_wake_with_one_less_fatigue_and_a_clean_slate(run):
    body = """
      for (const passed of [false, true, true]) m.deathTest(game, c, passed);
      m.wake(game, c);
      const awake = n("fatigue", "stamina");
      m.takeDamage(game, c, {damage: 1}, usual);
      return [...awake, m.stateOf(game, c), ...n("death_passes", "death_fails")];"""
    assert run(body, fatigue=11) == [10, 1, "subdued", 0, 0]


@pytest.mark.parametrize(
    ("before", "healing", "after"),
    [
        ((11, 1), {"amount": 4}, [7, 0]),
        ((3, 1), {"amount": 9}, [0, 0]),
        ((0, 1), {"amount": 4}, [0, 1]),
        ((5, 0), {"amount": 4}, [5, 0]),
        ((11, -2), {"amount": 4}, [11, -2]),
        ((5, 0), {"amount": 4, "allowed": True}, [1, 0]),
    ],
)
def test_healing_costs_stamina(run, before, healing, after):
    body = 'm.heal(game, c, argument); return n("fatigue", "stamina")'
    assert run(body, argument=healing, fatigue=before[0], stamina=before[1]) == after


@pytest.mark.parametrize(("fatigue", "passed", "failed"), [(1, 0, 0), (4, 2, 3), (9, 4, 6), (11, 5, 8)])
def test_fatigue_left_after_a_rest(run, fatigue, passed, failed):
    body = 'm.rest(game, c, night, usual, () => argument); return n("fatigue")'
    assert [run(body, argument=test, fatigue=fatigue) for test in (True, False)] == [[passed], [failed]]


@pytest.mark.parametrize(
    ("night", "reading", "test", "after"),
    [
        ({"care": True}, "usual", "noRoll", [4, 1, 1, False, 1]),
        ({"armored": True}, "usual", "noRoll", [6, 1, 0, True, 1]),
        ({"ate": False}, "usual", "noRoll", [6, 1, 0, True, 2]),
        ({"ate": False, "care": True}, "usual", "() => true", [4, 1, 0, True, 2]),
        ({"slept": False}, "usual", "noRoll", [8, 0, 0, True, 1]),
        ({"armored": True}, 'switched("sleeping-in-armor")', "noRoll", [8, 1, 0, True, 1]),
        ({"care": True}, 'switched("total-fatigue-at-rest")', "noRoll", [2, 1, 1, False, 1]),
    ],
)
def test_kinds_of_rest(run, night, reading, test, after):
    body = f"""
      m.setCondition(game, c, "exhausted", true);
      m.rest(game, c, {{...night, ...argument}}, {reading}, {test});
      return [...n("fatigue", "stamina", "dodges"), m.hasCondition(game, c, "exhausted"), m.foodOf(game, c).days];"""
    assert run(body, argument=night, fatigue=8, stamina=0, dodges=0) == after


@pytest.mark.parametrize(("load", "exhausted"), [(60, False), (61, True)])
def test_an_overloaded_character_wakes_exhausted(run, load, exhausted):
    assert (
        run('m.rest(game, c, night, usual, noRoll); return m.hasCondition(game, c, "exhausted")', load=load)
        is exhausted
    )


@pytest.mark.parametrize(
    ("event", "after"), [("round", [0, 1, 0, 0, 2]), ("rest", [1, 0, 1, 1, 2]), ("session", [1, 0, 0, 0, 3])]
)
def test_round_rest_and_session_reset_different_things(run, event, after):
    body = """
      m.countAttack(game, c); m.dodge(game, c, false); m.spendSpirit(game, c, false); m.heal(game, c, {amount: 1});
      m.reset(game, c, argument);
      return n("attacks", "reactions", "dodges", "stamina", "spirit");"""
    assert run(body, argument=event, fatigue=3) == after


@pytest.mark.parametrize(
    ("raises", "maxima"), [([0, 0, 0, 0, 0], [9, 13, 17, 21, 30, 30]), ([2, 0, 0, 1, 0], [9, 17, 23, 29, 42, 42])]
)
def test_max_fatigue_by_achievement(run, raises, maxima):
    body = """return [...n("max_fatigue"), ...argument.flatMap((points) => {
      m.raiseTrait(game, c, "grit", points);
      m.gainAchievement(game, c);
      return n("max_fatigue");
    })]"""
    assert run(body, "diplomat", raises) == maxima


def test_points_are_earned_spent_and_capped(run):
    body = """
      const made = fresh();
      m.takePremade(game, made, game.tables.premades.rows[0]);
      m.setSkillRank(made, row("skills", "notice"), 2);
      const over = m.skillsOverCap(game, made);
      for (let i = 0; i < 6; i++) m.gainAchievement(game, made);
      m.raiseTrait(game, made, "tempo", 3);
      made.values.spirit_bought = 1;
      return [over, m.skillsOverCap(game, made), m.pointsLeft(game, made)];"""
    assert run(body) == [["Notice"], [], {"trait": 5, "skill": 10, "ability": 17}]


def test_spirit_grows_by_purchase_and_not_with_vision(run):
    body = (
        'm.raiseTrait(game, c, "vision", 2); m.raiseTrait(game, c, "moxie", 2); return n("spirit.max", "stamina.max")'
    )
    assert run(body, spirit_bought=1) == [5, 2]


def test_a_maximum_set_by_hand_still_grows(run):
    assert run('m.gainAchievement(game, c); return n("fatigue.max", "achievement")', max_fatigue=20) == [26, 2]


def test_any_choice_of_ranks_uses_each_once(run):
    body = """
      const ability = m.newAbility(game, ([first]) => first);
      return m.RANKS.flatMap((effect) => m.RANKS.filter((rank) => rank !== effect).map((limit) => {
        m.setRank(ability, "effect", effect);
        m.setRank(ability, "limit", limit);
        return m.KINDS.map((kind) => ability[kind].rank).join("");
      }));"""
    assert run(body) == ["123", "132", "213", "231", "312", "321"]
