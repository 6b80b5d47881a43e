"""Content to `build/docs/`. A generator that is run again passes over the games whose files have not changed."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from stat import S_ISDIR
from tempfile import TemporaryDirectory

from rulesite.cores import on_all_cores
from rulesite.editions import load_edition
from rulesite.link.linked import LinkedGame
from rulesite.load import load_home
from rulesite.memory import keeping
from rulesite.problems import ContentError, Problem, has_errors
from rulesite.read.games import game_folders
from rulesite.read.home import HOME
from rulesite.read.revision import copy_content
from rulesite.read.scripts import FOLDER as _SCRIPTS
from rulesite.render.games import RenderedGame, render_game
from rulesite.render.options import Files, Options, Plan, Recipe, made
from rulesite.render.site import render_site
from rulesite.write import Changes, replace_files, write_files

Stamp = list[tuple[str, int, int]]


@dataclass(frozen=True)
class _Result:
    stamps: dict[str, Stamp | None]
    """Of each folder that the game was read from."""
    problems: list[Problem]
    rendered: RenderedGame | None
    linked: LinkedGame | None
    """Kept only for a home page to link to."""

    def is_current(self, stamps: dict[str, Stamp], has_home: bool) -> bool:
        is_whole = self.rendered is not None and (self.linked is not None or not has_home)
        return is_whole and all(stamps.get(key) == stamp for key, stamp in self.stamps.items())


class Generator:
    def __init__(self, root: Path, options: Options, docs: Path) -> None:
        self.root = root
        self.options = options
        self.docs = docs
        self.warnings: list[Problem] = []
        self.home: str | None = None
        """What a link to the home page should say. There is none where that page only opens the one game."""
        self.waiting: dict[str, Recipe] = {}
        """The files that the last run left unmade."""
        self._results: dict[str, _Result] = {}
        self._written: Files | None = None

    def run(self, added: Files, starting: Callable[[str], None] = lambda game: None, *, whole: bool = True) -> Changes:
        """Raises ContentError, and writes nothing, if the content has errors. `starting` hears of each game.

        `added` are files of the project's own, which never replace generated ones. Unless the site is wanted
        `whole`, the files that take work are not written, but left `waiting`.
        """
        problems: list[Problem] = []
        folders = game_folders(self.root, problems)
        stamps = {key: stamp_of(folder) for key, folder in folders.items()}
        stamps[_SCRIPTS] = stamp_of(self.root / _SCRIPTS)
        has_home = (self.root / HOME).exists()
        kept = {key: last for key, last in self._results.items() if last.is_current(stamps, has_home)}
        stale = sorted(folders.keys() - kept.keys(), key=lambda key: (-len(stamps[key]), key))
        with self._earlier() as earlier:

            def generate(game_id: str) -> _Result:
                starting(game_id)
                result = self._game(game_id, folders[game_id], stamps, earlier, has_home)
                game = result.rendered
                return replace(result, rendered=replace(game, plan={**made(game.plan)})) if game and whole else result

            # A linked game cannot leave its process, and a server's caches must fill in its own.
            fresh = list(map(generate, stale)) if has_home or self.options.live else on_all_cores(generate, stale)
        kept.update(zip(stale, fresh, strict=True))
        self._results = results = {key: kept[key] for key in folders}
        problems += [problem for result in results.values() for problem in result.problems]
        if has_errors(problems):
            raise ContentError(problems)
        linked = {key: result.linked for key, result in results.items() if result.linked}
        home = load_home(self.root, linked, problems) if has_home else None
        self.warnings = problems
        games = [result.rendered for result in self._results.values() if result.rendered]
        self.home = "All games" if len(games) > 1 else "Home" if home else None
        plan: Plan = {**added, **render_site(games, home, self.options)}
        self.waiting = {} if whole else {name: each for name, each in plan.items() if callable(each)}
        files = made({name: each for name, each in plan.items() if name not in self.waiting})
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

    def _game(self, game_id: str, folder: Path, stamps: dict[str, Stamp], earlier: Path | None, keep: bool) -> _Result:
        loaded = load_edition(self.root, game_id, folder, self.options, earlier)
        read = {key: stamps.get(key) for key in (game_id, _SCRIPTS, *(base.id for base in loaded.linked.game.bases))}
        if has_errors(loaded.problems):
            return _Result(read, loaded.problems, None, None)
        with keeping(game_id, "rendered"):
            rendered = render_game(loaded.linked, self.options, loaded.comparisons)
        return _Result(read, loaded.problems, rendered, loaded.linked if keep else None)


def stamp_of(path: Path) -> Stamp:
    """Something that changes whenever the file does, or one in the folder."""
    stamp: Stamp = []
    waiting: list[Path | os.DirEntry[str]] = [path]
    while waiting:
        entry = waiting.pop()
        try:
            status = entry.stat()
            if S_ISDIR(status.st_mode) and (entry is path or not entry.is_symlink()):
                waiting += os.scandir(entry)
        except OSError:
            continue  # An editor's temporary file can vanish as we look.
        stamp.append((os.fspath(entry), status.st_mtime_ns, status.st_size))
    return stamp
