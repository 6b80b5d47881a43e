"""A game as one site shows it: with or without its secrets, and held against its base and an earlier revision."""

from dataclasses import dataclass, field
from pathlib import Path

from rulesite.link.linked import LinkedGame
from rulesite.load import load_game
from rulesite.problems import Problem, has_errors
from rulesite.read.games import game_folders
from rulesite.render.diff.comparison import Comparison
from rulesite.render.options import Options


@dataclass(frozen=True)
class Edition:
    linked: LinkedGame
    problems: list[Problem]
    comparisons: dict[str, Comparison] = field(default_factory=dict)
    """By the id of the page that lists each."""


def load_edition(root: Path, game_id: str, folder: Path, options: Options, earlier: Path | None) -> Edition:
    """`earlier` is the project as it was at `options.since`."""
    loaded = load_game(root, game_id, folder, errata=earlier is not None)
    edition = Edition(linked := loaded.shown(options.secrets), loaded.problems)
    if has_errors(loaded.problems):
        return edition
    unspoken = set() if options.secrets else loaded.secrets
    for target in loaded.secrets - unspoken:
        linked.marks[target] = [("secret", None)]
    if linked.game.bases:
        base = load_game(root, game_id, folder, base=True).shown(options.secrets)
        edition.comparisons["changes"] = Comparison(base, linked, base.game.title, unspoken)
        linked.earlier.update(edition.comparisons["changes"].earlier_values())
    if earlier:
        then = game_folders(earlier, []).get(game_id)
        old = load_game(earlier, game_id, then).shown(options.secrets) if then else None
        edition.comparisons["errata"] = Comparison(old, linked, str(options.since), unspoken)
        for target, change in edition.comparisons["errata"].changed():
            linked.marks.setdefault(target, []).append(
                ("revised" if change.old else "new", linked.targets.pages["errata"])
            )
    return edition
