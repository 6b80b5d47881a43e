"""A whole evening of Fables on one phone, from no characters to achievement 6."""

import pytest
from playwright.sync_api import expect

from rulesite import api
from support.dice import script_dice, seed_dice
from support.fights import add_enemies, choose, dock, draw, make_premades, open_tool, report, row, token
from support.projects import Host
from support.sheets import characters, field, names, open_sheet, tap

# A Diplomat has 4 Grit. Ada raises it to 6 at achievement 2 and to 7 at achievement 5, and Bram never does.
GRIT_RAISED = {("Ada", 2): 2, ("Ada", 5): 1}
MAX_FATIGUE = {"Ada": [9, 17, 23, 29, 42, 42], "Bram": [9, 13, 17, 21, 30, 30]}


def make(page, site, name):
    open_sheet(page, site.url + "fables/tools/character/?spread=diplomat")
    for step in range(5, 9):
        tap(page, f"Roll step {step}")
    field(page, "name").fill(name)
    expect(page.locator(".rs-fables-lacks:not(:empty)")).to_have_count(0)
    tap(page, "Finish set-up")


def play_a_token(page):
    """The characters attack with their first weapon. The enemy goes for Ada, who dodges when she can."""
    choose(page, "Draw")
    choices = dock(page).locator(".rs-choices > button")
    if token(page).inner_text() == "Basilisk":
        choose(page, "Ada")
    elif token(page).inner_text() != "End of Round":
        choices.first.click()
        choose(page, "Basilisk")
    while (waiting := dock(page).locator(".rs-fight-waiting button")).count():
        waiting.first.click()


def advance(page, name, achievement):
    tap(page, f"Advance to {achievement}: {name}")
    for _ in range(GRIT_RAISED.get((name, achievement), 0)):
        tap(page, "Raise Grit")
    expect(field(page, "ability_points")).to_have_text(str(3 * (achievement - 1)))
    before, after = MAX_FATIGUE[name][achievement - 2 : achievement]
    expect(page.get_by_role("dialog")).to_contain_text(f"Max Fatigue {before} → {after}")
    tap(page, "Advance")


def test_a_whole_evening(phone, site):
    seed_dice(phone, 5)
    for name in MAX_FATIGUE:
        make(phone, site, name)

    open_tool(phone, site, "initiative")
    tap(phone, "Add Ada")
    tap(phone, "Add Bram")
    add_enemies(phone, "Basilisk")
    for _ in range(60):
        if "Subdued" in row(phone, "Ada").inner_text():
            break
        play_a_token(phone)
    expect(row(phone, "Ada")).to_contain_text("Subdued")
    expect(row(phone, "Basilisk")).not_to_contain_text(" 0/36")
    tap(phone, "End the fight")
    expect(report(phone)).to_contain_text("Death Tests go on for Ada")

    row(phone, "Ada").click()
    tap(phone, "Heal")
    tap(phone, "5")
    expect(row(phone, "Ada")).to_contain_text("4/9")
    expect(row(phone, "Ada")).to_contain_text("Stamina 1")

    phone.get_by_role("link", name="Open sheet").click()
    expect(field(phone, "fatigue")).to_have_value("4")
    expect(field(phone, "dodges")).to_have_value("0")
    script_dice(phone, [2])  # A Diplomat's token is even.
    tap(phone, "Rest")
    tap(phone, "OK")
    for key, value in {"fatigue": "2", "stamina": "2", "dodges": "1"}.items():
        expect(field(phone, key)).to_have_value(value)

    open_tool(phone, site, "party")
    for achievement in range(2, 7):
        tap(phone, "Use these quotas")
        for kind in ("Goals", "Discoveries", "Bonds"):
            tap(phone, f"Raise {kind}")
        tap(phone, f"Gain achievement {achievement}")
        for name in MAX_FATIGUE:
            advance(phone, name, achievement)
    expect(field(phone, "party_achievement")).to_have_text("6")

    open_tool(phone, site, "initiative")
    expect(row(phone, "Ada")).to_contain_text("2/42")
    expect(row(phone, "Bram")).to_contain_text("0/30")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


@pytest.fixture
def with_layer(once):
    served = Host(once(api.build, ["fables", "fables-hard-road"]))
    yield served
    served.stop()


def test_the_hard_road_plays_its_own_rows_and_keeps_its_own_characters(phone, with_layer):
    site = with_layer
    make_premades(phone, site, "Moth")
    ours, road = characters(phone, "fables"), site.url + "fables-hard-road/tools/"
    expect(names(open_sheet(phone, road + "character/"))).to_have_text(["New character"])
    phone.get_by_label("Add to Weapons", exact=True).select_option(label="Billhook")
    field(phone, "name").fill("Hob")
    open_sheet(phone, road + "initiative/")
    tap(phone, "Add Hob")
    add_enemies(phone, "Bandit")
    row(phone, "Hob").click()
    expect(phone.get_by_role("button", name="Billhook").first).to_be_visible()
    phone.get_by_label("Add a condition").select_option(label="Footsore")
    draw(phone, "Enemy")
    choose(phone, "Hob", "Dodge")
    expect(report(phone)).to_contain_text("Dodge (Hob) with Bane")
    expect(open_tool(phone, site, "initiative").locator(".rs-fighter")).to_have_count(0)
    assert characters(phone, "fables") == ours
