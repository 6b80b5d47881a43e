"""The first release's own content builds, and its tools work under today's scripts with what that release stored."""

import io
import subprocess
import tarfile

import pytest
from playwright.sync_api import expect

from rulesite import api
from support.browser import PHONE, watched_page
from support.player import Player, tools_in
from support.projects import CHECKOUT, Host, copy_games

RELEASE = "2adc5ab"
GAMES = ["fables", "fable-fury", "faerie-saga", "shadow-fae", "somnium"]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    archive = subprocess.run(["git", "archive", RELEASE, "content"], cwd=CHECKOUT, capture_output=True, check=False)
    if archive.returncode:
        pytest.fail(f"This test needs the commit {RELEASE}. In a shallow clone, run `git fetch --unshallow`.")
    root = tmp_path_factory.mktemp("released")
    config = copy_games(root, [])
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(root, filter="data")
    served = Host(api.build(config))
    yield served, tools_in(root / "content")
    served.stop()


@pytest.mark.parametrize("game", GAMES)
def test_every_released_tool_starts_and_can_be_played(browser, released, game):
    site, tools = released
    played = [tool for tool in tools if tool.startswith(f"{game}/")]
    assert played
    for tool in played:
        with watched_page(browser, **PHONE) as page:
            player = Player(page, site, tool)
            assert player("play", 30) == [], tool
            assert page.evaluate("player.stepsTaken > 0 || player.hasRolled()"), tool
            expect(page.locator(".rs-notices")).not_to_contain_text("saved copy")
