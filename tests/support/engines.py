"""Chromium, WebKit and Firefox behind one small interface. Playwright drives the first, and Selenium the others."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    StaleElementReferenceException,
)

from support.browser import system_chromium
from support.projects import CHECKOUT

WIDTH, HEIGHT = 500, 900
"""Firefox's window is no narrower. The phone's layout applies."""

# Only Playwright reports script errors, so the pages are served with this first in their heads.
ERROR_LISTENER = """<script>
const noteFault = (text) => {
  sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${text}\\n`;
};
addEventListener("error", (event) => noteFault(`${event.message} (${event.filename}:${event.lineno})`));
// The page's own listener comes later, and may deal with it.
addEventListener("unhandledrejection", (event) =>
  setTimeout(() => event.defaultPrevented || noteFault(`${event.reason} ${event.reason?.stack}`)));
</script>"""

_PATIENCE = 30
_NARROW_WINDOW = "* {padding: 0; margin: 0; min-width: 0; border-width: 0}"
_PROGRAMS = {"webkit": ["WebKitWebDriver", "Xvfb"], "firefox": ["firefox", "geckodriver"]}


def _find(name):
    return shutil.which(name) or shutil.which(name, path=CHECKOUT / ".cache" / name / "bin")


def lacking():
    missing = [name for names in _PROGRAMS.values() for name in names if not _find(name)]
    return missing if system_chromium() else ["chromium", *missing]


def _need(name):
    assert _find(name), f"{name} is not installed; `make browsers` installs it"
    return _find(name)


class Tab:
    """An engine gives `run`, `_go`, `click`, `hover` and `keys`."""

    def open(self, url):
        """Load a page afresh, and wait until it has loaded."""
        self._go("about:blank")
        self._go(url)
        self.wait(f"location.href.startsWith({url.partition('#')[0]!r}) && document.readyState === 'complete'")

    def wait(self, expression):
        """The expression's value, once it is true."""
        deadline = time.monotonic() + _PATIENCE
        while not (value := self.run(expression)):
            faults = self.faults()
            assert time.monotonic() < deadline and not faults, f"never true: {expression}\n{faults}"
            time.sleep(0.03)
        return value

    def faults(self):
        """The script errors since the last call."""
        taken = "location.host && [sessionStorage.faults, delete sessionStorage.faults][0]"
        return (self.run(taken) or "").splitlines()


class PlaywrightTab(Tab):
    def __init__(self, page):
        self.page = page

    def _go(self, url):
        self.page.goto(url)

    def run(self, expression):
        return self.page.evaluate(expression)

    def click(self, selector):
        self.page.locator(selector).filter(visible=True).first.click()

    def hover(self, selector):
        self.page.locator(selector).filter(visible=True).first.hover()

    def keys(self, text):
        self.page.keyboard.type(text)


class SeleniumTab(Tab):
    def __init__(self, driver, display=None):
        self.driver = driver
        self.display = display

    def _go(self, url):
        self.driver.get(url)

    def run(self, expression):
        try:
            return self.driver.execute_script(f"return {expression}")
        except JavascriptException as error:
            if "unload" not in str(error):  # WebKit's `get` returns while the page before is still there.
                raise
            return None

    def _in_view(self, selector):
        element = self.wait(f"[...document.querySelectorAll({selector!r})].find((each) => each.checkVisibility())")
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
        return element

    def hover(self, selector):
        webdriver.ActionChains(self.driver).move_to_element(self._in_view(selector)).perform()

    def click(self, selector):
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                return self._in_view(selector).click()
            except (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException):
                if time.monotonic() > deadline:
                    raise

    def keys(self, text):
        self.driver.switch_to.active_element.send_keys(text)


@contextmanager
def _screen():
    """WebKit has no headless mode, so it gets a screen of its own."""
    command = [_need("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x2000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(width=WIDTH, height=HEIGHT, **environment):
    with ExitStack() as stack:
        display, home = stack.enter_context(_screen()), Path(stack.enter_context(TemporaryDirectory()))
        for version in ("gtk-3.0", "gtk-4.0"):
            (home / version).mkdir()
            (home / version / "gtk.css").write_text(_NARROW_WINDOW)
        environment |= {"DISPLAY": display, "XDG_CONFIG_HOME": str(home), "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        environment |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), default=""))
        service = webdriver.WebKitGTKService(_need("WebKitWebDriver"), env=os.environ | environment)
        driver = stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        driver.set_window_rect(0, 0, width, height)
        yield SeleniumTab(driver, display)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    _need("firefox")
    with webdriver.Firefox(options=options, service=webdriver.FirefoxService(_need("geckodriver"))) as driver:
        driver.set_window_size(WIDTH, HEIGHT)
        yield SeleniumTab(driver)
