import json
import os
import shutil
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from rulesite import api
from support.browser import DESKTOP, PHONE, launch, watched_page
from support.projects import GAMES, Host, Project, copy_games

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=15_000)


for name in ("GITHUB_STEP_SUMMARY", "GITHUB_BASE_REF"):  # The tests' projects are not the workflow's.
    os.environ.pop(name, None)


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: needs no browser, but takes too long for `make quick`")


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Copy bundled games and call `api.build` or `api.generate` on them, once for all of a run's processes."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def made(make, games):
        root = shared / "-".join([make.__name__, *games])
        with FileLock(f"{root}.lock"):
            if not (root / "result").exists():
                shutil.rmtree(root, ignore_errors=True)
                result = make(copy_games(root, games))
                (root / "result").write_text(str(result))
        return Path((root / "result").read_text())

    return made


@pytest.fixture
def project(tmp_path_factory):
    """Make a project with one game, `demo`, from {path: text}."""
    return lambda files: Project(tmp_path_factory.mktemp("project")).write({"game.yml": "title: Demo"} | files)


@pytest.fixture
def host():
    """Build a project and serve it."""
    hosts = []

    def serve(project, **options):
        hosts.append(Host(project.build(**options)))
        return hosts[-1]

    yield serve
    for each in hosts:
        each.stop()


@pytest.fixture(scope="session")
def site(once):
    """The bundled games, built and served. RULESITE_GAMES=fables,somnium builds only those."""
    chosen = os.environ.get("RULESITE_GAMES")
    games = chosen.split(",") if chosen else GAMES
    served = Host(once(api.build, games))
    yield served
    served.stop()


@pytest.fixture(scope="session")
def bundled(once):
    """One bundled game's public `data`, its `play` data and its generated `docs` folder."""

    @cache
    def load(game):
        docs = once(api.generate, [game])
        data, play = (json.loads((docs / path).read_bytes()) for path in (f"data/{game}.json", f"{game}/play.json"))
        return SimpleNamespace(data=data, play=play, docs=docs)

    return load


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    with watched_page(browser, **DESKTOP) as opened:
        yield opened


@pytest.fixture
def phone(browser):
    with watched_page(browser, **PHONE) as opened:
        yield opened
