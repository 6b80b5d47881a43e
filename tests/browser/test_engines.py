"""The bundled games in Chromium, WebKit and Firefox, through the page hooks of docs/commands.md."""

import pytest

from support.browser import watched_page
from support.engines import ERROR_LISTENER, HEIGHT, WIDTH, PlaywrightTab, firefox, webkit
from support.projects import Host

# A widget may wait until it is in view.
WIDGETS_STARTED = """[...document.querySelectorAll("rule-widget")].every((widget) =>
  ["ready", "failed"].includes(widget.dataset.state) || !widget.checkVisibility() || void widget.scrollIntoView())"""
FAILED = "[...document.querySelectorAll('rule-widget[data-state=failed]')].map((widget) => widget.dataset.widget)"
NO_WORKER = "<script>delete Navigator.prototype.serviceWorker</script>"
"""It would download each game, and then answer in the server's place."""


@pytest.fixture(scope="module")
def url(site):
    served = Host(site.folder, head=ERROR_LISTENER + NO_WORKER)
    yield served.url
    served.stop()


@pytest.fixture(scope="module", params=["chromium", "webkit", "firefox"])
def engine(request):
    if request.param == "chromium":
        options = {"viewport": {"width": WIDTH, "height": HEIGHT}, "service_workers": "allow"}
        with watched_page(request.getfixturevalue("browser"), **options) as page:
            yield PlaywrightTab(page)
    else:
        with {"webkit": webkit, "firefox": firefox}[request.param]() as tab:
            yield tab


@pytest.fixture
def tab(engine):
    yield engine
    faults = engine.faults()
    engine.run("localStorage.clear()")
    assert faults == []


def visit(tab, url):
    tab.open(url)
    tab.wait(WIDGETS_STARTED)


def test_a_widget_that_never_starts_and_a_script_error_are_noticed(tab, url):
    tab.open(url + "404.html")
    tab.run("document.body.append(document.createElement('rule-widget'))")
    assert tab.run(WIDGETS_STARTED) is False
    if isinstance(tab, PlaywrightTab):
        tab.run("dispatchEvent(new ErrorEvent('error', {message: 'Oops'}))")  # A real one would fail the whole page.
    else:
        tab.run("document.head.append(Object.assign(document.createElement('script'), {text: 'Oops()'}))")
    assert "Oops" in tab.faults()[0]
    if not isinstance(tab, PlaywrightTab):
        tab.run("document.head.append(Object.assign(document.createElement('script'), {text: 'Promise.reject(404)'}))")
        assert "404 undefined" in tab.wait("sessionStorage.faults")
        tab.faults()


def test_every_widget_starts(tab, url, site):
    pages = [path for path in sorted(site.folder.rglob("index.html")) if b"<rule-widget" in path.read_bytes()]
    assert pages
    failed = {}
    for address in (path.parent.relative_to(site.folder).as_posix() for path in pages):
        visit(tab, f"{url}{address}/")
        failed |= dict.fromkeys(tab.run(FAILED), address)
    assert failed == {}


def test_search_a_preview_and_a_roll(tab, url):
    visit(tab, url + "fables/")
    tab.click("[data-open=search]")
    tab.keys("fatigue")
    tab.wait("document.querySelector('[role=option]')?.dataset.title === 'Fatigue'")

    visit(tab, url + "fables/combat/")
    term = tab.run("[...document.querySelectorAll('p a[data-term]')].find((a) => a.checkVisibility()).textContent")
    (tab.click if tab.run("matchMedia('(hover: none)').matches") else tab.hover)("p a[data-term]")
    assert term[:4].lower() in tab.wait("document.querySelector('[role=dialog] .rs-term')?.textContent").lower()

    visit(tab, url + "fables/tables/weapons/")
    tab.click("button[data-dice='1d6']")
    assert 1 <= int(tab.wait("document.querySelector('[role=log] [data-total]')?.dataset.total")) <= 6


@pytest.mark.parametrize("address", ["fables/combat/", "fables/checks/"])
def test_a_link_to_a_section_below_a_widget_lands_on_it(tab, url, address):
    visit(tab, url + address)
    section = tab.run("""[...document.querySelectorAll("h2[id], h3[id]")].findLast((heading) =>
      document.querySelector("rule-widget").compareDocumentPosition(heading) === Node.DOCUMENT_POSITION_FOLLOWING
      && heading.getBoundingClientRect().top + scrollY + innerHeight < document.documentElement.scrollHeight).id""")
    top = f"document.getElementById({section!r}).getBoundingClientRect().top"
    tab.run(f"document.getElementById({section!r}).scrollIntoView({{behavior: 'instant'}})")
    in_place = tab.run(top)
    tab.open(f"{url}{address}#{section}")
    tab.wait(
        "document.querySelector('rule-widget[data-state=ready]') && !document.querySelector('[data-state=loading]')"
    )
    tab.wait(f"Math.abs({top} - {in_place}) < 4")


def test_a_sheet_is_saved_and_comes_back(tab, project):
    sheet = "type: sheet\ntitle: Hero\nsections: [{title: Self, fields: {name: text}}]"
    demo = project({"widgets/hero.yml": sheet, "pages/index.md": "# Demo\n\n![[widget:hero]]"})
    served = Host(demo.build(), head=ERROR_LISTENER + NO_WORKER)
    try:
        visit(tab, served.url + "demo/")
        tab.click("[data-field=name]")
        tab.keys("Onward")
        tab.wait("Object.values(localStorage).join().includes('Onward')")
        visit(tab, served.url + "demo/")
        tab.wait("document.querySelector('[data-field=name]')?.value.includes('Onward')")
    finally:
        served.stop()


def test_code_that_does_not_come_is_reported_and_is_no_script_error(tab, project):
    files = {
        "widgets/hero.yml": "type: sheet\ntitle: Hero\nsections: [{title: Self, fields: {name: text, coins: number}}]",
        "widgets/purse.yml": "type: generator\ntitle: Purse\nparts: {coins: 1d6}\nsheet: hero",
        "pages/index.md": "# Demo\n\nHeal 1d4.\n\n![[widget:purse]]",
        "pages/hero.md": "# Hero\n\n![[widget:hero]]",
    }
    folder = project(files).build()
    for script in ("widgets/generated-character.js", "dice/tray.js"):  # The generator asks for the first as it starts.
        (folder / "assets/rulesite/js" / script).unlink()
    served = Host(folder, head=ERROR_LISTENER + NO_WORKER)
    try:
        visit(tab, served.url + "demo/")
        assert "This tool did not load" in tab.run("document.querySelector('rule-widget').textContent")
        tab.click("button[data-dice]")
        tab.wait("document.body.textContent.includes('has not been saved on this device yet')")
    finally:
        served.stop()


def test_a_saved_game_opens_with_the_server_stopped(tab, project):
    served = Host(project({"pages/rest.md": "# Rest\n\nHeal 1d4."}).build(), head=ERROR_LISTENER)
    try:
        tab.open(served.url + "demo/")
        tab.wait("document.querySelector('.rs-offline').dataset.state === 'ready'")
    finally:
        served.stop()
    tab.open(served.url + "demo/rest/")
    tab.click("button[data-dice]")
    tab.wait("document.querySelector('[role=log] [data-total]') !== null")
