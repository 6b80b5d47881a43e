"""Runs the measures, and prints them as rows of a Markdown table."""

import compileall
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

import click
from playwright.sync_api import Browser, sync_playwright

import rulesite
from benchmark import commands, pages
from benchmark.commands import PEERS, CappedError, Cost
from benchmark.content import LINKS_IN_A_PAGE, write_project, write_rulebook, write_table
from benchmark.plain import write_plain
from support.browser import launch
from support.projects import GAMES, Host, copy_games

BUNDLED_PAGES = 230
PARTS = ("games", "browser", "long-table", "editing", "dead-links", "growth", "large")
_BUILD_TARGETS = {"pruned Material": 0.5, "Zensical": 1.0}
_READING_SECONDS = 6
_RULES_PAGES = {
    "with no roller": ("fables/zones/", 0.4),
    "with rollers below the fold": ("fables/combat/", 0.75),
    "with a roller in view": ("fables/dice/", 0.75),
}


def row(*cells: str) -> None:
    click.echo(f"| {' | '.join(cells)} |")


def ratio_row(content: str, measure: str, target: float, pairs: list[tuple[float, float]], unit: str) -> None:
    ratio = median(a / b for a, b in pairs)
    ours, theirs = (median(side) for side in zip(*pairs, strict=True))
    result = f"{ratio:.2f}" if ratio <= target else f"**{ratio:.2f}, missed**"
    row(content, measure, f"{target:g}", result, f"{ours:.3g} {unit} against {theirs:.3g} {unit}")


def page_count(folder: Path) -> str:
    return f"{len(list(folder.glob('site/**/index.html'))):,} pages"


def copy_files(source: Path, into: Path) -> None:
    """Without their permissions, so that the copies can be changed and removed."""
    for path in (path for path in source.rglob("*") if path.is_file()):
        (into / path.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, into / path.relative_to(source))


