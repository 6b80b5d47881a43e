"""Bringing a folder into line with the generated files. Only what rulesite wrote is ever replaced or removed."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

Contents = Mapping[str, str | bytes]

LEDGER = ".rulesite"
"""In a folder that rulesite wrote, this lists the files that are its own."""

_UNFINISHED = ".rulesite-unfinished"
_FIRST_RELEASE = {"assets", "data", "source", "index.md", "index.html", "404.html", "sitemap.xml", "sitemap.xml.gz"}
_FIRST_RELEASE |= {"games.json", "search.json", "offline.json", "manifest.webmanifest", "service-worker.js"}


class FolderError(OSError):
    """A folder cannot be written to safely. It is as it was."""


@dataclass(frozen=True)
class Changes:
    written: set[str]
    removed: set[str]


def write_files(folder: Path, files: Contents, known: Contents) -> Changes:
    """`known` is what the folder holds of ours. A file that has not changed is not touched."""
    removed = known.keys() - files.keys()
    for name in removed:
        remove_file(folder, name)
    written = set()
    for name, content in files.items():
        old = known.get(name)
        if old is None or (old is not content and as_bytes(old) != as_bytes(content)):
            (_write_new if old is None else write_whole)(folder, name, as_bytes(content))
            written.add(name)
    return Changes(written, removed)


def _write_new(folder: Path, name: str, data: bytes) -> None:
    """There is nothing to lose, so it needs no stand-in."""
    path = folder / name
    try:
        with suppress(FileExistsError):
            path.parent.mkdir()
        with path.open("xb") as file:
            file.write(data)
    except (FileExistsError, FileNotFoundError):
        write_whole(folder, name, data)


def write_whole(folder: Path, name: str, data: bytes) -> None:
    path, unfinished = folder / name, folder / _UNFINISHED
    if not path.parent.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        unfinished.write_bytes(data)
        unfinished.replace(path)
    except OSError:
        unfinished.unlink(missing_ok=True)
        raise


def remove_file(folder: Path, name: str) -> None:
    """Remove a file, and the folders that this leaves empty."""
    (folder / name).unlink(missing_ok=True)
    for parent in Path(name).parents[:-1]:
        with suppress(OSError):
            (folder / parent).rmdir()


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def names_in(folder: Path) -> set[str]:
    """Every file and link under a folder, less hidden ones."""
    names: set[str] = set()
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "."]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        within = "".join(f"{part}/" for part in Path(parent).parts[len(folder.parts) :])
        names.update(within + name for name in files + links if name[0] != ".")
    return names


def read_files(folder: Path, names: set[str]) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in sorted(names)}


def own_names(folder: Path) -> set[str]:
    """The files in a folder that rulesite wrote. Raises FolderError if the folder is someone else's."""
    if folder.exists() and not folder.is_dir():
        raise FolderError(f"{folder} is a file, where rulesite needs a folder; move it away")
    names = names_in(folder)
    if (folder / LEDGER).is_file():
        return names & set((folder / LEDGER).read_text(encoding="utf-8").split("\n"))
    if tops := _first_release(folder):
        return {name for name in names if name.partition("/")[0] in tops}
    if others := names - {"CNAME"}:
        advice = "move them away, or build somewhere else"
        raise FolderError(f"{folder} holds files that rulesite did not write, such as {min(others)}; {advice}")
    return set()


def claim_build_folder(folder: Path) -> None:
    """Mark a project's `build/` as rulesite's. Raises FolderError if it is someone else's."""
    if (folder / LEDGER).is_file():
        return
    try:
        own_names(folder)
    except FolderError:
        # Version 1.0 left no mark but its pages: `docs` after a build, and `live` after serving.
        if not any((folder / name / "assets" / "rulesite").is_dir() for name in ("docs", "live")):
            raise
    folder.resolve().mkdir(parents=True, exist_ok=True)
    (folder / LEDGER).touch()


def _first_release(folder: Path) -> set[str]:
    """What version 1.0, which kept no ledger, would have put at the top of this folder. Nothing, if it did not."""
    with suppress(OSError, ValueError, TypeError):
        if (folder / "assets" / "rulesite").is_dir():
            return _FIRST_RELEASE | set(json.loads((folder / "games.json").read_bytes()))
    return set()


def replace_files(folder: Path, files: Contents) -> Changes:
    """Make these the files of ours in a folder: all of them or, with a FolderError, none.

    The folder itself stays, so it may be a link, a mount or a checkout, or be open in another program.
    """
    folder = folder.resolve()
    own = own_names(folder)
    theirs = names_in(folder) - own
    needed = {str(path) for name in (files if theirs else ()) for path in (name, *PurePosixPath(name).parents)}
    for name in sorted(theirs & needed):
        if name not in files or (folder / name).read_bytes() != as_bytes(files[name]):
            raise FolderError(f"{folder / name} is in the way, and rulesite did not write it; move it away")
    files = {name: content for name, content in files.items() if name not in theirs}
    old = read_files(folder, own)
    _write_ledger(folder, own | files.keys())  # If the process is killed, the next build still knows them all.
    try:
        changes = write_files(folder, files, old)
    except BaseException as error:
        write_files(folder, old, read_files(folder, own_names(folder)))
        _write_ledger(folder, own)
        if isinstance(error, OSError):
            advice = "close any program that has one of its files open, and try again"
            raise FolderError(f"{folder} could not be updated, and is as it was ({error}); {advice}") from None
        raise
    _write_ledger(folder, set(files))
    return changes


def _write_ledger(folder: Path, names: set[str]) -> None:
    write_whole(folder, LEDGER, "".join(f"{name}\n" for name in sorted(names)).encode())
