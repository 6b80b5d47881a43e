"""The stages up to rendering, in order: read, link, check."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from rulesite.check.games import check_game
from rulesite.link.games import link_game
from rulesite.link.linked import LinkedGame
from rulesite.problems import ContentError, Problem
from rulesite.read.games import game_folders, read_game
from rulesite.read.home import read_home


@dataclass(frozen=True)
class Loaded:
    linked: LinkedGame
    problems: list[Problem]


def load_game(root: Path, game_id: str, folder: Path) -> Loaded:
    problems: list[Problem] = []
    linked = link_game(read_game(root, game_id, folder, problems), problems)
    return Loaded(linked, sorted({*problems, *check_game(linked)}))


def load_project(root: Path) -> tuple[dict[str, LinkedGame], list[Problem]]:
    """Every game, as far as it can be read, and every problem."""
    problems: list[Problem] = []
    loaded = {key: load_game(root, key, folder) for key, folder in game_folders(root, problems).items()}
    problems += [problem for each in loaded.values() for problem in each.problems]
    games = {key: each.linked for key, each in loaded.items()}
    load_home(root, games, problems)
    return games, problems


def load_home(root: Path, games: Mapping[str, LinkedGame], problems: list[Problem]) -> LinkedGame | None:
    """The home page's text, if the project has one."""
    home = read_home(root, games, problems)
    return link_game(home, problems, games) if home else None


def project_root(folder: str | PathLike[str]) -> Path:
    """The folder as an absolute path. Raises ContentError if it holds no game."""
    root, problems = Path(folder).absolute(), list[Problem]()
    if not game_folders(root, problems):
        raise ContentError(problems)
    return root
