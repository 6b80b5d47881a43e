"""Writing out a game's named formulas."""

from graphlib import CycleError, TopologicalSorter
from itertools import islice

from rulesite import limits
from rulesite.dice.tree import Node, substitute, variables, walk
from rulesite.model.game import Game
from rulesite.problems import Problem


def expand_formulas(game: Game, problems: list[Problem]) -> dict[str, Node]:
    """Each formula with those that it uses written out. One that has a problem is left as it was typed."""
    typed = {name: formula.tree for name, formula in game.formulas.items()}
    uses = {name: sorted(variables(tree) & typed.keys()) for name, tree in typed.items()}
    try:
        order = list(TopologicalSorter(uses).static_order())
    except CycleError as error:
        loop = error.args[1][::-1]
        message = f"a formula cannot use itself: {' uses '.join(loop[:10])}; give the variable another name"
        problems.append(Problem(game.formulas[loop[0]].place, message))
        return typed
    expanded = {f"{key.replace('-', '_')}.roll": table.roll.tree for key, table in game.tables.items() if table.roll}
    for name in order:
        tree = substitute(typed[name], expanded)
        if _too_large(tree):
            message = f"written out, this formula is past the limit of {limits.FORMULA_PARTS:,} parts"
            problems.append(Problem(game.formulas[name].place, message))
            return typed
        expanded[name] = tree
    return {name: expanded[name] for name in order}


def _too_large(tree: Node) -> bool:
    return any(True for _ in islice(walk(tree), limits.FORMULA_PARTS, None))
