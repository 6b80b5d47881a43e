"""The time and memory of whole commands, start-up included."""

import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from support.processes import serving

PEERS = {
    "pruned Material": ("mkdocs", "{name: material, font: false, features: [navigation.prune]}"),
    "Zensical": ("zensical", "{font: false, features: [navigation.prune]}"),
}
"""Each peer's module and theme. Both keep their search."""
_EDIT_TIMEOUT = 60


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """Of the largest single process."""
    processor_seconds: float = 0


class CappedError(Exception):
    """A command was stopped. The message says at which cap."""


def _cost(folder: Path, *command: str, cap: Cost | None = None) -> Cost:
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    ended, passed = threading.Event(), list[str]()
    with subprocess.Popen([sys.executable, "-m", *command], cwd=folder, stdout=quiet, stderr=quiet) as process:

        def hold_to(cap: Cost) -> None:
            while not passed and not ended.wait(1):
                if time.perf_counter() - start > cap.seconds:
                    passed.append(f"{cap.seconds:g} s")
                elif _megabytes_now(process.pid) > cap.megabytes:
                    passed.append(f"{cap.megabytes:g} MB")
            if passed:
                process.kill()

        if cap:
            threading.Thread(target=hold_to, args=(cap,), daemon=True).start()
        _, status, usage = os.wait4(process.pid, 0)
        ended.set()
    if passed:
        raise CappedError(passed[0])
    if status:
        raise SystemExit(f"'{' '.join(command)}' failed. Run it on that content to see why.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, megabytes, usage.ru_utime + usage.ru_stime)


def _megabytes_now(pid: int) -> float:
    return (
        int(subprocess.run(["ps", "-o", "rss=", "-p", str(pid)], capture_output=True, check=False).stdout or 0) / 1024
    )


def _remove_output(project: Path) -> None:
    for output in ("build", "site", ".cache"):
        shutil.rmtree(project / output, ignore_errors=True)


def cold_build(project: Path) -> Cost:
    _remove_output(project)
    return _cost(project, "rulesite", "build")


def bytes_written(project: Path) -> int:
    return sum(path.stat().st_size for path in (project / "site").rglob("*") if path.is_file())


def first_check(project: Path) -> Cost:
    _remove_output(project)
    return _cost(project, "rulesite", "check")


def check_twice(project: Path) -> tuple[Cost, Cost]:
    return first_check(project), _cost(project, "rulesite", "check")


def peer_build(folder: Path, peer: str, cap: Cost) -> Cost:
    """A cold build of the folder's `docs/` into its `site/`. Raises CappedError."""
    module, theme = PEERS[peer]
    _remove_output(folder)
    config = f"site_name: Rules\ntheme: {theme}\nmarkdown_extensions: [admonition, footnotes]\n"
    (folder / "mkdocs.yml").write_text(config, encoding="utf-8")
    return _cost(folder, module, "build", cap=cap)


def edits(project: Path, count: int) -> list[float]:
    """Seconds from saving a changed row of generated content until its page has it, under `serve`."""
    path = project / "content/game-0/tables/table-0.yml"
    original, seconds = path.read_text(encoding="utf-8"), []
    with serving(project) as url:
        for number in range(count):
            time.sleep(0.5)
            path.write_text(original.replace("effect: The ", f"effect: The edit{number} ", 1), encoding="utf-8")
            start = time.perf_counter()
            while f"edit{number}".encode() not in urlopen(url + "game-0/tables/table-0/").read():
                if time.perf_counter() - start > _EDIT_TIMEOUT:
                    raise SystemExit(f"The edit to {path.name} never showed.")
                time.sleep(0.02)
            seconds.append(time.perf_counter() - start)
    path.write_text(original, encoding="utf-8")
    return seconds
