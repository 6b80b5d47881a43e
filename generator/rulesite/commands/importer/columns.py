"""Turning a sheet's columns into a table's: their keys, their settings and their cells."""

from dataclasses import dataclass
from typing import Any

from rulesite.commands.importer.cells import Cell, CellWriter
from rulesite.commands.importer.earlier import Earlier
from rulesite.commands.importer.grid import SheetColumn
from rulesite.commands.importer.infer import infer_column
from rulesite.commands.importer.ranges import names_a_roll
from rulesite.commands.importer.sheet import listed
from rulesite.model.table import ROW_KEYS, Column
from rulesite.names import fold, slug


@dataclass(frozen=True)
class Planned:
    settings: dict[str, Any]
    source: SheetColumn | None
    """None for a column that the file lacks, whose cells are kept from the earlier table."""
    cells: list[Cell]


def plan_columns(writer: CellWriter, earlier: Earlier | None) -> dict[str, Planned]:
    sources = [each for each in writer.grid.columns if each.heading.lower() not in ROW_KEYS]
    if not sources:
        writer.sheet.refuse("this file has no column but row keys; add one, such as Name")
    inferred = [infer_column(source.heading, source.cells) for source in sources]
    planned: dict[str, Planned] = {}
    for key, source, column in zip(_keys(sources, inferred, earlier), sources, inferred, strict=True):
        if earlier and key in earlier.table.columns:
            planned[key] = _declared(writer, earlier, key, source)
        else:
            planned[key] = _new(writer, key, source, Column(type="text") if key == "name" else column)
    if not earlier:
        return planned
    old = earlier.table.columns
    lacking = [key for key in earlier.typed_columns() if key not in planned]
    kept = [key for key in lacking if earlier.is_needed(key)]
    for keys, note in (
        ([key for key in planned if key not in old], "New columns: {}. To fill an old one, give it the old heading."),
        (kept, "Columns that the file lacks and widgets read, kept for the rows that stay: {}."),
        ([key for key in lacking if key not in kept], "Columns that the file lacks, removed: {}."),
    ):
        writer.sheet.notes += [note.format(listed(keys))] if keys else []
    planned |= {key: Planned(earlier.declared(key), None, []) for key in kept}
    return {key: planned[key] for key in (*old, *planned) if key in planned}


def _keys(sources: list[SheetColumn], inferred: list[Column], earlier: Earlier | None) -> list[str]:
    keys: dict[int, str] = {}

    def claim(key: str | None, indexes: list[int]) -> None:
        free = [index for index in indexes if index not in keys]
        if key and free and key not in keys.values():
            keys[free[0]] = key

    def headed(name: str) -> list[int]:
        return [index for index, source in enumerate(sources) if slug(name) and slug(source.heading) == slug(name)]

    old = earlier.table if earlier else None
    if old:
        for key in old.columns:
            claim(key, [index for index, source in enumerate(sources) if source.heading == old.label(key)])
        for key in old.columns:
            claim(key, headed(old.label(key)) + headed(key))
    rolls = [
        index for index, each in enumerate(inferred) if each.type == "range" and names_a_roll(sources[index].heading)
    ]
    claim((old and old.range_key) or "roll", rolls)
    name_key = next((key for key in (old.columns if old else ["name"]) if fold(key) == "name"), None)
    claim(name_key or "name", headed("name"))
    # A first column of text, headed Weapon or Spell, names the rows.
    words = [
        index
        for index, column in enumerate(inferred)
        if column.type in ("text", "markdown") and any(sources[index].cells)
    ]
    if old or (words[:1] == [0] and not rolls):
        claim(name_key, words)
    for index, source in enumerate(sources):
        stem = slug(source.heading).replace("-", "_") or f"column_{index + 1}"
        for key in (stem, *(f"{stem}_{number}" for number in range(2, len(sources) + 2))):
            claim(key, [index])
    return [keys[index] for index in range(len(sources))]


def _new(writer: CellWriter, key: str, source: SheetColumn, column: Column) -> Planned:
    cells = writer.column(source, column)
    settings = column.model_dump(mode="json", exclude_defaults=True)
    if column.type == "number" and all(str(cell or 0).lstrip("-").isdecimal() for cell in cells):
        settings["type"] = "int"
    if source.heading and source.heading.lower() != key.replace("_", " "):
        settings["label"] = source.heading
    return Planned(settings, source, cells)


def _declared(writer: CellWriter, earlier: Earlier, key: str, source: SheetColumn) -> Planned:
    settings, column = earlier.declared(key), earlier.table.columns[key]
    cells = writer.column(source, column)
    if column.item_type == "enum":
        known = set(map(fold, column.values))
        items = (item for cell in cells for item in (cell if isinstance(cell, list) else [cell]) if item)
        if added := list({fold(item): item for item in items if fold(item) not in known}.values()):
            settings["values"] += added
            writer.sheet.notes.append(f"New values of '{key}': {listed(added)}.")
    return Planned(settings, source, cells)
