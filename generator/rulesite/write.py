"""Bringing a folder into line with the generated files. A file that has not changed is not touched."""

from dataclasses import dataclass
from pathlib import Path

from rulesite.render.options import Files


@dataclass(frozen=True)
class Changes:
    written: set[str]
    removed: set[str]


def write_files(folder: Path, files: Files, known: Files | None = None) -> Changes:
    """`known` is what the folder holds, if the caller wrote it last. Without it, the folder is read."""
    if known is None:
        found = (path for path in folder.rglob("*") if path.is_file())
        known = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
    removed = known.keys() - files.keys()
    for name in removed:
        remove_file(folder, name)
    written = set()
    for name, content in files.items():
        old = known.get(name)
        if old is None or (old is not content and _as_bytes(old) != _as_bytes(content)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(_as_bytes(content))
            written.add(name)
    return Changes(written, removed)


def remove_file(folder: Path, name: str) -> None:
    """Remove a file, and the folders that this leaves empty."""
    (folder / name).unlink(missing_ok=True)
    for parent in Path(name).parents[:-1]:
        if (folder / parent).is_dir() and not any((folder / parent).iterdir()):
            (folder / parent).rmdir()


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content
