"""The rollers beside the rules of Fables show the right odds and play those rules."""

import re
import shutil
from fractions import Fraction
from itertools import product

import pytest
from playwright.sync_api import expect

from support.dice import script_dice
from support.projects import CHECKOUT, Project
from support.rollers import entries, ready, unfolded, widget_opener


@pytest.fixture
def roller(phone, site):
    return widget_opener(phone, site, "fables")


def expect_odds(widget, fraction):
    expect(widget.locator(".rs-headline [data-exact]")).to_have_attribute("data-exact", fraction)


def expect_odds_by_edge(widget, neither, boon, bane):
    for edge, fraction in [("Neither", neither), ("Boon", boon), ("Bane", bane)]:
        widget.get_by_role("button", name=edge, exact=True).click()
        expect_odds(widget, fraction)


def roll(widget, *faces):
    script_dice(widget.page, faces)
    widget.get_by_role("button", name="Roll", exact=True).click()
    return widget.locator(".rs-result")


@pytest.mark.parametrize(("address", "name"), [("dice", "test-of-fate"), ("combat", "dodge")])
def test_a_test_of_fate_with_boon_and_bane(roller, address, name):
    expect_odds_by_edge(roller(address, name), "1/2", "3/4", "1/4")


def test_the_lucky_token_decides_a_test_and_is_remembered(roller):
    test = roller("dice", "test-of-fate")
    expect(roll(test, 3)).to_have_attribute("data-verdict", "success")
    test.get_by_label("Lucky Token").select_option(label="Even")
    expect(roll(test, 3)).to_have_attribute("data-verdict", "failure")
    expect(roll(roller("combat", "dodge"), 4)).to_contain_text("Dodged")


def test_a_check_succeeds_on_meeting_its_target(roller):
    check = roller("checks", "check")
    check.get_by_label("Difficulty").select_option(label="Hard")
    check.get_by_role("textbox", name="Your bonus").fill("3")
    expect(roll(check, 13)).to_have_attribute("data-verdict", "success")
    expect(roll(check, 12)).to_have_attribute("data-verdict", "failure")
    expect_odds_by_edge(check, "2/5", "16/25", "4/25")
    check.get_by_label("The Guide names the target").check()
    check.get_by_role("textbox", name="Target").fill("14")
    expect_odds_by_edge(check, "1/2", "3/4", "1/4")


def test_a_skill_roll_adds_its_bonus(roller):
    skill = roller("skills", "skill-roll")
    skill.get_by_role("textbox", name="Your bonus").fill("2")
    expect(skill.locator("[data-average]")).to_have_text("12.5")
    expect(roll(skill, 9).locator("strong")).to_have_text("11")


def test_a_tied_contest_goes_to_the_higher_bonus(roller):
    contest = roller("checks", "contest")
    for yours, theirs, fraction in [("0", "0", "1/2"), ("0", "2", "153/400"), ("2", "0", "247/400")]:
        contest.get_by_role("textbox", name="Your bonus").fill(yours)
        contest.get_by_role("textbox", name="NPC’s bonus").fill(theirs)
        expect_odds(contest, fraction)
    expect(roll(contest, 10, 12)).to_contain_text("You win")


def test_accuracy_falls_with_each_attack(roller):
    accuracy = roller("combat", "accuracy")
    for attack, fraction in [("First attack", "1"), ("Second attack", "1/2"), ("Third or later attack", "1/4")]:
        accuracy.get_by_label("Attack this Round").select_option(label=attack)
        expect_odds(accuracy, fraction)


def test_armor_lowers_damage_to_no_less_than_one(roller):
    damage = roller("combat", "damage")
    damage.get_by_label("Weapon").select_option(label="Dagger")
    damage.get_by_role("textbox", name="armor value").fill("2")
    expect(damage.locator("[data-average]")).to_have_text("1.25")
    for face, fatigue in [(1, "1"), (4, "2")]:
        expect(roll(damage, face).locator("strong")).to_have_text(fatigue)


def test_dual_wielding_keeps_one_of_two_one_handed_weapons(roller):
    dual = roller("combat", "dual-wield")
    assert "Greatsword" not in dual.locator("option").all_text_contents()
    dual.get_by_label("First weapon").select_option(label="Dagger")
    for faces, total in [((2, 4), "4"), ((3, 1), "3")]:
        expect(roll(dual, *faces).locator("strong")).to_have_text(total)
    expect(entries(dual.page).first).to_contain_text(re.compile(r"\(Dagger, .*higher of 1d4 and 1d"))


