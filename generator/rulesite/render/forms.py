"""What the form for a suggestion needs of each table and of the glossary: its cells as they were typed, and where."""

import re
from dataclasses import replace
from functools import partial

from rulesite.link.linked import LinkedGame
from rulesite.model.document import Document
from rulesite.model.lists import Entry, EntryList, table_list, term_list
from rulesite.model.table import Table
from rulesite.render.data import Json, columns_json, to_json
from rulesite.render.options import Options, Plan

_ITEM = re.compile(r"( *)-( +)(?:&\S+ +)?(\{)?")


def form_files(linked: LinkedGame, options: Options) -> Plan:
    game = linked.game

    def text(table: Table | None) -> str:
        return to_json(_form(linked, table_list(table) if table else term_list(game), options))

    lists = {f"tables/{key}": table for key, table in game.tables.items()} | {"glossary": None}
    return {f"{game.id}/suggest/{key}.json": partial(text, table) for key, table in lists.items()}


def _form(linked: LinkedGame, listed: EntryList, options: Options) -> Json:
    game, table, document = linked.game, listed.table, listed.document
    targets = (
        [linked.targets.rows[row] for row in table.rows] if table else map(linked.targets.glossary.get, game.terms)
    )
    used = {target.id: {"isLinked": True} for target in targets if target and target in linked.used_in}
    is_own = document and document.path.startswith(f"{game.folder}/")
    editable = document if is_own and options.edit_url else None
    lines = editable.text.split("\n") if editable else []
    keys = listed.columns | {key: listed.keys[key] for key in (f"{listed.mark}aliases", f"{listed.mark}was")}
    listed = replace(listed, columns=keys)
    spans = _spans(table) if table and table.roll else {}
    return {
        "game": game.id,
        "table": table and table.id,
        "title": table.settings.title if table else "Glossary",
        "origin": "house" if game.bases else table.settings.origin if table else "book",
        "isLayer": bool(game.bases),
        "notation": game.about.shape.notation,
        "live": options.live,
        "project": options.edit_url or None,
        "path": editable and editable.path,
        "columns": columns_json(listed.columns),
        "roll": _roll(listed, editable),
        "rows": [
            _row(listed, entry)
            | spans.get(entry.id, {})
            | used.get(entry.id, {})
            | (_place(listed, entry, editable.path, lines) if editable else {})
            for entry in listed.entries
        ],
    }


def _roll(listed: EntryList, editable: Document | None) -> Json | None:
    if not (table := listed.table) or not table.roll:
        return None
    place = table.document.place(("roll",))
    key = table.range_key if table.range_key in listed.columns else None
    line = {"line": place.line} if editable and place.path == editable.path else {}
    return {"dice": table.roll.text, "key": key, "isOpen": bool(table.settings.modifier), **line}


def _spans(table: Table) -> dict[str, Json]:
    return {row.id: {"span": [span.min, span.max]} for row in table.rows if (span := table.range_of(row))}


def _row(listed: EntryList, entry: Entry) -> Json:
    cells = {key: cell.plain() for key in listed.columns if (cell := entry.typed(key)) and cell.value}
    return {"id": entry.id, "name": entry.name, "cells": cells}


def _place(listed: EntryList, entry: Entry, path: str, lines: list[str]) -> Json:
    """For a row that starts a line of the game's own file. Merged cells and a base's stand elsewhere."""
    start = entry.node.place
    if start.path != path or not (item := _ITEM.match(lines[start.line - 1])):
        return {}
    places = (entry.node.keys or {}).items()
    own = {key.lower(): place.line for key, place in places if place.path == path and place >= start}
    where = {key: own[key.lower()] for key in listed.columns if key.lower() in own}
    return {
        "at": {"line": start.line, "dash": item.end(1), "indent": item.end(2), "flow": bool(item[3]), "keys": where}
    }
