"""Widgets: their formulas, their scripts, and each type's own rules."""

from collections.abc import Iterator

from rulesite.assets import game_modules
from rulesite.dice.parse import ExpressionError, parse
from rulesite.dice.tree import substitute, variables
from rulesite.link.linked import LinkedGame
from rulesite.model.game import Declared
from rulesite.model.shape import Formula, KeyPath, Module, TableId, marked_values
from rulesite.model.widgets.base import WidgetShape
from rulesite.model.widgets.inputs import InputWidget
from rulesite.problems import Problem, quoted, suggestion


def widget_problems(widget: Declared[WidgetShape], linked: LinkedGame) -> Iterator[Problem]:
    marked = list(marked_values(widget.shape))
    tables = linked.game.tables
    named = [tables.get(value) for _, value in marked if isinstance(value, TableId)]
    if any(table is None or table.document.path in linked.game.unread for table in named):
        return  # Already reported, and nothing more can be known.
    for path, value in marked:
        if isinstance(value, Formula):
            yield from _formula_problems(widget, path, value, linked)
        elif isinstance(value, Module) and value not in game_modules():
            yield Problem(widget.place(path), f"there is no script {quoted(value)}{suggestion(value, game_modules())}")
    for name in widget.shape.inputs if isinstance(widget.shape, InputWidget) else ():
        if name in linked.formulas:
            place = widget.node.find(("inputs",)).key_place(name)
            yield Problem(place, f"a formula is also called '{name}', and would hide this input; rename one")
    for path, message in widget.shape.mistakes(tables):
        yield Problem(widget.place(path), message)


def _formula_problems(widget: Declared[WidgetShape], path: KeyPath, text: str, linked: LinkedGame) -> Iterator[Problem]:
    place = widget.place(path)
    try:
        tree = parse(text)
    except ExpressionError as error:
        yield Problem(widget.document.locate(place, text, error.offset), error.message)
        return
    known = widget.shape.variables(path, linked.game.tables)
    formulas = linked.formulas
    for name in sorted(variables(substitute(tree, formulas)) - known):
        if any(path.rpartition("/")[2].startswith("formulas.") for path in linked.game.unread):
            return
        through = [used for used in variables(tree) if used in formulas and name in variables(formulas[used])]
        subject = f"the formula '{min(through)}' needs '{name}', which" if through else f"'{name}'"
        hint = suggestion(name, [*sorted(known), *formulas])
        yield Problem(place, f"{subject} is not an input or a formula here{hint}")
