"""Using a fight tracker and Fables' party tracker as a player does."""

from axe_playwright_python.sync_playwright import Axe

from support.dice import script_dice
from support.sheets import open_sheet, tap


def open_tool(page, site, name, query=""):
    return open_sheet(page, f"{site.url}fables/tools/{name}/{query}")


def make_premades(page, site, *names):
    open_tool(page, site, "character")
    for name in names:
        tap(page, "New character")
        page.get_by_role("button", name=name).click()


def add_enemies(page, *names, opener="Add enemies…"):
    tap(page, opener)
    for name in names:
        page.get_by_role("dialog").get_by_role("button").filter(has=page.get_by_text(name, exact=True)).click()
    tap(page, "Close")


def dock(page):
    return page.locator(".rs-dock")


def choose(page, *names):
    """Tap buttons of the dock, by part of their names."""
    for name in names:
        dock(page).get_by_role("button", name=name).first.click()


def token(page):
    return page.locator(".rs-turn strong")


def report(page):
    return page.locator(".rs-report")


def left(page):
    return page.get_by_role("list", name="Tokens in the Stack").get_by_role("listitem")


def row(page, name):
    return page.locator(".rs-fighter > :first-child", has_text=name).first


def draw(page, name):
    """Draw the token of this name, by scripting its place in the Stack."""
    texts = left(page).all_inner_texts()
    before = next(index for index, text in enumerate(texts) if name in text)
    script_dice(page, [1 + sum(int(text.rpartition("\N{MULTIPLICATION SIGN}")[2]) for text in texts[:before])])
    choose(page, "Draw")


def assert_accessible(page):
    """The tool has no serious fault, and fits a phone."""
    found = Axe().run(page, context="rule-widget").response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    faults = [f"{node['html']}: {node['failureSummary']}" for each in serious for node in each["nodes"]]
    assert not faults, "\n".join(faults)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
