"""Shadow & Fae, played on a phone."""

import re

import pytest
from playwright.sync_api import expect

from support.rollers import widget_opener
from support.small_games import answer, expect_chance, expect_fields, expect_last_roll, fits_the_screen, report, tap


@pytest.fixture
def visit(phone, site):
    return widget_opener(phone, site, "shadow-fae")


@pytest.fixture
def sheet(visit):
    return visit("tools/character", "character")


def test_a_test_with_advantage_fatigue_and_natural_rolls(visit, phone):
    test = visit("tests", "test")
    test.get_by_label("Difficulty").select_option(label="Harder")
    tap(test, "Advantage")
    expect_chance(test, "16/25")
    tap(test, "Roll", 4, 13)
    expect(test.locator(".rs-result")).to_have_attribute("data-verdict", "success")
    test.get_by_label("Fatigue", exact=True).fill("9")
    tap(test, "Roll", 20, 2)
    expect(test.locator(".rs-result")).to_contain_text("Success: Critical")
    test.get_by_label("Hope spent", exact=True).fill("30")
    tap(test, "Roll", 1, 1)
    expect(test.locator(".rs-result")).to_contain_text("Failure: Fumble")
    assert fits_the_screen(phone)


def test_a_save_rolls_under_hope_and_fatigue_makes_it_harder(visit):
    save = visit("hope", "save")
    expect_chance(save, "1/4")
    save.get_by_label("Fatigue", exact=True).fill("1")
    expect_chance(save, "1/5")
    tap(save, "Roll", 5)
    expect(save.locator(".rs-result")).to_contain_text("Save failed")


def test_a_critical_doubles_the_damage_dice(visit, phone):
    damage = visit("combat", "damage")
    damage.get_by_label("Critical").check()
    tap(damage, "Roll", 2, 5, 6)
    expect_last_roll(phone, 7)


def test_the_table_shows_the_chance_of_death(phone, site):
    phone.goto(f"{site.url}shadow-fae/hit-points/")
    for excess, chance in [(2, "12.5%"), (1, "0%"), (5, "50%"), (9, "100%")]:
        phone.get_by_label("Damage past 0", exact=True).fill(str(excess))
        expect(phone.locator("tr").filter(has_text="Die.").locator("[data-chance]")).to_have_text(chance)


def test_falling_below_zero_waking_resting_and_dying(sheet, phone):
    expect_fields(sheet, hp=9, hope=5, max_hope=10)
    answer(sheet, "Take damage", 11)
    tap(sheet, "Roll below 0 HP", 3)
    expect_fields(sheet, hp=0, fatigue=2, load=2)
    tap(sheet, "Wake up")
    tap(sheet, "Eat and Rest", 6)
    expect_fields(sheet, hp=6, fatigue=1)

    answer(sheet, "Take damage", 6)
    expect(sheet).to_contain_text("You are Unconscious")
    expect(sheet.get_by_role("button", name="Roll below 0 HP")).to_have_count(0)
    answer(sheet, "Take damage", 2)
    tap(sheet, "Roll below 0 HP", 8)
    expect(sheet).to_contain_text("You are dead")
    expect(sheet.get_by_role("button", name=re.compile("^(Wake up|Eat and Rest|Bind Wounds)$"))).to_have_count(0)
    assert fits_the_screen(phone)


