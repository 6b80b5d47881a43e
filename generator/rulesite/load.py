"""The stages up to rendering, in order: read, link, check."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from rulesite.check.games import check_game
from rulesite.link.games import link_game
from rulesite.link.linked import LinkedGame
from rulesite.link.secrets import for_want_of_secrets, secrets_of, withheld_from
from rulesite.link.targets import Target
from rulesite.memory import keeping
from rulesite.model.game import Game
from rulesite.names import slug
from rulesite.problems import ContentError, Problem, has_errors
from rulesite.read.games import game_folders, read_game
from rulesite.read.home import read_home
from rulesite.read.secrets import Withheld

_QUOTED = re.compile(r"'(.+?)'(?=$|[ ;,])")


@dataclass(frozen=True)
class Loaded:
    linked: LinkedGame
    """The whole game, secrets and all."""
    problems: list[Problem]
    secrets: set[Target]
    public: LinkedGame

    def shown(self, with_secrets: bool) -> LinkedGame:
        return self.linked if with_secrets else self.public


def load_game(root: Path, game_id: str, folder: Path, *, base: bool = False, errata: bool = False) -> Loaded:
    """A game with secrets is read twice, the second time without them, so that no later stage can let one slip."""

    def load(withheld: Withheld | None) -> tuple[LinkedGame, list[Problem]]:
        found: list[Problem] = []
        with keeping(game_id, base, errata, withheld is None):
            game = replace(read_game(root, game_id, folder, found, withheld, base=base), has_errata=errata)
            linked = link_game(game, found)
            return linked, [_with_removal(problem, game) for problem in (*found, *check_game(linked))]

    linked, problems = load(None)
    public = linked
    if secrets := secrets_of(linked):
        public, more = load(withheld_from(linked, secrets, problems))
        problems += [] if has_errors(problems) else list(for_want_of_secrets(more, problems, public))
    # An image that nothing public shows may be a secret's or, in a folder that was brought whole, a draft's.
    doubtful, about = linked.images if linked.game.strict else set(public.game.images), public.game.about.shape
    for path in doubtful - public.images - {about.logo, about.cover}:
        del public.game.images[path]
    return Loaded(linked, sorted(set(problems)), secrets, public)


def _with_removal(problem: Problem, game: Game) -> Problem:
    """A dead link says which layer took its target away."""
    for name in _QUOTED.findall(problem.message.partition("; ")[0]) if game.removed else ():
        place = game.removed.get(slug(name.rpartition("/")[2]))
        if place and place != problem.place:
            advice = f"{place.path}:{place.line} removes it, so change this in the layer too, or keep it"
            return replace(problem, message=f"{problem.message.partition('; ')[0]}; {advice}")
    return problem


def load_project(root: Path) -> tuple[dict[str, LinkedGame], list[Problem]]:
    """Every game, as far as it can be read, and every problem."""
    problems: list[Problem] = []
    loaded = {key: load_game(root, key, folder) for key, folder in game_folders(root, problems).items()}
    problems += [problem for each in loaded.values() for problem in each.problems]
    games = {key: each.linked for key, each in loaded.items()}
    load_home(root, {key: each.public for key, each in loaded.items()}, problems)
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