@dataclass
class Bench:
    scratch: Path
    runs: int
    cap: Cost
    scale: float

    def pages(self, usual: int) -> int:
        return max(50, round(usual * self.scale))

    def five_games(self) -> Path:
        """Without the bundled layer, whose base's pages the peers would never get."""
        return Path(copy_games(Path(tempfile.mkdtemp(dir=self.scratch)), GAMES))

    def project_of(self, folder: Path) -> Path:
        """From a project, its content folder, or a rulebook in Markdown, which the peers then get as it stands."""
        project = Path(tempfile.mkdtemp(dir=self.scratch))
        content = next((each for each in (folder / "content", folder) if any(each.glob("*/game.y*ml"))), None)
        if content:
            copy_files(content, project / "content")
        else:
            command = [sys.executable, "-m", "rulesite", "init", str(project), "--from", str(folder.resolve())]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            copy_files(next(project.glob("content/*/pages")), project / "peer/docs")
        return project

    def peer_of(self, project: Path) -> Path:
        if not (project / "peer").exists():
            if not (project / "site").exists():
                commands.cold_build(project)
            write_plain(project, project / "peer/docs")
        return project / "peer"

    def builds(self, name: str, project: Path) -> None:
        """Each of our runs is paired with the peers' that are made straight after it."""
        ours: list[Cost] = []
        peers: dict[str, list[Cost]] = {peer: [] for peer in _BUILD_TARGETS}
        stopped: dict[str, CappedError] = {}
        for _ in range(self.runs):
            ours.append(commands.cold_build(project))
            for peer in (peer for peer in peers if peer not in stopped):
                try:
                    peers[peer].append(commands.peer_build(self.peer_of(project), peer, self.cap))
                except CappedError as capped:
                    stopped[peer] = capped
        for peer, target in _BUILD_TARGETS.items():
            theirs, measure = peers[peer], f"cold build ÷ {peer}"
            if peer in stopped:
                detail = f"ours took {ours[-1].seconds:.3g} s and {ours[-1].megabytes:.0f} MB"
                row(f"{name}, {page_count(project)}", measure, f"{target:g}", f"stopped at {stopped[peer]}", detail)
                continue
            content = f"{name}, {page_count(project)} against {len(list(project.glob('peer/docs/**/*.md'))):,}"
            ratio_row(
                content, measure, target, [(a.seconds, b.seconds) for a, b in zip(ours, theirs, strict=True)], "s"
            )
            memory = [median(cost.megabytes for cost in side) for side in (ours, theirs)]
            row(content, "peak memory", "", f"{memory[0]:.0f} MB", f"{peer} {memory[1]:.0f} MB")
            work = [median(cost.processor_seconds for cost in side) for side in (ours, theirs)]
            row(content, "processor time", "", f"{work[0]:.3g} s", f"{peer} {work[1]:.3g} s")

    def editing(self) -> None:
        project = write_project(self.scratch / "one-game", self.pages(1000), games=1)
        cold = median(commands.cold_build(project).seconds for _ in range(self.runs))
        name = f"one game of {page_count(project)}"
        edits = commands.edits(project, max(self.runs, 3))
        ratio_row(name, "one edit ÷ cold build", 0.05, [(edit, cold) for edit in edits], "s")
        checks = [commands.check_twice(project) for _ in range(self.runs)]
        ratio_row(name, "second check ÷ first", 0.2, [(again.seconds, first.seconds) for first, again in checks], "s")

    def dead_links(self) -> None:
        size = self.pages(500)
        dead, live = (write_rulebook(self.scratch / f"dead-{is_dead}", size, dead=is_dead) for is_dead in (True, False))
        pairs = [(commands.first_check(dead).seconds, commands.first_check(live).seconds) for _ in range(self.runs)]
        ratio_row(f"{size:,} pages, {size * LINKS_IN_A_PAGE:,} links", "check, all dead ÷ none dead", 2, pairs, "s")

    def growth(self) -> None:
        size = self.pages(BUNDLED_PAGES)
        small, large = (write_project(self.scratch / f"times-{times}", times * size) for times in (1, 10))
        pairs = [(commands.cold_build(large), commands.cold_build(small)) for _ in range(self.runs)]
        ratio_row("generated", "time, 10× ÷ 1×", 11, [(a.seconds, b.seconds) for a, b in pairs], "s")
        ratio_row("generated", "memory, 10× ÷ 1×", 11, [(a.megabytes, b.megabytes) for a, b in pairs], "MB")
        written = (commands.bytes_written(large) / 1e6, commands.bytes_written(small) / 1e6)
        ratio_row("generated", "bytes written, 10× ÷ 1×", 11, [written], "MB")

    @contextmanager
    def both_sites(self, project: Path) -> Iterator[tuple[str, str]]:
        """The addresses of our site and pruned Material's."""
        peer = self.peer_of(project)
        commands.peer_build(peer, next(iter(PEERS)), self.cap)
        ours, theirs = Host(project / "site"), Host(peer / "site")
        try:
            yield ours.url, theirs.url
        finally:
            ours.stop()
            theirs.stop()

    def search(self, browser: Browser, name: str, project: Path, game: str, target: float) -> None:
        with self.both_sites(project) as (ours, theirs):
            query = json.loads((project / f"site/data/{game}.json").read_bytes())["glossary"][0]["name"]

            def seconds(url: str, rest: float) -> float:
                return pages.search_seconds(browser, f"{url}{game}/rulings/", query, stock=url == theirs, rest=rest)

            # Material builds its index as every page loads, so a reader who waits finds it ready.
            for when, rest in (("on arrival", 0), (f"after {_READING_SECONDS} s", _READING_SECONDS)):
                pairs = [(seconds(ours, rest), seconds(theirs, rest)) for _ in range(self.runs)]
                ratio_row(name, f"first search result ÷ pruned Material, {when}", target, pairs, "s")

    def table_times(self, browser: Browser, rows: int) -> list[tuple[float, float, float]]:
        """For each run, the seconds to open a table, to filter it at once, and to filter it after a rest."""
        project = self.scratch / f"rows-{rows}"
        query = write_table(project, rows)
        commands.cold_build(project)
        host = Host(project / "site")
        visit = partial(pages.table_seconds, browser, f"{host.url}long/tables/rows/", query)
        try:
            return [(*visit(0), visit(_READING_SECONDS)[1]) for _ in range(self.runs)]
        finally:
            host.stop()

    def long_table(self) -> None:
        rows = max(400, self.pages(5000))
        with sync_playwright() as playwright, launch(playwright) as browser:
            runs = list(zip(self.table_times(browser, rows), self.table_times(browser, 200), strict=True))
        for at, measure in enumerate(("opening", "filtering on arrival", f"filtering after {_READING_SECONDS} s")):
            pairs = [(long[at], short[at]) for long, short in runs]
            ratio_row(f"a table of {rows:,} rows", f"{measure} ÷ with 200 rows", 1, pairs, "s")

    def in_browser(self, games: Path) -> None:
        with sync_playwright() as playwright, launch(playwright) as browser:
            with self.both_sites(games) as urls:
                for kind, (address, target) in _RULES_PAGES.items():
                    ours, theirs = (pages.compressed_bytes(browser, url + address, _READING_SECONDS) for url in urls)
                    first, idle = ((a / 1000, b / 1000) for a, b in zip(ours, theirs, strict=True))
                    ratio_row("five games", f"bytes of a page {kind} ÷ pruned Material", target, [first], "KB")
                    ratio_row("five games", f"the same, with all of its first {_READING_SECONDS} s", 1.0, [idle], "KB")
                times = sorted(pages.odds_milliseconds(browser, games / "site", urls[0]))
            detail = f"{times[-1][1]}; the middle of {len(times)} widgets is {median(ms for ms, _ in times):.0f} ms"
            row("five games", "changed input to new odds, slowest widget", "33 ms", f"{times[-1][0]:.0f} ms", detail)
            self.search(browser, "five games", games, "fables", 1.0)
            self.search(browser, "generated, 1,000 pages", write_project(self.scratch / "1000", 1000), "game-0", 0.5)


