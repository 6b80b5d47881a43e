"""`rulesite diff`: what changed in the rules between a revision and the files as they are now."""

from pathlib import Path
from tempfile import TemporaryDirectory

from rulesite.commands.diff.report import game_report, shown
from rulesite.load import load_project, project_root
from rulesite.problems import Problem
from rulesite.read.revision import copy_content
from rulesite.render.diff.compare import compare
from rulesite.render.diff.items import game_item

_MOST_CHARACTERS = 250_000
"""At four bytes each, GitHub's job summary holds no more."""


def rules_diff(folder: Path, revision: str) -> str:
    root = project_root(folder)
    with TemporaryDirectory() as earlier:
        copy_content(root, revision, Path(earlier))
        old_games, old_problems = load_project(Path(earlier))
    new_games, new_problems = load_project(root)
    unread = {path for games in (old_games, new_games) for linked in games.values() for path in linked.game.unread}
    old, new = ([game_item(linked) for linked in games.values()] for games in (old_games, new_games))
    for game in (*old, *new):
        game.path = ""  # A game is there whether or not its game.yml can be read.
    report = [paragraph for change in compare(old, new, unread) for paragraph in game_report(change)]
    cautions = [*_caution("That revision", old_problems if old_games else []), *_caution("The content", new_problems)]
    text = "\n\n".join(
        [f"# Rules changes since {shown(revision)}", *cautions, *(report or ["No changes to the rules."])]
    )
    if len(text) > _MOST_CHARACTERS:
        return text[: text.rindex("\n", 0, _MOST_CHARACTERS)] + "\n\nThe rest is left out, for length."
    return text


def _caution(subject: str, problems: list[Problem]) -> list[str]:
    errors = [problem for problem in problems if problem.severity == "error"]
    if not errors:
        return []
    count = f"{len(errors)} error{'s' * (len(errors) > 1)}"
    return [f"> {subject} has {count}, so this report may be incomplete. The first: {shown(str(errors[0]))}"]
