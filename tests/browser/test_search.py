"""Search as a reader uses it, on a small game and on the bundled ones."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.dice import script_dice
from support.projects import Host, Project

MARSH = {
    "game.yml": "title: Marsh\naliases: [bog game]\norder: 1",
    "glossary.yml": """
        - {name: Will, definition: How long you hold your nerve.}
        - {name: Spark, definition: You will spend one to kindle a torch.}
        - name: Spark Veil
          definition: Turns aside 1d4 points of flame.
          aliases: [fire shield]
          asks: [how do I block fire]
          see: fights#veils
        - {name: Parry, definition: Knock a blow away., see: "fights#parry"}
        - {name: Щит, definition: A borrowed word.}
        - {name: 防御姿勢, definition: Another.}
        - {name: "<img src=x> & co", definition: "`<b>bold</b>` stays text."}
    """,
    "pages/fights.md": """
        # Fights

        Blows land in turn.

        ## Veils

        A Spark Veil fades by dawn.

        ## Parry

        A buckler helps.

        ## Retreat

        %s Nobody follows you into quicksand.
    """
    % ("Back away slowly. " * 30),
    "tables/kit.yml": """
        title: Kit
        terms: true
        columns: {name: text, damage: dice, bulk: {type: number, label: Bulk (slots)}}
        rows:
          - {name: Épée, damage: 1d6, bulk: 2}
          - {name: Witch's Broom, bulk: 1/4}
          - {name: Tallow, bulk: 10}
          - {name: Crossbow, damage: 1d8, _origin: house}
    """,
    "tables/luck.yml": """
        title: Luck
        roll: 1d4
        columns: {roll: range, result: markdown}
        rows: [{roll: 1-3, result: A heron watches}, {roll: 4, result: Leeches}]
    """,
    "tables/boats.yml": "title: Boats\ncolumns: {name: text, seats: int}\nrows: [{name: Coracle, seats: 1}]",
    "widgets/wade.yml": "type: table\ntitle: Try your luck\ntable: luck\naliases: [fortune roller]",
    "rulings.yml": "- {name: Wet torches, question: Do they burn, readings: [Aye, Never], taken: 2, why: Rain.}",
}
DUNES = {"game.yml": "title: Dunes", "glossary.yml": "- {name: Will, definition: A dead trader's last letter.}"}


@pytest.fixture(scope="module")
def marsh(tmp_path_factory):
    root = tmp_path_factory.mktemp("marsh")
    Project(root, "dunes").write(DUNES)
    served = Host(Project(root, "marsh").write(MARSH).build())
    yield served.url
    served.stop()


def open_search(page, url):
    page.goto(url)
    page.keyboard.press("/")


def results(page, query):
    """The options for a query, once every game has answered."""
    page.get_by_role("combobox", name="Search").fill(query)
    # The list is not marked busy until search's code has loaded, which a first answer proves.
    page.locator(".rs-search :is([role=option], .rs-row)").first.wait_for()
    expect(page.locator("#rs-results[aria-busy]")).to_have_count(0)
    return page.locator("[role=option]")


def titles(options):
    return options.evaluate_all("all => all.map(option => option.dataset.title)")


FIRST = {
    "will": "Will",
    "what is will": "Will",
    "epee": "Épée",
    "épée": "Épée",
    "E\u0301PE\u0301E": "Épée",
    "witchs": "Witch's Broom",
    "witch’s": "Witch's Broom",
    "tallow": "Tallow",
    "fire shield": "Spark Veil",
    "how do I block fire": "Spark Veil",
    "can we block a fire?": "Spark Veil",
    "spark": "Spark",
    "spark v": "Spark Veil",
    "sparkveil": "Spark Veil",
    "sprak viel": "Spark Veil",
    "cross bow": "Crossbow",
    "parries": "Parry",
    "щит": "Щит",
    "姿勢": "防御姿勢",
    "buckler": "Parry",
    "quicksand": "Retreat",
    "heron": "A heron watches",
    "coracle": "Coracle",
    "boats": "Boats",
    "fortune roller": "Try your luck",
    "wet torches": "Wet torches",
    "bog game": "Marsh",
}


def test_every_kind_of_entry_is_found_however_it_is_typed(page, marsh):
    open_search(page, marsh + "marsh/")
    assert {query: titles(results(page, query))[0] for query in FIRST} == FIRST


def test_a_row_shows_labelled_fields_and_leads_to_itself_under_the_sub_path(page, marsh):
    open_search(page, marsh + "marsh/fights/")
    hit = results(page, "tallow").first
    expect(hit).to_contain_text("Bulk (slots): 10")
    expect(hit.locator(".rs-badge")).to_have_count(0)
    hit.click()
    expect(page).to_have_url(marsh + "marsh/tables/kit/#tallow")
    expect(page.locator(":target")).to_contain_text("Tallow")


def test_a_term_and_its_section_are_one_result(page, marsh):
    open_search(page, marsh + "marsh/")
    assert titles(results(page, "parry")) == ["Parry"]
    assert titles(results(page, "spark veil")).count("Veils") == 0
    expect(results(page, "spark veil").first).to_have_attribute("href", marsh + "marsh/fights/#veils")


def test_a_match_deep_in_a_section_is_shown(page, marsh):
    open_search(page, marsh + "marsh/")
    expect(results(page, "quicksand").first.locator("mark")).to_have_text("quicksand")


def arrived_in(page, milliseconds):
    page.add_init_script(
        f"Object.defineProperty(PerformanceNavigationTiming.prototype, 'responseEnd', {{value: {milliseconds}}})"
    )


def test_search_is_fetched_when_the_page_is_idle_and_then_needs_no_signal(page, marsh):
    arrived_in(page, 200)
    page.goto(marsh + "marsh/")
    fetched = "performance.getEntriesByType('resource').filter((each) => /search(.json|.session)/.test(each.name))"
    page.wait_for_function(f"{fetched}.length === 2")
    loaded = page.evaluate("performance.getEntriesByType('navigation')[0].loadEventEnd")
    assert min(page.evaluate(f"{fetched}.map((each) => each.startTime)")) > loaded
    page.evaluate("(url) => import(url).then(() => {})", marsh + "assets/rulesite/js/search/session.js")
    page.context.set_offline(True)
    page.keyboard.press("/")
    expect(results(page, "tallow").first).to_contain_text("Tallow")


def test_an_idle_fetch_that_fails_does_not_break_search(page, marsh):
    arrived_in(page, 200)
    page.route("**/search.json", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        page.goto(marsh + "marsh/")
    page.keyboard.press("/")
    expect(results(page, "tallow").first).to_contain_text("Tallow")


def test_on_a_poor_signal_nothing_loads_until_search_opens_and_keys_typed_meanwhile_count(page, marsh):
    arrived_in(page, 4000)
    held = []
    page.route("**/search/session.js", lambda route: held.append(route))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(marsh + "marsh/")
    page.evaluate(
        "(url) => import(url).then((later) => later.whenIdle(3000))", marsh + "assets/rulesite/js/core/later.js"
    )
    assert [url for url in asked if "search" in url] == [marsh + "assets/rulesite/js/search/open.js"]
    with page.expect_request("**/search/session.js"):
        page.keyboard.press("/")
    page.keyboard.type("tallow\n")
    expect(page.locator("[role=combobox]")).to_have_value("tallow")
    held[0].continue_()
    expect(page).to_have_url(marsh + "marsh/tables/kit/#tallow")


@pytest.mark.parametrize("keys", ["/", "Control+k", "Meta+k"])
def test_the_keyboard_alone_is_enough(page, marsh, keys):
    page.goto(marsh + "marsh/fights/")
    page.keyboard.press(keys)
    page.keyboard.press("Escape")
    expect(page.locator("[role=combobox]")).to_be_hidden()
    page.keyboard.press(keys)
    second = results(page, "spark").nth(1)
    page.keyboard.press("ArrowDown")
    expect(page.locator("[role=combobox]")).to_have_attribute("aria-activedescendant", second.get_attribute("id"))
    page.keyboard.press("Enter")
    expect(page).to_have_url(marsh + "marsh/fights/#veils")
    expect(page.locator("[role=combobox]")).to_be_hidden()


def test_a_slash_typed_in_a_field_stays_there(page, marsh):
    page.goto(marsh + "marsh/")
    page.get_by_role("button", name="Dice tray").click()
    page.get_by_label("Dice to roll").press_sequentially("6/2")
    expect(page.get_by_label("Dice to roll")).to_have_value("6/2")


def test_dice_are_offered_as_a_roll(page, marsh):
    script_dice(page, [3, 5])
    open_search(page, marsh + "marsh/")
    assert titles(results(page, "2D6 + 1"))[0] == "Roll 2D6 + 1"
    page.keyboard.press("Enter")
    expect(page.locator("[role=log] [data-total]")).to_have_attribute("data-total", "9")


def test_with_no_match_near_names_are_suggested(page, marsh):
    open_search(page, marsh + "marsh/")
    expect(results(page, "txxlxw")).to_have_count(0)
    page.locator(".rs-search").get_by_role("button", name="Tallow").click()
    expect(page.locator("[role=option]").first).to_have_attribute("data-title", "Tallow")


def test_odd_queries_and_odd_names_stay_text(page, marsh):
    open_search(page, marsh + "marsh/")
    for query in ["(((", "\\", "constructor", "__proto__", "🎲", "9999999d9999999", "x" * 5000, "<img src=y>"]:
        results(page, query)
    expect(page.locator("[role=option]").first).to_contain_text("<b>bold</b> stays text.")
    expect(page.locator(".rs-search img")).to_have_count(0)


def test_book_only_hides_what_is_not_the_books_and_says_so(page, marsh):
    open_search(page, marsh + "marsh/")
    expect(results(page, "crossbow").first).to_have_attribute("data-origin", "house")
    page.keyboard.press("Escape")
    page.get_by_label("Book only").check()
    page.keyboard.press("/")
    expect(page.locator(".rs-search [role=status]")).to_contain_text("“Book only” is on")
    expect(page.locator("[role=option]")).to_have_count(0)


def test_other_games_follow_with_their_name_and_the_home_page_searches_all(page, marsh):
    open_search(page, marsh + "dunes/")
    found = results(page, "will")
    expect(found.first).to_contain_text("last letter")
    expect(page.get_by_role("group", name="Other games").get_by_role("option").first).to_contain_text("Marsh")
    open_search(page, marsh)
    assert titles(results(page, "will"))[:2] == ["Will", "Will"]
    assert titles(results(page, "bog game"))[0] == "Marsh"


def test_what_a_layer_shares_with_its_base_is_listed_once(page, project, host):
    made = project({"glossary.yml": "- {name: Tallow, definition: Fat for candles.}"})
    made.write({"../ours/game.yml": "title: Ours\nextends: demo"})
    site = host(made).url
    for address in (site, site + "demo/"):
        open_search(page, address)
        found = results(page, "tallow")
        expect(page.locator("[role=listbox]")).not_to_have_attribute("aria-busy", "true")
        assert titles(found).count("Tallow") == 1


def test_an_index_that_does_not_load_harms_nothing_else(page, marsh):
    page.route("**/dunes/search.json", lambda route: route.abort())
    open_search(page, marsh + "marsh/")
    assert titles(results(page, "will"))[0] == "Will"
    open_search(page, marsh + "dunes/")
    expect(page.locator(".rs-search [role=status]")).to_contain_text("did not load")
    page.unroute("**/dunes/search.json")
    expect(results(page, "will").first).to_contain_text("last letter")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone_a_tap_focuses_the_box_and_the_results_are_accessible(phone, marsh, scheme):
    phone.emulate_media(color_scheme=scheme)
    phone.goto(marsh + "marsh/")
    phone.get_by_role("button", name="Search").tap()
    expect(phone.locator("[role=combobox]")).to_be_focused()
    results(phone, "will")
    assert phone.locator("#rs-results").evaluate("list => list.scrollWidth") <= 360
    violations = Axe().run(phone).response["violations"]
    assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []


SHARED_NAMES = {
    "fables": ["Fatigue", "Grit", "Grace", "Haste", "Armor"],
    "somnium": ["Might"],
    "shadow-fae": ["Fatigue", "Grace", "Might"],
    "fable-fury": ["Haste", "Agility", "Armor"],
    "faerie-saga": ["Agility"],
}


@pytest.mark.parametrize("game", SHARED_NAMES)
def test_a_name_that_several_games_use_means_this_games(page, site, game):
    open_search(page, f"{site.url}{game}/")
    for name in SHARED_NAMES[game]:
        expect(results(page, name.lower()).first).to_have_attribute("data-title", name)
        links = "all => all.map(option => option.href)"
        own = page.locator("#rs-results > [role=option]").evaluate_all(links)
        others = page.locator("[role=group] [role=option]").evaluate_all(links)
        assert {url.startswith(f"{site.url}{game}/") for url in own} == {True}
        assert {url.startswith(f"{site.url}{game}/") for url in others} == {False}
