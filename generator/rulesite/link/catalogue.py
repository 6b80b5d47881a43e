"""Everything in a game that a link can lead to, with its names and its address, and none of its text.

So an edit that changes no name leaves the catalogue equal to what it was, and no other file need be linked again.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rulesite.dice.prose import Dialect
from rulesite.link.outline import Outline
from rulesite.markup.nodes import MARK, Node
from rulesite.memory import remembered
from rulesite.model.game import Declared, Game, Page, Term
from rulesite.model.language import Language
from rulesite.model.shape import marked_values
from rulesite.model.table import Table
from rulesite.names import page_id, slug, title_of, unused
from rulesite.read.grids import Grid, grids_among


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


_target = remembered(Target)
"""Targets are compared by identity, so one that an edit leaves as it was must stay the same object."""


class Named(NamedTuple):
    """A term or a row."""

    target: Target
    name: str
    aliases: tuple[str, ...]
    was: tuple[str, ...]
    autolink: bool


class ListedPage(NamedTuple):
    target: Target
    path: str
    """From the game's folder."""
    names: tuple[str, ...]
    permalink: str | None
    sections: tuple[tuple[str, Target], ...]
    """By id. The first is the page itself."""
    inner: tuple[tuple[Target, Target], ...]
    """Each heading inside a quote, list or box, with the section that holds it."""
    spellings: tuple[tuple[str, str], ...]
    tables: tuple[tuple[Target, Target, tuple[str, ...]], ...]
    """Each table in its Markdown, with the section that holds it and its own block ids."""


class Catalogue(NamedTuple):
    language: Language
    pages: tuple[Target, ...]
    """Generated ones and folders' too."""
    written: tuple[ListedPage, ...]
    folders: tuple[tuple[str, str], ...]
    """The id and the path of each folder that has no page of its own."""
    terms: tuple[Named, ...]
    tables: tuple[tuple[Target, tuple[Named, ...]], ...]
    widgets: tuple[Target, ...]
    rulings: tuple[Target, ...]


@dataclass(frozen=True, eq=False)
class ParsedPage:
    page: Page
    outline: Outline
    listed: ListedPage
    grids: dict[Node, tuple[Target, Grid]]


def parsed_page(page: Page, outline: Outline, game: Game) -> ParsedPage:
    return _parsed_page(page, outline, game.id, game.inner(page.document.path), game.dialect)


@remembered
def _parsed_page(page: Page, outline: Outline, game_id: str, path: str, dialect: Dialect) -> ParsedPage:
    top, shape = _page(game_id, page.id, outline.title), page.shape

    def section(key: str, title: str) -> Target:
        return _target("section", key, title, f"{top.url}#{key}", top)

    first, *rest = outline.sections
    sections = {first.id: top} | {each.id: section(each.id, each.title) for each in rest}
    inner = tuple((section(key, node.words()), sections[holder.id]) for node, (key, holder) in outline.inner.items())
    blocks = [block for each in outline.sections for block in (each.heading, *each.blocks) if block]
    starts = [each.heading.spot.line for each in rest if each.heading]
    grids, tables = {}, []
    for number, (node, grid) in enumerate(grids_among(blocks, dialect) if "|" in page.body else (), 1):
        # No heading's id has two underscores together, so these ids meet none.
        table = _target("table", f"{top.id}__{number}", grid.title or top.title, f"{top.url}#table__{number}", top)
        holder = sections[outline.sections[bisect_right(starts, node.spot.line)].id]
        grids[node] = table, grid
        tables.append((table, holder, tuple(each.attributes["name"] for each in node.elements() if each.tag == MARK)))
    names, spellings = (*shape.names, *filter(None, [shape.title])), tuple(outline.spellings.items())
    listed = ListedPage(top, path, names, shape.permalink, tuple(sections.items()), inner, spellings, tuple(tables))
    return ParsedPage(page, outline, listed, grids)


