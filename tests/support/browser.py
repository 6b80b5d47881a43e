"""A real Chromium, and pages that fail a test on a script error or a request to another host."""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
WATCH_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((each) => (shifted += each.value)))
  .observe({type: "layout-shift", buffered: true})"""

# The headless shell opens a page in less than half the time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def system_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright):
    """The system's Chromium, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=system_chromium(), args=_QUIET)


@contextmanager
def watched_page(browser, **options):
    """Service workers are blocked unless asked for, since each would download a whole game."""
    context = browser.new_context(**{"service_workers": "block", **options})
    context.set_default_timeout(20_000)
    faults = []
    context.on("weberror", lambda error: faults.append(f"script error: {error.error.stack or error.error}"))
    context.on(
        "request",
        lambda request: (
            urlsplit(request.url).hostname in ("127.0.0.1", None) or faults.append(f"request to {request.url}")
        ),
    )
    try:
        yield context.new_page()
    finally:
        context.close()
    assert not faults, "\n".join(faults)
