"""Everything in a game that a link can lead to. All are registered first; only then is any link resolved."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from rulesite.link.outline import Outline, split_link
from rulesite.model.game import Game
from rulesite.model.table import Row, Table
from rulesite.names import fold, page_id, slug, unused
from rulesite.problems import quoted, suggestion

GENERATED_PAGES = {
    "screen": "Screen",
    "glossary": "Glossary",
    "tables": "All tables",
    "rulings": "Rulings",
    "all": "Single page",
    "credits": "Credits",
}

_MOST_HINTS = 300


@dataclass(frozen=True, eq=False, slots=True)
class Target:
    kind: Literal["term", "row", "table", "page", "section", "widget", "ruling"]
    id: str
    title: str
    url: str
    """Relative to the site's root."""
    parent: "Target | None" = None
    """A row's table, or a section's page."""
    term: str | None = None
    """Its id in the glossary, if it is there."""
    rollable: bool = False

    @property
    def full_title(self) -> str:
        return f"{self.parent.title} › {self.title}" if self.parent else self.title


class LinkError(Exception):
    """A link leads nowhere, or to several places. `sought` is the name that was not found."""

    def __init__(self, message: str, sought: str = "") -> None:
        super().__init__(message)
        self.sought = sought


class _Names:
    """Targets by name. An exact name beats an alias, which beats another case or spelling of either."""

    def __init__(self) -> None:
        self.ranks: list[dict[str, list[Target]]] = [defaultdict(list) for _ in range(4)]

    def add(self, target: Target, aliases: Iterable[str]) -> None:
        names, others = [target.title], list(aliases)
        for rank, keys in zip(self.ranks, (names, others, map(fold, names), map(fold, others)), strict=True):
            for key in set(keys):
                rank[key].append(target)

    def find(self, name: str) -> list[Target]:
        keys = (name, name, fold(name), fold(name))
        return next((rank[key] for rank, key in zip(self.ranks, keys, strict=True) if key in rank), [])

    def known(self) -> Iterable[str]:
        return chain(self.ranks[1], self.ranks[0])


