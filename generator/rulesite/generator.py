"""Content to `build/docs/`. A generator that is run again redoes only the games whose files changed."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rulesite.editions import Edition, load_edition
from rulesite.load import load_home
from rulesite.problems import ContentError, Problem, has_errors
from rulesite.read.games import game_folders
from rulesite.read.revision import copy_content
from rulesite.read.scripts import FOLDER as _SCRIPTS
from rulesite.render.games import RenderedGame, render_game
from rulesite.render.options import Files, Options
from rulesite.render.site import render_site
from rulesite.write import Changes, replace_files, write_files

Stamp = list[tuple[str, int, int]]


@dataclass(frozen=True)
class _Result:
    stamps: dict[str, Stamp | None]
    """Of each folder that the game was read from."""
    loaded: Edition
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
        folders = game_folders(self.root, problems)
        stamps = {key: stamp_of(folder) for key, folder in folders.items()}
        stamps[_SCRIPTS] = stamp_of(self.root / _SCRIPTS)
        with self._earlier() as earlier:
            for game_id, folder in folders.items():
                starting(game_id)
                results[game_id] = self._game(game_id, folder, stamps, earlier)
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

    @contextmanager
    def _earlier(self) -> Iterator[Path | None]:
        """The project as it was at the revision that errata are counted from."""
        if self.options.since is None:
            yield None
            return
        with TemporaryDirectory() as folder:
            copy_content(self.root, self.options.since, Path(folder))
            yield Path(folder)

    def _game(self, game_id: str, folder: Path, stamps: dict[str, Stamp], earlier: Path | None) -> _Result:
        last = self._results.get(game_id)
        if last and last.rendered and all(stamps.get(key) == stamp for key, stamp in last.stamps.items()):
            return last
        loaded = load_edition(self.root, game_id, folder, self.options, earlier)
        read = {key: stamps.get(key) for key in (game_id, _SCRIPTS, *(base.id for base in loaded.linked.game.bases))}
        rendered = None if has_errors(loaded.problems) else render_game(loaded.linked, self.options, loaded.comparisons)
        return _Result(read, loaded, rendered)


def stamp_of(folder: Path) -> Stamp:
    """Something that changes whenever a file in the folder does."""
    stamp = []
    for parent, folders, names in os.walk(folder):
        for path in (Path(parent, name) for name in folders + names):
            with suppress(FileNotFoundError):  # An editor's temporary file can vanish as we look.
                status = path.lstat()
                stamp.append((str(path), status.st_mtime_ns, status.st_size))
    return stamp
