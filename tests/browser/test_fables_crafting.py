"""The Fables crafting and alchemy benches."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.dice import script_dice
from support.sheets import characters, open_sheet, stored, tap, unfold

KEY = "rulesite:fables/crafting"
VERSION_1 = {
    "craft": {"gathered": ["Tool"], "skill": 3, "bonus": 1, "penalty": 2, "magical": True, "uses": 4, "total": 20},
    "alchemy": {
        "mix": [{"id": "aloe", "name": "Aloe"}, {"id": "aloe", "name": "Aloe"}, {"id": "salt", "name": "Salt"}],
        "skill": None,
        "total": None,
    },
}


def visit(page, site, kept=None):
    page.goto(f"{site.url}fables/tools/crafting/")
    if kept:
        page.evaluate("(all) => Object.assign(localStorage, all)", kept)
        page.reload()
    benches = [page.locator(f"rule-widget[data-widget={name}-bench]") for name in ("crafting", "alchemy")]
    for bench in benches:
        bench.scroll_into_view_if_needed()
        expect(bench).to_have_attribute("data-state", "ready")
    return benches


def saved(data):
    return json.dumps({"version": 1, "data": data})


def edit_game(page, edit):
    """Serve the game's data as a later edition of the site would."""

    def answer(route):
        game = route.fetch().json()
        edit(game)
        route.fulfill(json=game)

    page.route("**/fables/play.json", answer)


def press(bench, name, times=1):
    for _ in range(times):
        bench.locator(".rs-bench").get_by_role("button", name=name).click()


def count(bench, label):
    return bench.get_by_role("textbox", name=label, exact=True)


def odds(bench, result):
    return bench.locator(".rs-chance", has_text=result).locator("b")


def mix(bench, *names):
    for place, name in enumerate(names, 1):
        bench.get_by_label(f"Portion {place}").select_option(label=name)


def portions(bench):
    return bench.locator("select[aria-label^=Portion] option:checked")


def effects(bench):
    return bench.get_by_role("list", name="Effects of the mix").get_by_role("listitem")


def test_the_checklist_warns_and_never_blocks(phone, site):
    craft, _ = visit(phone, site)
    expect(craft.locator(".rs-warning")).to_contain_text("no tool, material, or plan")
    craft.get_by_role("checkbox", name="Tool").check()
    craft.get_by_role("checkbox", name="Plan").check()
    expect(craft.locator(".rs-warning")).to_contain_text("You have no material.")
    script_dice(phone, [18])
    press(craft, "Craft: roll 1d20 + 1")
    expect(craft.locator(".rs-result")).to_contain_text("Masterwork")
    expect(craft.locator(".rs-result")).to_be_in_viewport()
    expect(phone.locator("[role=log] [data-total]").first).to_have_attribute("data-total", "19")
    craft.get_by_role("checkbox", name="Material").check()
    expect(craft.locator(".rs-warning")).to_have_count(0)


def test_odds_follow_rank_bonuses_and_penalties(page, site):
    craft, _ = visit(page, site)
    expect(odds(craft, "Ruined")).to_have_text("0%")
    press(craft, "Lower Craft Skill")
    expect(count(craft, "Craft Skill")).to_have_value("0")
    expect(odds(craft, "Ruined")).to_have_text("5%")
    press(craft, "Raise Bonuses", 4)
    expect(odds(craft, "Legendary")).to_have_text("10%")
    press(craft, "Raise Penalties", 7)
    expect(odds(craft, "Ruined")).to_have_text("20%")
    script_dice(page, [1])
    press(craft, "Craft: roll 1d20 \N{MINUS SIGN} 3")
    expect(craft.locator(".rs-result")).to_contain_text("Ruined")


def test_only_magical_work_spends_the_magical_tool(page, site):
    craft, _ = visit(page, site)
    magic, spent = craft.get_by_role("checkbox", name="Magic item"), craft.get_by_text("has no uses left")
    magic.check()
    press(craft, "Raise Magical tool uses", 2)
    press(craft, "Craft: roll")
    magic.uncheck()
    press(craft, "Craft: roll")
    magic.check()
    expect(count(craft, "Magical tool uses")).to_have_value("1")
    expect(spent).to_have_count(0)
    for name in ("Craft: roll", "Craft another", "Craft: roll", "Craft another"):
        press(craft, name)
    expect(count(craft, "Magical tool uses")).to_have_value("0")
    expect(spent).to_be_visible()
    expect(page.locator("[role=log] [data-total]")).to_have_count(4)


def take(page, site, premade):
    open_sheet(page, site.url + "fables/tools/character/").get_by_role("button", name=premade).click()


