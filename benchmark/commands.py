"""The time and memory of whole commands, start-up included."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from support.processes import serving

_STOCK_CONFIG = "site_name: Stock\ntheme: {name: material, font: false}\n"
_EDIT_TIMEOUT = 600


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def _cost(folder: Path, *command: str) -> Cost:
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen([sys.executable, "-m", *command], cwd=folder, stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"'{' '.join(command)}' failed. Run it on that content to see why.")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def cold_build(project: Path) -> Cost:
    for output in ("build", "site"):
        shutil.rmtree(project / output, ignore_errors=True)
    return _cost(project, "rulesite", "build")


def check(project: Path) -> Cost:
    return _cost(project, "rulesite", "check")


def stock_build(project: Path) -> Cost:
    """Material with its default nav and search, on the Markdown that the last build generated, into `stock/site/`."""
    stock = project / "stock"
    shutil.rmtree(stock, ignore_errors=True)
    for page in (project / "build/docs").rglob("*.md"):
        copy = stock / "docs" / page.relative_to(project / "build/docs")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(page, copy)
    (stock / "mkdocs.yml").write_text(_STOCK_CONFIG, encoding="utf-8")
    return _cost(stock, "mkdocs", "build")


def edits(project: Path, count: int) -> list[float]:
    """Seconds from saving a changed row until its page has it, under `serve`. It edits the largest game."""
    address, path, text = _row_to_edit(project)
    original, seconds = path.read_text(encoding="utf-8"), []
    with serving(project) as url:
        for number in range(count):
            time.sleep(0.5)
            path.write_text(original.replace(text, f"{text} edit{number}", 1), encoding="utf-8")
            start = time.perf_counter()
            while f"edit{number}".encode() not in urlopen(url + address).read():
                if time.perf_counter() - start > _EDIT_TIMEOUT:
                    raise SystemExit(f"The edit to {path.name} never showed.")
                time.sleep(0.02)
            seconds.append(time.perf_counter() - start)
    path.write_text(original, encoding="utf-8")
    return seconds


def _row_to_edit(project: Path) -> tuple[str, Path, str]:
    """A table's address and file, and the text of a cell that stands unquoted at the end of its line."""
    data = max((project / "site/data").glob("*.json"), key=lambda path: path.stat().st_size)
    for key, table in json.loads(data.read_bytes())["tables"].items():
        for path in project.glob(f"content/{data.stem}/tables/{key}.yml"):
            source = path.read_text(encoding="utf-8")
            prose = [name for name, column in table["columns"].items() if column["type"] == "markdown"]
            for cell in (
                row[name] for name in prose if table["columns"][name]["show"] == "always" for row in table["rows"]
            ):
                if cell and source.count(cell) == 1 and f": {cell}\n" in source:
                    return f"{data.stem}/tables/{key}/", path, cell
    raise SystemExit("This content has no Markdown cell to edit.")