def test_fatigue_left_after_a_rest(roller):
    rest = roller("rest", "rest")
    for fatigue, passed, failed in [(1, 0, 0), (4, 2, 3), (9, 4, 6), (11, 5, 8)]:
        rest.get_by_label("Current Fatigue", exact=True).fill(str(fatigue))
        for face, left in [(1, passed), (2, failed)]:
            expect(roll(rest, face).locator("[data-then]")).to_have_text(str(left))


def test_care_passes_a_rest_and_armor_or_hunger_fails_it(roller):
    rest = roller("rest", "rest")
    odds = {(True, False): "1", (False, True): "0", (True, True): "1/2", (False, False): "1/2"}
    for care, armored, hungry in product([False, True], repeat=3):
        for label, on in [("medical care", care), ("in armor", armored), ("not eat", hungry)]:
            rest.get_by_label(label).set_checked(on)
        expect_odds(rest, odds[care, armored or hungry])


@pytest.mark.parametrize(("faces", "chance", "ending"), [((1, 2, 3), "3/4", "Stable"), ((2, 1, 4), "1/4", "Dead")])
def test_death_tests_end_at_two_of_a_kind(roller, faces, chance, ending):
    tests = roller("death", "death-tests")
    survival = tests.locator(".rs-chance", has_text="Stable")
    for face, before in zip(faces, ["1/2", chance, "1/2"], strict=True):
        expect(survival).to_have_attribute("data-exact", before)
        result = roll(tests, face)
    expect(result).to_contain_text(ending)


def test_a_random_fortune(phone, site):
    phone.goto(f"{site.url}fables/fortunes/")
    script_dice(phone, [7])
    phone.locator("button[data-roll-table]").click()
    expect(phone.locator("tr[aria-current]")).to_contain_text("Reykrict")


def test_a_novice_cannot_ruin_materials(roller):
    crafting = unfolded(roller("crafting", "crafting"))
    ruin = crafting.locator(".rs-chance").filter(has_text="Ruined")
    expect(ruin).to_have_attribute("data-exact", "0")
    crafting.get_by_role("textbox", name="Craft Skill").fill("0")
    expect(ruin).to_have_attribute("data-exact", "1/20")
    crafting.get_by_role("textbox", name="Other modifiers").fill("3")
    expect(roll(crafting, 20)).to_contain_text("Legendary")


def test_alchemy_adds_its_skill(roller):
    alchemy = unfolded(roller("alchemy", "alchemy"))
    expect(roll(alchemy, 20)).to_contain_text("Flawless")
    assert sum(Fraction(row.get_attribute("data-exact")) for row in alchemy.locator(".rs-chance").all()) == 1


def test_downtime(roller):
    downtime = roller("crafting", "downtime")
    expect(downtime.locator("[data-average]")).to_have_text("2.5")
    expect(roll(downtime, 3).locator("strong")).to_have_text("3")


def test_one_number_changes_the_rule_the_glossary_and_the_roller(tmp_path, host, page):
    fables = Project(tmp_path, "fables")
    shutil.copytree(CHECKOUT / "content" / "fables", fables.folder)
    formulas = (fables.folder / "formulas.yml").read_text(encoding="utf-8")
    url = host(fables.write({"formulas.yml": formulas.replace("death_failures: 2", "death_failures: 3")})).url
    page.goto(f"{url}fables/death/")
    expect(page.locator("article")).to_contain_text("With 3 failures first")
    expect(ready(page, "death-tests").locator(".rs-chance", has_text="Stable")).to_have_attribute("data-exact", "11/16")
    page.goto(f"{url}fables/glossary/")
    expect(page.locator("article")).to_contain_text("with 3 failures first")


def test_a_rest_follows_the_tables_rulings(roller):
    rest = roller("rest", "rest")
    expect(rest.get_by_label("Maximum Fatigue", exact=True)).to_be_hidden()
    rest.get_by_text("Your table's rulings").click()
    rest.get_by_label("The share is of your Maximum Fatigue.").check()
    rest.get_by_label("Maximum Fatigue", exact=True).fill("14")
    for fatigue, face, left in [(8, 1, 1), (8, 2, 4), (3, 1, 0)]:
        rest.get_by_label("Current Fatigue", exact=True).fill(str(fatigue))
        expect(roll(rest, face).locator("[data-then]")).to_have_text(str(left))
    rest.get_by_label("You recover no Fatigue.").check()
    rest = roller("rest", "rest")
    for label in ("Slept in armor", "Had medical care"):
        rest.get_by_label(label).check()
        expect_odds(rest, "0")
        expect(roll(rest).locator("[data-then]")).to_have_text("3")  # What was typed is still there.