@click.command()
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--runs", default=3, show_default=True, type=click.IntRange(1), help="Runs of each measure.")
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Run this part alone. It may be repeated.")
@click.option("--cap-seconds", default=300, show_default=True, help="Stop a peer's build after this long.")
@click.option("--cap-megabytes", default=4000, show_default=True, help="Stop a peer's build that uses more memory.")
@click.option("--scale", default=1.0, type=click.FloatRange(0), help="Multiply the size of generated content.")
def main(
    *, folders: tuple[Path, ...], runs: int, only: tuple[str, ...], cap_seconds: int, cap_megabytes: int, scale: float
) -> None:
    """Measure rulesite beside pruned Material and Zensical. With FOLDERS of content or Markdown, build those."""
    compileall.compile_dir(Path(rulesite.__file__).parent, quiet=1)  # As installing does, and did for the peers.
    click.echo(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    click.echo("| Content | Measure | Target | Result | From |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory(prefix="rulesite-bench-") as temporary:
        bench = Bench(Path(temporary), runs, Cost(cap_seconds, cap_megabytes), scale)
        parts: dict[str, Callable[[], None]] = {
            "games": lambda: bench.builds("five games", bench.five_games()),
            "browser": lambda: bench.in_browser(bench.five_games()),
            "long-table": bench.long_table,
            "editing": bench.editing,
            "dead-links": bench.dead_links,
            "growth": bench.growth,
            "large": lambda: bench.builds("generated", write_project(bench.scratch / "large", bench.pages(3000))),
        }
        for folder in folders:
            bench.builds(folder.resolve().name, bench.project_of(folder))
        for part in only or (() if folders else PARTS):
            parts[part]()


main()
