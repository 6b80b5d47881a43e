"""Generators and nested rolls: what `check` finds, and the chances that `rulesite roll` gives."""

import json
import math
import random
from collections import Counter
from fractions import Fraction

import pytest

from rulesite.dice.odds import chances
from rulesite.dice.parse import parse
from rulesite.dice.roll import roll
from support.cli import rulesite
from support.rollers import GENERATOR_TABLES, game_files, traveller

HERO = "type: sheet\ntitle: Hero\nsections: [{title: All, fields: {name: text, might: number}}]"


def game(project, text, **more):
    return project(game_files({"g": text, "hero": HERO, **more}) | GENERATOR_TABLES)


def rolled(demo, name, count, seed="1"):
    result = rulesite(demo.root, "roll", f"demo/{name}", "--count", str(count), "--seed", seed, "--json")
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.output.splitlines()]


def assert_near(results, odds):
    """Within four standard deviations. The dice are seeded, so this never fails by chance."""
    counts = Counter(results)
    for result, chance in odds.items():
        assert abs(counts[result] - len(results) * chance) <= 4 * math.sqrt(len(results) * chance * (1 - chance)), (
            result
        )


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ("{a: {table: metal}}", "did you mean 'metals'?"),
        ("{a: {table: callings, where: {place: sea}}}", "no row has 'sea'"),
        ("{a: {table: callings, where: {place: road}, count: 1d3, unique: true}}", "3 different rows"),
        ("{a: {table: callings, count: 101}}", "limit of 100"),
        ("{a: {table: callings, roll: 1d6}}", "exactly one of"),
        ("{a: {roll: 1d6, unique: true}}", "give this part a 'table'"),
        ("{a: b + 1, b: 1d6}", "'b' is not an input"),
        ("{a: {of: b.names}, b: {table: callings}}", "move the part 'b' above"),
        ("{b: {table: callings}, a: {table: keepsakes, match: {caling: b}}}", "did you mean 'calling'?"),
        ("{a: {generator: g}}", "cannot be a part of itself"),
        ("{a: {generator: hero}}", "is a sheet, not a generator"),
        ("{coins: 1d6}\ntext: '[[part:coin]]'", "did you mean 'coins'?"),
        ("{a: {table: callings}}\ntext: '[[part:a.tol]]'", "did you mean 'tool'?"),
        ("{a: 1d6}\ntext: '[[part:a.b]]'", "not a row"),
        ("{a: 1d6}\nsheet: hero\nfills: {mite: a}", "did you mean 'might'?"),
        ("{might: {table: callings}}\nsheet: hero", "not a number"),
    ],
)
def test_mistakes(project, parts, message):
    [problem] = game(project, f"type: generator\ntitle: G\nparts: {parts}").check()
    assert message in problem.message
    assert problem.place.path.endswith("widgets/g.yml")


def test_tables_that_can_never_stop_are_errors(project):
    def table(*results):
        return "title: T\ncolumns: {result: markdown}\nrows:\n" + "".join(f"- result: '{each}'\n" for each in results)

    files = {"tables/a.yml": table("[[roll:b]]", "[[roll:a]]"), "tables/b.yml": table("x [[roll:a]]")}
    assert ["never stop" in problem.message for problem in project(files).check()] == [True, True]
    assert project(files | {"tables/b.yml": table("x [[roll:a]]", "y")}).check() == []


@pytest.mark.slow
def test_results_come_as_often_as_their_exact_odds(project):
    demo = game(project, traveller())
    results = rolled(demo, "g", 3000)
    parts = [result["parts"] for result in results]
    half, third = Fraction(1, 2), Fraction(1, 3)
    assert_near([each["name"] for each in parts], {"Ada": half / 2, "Bo": half / 2, "Cy": half, "Di": 0})
    assert_near([each["keepsake"] for each in parts], {"a rivet": half / 3, "a spout": third, "a <bell>": half})
    assert_near([each["coins"] for each in parts], {"10": half / 3, "12": half / 6, "60": half / 6, "1": 0})
    assert_near([each["omens"] for each in parts], {"Raven, Bell": third / 2, "Bell, Bell": 0})
    assert all(each["keepsake"] == "a <bell>" for each in parts if each["calling"] == "Drover")
    assert any(" the Tinker has a gold & lead pan, a spout and " in result["text"] for result in results)
    metals = [result["text"] for result in rolled(demo, "metals", 3000)]
    assert_near(metals, {"tin": half, "gold & lead": half / 2, "tin on tin": half**4})


def test_a_seed_repeats_and_a_generator_can_be_a_part(project):
    band = "type: generator\ntitle: Band\ninputs: {size: {type: number, default: 2}}\n"
    band += "parts: {folk: {generator: g, count: size}}"
    demo = game(project, traveller(), band=band)
    first = rolled(demo, "band", 3, seed="moss")
    assert first == rolled(demo, "band", 3, seed="moss") != rolled(demo, "band", 3, seed="fern")
    assert [result["text"].count(" coins.") for result in first] == [2, 2, 2]
    lines = rulesite(demo.root, "roll", "demo/band", "--count", "3", "--seed", "moss").output.splitlines()
    assert lines == [result["text"] for result in first]
    assert "did you mean 'band'?" in rulesite(demo.root, "roll", "demo/bend").output


@pytest.mark.parametrize(
    "text", ["4d3dl1", "3d4kl2", "2d4!cs>=4", "2dF+d44", "2d4r1min2", "1d4rr<3", "floor((1d3)d2/2)"]
)
def test_the_commands_dice_follow_the_exact_odds(text):
    source, odds = random.Random(1).randrange, chances(parse(text))
    totals = [roll(parse(text), {}, source) for _ in range(1500)]
    assert set(totals) <= set(odds)
    assert_near(totals, {total: chance for total, chance in odds.items() if chance > 0.01})


def test_tables_written_in_markdown_are_parts_and_nest(project):
    page = "# Loot\n\n## Keys\n\n| d2 | Key |\n|-|-|\n| 1 | a [[roll:loot#woods]] key |\n| 2 | *none* |\n\n"
    page += "## Woods\n\n| Wood |\n|-|\n| ash |\n| elm |\n"
    demo = project(
        game_files({"g": "type: generator\ntitle: G\nparts: {key: {table: loot#key}}"}) | {"pages/loot.md": page}
    )
    assert {each["text"] for each in rolled(demo, "g", 40)} == {"Key: a ash key", "Key: a elm key", "Key: none"}
    data = json.loads(demo.generated("demo/rollers/g.json"))
    assert [table["title"] for table in data["tables"].values()] == ["Keys", "Woods"]
    assert data["widgets"]["g"]["parts"]["key"]["table"] in data["tables"]


def test_a_part_takes_a_condition_and_a_modifier(project):
    parts = "{pay: 1d2 * 5, hand: {table: callings, when: hand.wage >= pay}, work: {table: forging, modifier: pay}}"
    results = [each["parts"] for each in rolled(game(project, f"type: generator\ntitle: G\nparts: {parts}"), "g", 200)]
    assert {(each["pay"], each["hand"]) for each in results} == {("5", "Clerk"), ("5", "Drover"), ("10", "Drover")}
    assert {each["work"].split(":")[0] for each in results} == {"A plain blade", "A wonder"}


def test_secrets_are_not_rolled(project):
    demo = project(
        {"tables/t.yml": "title: T\ncolumns: {name: text}\nrows: [{name: Rat}, {name: Wyrm, _secret: true}]"}
    )
    assert {each["text"] for each in rolled(demo, "t", 30)} == {"Rat"}