class Targets:
    def __init__(self, game: Game, outlines: Mapping[str, Outline]) -> None:
        self.game = game
        self._hints = 0
        self.pages: dict[str, Target] = {}
        self.sections: dict[str, dict[str, Target]] = {}
        self.tables: dict[str, Target] = {}
        self.rows: dict[Row, Target] = {}
        self.glossary: dict[str, Target] = {}
        """Terms, and the rows that are terms, by glossary id."""
        self.rulings = {
            key: Target("ruling", key, ruling.shape.name, f"{game.id}/rulings/#{key}")
            for key, ruling in game.rulings.items()
        }
        self._terms, self._other_rows = _Names(), _Names()
        self._within: dict[str, _Names] = defaultdict(_Names)
        self._add_pages(outlines)
        self.widgets = self._widgets(outlines)
        for key, term in game.terms.items():
            self.glossary[key] = Target("term", key, term.shape.name, f"{game.id}/glossary/#{key}", term=key)
            self._terms.add(self.glossary[key], term.shape.aliases)
            self._within["glossary"].add(self.glossary[key], (key, *term.shape.aliases))
        taken = set(self.glossary)
        for table in game.tables.values():
            self._add_table(table, taken)

    def _add_pages(self, outlines: Mapping[str, Outline]) -> None:
        titles = {"index": self.game.title} | GENERATED_PAGES | {key: each.title for key, each in outlines.items()}
        for key, title in titles.items():
            url = f"{self.game.id}/" if key == "index" else f"{self.game.id}/{key}/"
            page = self.pages[key] = Target("page", key, title, url)
            top, *rest = outlines[key].sections if key in outlines else [None]
            self.sections[key] = {top.id: page} if top else {}
            for section in filter(None, rest):
                target = Target("section", section.id, section.title, f"{url}#{section.id}", page)
                self.sections[key][section.id] = target

    def _widgets(self, outlines: Mapping[str, Outline]) -> dict[str, Target]:
        """A widget's address is on the page of its rule, or else the first that shows it, or else a page of its own."""
        homes: dict[str, list[str]] = defaultdict(list)
        for key, outline in sorted(outlines.items(), key=lambda item: item[0] == "index"):
            for token in (token for section in outline.sections for token in section.tokens if token.kind == "embed"):
                kind, _, name = split_link(token)[0].partition(":")
                if kind.lower() == "widget":
                    homes[slug(name)].append(key)
        targets = {}
        for key, widget in self.game.widgets.items():
            rule = page_id((widget.shape.see or "").removeprefix("page:").partition("#")[0])
            home = rule if rule in homes[key] else next(iter(homes[key]), None)
            url = f"{self.pages[home].url}#widget-{key}" if home else f"{self.game.id}/widgets/{key}/"
            targets[key] = Target("widget", key, widget.shape.title, url)
        return targets

    def _add_table(self, table: Table, taken: set[str]) -> None:
        url, settings = f"{self.game.id}/tables/{table.id}/", table.settings
        parent = self.tables[table.id] = Target("table", table.id, settings.title, url, rollable=bool(table.roll))
        for row in table.rows:
            term = None
            if settings.terms and row.name:
                term = unused(f"{table.id}-{row.id}" if row.id in taken else row.id, taken)
            row_url = f"{url}{row.id}/" if settings.layout == "entries" else f"{url}#{row.id}"
            title = row.name or str(table.range_of(row) or row.id)
            target = self.rows[row] = Target("row", row.id, title, row_url, parent, term)
            if term:
                self.glossary[term] = target
            if row.name:
                (self._terms if term else self._other_rows).add(target, row.settings.aliases)

    def address(self, text: str) -> Target:
        """A link in a YAML key such as `see` or `nav`, where a page's id comes before any name."""
        text = text.removeprefix("[[").removesuffix("]]")
        if ":" not in text and (text.removesuffix(".md") in self.pages or "#" in text):
            return self._page(text)
        try:
            return self.link(text)
        except LinkError as error:
            if ":" in text or not error.sought:
                raise
            if page_id(text) in self.pages:
                return self._page(text)
            hint = self.hint(text, chain(self._terms.known(), self.pages))
            raise LinkError(f"no page or term is called {quoted(text)}{hint}", text) from None

    def link(self, text: str) -> Target:
        """What a `[[link]]` holds."""
        kind, colon, rest = text.partition(":")
        by_id = {"table": self.tables, "widget": self.widgets, "ruling": self.rulings}
        kind = kind.lower() if colon else ""
        if kind == "page":
            return self._page(rest.strip())
        if kind == "table" and "#" in rest:
            return self.row(*rest.split("#", 1))
        if kind in by_id:
            return self._by_id(kind, rest, by_id[kind])
        found = self._terms.find(text) or self._other_rows.find(text)
        scope, slash, name = text.partition("/")
        if not found and slash and (slug(scope) in self.tables or slug(scope) == "glossary"):
            return self.row(scope, name)
        if not found and page_id(text.partition("#")[0]) in self.pages and "#" in text:
            return self._page(text)
        if not found:
            kinds = {"page": self.pages, **by_id}
            exact = [f"{word}:{slug(text)}" for word, known in kinds.items() if slug(text) in known]
            others = (f"{word}:{key}" for word, known in kinds.items() for key in known)
            hint = f"; did you mean '{exact[0]}'?" if exact else ""
            hint = hint or self.hint(text, chain(others, self._other_rows.known(), self._terms.known()))
            raise LinkError(f"nothing in this game is called {quoted(text)}{hint}", name or text)
        return _only(text, found)

    def row(self, table_id: str, name: str) -> Target:
        """A row of one table by its name, alias or id. The glossary counts as a table."""
        scope = "glossary" if slug(table_id) == "glossary" else self._by_id("table", table_id, self.tables).id
        if scope not in self._within and scope in self.game.tables:
            for row in self.game.tables[scope].rows:
                self._within[scope].add(self.rows[row], (row.id, *row.settings.aliases, *row.settings.was))
        if found := self._within[scope].find(name.strip()):
            return _only(name, found)
        hint = self.hint(name, self._within[scope].ranks[0])
        raise LinkError(f"'{scope}' has nothing called {quoted(name)}{hint}", f"{scope} {name}")

    def _page(self, text: str) -> Target:
        path, _, section = text.partition("#")
        key = page_id(path.removesuffix(".md"))
        if key not in self.pages:
            raise LinkError(f"there is no page {quoted(path)}{self.hint(path, self.pages)}", path)
        if not section:
            return self.pages[key]
        generated = {"glossary": self.glossary, "rulings": self.rulings}
        return self._by_id(f"section on the page '{key}' called", section, generated.get(key, self.sections[key]))

    def _by_id(self, what: str, typed: str, known: Mapping[str, Target]) -> Target:
        for key in (typed, slug(typed)):
            if key in known:
                return known[key]
        raise LinkError(f"there is no {what} {quoted(typed.strip())}{self.hint(typed.strip(), known)}", typed)

    def hint(self, typed: str, known: Iterable[str]) -> str:
        """A suggestion, for as long as there are few enough dead links to afford one each."""
        self._hints += 1
        return suggestion(typed, known) if self._hints <= _MOST_HINTS else ""


def _only(name: str, found: list[Target]) -> Target:
    if len(found) == 1:
        return found[0]
    choices = " or ".join(f"[[{each.parent.id if each.parent else 'glossary'}/{each.id}]]" for each in found[:5])
    raise LinkError(f"{quoted(name)} names {len(found)} things; write {choices}")
