"""Fable Fury, played on a phone."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.rollers import ready, widget_opener
from support.small_games import answer, double_tap, expect_chance, expect_fields, fits_the_screen, report, tap


@pytest.fixture
def visit(phone, site):
    return widget_opener(phone, site, "fable-fury")


def dial(fight, name):
    return fight.get_by_label(name, exact=True)


def turn_dials(fight, owner, **values):
    for key, value in values.items():
        dial(fight, f"{owner} {key.replace('_', ' ').title()}").fill(str(value))


@pytest.fixture
def fight(visit):
    helper = visit("tools/fight", "fight")
    tap(helper, "Add a Hero")
    tap(helper, "Add a Hero")
    return helper


def test_the_heroes_dice_show_their_odds(visit):
    expect_chance(visit("enemies", "hero-attack"), "1/2")


def test_a_trap_deals_its_damage_less_armor(visit):
    trap = visit("traps", "trap")
    trap.get_by_label("Your Armor", exact=True).fill("3")
    tap(trap, "Roll", 3)
    expect(trap.locator("[data-then]")).to_have_text("0")


def test_a_whole_fight(fight, visit, phone):
    turn_dials(fight, "Hero 1", armor=2, attack_dice=2)
    turn_dials(fight, "Hero 2", health=3, attack_dice=1)
    turn_dials(fight, "Enemy", health=3, agility=4, damage=3)
    fight.get_by_label("Move 2").select_option(label="Area Attack")
    fight.get_by_label("Move 3").select_option(label="No Attack")
    tap(fight, "Start the fight")
    expect(dial(fight, "Enemy Health")).to_have_value("6")
    expect(fight).to_contain_text("Any hit: 96.9%")

    tap(fight, "Roll 5 dice for 4+", 4, 3, 1, 2, 6)
    tap(fight, "Reroll die 1: 4, hit", 1)
    tap(fight, "Undo")
    tap(fight, "Reroll die 2: 3, miss", 5)
    double_tap(fight, "Score 3 hits")
    tap(fight, "Roll the Target Die", 1)
    tap(fight, "Hit Hero 1")
    expect(dial(fight, "Hero 1 Health")).to_have_value("9")
    expect(fight).to_contain_text("Defeating it with this roll: 50%")

    tap(fight, "0")
    tap(fight, "Hit every Hero")
    expect(fight).to_contain_text("Hero 1 lost 1 Health. Hero 2 lost 3 Health and is Knocked Out.")
    fight = visit("tools/fight", "fight")
    tap(fight, "Roll 3 dice for 4+", 1, 1, 4)
    tap(fight, "Score 1 hit")
    tap(fight, "Raise Enemy Damage")
    tap(fight, "Done")
    tap(fight, "0")

    # The fourth turn is the first Move again, and a fallen Hero's space is a miss.
    tap(fight, "Roll the Target Die", 2)
    tap(fight, "It misses")
    assert fits_the_screen(phone)
    tap(fight, "2+")
    expect(fight).to_contain_text("The Enemy is defeated.")

    tap(fight, "Set up the next fight")
    expect(fight).to_contain_text("Against 2 Heroes it has 2 Health.")
    expect_fields(visit("tools/character", "hero"), health=8, armor=2)


def test_a_monster_with_haste_strikes_first_and_has_five_moves(fight):
    fight.get_by_label("Haste").check()
    fight.get_by_label("It is the Monster").check()
    fight.get_by_label("Move 5").select_option(label="Area Attack")
    tap(fight, "Start the fight")
    for step in ["Nobody"] * 4 + ["Hit every Hero", "Hero 2"]:
        tap(fight, step)
        tap(fight, "0")
    expect(dial(fight, "Hero 2 Health")).to_have_value("8")


def test_losing_the_last_hero_loses_the_game_and_can_be_undone(fight):
    fight.get_by_label("Hero 2 is playing").uncheck()
    turn_dials(fight, "Hero 1", health=2)
    turn_dials(fight, "Enemy", damage=5)
    fight.get_by_label("Haste").check()
    tap(fight, "Start the fight")
    tap(fight, "Hero 1")
    expect(fight).to_contain_text("You lose the game.")
    tap(fight, "Start a new game")
    expect(dial(fight, "Hero 1 Health")).to_have_value("10")
    tap(fight, "Undo")
    tap(fight, "Undo")
    expect(dial(fight, "Hero 1 Health")).to_have_value("2")
    expect(fight).to_contain_text("Enemy's turn: Target Attack")


def test_undoing_a_hit_keeps_the_health_gained_since(fight, phone):
    turn_dials(fight, "Hero 1", health=6)
    turn_dials(fight, "Enemy", damage=3)
    fight.get_by_label("Haste").check()
    tap(fight, "Start the fight")
    tap(fight, "Hero 1")
    tap(fight, "Raise Hero 1 Health")
    phone.reload()
    tap(fight, "Undo")
    expect(dial(fight, "Hero 1 Health")).to_have_value("7")


def test_a_fight_resumes_after_its_card_is_corrected(fight):
    turn_dials(fight, "Enemy", health=2)
    tap(fight, "Start the fight")
    tap(fight, "1")
    tap(fight, "Back to the card")
    turn_dials(fight, "Enemy", health=3)
    fight.get_by_label("Move 1").select_option(label="Area Attack")
    tap(fight, "Resume the fight")
    expect(dial(fight, "Enemy Health")).to_have_value("5")
    expect(fight).to_contain_text("Enemy's turn: Area Attack")


def test_the_target_die_waits_for_blank_spaces_and_may_be_real(fight, phone):
    fight.get_by_label("Hero 2's space").select_option(label="Not set")
    fight.get_by_label("Haste").check()
    tap(fight, "Start the fight")
    expect(fight).to_contain_text("give each Hero their own space")
    expect(fight.get_by_role("button", name="Roll the Target Die")).to_have_count(0)
    fight.get_by_label("Hero 2's space").select_option(label="5")
    fight.get_by_label("Real dice").check()
    tap(fight, "Roll the Target Die")
    tap(phone.get_by_role("dialog"), "5")
    tap(fight, "Hit Hero 2")
    expect(report(fight)).to_contain_text("Hero 2 lost 1 Health.")


def test_too_many_dice_are_refused_and_can_be_put_right(fight):
    tap(fight, "Start the fight")
    turn_dials(fight, "Hero 1", attack_dice=5000)
    tap(fight, "Roll 5002 dice for 1+")
    expect(report(fight)).to_contain_text("Nothing was changed: this is past the limit of 1,000 dice")
    turn_dials(fight, "Hero 1", attack_dice=1)
    expect(fight).to_contain_text("Any hit: 100%")


def test_a_roll_that_another_tab_has_overtaken_changes_nothing(fight, phone):
    tap(fight, "Start the fight")
    fight.get_by_label("Real dice").check()
    tap(fight, "Roll 2 dice for 1+")
    other = phone.context.new_page()
    other.goto(phone.url)
    tap(ready(other, "fight"), "1")
    expect(fight).to_contain_text("Enemy's turn")
    tap(phone.get_by_role("dialog"), "3")
    expect(report(fight)).to_contain_text("Play has moved on in another tab")


def test_typed_names_stay_text(fight):
    fight.get_by_label("Enemy's name").press_sequentially("<b>Ogre</b>")
    fight.get_by_label("Name", exact=True).first.fill("<i>Ann")
    tap(fight, "Start the fight")
    expect(fight).to_contain_text("<b>Ogre</b>")
    expect(dial(fight, "<i>Ann Health")).to_have_value("10")


def test_the_fight_helper_has_no_serious_axe_violation(fight, phone):
    for step in ["Start the fight", "Roll 2 dice for 1+", "Undo"]:
        violations = Axe().run(phone, context="rule-widget").response["violations"]
        assert [found["id"] for found in violations if found["impact"] in ("serious", "critical")] == []
        tap(fight, step)


def test_a_fight_and_a_checklist_saved_in_version_1_open(visit, phone):
    card = {"name": "Ogre", "health": 2, "agility": 3, "damage": 1, "haste": False, "monster": False, "moves": []}
    bout = {"health": 4, "agility": 3, "damage": 2, "side": "enemy", "turns": 1, "faces": [], "last": "Ouch."}
    saved = {"fight": {"card": card, "bout": bout, "absent": []}, "setup": ["board", "a-removed-step"]}
    for name, data in saved.items():
        text = json.dumps({"version": 1, "data": data})
        phone.add_init_script(f"localStorage.setItem('rulesite:fable-fury/{name}', {json.dumps(text)})")
    fight = visit("tools/fight", "fight")
    expect(dial(fight, "Enemy Health")).to_have_value("4")
    expect(fight).to_contain_text("Ouch.")
    expect(visit("setup", "setup")).to_contain_text("1 of 19 steps done")


def test_the_checklist_keeps_its_ticks_and_clearing_can_be_undone(visit):
    visit("setup", "setup").get_by_role("checkbox").nth(1).check()
    checklist = visit("setup", "setup")
    box = checklist.get_by_role("checkbox").nth(1)
    expect(box).to_be_checked()
    tap(checklist, "Clear the ticks")
    expect(box).not_to_be_checked()
    tap(checklist, "Undo")
    expect(box).to_be_checked()


def test_set_up_links_the_realm_draw_which_deals_without_replacement(visit, phone):
    visit("setup", "setup").get_by_role("link", name="try a draw").click()
    deck = ready(phone, "realm-3")
    expect(deck.locator("[data-left]")).to_have_attribute("data-left", "14")
    tap(deck, "Draw")
    expect(deck.locator("[data-left]")).to_have_attribute("data-left", "13")


def test_the_hero_sheet_tracks_damage_shopping_and_pouches(visit, phone):
    hero = visit("tools/character", "hero")
    hero.get_by_label("Starting Health").fill("6")
    hero.get_by_label("Starting Armor").fill("2")
    tap(hero, "Finish set-up")
    answer(hero, "Take Damage", 4)
    expect_fields(hero, health=4, coins=2)
    answer(hero, "Take Damage", 1)
    tap(hero, "Buy a Healing Potion")
    tap(hero, "Drink a potion")
    expect_fields(hero, health=5, coins=1, potions=0)

    hero.get_by_label("Coins", exact=True).fill("17")
    tap(hero, "Buy a Loot Card")
    expect(hero.locator(".rs-warning")).to_contain_text("more than 3 Pouches")
    tap(hero, "Buy Armor")
    expect_fields(hero, coins=9, armor=3, free_pouches=0)
    expect(hero.locator(".rs-warning")).to_have_count(0)
    assert fits_the_screen(phone)
