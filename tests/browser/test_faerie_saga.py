"""Playing A Faerie Saga on a phone."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support import sheets
from support.dice import seed_dice

TABLE = "faerie-saga/table"
CHARACTERS = "faerie-saga/characters"
# Strength 4, Agility 6, Intellect 9, Willpower 5, Edge 2, Hand Size 4, Knowledge 11 and Belief 8.
WENDY = {"name": "Wendy", "strength_cards": 4, "agility_cards": 6, "intellect_cards": 9, "willpower_cards": 5}


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


def tap_card(page, card):
    page.locator(f"button[data-card={card}]").click()


def expect_pile(page, name, ids):
    cards = page.locator(f"[data-pile={name}] [data-card]")
    expect(cards).to_have_count(len(ids))
    assert cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)") == ids


def expect_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    found = Axe().run(page, context="rule-widget").response["violations"]
    assert [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")] == []
    sizes = page.locator("button.fs-card").evaluate_all("(cards) => cards.map((card) => card.offsetWidth)")
    assert all(size >= 44 for size in sizes)
    words = """(all) => all.map((one) =>
      [parseFloat(getComputedStyle(one).fontSize), one.scrollWidth - one.parentNode.clientWidth])"""
    assert all(size >= 13 and over <= 0 for size, over in page.locator(".fs-card > *").evaluate_all(words))


def stored(page, key):
    return json.loads(sheets.stored(page, key))["data"]


def piles_of(hand, deck, **more):
    empty = {name: [] for name in ("discard", "bank", "narrator", "played", "flipped")}
    return empty | {"deck": deck, "hands": {"wendy": hand}, "fight": None} | more


@pytest.fixture
def seat(phone, site):
    """Open the hand of a saved child, from version 1 of both saved formats. Cards not named are discards."""

    def sit(hand, deck, bank=(), steps=(), values=None, others=()):
        character = {"id": "wendy", "made": True, "values": WENDY | {"edge_cards": 2} | (values or {}), "extra": {}}
        slots = {
            CHARACTERS: {"characters": [character, *others], "deleted": [], "open": "wendy"},
            TABLE: {"piles": piles_of(hand, deck, bank=bank), "action": None, "steps": steps},
        }
        phone.goto(f"{site.url}faerie-saga/")
        for key, data in slots.items():
            text = json.dumps({"version": 1, "data": data})
            phone.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"rulesite:{key}", text])
        phone.goto(f"{site.url}faerie-saga/tools/hand/")
        return phone

    return sit


def test_a_fight_from_first_exchange_to_last(seat):
    hand = ["doom-2-1", "agility-5-1", "strength-6-1", "intellect-3-1"]
    deck = ["willpower-3-1", "agility-4-1", "doom-3-1", "willpower-9-1", "strength-1-1", "strength-4-1", "agility-8-1"]
    page = seat(hand, deck, bank=["doom-7-1"])
    tap(page, "Start a fight")
    tap(page, "Agility 6")
    page.get_by_label("Action").select_option(label="Attack a foe")
    page.get_by_label("Opposing score", exact=True).fill("5")
    expect(page.locator("[data-opposition]")).to_have_text("Beat 16")

    # 6 + 2 + 5 needs 4 more, which of the six cards left only the Doom 3 and the Strength 1 do not give.
    tap_card(page, "doom-2-1")
    tap_card(page, "agility-5-1")
    expect(page.locator("[data-odds]")).to_have_attribute("data-odds", "2/3")
    expect_usable(page)
    tap(page, "Play 2 cards")
    expect(page.locator("[data-pile=played]")).to_be_in_viewport(ratio=1)
    expect(page.locator(".fs-figure[data-verdict]")).to_be_in_viewport(ratio=1)
    page.reload()
    expect_pile(page, "played", ["doom-2-1", "agility-5-1", "agility-4-1", "doom-3-1"])
    verdict = page.locator(".fs-figure[data-verdict]")
    expect(verdict).to_have_text("Success: 20 against 16")
    tap_card(page, "doom-7-1")
    page.reload()
    expect(verdict).to_have_text("Failure: 20 against 23")
    tap_card(page, "doom-7-1")
    page.get_by_label(re.compile("^Foe.s defense$")).fill("6")
    expect(page.get_by_text("14 wounds")).to_be_visible()
    expect_usable(page)
    tap(page, "Finish and draw 2 cards")
    expect_pile(page, "bank", ["doom-7-1", "doom-2-1"])
    expect(page.locator("[role=log] [data-total]").first).to_have_attribute("data-total", "20")

    tap(page, "Take wounds")
    page.get_by_label(re.compile("^Foe.s score$")).fill("4")
    tap_card(page, "doom-7-1")
    expect(page.locator("[data-wounds]")).to_have_text("10 wounds")
    expect_usable(page)
    tap(page, "Discard 2 cards, worth 10")
    expect_pile(page, "hand", ["strength-6-1", "intellect-3-1"])
    page.reload()
    tap(page, "Undo")
    expect_pile(page, "hand", ["strength-6-1", "intellect-3-1", "willpower-9-1", "strength-1-1"])
    expect_pile(page, "bank", ["doom-7-1", "doom-2-1"])

    tap(page, "Take wounds")
    page.get_by_label(re.compile("^Foe.s score$")).fill("40")
    tap(page, "Discard 4 cards")
    expect(page.get_by_text("Wendy has no cards, and is unconscious")).to_be_visible()
    tap(page, "Next exchange")
    tap(page, "Wendy draws a card")
    expect_pile(page, "hand", ["agility-8-1"])
    tap(page, "End and refill")
    expect(page.locator("[data-pile=hand] [data-card]")).to_have_count(4)


def test_wishes_are_written_on_the_sheet_and_undone_from_it(seat):
    page = seat(["agility-9-1", "doom-9-1", "agility-6-1", "agility-6-2"], ["strength-5-1", "strength-5-2"])
    tap(page, "Belief 8")
    expect(page.locator("[data-opposition]")).to_have_text("Beat 15")
    tap_card(page, "agility-9-1")
    tap(page, "Play the 9")
    page.get_by_label("The wish").fill("<b>Cats</b> can talk")
    page.reload()
    tap(page, "Finish")
    expect(page.locator("[data-opposition]")).to_have_text("Beat 19")

    tap_card(page, "doom-9-1")
    expect(page.get_by_text("100% barred")).to_be_visible()
    tap(page, "Play the 9")
    tap(page, "Finish")
    expect(page.locator(".rs-report")).to_contain_text("Knowledge is now 12, and Belief 8")
    tap(page, "Undo")
    values = stored(page, CHARACTERS)["characters"][0]["values"]
    assert not {"barred", "knowledge_gained"} & set(values)

    tap(page, "Finish")
    page.locator("rule-widget").get_by_role("link", name="Sheet", exact=True).click()
    expect(page.locator("[data-field=temporary]")).to_contain_text("<b>Cats</b> can talk")
    expect(page.locator("[data-field=knowledge]")).to_have_value("12")
    tap(page, "Raise Knowledge gained")
    expect(page.locator("[data-field=belief]")).to_have_value("7")
    tap(page, "Lower Knowledge gained")
    expect(page.locator("[data-field=belief]")).to_have_value("7")
    page.locator("[data-field=belief]").fill("15")
    page.locator("[data-field=belief]").blur()
    expect(page.locator("[data-field=belief]")).to_have_value("8")


def test_cards_on_the_table_are_not_healed_as_wounds(seat):
    page = seat(["agility-9-1", "doom-9-1"], ["strength-4-1", "strength-5-1"])
    tap(page, "Start a fight")
    tap_card(page, "agility-9-1")
    tap(page, "Play the 9")
    expect(page.get_by_text("An action is on the table")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("draws a card|refill"))).to_have_count(0)


def test_a_low_card_does_not_heal_the_panicky(seat):
    panicky = {"hinderances": [{"key": "k", "id": "panicky", "name": "Panicky", "values": {}}]}
    page = seat(["agility-9-1", "doom-9-1"], ["strength-4-1", "strength-5-1"], values=panicky)
    tap(page, "Start a fight")
    tap(page, "Take wounds")
    tap_card(page, "doom-9-1")
    tap(page, "Discard 1 card")
    expect(page.get_by_text("gains nothing from so low a card")).to_be_visible()
    expect(page.get_by_role("button", name="draws a card")).to_have_count(0)


def test_a_tie_is_left_to_the_narrator(seat):
    page = seat(["agility-4-1"], ["strength-5-1"])
    tap_card(page, "agility-4-1")
    tap(page, "Play the 4")
    expect(page.locator(".fs-figure[data-verdict]")).to_have_text("Tie: 8 against 8")
    page.get_by_label("The Narrator rules").select_option("Success")
    tap(page, "Finish")
    expect(page.locator(".rs-report")).to_contain_text("Success: 8 against 8")


def test_a_story_ends_with_the_cards_that_are_left(seat):
    page = seat(["agility-4-1"], ["doom-5-1", "strength-4-1", "strength-9-1"], bank=["doom-7-1"])
    tap(page, re.compile("Story.s end"))
    expect(page.locator("[data-odds]")).to_have_attribute("data-odds", "2/3")
    tap(page, "Draw for the belief check")
    expect(page.locator(".rs-report")).to_contain_text("Wendy goes home: 9 against Belief 8")
    tap(page, "Gather all cards")
    tap(page, "Draw 4 cards")
    piles = stored(page, TABLE)["piles"]
    assert (len(piles["deck"]), piles["bank"]) == (92, [])


@pytest.mark.parametrize(("belief", "stays"), [(5, "5443/10716"), (8, "92001/110732"), (12, "35890739/38202540")])
def test_the_end_of_story_page_shows_exact_odds(phone, site, belief, stays):
    phone.goto(f"{site.url}faerie-saga/end-of-story/")
    phone.get_by_label("Belief", exact=True).fill(str(belief))
    expect(phone.locator(".rs-headline [data-exact]")).to_have_attribute("data-exact", stays)


def test_a_character_is_made_from_six_cards_and_takes_a_seat(phone, site):
    seed_dice(phone, 3)
    phone.goto(f"{site.url}faerie-saga/tools/character/")
    phone.locator("[data-field=name]").fill("Burr")
    tap(phone, "Deal 6 cards")
    cards = ["willpower-5-1", "willpower-4-1", "agility-2-1", "intellect-6-1", "agility-3-1", "strength-1-1"]
    dealt = phone.locator("[data-pile=dealt] [data-card]").evaluate_all("(all) => all.map((one) => one.dataset.card)")
    assert [card[:-2] for card in dealt] == [card[:-2] for card in cards]
    phone.locator("[data-field=type]").select_option(label="Faerie")
    phone.get_by_label("Put the 6 of Intellect on").select_option("Strength")
    phone.get_by_label("Put the 1 of Strength on").select_option("Edge")
    expect(phone.get_by_text("The 1 of Strength cannot buy Edge")).to_be_visible()
    expect(phone.get_by_label("Scores so far")).to_contain_text("Edge0")
    phone.get_by_label("Put the 1 of Strength on").select_option("Wings")
    tap(phone, "Brawling")
    tap(phone, "Climbing")
    expect(phone.get_by_text("more Strength skills than its code allows")).to_be_visible()
    tap(phone, "Brawling")
    tap(phone, "Phobic")
    tap(phone, "Naive")
    phone.get_by_label("Put the 8 of Doom on").select_option("Agility")
    expect_usable(phone)
    tap(phone, "Finish set-up")
    scores = {"strength": 4, "agility": 10, "intellect": 4, "willpower": 5, "faerie_magic": 3, "wings": 2}
    for field, value in scores.items():
        expect(phone.locator(f"[data-field={field}]")).to_have_value(str(value))
    expect(phone.locator("[data-field=belief]")).to_have_count(0)

    phone.get_by_role("link", name="Play this character").click()
    tap(phone, "Draw 2 cards")
    phone.get_by_label("Skill: Climbing").check()
    expect(phone.locator("[data-opposition]")).to_have_text("Beat 4")


def test_a_newcomer_has_a_hand_in_two_taps(phone, site):
    seed_dice(phone, 1)
    phone.goto(f"{site.url}faerie-saga/tools/hand/")
    tap(phone, "Play a random character")
    tap(phone, re.compile(r"^Draw \d cards"))
    values = stored(phone, CHARACTERS)["characters"][0]["values"]
    expect(phone.locator("[data-pile=hand] [data-card]")).to_have_count(2 + values["edge_cards"])
    codes = [values[f"{ability}_code"]["name"] for ability in ("strength", "agility", "intellect", "willpower")]
    assert len(values["skills"]) == 2 * codes.count("C") + codes.count("D")


def test_real_cards_are_named_in_place_of_those_that_the_tool_would_flip(seat):
    page = seat(["strength-6-1"], ["agility-4-1", "strength-2-1", "strength-9-1", "doom-3-1", "doom-8-1"])
    page.get_by_label("Real dice").check()
    tap_card(page, "strength-6-1")
    tap(page, "Play the 6")
    for answer in ("Strength", "9", "Doom", "8"):
        page.get_by_role("dialog").get_by_role("button", name=answer, exact=True).click()
    expect_pile(page, "played", ["strength-6-1", "strength-9-1", "doom-8-1"])
    expect(page.locator(".fs-figure[data-verdict]")).to_have_text("Success: 27 against 8")


def test_a_deleted_character_leaves_no_action_to_another(seat, site):
    page = seat(["agility-9-1"], ["strength-5-1"], others=[{"id": "tam", "made": True, "values": {}, "extra": {}}])
    tap_card(page, "agility-9-1")
    tap(page, "Play the 9")
    page.locator("rule-widget").get_by_role("link", name="Sheet", exact=True).click()
    tap(page, "Delete Wendy")
    page.goto(f"{site.url}faerie-saga/tools/hand/")
    expect(page.get_by_role("button", name="Draw 2 cards")).to_be_visible()
    expect(page.locator("[data-pile=played]")).to_have_count(0)


def test_a_wish_that_the_first_release_finished_can_be_undone(seat):
    action = {"who": "wendy", "label": "Wish", "kind": "wish", "score": [["Belief", 8]], "against": [["Knowledge", 11]]}
    before = {"piles": piles_of([], [], played=["doom-9-1"]), "action": action}
    wish = {"who": "wendy", "list": "barred", "key": "k", "knowledge": 1}
    written = {"knowledge_gained": 1, "barred": [{"key": "k", "id": "", "name": "Cake", "values": {}}]}
    page = seat(["agility-9-1"], [], steps=[{"text": "Failure.", "wish": wish, "before": before}], values=written)
    tap(page, "Undo")
    expect_pile(page, "played", ["doom-9-1"])
    values = stored(page, CHARACTERS)["characters"][0]["values"]
    assert (values["barred"], values["knowledge_gained"]) == ([], 0)


def test_a_character_without_cards_is_told_where_to_deal_them(phone, site):
    phone.goto(f"{site.url}faerie-saga/tools/character/")
    tap(phone, "Finish set-up")
    hint = phone.get_by_text("below, to deal them")
    expect(hint).to_be_visible()
    phone.locator("summary", has_text="Set-up").click()
    tap(phone, "Deal 6 cards")
    expect(hint).to_be_hidden()
