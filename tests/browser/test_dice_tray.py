"""Dice tapped in a page, the tray and its log, and the rollers of tables."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.dice import script_dice, seed_dice
from support.rollers import entries, game_files

PROSE = "Deal 1d8 − 3 damage, or 4d6dl1.\n\n![[table:forging]]\n\n" + "Filler.\n\n" * 30 + "Last, roll 1d12."


@pytest.fixture
def url(project, host):
    return host(project(game_files({}, PROSE))).url + "demo/"


def open_tray(page):
    page.locator("header").get_by_role("button", name="dice").click()
    return page.get_by_label("Dice to roll")


def store_log(page, text):
    page.evaluate("(text) => localStorage.setItem('rulesite:log', text)", text)
    page.reload()


def test_a_tap_rolls_once_shows_the_result_and_can_be_repeated(phone, url):
    phone.goto(url)
    script_dice(phone, [1, 8])
    phone.locator('button[data-dice="1d8-3"]').tap()
    expect(entries(phone)).to_have_attribute("data-total", "-2")
    expect(entries(phone)).to_be_in_viewport(ratio=1)
    expect(phone.locator("#rs-announce")).to_contain_text("1d8 − 3 = −2")
    assert phone.locator(".rs-tray").bounding_box()["height"] < 80
    phone.get_by_role("button", name="Roll again").tap()
    expect(entries(phone)).to_have_count(2)
    expect(entries(phone).first).to_have_attribute("data-total", "5")
    phone.get_by_role("button", name="Close the dice tray").tap()
    expect(entries(phone).first).to_be_hidden()


def test_the_strip_does_not_cover_what_was_tapped(phone, url):
    phone.goto(url)
    dice = phone.locator('button[data-dice="1d12"]')
    dice.evaluate("(dice) => dice.scrollIntoView({block: 'end', behavior: 'instant'})")
    dice.tap()
    expect(entries(phone)).to_be_visible()
    box = dice.bounding_box()
    assert box["y"] + box["height"] <= phone.locator(".rs-tray").bounding_box()["y"]


def test_dropped_dice_are_struck_out_and_the_log_copies_as_text(page, url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(url)
    script_dice(page, [6, 2, 5, 3])
    field = open_tray(page)
    field.fill("4D6 dl1 + 1")
    expect(page.locator(".rs-tray-odds")).to_contain_text("Average 13.24, 4 to 19")
    expect(entries(page)).to_have_count(0)
    field.press("Enter")
    expect(entries(page).locator("s")).to_contain_text("2")
    page.get_by_role("button", name="Copy log").click()
    expect(page.locator(".rs-tray [role=status]")).to_have_text("Copied 1 roll.")
    assert page.evaluate("navigator.clipboard.readText()") == "4d6dl1 + 1 [6, (2), 5, 3] = 15"


def test_typed_dice_state_their_limits(page, url):
    page.goto(url)
    field, odds = open_tray(page), page.locator(".rs-tray-odds")
    for typed, message in [("999999d999999", "limit"), ("2d", "number of sides"), ("<img src=x>", "'<img src=x>'")]:
        field.fill(typed)
        field.press("Enter")
        expect(odds).to_contain_text(message)
        expect(field).to_have_value(typed)
    expect(entries(page)).to_have_count(0)
    field.fill("2dF")
    expect(odds.locator("dl > div")).to_have_text(["−211.1%", "−122.2%", "033.3%", "122.2%", "211.1%"])
    field.fill("5d10>=8")
    expect(odds).to_contain_text("write 5d10cs>=8")
    field.fill("1d6!")
    expect(odds).to_contain_text("explodes at most 10 times")
    field.fill("1000d1000")
    field.press("Enter")
    expect(odds).to_contain_text("you can still roll")
    expect(entries(page).locator(".rs-die")).to_have_count(1000)


def test_the_log_keeps_the_last_200_rolls_across_pages(page, url):
    page.goto(url)
    store_log(page, json.dumps({"version": 1, "data": [{"label": f"<b>{n}</b>", "total": n} for n in range(200)]}))
    script_dice(page, [12])
    page.locator('button[data-dice="1d12"]').click()
    expect(entries(page).first).to_have_attribute("data-total", "12")
    page.goto(url + "tables/omens/")
    expect(entries(page)).to_have_count(200)
    open_tray(page)
    expect(entries(page).first).to_contain_text("1d12")
    expect(entries(page).last).to_contain_text("<b>198</b>")
    page.get_by_role("button", name="Clear log").click()
    page.get_by_role("button", name="Cancel").click()
    expect(entries(page)).to_have_count(200)
    page.get_by_role("button", name="Clear log").click()
    page.get_by_role("button", name="Clear", exact=True).click()
    expect(entries(page)).to_have_count(0)


def test_real_dice_serve_prose_and_tables(page, url):
    page.goto(url)
    open_tray(page)
    page.get_by_label("Real dice").check()
    page.get_by_role("button", name="Close the dice tray").click()
    for control, face, total in [('[data-dice="1d8-3"]', "8", "5"), ("[data-roll-table]", "2", "2")]:
        page.locator(control).click()
        page.get_by_role("dialog").get_by_role("button", name=face, exact=True).click()
        expect(entries(page).first).to_have_attribute("data-total", total)
    expect(page.locator("tr[aria-current]")).to_contain_text("Slag")


def test_a_damaged_log_is_left_alone_and_dice_still_roll(page, url):
    damaged = '{"version": 1, "data": [{"label": 3, "total": "x"}]}'
    page.goto(url)
    store_log(page, damaged)
    page.locator('button[data-dice="1d8-3"]').click()
    expect(entries(page)).to_have_count(1)
    assert page.evaluate("localStorage.getItem('rulesite:log')") == damaged


def test_seeded_dice_repeat(page, url):
    seed_dice(page, 7)
    for count in (1, 2):
        page.goto(url)
        page.locator('button[data-dice="4d6dl1"]').click()
        expect(entries(page)).to_have_count(count)
    assert entries(page).first.text_content() == entries(page).last.text_content()


def test_the_tray_is_accessible_and_gives_the_keyboard_back(page, url):
    page.goto(url)
    field = open_tray(page)
    expect(field).to_be_focused()
    page.keyboard.type("2d20kh1\n")
    assert Axe().run(page, context=".rs-tray").response["violations"] == []
    page.keyboard.press("Escape")
    expect(page.locator(".rs-tray")).to_be_hidden()
    expect(page.locator("header").get_by_role("button", name="dice")).to_be_focused()


def test_a_modifier_changes_a_tables_chances_and_its_roll(page, url):
    page.goto(url)
    expect(page.locator("td[data-chance]")).to_have_text(["33.3%", "66.7%", "0%"])
    page.get_by_label("Skill").fill("2")
    expect(page.locator("td[data-chance]")).to_have_text(["0%", "66.7%", "33.3%"])
    for face, result in enumerate(["A plain blade"] * 4 + ["A wonder"] * 2, 1):
        script_dice(page, [face])
        page.locator("button[data-roll-table]").click()
        expect(entries(page).first).to_have_attribute("data-total", str(face + 2))
        expect(page.locator("tr[aria-current]")).to_contain_text(result)
        expect(page.locator(".rs-table-result")).to_contain_text(result)
    expect(entries(page)).to_have_count(6)


def test_a_result_rolls_onward_and_its_links_still_work(page, url):
    page.goto(url)
    page.get_by_label("Skill").fill("1")
    script_dice(page, [6, 2])
    page.locator("button[data-roll-table]").click()
    page.get_by_role("button", name="Roll on Wonders").click()
    result = page.locator(".rs-table-result")
    expect(result).to_contain_text("It sings")
    expect(entries(page)).to_have_count(2)
    expect(entries(page).first).to_contain_text("Wonders")
    page.reload()
    expect(result).to_contain_text("It sings")
    expect(page.get_by_label("Skill")).to_have_value("1")
    expect(page.locator("td[data-chance]").last).to_have_text("16.7%")
    result.get_by_role("link", name="Omens").click()
    expect(page).to_have_url(url + "tables/omens/")
