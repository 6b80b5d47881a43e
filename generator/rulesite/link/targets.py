"""Finding what a link names, among all that a game's catalogue lists."""

from collections.abc import Iterable, Mapping
from copy import copy
from itertools import chain

from rulesite.link.catalogue import Catalogue, ListedPage, Target
from rulesite.link.lookup import Hints, LinkError, Names
from rulesite.link.outline import spelling
from rulesite.link.paths import Paths, page_key
from rulesite.memory import Consulted
from rulesite.model.table import Row
from rulesite.names import page_id, slug
from rulesite.problems import quoted

__all__ = ["LinkError", "Target", "Targets"]


class Targets(Consulted):
    """A `source` is the path of the file that holds a link, from the game's folder."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.hints = Hints()
        self.pages, self.widgets, self.rulings = map(_by_id, (catalogue.pages, catalogue.widgets, catalogue.rulings))
        self.folders = dict(catalogue.folders)
        """The path of each folder that has no page of its own, by the id of the page that lists it."""
        self.sections: dict[str, dict[str, Target]] = {key: {} for key in self.pages}
        self.holders: dict[Target, Target] = {}
        """For a heading inside a quote, list or box, the section that holds it."""
        self.tables = _by_id(table for table, _ in catalogue.tables)
        self.rows: dict[Row, Target] = {}
        """Filled by `with_rows`."""
        self._rows = {table.id: rows for table, rows in catalogue.tables}
        self.terms = (*catalogue.terms, *(row for rows in self._rows.values() for row in rows if row.target.term))
        self.glossary = {str(term.target.term): term.target for term in self.terms}
        """Terms, and the rows that are terms, by glossary id."""
        self._written = {page.target.id: page for page in catalogue.written}
        self._spellings = {key: dict(page.spellings) for key, page in self._written.items()}
        self._first_tables: dict[Target, Target] = {}
        """The first table that is written in Markdown in each section, and in each page."""
        self._within: dict[str, Names[Target]] = {}
        self._anchors: dict[str, dict[str, Target]] = {"glossary": self.glossary, "rulings": self.rulings}
        for page in catalogue.written:
            self._add_page(page)
        self._add_names()
        self._add_paths()

    def _add_names(self) -> None:
        rows, written = chain.from_iterable(self._rows.values()), self._written
        self._terms = self._names((term.target, term.aliases) for term in self.terms)
        self._other_rows = self._names((row.target, row.aliases) for row in rows if row.name and not row.target.term)
        self._titles = self._names(
            (page, written[key].names if key in written else ()) for key, page in self.pages.items()
        )

    def _add_paths(self) -> None:
        written = self._written
        paths = [*((page.path, key) for key, page in written.items()), *((f"pages/{key}", key) for key in written)]
        links = ((page.permalink, key) for key, page in written.items())
        permalinks = ((f"pages/{link.strip('/')}".rstrip("/"), key) for link, key in links if link)
        listed = (key for key in self.pages if key not in written and f"{key}-pages" not in self.folders)
        others = ((self.folders.get(key, f"pages/{key}"), key) for key in listed)
        self._paths = [Paths(each, page_key) for each in (paths, permalinks, others)]

    def _add_page(self, page: ListedPage) -> None:
        sections = self.sections[page.target.id] = dict(page.sections)
        anchors = self._anchors[page.target.id] = sections | _by_id(heading for heading, _ in page.inner)
        self.holders.update(page.inner)
        for table, section, block_ids in page.tables:
            for holder in (page.target, section, table):
                self._first_tables.setdefault(holder, table)
            anchors |= dict.fromkeys(block_ids, table)

    def with_rows(self, rows: dict[Row, Target], page_tables: Iterable[Target]) -> "Targets":
        """For the later stages. The tables in Markdown come last, since no link may name them by their ids."""
        whole = copy(self)
        whole.rows, whole.tables = rows, self.tables | _by_id(page_tables)
        return whole

    def _names(self, entries: Iterable[tuple[Target, tuple[str, ...]]]) -> Names[Target]:
        return Names(self.catalogue.language, ((target, target.title, aliases) for target, aliases in entries))

    def was_written(self, page: Target) -> bool:
        return page.id in self._written

    def address(self, text: str) -> Target:
        """A link in a YAML key such as `see` or `nav`, where a page's id comes before any name."""
        text = text.removeprefix("[[").removesuffix("]]")
        is_page = ":" not in text and (text.removesuffix(".md") in self.pages or "#" in text)
        target = self._page(text) if is_page else self.link(text)
        return self.holders.get(target, target)

    def link(self, text: str, source: str = "") -> Target:
        """What a `[[link]]` holds, in the file `source`."""
        if found := self._terms.find(text) or self._other_rows.find(text):
            return self._prefixed(text) or _only(text, found)
        path, _, section = text.partition("#")
        try:
            if target := self._prefixed(text) or self._scoped(text):
                return target
        except LinkError:
            if not self.page_named(path, source):
                raise
        if page := self.page_named(path, source):
            return self.section(page, section)
        for names in (self._terms, self._other_rows, self._titles):
            if found := names.find_form(text):
                return found[0] if names is self._titles else _only(text, found)
        kinds = {"table": self.tables, "widget": self.widgets, "ruling": self.rulings}
        others = (f"{word}:{key}" for word, known in kinds.items() for key in known)
        known = chain(others, self._titles.known(), self._other_rows.known(), self._terms.known())
        exact = [f"; did you mean '{word}:{slug(text)}'?" for word, ids in kinds.items() if slug(text) in ids]
        hint = (lambda: exact[0]) if exact else self.hints.among("name", path, known)
        raise LinkError(f"nothing in this game is called {quoted(text)}", text.rpartition("/")[2], hint)

    def _prefixed(self, text: str) -> Target | None:
        kind, colon, rest = text.partition(":")
        by_id = {"widget": self.widgets, "ruling": self.rulings}
        kind = kind.lower() if colon else ""
        if kind == "page":
            return self._page(rest.strip())
        if kind == "table":
            table, is_row, row = rest.partition("#")
            return self.row(table, row) if is_row and self._is_scope(table) else self.table(rest)
        return self._with_id(kind, rest, by_id[kind]) if kind in by_id else None

    def _scoped(self, text: str) -> Target | None:
        scope, slash, name = text.partition("/")
        return self.row(scope, name) if slash and self._is_scope(scope) else None

    def _is_scope(self, name: str) -> bool:
        return slug(name) in self.tables or slug(name) == "glossary"

    def table(self, name: str) -> Target:
        """A YAML table by its id, or else one in Markdown by its page and heading, as `page#heading`."""
        path, _, section = name.partition("#")
        if name not in self.tables and slug(name) not in self.tables and (page := self.page_named(path)):
            place = self.section(page, section)
            if table := self._first_tables.get(self.holders.get(place, place)):
                return table
        return self._with_id("table", name, self.tables)

    def row(self, table_id: str, name: str) -> Target:
        """A row of one table by its name, alias or id. The glossary counts as a table."""
        scope = "glossary" if slug(table_id) == "glossary" else self._with_id("table", table_id, self.tables).id
        if scope not in self._within:
            named = self.catalogue.terms if scope == "glossary" else self._rows.get(scope, ())
            self._within[scope] = self._names(
                (each.target, (each.target.id, *each.aliases, *(each.was if each.target.parent else ())))
                for each in named
            )
        if found := self._within[scope].find(name.strip()):
            return _only(name, found)
        hint = self.hints.among(scope, name, self._within[scope].names)
        raise LinkError(f"'{scope}' has nothing called {quoted(name)}", f"{scope} {name}", hint)

    def page_named(self, typed: str, source: str = "") -> Target | None:
        """A page by its path, permalink, file name or title. With nothing typed, it is the page in `source`."""
        if not (typed := typed.strip()):
            typed = f"/{source.partition('/')[2]}" if source.lower().startswith("pages/") else ""
        if not typed:
            return None
        # A name means a page that was written before it means a folder or a generated page. A path may mean either.
        paths, permalinks, others = self._paths
        near = (paths, permalinks, *([others] if "/" in typed or not typed.strip(".") else []))
        ways = (*(each.beside for each in near), paths.anywhere, permalinks.anywhere, others.find)
        key = next(filter(None, (way(typed, source) for way in ways)), None)
        return self.pages[key] if key else next(iter(self._titles.find(typed)), None)

    def section(self, page: Target, typed: str) -> Target:
        """A section by its id, its heading or what another tool calls it. With nothing typed, it is the page."""
        anchors, spellings = self._anchors.get(page.id, {}), self._spellings.get(page.id, {})
        for name in (typed, typed.rpartition("#")[2]):
            for key in (name, slug(name), spellings.get(spelling(name))):
                if key in anchors:
                    return anchors[key]
        if typed.strip() in ("", "top"):
            return page
        message = f"there is no section on the page '{page.id}' called {quoted(typed.strip())}"
        raise LinkError(message, typed, self.hints.among(page.url, typed, anchors), "links to missing headings")

    def _page(self, text: str) -> Target:
        path, _, section = text.partition("#")
        if page := self.pages.get(path) or self.pages.get(page_id(path.removesuffix(".md"))) or self.page_named(path):
            return self.section(page, section)
        raise LinkError(f"there is no page {quoted(path)}", path, self.hints.among("page", path, self.pages))

    def _with_id(self, what: str, typed: str, known: Mapping[str, Target]) -> Target:
        for key in (typed, slug(typed)):
            if key in known:
                return known[key]
        hint = self.hints.among(what, typed.strip(), known)
        raise LinkError(f"there is no {what} {quoted(typed.strip())}", typed, hint)


def _by_id(targets: Iterable[Target]) -> dict[str, Target]:
    return {target.id: target for target in targets}


def _only(name: str, found: list[Target]) -> Target:
    if len(found) == 1:
        return found[0]
    choices = " or ".join(f"[[{each.parent.id if each.parent else 'glossary'}/{each.id}]]" for each in found[:5])
    raise LinkError(f"{quoted(name)} names {len(found)} things; write {choices}")
