"""A layer as players meet it."""

import pytest
from playwright.sync_api import expect

from rulesite import api
from support.projects import Host, Project, copy_games
from support.samples import CANDLE


def test_the_bases_value_is_a_tap_away_and_book_only_shows_it(phone, host, tmp_path):
    Project(tmp_path, "candle").write(CANDLE)
    files = {"game.yml": "title: Ours\nextends: candle", "tables/gear.yml": "rows: [{name: Tallow, damage: 3d4}]"}
    phone.goto(host(Project(tmp_path, "ours").write(files)).url + "ours/tables/gear/#tallow")
    row = phone.locator("#tallow")
    expect(row.locator("button[data-dice]:visible")).to_have_text(["3d4"])
    row.get_by_text("changed").tap()
    expect(row.get_by_text("In Candle: 1d12")).to_be_visible()
    phone.get_by_label("Book only").check()
    expect(row.locator("button[data-dice]:visible")).to_have_text(["1d12"])


@pytest.fixture(scope="module")
def road(tmp_path_factory):
    """The bundled layer alone, so that its base comes from the package."""
    served = Host(api.build(copy_games(tmp_path_factory.mktemp("road"), ["fables-hard-road"])))
    yield served.url + "fables-hard-road/"
    served.stop()


def test_a_layers_weapon_and_numbers_reach_the_sheet_and_the_pages(page, road):
    page.goto(road + "rest/")
    expect(page.locator("article")).to_contain_text("40%")
    page.goto(road + "tools/character/")
    page.get_by_role("button", name="Moth Underbough").click()
    expect(page.get_by_label("Add to Weapons", exact=True)).to_contain_text("Billhook")
