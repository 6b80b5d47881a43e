"""What `check` says of a tracker."""

import pytest

from support.skirmish import SKIRMISH

DECK = "type: draw\ntitle: Deck\ntable: foes"


def problems(project, keys):
    files = {"widgets/fight.yml": f"{{type: tracker, title: Fight, {keys}}}", "widgets/deck.yml": DECK}
    page = {"pages/deck.md": "# Deck\n\n![[widget:deck]]"}
    return [problem.message for problem in project(SKIRMISH | files | page).check()]


def test_the_manuals_example_and_the_least_tracker_pass(project):
    assert project(SKIRMISH).check() == []
    assert problems(project, "counters: {hp: {}}") == []


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("sheet: hero, counters: {mihgt: 3}", "the sheet has no counter 'mihgt'"),
        ("sheet: hero, counters: {hp: {counts: up}}", "this counts down on the sheet"),
        ("sheet: hero, section: bdy, counters: {hp: 3}", "the sheet has no section 'bdy'"),
        ("sheet: deck, counters: {hp: 3}", "'deck' is a draw, not a sheet"),
        ("foes: foes, counters: {hp: {}}", "no counter says what a foe starts with"),
        ("foes: foes, counters: {hp: hit_die}", "'hit_die' is not"),
        ("foes: foes, sheet: hero, counters: {hp: 3}, armor: bite", "'bite' is not"),
        ("counters: {hp: 3}, order: roll", "'order: roll' needs 'initiative'"),
        ("counters: {hp: 3}, initiative: 1d6", "only used with 'order: roll'"),
        ("counters: {hp: 3}, order: draw, draw: hero", "'hero' is a sheet, not a draw"),
        ("counters: {hp: 3}, order: draw, draw: deck", "needs a 'value'"),
    ],
)
def test_a_mistake_is_named(project, keys, message):
    [found] = problems(project, keys)
    assert message in found