def test_a_smith_turns_gear_into_a_weapon_with_one_roll(phone, site):
    take(phone, site, "Brannoch")
    craft, _ = visit(phone, site)
    craft.get_by_label("Item's name").fill("<i>Ladle</i>")
    craft.get_by_label("It is a").select_option(label="Mace")
    craft.get_by_label("Material to use up").select_option(label="Lamp (1)")
    script_dice(phone, [18, 1])
    craft.get_by_role("button", name="Craft: roll").dblclick()
    expect(craft.locator(".rs-report")).to_contain_text("<i>Ladle</i> is in Brannoch Oathkettle's weapons. Used 1")
    expect(phone.locator("[role=log] [data-total]")).to_have_count(1)
    craft.locator("[data-undo]").click()
    assert len(characters(phone, "fables")[0]["values"]["weapons"]) == 2
    craft.locator("[data-redo]").click()
    open_sheet(phone, site.url + "fables/tools/character/")
    expect(phone.get_by_role("button", name="Attack with <i>Ladle</i>")).to_contain_text("+ 1")


def test_an_alchemist_brews_from_the_gear_with_real_dice(phone, site):
    take(phone, site, "Wenna")
    _, alchemy = visit(phone, site)
    alchemy.get_by_label("Effect or ingredient").press_sequentially("healing potion")
    phone.reload()
    unfold(alchemy, "Ingredients in")
    alchemy.get_by_label("Found or bought").select_option(label="Florejin Saffron")
    press(alchemy, "Raise Florejin Saffron", 2)
    alchemy.get_by_role("list", name="Recipes").get_by_role("button", name="Mix this").first.click()
    expect(alchemy.locator(".rs-warning")).to_contain_text("not hold enough Pork Lard")
    alchemy.get_by_label("Dose's name").fill("Tonic")
    alchemy.get_by_label("Real dice").check()
    press(alchemy, "Brew: roll")
    tap(phone, "20")
    expect(alchemy.locator(".rs-report")).to_contain_text("Flawless. Wenna Rainbarrow gains Tonic: 2 doses.")
    expect(alchemy.get_by_label("Florejin Saffron", exact=True)).to_have_text("1")
    open_sheet(phone, site.url + "fables/tools/character/")
    tap(phone, "Ally: Tonic")
    for face in "1234":
        tap(phone, face)
    expect(phone.locator(".rs-report")).to_contain_text("Heals 7: your ally taps Heal")


def test_training_is_started_at_the_bench_and_finished_on_the_sheet(phone, site):
    take(phone, site, "Moth")
    visit(phone, site)
    phone.locator("rule-widget[data-widget=crafting-training]").scroll_into_view_if_needed()
    script_dice(phone, [3])
    tap(phone, "Train Locksmithing 2")
    open_sheet(phone, site.url + "fables/tools/character/")
    expect(phone.get_by_text("Training for Locksmithing 2: 3 months of downtime.")).to_be_visible()
    tap(phone, "Finish training")
    expect(phone.get_by_role("button", name="Locksmithing +2")).to_be_visible()


def test_portions_set_each_ingredients_one_concentration(phone, site):
    _, alchemy = visit(phone, site)
    mix(alchemy, "Foxglove", "Bogle Tail", "Black Pearl")
    expect(effects(alchemy)).to_contain_text(["1d4 Verdant", "Gives 1 Spirit", "1d6 Fire"])
    mix(alchemy, "Black Pearl")
    expect(effects(alchemy)).to_contain_text(["medium", "light"])
    expect(effects(alchemy)).to_contain_text(["1d8 Fire", "Gives 1 Spirit"])
    mix(alchemy, "Black Pearl", "Black Pearl")
    expect(effects(alchemy)).to_have_count(1)
    expect(effects(alchemy)).to_contain_text("heavy")
    script_dice(phone, [7])
    effects(alchemy).locator("button[data-dice='1d10']").click()
    expect(phone.locator("[role=log] [data-total]").first).to_have_attribute("data-total", "7")


def test_a_short_mix_brews_nothing_and_a_new_mix_clears_the_outcome(phone, site):
    _, alchemy = visit(phone, site)
    mix(alchemy, "Aloe", "Aloe")
    script_dice(phone, [20])
    press(alchemy, "Brew: roll 1d20 + 1")
    expect(alchemy.locator(".rs-report")).to_contain_text("the mix has 2. Nothing is brewed.")
    press(alchemy, "Top up with Pork Lard")
    press(alchemy, "Brew: roll 1d20 + 1")
    expect(alchemy.locator(".rs-result")).to_contain_text("Flawless")
    press(alchemy, "Empty the mix")
    expect(portions(alchemy)).to_have_text(["Empty"] * 3)
    expect(alchemy.locator(".rs-result")).to_have_count(0)
    alchemy.locator("[data-undo]").click()
    expect(portions(alchemy)).to_have_text(["Aloe", "Aloe", "Pork Lard"])


