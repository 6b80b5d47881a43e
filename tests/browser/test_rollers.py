"""Roll, table and draw widgets, as a player uses them. Most are the manual's own examples."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.dice import script_dice
from support.rollers import entries, game_files, ready, unfolded

MANUAL = (Path(__file__).parents[2] / "docs/widgets.md").read_text(encoding="utf-8")
EXAMPLES = {
    re.search(r"title: (\w+)", text)[1].lower(): text
    for text in re.findall(r"```yaml\n(type: (?:roll|table|draw)\n.*?)```", MANUAL, re.DOTALL)
}

TOKEN = "token: {type: choice, options: {Odd: 1, Even: 0}, remember: true}"
FATE = f"type: roll\ntitle: Fate\ninputs:\n  {TOKEN}\nroll: 1d6\noutcome: {{parity: token}}"
REST = f"""type: roll
title: Rest
inputs:
  {TOKEN}
  fatigue: {{type: number, default: 9, min: 0, max: 10}}
  care: {{type: switch}}
roll: 1d6
outcome:
  parity: token
  automatic: [{{when: care, result: success, label: Cared for}}]
  success: {{label: Rested, then: {{label: Fatigue left, value: floor(fatigue / 2)}}}}
  failure: {{label: Restless, then: {{label: Nightmares, value: 1d4 + total}}}}
