"""A page of text that holds tables: Markdown, or lists copied from a PDF."""

import re
from typing import TypeVar

from rulesite.commands.importer.pasted import PastedList, lists_in
from rulesite.commands.importer.ranges import dice_in
from rulesite.commands.importer.sheet import Marked, Sheet, listed
from rulesite.dice.prose import Dialect
from rulesite.names import fold, slug
from rulesite.problems import quoted
from rulesite.read.grids import Cell, Grid, grids_in

_Found = TypeVar("_Found", Grid, PastedList)

_UNDER_HEADINGS = re.compile(r"^[ >]*(?=[^\n]*\|)[ :|]*-[-: |]*$", re.MULTILINE)
_LOCAL_LINK = re.compile(r"!?\[([^\[\]]*)\]\((?!https?://)[^()]*\)")


def read_page(sheet: Sheet, text: str, wanted: str | None, table_id: str, dialect: Dialect) -> bool:
    """Whether the text is such a page. If it is, the table that is wanted is put in the sheet."""
    text = re.sub("\r\n?", "\n", text)
    if _UNDER_HEADINGS.search(text) and (grids := grids_in(text, dialect)):
        _put_in(sheet, _chosen(sheet, grids, wanted, table_id))
    elif lists := lists_in(sheet, text):
        _chosen(sheet, lists, wanted, table_id).put_in(sheet)
    elif sheet.path.lower().endswith((".md", ".markdown")):
        sheet.refuse(
            "this page has no table or numbered list; a table needs a line such as |---|---| under its headings"
        )
    return bool(sheet.lines)


def _chosen(sheet: Sheet, tables: list[_Found], wanted: str | None, table_id: str) -> _Found:
    if wanted:
        named = [each for n, each in enumerate(tables, 1) if wanted == str(n) or fold(wanted) == fold(each.title)]
    else:
        named = [each for each in tables if len(tables) == 1 or slug(each.title) == table_id]
    if len(named) != 1:
        cause = f"there is no table {quoted(wanted)}" if wanted and not named else "this page has several tables"
        offered = [f"{n} {quoted(each.title or 'untitled')} (line {each.line})" for n, each in enumerate(tables, 1)]
        sheet.refuse(f"{cause}; choose one with --sheet and its number or heading: {listed(offered, 60)}")
    if len(tables) > 1 and not wanted:
        sheet.notes.append(f"Read the table under {quoted(named[0].title)}. Choose another with --sheet.")
    return named[0]


def _put_in(sheet: Sheet, grid: Grid) -> None:
    headings = [cell.text for cell in grid.head]
    if grid.roll and dice_in(headings[0]) != grid.roll.text:
        headings[0] = grid.roll.text
    first = int(bool(grid.roll))
    if first < len(headings) and not headings[first]:
        headings[first] = "Result" if grid.roll else "Name"
    sheet.title, sheet.header = grid.title, grid.line
    sheet.add(grid.line, headings)
    for row in grid.rows:
        cells = list(map(_text, row))
        if grid.roll and row[0].span:
            cells[0] = str(row[0].span)
        sheet.add(max(grid.line, *(cell.line for cell in row)), cells)


def _text(cell: Cell) -> str:
    """Links within the page's own folder lead nowhere from the table, so only their words stay."""
    source = _LOCAL_LINK.sub(r"\1", cell.source).replace("\\|", "|").strip()
    marked = not cell.bold and source != cell.text and re.search(r"(?<!\\)[*_`\[]|<br", source)
    return Marked(cell.text, source) if marked else cell.text
