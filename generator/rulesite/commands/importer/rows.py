"""The rows of the new table, with the ids, aliases and links of the rows that they replace."""

from typing import Any

from rulesite.commands.importer.cells import split_list
from rulesite.commands.importer.columns import Planned
from rulesite.commands.importer.earlier import Earlier
from rulesite.commands.importer.grid import Grid
from rulesite.commands.importer.sheet import Sheet, listed
from rulesite.model.table import ROW_KEYS, Row
from rulesite.names import fold, slug, unused

NewRow = dict[str, Any]

_LISTS = ("_aliases", "_asks", "_was")


def plan_rows(sheet: Sheet, grid: Grid, columns: dict[str, Planned], earlier: Earlier | None) -> list[NewRow]:
    given = {each.heading.lower(): each.cells for each in grid.columns if each.heading.lower() in ROW_KEYS}
    name_key = next((key for key in columns if fold(key) == "name"), "name")
    texts = [
        {key: column.source.cells[index] for key, column in columns.items() if column.source}
        | {key: cells[index] for key, cells in given.items()}
        for index in range(len(grid.line_numbers))
    ]
    texts = [text | {"name": text.get(name_key, "")} for text in texts]
    matches: list[Row | None] = earlier.match([*texts]) if earlier else [None] * len(texts)
    rows = []
    for index, (text, old) in enumerate(zip(texts, matches, strict=True)):
        row: NewRow = {key: column.cells[index] if column.source else "" for key, column in columns.items()}
        if earlier and old:
            row |= _inherited(earlier, old, text, columns)
        row |= {key: split_list(text[key]) if key in _LISTS else text[key] for key in given if text[key]}
        rows.append(row)
    _give_ids(sheet, rows, matches, name_key)
    if earlier:
        staying = set(matches)
        if gone := [row.name or row.id for row in earlier.table.rows if row not in staying]:
            sheet.notes.append(f"Rows that the file lacks, removed: {listed(gone, 30)}.")
    return [{key: row[key] for key in (*columns, *ROW_KEYS) if row.get(key)} for row in rows]


def _inherited(earlier: Earlier, old: Row, text: dict[str, str], columns: dict[str, Planned]) -> NewRow:
    same = [
        key for key in columns if key in old.cells and (not columns[key].source or earlier.shows(old, key, text[key]))
    ]
    kept = {key: typed for key in (*same, *ROW_KEYS) if (typed := earlier.typed(old, key)) is not None}
    name = text.get("name", "")
    if name and old.name and fold(name) != fold(old.name):
        kept["_aliases"] = [alias for alias in (old.name, *old.settings.aliases) if fold(alias) != fold(name)]
    return kept | {"_was": list(old.settings.was)}


def _give_ids(sheet: Sheet, rows: list[NewRow], matches: list[Row | None], name_key: str) -> None:
    """Write `_id` only where a row's name would not give the id that it must have."""
    ids = [
        slug(row.get("_id") or "") or (old.id if old and old.name else "")
        for row, old in zip(rows, matches, strict=True)
    ]
    taken, repeated = set(ids), []
    for row, chosen in zip(rows, ids, strict=True):
        name = " ".join(str(row.get(name_key, "")).split())
        natural = slug(name)
        if not chosen and natural and (chosen := unused(natural, taken)) != natural:
            repeated.append(f"{name} ({chosen})")
        if chosen != natural:
            row["_id"] = row.get("_id") or chosen
    for row in rows:
        row["_was"] = [old for old in row.get("_was", ()) if slug(old) not in taken]
    if repeated:
        sheet.notes.append(f"Rows with repeated names got ids of their own: {listed(repeated)}.")
