"""What a reader waits for, in a real Chromium."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, Response

from support.browser import DESKTOP, PHONE, watched_page

_SLOWDOWN = 4
# For counting bytes: search is fetched ahead only if the page came quickly, which a busy machine could prevent.
_GOOD_SIGNAL = "Object.defineProperty(PerformanceNavigationTiming.prototype, 'responseEnd', {value: 1})"
# Resolves with the milliseconds from the first key to the first result.
_TIME_SEARCH = """(result) => {
  window.firstResult = new Promise((done) => {
    addEventListener("keydown", (key) => {
      const seen = () => document.querySelector(result) && done(performance.now() - key.timeStamp);
      new MutationObserver(seen).observe(document.body, { childList: true, subtree: true });
    }, { once: true, capture: true });
  });
}"""
# The milliseconds from each change of an input until the new odds are laid out.
_TIME_INPUTS = """async (widget) => {
  const times = [];
  for (let round = 0; round < 5; round++) {
    for (const control of widget.querySelectorAll("input, select")) {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      if (control.checked && control.type === "radio") continue;
      const start = performance.now();
      if (control.matches("[type=checkbox], [type=radio]")) control.click();
      else {
        if (control.options) control.selectedIndex = (control.selectedIndex + 1) % control.length;
        else control.value = Number(control.value) + (round % 2 ? -1 : 1);
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      }
      widget.getBoundingClientRect();
      times.push(performance.now() - start);
    }
  }
  return times;
}"""
# The milliseconds until a table has been drawn with its sorting buttons, from the start of the visit.
_TIME_OPENING = """window.opened = new Promise((done) => {
  const look = () => document.querySelector("th button") ? setTimeout(() => done(performance.now())) : wait();
  const wait = () => requestAnimationFrame(look);
  wait();
})"""
# The milliseconds from a query until the rows that it leaves are laid out.
_TIME_FILTER = """(box, query) => new Promise((done) => {
  const [start, status] = [performance.now(), document.querySelector(".rs-table p[role=status]")];
  const laidOut = () => status.getBoundingClientRect() && done(performance.now() - start);
  new MutationObserver(() => setTimeout(laidOut)).observe(status, { childList: true });
  Object.assign(box, { value: query }).dispatchEvent(new Event("input", { bubbles: true }));
})"""


def _slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})


def compressed_bytes(browser: Browser, url: str, rest: float) -> tuple[int, int]:
    """What a first visit fetches, gzipped: to load, less any search index and search worker; and all, after a rest."""
    first, later = (_fetched(browser, url, seconds) for seconds in (0, rest))
    loading = (size for name, size in first if "search_index" not in name and "/workers/" not in name)
    return sum(loading), sum(size for _, size in later)


def _fetched(browser: Browser, url: str, rest: float) -> list[tuple[str, int]]:
    responses: list[Response] = []
    with watched_page(browser, **PHONE) as page:
        page.on("response", lambda response: responses.append(response))
        page.add_init_script(_GOOD_SIGNAL)
        if not rest:  # Timers stand still, so that a slow machine does not count idle fetches as loading.
            page.clock.install(time=0)
            page.clock.pause_at(60)
        page.goto(url, wait_until="networkidle")
        page.wait_for_timeout(1000 * rest)
        return [(each.url, len(gzip.compress(each.body()))) for each in list(responses) if each.ok]


def search_seconds(browser: Browser, url: str, query: str, *, stock: bool, rest: float) -> float:
    """From `/`, pressed `rest` seconds after the page has loaded, to the first result."""
    with watched_page(browser, **DESKTOP) as page:
        _slow_down(page)
        page.goto(url, timeout=0)
        page.wait_for_timeout(1000 * rest)
        page.evaluate(_TIME_SEARCH, ".md-search-result__item" if stock else "[role=option][data-title]")
        page.keyboard.press("/")
        page.keyboard.insert_text(query)
        page.keyboard.press("End")  # Material reads its field when a key is released.
        return float(page.evaluate("window.firstResult")) / 1000


def table_seconds(browser: Browser, url: str, query: str, rest: float) -> tuple[float, float]:
    """To open a table's page, and to filter it `rest` seconds later."""
    with watched_page(browser, **PHONE) as page:
        _slow_down(page)
        page.add_init_script(_TIME_OPENING)
        page.goto(url, timeout=0)
        opened = page.evaluate("window.opened")
        page.wait_for_timeout(1000 * rest)
        return opened / 1000, page.get_by_label("Filter", exact=True).evaluate(_TIME_FILTER, query) / 1000


def odds_milliseconds(browser: Browser, site: Path, url: str) -> Iterator[tuple[float, str]]:
    """For each roll, table and draw widget with inputs, the median time for a changed input."""
    with watched_page(browser, **PHONE) as page:
        _slow_down(page)
        for path in sorted(site.glob("*/play.json")):
            for key, widget in json.loads(path.read_bytes())["widgets"].items():
                if widget["type"] in ("roll", "table", "draw") and widget["inputs"]:
                    page.goto(url + widget["url"], wait_until="networkidle")
                    element = page.locator(f'rule-widget[data-widget="{key}"][data-state=ready]').first
                    yield median(element.evaluate(_TIME_INPUTS)), f"{path.parent.name}/{key}"
