"""`/<game>/search.json`: everything that search can find and show. overrides/js/search/catalogue.js describes it.

It holds plain text alone. The browser folds and matches it, so one program decides what counts as the same word.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rulesite.link.targets import Target
from rulesite.markup import plain_text
from rulesite.model.language import Language
from rulesite.model.table import Row, Table
from rulesite.model.widgets.inputs import InputWidget
from rulesite.names import fold
from rulesite.render.cards import shown_keys
from rulesite.render.cells import cell_text, prose_html
from rulesite.render.data import Json, to_json
from rulesite.render.parts import Parts

_LONGEST_MADE_TITLE = 60
_SAMPLE_ROWS = 12
_WORD = re.compile(r"[^\s!-@\[-`{-~«»“”„‘’–—…¡¿।،؟]+")
"""Not `\\w`, which would cut Hindi words at their vowel marks."""


@dataclass
class _Entry:
    title: str
    url: str
    text: str = ""
    origin: str | None = None
    aliases: tuple[str, ...] = ()
    asks: tuple[str, ...] = ()
    cells: list[str] = field(default_factory=list)
    more: str = ""
    book: bool = False
    unnamed: bool = False
    uses: int = 0
    withheld: list[int] | None = None

    def json(self, base: str) -> Json:
        return {key: value for key, value in (vars(self) | {"url": self.url.removeprefix(base)}).items() if value}


def search_data(parts: Parts) -> Json:
    targets = parts.targets
    prose = dict(_prose(parts))
    terms = [_term(parts, key, prose) for key in parts.game.terms]
    sections: dict[Target, list[_Entry]] = {}
    for target, entry in prose.items():
        if target.parent:
            sections.setdefault(target.parent, []).append(entry)
    start = targets.pages["index"].url
    written = parts.linked.page_tables.values()
    groups = [
        _group("term", "Glossary", start, terms),
        _group("page", "Page", start, [entry for target, entry in prose.items() if not target.parent]),
        *(_rows(parts, table) for table in parts.game.tables.values()),
        *(_rows(parts, each.table) for each in written),
        *(_group("section", page.title, page.url, entries) for page, entries in sections.items()),
        _group("table", "Table", start, [_table(parts, table) for table in parts.game.tables.values()]),
        _group("widget", "Tool", start, [_widget(parts, key) for key in parts.game.widgets]),
        _group("ruling", "Ruling", start, [_ruling(parts, key) for key in parts.game.rulings]),
    ]
    data: Json = {"title": parts.game.title, "groups": [group for group in groups if group["entries"]]}
    return data if parts.game.language.code == "en" else data | {"stems": _stems(parts.game.language, data)}


def _stems(language: Language, data: Json) -> str:
    """The browser has English's endings alone. With the stems of a game's words, it can take off any language's."""
    stemmer = language.stemmer
    words = set(_WORD.findall(to_json(data).lower())) if stemmer else ()
    return " ".join(sorted({stemmer(word) for word in words if stemmer}))


def _group(kind: str, title: str, base: str, entries: list[_Entry]) -> Json:
    return {"kind": kind, "title": title, "url": base, "entries": [entry.json(base) for entry in entries]}


def _text(parts: Parts, owner: Target, markdown: str | None) -> str:
    return plain_text(prose_html(parts.linked, owner, markdown))


def _prose(parts: Parts) -> Iterator[tuple[Target, _Entry]]:
    """Pages and their sections. The start page also stands for the game."""
    about = parts.game.about.shape
    for key, page in parts.targets.pages.items():
        entry = _Entry(page.title, page.url)
        if key == "index":
            entry.text, entry.aliases = about.summary or "", (about.title, *about.aliases)
        yield page, entry
        if key not in parts.game.pages:
            continue
        shape = parts.game.pages[key].shape
        entry.origin, entry.aliases, entry.asks = shape.origin, entry.aliases + shape.names, shape.asks
        entry.more = " ".join((*shape.tags, shape.description or "")).strip()
        for section in parts.linked.pages[key]:
            text = plain_text(parts.section_html(key, section))
            if section.target is page:
                entry.text = f"{entry.text} {text}".strip()
            else:
                yield section.target, _Entry(section.target.title, section.target.url, text, shape.origin)
                if not entry.text:
                    entry.text = text


