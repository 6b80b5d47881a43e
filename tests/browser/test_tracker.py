"""The tracker widget, in a game that has no script."""

from playwright.sync_api import expect

from support.dice import script_dice
from support.fights import add_enemies, assert_accessible, choose, report, row, token
from support.rollers import entries
from support.sheets import field, open_sheet, tap, unfold
from support.skirmish import SKIRMISH


def test_the_manuals_tracker_runs_a_fight(project, host, phone):
    url = host(project(SKIRMISH)).url + "demo/"
    sheet = open_sheet(phone.context.new_page(), url)
    field(sheet, "name").fill("Ada")
    open_sheet(phone, url + "fight/?add=ogre")
    tap(phone, "Add Ada")
    script_dice(phone, [3, 4])
    add_enemies(phone, "Rat", "Rat", opener="Add foes…")
    unfold(phone, "Prepared fights")
    phone.get_by_label("Name of this fight").fill("Cellar")
    tap(phone, "Keep it for later")
    players = open_sheet(phone.context.new_page(), url + "fight/?view=players")

    script_dice(phone, [10, 10, 1, 20])
    choose(phone, "Start the fight")
    expect(players.locator(".rs-fighter > :first-child > b")).to_have_text(["▶ Rat 2", "Ada", "Ogre", "Rat"])
    row(phone, "Rat 2").click()
    phone.locator(".rs-fighter button[data-dice='1d3']").click()
    expect(entries(phone).first).to_contain_text("1d3")
    row(phone, "Ada").click()
    tap(phone, "Damage")
    tap(phone, "9")
    expect(report(phone)).to_contain_text("9 damage, less 1 for armor. HP 6 → 0, STR 10 → 8.")
    expect(field(sheet, "might")).to_have_value("8")
    phone.get_by_label("Add a condition").select_option(label="Winded")
    tap(phone, "Raise rounds of Winded")
    expect(row(players, "Ada")).to_contain_text("Winded (1 round)")
    expect(sheet.locator("[data-key=woes] a", has_text="Winded").first).to_be_visible()
    expect(row(players, "Ogre")).to_have_text("Ogre")
    assert_accessible(phone)

    phone.reload()
    choose(phone, *["Next turn"] * 4)
    expect(report(phone)).to_contain_text("Winded ends for Ada. Round 2 begins.")
    choose(phone, "Undo")
    expect(token(players)).to_have_text("Rat")
    tap(phone, "End the fight")
    tap(phone, "Add by name…")
    phone.get_by_label("Name", exact=True).fill("Wisp")
    phone.get_by_role("dialog").get_by_label("HP").fill("2")
    tap(phone, "Raise How many")
    tap(phone, "Add")
    expect(phone.locator(".rs-fighter > :first-child > b")).to_have_text(["Ada", "Wisp", "Wisp 2"])
    phone.get_by_role("button", name="Open Cellar").click()
    expect(phone.locator(".rs-fighter > :first-child > b")).to_have_text(["Ada", "Ogre", "Rat", "Rat 2"])
    expect(row(phone, "Rat 2")).to_contain_text("4/4")


def test_a_foe_shows_its_tables_card_and_each_tracker_has_its_own_fight(project, host, phone):
    foes = SKIRMISH["tables/foes.yml"].replace("title: Foes", "title: Foes\n        card: {numbers: [bite], text: []}")
    chase = {"widgets/chase.yml": "type: tracker\ntitle: Chase\ncounters: {wind: {}}"}
    url = host(project(SKIRMISH | chase | {"tables/foes.yml": foes})).url + "demo/"
    open_sheet(phone, url + "fight/?add=ogre")
    row(phone, "Ogre").click()
    card = phone.locator('.rs-fighter [data-card="foes/ogre"]')
    expect(card.locator("dt")).to_have_text(["Bite"])
    card.locator("button[data-dice]").click()
    expect(entries(phone).first).to_contain_text("1d10")
    open_sheet(phone, url + "widgets/chase/")
    expect(phone.get_by_text("Add who takes part")).to_be_visible()


def hurt(page, name, button, damage):
    if row(page, name).get_attribute("aria-expanded") == "false":
        row(page, name).click()
    tap(page, button)
    tap(page, str(damage))


def join_with_a_foe(page, site, game, counters):
    field(open_sheet(page, f"{site.url}{game}/tools/character/"), "name").fill("Wren")
    tap(open_sheet(page, f"{site.url}{game}/tools/fight/"), "Add Wren")
    tap(page, "Add by name…")
    for label, text in {"Name": "Ghoul", **counters}.items():
        page.get_by_role("dialog").get_by_label(label, exact=True).fill(text)
    tap(page, "Add")


def test_shadow_and_faes_tracker_asks_for_a_roll_for_each_hit_below_zero(phone, site):
    join_with_a_foe(phone, site, "shadow-fae", {"HP": "4"})
    phone.get_by_label("The foes go first").check()
    choose(phone, "Start the fight")
    expect(token(phone)).to_have_text("The foes")
    for damage in (12, 3):
        hurt(phone, "Wren", "Take damage", damage)
    expect(phone.get_by_text("and then 3 past 0 HP")).to_be_visible()
    expect(phone.get_by_role("button", name="Roll below 0 HP")).to_be_visible()


def test_in_somniums_tracker_a_hit_past_guard_is_one_wound_for_either_side(phone, site):
    join_with_a_foe(phone, site, "somnium", {"Guard": "2", "Wounds": "3", "Armor": "1"})
    for name, button in [("Ghoul", "Damage"), ("Wren", "Take damage")]:
        hurt(phone, name, button, 12)
        expect(row(phone, name)).to_contain_text("Wounds 1/")
