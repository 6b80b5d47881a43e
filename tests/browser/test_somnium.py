"""Somnium, played on a phone."""

import pytest
from playwright.sync_api import expect

from support.rollers import ready, unfolded
from support.small_games import answer, expect_fields, expect_last_roll, fits_the_screen, tap


@pytest.fixture
def sheet(phone, site):
    phone.goto(f"{site.url}somnium/tools/character/")
    return ready(phone, "character")


def test_a_check_keeps_one_die_and_compares_the_ratings(phone, site):
    phone.goto(f"{site.url}somnium/attributes/")
    check = unfolded(ready(phone, "check"))
    expect(check.locator(".rs-compared b")).to_contain_text(["2.04", "2.53", "3.5", "4.47", "4.96"])
    for rating, kept in [("Peerless", 5), ("Debilitating", 2)]:
        check.get_by_label("Rating").select_option(label=rating)
        tap(check, "Roll", 3, 5, 2)
        expect_last_roll(phone, kept)
    assert fits_the_screen(phone)


def test_an_attribute_rolls_its_own_rating(sheet, phone):
    sheet.get_by_label("Wits", exact=True).select_option(label="Exceptional")
    tap(sheet, "Wits: Roll", 2, 6)
    expect_last_roll(phone, 6)
    tap(sheet, "Might: Roll", 2, 6)
    expect_last_roll(phone, 2)


def test_damage_passes_through_armor_and_guard_to_wounds_and_death(sheet, phone):
    tap(sheet, "Raise Damage Reduction")
    tap(sheet, "Raise Temporary Guard")
    answer(sheet, "Take damage", 3)
    expect_fields(sheet, temporary_guard=0, guard=2, wounds=0)
    answer(sheet, "Take damage", 3)
    expect_fields(sheet, guard=0, wounds=0)
    answer(sheet, "Take damage", 9)
    expect_fields(sheet, guard=0, wounds=1)
    tap(sheet, "Long rest")
    expect_fields(sheet, guard=3, wounds=1)
    tap(sheet, "Week of rest")
    expect_fields(sheet, wounds=0)

    sheet.get_by_text("Your table's rulings").click()
    sheet.get_by_label("Each point that gets past Guard").check()
    answer(sheet, "Take damage", 7)
    expect_fields(sheet, guard=0, wounds=3)
    expect(sheet).to_contain_text("are dead")
    expect(sheet.get_by_role("button", name="rest")).to_have_count(0)
    assert fits_the_screen(phone)


def test_damage_is_whole_and_may_bypass_guard(sheet, phone):
    dialog = phone.get_by_role("dialog")
    tap(sheet, "Take damage")
    dialog.get_by_label("Damage", exact=True).fill("1.5")
    tap(dialog, "OK")
    expect(dialog.locator("input:invalid")).to_be_visible()
    expect_fields(sheet, guard=3)
    dialog.get_by_label("It bypasses Guard").check()
    tap(dialog, "2")
    expect_fields(sheet, guard=3, wounds=1)


def test_the_level_sets_the_fate_pool(sheet):
    expect_fields(sheet, max_fate=0)
    sheet.get_by_label("Adventuring Level").select_option(label="Adept")
    expect_fields(sheet, fate=6, max_fate=6)


def test_a_second_mastery_is_warned_of(sheet):
    for skill, warnings in [("Smithing", 0), ("Elvish", 1)]:
        sheet.get_by_label("New item for Proficiencies").fill(skill)
        tap(sheet, "Add the new item to Proficiencies")
        sheet.get_by_label(f"{skill}: Level").select_option(label="Mastery")
        expect(sheet.locator(".rs-warning")).to_have_count(warnings)
