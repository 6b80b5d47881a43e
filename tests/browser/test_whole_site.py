"""What must hold on every page of the bundled games."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rulesite import api
from support.links import link_faults
from support.projects import CHECKOUT, GAMES, copy_games
from support.sheets import pages_printed

TOOLS = [f"{path.parts[-4]}/tools/{path.stem}/" for path in sorted(CHECKOUT.glob("content/*/pages/tools/*.md"))]
KINDS = [
    "",
    "404.html",
    *(f"fables/{page}/" for page in ("combat", "tables", "tables/weapons", "tables/crafting-results", "credits")),
    *(f"fables/{page}/" for page in ("tables/fortunes/kard", "screen", "death", "starter-scene")),
    *(f"somnium/{page}/" for page in ("glossary", "rulings", "all")),
    *(f"{game}/screen/" for game in GAMES if game != "fables"),
    *(f"{game}/" for game in GAMES),
    *TOOLS,
]
# Links and dice in running text keep the height of their line, as WCAG's rule for target size allows.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((each) => each.checkVisibility({ opacityProperty: true }) && !each.matches(".md-skip, [data-dice]"))
  .filter((each) => getComputedStyle(each).display !== "inline")
  .filter((each) => {
    const box = (each.closest("label") ?? each).getBoundingClientRect();
    return Math.min(box.width, box.height) < 43.5;
  })
  .map((each) => each.outerHTML.slice(0, 120))"""
# The area that takes a tap on dice may reach a little past its table.
SCROLLS_SIDEWAYS = """() => document.documentElement.scrollWidth > 360
  || [...document.querySelectorAll(".rs-table-body")].some((table) => table.scrollWidth > table.clientWidth + 16)"""


def visit(page, url):
    page.goto(url)
    expect(page.locator("rule-widget:not([data-state=ready])")).to_have_count(0)


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], node["html"][:150]) for each in found for node in each["nodes"][:3]]


def test_the_content_has_no_problem_at_all():
    assert api.check(CHECKOUT) == []


def test_every_link_and_anchor_resolves(site):
    faults, count = link_faults(site.folder)
    assert (faults, count > 5000) == ([], True)


def test_every_link_and_anchor_resolves_under_zensical(tmp_path):
    faults, count = link_faults(api.build(copy_games(tmp_path, GAMES), engine="zensical"))
    assert (faults, count > 5000) == ([], True)


def test_the_home_page_offers_every_game_with_fables_first(page, site):
    page.goto(site.url)
    links = page.locator(".rs-games h2 a").evaluate_all("links => links.map(link => link.getAttribute('href'))")
    assert (links[0], sorted(links)) == ("fables/", sorted(f"{game}/" for game in GAMES))


@pytest.mark.parametrize("word", ["Fatigue", "Grit", "Grace", "Might", "Haste", "Agility", "Armor"])
def test_a_word_that_games_share_previews_its_own_meaning(phone, site, word):
    link, previews = f'data-term="{word.lower()}"', []
    for game in GAMES:
        if link in (site.folder / game / "all/index.html").read_text(encoding="utf-8"):
            phone.goto(f"{site.url}{game}/glossary/")
            meaning = phone.locator(f"#{word.lower()}").locator(".rs-definition, .rs-fields").text_content()
            phone.goto(f"{site.url}{game}/all/")
            phone.locator(f"a[{link}]:visible").first.tap()
            expect(phone.get_by_role("dialog")).to_contain_text(meaning)
            previews.append(meaning)
    assert 1 <= len(previews) == len(set(previews))


@pytest.mark.parametrize("game", GAMES)
def test_no_link_leaves_its_game(site, game):
    others = "|".join(other for other in GAMES if other != game)
    pages = [path.read_text(encoding="utf-8") for path in (site.folder / game).rglob("index.html")]
    assert pages
    assert not any(re.search(rf'href="(\.\./)+({others})/', page) for page in pages)


@pytest.mark.parametrize("game", GAMES)
def test_every_page_loads_and_none_scrolls_sideways_on_a_phone(phone, site, game):
    too_wide = []
    for path in sorted((site.folder / game).rglob("index.html")):
        address = path.parent.relative_to(site.folder).as_posix() + "/"
        visit(phone, site.url + address)
        too_wide += [address] if phone.evaluate(SCROLLS_SIDEWAYS) else []
    assert too_wide == []


@pytest.mark.parametrize("address", KINDS)
def test_each_kind_of_page_is_accessible_in_light_and_dark(phone, site, address):
    visit(phone, site.url + address)
    assert phone.evaluate(SMALL_TARGETS) == []
    for scheme in ("light", "dark"):
        phone.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        assert violations(phone) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_what_opens_over_a_wide_page_is_accessible(page, site, scheme):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    visit(page, site.url + "fables/dice/")
    page.get_by_role("button", name="Dice tray").click()
    page.locator("article a[data-term]").first.hover()
    expect(page.locator(".rs-preview .rs-term")).to_be_visible()
    assert violations(page) == []
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", GAMES)
def test_a_screen_prints_on_two_sides(page, site, game, paper):
    visit(page, f"{site.url}{game}/screen/")
    assert 1 <= pages_printed(page, paper) <= 2


def test_a_page_prints_without_its_controls(page, site):
    visit(page, site.url + "fables/tables/crafting-results/")
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("header, nav, input, select, .rs-button").filter(visible=True)).to_have_count(0)
    expect(page.locator("td[data-chance]").first).to_be_visible()
    expect(page.locator("h1")).to_have_css("color", "rgb(0, 0, 0)")
