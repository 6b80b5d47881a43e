"""What a page fetches and when, and that nothing jumps or is lost meanwhile."""

import json
import re
from itertools import product

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, WATCH_SHIFTS, watched_page
from support.rollers import RULINGS, entries, game_files, ready

CHECK = """type: roll
title: Check
inputs:
  bonus: {type: number, default: 2}
  edge: {type: edge}
  prone: {type: switch}
  foe: {type: choice, options: {Rat: 8, Ogre: 15}}
roll: 1d20 + bonus - prone
edge: edge
outcome: {target: foe}
"""
PROSE = "A line of the rules, which is here to take up room.\n\n" * 60
FILES = {
    "widgets/check.yml": CHECK,
    "widgets/far.yml": CHECK,
    "pages/index.md": "# Demo\n",
    "pages/plain.md": f"# Plain\n\n!!! tip\n    A box.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n{PROSE}",
    "pages/near.md": f"# Near\n\n![[widget:check]]\n\n{PROSE}",
    "pages/far.md": f"# Far\n\n{PROSE}Roll 2d6.\n\n![[widget:far]]\n",
}
RULES = [
    "roll: 2d6 - 9",
    "roll: 1d4! * 2 + floor(1 / 2)",
    "roll: max(1, 1d6 - 2)",
    "roll: max(1, 1d6) + floor(1d6 / 2) * min(1d4, 1d8, 3)",
    "roll: 1d6 + ruling.share_of_rest\noutcome: {target: 7 / 2, failure: {then: {label: Harm, value: 1d4 + 1 + 1}}}",
    "roll: 1d20 + 1d4\noutcome: {under: 2d6, naturals: [{face: 20, result: success}, {face: 1, result: failure}]}",
    "roll: 1d7\noutcome: {parity: 1d3}",
    "roll: 5d6cs>=5\noutcome: {successes: 2, series: {successes: 3, failures: 2}}",
    "roll: 1d6\noutcome: {target: 9, automatic: [{when: 0, result: failure}, {when: 1, result: success}]}",
    "roll: 1d6\noutcome: {contest: {against: 1d8, tiebreak: 1}}",
    *(f"roll: 1d6\noutcome: {{contest: {{against: 1d8, tie: {tie}}}}}" for tie in ("reroll", "draw", "win", "lose")),
    "inputs: {a: {type: number, min: 2}, b: {type: choice, table: difficulties, default: absurd}}\nroll: a + b.target",
    "inputs: {a: {type: edge}, b: {type: switch, default: yes}, c: {type: number, when: 1 - b}}\nroll: 30d20 + c",
]
DATA = "**/rollers/*.json"
SHOWN = """[...document.querySelectorAll("rule-widget:has(.rs-roller)")].map((host) => ({
  text: host.innerText.replace(/\\s+/g, " ").trim(),
  values: [...host.querySelectorAll(":is(input, select):not(details *)")].map((each) => [each.value, each.checked]),
  height: host.offsetHeight,
}))"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"


@pytest.fixture
def demo(project, host):
    return host(project(FILES)).url + "demo/"


def hold_data(page):
    """Keep rollers from starting, and give the function that lets them."""
    held = []
    page.route(DATA, lambda route: held.append(route))

    def release():
        while not held:
            page.evaluate(PAINTED)
        page.unroute(DATA)  # Which lets those that wait go on.

    return release


def never_idle(page):
    page.clock.install(time=0)
    page.clock.pause_at(60)


def test_a_roller_shows_its_odds_with_no_code_and_fetches_it_when_touched(phone, demo):
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    never_idle(phone)
    phone.goto(demo + "near/", wait_until="networkidle")
    expect(phone.locator(".rs-headline")).to_have_text("75% Success 3/4")
    assert [url for url in asked if "/dice/" in url or "roll" in url] == []
    phone.get_by_role("button", name="Raise Bonus").tap()
    expect(ready(phone, "check").locator("[data-odds]")).to_have_text("80%")
    assert [url.removeprefix(demo) for url in asked if url.endswith(".json")] == ["rollers/check.json"]

    phone.reload()
    expect(ready(phone, "check").locator("[data-odds]")).to_have_text("80%")


def test_a_roller_out_of_view_is_fetched_when_idle_in_case_the_signal_goes(phone, demo):
    phone.goto(demo + "far/")
    roller = ready(phone, "far")
    phone.context.set_offline(True)
    roller.get_by_role("button", name="Roll", exact=True).tap()
    expect(roller.locator(".rs-result")).to_be_visible()


def test_all_that_is_done_before_the_code_has_come_counts_and_two_taps_make_one_roll(phone, demo):
    release = hold_data(phone)
    phone.goto(demo + "near/")
    roller = phone.locator("rule-widget")
    roller.get_by_text("All the odds").tap()
    roller.get_by_label("Foe").select_option("Ogre")
    roller.get_by_role("textbox").fill("5")
    roller.get_by_role("button", name="Raise Bonus").click()
    roller.get_by_role("button", name="Better").click()
    roller.get_by_role("checkbox", name="Prone").check()
    roll = roller.locator(".rs-primary")
    roll.dblclick()
    expect(roll).to_have_attribute("aria-busy", "true")
    release()
    expect(ready(phone, "check").locator(".rs-result")).to_be_visible()
    expect(roller.locator(".rs-roller-main .rs-note")).to_have_text("1d20 + 6 − 1, better of two, needs 15 or more")
    expect(roller.locator(".rs-chart")).to_be_visible()
    expect(roll).to_be_focused()
    expect(entries(phone)).to_have_count(1)


def test_a_roller_whose_code_cannot_come_keeps_its_odds_and_says_so(phone, demo):
    phone.route(DATA, lambda route: route.abort())
    phone.goto(demo + "near/")
    expect(phone.locator("rule-widget")).to_contain_text("did not load")
    expect(phone.locator(".rs-headline")).to_be_visible()


def first_and_live(page, url):
    """What each of a page's rollers shows before its code has come, and after."""
    release = hold_data(page)
    page.goto(url)
    first = page.evaluate(SHOWN)
    release()
    expect(page.locator("rule-widget:not([data-state=ready])")).to_have_count(0)
    return zip(first, page.evaluate(SHOWN), strict=True)


