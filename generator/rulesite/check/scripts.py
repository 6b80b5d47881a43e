"""Holding the content to what the scripts that it names say that they need."""

from collections.abc import Collection, Iterator

from rulesite.model.game import Declared, Game
from rulesite.model.script import Needs
from rulesite.model.shape import TableId
from rulesite.model.widgets.base import WidgetShape
from rulesite.model.widgets.sheet import SheetWidget
from rulesite.model.widgets.tool import ToolWidget
from rulesite.problems import Place, Problem, quoted, suggestion


def script_problems(widget: Declared[WidgetShape], game: Game) -> Iterator[Problem]:
    shape, here = widget.shape, widget.place(("module",))
    if not isinstance(shape, ToolWidget) or not shape.module:
        return
    module, needs = shape.module, game.scripts.needs.get(shape.module)
    if needs is None:
        advice = suggestion(module, game.scripts.available)
        yield Problem(here, f"there is no script {quoted(module)} in overrides/games/{advice}")
    elif needs.type not in (None, shape.type):
        yield Problem(here, f"the script '{module}' is for a {needs.type}; write 'type: {needs.type}'")
    elif not game.unread:  # What seems to be missing may stand in a file that could not be read.
        for place, lack in _lacks(widget, shape, needs, game):
            yield Problem(place, f"the script '{module}' needs {lack}")


def _lacks(widget: Declared[WidgetShape], shape: ToolWidget, needs: Needs, game: Game) -> Iterator[tuple[Place, str]]:
    """What the widget's own file names is left to the check of that file, so that nothing is reported twice."""
    here = widget.place(("module",))
    yield from _missing(here, "the table", [key for key in needs.tables if key not in shape.tables], game.tables)
    for key in needs.tables.keys() & game.tables.keys():
        table, columns = game.tables[key], set(needs.tables[key]).difference(shape.tables.get(TableId(key), ()))
        yield from _missing(table.document.place(("columns",)), "the column", columns, table.columns)
    yield from _missing(here, "the formula", set(needs.formulas).difference(shape.formulas), game.formulas)
    yield from _missing(here, "the widget", set(needs.widgets).difference(shape.widgets), game.widgets)
    yield from _missing(here, "the ruling", needs.rulings, game.rulings)
    yield from _missing(widget.place(("links",)), "the link", needs.links, shape.links)
    if needs.sections or needs.fields:
        yield from _sheet_lacks(widget, needs, game)


def _sheet_lacks(widget: Declared[WidgetShape], needs: Needs, game: Game) -> Iterator[tuple[Place, str]]:
    """A sheet's script is held to that sheet, and a tool's to the game's main one, or else its first."""
    main = [each for each in game.widgets.values() if isinstance(each.shape, SheetWidget) and each.shape.main]
    for each in (widget, *main, *game.widgets.values()):
        if isinstance(each.shape, SheetWidget):
            place, sections = each.node.key_place("sections"), [section.id for section in each.shape.sections]
            for key in (key for key in needs.sections if key not in sections):
                yield place, f"the section '{key}'; add 'id: {key}' to the section that it should draw in"
            yield from _missing(place, "the field", needs.fields, each.shape.fields)
            return
    yield widget.place(("module",)), "a sheet, and this game has none"


def _missing(place: Place, kind: str, wanted: Collection[str], known: Collection[str]) -> Iterator[tuple[Place, str]]:
    for name in sorted(set(wanted).difference(known)):
        yield place, f"{kind} '{name}', which is missing{suggestion(name, known)}"
