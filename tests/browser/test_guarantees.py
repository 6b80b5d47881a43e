"""The seven guarantees of docs/kit.md, in every tool of every game, under seeded random play.

RULESITE_SEED=2 plays differently.
"""

import pytest

from support.browser import watched_page
from support.player import Player, tools_in
from support.projects import CHECKOUT

SCREENS = [(740, 340, ""), (360, 640, "250%"), (360, 640, "")]  # The theme's own size is 125%.


def double_taps(player):
    for _ in range(4):
        if target := player("aim"):
            for _ in range(2):
                player.page.mouse.click(*target["point"])
            if player("endTap") != 1:
                yield f"a double tap on “{target['name']}” was two taps"


def a_reload(player):
    before, saved = player("screen"), player("saved")
    player.page.reload()
    player.wait()
    after = player("screen")
    if after != before:
        lost, brought = [x for x in before if x not in after], [x for x in after if x not in before]
        yield f"a reload lost {lost[:4]} and brought {brought[:4]}"
    if player("saved") != saved:
        yield "a reload changed what is saved"


def fit(player):
    for width, height, text in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("(size) => { document.documentElement.style.fontSize = size }", text)
        yield from (f"at {width}×{height} {text}, {fault}" for fault in player("fit"))


def two_tabs(player):
    player("closeDialogs")
    other = player.in_another_tab()
    for _ in range(4):
        mine = player("step")
        other.catch_up(player)
        theirs = other("step")
        player.catch_up(other)
        if mine and theirs:
            yield from player("undoBeside", mine, theirs)
    if player("openForm"):
        opened = player("saved")
        for _ in range(3):
            other.catch_up(player)
            other("step")
        player.catch_up(other)
        yield from player("saveForm", opened)
    other.page.close()


@pytest.mark.parametrize("tool", tools_in(CHECKOUT / "content"))
def test_a_tool_keeps_the_guarantees(browser, site, tool):
    with watched_page(browser, viewport={"width": 360, "height": 640}) as page:
        player, faults, steps = Player(page, site, tool), [], 0
        for _ in range(2):
            faults += player("play", 25)
            steps += page.evaluate("player.stepsTaken")
            faults += [*fit(player), *a_reload(player), *double_taps(player)]
        faults += player("rewind") + player("playWithRealDice", 15)
        if steps:
            faults += two_tabs(player)
        assert steps or page.evaluate("player.realRolls"), "the player neither changed nor rolled anything"
        assert not faults, "\n".join(dict.fromkeys(faults))
