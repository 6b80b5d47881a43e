"""The result of the last `check`, kept in `build/` for as long as nothing that it came from has changed."""

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from rulesite.assets import shipped
from rulesite.limits import DOWNLOAD_BYTES
from rulesite.problems import Place, Problem
from rulesite.write import claim_build_folder, write_whole

_FILE = "rulesite-check.json"


def remembered(root: Path, check: Callable[[], list[Problem]]) -> list[Problem]:
    """What `check` gives. A record that is missing or damaged, or that cannot be written, only costs time."""
    folder, inputs = root / "build", _inputs(root)
    if inputs is None:
        return check()
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        record = json.loads((folder / _FILE).read_bytes())
        if record["digest"] == _digest(inputs, record["problems"]):
            return [Problem(Place(*place), *rest) for place, *rest in record["problems"]]
    problems = check()
    if _inputs(root) == inputs:
        rows = [astuple(problem) for problem in problems]
        with suppress(OSError):
            claim_build_folder(folder)
            write_whole(folder, _FILE, json.dumps({"digest": _digest(inputs, rows), "problems": rows}).encode())
    return problems


def _digest(inputs: str, rows: object) -> str:
    """It covers the result too, so a record that has been altered is not believed."""
    return hashlib.sha256(json.dumps([inputs, rows]).encode()).hexdigest()


def _inputs(root: Path) -> str | None:
    """A digest of the project, the bundled games and scripts, rulesite's code, and the libraries' versions.

    It holds the project's own path and inode, so a record that came with a copy or a checkout is not believed.
    """
    folders = [root / "content", root / "overrides" / "games", shipped("content"), shipped("overrides") / "games"]
    if any(path.is_symlink() for path in (root / "overrides", *folders[:2])):
        return None
    try:
        status = folders[0].lstat()
        found = [entry for folder in dict.fromkeys(folders) for entry in _files(str(folder))]
        code = list(_files(str(Path(__file__).parent), "__pycache__"))
        names = (name for path in sys.path if os.path.isdir(path) for name in os.listdir(path))  # noqa: PTH112, PTH208
        libraries = sorted(name for name in names if name.endswith(".dist-info"))
    except OSError:
        return None
    return _digest(sys.version, [status.st_ino, found, code, libraries])


def _files(folder: str, skipped: str = "") -> Iterator[tuple[str, str]]:
    """Each path, with a digest of its bytes, or else what stands for them."""
    with suppress(FileNotFoundError), os.scandir(folder) as listed:
        for entry in sorted(listed, key=lambda entry: entry.name):
            if entry.name == skipped:
                continue
            if entry.name.startswith("."):
                yield entry.path, "never read"
            elif entry.is_dir(follow_symlinks=False):
                yield entry.path, "folder"
                yield from _files(entry.path, skipped)
            elif not entry.is_file(follow_symlinks=False):
                yield entry.path, "not a file"
            elif entry.stat().st_size > DOWNLOAD_BYTES:
                yield entry.path, "past every limit"
            else:
                yield entry.path, hashlib.sha256(Path(entry).read_bytes()).hexdigest()
