"""Everything in a game that a link can lead to. All are registered first; only then is any link resolved."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from rulesite.link.lookup import Hints, LinkError, Names
from rulesite.link.outline import Outline, spelling
from rulesite.link.paths import Paths, page_key
from rulesite.model.game import Game
from rulesite.model.shape import marked_values
from rulesite.model.table import Row, Table
from rulesite.names import page_id, slug, title_of, unused
from rulesite.problems import quoted

__all__ = ["LinkError", "Target", "Targets"]


@dataclass(frozen=True, eq=False, slots=True)
class Target:
    kind: Literal["term", "row", "table", "page", "section", "widget", "ruling"]
    id: str
    title: str
    url: str
    """Relative to the site's root."""
    parent: "Target | None" = None
    """A row's table; or the page of a section, or of a table that was written in Markdown."""
    term: str | None = None
    """Its id in the glossary, if it is there."""
    rollable: bool = False

    @property
    def full_title(self) -> str:
        return f"{self.parent.title} › {self.title}" if self.parent else self.title


class Targets:
    def __init__(self, game: Game, outlines: Mapping[str, Outline]) -> None:
        self.game = game
        self.hints = Hints()
        self.pages: dict[str, Target] = {}
        self.folders: dict[str, str] = {}
        """The path of each folder that has no page of its own, by the id of the page that lists it."""
        self.sections: dict[str, dict[str, Target]] = {}
        self.holders: dict[Target, Target] = {}
        """For a heading inside a quote, list or box, the section that holds it."""
        self.tables: dict[str, Target] = {}
        self.written: dict[Target, Target] = {}
        """The first table that is written in Markdown in each section, and in each page."""
        self.rows: dict[Row, Target] = {}
        self.glossary: dict[str, Target] = {}
        """Terms, and the rows that are terms, by glossary id."""
        self.rulings = {
            key: Target("ruling", key, ruling.shape.name, f"{game.id}/rulings/#{key}")
            for key, ruling in game.rulings.items()
        }
        self._terms, self._other_rows, self._titles = (Names[Target](game.language) for _ in range(3))
        self._within: dict[str, Names[Target]] = defaultdict(lambda: Names(game.language))
        self._outlines = outlines
        self._anchors: dict[str, dict[str, Target]] = {"glossary": self.glossary, "rulings": self.rulings}
        self._add_pages()
        written = [(game.inner(page.document.path), key) for key, page in game.pages.items()]
        self._paths = Paths([*written, *((f"pages/{key}", key) for key in game.pages)], page_key)
        listed = (key for key in self.pages if key not in game.pages and f"{key}-pages" not in self.folders)
        self._other_paths = Paths(((self.folders.get(key, f"pages/{key}"), key) for key in listed), page_key)
        links = ((page.shape.permalink, key) for key, page in game.pages.items())
        self._permalinks = Paths(
            ((f"pages/{link.strip('/')}".rstrip("/"), key) for link, key in links if link), page_key
        )
        self.widgets = self._widgets()
        for key, term in game.terms.items():
            self.glossary[key] = Target("term", key, term.shape.name, f"{game.id}/glossary/#{key}", term=key)
            self._terms.add(self.glossary[key], term.shape.name, term.shape.aliases)
            self._within["glossary"].add(self.glossary[key], term.shape.name, (key, *term.shape.aliases))
        taken = set(self.glossary)
        for table in game.tables.values():
            self._add_table(table, taken)

    def _add_pages(self) -> None:
        game, outlines = self.game, self._outlines
        generated = game.generated_pages
        titles = {"index": game.title} | generated | {key: each.title for key, each in outlines.items()}
        listed = {page_id(address.removeprefix("page:")) for _, address in marked_values(game.about.shape.nav)}
        for key, page in game.pages.items():
            folders = game.inner(page.document.path).split("/")[:-1] if key not in listed else []
            for depth in range(1, min(len(folders), key.count("/") + 1)):
                if (folder := self.folder_id("/".join(key.split("/")[:depth]))) not in titles:
                    titles[folder], self.folders[folder] = title_of(folders[depth]), "/".join(folders[: depth + 1])
        for key, title in titles.items():
            url = f"{game.id}/" if key == "index" else f"{game.id}/{key}/"
            self.pages[key], self.sections[key] = Target("page", key, title, url), {}
            shape = game.pages[key].shape if key in game.pages else None
            self._titles.add(self.pages[key], title, (*shape.names, *filter(None, [shape.title])) if shape else ())
        for key, outline in outlines.items():
            self._add_sections(self.pages[key], outline)

    def _add_sections(self, page: Target, outline: Outline) -> None:
        sections = self.sections[page.id] = {outline.sections[0].id: page}
        for section in outline.sections[1:]:
            sections[section.id] = Target("section", section.id, section.title, f"{page.url}#{section.id}", page)
        anchors = self._anchors[page.id] = dict(sections)
        for heading, (key, section) in outline.inner.items():
            anchors[key] = Target("section", key, heading.words(), f"{page.url}#{key}", page)
            self.holders[anchors[key]] = sections[section.id]

    def name_table(self, table: Target, block_id: str) -> None:
        """A table in Markdown can then be linked, embedded or rolled as `page#^id`."""
        self._anchors[(table.parent or table).id][block_id] = self.written[table] = table

    def folder_id(self, path: str) -> str:
        """The id of a folder's page, which a generated page may have taken."""
        return f"{path}-pages" if path in self.game.generated_pages and path not in self.game.pages else path

    def _widgets(self) -> dict[str, Target]:
        """A widget's address is on the page of its rule, or else the first that shows it, or else a page of its own."""
        homes: dict[str, list[str]] = defaultdict(list)
        for key, outline in sorted(self._outlines.items(), key=lambda item: item[0] == "index"):
            for kind, _, name in (address.partition(":") for address in outline.embeds):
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
                (self._terms if term else self._other_rows).add(target, title, row.settings.aliases)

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
        return self._by_id(kind, rest, by_id[kind]) if kind in by_id else None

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
            if table := self.written.get(self.holders.get(place, place)):
                return table
        return self._by_id("table", name, self.tables)

    def row(self, table_id: str, name: str) -> Target:
        """A row of one table by its name, alias or id. The glossary counts as a table."""
        scope = "glossary" if slug(table_id) == "glossary" else self._by_id("table", table_id, self.tables).id
        if scope not in self._within and scope in self.game.tables:
            for row in self.game.tables[scope].rows:
                target, settings = self.rows[row], row.settings
                self._within[scope].add(target, target.title, (row.id, *settings.aliases, *settings.was))
        if found := self._within[scope].find(name.strip()):
            return _only(name, found)
        hint = self.hints.among(scope, name, self._within[scope].names)
        raise LinkError(f"'{scope}' has nothing called {quoted(name)}", f"{scope} {name}", hint)

    def page_named(self, typed: str, source: str = "") -> Target | None:
        """A page by its path, permalink, file name or title. With nothing typed, it is the page in `source`."""
        source, typed = self.game.inner(source), typed.strip()
        if not typed:
            typed = f"/{source.partition('/')[2]}" if source.lower().startswith("pages/") else ""
        if not typed:
            return None
        # A name means a page that was written before it means a folder or a generated page. A path may mean either.
        near = (self._paths, self._permalinks, *([self._other_paths] if "/" in typed or not typed.strip(".") else []))
        ways = (
            *(each.beside for each in near),
            self._paths.anywhere,
            self._permalinks.anywhere,
            self._other_paths.find,
        )
        key = next(filter(None, (way(typed, source) for way in ways)), None)
        return self.pages[key] if key else next(iter(self._titles.find(typed)), None)

    def section(self, page: Target, typed: str) -> Target:
        """A section by its id, its heading or what another tool calls it. With nothing typed, it is the page."""
        anchors, outline = self._anchors.get(page.id, {}), self._outlines.get(page.id)
        for name in (typed, typed.rpartition("#")[2]):
            for key in (name, slug(name), outline.spellings.get(spelling(name)) if outline else None):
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

    def _by_id(self, what: str, typed: str, known: Mapping[str, Target]) -> Target:
        for key in (typed, slug(typed)):
            if key in known:
                return known[key]
        hint = self.hints.among(what, typed.strip(), known)
        raise LinkError(f"there is no {what} {quoted(typed.strip())}", typed, hint)


def _only(name: str, found: list[Target]) -> Target:
    if len(found) == 1:
        return found[0]
    choices = " or ".join(f"[[{each.parent.id if each.parent else 'glossary'}/{each.id}]]" for each in found[:5])
    raise LinkError(f"{quoted(name)} names {len(found)} things; write {choices}")
