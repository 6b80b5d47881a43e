"""Saving a game, reading it with the server stopped, and meeting a redeploy."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from rulesite.render import site
from support.browser import PHONE, watched_page
from support.projects import Host, Project, contents, put

KIT = "title: Kit\nterms: true\ncolumns: {name: text, damage: dice}\nrows: [{name: Épée, damage: %s}]"
MARSH = {
    "game.yml": "title: Marsh",
    "glossary.yml": "- {name: Soaked, definition: Wet to the skin.}",
    "pages/index.md": "# Marsh\n\nYou are Soaked, and lose 1d4 Heat.\n\n![[widget:luck]]",
    "pages/Карта болот.md": "# Map\n\n![The marsh](<old map.svg>)",
    "pages/old map.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
    "tables/kit.yml": KIT % "1d6",
    "tables/luck.yml": "title: Luck\nroll: 1d2\ncolumns: {roll: range, result: text}\nrows: [{roll: 1-2, result: Eel}]",
    "widgets/luck.yml": "type: table\ntitle: Try your luck\ntable: luck",
}
UPDATED = "The rules have been updated"


@pytest.fixture
def marsh(tmp_path):
    Project(tmp_path, "dunes").write({"game.yml": "title: Dunes"})
    return Project(tmp_path, "marsh").write(MARSH)


@pytest.fixture
def reader(browser):
    with watched_page(browser, service_workers="allow", **PHONE) as page:
        yield page


def save(page, url):
    page.goto(url)
    expect(page.locator(".rs-offline")).to_have_attribute("data-state", "ready")


def first_hit(page, query):
    page.wait_for_load_state()
    page.get_by_role("button", name="Search").tap()
    page.keyboard.type(query)
    return page.locator("[role=option]").first


def accept_update(page):
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").tap()


def fetched(page, url):
    return page.evaluate("async url => (await fetch(url)).text()", url)


def record_requests(served):
    """The paths that the server is asked for from now on."""
    paths, handle = [], served.server.RequestHandlerClass

    class Recorder(handle.func):
        def log_request(self, *args):
            paths.append(self.path.removeprefix(served.prefix))

    served.server.RequestHandlerClass = lambda *args: Recorder(*args, **handle.keywords)
    return paths


@pytest.mark.parametrize(
    "options", [{}, {"site_url": "https://example.org/elsewhere/"}, {"engine": "zensical"}], ids=str
)
def test_after_one_visit_all_of_a_game_works_with_the_server_stopped(reader, host, marsh, options):
    served = host(marsh, **options)
    asked = record_requests(served)
    save(reader, served.url + "marsh/credits/")
    expect(reader.locator(".rs-offline")).to_have_text("Ready offline")
    others = {path for path in asked if path.startswith("dunes/") or "/rulesite/games/" in path}
    assert others == {"dunes/emblem.svg"}  # The home page shows it.
    served.stop()
    expect(first_hit(reader, "epee")).to_contain_text("1d6")

    failed = []
    reader.on("requestfailed", lambda request: failed.append((request.url, request.failure)))
    reader.goto(served.url + "marsh/?from=a-friend")
    assert reader.locator(".md-main__inner").evaluate("main => getComputedStyle(main).display") == "flex"
    expect(reader.locator("rule-widget")).to_have_attribute("data-state", "ready")
    reader.locator('button[data-dice="1d4"]').tap()
    expect(reader.locator("[role=log] [data-total]")).to_have_count(1)
    reader.locator("a[data-term]").first.tap()
    expect(reader.locator("[role=dialog]")).to_contain_text("Wet to the skin.")
    reader.goto(served.url + "marsh/карта-болот")
    assert reader.get_by_alt_text("The marsh").evaluate("image => image.naturalWidth") == 7
    reader.goto(served.url + "marsh/tables/kit/index.html")
    expect(reader.locator(".rs-offline")).to_have_text("Ready offline")
    assert [each for each in failed if each[1] != "net::ERR_ABORTED"] == []  # Leaving a page aborts its requests.

    reader.goto(served.url + "dunes/")
    expect(reader.locator("h1")).to_have_text("No signal")
    reader.get_by_role("link", name="All games").tap()
    reader.wait_for_url(served.url)
    expect(first_hit(reader, "soaked")).to_contain_text("Wet to the skin.")


def test_with_no_signal_search_still_reaches_the_other_saved_games(reader, host, marsh):
    served = host(marsh)
    save(reader, served.url + "marsh/")
    save(reader, served.url + "dunes/")
    served.stop()
    first_hit(reader, "soaked").tap()
    expect(reader.locator(":target")).to_contain_text("Wet to the skin.")


def test_a_redeploy_brings_a_notice_and_then_the_new_rules_whole(reader, host, marsh):
    served = host(marsh)
    save(reader, served.url + "marsh/")
    marsh.write({"tables/kit.yml": KIT % "1d8"}).build()
    asked = record_requests(served)
    reader.goto(served.url + "marsh/tables/kit/")
    expect(reader.locator(".rs-notice")).to_contain_text(UPDATED)
    assert "marsh/tables/kit/" in asked
    assert not [path for path in asked if path.startswith("assets/") or path == "marsh/tables/luck/"]

    # Until it is reloaded, the open page is the old version throughout.
    expect(reader.locator("#epee")).to_contain_text("1d6")
    expect(first_hit(reader, "epee")).to_contain_text("1d6")
    reader.keyboard.press("Escape")
    served.stop()
    accept_update(reader)
    expect(reader.locator("#epee")).to_contain_text("1d8")
    expect(first_hit(reader, "epee")).to_contain_text("1d8")
    expect(reader.locator(".rs-notice")).to_have_count(0)


@pytest.mark.parametrize("fault", ["missing page", "stale data", "stale page", "login page", "half a page"])
def test_a_download_that_cannot_be_finished_leaves_the_old_copy_whole(reader, host, marsh, fault):
    served = host(marsh)
    save(reader, served.url + "marsh/")
    old, page = contents(served.folder), "marsh/tables/kit/index.html"
    new = contents(marsh.write({"tables/kit.yml": KIT % "1d8"}).build())
    wrong = {
        "stale data": {"marsh/search.json": old["marsh/search.json"]},
        "stale page": {page: old[page]},
        "login page": {page: "<html><body><h1>Sign in to use the hotel's network</h1></body></html>"},
        "half a page": {page: new[page].partition(b"</table>")[0]},
    }
    if fault == "missing page":
        (served.folder / page).unlink()
    else:
        put(served.folder, wrong[fault])
    for _ in range(2):
        reader.goto(served.url + "marsh/tables/kit/")
        expect(reader.locator(".rs-notice")).to_contain_text("could not be fetched")
        expect(reader.locator("#epee")).to_contain_text("1d6")
    marsh.build()
    reader.reload()
    accept_update(reader)
    expect(reader.locator("#epee")).to_contain_text("1d8")


def test_a_projects_own_look_is_saved_and_refreshed_on_a_host_that_adds_to_pages(reader, marsh):
    banner = '{%% extends "base.html" %%}{%% block announce %%}%s{%% endblock %%}'
    config = "site_name: Fens\ntheme: {name: material, custom_dir: theme}\nextra_css: [fen.css]"
    put(marsh.root, {"mkdocs.yml": config, "fen.css": "h1 {order: 7}", "theme/main.html": banner % "First printing"})
    served = Host(marsh.build(), head="<meta name='added-by-the-host'>")
    try:
        save(reader, served.url + "marsh/")
        put(marsh.root, {"theme/main.html": banner % "Second printing"})
        marsh.build()
        reader.reload()
        expect(reader.locator(".rs-notice")).to_contain_text(UPDATED)
    finally:
        served.stop()
    accept_update(reader)
    expect(reader.get_by_text("Second printing")).to_be_visible()
    expect(reader.locator("meta[name=added-by-the-host]")).to_have_count(1)
    expect(reader.locator("h1")).to_have_css("order", "7")


def test_each_saved_game_keeps_the_scripts_of_its_own_version(reader, host, marsh, monkeypatch):
    served = host(marsh)
    script = served.url + "assets/rulesite/js/ui/dom.js"
    save(reader, served.url + "dunes/")
    save(reader, served.url + "marsh/")
    theme = site.theme_files() | {"assets/rulesite/js/ui/dom.js": fetched(reader, script) + "// newer"}
    monkeypatch.setattr(site, "theme_files", theme.copy)
    marsh.build()
    (served.folder / "dunes/offline.json").write_text("cut off")
    reader.reload()
    accept_update(reader)
    served.stop()
    save(reader, served.url + "marsh/")
    assert fetched(reader, script).endswith("// newer")
    save(reader, served.url + "dunes/")
    assert not fetched(reader, script).endswith("// newer")


def test_files_that_no_version_uses_are_removed(reader, host, marsh):
    served = host(marsh)
    save(reader, served.url + "marsh/")
    marsh.write({"tables/kit.yml": KIT % "1d8"}).build()
    reader.reload()
    accept_update(reader)
    count = """async () => {
      const name = (await caches.keys()).find((each) => each.includes(":files:"));
      const keys = await (await caches.open(name)).keys();
      document.title = keys.filter((key) => key.url.endsWith("/tables/kit/")).length;
    }"""
    save(reader, served.url + "marsh/credits/")
    reader.evaluate(f"void setInterval({count}, 50)")
    expect(reader).to_have_title("1")


def test_two_sites_on_one_origin_keep_apart_even_when_one_is_inside_the_other(reader, host, marsh, tmp_path):
    inner = shutil.move(marsh.build(), tmp_path / "inner")
    served = host(marsh.write({"tables/kit.yml": KIT % "1d8"}))
    shutil.move(inner, served.folder / "old")
    save(reader, served.url + "marsh/")
    save(reader, served.url + "old/marsh/")
    served.stop()
    for path, damage in (("", "1d8"), ("old/", "1d6")):
        reader.goto(f"{served.url}{path}marsh/tables/kit/")
        expect(reader.locator("#epee")).to_contain_text(damage)
        expect(first_hit(reader, "epee")).to_contain_text(damage)


def test_a_game_that_the_site_no_longer_has_is_forgotten(reader, host, marsh):
    served = host(marsh)
    save(reader, served.url + "marsh/")
    shutil.rmtree(marsh.folder)
    marsh.build()
    reader.reload()
    expect(reader.locator(".rs-notice")).to_contain_text("moved or removed")
    assert reader.reload().status == 404


def test_a_site_of_one_game_opens_on_it_with_no_signal(reader, host, project):
    served = host(project({}))
    reader.goto(served.url)
    reader.wait_for_url(served.url + "demo/")
    expect(reader.locator(".rs-offline")).to_have_text("Ready offline")
    served.stop()
    reader.goto(served.url)
    reader.wait_for_url(served.url + "demo/")
    expect(reader.locator("h1")).to_have_text("Demo")


def test_a_page_opened_as_a_file_says_what_to_do(page, project):
    page.goto((project({}).build() / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("python -m http.server")


def test_the_site_can_be_installed(browser, host, marsh):
    served = host(marsh)
    with watched_page(browser, service_workers="allow") as page:
        save(page, served.url + "marsh/tables/kit/")
        tools = page.context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == served.url + "marsh/"
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_serving_where_a_built_site_was_saved_shows_the_live_pages(reader, marsh):
    built = Host(marsh.build(), "/")
    save(reader, built.url + "marsh/tables/kit/")
    built.stop()
    marsh.write({"tables/kit.yml": KIT % "1d8"})
    command = [sys.executable, "-m", "rulesite", "serve", "--port", str(built.port)]
    with subprocess.Popen(command, cwd=marsh.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as live:
        try:
            assert any(built.url in line for line in live.stdout)
            reader.goto(built.url + "marsh/tables/kit/")
            expect(reader.locator("#epee")).to_contain_text("1d8")
            reader.wait_for_function("document.readyState === 'complete' && !navigator.serviceWorker.controller")
            assert reader.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0
        finally:
            live.terminate()
