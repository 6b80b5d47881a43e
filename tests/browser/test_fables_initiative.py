"""The Fables fight tracker, used on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.dice import script_dice
from support.fights import (
    add_enemies,
    assert_accessible,
    choose,
    dock,
    draw,
    left,
    make_premades,
    open_tool,
    report,
    row,
    token,
)
from support.projects import CHECKOUT
from support.rollers import entries
from support.sheets import characters, export, field, store, stored, tap, unfold, upload

VERSION_1 = (CHECKOUT / "tests/fixtures/fables-evening-v1.json").read_bytes()


@pytest.fixture
def fight(phone, site):
    """Moth (an odd token, 10 Max Fatigue, armor 1, 2 Dodges, 1 Stamina) against a Bandit and a Wild Bear."""
    make_premades(phone, site, "Moth")
    open_tool(phone, site, "initiative")
    tap(phone, "Add Moth Underbough")
    add_enemies(phone, "Bandit", "Wild Bear")
    return phone


def add_premade(page, name):
    add_enemies(page, name, opener="Add a character…")


def maul(page, damage):
    draw(page, "Enemy")
    choose(page, "Wild Bear", "Options")
    page.get_by_label("Other dice").fill(str(damage))
    tap(page, "OK")
    expect(dock(page)).to_contain_text(f"damage {damage}")
    script_dice(page, [2, 2])
    choose(page, "Moth")


def test_an_attack_reaches_the_sheet_survives_a_reload_is_overruled_and_undoes(fight, site):
    sheet = open_tool(fight.context.new_page(), site, "character")
    start = characters(fight, "fables")
    draw(fight, "Moth")
    expect(token(fight)).to_have_text("Moth Underbough")
    choose(fight, "Dagger", "Bandit")
    expect(dock(open_tool(fight, site, "initiative"))).to_contain_text("Does Bandit try to Dodge?")
    expect(dock(fight).get_by_role("button", name="Draw")).to_be_disabled()
    script_dice(fight, [4])
    choose(fight, "Take the hit")
    expect(row(fight, "Bandit")).to_contain_text("4/7")  # Sundering cancels its armor.
    expect(entries(fight).first).to_contain_text("Dagger (Moth Underbough)")
    expect(field(sheet, "attacks")).to_have_value("1")
    unfold(fight, "Working and overruling")
    report(fight).get_by_label("Sundering").uncheck()
    expect(row(fight, "Bandit")).to_contain_text("3/7")
    draw(fight, "Enemy")
    choose(fight, "Wild Bear", "Moth")
    script_dice(fight, [2, 6])
    row(fight, "Moth").click()
    fight.locator(".rs-fighter").get_by_role("button", name="Dodge", exact=True).click()
    expect(field(sheet, "fatigue")).to_have_value("5")
    expect(field(sheet, "dodges")).to_have_value("1")
    tap(sheet, "Raise Fatigue")
    open_tool(fight, site, "initiative")
    choose(fight, "Undo")
    expect(field(sheet, "fatigue")).to_have_value("1")
    choose(sheet, "Undo")
    choose(fight, *["Undo"] * 6)
    expect(dock(fight)).to_contain_text("Draw for Round 1")
    assert [each["values"] | {"fatigue": 0} for each in characters(fight, "fables")] == [
        each["values"] | {"fatigue": 0} for each in start
    ]


def test_a_double_tap_adds_once_and_draws_once_and_real_tokens_and_dice_are_typed(fight):
    tap(fight, "Add enemies…")
    fight.get_by_role("dialog").get_by_role("button", name="Wild Hog").dblclick()
    tap(fight, "Close")
    expect(fight.locator(".rs-fighter", has_text="Wild Hog")).to_have_count(1)
    script_dice(fight, [1, 1])
    dock(fight).get_by_role("button", name="Draw").dblclick()
    expect(fight.get_by_role("list", name="Tokens drawn").get_by_role("listitem")).to_have_count(1)
    fight.get_by_label("Real dice").check()
    choose(fight, "Draw")
    tap(fight, "Enemy")
    choose(fight, "Wild Bear", "Moth", "Take the hit")
    tap(fight, "9")
    expect(row(fight, "Moth")).to_contain_text("8/10")


def test_the_subdued_make_death_tests_are_healed_and_the_dead_leave_at_end_of_round(fight):
    add_premade(fight, "Wenna Rainbarrow")
    maul(fight, 30)
    choose(fight, "Take the hit")
    draw(fight, "Wenna")
    script_dice(fight, [3])
    choose(fight, "Spring Rain", "Moth")
    expect(row(fight, "Moth")).not_to_contain_text("Subdued")
    choose(fight, "Undo", "Cancel")
    for _ in range(2):
        draw(fight, "Moth")
        script_dice(fight, [2])
        choose(fight, "Death Test")
    expect(row(fight, "Moth")).to_contain_text("Dead Ethereal")
    draw(fight, "End of Round")
    expect(left(fight)).to_contain_text(["Wenna", "Enemy", "End of Round"])
    expect(left(fight)).to_have_count(3)


def test_abilities_follow_their_limits_and_reactions_are_offered_when_they_are_due(fight):
    add_premade(fight, "Wenna Rainbarrow")
    draw(fight, "Wenna")
    row(fight, "Wenna").click()
    fight.locator(".rs-fighter").get_by_role("button", name="Bitter Tea").click()
    choose(fight, "Moth")
    expect(dock(fight)).to_contain_text("Downtime")
    expect(dock(fight).get_by_role("button", name="The Guide allows it")).to_be_visible()
    choose(fight, "Cancel", "Bindweed", "Bandit", "Wild Bear", "Use on 2", "Take the hit")
    for name in ("Bandit", "Wild Bear"):
        expect(row(fight, name)).to_contain_text("Rooted")
    expect(row(fight, "Wenna")).to_contain_text("1 attack")
    row(fight, "Wild Bear").click()
    tap(fight, "End Rooted")
    fight.get_by_label("Add a condition").select_option(label="Bleeding")
    for _ in range(3):
        tap(fight, "Raise Strength of Bleeding")
    draw(fight, "Enemy")
    choose(fight, "Wild Bear", "Wenna", "Take the hit")
    expect(fight.get_by_role("group", name="Reflex")).to_contain_text("Upstairs Window")
    draw(fight, "Enemy")
    choose(fight, "Wild Bear", "to Zone 2")
    script_dice(fight, [4])
    fight.get_by_role("group", name="Attack of Opportunity").get_by_role("button", name="Dagger").first.click()
    expect(row(fight, "Wild Bear")).to_contain_text("4/24")
    expect(row(fight, "Moth")).to_contain_text("reaction used")
    draw(fight, "End of Round")
    expect(row(fight, "Wild Bear")).to_contain_text("7/24")
    draw(fight, "Moth")
    choose(fight, "Dagger")
    expect(dock(fight).get_by_role("button", name="Wild Bear")).to_contain_text("out of range")


def test_a_sheet_plays_in_the_fight_that_its_character_is_in(fight, site):
    sheet = open_tool(fight.context.new_page(), site, "character")
    draw(fight, "Moth")
    expect(sheet.get_by_text("Round 1 is running here.")).to_be_visible()
    tap(sheet, "Attack with Dagger")
    script_dice(sheet, [3])
    tap(sheet, "Wild Bear")
    expect(row(fight, "Wild Bear")).to_contain_text("3/24")
    expect(dock(fight).get_by_role("button", name="Act again")).to_be_visible()
    draw(fight, "Enemy")
    choose(fight, "Wild Bear", "Moth")
    script_dice(sheet, [1])
    tap(sheet, "Dodge")
    expect(report(sheet)).to_contain_text("Moth Underbough dodges.")
    expect(dock(fight).get_by_role("button", name="Draw")).to_be_enabled()
    tap(sheet, "Rest")
    tap(sheet, "OK")
    expect(report(sheet)).to_contain_text("still in Initiative")


def test_tolls_spirit_and_two_weapons_are_played_in_the_fight(phone, site):
    make_premades(phone, site, "Moth")
    unfold(phone, "Weapons and ammunition")
    phone.get_by_label("Add to Weapons", exact=True).select_option(label="Mace")
    tap(open_tool(phone, site, "initiative"), "Add Moth Underbough")
    add_enemies(phone, "Wild Bear")
    draw(phone, "Moth")
    choose(phone, "Dagger and Mace")
    script_dice(phone, [1, 5])
    choose(phone, "Wild Bear", "Mace: 5")
    expect(row(phone, "Wild Bear")).to_contain_text("5/24")
    unfold(phone, "Working and overruling")
    report(phone).get_by_role("button", name="Raise Mace").click()
    expect(row(phone, "Wild Bear")).to_contain_text("6/24")
    expect(row(phone, "Moth")).to_contain_text("1 attack")
    draw(phone, "Moth")
    choose(phone, "Lights Out")
    draw(phone, "Moth")
    choose(phone, "Pay Toll")
    expect(report(phone)).to_contain_text("Lights Out regains 1 use.")
    expect(report(phone)).to_contain_text("Steal something")
    expect(dock(phone).get_by_role("button", name="Act again")).to_be_visible()
    row(phone, "Moth").click()
    tap(phone, "Take damage")
    tap(phone, "12")
    tap(phone, "Spend Spirit")
    phone.get_by_label("What for").select_option(label="Stay Standing")
    script_dice(phone, [1])
    tap(phone, "OK")
    expect(row(phone, "Moth")).to_contain_text("9/10")
    expect(row(phone, "Moth")).to_contain_text("Spirit 1")


def test_another_fight_is_prepared_while_one_runs(fight):
    draw(fight, "Moth")
    before = stored(fight, "fables/fight")
    unfold(fight, "Prepared fights")
    fight.get_by_role("link", name="Prepare another fight").click()
    add_enemies(fight, "Basilisk")
    unfold(fight, "Prepared fights")
    fight.get_by_label("Name of this fight").fill("Lair")
    tap(fight, "Keep it for later")
    fight.get_by_role("link", name="Back to the fight").click()
    expect(token(fight)).to_have_text("Moth Underbough")
    expect(fight.locator(".rs-prepared")).to_contain_text("Basilisk")
    expect(fight.locator("button[data-undo]")).to_contain_text("Draw")
    assert stored(fight, "fables/fight") == before


def test_guests_have_a_sheet_and_can_be_kept_and_enemies_can_be_typed(phone, page, site):
    make_premades(page, site, "Issary")
    tap(page, "Share link")
    link = page.get_by_label("Link to this character").input_value()
    tap(open_tool(phone, site, "initiative"), "Add a character…")
    dialog = phone.get_by_role("dialog")
    unfold(phone, "From a share link")
    for text, told in [("hello", "not a share link"), (link[:-40], "cut short"), (f" {link} ", "fight: Issary")]:
        dialog.get_by_label("Share link").fill(text)
        tap(phone, "Add from this link")
        expect(dialog).to_contain_text(told)
    unfold(phone, "By name and numbers")
    dialog.get_by_label("Name").fill("<b>Bo</b>")
    for text, told in [("lots", "Max Fatigue cannot be read"), ("0", "from 1 to 999"), ("14", ", <b>Bo</b>.")]:
        dialog.get_by_label("Max Fatigue").fill(text)
        tap(phone, "Add this character")
        expect(dialog).to_contain_text(told)
    tap(phone, "Close")
    tap(phone, "Add enemies…")
    unfold(phone, "By name and numbers")
    for label, text in {"Name": "Troll", "Initiative": "4", "Armor value": "2", "Max Fatigue": "30"}.items():
        dialog.get_by_label(label).fill(text)
    tap(phone, "Add this enemy")
    tap(phone, "Close")
    expect(left(phone).nth(2)).to_contain_text("4")
    draw(phone, "Bo")
    choose(phone, "Attack", "Troll")
    dock(phone).get_by_role("spinbutton").fill("9")
    choose(phone, "OK")
    expect(row(phone, "Troll")).to_contain_text("7/30")
    expect(row(phone, "Issary")).to_contain_text("Spirit")
    row(phone, "Issary").click()
    unfold(phone, "Sheet")
    script_dice(phone, [11])
    tap(phone, "Spellcraft +3")
    expect(report(phone)).to_contain_text("Spellcraft: 14.")
    unfold(phone.locator(".rs-fighter details[open]"), "Burn Notice")
    expect(phone.get_by_text("It spares whoever you choose.")).to_be_visible()
    assert_accessible(phone)
    assert stored(phone, "fables/characters") is None
    tap(phone, "Keep in this browser")
    expect(phone.get_by_role("link", name="Open sheet")).to_be_visible()
    assert [each["id"] for each in characters(phone, "fables")] == [each["id"] for each in characters(page, "fables")]


def test_a_prepared_fight_keeps_its_zones_travels_alone_and_is_seen_by_the_players(fight, page, site):
    unfold(fight, "Zones")
    for zone, name in enumerate(["Ford", "Far bank"], 1):
        tap(fight, "Add a Zone")
        fight.get_by_label(f"Zone {zone}", exact=True).fill(name)
    add_enemies(fight, "Poacher")
    row(fight, "Wild Bear").click()
    fight.get_by_label("Zone", exact=True).select_option(label="Far bank")
    unfold(fight, "Prepared fights")
    for name in ("Ambush", "Return"):
        fight.get_by_label("Name of this fight").fill(name)
        tap(fight, "Keep it for later")
    with fight.expect_download() as download:
        tap(fight, "Export Ambush")

    make_premades(page, site, "Wenna")
    tap(open_tool(page, site, "party"), "Raise Goals")
    tap(open_tool(page, site, "initiative"), "Add Wenna Rainbarrow")
    others = ["fables/characters", "fables/party", "fables/fight"]
    before = [stored(page, key) for key in others]
    unfold(page, "Export and import")
    upload(page, download.value.path().read_bytes())
    assert [stored(page, key) for key in others] == before
    unfold(page, "Prepared fights")
    expect(page.get_by_role("button", name="Open Return")).to_have_count(0)
    page.get_by_role("button", name="Open Ambush").click()
    expect(row(page, "Wild Bear")).to_contain_text("Far bank")
    expect(row(page, "Wenna")).to_contain_text("Ford")

    players = open_tool(page.context.new_page(), site, "initiative", "?view=players")
    draw(page, "Wenna")
    expect(token(players)).to_have_text("Wenna Rainbarrow")
    expect(players.locator(".rs-fighter")).to_have_text([re.compile("0/11"), "BanditFord", "Wild BearFar bank"])


def test_the_starter_scenes_fight_opens_in_one_tap_once_and_is_weighed(phone, site):
    phone.goto(site.url + "fables/starter-scene/")
    phone.locator("a[href*='fight=the-ferry-camp']").first.click()
    expect(row(phone, "Bandit Captain")).to_contain_text("Jetty")
    expect(row(phone, "Poacher")).to_contain_text("Hidden")
    add_premade(phone, "Wenna Rainbarrow")
    expect(phone.get_by_role("group", name="Threat")).to_contain_text("Deadly")
    draw(phone, "Wenna")
    phone.reload()
    expect(token(phone)).to_have_text("Wenna Rainbarrow")


def test_a_task_takes_bonus_tokens_before_each_shuffle(fight):
    tap(fight, "Task")
    for name in ("Task tokens", "Progress needed", "Progress needed", "Round limit", "Round limit"):
        tap(fight, f"Raise {name}")
    tap(fight, "Raise Bonus tokens for Moth Underbough")
    expect(left(fight).first).to_contain_text("4")
    for name in ("Moth", "Setback", "End of Round"):
        draw(fight, name)
    expect(dock(fight)).to_contain_text("Round 1 of 2 · progress 1 of 2 · 1 setback")
    expect(left(fight).first).to_contain_text("3")
    tap(fight, "Same as last Round")
    expect(left(fight).first).to_contain_text("4")
    draw(fight, "Moth")
    expect(report(fight)).to_contain_text("The task is done!")
    choose(fight, "End the task")
    expect(dock(fight)).to_contain_text("Draw for Round 1")


def test_a_version_1_file_opens_mid_attack_even_with_rows_renamed_and_removed(phone, site):
    def redeploy(route):
        play = route.fetch().json()
        enemies = play["tables"]["enemies"]
        enemies["rows"] = [each for each in enemies["rows"] if each["_id"] != "wild-bear"]
        bandit = next(each for each in enemies["rows"] if each["_id"] == "bandit")
        bandit.update(_id="brigand", _name="Brigand", _was=["bandit"])
        route.fulfill(json=play)

    phone.route("**/fables/play.json*", redeploy)
    unfold(open_tool(phone, site, "initiative"), "Export and import")
    upload(phone, VERSION_1)
    open_tool(phone, site, "initiative")
    script_dice(phone, [10])
    choose(phone, "Take the hit")
    expect(token(phone)).to_have_text("Wild Bear")
    expect(row(phone, "Moth")).to_contain_text("9/10")
    row(phone, "Bandit").click()
    expect(phone.get_by_role("link", name="Brigand")).to_be_visible()
    choose(phone, "Undo", "Undo", "Undo")
    expect(token(phone)).to_have_text("Enemy")
    expect(report(phone)).to_contain_text("Undone: Wild Bear takes one Action.")
    expect(field(open_tool(phone, site, "party"), "party_achievement")).to_have_text("2")
    expect(phone.get_by_label("Goals", exact=True).last).to_have_text("2/1")
    choose(phone, "Undo")
    expect(field(phone, "party_achievement")).to_have_text("1")


def test_a_damaged_fight_is_reported_and_kept(phone, site):
    text = json.dumps({"version": 1, "data": {"state": {"fighters": [7]}, "steps": []}})
    store(open_tool(phone, site, "initiative"), "fables/fight", text)
    expect(open_tool(phone, site, "initiative").locator(".rs-notices")).to_contain_text("is damaged")
    tap(phone, "Dismiss")
    tap(phone, "Task")
    unfold(phone, "Export and import")
    assert list(json.loads(export(phone))["unreadable"].values()) == [text]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_draw_stays_under_the_thumb_and_the_page_is_accessible(fight, site, scheme):
    fight.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    fight.set_viewport_size({"width": 360, "height": 640})
    open_tool(fight, site, "initiative")
    places = set()
    for name in ("Moth", "Enemy", "End of Round"):
        draw(fight, name)
        assert dock(fight).bounding_box()["height"] <= 0.4 * 640
        if name != "Moth":
            row(fight, "Wild Bear" if name == "Enemy" else "Moth").click()
        box = dock(fight).get_by_role("button", name="Draw").bounding_box()
        places.add(round(box["y"] + box["height"]))
        assert_accessible(fight)
        fight.evaluate("scrollBy(0, 400)")
    assert len(places) == 1


def test_the_keyboard_follows_an_attack(fight):
    draw(fight, "Moth")
    dock(fight).get_by_role("button", name="Dagger").focus()
    for _ in range(3):
        fight.keyboard.press("Enter")
    expect(row(fight, "Bandit")).to_contain_text("reaction used")
    expect(dock(fight).locator(":focus")).to_have_count(1)
