"""Games' own scripts, from `overrides/games/`: the project's first, and then those that ship with rulesite."""

from collections.abc import Iterable
from pathlib import Path

from rulesite import limits
from rulesite.assets import shipped
from rulesite.model.script import Needs, Scripts
from rulesite.problems import Problem
from rulesite.read.files import entries, files_under, load_bytes, load_text
from rulesite.read.shapes import read_shape
from rulesite.read.yaml_nodes import parse_yaml

FOLDER = "overrides/games"
_NEEDS = ".needs.yml"
_UNPUBLISHED = (_NEEDS, ".test.js", ".md")


def read_scripts(root: Path, modules: Iterable[str], problems: list[Problem]) -> Scripts:
    """A project's file takes the place of a bundled one of the same path, so one script can be changed alone."""
    wanted = set(modules)
    if not wanted:
        return Scripts()
    bases = [shipped("overrides").parent, root]
    homes = {path: base for base in bases for path in script_paths(base, problems)}
    available = {path.removesuffix(".js") for path in homes if path.endswith(".js") and path.count("/") == 1}
    found = sorted(wanted & available)
    games = {module.partition("/")[0] for module in found}
    files = {
        path: load_bytes(base, f"{FOLDER}/{path}", limits.IMAGE_BYTES, problems) or b""
        for path, base in homes.items()
        if path.partition("/")[0] in games and not path.endswith(_UNPUBLISHED)
    }
    needs = {module: _needs(homes[f"{module}.js"], module, problems) for module in found}
    return Scripts(needs, files, tuple(sorted(available)))


def script_paths(base: Path, problems: list[Problem]) -> list[str]:
    """The files in each game's folder of scripts, by path under `overrides/games/`."""
    top = base / FOLDER
    folders = [path for path in entries(base, top, problems) if path.is_dir()] if top.is_dir() else []
    return [path.relative_to(top).as_posix() for folder in folders for path in files_under(base, folder, problems)]


def _needs(base: Path, module: str, problems: list[Problem]) -> Needs:
    path = f"{FOLDER}/{module}{_NEEDS}"
    text = load_text(base, path, problems) if (base / path).is_file() else None
    node = parse_yaml(path, text, problems) if text else None
    return (read_shape(Needs, node, problems) if node else None) or Needs()