"""


@pytest.fixture
def show(project, host):
    def visit(page, widgets=EXAMPLES):
        page.goto(host(project(game_files(widgets))).url + "demo/")
        return {name: ready(page, name) for name in widgets}

    return visit


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def shown_chance(widget):
    return Fraction(widget.locator(".rs-headline [data-exact]").get_attribute("data-exact"))


def listed_chances(widget):
    rows = unfolded(widget).locator(".rs-chances").first.locator(".rs-chance")
    return rows.evaluate_all("(rows) => rows.map((row) => row.dataset.exact)")


def test_odds_follow_the_inputs(page, show):
    check = unfolded(show(page)["check"])
    check.get_by_label("Bonus", exact=True).fill("2")
    expect(check.locator(".rs-headline")).to_have_text("40% Success 2/5")
    expect(check.locator("[data-won]")).to_have_count(8)
    press(check, "Advantage")
    expect(check.locator(".rs-headline")).to_have_text("64% Success 16/25")
    press(check, "Disadvantage")
    assert shown_chance(check) == Fraction(4, 25)
    check.get_by_label("Task").select_option("Absurd")
    assert shown_chance(check) == Fraction(1, 400)
    expect(check.locator("[data-input=task] .rs-badge")).to_have_text("house")
    script_dice(page, [20, 20, 20, 19])
    press(check, "Roll")
    expect(entries(page)).to_contain_text("Success: Critical")
    press(check, "Roll")
    expect(check.locator(".rs-result")).to_contain_text("The way is barred.")
    expect(entries(page).first).to_have_attribute("data-total", "21")
    expect(entries(page).first.locator("s")).to_contain_text("20")


def test_every_sequence_of_faces_reproduces_the_odds_on_show(page, show):
    check = show(page)["check"]
    press(check, "Advantage")
    script_dice(page, [face for faces in product(range(1, 21), repeat=2) for face in faces])
    successes = check.evaluate("""(widget) => Array.from({length: 400}, () => {
      widget.querySelector(".rs-primary").click();
      return widget.querySelector(".rs-result").dataset.verdict;
    }).filter((verdict) => verdict === "success").length""")
    assert Fraction(successes, 400) == shown_chance(check) == Fraction(51, 100)
    expect(entries(page)).to_have_count(200)


def test_one_number_in_yaml_changes_the_page_the_roller_and_the_odds(page, project, host):
    widget = "type: roll\ntitle: Check\nroll: check_die\noutcome: {target: 11}"
    game = project(game_files({"check": widget}, "Roll [[formula:check_die]]."))
    for sides, chance in ((20, "1/2"), (12, "1/6")):
        game.write({"formulas.yml": f"check_die: 1d{sides}"})
        visitor = page.context.browser.new_page()
        visitor.goto(host(game).url + "demo/")
        check = ready(visitor, "check")
        expect(visitor.locator("p button[data-dice]")).to_have_attribute("data-dice", f"1d{sides}")
        assert shown_chance(check) == Fraction(chance)
        script_dice(visitor, [60])  # The top face of either die.
        press(check, "Roll")
        expect(entries(visitor)).to_have_attribute("data-total", str(sides))
        visitor.close()


def test_a_remembered_input_is_shared_kept_and_used_by_tools(page, show):
    widgets = show(page, {"fate": FATE, "rest": REST})
    widgets["fate"].get_by_label("Token").select_option("Even")
    expect(widgets["rest"].get_by_label("Token")).to_have_value("Even")
    page.reload()
    expect(widgets["fate"]).to_contain_text("needs even")
    script_dice(page, [4, 4])
    played = page.evaluate("""async () => {
      const load = (path) => import(new URL(`../assets/rulesite/js/${path}`, location.href));
      const modules = ["core/game.js", "kit/dice.js", "kit.js"].map(load);
      const [{loadGame}, {createDice}, {rollOf}] = await Promise.all(modules);
      const game = await loadGame("demo");
      const rolls = [createDice(game).play("fate"), createDice(game).play("fate", {token: "Odd"})];
      const {fraction} = rollOf(game, "rest", {care: 1}).chance();
      return [...rolls.map(({total, success}) => [total, success]), fraction === "1"];
    }""")
    assert played == [[4, True], [4, False], True]


def test_automatic_results_and_what_follows(page, show):
    rest = show(page, {"rest": REST})["rest"]
    expect(rest).to_contain_text("Rested → Fatigue left: 4")
    script_dice(page, [2, 3])
    press(rest, "Roll")
    press(rest, "Nightmares: roll 1d4 + 2")
    expect(rest.locator("[data-then]")).to_have_text("5")
    rest.get_by_label("Care").check()
    expect(rest.locator(".rs-headline")).to_have_text("100% Rested")
    press(rest, "Roll")
    expect(entries(page).first).to_contain_text("Rested: Cared for")
    expect(rest.locator("[data-then]")).to_have_text("4")


def test_a_number_stays_within_its_bounds(page, show):
    rest = show(page, {"rest": REST})["rest"]
    field = rest.get_by_label("Fatigue", exact=True)
    for typed, settled in (("99", "10"), ("", "10"), ("-3", "0"), ("6", "6")):
        field.fill(typed)
        field.blur()
        expect(field).to_have_value(settled)
    press(rest, "Raise Fatigue")
    expect(field).to_have_value("7")


def test_a_contest_as_a_series_with_its_options_compared(page, show):
    wrestle = show(page)["arm"]
    in_the_end = wrestle.locator(".rs-chance", has_text="in the end")
    assert listed_chances(wrestle) == ["13/16", "10/31"]
    expect(in_the_end).to_have_attribute("data-exact", str(best_of_three("13/16")))
    script_dice(page, [1, 3, 6, 1, 1, 6, 2, 2])  # A tie, then won, lost and won.
    press(wrestle, "Roll")
    expect(entries(page)).to_contain_text("after 1 tie")
    expect(wrestle.locator("[data-then]")).to_have_text("8")
    press(wrestle, "Roll")
    wrestle.get_by_label("Rival").select_option("Smith")
    page.reload()
    expect(wrestle.get_by_label("Rival")).to_have_value("Smith")
    wrestle.get_by_label("Rival").select_option("Farmer")
    expect(wrestle.locator("[data-tally]")).to_have_text("You gain: 1 of 2 Failure: 1 of 2")
    expect(in_the_end).to_have_attribute("data-exact", "13/16")
    script_dice(page, [2, 2])
    wrestle.get_by_role("button", name="Roll", exact=True).dblclick()
    expect(wrestle.locator(".rs-result")).to_contain_text("Champion")
    expect(page.get_by_role("button", name="Roll again")).to_be_hidden()
    press(wrestle, "Start again")
    expect(wrestle.locator("[data-tally]")).to_contain_text("You gain: 0 of 2")
    press(wrestle, "Undo")
    expect(wrestle.locator(".rs-result")).to_contain_text("Champion")
    press(wrestle, "Undo")
    expect(wrestle.locator("[data-tally]")).to_have_text("You gain: 1 of 2 Failure: 1 of 2")


def best_of_three(chance):
    win = Fraction(chance)
    return win**2 * (3 - 2 * win)


def test_costly_odds_and_rolls_past_a_limit_say_so(page, show):
    text = "type: roll\ntitle: Horde\ninputs: {pool: {type: number, default: 500}}\nroll: (pool)d100"
    horde = show(page, {"horde": text})["horde"]
    expect(horde).to_contain_text("you can still roll")
    press(horde, "Roll")
    horde.get_by_label("Pool", exact=True).fill("5000")
    press(horde, "Roll")
    expect(page.locator(".rs-notice")).to_contain_text("limit of 1,000 dice")
    expect(entries(page)).to_have_count(1)


def test_a_table_widget_adds_its_modifier_and_rolls_onward(page, show):
    forge = show(page)["forge"]
    assert listed_chances(forge) == ["1/6", "2/3", "1/6"]
    script_dice(page, [6, 1])
    press(forge, "Roll")
    expect(entries(page)).to_have_attribute("data-total", "7")
    expect(forge.locator("[data-current]")).to_contain_text("7+ A wonder")
    press(forge, "Roll on Wonders")
    expect(forge).to_contain_text("It sings")
    page.reload()
    expect(forge).to_contain_text("It sings")


def test_real_dice_take_the_place_of_every_roll_and_draw(page, show):
    widgets = show(page)
    check, forge, bag = widgets["check"], widgets["forge"], widgets["turn"]
    check.get_by_label("Real dice").check()
    check.get_by_label("Bonus", exact=True).fill("-2")
    assert check.get_by_label("Bonus", exact=True).get_attribute("inputmode") == "text"
    dialog = page.get_by_role("dialog")
    for widget, name, face in [(check, "Roll", "17"), (forge, "Roll", "6"), (forge, "Roll on Wonders", "2")]:
        press(widget, name)
        press(dialog, face)
    expect(forge).to_contain_text("It sings")
    expect(check.locator(".rs-result strong")).to_have_text("15 · Success")
    expect(entries(page).last).to_contain_text("Check (Hard)")
    press(bag, "Draw")
    press(dialog, "Close")
    expect(bag).to_contain_text("8 of 8 left")
    press(bag, "Draw")
    press(dialog, "Foe")
    assert listed_chances(bag) == ["3/7", "3/7", "1/7"]
    expect(entries(page)).to_have_count(4)


def test_draws_that_an_earlier_release_saved_can_be_put_back(page, show):
    show(page)
    saved = {"turn": {"runs": [[["Hero"]], [["Foe"], ["Foe"]]], "values": {"foes": 2}}}
    page.evaluate("(data) => localStorage.setItem('rulesite:demo/draws', JSON.stringify({version: 1, data}))", saved)
    page.reload()
    bag = ready(page, "turn")
    for left in (4, 5, 6, 5):
        expect(bag).to_contain_text(f"{left} of 6 left")
        press(bag, "Undo")


def test_a_bag_is_drawn_without_replacement_until_its_stop(page, show):
    bag = show(page)["turn"]
    full = ["3/8", "1/2", "1/8"]
    assert listed_chances(bag) == full
    script_dice(page, [1, 7, 4])
    bag.get_by_role("button", name="Draw", exact=True).dblclick()
    assert listed_chances(bag) == ["2/7", "4/7", "1/7"]
    press(bag, "Draw")
    expect(bag).to_contain_text("The next draw refills the bag")
    press(bag, "Draw")
    expect(entries(page)).to_contain_text(["Foe", "End of round", "Hero"])
    assert listed_chances(bag) == ["3/7", "3/7", "1/7"]
    press(bag, "Undo")
    expect(bag.locator(".rs-result")).to_have_text("End of round")
    press(bag, "Undo")
    bag.get_by_label("Foes", exact=True).fill("1")
    page.reload()
    assert listed_chances(ready(page, "turn")) == ["1/2", "1/4", "1/4"]
    press(bag, "Refill")
    expect(bag).to_contain_text("5 of 5 left")
    press(bag, "Draw")
    press(bag, "Undo")
    expect(bag).to_contain_text("5 of 5 left")
    press(bag, "Undo")
    expect(bag).to_contain_text("4 of 5 left")


def test_a_deck_goes_on_while_the_card_matches(page, show):
    omen = show(page)["omen"]
    # Short of 9: Dawn alone (2/5), or one Doom and then Dawn (3/5 × 2/4).
    assert shown_chance(omen) == Fraction(3, 10)
    script_dice(page, [1, 2, 3])
    press(omen, "Draw")
    expect(entries(page)).to_have_attribute("data-total", "10")
    expect(omen.locator(".rs-result[data-verdict=success]")).to_contain_text("Raven, Bell, Dawn")
    assert shown_chance(omen) == 0


def test_widgets_fit_a_phone_and_are_accessible(phone, show):
    widgets = show(phone, EXAMPLES | {"rest": REST})
    for widget in widgets.values():
        widget.locator(".rs-primary").tap()
    expect(entries(phone)).to_have_count(len(widgets))
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    for control in phone.locator(".rs-roller :is(.rs-button, select, input:not([type=checkbox]))").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    assert Axe().run(phone, context=".rs-roller, .rs-tray").response["violations"] == []
