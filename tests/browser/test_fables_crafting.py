"""The Fables crafting and alchemy benches."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.dice import script_dice

KEY = "rulesite:fables/crafting"
VERSION_1 = {
    "craft": {"gathered": ["Tool"], "skill": 3, "bonus": 1, "penalty": 2, "magical": True, "uses": 4, "total": 20},
    "alchemy": {
        "mix": [{"id": "aloe", "name": "Aloe"}, {"id": "aloe", "name": "Aloe"}, {"id": "salt", "name": "Salt"}],
        "skill": None,
        "total": None,
    },
}


def visit(page, site, stored=None):
    page.goto(f"{site.url}fables/tools/crafting/")
    if stored:
        page.evaluate("(all) => Object.assign(localStorage, all)", stored)
        page.reload()
    benches = [page.locator(f"rule-widget[data-widget={name}-bench]") for name in ("crafting", "alchemy")]
    for bench in benches:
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
        bench.get_by_role("button", name=name).click()


def count(bench, label):
    return bench.get_by_role("group", name=label).locator("output")


def odds(bench, result):
    return bench.locator(".rs-chance", has_text=result).locator("b")


def mix(bench, *names):
    for place, name in enumerate(names, 1):
        bench.get_by_label(f"Portion {place}").select_option(label=name)


def portions(bench):
    return bench.locator("select option:checked")


def effects(bench):
    return bench.get_by_role("list", name="Effects of the mix").get_by_role("listitem")


def test_the_checklist_warns_and_never_blocks(phone, site):
    craft, _ = visit(phone, site)
    expect(craft.locator(".rs-warning")).to_contain_text("no tool, material, or plan")
    craft.get_by_role("checkbox", name="Tool Your Craft's kit, 5 Units").check()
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
    press(craft, "Lower Craft Skill", 2)
    expect(count(craft, "Craft Skill")).to_have_text("0")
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
    expect(count(craft, "Magical tool uses")).to_have_text("1")
    expect(spent).to_have_count(0)
    press(craft, "Craft: roll", 2)
    expect(count(craft, "Magical tool uses")).to_have_text("0")
    expect(spent).to_be_visible()
    expect(page.locator("[role=log] [data-total]")).to_have_count(4)


def test_a_saved_characters_craft_sets_the_rank(page, site):
    crafts = [
        {"key": "a", "id": "", "name": "Smithing", "values": {"rank": 3}},
        {"key": "b", "id": "", "name": "Alchemy", "values": {"rank": 2}},
    ]
    character = {"id": "c", "made": True, "values": {"name": "<i>Ash</i>", "crafts": crafts}, "extra": {}}
    roster = {"characters": [character], "deleted": [], "open": ""}
    craft, alchemy = visit(page, site, {"rulesite:fables/characters": saved(roster)})
    press(craft, "<i>Ash</i>: Smithing 3")
    press(alchemy, "<i>Ash</i>: Alchemy 2")
    expect(count(craft, "Craft Skill")).to_have_text("3")
    expect(count(alchemy, "Alchemy Skill")).to_have_text("2")


def test_training_time_rolls(page, site):
    visit(page, site)
    script_dice(page, [3])
    page.locator("rule-widget[data-widget=downtime]").get_by_role("button", name="Roll").click()
    expect(page.locator("[role=log] [data-total]").first).to_have_attribute("data-total", "3")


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


def test_a_short_mix_warns_and_a_new_mix_clears_the_outcome(phone, site):
    _, alchemy = visit(phone, site)
    mix(alchemy, "Aloe", "Aloe")
    expect(alchemy.locator(".rs-warning")).to_have_text("A dose takes 3 portions, and the mix has 2.")
    script_dice(phone, [20])
    press(alchemy, "Brew: roll 1d20 + 1")
    expect(alchemy.locator(".rs-result")).to_contain_text("Flawless")
    press(alchemy, "Top up with Pork Lard")
    expect(portions(alchemy)).to_have_text(["Aloe", "Aloe", "Pork Lard"])
    expect(alchemy.locator(".rs-warning, .rs-result")).to_have_count(0)
    press(alchemy, "Empty the mix")
    expect(portions(alchemy)).to_have_text(["Empty"] * 3)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("healing", ["Elayne", "Elayne", "Saffron", "Saffron", "Infernal Moss", "Infernal Moss"]),
        ("FIRE resistance", ["Aloe"]),
        ("stun", ["Basilisk", "Nightshade"]),
        ("a way to stun", ["Basilisk", "Nightshade"]),
        ("draem", ["Dræm"] * 3),
        ("elaynes", ["Elayne"] * 3),
        ("<b>(zzz", []),
    ],
)
def test_recipes_are_found_by_effect(page, site, query, found):
    _, alchemy = visit(page, site)
    alchemy.get_by_label("Effect or ingredient").press_sequentially(query)
    recipes = alchemy.get_by_role("list", name="Recipes").get_by_role("listitem")
    expect(recipes).to_have_count(len(found))
    expect(recipes).to_contain_text(found)
    expect(alchemy.get_by_role("status").first).to_contain_text("recipe" if found else "No ingredient")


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
    expect(count(craft, "Magical tool uses")).to_have_text("4")
    expect(craft.locator(".rs-result")).to_contain_text("Masterwork")
    expect(portions(alchemy)).to_have_text(["Aloe", "Aloe", "Salt"])
    other_craft, other_alchemy = visit(page.context.new_page(), site)
    press(other_craft, "Raise Craft Skill")
    mix(other_alchemy, "Honey")
    expect(count(craft, "Craft Skill")).to_have_text("4")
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
    assert page.evaluate("(key) => localStorage.getItem(key)", KEY) == damaged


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