def catalogue_of(game: Game, parsed: Mapping[str, ParsedPage]) -> Catalogue:
    titles = {"index": game.title} | game.generated_pages
    pages = {key: _page(game.id, key, title) for key, title in titles.items()}
    pages |= {key: each.listed.target for key, each in parsed.items()}
    folders: dict[str, str] = {}
    for key, path in _folders(game, parsed.values()):
        if key not in pages:
            pages[key], folders[key] = _page(game.id, key, title_of(path.rpartition("/")[2])), path
    taken = set(game.terms)
    rulings = ((key, ruling.shape.name) for key, ruling in game.rulings.items())
    return Catalogue(
        game.language,
        tuple(pages.values()),
        tuple(each.listed for each in parsed.values()),
        tuple(folders.items()),
        _terms(game.id, tuple(game.terms.values())),
        tuple(_table(game.id, table, tuple(_term_ids(table, taken))) for table in game.tables.values()),
        tuple(_widgets(game, parsed)),
        tuple(_target("ruling", key, name, f"{game.id}/rulings/#{key}") for key, name in rulings),
    )


def folder_id(game: Game, path: str) -> str:
    """The id of a folder's page, which a generated page may have taken."""
    return f"{path}-pages" if path in game.generated_pages and path not in game.pages else path


def _page(game_id: str, key: str, title: str) -> Target:
    return _target("page", key, title, f"{game_id}/" if key == "index" else f"{game_id}/{key}/")


def _folders(game: Game, parsed: Iterable[ParsedPage]) -> Iterator[tuple[str, str]]:
    """The id and the path of each folder above a page that `nav` does not place."""
    in_nav = {page_id(address.removeprefix("page:")) for _, address in marked_values(game.about.shape.nav)}
    for each in parsed:
        if "/" in (key := each.page.id) and key not in in_nav:
            steps, folders = key.split("/"), each.listed.path.split("/")[:-1]
            for depth in range(1, min(len(folders), len(steps))):
                yield folder_id(game, "/".join(steps[:depth])), "/".join(folders[: depth + 1])


@remembered
def _terms(game_id: str, terms: tuple[Declared[Term], ...]) -> tuple[Named, ...]:
    def named(key: str, term: Term) -> Named:
        target = _target("term", key, term.name, f"{game_id}/glossary/#{key}", None, key)
        return Named(target, term.name, term.aliases, term.was, term.autolink)

    return tuple(named(term.id, term.shape) for term in terms)


def _term_ids(table: Table, taken: set[str]) -> Iterator[str | None]:
    for row in table.rows if table.settings.terms else ():
        yield unused(f"{table.id}-{row.id}" if row.id in taken else row.id, taken) if row.name else None


@remembered
def _table(game_id: str, table: Table, terms: tuple[str | None, ...]) -> tuple[Target, tuple[Named, ...]]:
    url, settings = f"{game_id}/tables/{table.id}/", table.settings
    parent, rows = _target("table", table.id, settings.title, url, None, None, bool(table.roll)), []
    for row, term in zip(table.rows, terms or [None] * len(table.rows), strict=True):
        row_url = f"{url}{row.id}/" if settings.layout == "entries" else f"{url}#{row.id}"
        target = _target("row", row.id, row.name or str(table.range_of(row) or row.id), row_url, parent, term)
        autolink = settings.autolink if row.settings.autolink is None else row.settings.autolink
        rows.append(Named(target, row.name, row.settings.aliases, row.settings.was, autolink))
    return parent, tuple(rows)


def _widgets(game: Game, parsed: Mapping[str, ParsedPage]) -> Iterator[Target]:
    """A widget's address is on the page of its rule, or else the first that shows it, or else a page of its own."""
    homes: dict[str, list[str]] = defaultdict(list)
    for key in sorted(parsed, key=lambda key: key == "index"):
        for kind, _, name in (address.partition(":") for address in parsed[key].outline.embeds):
            if kind.lower() == "widget":
                homes[slug(name)].append(key)
    for key, widget in game.widgets.items():
        rule = page_id((widget.shape.see or "").removeprefix("page:").partition("#")[0])
        home = rule if rule in homes[key] else next(iter(homes[key]), None)
        url = f"{parsed[home].listed.target.url}#widget-{key}" if home else f"{game.id}/widgets/{key}/"
        yield _target("widget", key, widget.shape.title, url)
