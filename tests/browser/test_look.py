"""A game's own type and drawings, and a wide table's fixed header."""

import re
import time
from importlib.resources import files

import pytest
from PIL import ImageGrab
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, WATCH_SHIFTS, watched_page
from support.engines import webkit

FONTS = files("mkdocs") / "themes/readthedocs/css/fonts"
"""Real ones, which come with MkDocs."""
DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><style>rect{fill:#0f0}
@media (prefers-color-scheme: dark){rect{fill:#00f}}</style><rect width="10" height="10"/></svg>"""
PROSE = "Each of these lines of the rules is long enough that it must wrap on a phone, and on a desk as well.\n\n" * 30


def fonts_after_a_reload(page, *selectors):
    page.reload(wait_until="networkidle")
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable"), session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    nodes = [session.send("DOM.querySelector", {"nodeId": root, "selector": selector}) for selector in selectors]
    return [session.send("CSS.getPlatformFontsForNode", node)["fonts"][0]["familyName"] for node in nodes]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["360", "1280"])
def test_a_games_own_fonts_neither_hold_up_nor_move_its_text(browser, project, host, device):
    demo = project({"game.yml": "title: Demo\nfonts: {heading: a.woff2, text: b.woff2}", "pages/rules.md": PROSE})
    for name, source in (("a", "Roboto-Slab-Bold"), ("b", "lato-normal")):
        (demo.root / f"content/demo/{name}.woff2").write_bytes((FONTS / f"{source}.woff2").read_bytes())
    url = host(demo).url + "demo/rules/"
    with watched_page(browser, **device) as page:
        held = []
        page.add_init_script(WATCH_SHIFTS)
        page.route("**/*.woff2", lambda route: held.append(route))
        page.goto(url, wait_until="domcontentloaded")
        page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
        page.wait_for_timeout(300)
        assert len(held) == 2
        page.unroute("**/*.woff2")
        page.wait_for_load_state("networkidle")
        assert page.evaluate("shifted") < 0.02

        # A busy machine may miss the first paint even with the font at hand.
        assert ["Roboto Slab", "Lato"] in (fonts_after_a_reload(page, "h1", ".rs-prose p") for _ in range(5))


def test_a_drawing_follows_the_pages_scheme_in_webkit(project, host):
    url = host(project({"pages/map.md": "# Map\n\n![Map](map.svg)", "pages/map.svg": DRAWING})).url
    with webkit() as tab:
        tab.open(url + "demo/map/")
        for theme, colour in (("dark", (0, 0, 255)), ("light", (0, 255, 0))):
            tab.run(f"document.documentElement.dataset.theme = {theme!r}")
            deadline = time.monotonic() + 20
            while ImageGrab.grab(xdisplay=tab.display).getpixel((250, 400))[:3] != colour:
                assert time.monotonic() < deadline, f"the drawing never became {theme}"
                tab.run(f"document.documentElement.dataset.theme = {theme!r}")


def test_a_tables_headings_stay_under_the_header_as_it_scrolls(page, site):
    page.goto(site.url + "fables/tables/ingredients/")
    page.locator("tbody tr").last.scroll_into_view_if_needed()
    expect(page.locator("tbody tr").first).not_to_be_in_viewport()
    header, headings = (page.locator(selector).bounding_box() for selector in ("header", "thead"))
    assert headings["y"] == header["y"] + header["height"]


def test_every_page_links_the_stylesheets_that_its_classes_need(site):
    sheets = site.folder.glob("assets/rulesite/*.css")
    styled = {sheet.name: set(re.findall(r"\.(rs-[\w-]+)", sheet.read_text("utf-8"))) for sheet in sheets}
    faults, drawn_later = set(), {"rs-tray", "rs-table-result"}
    for path in site.folder.rglob("index.html"):
        html = path.read_text("utf-8")
        used = {name for names in re.findall(r'class="([^"]*)"', html) for name in names.split()}
        linked = set().union(*(names for sheet, names in styled.items() if f'/{sheet}"' in html))
        faults |= (used & set().union(*styled.values())) - linked - drawn_later
    assert (len(styled), faults) == (6, set())
