"""A table that was written in Markdown, as the same model that a YAML table has."""

from dataclasses import replace

from rulesite.link.linked import PageTable
from rulesite.link.targets import Target
from rulesite.link.weave import Weaving
from rulesite.model.game import Page
from rulesite.model.table import Column, Row, RowSettings, Table, TableSettings, Value
from rulesite.names import slug, unused
from rulesite.problems import Place
from rulesite.read.grids import Cell, Grid

_NO_SETTINGS = RowSettings.model_construct()
_LONGEST_NAME = 60


def page_table(grid: Grid, target: Target, page: Page, weaving: Weaving) -> PageTable:
    """Its cells hold their words, and are shown as they were typed."""
    anchor, keys = target.url.partition("#")[2], _keys(grid)
    columns = {
        key: Column.model_construct(type="range" if grid.roll and not index else "text", label=cell.text or " ")
        for index, (key, cell) in enumerate(zip(keys, grid.head, strict=True))
    }
    heads = [_html(cell, weaving, is_label=True) for cell in grid.head]
    if grid.roll and not any(heads):
        heads[:2] = ["Roll", "Result"][: len(heads)]
    shown: dict[Row, dict[str, str]] = {}
    for index, cells in enumerate(grid.rows, 1):
        by_key = dict(zip(keys, cells, strict=True))
        values: dict[str, Value] = {key: cell.text for key, cell in by_key.items() if cell.text}
        if grid.roll and (span := cells[0].span):
            values[keys[0]] = span
        place = Place(page.document.path, page.start.line + cells[0].line - 1)
        name, places = str(values.get("name", "")), dict.fromkeys(values, place)
        row = Row(f"{anchor}_{index}", name, values, page.shape.origin, _NO_SETTINGS, place, places)
        shown[row] = {key: _html(cell, weaving, is_label=False) for key, cell in by_key.items()}
    settings = TableSettings.model_construct(title=target.title, columns=columns, origin=page.shape.origin)
    table = Table(target.id, settings, tuple(shown), grid.roll, page.document)
    spans = [span for row in table.rows if (span := table.range_of(row))]
    if any(span.min is None for span in spans) and any(span.max is None for span in spans):
        table = replace(table, settings=settings.model_copy(update={"modifier": "Modifier"}))
    aligns = [cell.node.attributes.get("align", "") for cell in grid.head]
    return PageTable(table, anchor, dict(zip(keys, heads, strict=True)), shown, dict(zip(keys, aligns, strict=True)))


def _keys(grid: Grid) -> list[str]:
    """The first column names the rows, if it holds a few words that differ from row to row."""
    taken = {"name"}
    keys = [unused(slug(cell.text) or "column", taken) for cell in grid.head]
    names = [row[0].text for row in grid.rows]
    if not grid.roll and len(set(names)) == len(names) > 1:
        short = all(len(name) <= _LONGEST_NAME and any(map(str.isalpha, name)) for name in names)
        keys[0] = "name" if short else keys[0]
    return keys


def _html(cell: Cell, weaving: Weaving, *, is_label: bool) -> str:
    """A heading is a button that sorts, so nothing in it links itself."""
    return weaving.html(cell.node.children, "summary" if is_label else "td") if cell.node.children else ""
