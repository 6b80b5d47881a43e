"""What a page fetches and when, and that nothing jumps or is lost meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, watched_page
from support.rollers import entries, ready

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
WATCH_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((each) => (shifted += each.value)))
  .observe({type: "layout-shift", buffered: true})"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"


@pytest.fixture
def demo(project, host):
    return host(project(FILES)).url + "demo/"


def hold_data(page):
    """Keep rollers from starting, and give the function that lets them."""
    held = []
    page.route("**/rollers.json", lambda route: held.append(route))
    return lambda: page.evaluate(PAINTED) or held[0].continue_()


def test_a_roller_out_of_view_is_fetched_when_the_reader_comes_to_it(phone, demo):
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    phone.clock.install(time=0)
    phone.clock.pause_at(60)  # So the page is never idle.
    phone.goto(demo + "far/", wait_until="networkidle")
    assert [url for url in asked if "/dice/" in url or "roll" in url] == []
    phone.locator("rule-widget").scroll_into_view_if_needed()
    expect(ready(phone, "far").locator("[data-odds]")).to_have_text("75%")


def test_a_roller_out_of_view_is_fetched_when_idle_in_case_the_signal_goes(phone, demo):
    phone.goto(demo + "far/")
    roller = ready(phone, "far")
    phone.context.set_offline(True)
    roller.get_by_role("button", name="Roll", exact=True).tap()
    expect(roller.locator(".rs-result")).to_be_visible()


def test_taps_before_the_code_has_come_make_one_roll(phone, demo):
    release = hold_data(phone)
    with phone.expect_request("**/rollers.json"):
        phone.goto(demo + "near/")
    early = phone.locator("[data-early]")
    early.tap()
    expect(early).to_have_attribute("aria-busy", "true")
    early.tap()
    release()
    expect(ready(phone, "check").locator(".rs-result")).to_be_visible()
    expect(entries(phone)).to_have_count(1)


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["360", "1280"])
def test_a_page_hardly_moves_as_it_loads(browser, demo, device):
    with watched_page(browser, **device) as page:
        page.add_init_script(WATCH_SHIFTS)
        page.goto(demo + "plain/", wait_until="networkidle")
        page.evaluate(PAINTED)
        assert page.evaluate("shifted") < 0.02

        release = hold_data(page)
        with page.expect_request("**/rollers.json"):
            page.goto(demo + "near/")
        page.evaluate(PAINTED)
        before = page.locator("rule-widget").bounding_box()["height"]
        release()
        after = ready(page, "check").bounding_box()["height"]
        page.evaluate(PAINTED)
        assert page.evaluate("shifted") < 0.02
        assert abs(after - before) < 12


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_the_engines_stylesheet_keeps_what_the_pages_use_and_little_else(project, engine):
    site = project(FILES).build(engine=engine)
    address = re.search(r"assets/stylesheets/[^\"]*main[^\"]*css", (site / "demo/plain/index.html").read_text("utf-8"))
    css = (site / address[0]).read_text("utf-8")
    assert ".admonition.tip" in css
    assert "--md-admonition-icon--tip:" in css
    assert ".md-tabs" not in css
