"""Widgets: their formulas, their scripts, and each type's own rules."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from rulesite.check.scripts import script_problems
from rulesite.dice.parse import ExpressionError, parse
from rulesite.dice.tree import Node, has_dice, substitute, variables
from rulesite.link.linked import LinkedGame
from rulesite.model.game import Declared
from rulesite.model.shape import Formula, KeyPath, marked_values, tables_named
from rulesite.model.widgets.base import WidgetShape
from rulesite.model.widgets.inputs import InputWidget, Mistakes
from rulesite.model.widgets.roll import RollWidget
from rulesite.model.widgets.sheet import SheetWidget
from rulesite.model.widgets.table import TableWidget
from rulesite.model.widgets.tracker import TrackerWidget
from rulesite.problems import Problem, quoted, suggestion


def widget_problems(widget: Declared[WidgetShape], linked: LinkedGame) -> Iterator[Problem]:
    shape, tables = widget.shape, linked.game.tables
    named = map(tables.get, tables_named(shape))
    if any(table is None or table.document.path in linked.game.unread for table in named):
        return  # Already reported, and nothing more can be known.
    for path, value in marked_values(shape):
        if isinstance(value, Formula):
            yield from _formula_problems(widget, path, value, linked)
    yield from script_problems(widget, linked.game)
    yield from _main_sheet_problems(widget, linked)
    for name in shape.inputs if isinstance(shape, InputWidget) else ():
        if name in linked.formulas:
            place = widget.node.find(("inputs",)).key_place(name)
            yield Problem(place, f"a formula is also called '{name}', and would hide this input; rename one")
    mistakes = [*shape.mistakes(tables)]
    if isinstance(shape, SheetWidget):
        mistakes += [*_loops(shape, linked), *_played_widget_mistakes(shape, linked)]
    if isinstance(shape, TrackerWidget):
        mistakes += shape.partner_mistakes({key: each.shape for key, each in linked.game.widgets.items()})
    yield from (Problem(widget.place(path), message) for path, message in mistakes)


def _main_sheet_problems(widget: Declared[WidgetShape], linked: LinkedGame) -> Iterator[Problem]:
    """Of several sheets, one has the characters that players saved while the game had no other."""
    sheets = {key: each.shape for key, each in linked.game.widgets.items() if isinstance(each.shape, SheetWidget)}
    main = [key for key, shape in sheets.items() if shape.main]
    if widget.id in main[1:]:
        yield Problem(widget.place(("main",)), f"'{main[0]}' is already the main sheet; take 'main' off one of them")
    elif not main and len(sheets) > 1 and widget.id == next(iter(sheets)):
        message = (
            f"no sheet has 'main: true', so characters saved before the game had several go to '{widget.id}'; "
            "add that line to the oldest sheet"
        )
        yield Problem(widget.place(("type",)), message, "warning")


def _formula_problems(widget: Declared[WidgetShape], path: KeyPath, text: str, linked: LinkedGame) -> Iterator[Problem]:
    place = widget.place(path)
    try:
        tree = parse(text)
    except ExpressionError as error:
        yield Problem(widget.document.locate(place, text, error.offset), error.message)
        return
    shape, game, formulas = widget.shape, linked.game, linked.formulas
    shows_input = path[0] == "inputs" and path[2:] == ("when",)
    if shows_input or any(path[: len(start)] == start for start in shape.never_rolled):
        carriers = sorted(variables(tree) & _dice_names(shape, linked))
        if has_dice(tree) or carriers:
            advice = "use a number or an input" if has_dice(tree) else f"'{carriers[0]}' brings some in"
            yield Problem(place, f"'{path[-1]}' is never rolled, so it cannot have dice; {advice}")
    known = shape.variables(path, game.tables) | {f"ruling.{key.replace('-', '_')}" for key in game.rulings}
    if isinstance(shape, TrackerWidget):
        known |= shape.partner_variables(path, {key: each.shape for key, each in game.widgets.items()}, game.tables)
    for name in sorted(variables(substitute(tree, formulas)) - known):
        sources = ("formulas.", "rulings.") if name.startswith("ruling.") else "formulas."
        if any(unread.rpartition("/")[2].startswith(sources) for unread in game.unread):
            return
        through = [used for used in variables(tree) if used in formulas and name in variables(formulas[used])]
        subject = f"the formula '{min(through)}' needs '{name}', which" if through else f"'{name}'"
        hint = suggestion(name, [*sorted(known), *formulas])
        what = "one of the game's rulings" if name.startswith("ruling.") else "an input or a formula here"
        yield Problem(place, f"{subject} is not {what}{hint}")


def _definitions(shape: WidgetShape, linked: LinkedGame) -> Iterator[tuple[str, KeyPath, Node]]:
    for name, path, text in shape.definitions():
        with suppress(ExpressionError):  # Reported with every other formula's.
            yield name, path, substitute(parse(text), linked.formulas)


def _dice_names(shape: WidgetShape, linked: LinkedGame) -> set[str]:
    """The cells, options and named formulas that may hold dice."""
    names = shape.dice_cells(linked.game.tables)
    # An option uses only those above it, and formulas are written out, so one pass in this order is enough.
    for name, tree in [*((name, tree) for name, _, tree in _definitions(shape, linked)), *linked.formulas.items()]:
        if has_dice(tree) or variables(tree) & names:
            names.add(name)
    return names


def _loops(sheet: SheetWidget, linked: LinkedGame) -> Mistakes:
    uses: dict[str, dict[str, KeyPath]] = defaultdict(dict)
    for name, path, tree in _definitions(sheet, linked):
        uses[name] |= dict.fromkeys(sorted(variables(tree)), path)
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        yield uses[loop[0]][loop[1]], f"a field cannot be worked out from itself: {' uses '.join(loop[:10])}"


def _played_widget_mistakes(sheet: SheetWidget, linked: LinkedGame) -> Mistakes:
    for path, button, _ in sheet.placed_buttons():
        played = linked.game.widgets.get(button.widget or "")
        if played is None:
            continue
        if not isinstance(played.shape, RollWidget | TableWidget):
            message = f"a button plays a roll or table widget, and '{button.widget}' is a {played.shape.type}"
            yield (*path, "widget"), message
            continue
        inputs = played.shape.inputs
        for name in button.inputs:
            if name not in inputs:
                message = f"the widget '{button.widget}' has no input {quoted(name)}{suggestion(name, inputs)}"
                yield (*path, "inputs", name), message