def test_a_recipe_joins_the_mix_while_there_is_room(phone, site):
    _, alchemy = visit(phone, site)
    press(alchemy, "Heal")
    press(alchemy, "Mix this: 2 \N{MULTIPLICATION SIGN} Florejin Saffron")
    expect(portions(alchemy)).to_have_text(["Florejin Saffron", "Florejin Saffron", "Pork Lard"])
    expect(effects(alchemy).first).to_be_in_viewport()
    press(alchemy, "Spirit")
    press(alchemy, "Add to mix: 1 \N{MULTIPLICATION SIGN} Bogle Tail")
    expect(portions(alchemy)).to_have_text(["Florejin Saffron", "Florejin Saffron", "Bogle Tail"])
    press(alchemy, "Cure")
    press(alchemy, "Mix this: 1 \N{MULTIPLICATION SIGN} Roc Feather")
    expect(portions(alchemy)).to_have_text(["Roc Feather", "Pork Lard", "Pork Lard"])


def test_a_version_1_bench_opens_and_follows_a_second_tab(page, site):
    craft, alchemy = visit(page, site, {KEY: saved(VERSION_1)})
    expect(count(craft, "Magical tool uses")).to_have_value("4")
    expect(craft.locator(".rs-result")).to_contain_text("Masterwork")
    expect(portions(alchemy)).to_have_text(["Aloe", "Aloe", "Salt"])
    other_craft, other_alchemy = visit(page.context.new_page(), site)
    press(other_craft, "Raise Craft Skill")
    mix(other_alchemy, "Honey")
    expect(count(craft, "Craft Skill")).to_have_value("4")
    expect(portions(alchemy)).to_have_text(["Honey", "Aloe", "Salt"])


def test_the_mix_survives_renamed_and_removed_ingredients(page, site):
    def edit(game):
        table = game["tables"]["ingredients"]
        table["rows"] = [row for row in table["rows"] if row["_id"] != "salt"]
        aloe = next(row for row in table["rows"] if row["_id"] == "aloe")
        aloe.update(_id="burnwort", _name="Burnwort", _was=["aloe"])

    edit_game(page, edit)
    _, alchemy = visit(page, site, {KEY: saved(VERSION_1)})
    expect(portions(alchemy)).to_have_text(["Burnwort", "Burnwort", "Salt"])
    expect(effects(alchemy)).to_contain_text(["Resilience to Solar", "Salt is no longer in the ingredient table"])
    mix(alchemy, "Honey")
    expect(portions(alchemy)).to_have_text(["Honey", "Burnwort", "Salt"])


def test_the_numbers_come_from_the_content(page, site):
    def edit(game):
        game["formulas"]["portions_per_dose"]["value"] = 4
        game["formulas"]["tool_weight"]["value"] = 8
        game["tables"]["crafting-results"]["roll"]["sides"]["value"] = 10

    edit_game(page, edit)
    craft, alchemy = visit(page, site)
    expect(craft).to_contain_text("8 Units")
    expect(odds(craft, "Shoddy")).to_have_text("40%")
    mix(alchemy, *["Roc Feather"] * 4)
    expect(effects(alchemy)).to_contain_text(["Cures a condition"])


def test_a_damaged_bench_is_reported_and_kept(page, site):
    damaged = saved({**VERSION_1, "alchemy": {"mix": [7], "skill": 1, "total": None}})
    _, alchemy = visit(page, site, {KEY: damaged})
    expect(page.get_by_role("alert")).to_contain_text("crafting bench is damaged")
    mix(alchemy, "Honey")
    expect(effects(alchemy)).to_contain_text(["Honey"])
    assert stored(page, "fables/crafting") == damaged


def test_a_full_bench_fits_a_phone_and_is_accessible(phone, site):
    craft, alchemy = visit(phone, site, {KEY: saved(VERSION_1)})
    press(alchemy, "Heal")
    for bench, ruling in ((craft, "crafting-bonuses"), (alchemy, "alchemy-as-a-craft")):
        expect(bench.locator(f"a[href$='#{ruling}']")).to_be_visible()
        for control in bench.locator(".rs-button, select, .rs-check").all():
            assert control.bounding_box()["height"] >= 44
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    violations = Axe().run(phone, context=".rs-bench").response["violations"]
    assert [found["id"] for found in violations if found["impact"] in {"serious", "critical"}] == []
