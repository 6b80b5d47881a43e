"""What "Book only" shows in a layer, in place of what the layer changed. It is under `/<game>/base/`, and no page
is heavier for it: overrides/js/reading/base.js fetches each part while the switch is on.
"""

import json
import re
from collections.abc import Iterator
from html import escape, unescape
from typing import Any

from rulesite.link.linked import TITLE, LinkedGame
from rulesite.link.targets import Target
from rulesite.link.urls import download_url
from rulesite.markup import ROOT, plain_text
from rulesite.render.data import to_json
from rulesite.render.diff.comparison import Comparison
from rulesite.render.frame import prose
from rulesite.render.options import Files, made
from rulesite.render.parts import Parts, Shown
from rulesite.render.play import play_files
from rulesite.render.search import search_data
from rulesite.render.spreadsheet import csv_line, csv_path, table_csv
from rulesite.render.templating import block

_LINK = re.compile(rf'<a [^>]*?href="{ROOT}([^"#?]*)[^>]*>(.*?)</a>')
_ROLLER_DATA = re.compile(r'data-file="(rollers[^"]*)"')
_ENTRIES = ("term", "row", "termRow")


class BaseCopies:
    """Making it notes in `linked.base_copies` what has a copy, so it must come before the game's pages."""

    def __init__(self, linked: LinkedGame, changes: Comparison) -> None:
        assert changes.old
        self.linked, self.base, self.changes = linked, changes.old, changes
        self.parts = Parts(self.base)
        self.owned = [key for key in linked.game.tables if _book_rows(linked, key) - _book_rows(self.base, key)]
        """The tables to which the layer gives rows of the book, as an owner of it does. These are shown as they are."""
        self.files: Files = {}
        self.is_barred = changes.is_any_unspoken(_addresses(self.base))
        """Whether the layer has made a secret of something in the base, which any copy might hold."""
        if self.is_barred:
            return
        gone = _addresses(self.base) - _addresses(linked)
        for target, html in (*self._pages(), *self._tables(), *self._rollers()):
            html = _LINK.sub(lambda link: link[2] if link[1] in gone else link[0], self._with_base_files(html))
            path = f"{linked.game.id}/base/{target.kind}/{target.id}.json"
            if self._publish(path, to_json(html.replace(ROOT, ""))):
                linked.base_copies[target] = path
        linked.base_copies.update(self._lines())

    def _publish(self, path: str, text: str) -> bool:
        if may_say := self.changes.may_say(unescape(text)):
            self.files[path] = text
        return may_say

    def _pages(self) -> Iterator[tuple[Target, str]]:
        """Those that the layer replaced with its own words, or whose formulas it changed."""
        for key, page in self.linked.game.pages.items():
            old = self.base.game.pages.get(key)
            if not old or old.shape.origin != "book":
                continue
            is_replaced = page.document.path != old.document.path
            if page.shape.origin != "book" if is_replaced else _words(self.linked, key) != _words(self.base, key):
                yield self.linked.targets.pages[key], "".join(self._page(key))

    def _page(self, key: str) -> Iterator[str]:
        shown = Shown(anchors=True)
        for section in self.base.pages[key]:
            above, _, below = self.parts.body(section, shown).rpartition(TITLE)
            level, words = section.level, section.heading or escape(section.target.title)
            yield f'{prose(above)}<h{level} id="{escape(section.target.id)}">{words}</h{level}>{prose(below)}'

    def _tables(self) -> Iterator[tuple[Target, str]]:
        """A roll table is swapped whole, since its dice, ranges and rows only make sense together."""
        tables = (each for each in self.changes.game.parts if each.item.kind == "table" and each.new)
        changed = {each.item.id for each in tables if self.changes.differs(each)}
        for key in sorted(changed - set(self.owned)):
            if _book_rows(self.base, key) and self.base.game.tables[key].roll:
                yield self.linked.targets.tables[key], str(block("table.grid", self.parts.table(key), True, None))

    def _rollers(self) -> Iterator[tuple[Target, str]]:
        """Sheets and tools are not among them: their characters are the table's own, and keep its rules."""
        files, game = [made(play_files(each)) for each in (self.base, self.linked)], self.linked.game
        for key, widget in self.base.game.widgets.items():
            html = str(self.parts.embed(self.base.targets.widgets[key]))
            if widget.shape.origin != "book" or not (named := _ROLLER_DATA.search(html)):
                continue
            old, new = (json.loads(each.get(f"{game.id}/{named[1]}.json", "{}")) for each in files)
            tables = new.get("tables", {})
            data = new | old | {"tables": tables | old["tables"] | {k: tables[k] for k in self.owned if k in tables}}
            is_changed = any(data[part] != new.get(part) for part in old.keys() - {"title", "bases"})
            if is_changed and self._publish(f"{game.id}/base/{named[1]}.json", to_json(data)):
                yield self.linked.targets.widgets[key], html

    def _with_base_files(self, html: str) -> str:
        """The base's HTML, made to lead to the base's data."""
        game = self.linked.game
        for table in self.base.game.tables.values():
            path, copy = csv_path(game, table), f"{game.id}/base/tables/{table.id}.csv"
            if f'{path}"' in html and self._publish(copy, table_csv(self.base, table)):
                html = html.replace(f'{path}"', f'{copy}"')
        for name in set(_ROLLER_DATA.findall(html)):
            if f"{game.id}/base/{name}.json" in self.files:
                html = html.replace(f'data-file="{name}"', f'data-file="base/{name}"')
        return html

    def _lines(self) -> Iterator[tuple[Target, str]]:
        """The line of CSV for each row of the book that the layer changed."""
        rows = {target: row for row, target in self.base.targets.rows.items()}
        for target, change in self.changes.changed():
            if change.old and change.old.is_book and target.parent and (row := rows.get(change.old.target)):  # type: ignore[arg-type]
                old, new = (each.game.tables[target.parent.id] for each in (self.base, self.linked))
                if self.changes.may_say(line := csv_line(self.base, old, row, new.columns)):
                    yield target, line

    def searched(self, data: dict[str, Any]) -> Files:
        """The base's entries for search, where they differ. Those that they replace in `data` are marked `ours`."""
        if self.is_barred or not (self.linked.base_copies or self.linked.earlier):
            return {}
        ours = {_identity(group, entry): entry for group in data["groups"] for entry in group["entries"]}
        copied = {target.url for target in self.linked.base_copies if target.kind != "row"}
        old: dict[str, Any] = search_data(self.parts)
        for group in old["groups"]:
            differing = []
            for entry in group["entries"]:
                own, url = ours.get(_identity(group, entry)), group["url"] + entry.get("url", "")
                is_shown = copied & {url, url.partition("#")[0]} or (own and group["kind"] in _ENTRIES)
                is_book = entry.get("book") or entry.get("origin") == "book"
                if is_shown and is_book and _said(entry) != _said(own) and self.changes.may_say(to_json(entry)):
                    differing.append(entry)
                    (own or {})["ours"] = True
            group["entries"] = differing
        if not (groups := [group for group in old["groups"] if group["entries"]]):
            return {}
        data["hasBase"] = True
        return {f"{self.linked.game.id}/base/search.json": to_json(groups)}


def _identity(group: dict[str, Any], entry: dict[str, Any]) -> tuple[str, str, str]:
    """Several terms may lead to one rule."""
    return group["kind"], group["url"] + entry.get("url", ""), entry["title"] * (group["kind"] == "term")


def _said(entry: dict[str, Any] | None) -> dict[str, Any] | None:
    return entry and entry | {"uses": 0}


def _book_rows(linked: LinkedGame, key: str) -> set[str]:
    table = linked.game.tables.get(key)
    return {row.id for row in table.rows if row.origin == "book"} if table else set()


def _words(linked: LinkedGame, page: str) -> list[str]:
    return [plain_text(part) for section in linked.pages[page] for part in section.parts if isinstance(part, str)]


def _addresses(linked: LinkedGame) -> set[str]:
    targets = linked.targets
    kinds = (targets.pages, targets.tables, targets.rows, targets.glossary, targets.widgets, targets.rulings)
    downloads = {download_url(linked.game.id, path) for path in linked.downloads}
    return {target.url for each in kinds for target in each.values()} | downloads
