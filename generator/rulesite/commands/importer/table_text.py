"""The new table's file: its settings, columns and rows put together."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from rulesite.commands.importer.columns import Planned
from rulesite.commands.importer.earlier import Earlier
from rulesite.commands.importer.ranges import covered_dice, dice_in
from rulesite.commands.importer.rows import NewRow
from rulesite.commands.importer.sheet import Sheet, listed
from rulesite.commands.importer.yaml_text import column_lines, entry, row_lines, typed_blocks
from rulesite.commands.markdown_text import escaped
from rulesite.model.document import Document
from rulesite.read.cells import PARSERS


@dataclass
class Draft:
    sheet: Sheet
    title: str
    columns: dict[str, Planned]
    rows: list[NewRow]
    earlier: Earlier | None
    own: Document | None
    """The file that is written over. A layer may have none, though its base has the table."""
    in_layer: bool

    def text(self, origin: str | None) -> tuple[str, list[int]]:
        """The file, and the line on which each row starts."""
        old = self.earlier.table if self.earlier else None
        blocks = typed_blocks(self.own) if self.own else {}
        over_a_base = bool(old and (old.document.beneath or not self.own))
        settings: dict[str, Any] = {} if "title" in blocks else {"title": old.settings.title if old else self.title}
        if old and over_a_base:
            inherited = {"roll": old.settings.roll, "modifier": old.settings.modifier}
            settings |= {key: value for key, value in inherited.items() if key not in blocks} | {"replace": True}
        if self.in_layer:
            origin = origin or (old.settings.origin if old and "origin" in blocks and "replace" in blocks else "house")
        settings |= self._origin(origin) | ({"origin": origin} if self.in_layer else {}) | self._roll()
        last = {key: blocks.pop(key, ([], [])) for key in ("columns", "rows")}
        for key, value in settings.items():
            blocks[key] = (blocks.get(key, ([], []))[0], list(entry(key, value))) if value else ([], [])
        for key, column in self.columns.items():
            if not column.source and any(key not in row for row in self.rows):
                column.settings.pop("required", None)
        declared = {key: column.settings for key, column in self.columns.items()}
        typed = {key: self.earlier.declared(key) for key in self.earlier.typed_columns()} if self.earlier else {}
        # A layer cannot take a column from its base, so one that the file lacks is left empty and hidden.
        for key in (key for key in typed if over_a_base and key not in declared):
            declared[key] = {name: each for name, each in typed[key].items() if name != "required"} | {"show": "never"}
        same = declared == typed and not over_a_base
        lines = [line for above, own in blocks.values() for line in (*above, *own)]
        lines += [*last["columns"][0], *(last["columns"][1] if same else column_lines(declared))]
        lines += [*last["rows"][0], "rows:"]
        figures = {key for key, each in declared.items() if each.get("of", each["type"]) in PARSERS} | {"_autolink"}
        starts = []
        for row in self.rows:
            starts.append(len(lines) + 1)
            lines += row_lines(row, figures) if row else []
        return "\n".join(lines) + "\n", starts

    def _origin(self, chosen: str | None) -> dict[str, str | None]:
        """Settle each row's origin, and return the settings that change."""
        old = self.earlier.table.settings if self.earlier else None
        commonest = Counter(row.get("_origin", "book").lower() for row in self.rows).most_common(1)[0][0]
        origin = chosen or (old.origin if old else commonest)
        for row in self.rows:
            own = row.get("_origin", origin if old else "book").lower()
            row.pop("_origin", None)
            if chosen == "book":
                row.pop("_source", None)
            elif not chosen and own != origin:
                row["_origin"] = own
        if not old:
            return {"origin": None if origin == "book" else origin}
        if not chosen:
            if origin != "book":
                self.sheet.notes.append(f"The origin is still {origin}. For the published table, pass --origin book.")
            return {}
        return {"origin": origin} | (self._published() if chosen == "book" else {})

    def _published(self) -> dict[str, str | None]:
        """What the old notes said of the old rows is no longer so, but kept cells must not pass for the book's."""
        assert self.earlier
        old = self.earlier.table
        kept = [key for key, column in self.columns.items() if not column.source and any(key in r for r in self.rows)]
        labels = listed([old.label(key) for key in kept if old.columns[key].show != "never"], len(kept))
        if all(row.origin == "book" for row in old.rows):
            return {} if labels else {"missing": None}
        if labels:
            self.sheet.notes.append(f"'missing' now says that these columns are not the book's: {labels}.")
        missing = f"These columns are not from the book: {escaped(labels)}." if labels else None
        return {"missing": missing, "source": None}

    def _roll(self) -> dict[str, str | None]:
        old = self.earlier.table if self.earlier else None
        column = next((each for each in self.columns.values() if each.settings["type"] == "range"), None)
        if not column or not column.source or (old and old.settings.modifier):
            return {}
        before, named = old and old.roll and old.roll.text, dice_in(column.source.heading)
        dice = covered_dice(list(map(str, column.cells)), [each for each in (named, before) if each])
        if old and not before and old.range_key:
            return {}  # Its author chose not to roll it.
        if not dice and not before:
            wanted = f"every total of {named}" if named else "a usual die"
            self.sheet.notes.append(f"The ranges do not cover {wanted} exactly once, so the table has no 'roll'.")
        if not dice or dice == before:
            return {}
        self.sheet.notes.append(f"The table is rolled with {dice}.")
        return {"roll": dice}
