"""Content to `build/docs/`. A generator that is run again redoes only the games whose files changed."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rulesite.load import Loaded, load_game, load_home
from rulesite.problems import ContentError, Problem, has_errors
from rulesite.read.games import game_folders
from rulesite.render.games import RenderedGame, render_game
from rulesite.render.options import Files, Options
from rulesite.render.site import render_site
from rulesite.write import Changes, replace_files, write_files

Stamp = list[tuple[str, int, int]]


@dataclass(frozen=True)
class _Result:
    stamp: Stamp
    loaded: Loaded
    rendered: RenderedGame | None


class Generator:
    def __init__(self, root: Path, options: Options, docs: Path) -> None:
        self.root = root
        self.options = options
        self.docs = docs
        self.warnings: list[Problem] = []
        self.home: str | None = None
        """What a link to the home page should say. There is none where that page only opens the one game."""
        self._results: dict[str, _Result] = {}
        self._written: Files | None = None

    def run(self, added: Files, starting: Callable[[str], None] = lambda game: None) -> Changes:
        """Raises ContentError, and writes nothing, if the content has errors. `starting` hears of each game.

        `added` are files of the project's own, which never replace generated ones.
        """
        problems: list[Problem] = []
        results = {}
        for game_id, folder in game_folders(self.root, problems).items():
            starting(game_id)
            results[game_id] = self._game(game_id, folder)
        self._results = results
        problems += [problem for result in results.values() for problem in result.loaded.problems]
        if has_errors(problems):
            raise ContentError(problems)
        home = load_home(self.root, {key: result.loaded.linked for key, result in results.items()}, problems)
        self.warnings = problems
        games = [result.rendered for result in self._results.values() if result.rendered]
        self.home = "All games" if len(games) > 1 else "Home" if home else None
        files = added | render_site(games, home, self.options)
        changes = write_files(self.docs, files, self._written) if self._written else replace_files(self.docs, files)
        self._written = files
        return changes

    def _game(self, game_id: str, folder: Path) -> _Result:
        stamp = stamp_of(folder) + stamp_of(self.root / "overrides" / "games")
        if (last := self._results.get(game_id)) and last.stamp == stamp:
            return last
        loaded = load_game(self.root, game_id, folder)
        rendered = None if has_errors(loaded.problems) else render_game(loaded.linked, self.options)
        return _Result(stamp, loaded, rendered)


def stamp_of(folder: Path) -> Stamp:
    """Something that changes whenever a file in the folder does."""
    stamp = []
    for parent, folders, names in os.walk(folder):
        for path in (Path(parent, name) for name in folders + names):
            with suppress(FileNotFoundError):  # An editor's temporary file can vanish as we look.
                status = path.lstat()
                stamp.append((str(path), status.st_mtime_ns, status.st_size))
    return stamp
