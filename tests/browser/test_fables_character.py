"""The Fables sheet and Ability builder, used on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.dice import script_dice
from support.sheets import characters, field, names, open_sheet, pages_printed, tap, unfold

NUMBERS = ("max_fatigue", "carrying_capacity", "max_dodges", "max_stamina", "max_spirit")


@pytest.fixture
def url(site):
    return site.url + "fables/tools/character/"


@pytest.fixture
def moth(phone, url):
    """The premade Moth: an odd token, 10 Max Fatigue, armor 1, a dagger and a bow."""
    open_sheet(phone, url).get_by_role("button", name="Moth Underbough").click()
    return phone


def numbers(page):
    return [int(field(page, key).input_value()) for key in NUMBERS]


def latest(page):
    return page.locator("[role=log] [data-total]").first


def hurt(page, damage):
    tap(page, "Take damage")
    tap(page, str(damage))


def report(page):
    return page.locator(".rs-report")


def undo(page):
    page.locator("button[data-undo]").click()


def second_tab(page):
    return open_sheet(page.context.new_page(), page.url)


def test_a_spread_link_shows_its_numbers_and_a_reload_makes_no_second_character(phone, url):
    open_sheet(phone, url + "?spread=tome-hunter")
    assert numbers(phone) == [9, 40, 1, 1, 3]
    expect(field(phone, "max_fatigue")).to_be_visible()
    phone.reload()
    field(phone, "name").fill("Issa")
    phone.reload()
    expect(names(phone)).to_have_text(["Issa"])
    assert numbers(open_sheet(phone, url + "?spread=duelist")) == [10, 50, 2, 1, 1]
    expect(names(phone)).to_have_text(["Issa", "New character"])
    open_sheet(phone, url + "?spread=plumber")
    expect(phone.locator(".rs-notices")).to_contain_text("no spread called “plumber”")


def test_the_nine_steps_by_hand(phone, url):
    lacks = open_sheet(phone, url).locator(".rs-fables-lacks:not(:empty)")
    expect(lacks).to_have_count(7)
    script_dice(phone, [4, 2])
    tap(phone, "Roll Lucky Token")
    tap(phone, "Roll Fortune")
    expect(phone.get_by_role("button", name="Guardian (Laeffa)")).to_have_attribute("aria-pressed", "true")
    for skill in ("Endure", "Notice", "Empathy", "Haste"):
        tap(phone, skill)
    expect(lacks.first).to_have_text("Basic Skills: 4 of 3.")
    tap(phone, "Finish set-up")
    expect(phone.get_by_role("dialog").get_by_role("listitem").first).to_have_text("Basic Skills: 4 of 3.")
    tap(phone, "Cancel")
    tap(phone, "Haste")
    for premade in ("Tenderizer", "Pot Lid"):
        tap(phone, "Build an Ability")
        phone.get_by_label("Start from a premade Ability").select_option(label=premade)
        tap(phone, "Save Ability")
    tap(phone, "Roll step 6")
    undo(phone)
    expect(phone.locator(".rs-fables-ability b:first-child").first).to_have_text("Tenderizer")
    tap(phone, "Raise Ability Points spent on Spirit")
    for label, choice in [("Add to Weapons", "Bow"), ("Add to Weapons", "Mace"), ("Add to Weapon Skills", "Bow")]:
        phone.get_by_label(label, exact=True).select_option(label=choice)
    field(phone, "armor").select_option(label="Leather")
    phone.get_by_label("New item for Craft Skills").fill("Lutherie")
    tap(phone, "Add the new item to Craft Skills")
    field(phone, "name").fill("Odo")
    expect(lacks).to_have_count(0)
    assert numbers(phone) == [11, 60, 1, 1, 5]
    tap(phone, "Finish set-up")
    expect(phone.get_by_role("button", name="Take damage")).to_be_in_viewport()
    expect(phone.get_by_role("button", name="Attack with Bow")).to_contain_text("10 left")
    for name in ("Notice +3", "Haste −1", "Lutherie +1"):
        expect(phone.get_by_role("button", name=name)).to_be_visible()


def test_common_actions_are_on_the_first_screen_and_no_button_sticks_out(moth):
    moth.reload()
    for name in ("Raise Fatigue", "Lower Spirit", "Take damage", "Dodge", "Heal", "Spend Spirit", "Rest"):
        expect(moth.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    outside = """sheet => [...sheet.querySelectorAll("button")]
        .filter((each) => each.checkVisibility())
        .filter((each) => each.getBoundingClientRect().right > sheet.getBoundingClientRect().right + 1)
        .map((each) => each.textContent)"""
    for width in (360, 320):
        moth.set_viewport_size({"width": width, "height": 740})
        assert moth.locator(".rs-sheet").evaluate(outside) == []


def test_boon_lasts_one_roll_and_real_dice_follow_the_same_rules(moth):
    script_dice(moth, [4, 15, 4])
    tap(moth, "Boon")
    tap(moth, "Grace +3")
    expect(latest(moth)).to_have_attribute("data-total", "18")
    tap(moth, "Grace +3")
    expect(latest(moth)).to_have_attribute("data-total", "7")
    moth.get_by_label("Real dice").check()
    tap(moth, "Attack with Bow")
    tap(moth, "3")
    expect(report(moth)).to_contain_text("Deals 3 Piercing damage.")
    tap(moth, "Dodge")
    tap(moth, "5")
    expect(report(moth)).to_contain_text("Moth Underbough dodges.")
    tap(moth, "Build an Ability")
    tap(moth, "Random Ability")
    tap(moth, "2. Force Blast")
    tap(moth, "Roll for me")
    tap(moth, "Save Ability")
    expect(report(moth)).to_contain_text("Saved Force Blast.")


def test_attacks_show_their_working_and_the_guide_can_overrule_it(moth):
    script_dice(moth, [7, 2])
    tap(moth, "Attack with Bow")
    expect(report(moth)).to_contain_text("Deals 7 Piercing damage.")
    expect(latest(moth)).to_contain_text("Bow (Moth Underbough)")
    tap(moth, "Attack with Bow")
    expect(report(moth)).to_contain_text("Moth Underbough misses.")
    moth.reload()
    unfold(moth, "Working and overruling")
    script_dice(moth, [5])
    report(moth).get_by_label("Second attack (Moth Underbough): failed.").click()
    expect(report(moth)).to_contain_text("Deals 5 Piercing damage.")
    expect(moth.get_by_role("button", name="Attack with Bow")).to_contain_text("8 left")
    undo(moth)
    expect(field(moth, "attacks")).to_have_value("1")
    tap(moth, "New session")
    expect(field(moth, "attacks")).to_have_value("0")


def test_two_weapons_are_one_attack(phone, url):
    open_sheet(phone, url)
    for weapon in ("Shortsword", "Dagger"):
        phone.get_by_label("Add to Weapons", exact=True).select_option(label=weapon)
    tap(phone, "Finish set-up")
    tap(phone, "Finish anyway")
    unfold(phone, "Dual wield")
    script_dice(phone, [2, 4])
    tap(phone, "Shortsword and Dagger")
    expect(report(phone)).to_contain_text("Which weapon strikes?")
    phone.reload()
    tap(phone, "Shortsword: 2")
    expect(report(phone)).to_contain_text("The Shortsword strikes. Deals 2")
    expect(field(phone, "attacks")).to_have_value("1")


def test_what_the_rules_forbid_changes_nothing_until_the_guide_allows_it(moth):
    tap(moth, "Use: Parting Gift")
    expect(report(moth)).to_contain_text("Desperate")
    assert characters(moth, "fables")[0]["extra"]["abilities"][2]["spent"] == 0
    tap(moth, "The Guide allows it")
    expect(report(moth)).to_contain_text("uses Parting Gift: 2 uses left.")


def test_a_sheet_with_no_tracker_follows_a_fight_by_itself(phone, url):
    open_sheet(phone, url).get_by_role("button", name="Wenna Rainbarrow").click()
    tap(phone, "Attack with Mace")
    expect(phone.get_by_text("In a fight", exact=True)).to_be_visible()
    tap(phone, "Self: Bitter Tea")
    expect(report(phone)).to_contain_text("Downtime: not allowed if you are in combat.")
    tap(phone, "End the fight")
    tap(phone, "Self: Bitter Tea")
    expect(report(phone)).to_contain_text("uses Bitter Tea")


def test_falling_being_healed_and_dying(moth):
    hurt(moth, 12)
    expect(field(moth, "state")).to_contain_text("Subdued")
    tap(moth, "Heal")
    tap(moth, "3")
    expect(report(moth)).to_contain_text("healed 3: Fatigue 7 of 10. Awake again.")
    hurt(moth, 4)
    script_dice(moth, [2, 1, 4])
    tap(moth, "Death Test")
    tap(moth, "Death Test")
    moth.get_by_role("button", name="Death Test", exact=True).dblclick()
    expect(field(moth, "state")).to_contain_text("Dead")
    expect(moth.get_by_role("dialog")).to_have_count(0)
    undo(moth)
    expect(field(moth, "state")).to_contain_text("Subdued")
    field(moth, "death_fails").fill("2")
    expect(field(moth, "state")).to_contain_text("Dead")
    tap(moth, "Revive…")
    tap(moth, "Revive")
    expect(field(moth, "fatigue")).to_have_value("9")


def test_a_switched_ruling_changes_a_rest(moth):
    unfold(moth, "Your table's rulings")
    moth.get_by_label("You recover no Fatigue.").check()
    hurt(moth, 9)
    tap(moth, "Rest")
    moth.get_by_label("Kept armor on").check()
    tap(moth, "OK")
    expect(report(moth)).to_contain_text("Removed 0: Fatigue 8 of 10.")
    expect(report(moth)).to_contain_text("No recovery in armor.")


def test_undoing_one_tabs_hit_spending_spirit_and_overloading(moth):
    hurt(moth, 5)
    hurt(second_tab(moth), 6)
    expect(field(moth, "fatigue")).to_have_value("9")
    undo(moth)
    expect(field(moth, "fatigue")).to_have_value("5")
    hurt(moth, 12)
    tap(moth, "Spend Spirit")
    moth.get_by_label("What for").select_option(label="Stay Standing")
    script_dice(moth, [1])
    tap(moth, "OK")
    expect(report(moth)).to_contain_text("You stop 1 Fatigue short")
    expect(field(moth, "fatigue")).to_have_value("9")
    unfold(moth, "Gear")
    moth.get_by_label("Food: Units each").fill("20")
    expect(field(moth, "conditions")).to_contain_text("Exhausted")


def test_advancing_is_one_step_that_a_second_tab_cannot_repeat(moth):
    other = second_tab(moth)
    tap(other, "Gain an achievement")
    tap(moth, "Gain an achievement")
    dialog = moth.get_by_role("dialog")
    for step in ("Raise Grit", "Raise Grit", "Raise Grace", "Raise Grace"):
        tap(dialog, step)
    moth.reload()
    expect(dialog.get_by_text("Grace 3 is above the cap of 2.")).to_be_in_viewport()
    expect(field(moth, "achievement")).to_have_value("1")
    tap(dialog, "Lower Grace")
    tap(dialog, "Advance")
    expect(report(moth)).to_contain_text("Achievement 2: Max Fatigue 10 → 19, Grit 5 → 7, Grace 1 → 2")
    expect(moth.get_by_text("Points to spend:")).to_have_text("Points to spend: Trait 1 · Skill 2 · Ability 3")
    expect(other.get_by_role("dialog")).to_contain_text("nothing to add")
    undo(moth)
    expect(field(moth, "max_fatigue")).to_have_value("10")
    field(moth, "achievement").fill("3")
    expect(field(moth, "max_fatigue")).to_have_value("20")


def test_advancing_past_a_party_that_is_counted_here_warns(moth, site, url):
    tap(open_sheet(moth, site.url + "fables/tools/party/"), "Raise Goals")
    tap(open_sheet(moth, url), "Gain an achievement")
    expect(moth.get_by_role("dialog")).to_contain_text("This passes the party, which is at achievement 1.")
    expect(moth.get_by_role("button", name="Advance anyway")).to_be_visible()


def test_an_ability_dialog_saves_only_what_was_changed_in_it(moth):
    other = second_tab(moth)
    for page in (moth, other):
        unfold(page, "Parting Gift")
        tap(page, "Change: Parting Gift")
    other.get_by_label("Damaging Boon").check()
    expect(field(other, "cost")).to_have_text("Costs 1 Ability Point, which overspends by 1: ask the Guide.")
    tap(other, "Save Ability")
    expect(moth.locator(".rs-fables-ability").last).to_contain_text("Damaging Boon")
    moth.get_by_label("Ability name").fill("Farewell")
    moth.reload()
    tap(moth, "Save Ability")
    saved = characters(moth, "fables")[0]["extra"]["abilities"][2]
    assert (saved["name"], [upgrade["name"] for upgrade in saved["upgrades"]]) == ("Farewell", ["Damaging Boon"])


def test_a_built_ability_is_added_used_and_recharged(moth, site):
    open_sheet(moth, site.url + "fables/tools/abilities/")
    for label, choice in [("Effect", "Wild Burst"), ("Limit", "Standard"), ("Toll", "Rested")]:
        moth.get_by_label(label, exact=True).select_option(label=choice)
    moth.get_by_role("group", name="Limit Rank").get_by_role("button", name="Rank 1").click()
    moth.get_by_role("group", name="Upgrades").get_by_role("checkbox").first.check()
    moth.get_by_label("Ability name").press_sequentially("Frostbite")
    moth.reload()
    card = moth.get_by_role("group", name="Ability card")
    for part in ("Frostbite", "Rank 3 Effect", "1d8", "Rank 1 Limit", "2 uses", "Rank 2 Toll", "shelter", "Upgrade"):
        expect(card).to_contain_text(part)
    expect(moth.get_by_text("Costs 2 Ability Points, which overspends by 2")).to_be_visible()
    tap(moth, "Add to Moth Underbough")
    expect(report(moth)).to_contain_text("Choose a damage type first.")
    moth.get_by_label("Damage type").select_option(label="Frost")
    for told in ("now has Frostbite", "already has Frostbite"):
        tap(moth, "Add to Moth Underbough")
        expect(report(moth)).to_contain_text(told)
    undo(moth)
    tap(moth, "Add to Moth Underbough")
    moth.get_by_role("link", name="Open the sheet").click()
    moth.wait_for_selector(".rs-sheet")
    script_dice(moth, [7])
    tap(moth, "Use: Frostbite")
    expect(report(moth)).to_contain_text("Deals 7 Frost damage.")
    script_dice(moth, [2])
    tap(moth, "Use: Frostbite")
    expect(report(moth)).to_contain_text("0 uses left. Moth Underbough misses.")
    tap(moth, "Rest")
    tap(moth, "OK")
    expect(report(moth)).to_contain_text("pay the Toll of Frostbite")
    tap(moth, "Pay Toll: Frostbite")
    assert characters(moth, "fables")[0]["extra"]["abilities"][-1]["spent"] == 0


def test_a_sheet_prints_on_one_page_filled_or_blank(moth):
    tap(moth, "Dodge")
    moth.evaluate("""() => {
      window.print = () => {};
      addEventListener("beforeprint", () => (window.printed = document.querySelector(".rs-paper").textContent));
    }""")
    words = ("Moth", "Range 3 Zones", "Piercing", "Concealable: ", "hot and close", "Steal something", "20 hours")
    for label, filled in (("Print", True), ("Print blank", False)):
        for paper in ("A4", "Letter"):
            tap(moth, label)
            assert pages_printed(moth, paper) == 1
        printed = moth.evaluate("window.printed")
        assert "Spellcraft" in printed
        assert "Unspent Skill Points" in printed
        assert [word for word in words if (word in printed) != filled] == []


def test_every_view_fits_a_phone_and_passes_axe(phone, site, url):
    def audit():
        phone.evaluate("document.querySelectorAll('rule-widget details').forEach((fold) => (fold.open = true))")
        inks = set()
        # Only the colors differ in the dark.
        for scheme, only in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
            phone.emulate_media(color_scheme=scheme)
            phone.evaluate("document.getAnimations().forEach((each) => each.finish())")
            inks.add(phone.locator("rule-widget").first.evaluate("(each) => getComputedStyle(each).color"))
            found = Axe().run(phone, "rule-widget", {"resultTypes": ["violations"], **only}).response["violations"]
            assert [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] != "minor"] == []
        assert len(inks) == 2
        assert phone.evaluate("document.documentElement.scrollWidth") == 360
        small = """[...document.querySelectorAll("rule-widget :is(.rs-button, select, input[type=text])")]
          .filter((e) => e.offsetWidth && Math.min(e.offsetWidth, e.offsetHeight) < 44).map((e) => e.outerHTML)"""
        assert phone.evaluate(small) == []

    field(open_sheet(phone, url + "?spread=knight"), "name").fill("W" * 200)
    for step in (5, 6, 7, 8):
        tap(phone, f"Roll step {step}")
    audit()
    tap(phone, "Finish set-up")
    field(phone, "fatigue").fill("99")
    audit()
    tap(phone, "Take damage")
    audit()
    open_sheet(phone, site.url + "fables/tools/abilities/")
    audit()


def test_a_number_changed_in_yaml_changes_the_sheet(phone, url):
    def answer(route):
        game = route.fetch().json()
        game["formulas"]["starting_basic_skills"]["value"] = 4
        route.fulfill(json=game)

    phone.route("**/fables/play.json", answer)
    expect(open_sheet(phone, url).get_by_text("Basic Skills: 0 of 4.")).to_be_visible()
