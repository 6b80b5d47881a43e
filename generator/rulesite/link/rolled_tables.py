"""Tables written in Markdown that something rolls on, as tables like any other."""

import re
from contextlib import suppress
from dataclasses import replace

from rulesite.link.linked import LinkedGame, PageTable
from rulesite.link.targets import LinkError
from rulesite.model.shape import TableId, tables_named
from rulesite.model.table import Table
from rulesite.model.widgets.generator import GeneratorWidget, Part
from rulesite.names import slug

NESTED = re.compile(r' data-nested="([^"]+)"')
"""How a `[[roll:table]]` is marked once it is linked."""


def with_rolled_tables(linked: LinkedGame) -> LinkedGame:
    """The game as generators and nested rolls see it. Each part has its table's id, and those tables are the game's."""
    widgets = dict(linked.game.widgets)
    for key, widget in widgets.items():
        if isinstance(widget.shape, GeneratorWidget):
            parts = {name: _with_id(part, linked) for name, part in widget.shape.parts.items()}
            widgets[key] = replace(widget, shape=widget.shape.model_copy(update={"parts": parts}))
    cells = (html for written in linked.page_tables.values() for row in written.cells.values() for html in row.values())
    named = {name for widget in widgets.values() for name in tables_named(widget.shape)}
    named |= {name for html in (*linked.prose.values(), *cells) for name in NESTED.findall(html)}
    tables, prose = dict(linked.game.tables), dict(linked.prose)
    for written in (each for each in linked.page_tables.values() if each.table.id in named):
        tables[written.table.id] = _with_markdown_columns(written)
        for row, shown in written.cells.items():
            prose |= {(linked.targets.rows[row], str(value)): shown[key] for key, value in row.cells.items()}
    return replace(linked, game=replace(linked.game, tables=tables, widgets=widgets), prose=prose)


def _with_id(part: Part, linked: LinkedGame) -> Part:
    return part.model_copy(update={"table": TableId(_id_of(part.table, linked))}) if part.table else part


def _id_of(name: str, linked: LinkedGame) -> str:
    """Where a section has several tables, a column's heading may stand for the section's."""
    with suppress(LinkError):
        return linked.targets.table(name).id
    path, _, heading = name.partition("#")
    page = linked.targets.page_named(path) if heading else None
    tables = (written.table for target, written in linked.page_tables.items() if page and target.parent == page)
    return next((table.id for table in tables if slug(heading) in table.columns), name)


def _with_markdown_columns(written: PageTable) -> Table:
    table = written.table
    marked = {key for shown in written.cells.values() for key, html in shown.items() if "<" in html} - {table.range_key}
    columns = {
        key: column.model_copy(update={"type": "markdown"}) if key in marked else column
        for key, column in table.columns.items()
    }
    return replace(table, settings=table.settings.model_copy(update={"columns": columns}))