def test_every_bundled_rollers_first_state_is_what_its_script_draws(phone, site):
    data = [json.loads(path.read_bytes()) for path in site.folder.glob("*/rollers/*.json")]
    urls = {widget["url"].partition("#")[0] for each in data for widget in each["widgets"].values()}
    assert urls
    pairs = [pair for url in sorted(urls) for pair in first_and_live(phone, site.url + url)]
    assert not "\n".join(f"{first}\n{live}" for first, live in pairs if first != live and "…" not in first["text"])
    assert not "\n".join(f"{first}\n{live}" for first, live in pairs if abs(first["height"] - live["height"]) > 24)


def test_a_first_state_has_the_scripts_odds_under_every_rule(phone, project, host):
    cases = enumerate(product((-1, 0, 1), RULES))
    rolls = {f"w{n}": f"type: roll\ntitle: W{n}\nedge: {edge}\n{text}" for n, (edge, text) in cases}
    pairs = list(first_and_live(phone, host(project(game_files(rolls) | RULINGS)).url + "demo/"))
    assert len(pairs) == len(rolls)
    assert not "\n".join(f"{first}\n{live}" for first, live in pairs if first != live)


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["360", "1280"])
def test_a_page_hardly_moves_as_it_loads(browser, demo, device):
    with watched_page(browser, **device) as page:
        page.add_init_script(WATCH_SHIFTS)
        page.goto(demo + "plain/", wait_until="networkidle")
        page.evaluate(PAINTED)
        assert page.evaluate("shifted") < 0.02

        release = hold_data(page)
        page.goto(demo + "near/")
        page.evaluate(PAINTED)
        before = page.locator("rule-widget").bounding_box()["height"]
        release()
        after = ready(page, "check").bounding_box()["height"]
        page.evaluate(PAINTED)
        assert page.evaluate("shifted") < 0.02
        assert after == before


@pytest.mark.parametrize("address", ["fables/screen/", "fables/tools/character/", "faerie-saga/tools/hand/"])
def test_the_screen_and_a_tools_page_hardly_move_as_their_scripts_come(phone, site, address):
    phone.add_init_script(WATCH_SHIFTS)
    phone.route("**/core/main.js", lambda route: None)
    phone.goto(site.url + address, wait_until="commit")
    expect(phone.locator("h1")).to_be_visible()
    phone.evaluate(PAINTED)
    phone.unroute("**/core/main.js")
    phone.wait_for_load_state("networkidle")
    expect(phone.locator("rule-widget:not([data-state=ready])")).to_have_count(0)
    phone.evaluate(PAINTED)
    assert phone.evaluate("shifted") < 0.02


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_the_engines_stylesheet_keeps_what_the_pages_use_and_little_else(project, engine):
    site = project(FILES).build(engine=engine)
    address = re.search(r"assets/stylesheets/[^\"]*main[^\"]*css", (site / "demo/plain/index.html").read_text("utf-8"))
    css = (site / address[0]).read_text("utf-8")
    assert ".admonition.tip" in css
    assert "--md-admonition-icon--tip:" in css
    assert ".md-tabs" not in css
