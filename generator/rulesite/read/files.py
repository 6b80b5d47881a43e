"""Finding a game's files and loading them, within the limits and without leaving `content/`."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from io import FileIO
from pathlib import Path

from rulesite import limits
from rulesite.memory import remembered_with_problems
from rulesite.problems import Place, Problem

# Later stages mark their own text with noncharacters, so content must not hold any.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufdd0-\ufdef\ufffe\uffff]")
_LINE_END = re.compile("\r\n?|[\u2028\u2029]")
_LINE_START = re.compile(r"^[ \u00a0-]*(?:[\w-]+:[ \u00a0]*)?", re.MULTILINE)
"""Indentation, dashes and a key. In text copied from a web page or a chat, their spaces are often no-break ones."""
_JOINERS = re.compile(r"[\s\u200c\u200d]")
"""Persian, the scripts of India and emoji are spelled with two characters that print as nothing."""
_LITTER = re.compile(r"\..*|.*~|#.*#|thumbs\.db|desktop\.ini|__macosx", re.IGNORECASE)


def entries(root: Path, folder: Path, problems: list[Problem]) -> Iterator[Path]:
    """A folder's files and folders, in order, less editors' litter and symbolic links."""
    return map(Path, _entries(root, folder, problems))


def _entries(root: Path, folder: Path, problems: list[Problem]) -> Iterator[os.DirEntry[str]]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if _LITTER.fullmatch(entry.name):
            continue
        if not _JOINERS.sub("", entry.name).isprintable():
            fault = "this name has an invisible character, or is not UTF-8; rename it"
        elif entry.is_symlink() or not (entry.is_dir() or entry.is_file()):
            fault = "a symbolic link is not allowed in content; put the file itself here"
        else:
            yield entry
            continue
        problems.append(Problem(Place(Path(entry).relative_to(root).as_posix()), fault))


def names_under(root: Path, folder: Path, problems: list[Problem]) -> Iterator[str]:
    """The path of each file from the folder."""
    for entry in _entries(root, folder, problems):
        if entry.is_dir():
            yield from (f"{entry.name}/{name}" for name in names_under(root, Path(entry), problems))
        else:
            yield entry.name


def files_under(root: Path, folder: Path, problems: list[Problem]) -> Iterator[Path]:
    return (folder / name for name in names_under(root, folder, problems))


def load_bytes(root: Path, path: str, limit: int, problems: list[Problem]) -> bytes | None:
    try:
        # A server reads every file after each edit, and pathlib would take longer than the reading.
        with FileIO(os.path.join(root, path)) as file:  # noqa: PTH118
            if os.fstat(file.fileno()).st_size <= limit:
                return file.readall()
        problems.append(Problem(Place(path), f"this file is past the limit of {limit // 1_000_000} MB"))
    except OSError as error:
        problems.append(Problem(Place(path), f"this file cannot be opened: {error.strerror}"))
    return None


def load_text(root: Path, path: str, problems: list[Problem], *, strict: bool = True) -> str | None:
    """A lenient load drops the invisible characters that come with text pasted from a PDF."""
    data = load_bytes(root, path, limits.TEXT_BYTES, problems)
    return None if data is None else _text(path, data, strict, problems)


@remembered_with_problems
def _text(path: str, data: bytes, strict: bool, problems: list[Problem]) -> str | None:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        place = _place_after(path, data[: error.start].decode(errors="replace"))
        problems.append(
            Problem(place, "this file's encoding is not UTF-8; choose UTF-8 under 'Save as' in your editor")
        )
        return None
    text = unicodedata.normalize("NFC", _LINE_END.sub("\n", text))
    if "\u00a0" in text:
        text = _LINE_START.sub(lambda start: start[0].replace("\u00a0", " "), text)
    if not strict:
        return _FORBIDDEN.sub("", text)
    if found := forbidden_character(text):
        problems.append(Problem(_place_after(path, text[: found[0]]), found[1]))
        return None
    return text


def forbidden_character(text: str) -> tuple[int, str] | None:
    """The offset of the first character that content may not hold, and what to say of it."""
    found = _FORBIDDEN.search(text)
    return (found.start(), f"delete the invisible character U+{ord(found[0]):04X} here") if found else None


def _place_after(path: str, before: str) -> Place:
    return Place(path, before.count("\n") + 1, len(before) - before.rfind("\n"))
