"""The Fables fight tracker, used on a phone."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.dice import script_dice
from support.fights import add_enemies, choose, dock, draw, left, make_premades, open_tool, report, row, token
from support.projects import CHECKOUT
from support.sheets import characters, export, field, stored, tap, unfold, upload

VERSION_1 = (CHECKOUT / "tests/fixtures/fables-evening-v1.json").read_bytes()


@pytest.fixture
def fight(phone, site):
    """Moth (an odd token, 10 Max Fatigue, armor 1, 2 Dodges, 1 Stamina) against a Bandit and a Wild Bear."""
    make_premades(phone, site, "Moth")
    open_tool(phone, site, "initiative")
    tap(phone, "Add Moth Underbough")
    add_enemies(phone, "Bandit", "Wild Bear")
    return phone


def maul(page, damage):
    draw(page, "Enemy")
    choose(page, "Wild Bear", "Options")
    page.get_by_label("Other dice").fill(str(damage))
    tap(page, "OK")
    expect(dock(page)).to_contain_text(f"damage {damage}")
    script_dice(page, [2, 2])
    choose(page, "Moth")


def subdue(page):
    maul(page, 30)
    choose(page, "Take the hit")


def test_an_attack_takes_three_taps_reaches_the_sheet_in_another_tab_and_undoes_after_a_reload(fight, site):
    sheet = open_tool(fight.context.new_page(), site, "character")
    start = characters(fight, "fables")
    draw(fight, "Moth")
    expect(token(fight)).to_have_text("Moth Underbough")
    script_dice(fight, [1, 5])
    choose(fight, "Bow", "Bandit", "Dodge")
    expect(row(fight, "Bandit")).to_contain_text("4/7")
    expect(report(fight)).to_contain_text("Ruling: Spending a Dodge")
    expect(sheet.get_by_role("button", name="Attack with Bow")).to_contain_text("9 left")
    expect(field(sheet, "attacks")).to_have_value("1")
    draw(fight, "Enemy")
    script_dice(fight, [2, 6])
    choose(fight, "Wild Bear", "Moth", "Dodge")
    expect(field(sheet, "fatigue")).to_have_value("5")
    expect(field(sheet, "dodges")).to_have_value("1")
    open_tool(fight, site, "initiative")
    expect(token(fight)).to_have_text("Wild Bear")
    choose(fight, *["Undo"] * 7)
    expect(field(sheet, "fatigue")).to_have_value("0")
    expect(dock(fight)).to_contain_text("Draw for Round 1")
    assert characters(fight, "fables") == start


def test_a_change_on_the_sheet_shows_in_the_fight_and_undo_leaves_it(fight, site):
    maul(fight, 4)
    choose(fight, "Take the hit")
    sheet = open_tool(fight.context.new_page(), site, "character")
    tap(sheet, "Raise Fatigue")
    expect(row(fight, "Moth")).to_contain_text("4/10")
    choose(fight, "Undo")
    expect(report(fight)).to_contain_text("changed elsewhere")
    expect(row(fight, "Moth")).to_contain_text("4/10")
    tap(sheet, "Delete Moth Underbough")
    expect(fight.get_by_text("no longer saved in this browser")).to_be_visible()
    tap(sheet, "Undo")
    expect(row(fight, "Moth")).to_contain_text("4/10")


def test_a_subdued_characters_tokens_are_death_tests_and_the_dead_leave_at_end_of_round(fight):
    subdue(fight)
    draw(fight, "Moth")
    script_dice(fight, [2])
    choose(fight, "Roll death Test")
    expect(row(fight, "Moth")).to_contain_text("0 passed, 1 failed")
    draw(fight, "Moth")
    choose(fight, "I failed")
    expect(row(fight, "Moth")).to_contain_text("Dead Ethereal")
    draw(fight, "End of Round")
    expect(left(fight)).to_contain_text(["Enemy", "End of Round"])
    expect(left(fight)).to_have_count(2)


@pytest.mark.parametrize(("reading", "stamina"), [("Each hit takes 1", 0), ("equal to its damage", -4)])
def test_the_switch_set_on_the_sheet_is_honoured(fight, site, reading, stamina):
    subdue(fight)
    unfold(open_tool(fight, site, "character"), "Your table's rulings")
    fight.get_by_label(reading).check()
    maul(open_tool(fight, site, "initiative"), 6)
    expect(row(fight, "Moth")).to_contain_text(f"Stamina {stamina}")
    expect(report(fight)).to_contain_text("Ruling: Attacks on the subdued")


def test_a_healing_ability_wakes_an_ally(fight):
    tap(fight, "Add a character…")
    tap(fight, "Wenna Rainbarrow")
    tap(fight, "Done")
    subdue(fight)
    draw(fight, "Wenna")
    script_dice(fight, [3])
    choose(fight, "Spring Rain", "Moth")
    expect(report(fight)).to_contain_text("Stamina 0. Awake again.")


def test_zones_conditions_and_an_attack_of_opportunity(fight):
    draw(fight, "Enemy")
    choose(fight, "Wild Bear", "Move", "Zone 2")
    expect(report(fight)).to_contain_text("Moth Underbough may make an Attack of Opportunity")
    row(fight, "Moth").click()
    fight.locator(".rs-fight-controls select").first.select_option(label="Prone")
    fight.get_by_role("group", name="Attack of Opportunity").get_by_role("button", name="Dagger").click()
    expect(dock(fight).get_by_role("button", name="Wild Bear")).to_contain_text("out of range")
    script_dice(fight, [4])
    choose(fight, "Wild Bear")
    expect(row(fight, "Wild Bear")).to_contain_text("3/24")
    expect(row(fight, "Moth")).to_contain_text("Prone Zone 1 · armor 1 · 2 Dodges · 1 attack · reaction used")
    draw(fight, "Moth")
    row(fight, "Bandit").click()
    choose(fight, "Back to the turn", "Stand up")
    expect(row(fight, "Moth")).not_to_contain_text("Prone")


def test_the_cap_reinforcements_and_the_odds(fight):
    add_enemies(fight, *["Basilisk"] * 3)
    expect(fight.get_by_text("The enemies bring 22 tokens. A good limit is 20.")).to_be_visible()
    fight.get_by_label("Limit the enemies").check()
    expect(left(fight).nth(1)).to_contain_text("20")
    fight.get_by_label("Limit the enemies").uncheck()
    draw(fight, "Moth")
    add_enemies(fight, "Basilisk")
    expect(row(fight, "Basilisk 4")).to_contain_text("Next Round")
    tap(fight, "Put the newcomers' tokens in now")
    expect(left(fight).nth(1)).to_contain_text("28")
    unfold(fight, "Why did I get no Action?")
    expect(fight.get_by_text("1/4 of Rounds")).to_be_visible()


def test_characters_from_other_phones_and_typed_enemies(phone, page, site):
    make_premades(page, site, "Issary")
    tap(page, "Share link")
    link = page.get_by_label("Link to this character").input_value()
    tap(open_tool(phone, site, "initiative"), "Add a character…")
    dialog = phone.get_by_role("dialog")
    unfold(phone, "From a share link")
    for text, told in [("hello", "not a share link"), (link[:-40], "cut short"), (f" {link} ", "Inkwhistle joins")]:
        dialog.get_by_label("Share link").fill(text)
        tap(phone, "Add from this link")
        expect(dialog.get_by_role("status")).to_contain_text(told)
    unfold(phone, "By name and numbers")
    dialog.get_by_label("Name").fill("<b>Bo</b>")
    for text, told in [("lots", "Max Fatigue must be a whole number"), ("14", "<b>Bo</b> joins")]:
        dialog.get_by_label("Max Fatigue").fill(text)
        tap(phone, "Add this character")
        expect(dialog.get_by_role("status")).to_contain_text(told)
    tap(phone, "Done")
    tap(phone, "Add enemies…")
    unfold(phone, "By name and numbers")
    for label, text in {"Name": "Troll", "Initiative": "4", "Armor value": "2", "Max Fatigue": "30"}.items():
        dialog.get_by_label(label).fill(text)
    for text, told in [("2d", "Type the damage as dice"), ("2D6", "Troll joins")]:
        dialog.get_by_label("Damage dice").fill(text)
        tap(phone, "Add this enemy")
        expect(dialog.get_by_role("status")).to_contain_text(told)
    tap(phone, "Done")
    expect(row(phone, "Issary")).to_contain_text("0/9")
    expect(row(phone, "<b>Bo</b>")).to_contain_text("0/14")
    expect(left(phone).nth(2)).to_contain_text("4")
    draw(phone, "Bo")
    choose(phone, "Attack", "Troll", "Enter damage")
    tap(phone, "9")
    expect(row(phone, "Troll")).to_contain_text("7/30")
    assert stored(phone, "fables/characters") is None


def test_a_task_asks_for_bonus_tokens_before_each_shuffle(fight):
    tap(fight, "Task")
    for name in ("Task tokens", "Progress needed", "Progress needed", "Round limit", "Round limit"):
        tap(fight, f"Raise {name}")
    choose(fight, "Raise bonus tokens for Moth")
    expect(left(fight).first).to_contain_text("4")
    for name in ("Moth", "Setback", "End of Round"):
        draw(fight, name)
    expect(dock(fight)).to_contain_text("Round 1 of 2 · progress 1 of 2 · 1 setback")
    expect(left(fight).first).to_contain_text("3")
    choose(fight, "Same as last Round")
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

    phone.route("**/fables/play.json", redeploy)
    unfold(open_tool(phone, site, "initiative"), "Export and import")
    upload(phone, VERSION_1)
    tap(phone, "Dismiss")
    expect(token(phone)).to_have_text("Wild Bear")
    for key in ("fables/fight", "fables/party"):
        assert json.loads(export(phone))["slots"][key] == json.loads(VERSION_1)["slots"][key]
    script_dice(phone, [10])
    choose(phone, "Take the hit")
    expect(row(phone, "Moth")).to_contain_text("9/10")
    row(phone, "Bandit").click()
    expect(phone.get_by_role("link", name="Brigand")).to_be_visible()
    choose(phone, "Undo", "Undo", "Undo")
    expect(token(phone)).to_have_text("Enemy")
    expect(field(open_tool(phone, site, "party"), "party_achievement")).to_have_text("2")
    expect(phone.get_by_label("Goals", exact=True).last).to_have_text("2/1")


@pytest.mark.parametrize(("tool", "key"), [("initiative", "fables/fight"), ("party", "fables/party")])
def test_a_damaged_slot_is_reported_kept_and_exported_apart(phone, site, tool, key):
    text = json.dumps({"version": 1, "data": {"state": {"fighters": [7]}, "steps": []}})
    open_tool(phone, site, tool).evaluate("([key, text]) => localStorage.setItem(key, text)", [f"rulesite:{key}", text])
    expect(open_tool(phone, site, tool).locator(".rs-notices")).to_contain_text("is damaged")
    tap(phone, "Dismiss")
    tap(phone, "Task" if tool == "initiative" else "Raise Goals")
    unfold(phone, "Export and import")
    assert json.loads(export(phone))["unreadable"] == {f"rulesite:{key}": text}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_draw_stays_under_the_thumb_and_the_page_is_accessible(fight, site, scheme):
    fight.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    open_tool(fight, site, "initiative")
    places = set()
    for name in ("Moth", "Enemy", "End of Round"):
        draw(fight, name)
        if name != "Moth":
            row(fight, "Wild Bear" if name == "Enemy" else "Moth").click()
        box = dock(fight).get_by_role("button", name="Draw").bounding_box()
        places.add(round(box["y"] + box["height"]))
        found = Axe().run(fight, context="rule-widget").response["violations"]
        assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []
        assert fight.evaluate("document.documentElement.scrollWidth") == 360
        fight.evaluate("scrollBy(0, 400)")
    assert places == {732}


def test_the_keyboard_follows_an_attack_and_returns_to_draw(fight):
    draw(fight, "Moth")
    dock(fight).get_by_role("button", name="Dagger").focus()
    for _ in range(3):
        fight.keyboard.press("Enter")
    expect(row(fight, "Bandit")).to_contain_text("reaction used")
    expect(dock(fight).get_by_role("button", name="Draw")).to_be_focused()
