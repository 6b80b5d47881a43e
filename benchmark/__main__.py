"""Runs the measures, and prints them as rows of a Markdown table."""

import json
import os
import platform
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import click
from playwright.sync_api import Browser, sync_playwright

from benchmark import commands, pages
from benchmark.content import write_project
from support.browser import launch
from support.projects import CHECKOUT, Host

BUNDLED_PAGES = 230
PARTS = ("games", "browser", "growth", "large")
_READING_SECONDS = 6
_RULES_PAGES = {"with no roller": "fables/zones/", "with rollers": "fables/combat/"}


def row(content: str, measure: str, figure: str, detail: str) -> None:
    click.echo(f"| {content} | {measure} | {figure} | {detail} |")


def ratio_row(content: str, measure: str, pairs: list[tuple[float, float]], unit: str) -> None:
    ours, theirs = (median(side) for side in zip(*pairs, strict=True))
    row(content, measure, f"{median(a / b for a, b in pairs):.2f}", f"{ours:.3g} {unit} against {theirs:.3g} {unit}")


def builds(name: str, project: Path, runs: int) -> None:
    """Each of our runs is paired with a stock build made straight after it."""
    rounds = [
        (commands.cold_build(project), commands.check(project), commands.stock_build(project)) for _ in range(runs)
    ]
    name = f"{name}, {len(list(project.glob('site/**/index.html'))):,} pages"
    ratio_row(name, "cold build ÷ stock", [(build.seconds, stock.seconds) for build, _, stock in rounds], "s")
    ratio_row(name, "check ÷ stock build", [(check.seconds, stock.seconds) for _, check, stock in rounds], "s")
    cold = median(build.seconds for build, _, _ in rounds)
    ratio_row(name, "one edit ÷ cold build", [(edit, cold) for edit in commands.edits(project, max(runs, 3))], "s")
    memory = [median(each[side].megabytes for each in rounds) for side in (0, 2)]
    row(name, "peak memory", f"{memory[0]:.0f} MB", f"stock {memory[1]:.0f} MB")


def growth(scratch: Path, runs: int) -> None:
    small, large = (write_project(scratch / f"times-{times}", times * BUNDLED_PAGES) for times in (1, 10))
    pairs = [(commands.cold_build(large), commands.cold_build(small)) for _ in range(runs)]
    ratio_row("generated", "time, 10× ÷ 1×", [(a.seconds, b.seconds) for a, b in pairs], "s")
    ratio_row("generated", "memory, 10× ÷ 1×", [(a.megabytes, b.megabytes) for a, b in pairs], "MB")


@contextmanager
def both_sites(project: Path) -> Iterator[tuple[str, str]]:
    """The addresses of our site and the stock one."""
    if not (project / "stock").exists():
        commands.cold_build(project)
        commands.stock_build(project)
    ours, stock = Host(project / "site"), Host(project / "stock/site")
    try:
        yield ours.url, stock.url
    finally:
        ours.stop()
        stock.stop()


def search(browser: Browser, name: str, project: Path, game: str, runs: int) -> None:
    with both_sites(project) as (ours, stock):
        query = json.loads((project / f"site/data/{game}.json").read_bytes())["glossary"][0]["name"]

        def seconds(url: str, rest: float) -> float:
            return pages.search_seconds(browser, f"{url}{game}/credits/", query, stock=url == stock, rest=rest)

        # Stock builds its index as every page loads, so a reader who waits finds it ready.
        for when, rest in (("on arrival", 0), (f"after {_READING_SECONDS} s", _READING_SECONDS)):
            pairs = [(seconds(ours, rest), seconds(stock, rest)) for _ in range(runs)]
            ratio_row(name, f"first search result ÷ stock, {when}", pairs, "s")


def in_browser(games: Path, scratch: Path, runs: int) -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        with both_sites(games) as urls:
            for kind, address in _RULES_PAGES.items():
                ours, stock = (pages.compressed_bytes(browser, url + address) / 1000 for url in urls)
                ratio_row("five games", f"bytes of a rules page {kind} ÷ stock", [(ours, stock)], "KB")
            times = sorted(pages.odds_milliseconds(browser, games / "site", urls[0]))
        detail = f"{times[-1][1]}; the middle of {len(times)} widgets is {median(time for time, _ in times):.0f} ms"
        row("five games", "changed input to new odds, slowest widget", f"{times[-1][0]:.0f} ms", detail)
        search(browser, "five games", games, "fables", runs)
        search(browser, "generated, 1,000 pages", write_project(scratch / "thousand", 1000), "game-0", runs)


def copy_of(folder: Path, scratch: Path) -> Path:
    """A writable project with the content of a project, or of a content folder."""
    project = Path(tempfile.mkdtemp(dir=scratch))
    source = folder / "content" if (folder / "content").is_dir() else folder
    for path in (path for path in source.rglob("*") if path.is_file()):
        copy = project / "content" / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    return project


@click.command()
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--runs", default=3, show_default=True, type=click.IntRange(1), help="Runs of each measure.")
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Run this part alone. It may be repeated.")
def main(folders: tuple[Path, ...], runs: int, only: tuple[str, ...]) -> None:
    """Measure rulesite beside stock MkDocs Material. With FOLDERS of content, measure those instead."""
    click.echo(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    click.echo("| Content | Measure | Result | From |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory(prefix="rulesite-bench-") as temporary:
        scratch = Path(temporary)
        games = copy_of(CHECKOUT, scratch)
        parts: dict[str, Callable[[], None]] = {
            "games": lambda: builds("five games", games, runs),
            "browser": lambda: in_browser(games, scratch, runs),
            "growth": lambda: growth(scratch, runs),
            # Only when asked for: one stock build of this size takes a quarter of an hour, and several GB of disk.
            "large": lambda: builds("generated", write_project(scratch / "large", 3000), 1),
        }
        for folder in folders:
            builds(folder.resolve().name, copy_of(folder, scratch), runs)
        for part in only or (() if folders else PARTS[:-1]):
            parts[part]()


main()