def test_every_fall_below_zero_is_rolled_for_and_leaves_its_mark(sheet, phone):
    answer(sheet, "Take damage", 12)
    answer(sheet, "Take damage", 2)
    phone.reload()
    expect(sheet).to_contain_text("Hits took you 3 and then 2 past 0 HP")
    expect(sheet.get_by_role("button", name=re.compile("^(Wake up|Eat and Rest)$"))).to_have_count(0)
    tap(sheet, "Roll below 0 HP", 4)
    expect(sheet.locator("[data-field=injuries]")).to_contain_text("Permanent Injury")
    sheet.get_by_label("Real dice").check()
    tap(sheet, "Roll below 0 HP")
    tap(phone.get_by_role("dialog"), "1")
    expect_fields(sheet, fatigue=4)

    sheet.locator("[data-field=fatigue]").fill("9")
    sheet.locator("[data-field=hp]").fill("-2")
    tap(sheet, "Roll below 0 HP")
    tap(phone.get_by_role("dialog"), "1")
    expect(report(sheet)).to_contain_text("Rolled 3. You gain 1 Fatigue, which kills you.")
    expect(sheet.get_by_role("button", name="Eat and Rest")).to_have_count(0)
    tap(sheet, "Undo")
    expect_fields(sheet, hp=-2, fatigue=9)


def test_hope_is_spent_on_the_next_roll_alone(sheet, phone):
    sheet.get_by_label("Hope to add", exact=True).fill("2")
    for total in (10, 8):
        tap(sheet, "Grace: Test", 7)
        expect_last_roll(phone, total)
        expect_fields(sheet, hope=3, hope_offered=0)


def test_passions_restore_hope_up_to_its_maximum(sheet):
    for hope in (7, 9, 10):
        tap(sheet, "Follow a Passion")
        expect_fields(sheet, hope=hope)


def test_a_weapon_attacks_with_its_own_ability(sheet, phone):
    sheet.get_by_label("Grace", exact=True).fill("3")
    tap(sheet, "Raise Fatigue")
    sheet.get_by_label("New item for Weapons").fill("Bow")
    tap(sheet, "Add the new item to Weapons")
    sheet.get_by_label("Bow: Ability").select_option(label="Grace")
    tap(sheet, "Bow: Attack", 10)
    expect_last_roll(phone, 12)
    sheet.get_by_label("Bow: Dice").fill("1d8+1")
    tap(sheet, "Bow: Critical", 4, 5)
    expect_last_roll(phone, 9)


def test_bulk_adds_up_in_thirds(sheet):
    sheet.get_by_label("New item for Items").fill("Candle")
    tap(sheet, "Add the new item to Items")
    sheet.get_by_label("Candle: Size").select_option(label="Small")
    sheet.get_by_label("Candle: Quantity").fill("28")
    sheet.get_by_label("Coins").fill("250")
    expect_fields(sheet, load="11 1/3", capacity=11)
    expect(sheet.locator(".rs-warning")).to_contain_text("too full")
    tap(sheet, "Candle: Use one")
    expect_fields(sheet, load=11)
    expect(sheet.locator(".rs-warning")).to_have_count(0)


def test_xp_buys_levels_and_a_rise_in_might_does_not_recount_hp(sheet, phone):
    tap(sheet, "Earn XP")
    for label, amount in [("GP recovered", 3003), ("HD of foes", 12), ("Dangerous quests", 1)]:
        phone.get_by_label(label, exact=True).fill(str(amount))
    tap(phone, "OK")
    expect_fields(sheet, xp=1550)
    sheet.get_by_label("Will", exact=True).fill("4")
    expect(sheet.get_by_role("button", name="Level up")).to_have_text(
        ["Level up and raise Might", "Level up and raise Grace"]
    )
    tap(sheet, "Level up and raise Might", 4)
    expect_fields(sheet, level=2, xp=1050, might=2, hp=9, max_hp=14, max_hope=11, chapters=2)
    tap(sheet, "Level up", 1)
    expect_fields(sheet, level=3, xp=50, might=2, max_hp=17, max_hope=12)
    expect(sheet.get_by_role("button", name="Level up")).to_have_count(0)


def test_scores_can_be_rolled_at_set_up(sheet):
    tap(sheet, "Roll your scores", 4)
    expect_fields(sheet, might=0, grace=2, will=1)
    expect(sheet).to_contain_text("Might 0, Grace 2, Will 1. Now add 1 to any one.")
    tap(sheet, "Undo")
    expect_fields(sheet, might=1, grace=1, will=1)