def _term(parts: Parts, key: str, prose: dict[Target, _Entry]) -> _Entry:
    """A term leads to its full rule. If the two have one name they are one result, so the rule leaves `prose`."""
    shape, target = parts.game.terms[key].shape, parts.targets.glossary[key]
    card = parts.card(target)
    rule = card.see if card.see and card.see.kind in ("page", "section") else None
    entry = _Entry(target.title, (rule or target).url, _text(parts, target, shape.definition), shape.origin)
    entry.aliases, entry.asks, entry.uses = shape.aliases, shape.asks, len(parts.users(target))
    if rule and rule in prose and fold(rule.title) == fold(target.title) and prose[rule].origin == shape.origin:
        twin = prose.pop(rule)
        entry.aliases, entry.asks, entry.more = entry.aliases + twin.aliases, entry.asks + twin.asks, twin.text
    return entry


def _rows(parts: Parts, table: Table) -> Json:
    target = parts.targets.tables[table.id]
    shown = {key for row in table.rows for key in shown_keys(table, row)}
    keys = [key for key in table.columns if key in shown]
    kind = "termRow" if table.settings.terms else "row"
    group = _group(
        kind, target.full_title, target.url.partition("#")[0], [_row(parts, table, row, keys) for row in table.rows]
    )
    return group | {"labels": [table.label(key) for key in keys]}


def _row(parts: Parts, table: Table, row: Row, keys: list[str]) -> _Entry:
    target = parts.targets.rows[row]
    cells = [cell_text(parts.linked, table, row, key) for key in keys]
    title = row.name
    if not title:
        words = (cell for key, cell in zip(keys, cells, strict=True) if key != table.range_key)
        title = next((cell for cell in words if any(map(str.isalpha, cell))), "")
        title = title if 0 < len(title) <= _LONGEST_MADE_TITLE else f"{table.settings.title}: {target.title}"
    entry = _Entry(title, target.url, "", row.origin, row.settings.aliases, row.settings.asks, cells)
    entry.withheld = [place for place, key in enumerate(keys) if key in table.withheld(row)]
    entry.book = row.origin != table.origin_of(row)
    entry.unnamed, entry.uses = not row.name, len(parts.users(target))
    return entry


def _table(parts: Parts, table: Table) -> _Entry:
    settings, target = table.settings, parts.targets.tables[table.id]
    origin = "book" if any(table.origin_of(row) == "book" for row in table.rows) else settings.origin
    names = ", ".join(row.name for row in table.rows[:_SAMPLE_ROWS] if row.name and table.origin_of(row) == origin)
    text = (_text(parts, target, settings.summary) if settings.origin == origin else "") or names
    columns = " ".join(map(table.label, table.columns))
    return _Entry(target.title, target.url, text, origin, settings.aliases, settings.asks, more=columns)


def _widget(parts: Parts, key: str) -> _Entry:
    shape, target = parts.game.widgets[key].shape, parts.targets.widgets[key]
    text, more = _text(parts, target, shape.summary), "odds chance" if isinstance(shape, InputWidget) else ""
    return _Entry(target.title, target.url, text, shape.origin, shape.aliases, shape.asks, more=more)


def _ruling(parts: Parts, key: str) -> _Entry:
    shape, view = parts.game.rulings[key].shape, parts.rulings[key]
    text = f"{plain_text(view.question)} {view.verdict}"
    return _Entry(
        view.target.title, view.target.url, text, "ruling", shape.aliases, shape.asks, more=plain_text(view.why)
    )
