"""An xlsx file's bytes to the lines of one sheet."""

import io
import posixpath
import re
import zlib
from datetime import time
from decimal import Decimal
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rulesite.commands.importer.sheet import Exact, Sheet, listed
from rulesite.names import fold, slug
from rulesite.problems import quoted

UNPACKED_BYTES = 50_000_000
AREA = 5_000_000
"""Cells from A1 to the last one filled. The reader holds them all, empty or not."""

_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>]*(?<!/)>""")
_ADVICE = "save it as xlsx or CSV, without a password"


def read_workbook(sheet: Sheet, data: bytes, wanted: str | None, table_id: str) -> None:
    try:
        _inspect(sheet, data)
        chosen = _choose(sheet, CalamineWorkbook.from_filelike(io.BytesIO(data)), wanted, table_id)
        errors = _errors(data, chosen.name)
    except (BadZipFile, CalamineError, KeyError, ParseError, RuntimeError, zlib.error):
        sheet.refuse(f"this is not a workbook that can be read; {_ADVICE}")
    rows = chosen.to_python(skip_empty_area=False)
    # A cell that is merged down a column speaks for each of its rows.
    for (top, left), (bottom, _) in chosen.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1] if left < len(rows[0]) else ():
            row[left] = rows[top][left]
    for number, row in enumerate(rows, 1):
        sheet.add(number, [errors.get((number, column)) or _text(value) for column, value in enumerate(row, 1)])


def _errors(data: bytes, name: str) -> dict[tuple[int, int], str]:
    """The cells of one sheet that show an error, by row and column. The reader gives them as empty."""
    with ZipFile(io.BytesIO(data)) as archive:
        tabs, links = (fromstring(archive.read(f"xl/{part}")) for part in ("workbook.xml", "_rels/workbook.xml.rels"))
        ids = {
            value for tab in tabs.iter() if tab.get("name") == name for key, value in tab.items() if key.endswith("}id")
        }
        paths = (posixpath.join("/xl", link.get("Target", ""))[1:] for link in links if link.get("Id") in ids)
        xml = b"".join(map(archive.read, paths))
    found = (cell for cell in _FILLED_CELL.finditer(xml) if re.search(rb"""\bt=["']e["']""", cell[0]))
    shown = ((cell, re.search(rb">(#[^<]*)<", xml[cell.end() - 1 : cell.end() + 10_000])) for cell in found)
    return {(int(cell[2]), _column_number(cell[1])): text[1].decode() if text else "#VALUE!" for cell, text in shown}


def _inspect(sheet: Sheet, data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            sheet.refuse(f"this is not an xlsx workbook; {_ADVICE}")
        if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
            sheet.refuse(f"unpacked, this workbook is past the limit of {UNPACKED_BYTES // 1_000_000} MB")
        for part in archive.infolist():
            xml = archive.read(part)
            cells = _FILLED_CELL.findall(xml)
            width = max(map(_column_number, {letters for letters, _ in cells}), default=0)
            if width * max((int(digits) for _, digits in cells), default=0) > AREA:
                sheet.refuse(f"a sheet is past the limit of {AREA:,} cells; delete what lies far from the table")


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))


def _choose(sheet: Sheet, book: CalamineWorkbook, wanted: str | None, table_id: str) -> CalamineSheet:
    tabs = [tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
    if wanted:
        names = [tab.name for tab in tabs if fold(tab.name) == fold(wanted)]
    else:
        tabs = [
            tab for tab in tabs if tab.visible == SheetVisibleEnum.Visible and book.get_sheet_by_name(tab.name).start
        ]
        # A sheet of one column beside a wider one is notes.
        wide = [tab.name for tab in tabs if len(tabs) == 1 or book.get_sheet_by_name(tab.name).width > 1]
        names = [tab.name for tab in tabs if slug(tab.name) == table_id] or (wide if len(wide) == 1 else [])
    if not tabs:
        sheet.refuse("this workbook is empty")
    if not names:
        cause = f"there is no sheet {quoted(wanted)}" if wanted else "this workbook has several sheets"
        sheet.refuse(f"{cause}; choose one with --sheet: {listed([quoted(tab.name) for tab in tabs], 30)}")
    if len(tabs) > 1 and not wanted:
        sheet.notes.append(f"Read the sheet {quoted(names[0])}. Choose another with --sheet.")
    return book.get_sheet_by_name(names[0])


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, int | float):
        return Exact(f"{Decimal(f'{value:.15g}'):f}")
    if isinstance(value, time):
        return str(value).removesuffix(":00").removeprefix("0")
    return str(value).removesuffix(" 00:00:00")
