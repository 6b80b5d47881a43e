"""`rulesite apply`: changes are made in a copy of the content, and reach the project only if that passes `check`."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from rulesite.commands.apply.changes import Target
from rulesite.commands.apply.suggestions import read_suggestions, refuse
from rulesite.load import load_project
from rulesite.problems import ContentError, Place, Problem
from rulesite.read.files import load_text
from rulesite.read.scripts import FOLDER as _SCRIPTS


def apply_file(root: Path, file: Path) -> list[str]:
    """Says what it changed. Raises ContentError, and changes nothing, if any suggestion cannot be made."""
    problems: list[Problem] = []
    if (text := load_text(Path(), str(file), problems)) is None:
        raise ContentError(problems)
    suggestions = read_suggestions(str(file), text)
    before: dict[str, bytes | None] = {}
    told = []
    with TemporaryDirectory(prefix="rulesite-") as folder:
        copy = Path(folder).resolve()
        for name in ("content", _SCRIPTS):
            if (root / name).is_dir():
                shutil.copytree(root / name, copy / name, symlinks=True, copy_function=shutil.copyfile)
        for each in suggestions:
            target = Target(copy, each)
            file = copy / target.path
            if file.resolve() != file:
                refuse(Place(target.path), "this is reached by a symbolic link, which content cannot hold")
            old = _read(file)
            before.setdefault(target.path, old)
            new, line = target.changed(old or b"")
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(new)
            told.append(f"{target.path}: {' '.join(line.split())}")
        if errors := [problem for problem in load_project(copy)[1] if problem.severity == "error"]:
            raise ContentError(errors)
        _write_all(root, before, {path: (copy / path).read_bytes() for path in before})
    return told


def _read(file: Path) -> bytes | None:
    return file.read_bytes() if file.exists() else None


def _write_all(root: Path, before: dict[str, bytes | None], after: dict[str, bytes]) -> None:
    for path, old in before.items():
        if _read(root / path) != old:
            refuse(Place(path), "this file was saved while the suggestion was being checked; try again")
    with ExitStack() as undo:
        for path, new in after.items():
            _put(root / path, new)
            undo.callback(_put, root / path, before[path])
        undo.pop_all()


def _put(file: Path, data: bytes | None) -> None:
    """Whole or not at all."""
    if data is None:
        file.unlink()
        return
    file.parent.mkdir(exist_ok=True)
    draft = file.with_name(f".{file.name}.new")
    try:
        draft.unlink(missing_ok=True)
        draft.write_bytes(data)
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
