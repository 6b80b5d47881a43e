"""Resolving every link in a game, and noting what uses what."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache, partial
from itertools import islice

from rulesite import limits
from rulesite.link.bounds import PAST_A_LIMIT, past_a_limit
from rulesite.link.formulas import expand_formulas
from rulesite.link.home import HomeUrls
from rulesite.link.linked import LinkedGame, LinkedSection
from rulesite.link.outline import outline_of
from rulesite.link.page_tables import page_table, table_target
from rulesite.link.passages import Passage
from rulesite.link.targets import LinkError, Target, Targets
from rulesite.link.urls import Urls
from rulesite.link.weave import OnPage, Weaver, Weaving
from rulesite.markup.nodes import MARK, Fault, Node
from rulesite.markup.parse import SLIPS, parse
from rulesite.model.document import Document, YamlNode
from rulesite.model.game import Game, Page
from rulesite.model.shape import Address, FormulaId, Marked, Prose, Shape, TableId, WidgetId, marked_values
from rulesite.model.table import Row, Table, values_in
from rulesite.names import words_of
from rulesite.problems import Place, Problem, quoted
from rulesite.read.grids import Grid, grids_among

_parsed = lru_cache(maxsize=50_000)(parse)
"""A layer has its base's cells again, and so has each rebuild under `serve`. Nothing may change a parsed tree."""


def link_game(game: Game, problems: list[Problem], others: Mapping[str, LinkedGame] | None = None) -> LinkedGame:
    """Only the home page has `others`, the games that it may link to."""
    outlines = {key: outline_of(page, game) for key, page in game.pages.items()}
    linked = LinkedGame(game, Targets(game, outlines), outlines, expand_formulas(game, problems))
    urls = Urls(linked) if others is None else HomeUrls(linked, others)
    _Linker(linked, urls, problems).link_all()
    return linked


class _Linker:
    def __init__(self, linked: LinkedGame, urls: Urls, problems: list[Problem]) -> None:
        self.linked = linked
        self.game = linked.game
        self.targets = linked.targets
        self.problems = problems
        self.grids: dict[tuple[Page, Node], tuple[Target, Grid]] = {}
        self.weaver = Weaver(linked, urls)

    def link_all(self) -> None:
        game, targets = self.game, self.targets
        for page in game.pages.values():
            self.find_tables(page)
        self.attach_rulings()
        for page in game.pages.values():
            self.page(page)
        for key, term in game.terms.items():
            self.shape(term.shape, targets.glossary[key], term.document, term.node)
        for table in game.tables.values():
            self.shape(table.settings, targets.tables[table.id], table.document, table.document.root)
            for row in table.rows:
                self.row(table, row)
        for key, widget in game.widgets.items():
            self.shape(widget.shape, targets.widgets[key], widget.document, widget.node)
        for key, ruling in game.rulings.items():
            self.shape(ruling.shape, targets.rulings[key], ruling.document, ruling.node)
        self.shape(
            game.about.shape, targets.pages["credits" if game.id else "index"], game.about.document, game.about.node
        )
        # Last, since no link may name them by these ids.
        for target, written in self.linked.page_tables.items():
            targets.tables[target.id], url = target, target.url.partition("#")[0]
            for row in written.table.rows:
                title = row.name or str(written.table.range_of(row) or row.id.rpartition("_")[2])
                targets.rows[row] = Target("row", row.id, title, f"{url}#{row.id}", target)

    def attach_rulings(self) -> None:
        for key, ruling in self.game.rulings.items():
            for index, address in enumerate(ruling.shape.affects):
                if target := self.resolve(self.targets.address, address, ruling.place(("affects", index))):
                    self.linked.rulings_on.setdefault(target, []).append(self.targets.rulings[key])

    def page(self, page: Page) -> None:
        outline, owners = self.linked.outlines[page.id], self.targets.sections[page.id]
        passage = Passage(page.body, page.document, page.start, whole_lines=True)
        self.report(outline.faults, passage)
        ids = {heading: key for heading, (key, _) in outline.inner.items()}
        table = partial(self.table, page)
        on_page = OnPage(self.targets.pages[page.id], outline.sections[0].heading, ids, table)
        beside = [ruling for owner in owners.values() for ruling in self.linked.rulings_on.get(owner, ())]
        self.linked.pages[page.id] = []
        for section in outline.sections:
            owner = owners[section.id]
            weaving = Weaving(self.weaver, owner, page.document.path, on_page)
            heading = weaving.html(section.heading.children, "h1") if section.heading else ""
            parts = weaving.parts(section.blocks)
            self.note(weaving, passage)
            for subject in (owner, *(part for part in parts if isinstance(part, Target))):
                for ruling in self.linked.rulings_on.get(subject, ()):
                    if ruling not in (parts if subject is owner else [*parts, *beside]):
                        parts.append(ruling)
            self.linked.pages[page.id].append(LinkedSection(owner, section.level, heading, parts))

    def find_tables(self, page: Page) -> None:
        sections = self.linked.outlines[page.id].sections if "|" in page.body else []
        blocks = [block for each in sections for block in (each.heading, *each.blocks) if block]
        top, owners = self.targets.pages[page.id], self.targets.sections[page.id]
        starts = [section.heading.spot.line for section in sections[1:] if section.heading]
        for number, (node, grid) in enumerate(grids_among(blocks, self.game.dialect), 1):
            target = table_target(grid, number, top)
            self.grids[page, node] = target, grid
            for holder in (top, owners[sections[bisect_right(starts, node.spot.line)].id]):
                self.targets.written.setdefault(holder, target)
            for mark in (child for child in node.elements() if child.tag == MARK):
                self.targets.name_table(target, mark.attributes["name"])

    def table(self, page: Page, node: Node, weaving: Weaving) -> Target | None:
        if (page, node) not in self.grids:
            return None
        target, grid = self.grids[page, node]
        self.linked.page_tables[target] = page_table(grid, target, page, weaving)
        return target

    def shape(self, shape: Shape, owner: Target, document: Document, node: YamlNode) -> None:
        for path, value in marked_values(shape):
            place = node.find(path).place
            if isinstance(value, Prose):
                self.prose(Passage(value, document, place), owner)
            elif isinstance(value, Address):
                self.resolve(self.targets.address, value, place)
            else:
                self.require_id(value, place)

    def require_id(self, value: Marked, place: Place) -> None:
        kinds: dict[type, tuple[str, Collection[str]]] = {
            TableId: ("table", self.game.tables),
            WidgetId: ("widget", self.game.widgets),
            FormulaId: ("formula", self.game.formulas),
        }
        what, known = kinds.get(type(value), ("", ()))
        if what and value not in known:
            hint = self.targets.hints.among(what, value, known)
            self.fault(LinkError(f"there is no {what} {quoted(value)}", value, hint), place)

    def row(self, table: Table, row: Row) -> None:
        owner = self.targets.rows[row]
        for column, value, place in values_in(table.columns, row):
            if column.item_type == "markdown":
                self.prose(Passage(str(value), table.document, place), owner)
            elif column.item_type == "ref" and column.table in self.game.tables:
                try:
                    self.use(self.targets.row(str(column.table), str(value)), owner)
                except LinkError as error:
                    self.fault(error, table.document.locate(place, str(value), 0))

    def prose(self, passage: Passage, owner: Target) -> None:
        if excess := past_a_limit(passage.text, strict=self.game.strict):
            self.report([excess], passage)
            return
        blocks, faults = _parsed(passage.text, strict=self.game.strict)
        weaving = Weaving(self.weaver, owner, passage.document.path)
        is_one_paragraph = len(blocks) == 1 and isinstance(blocks[0], Node) and not blocks[0].attributes
        html = weaving.html(blocks, "")
        self.linked.prose[owner, passage.text] = html[3:-4] if is_one_paragraph and html.startswith("<p>") else html
        self.report(faults, passage)
        self.note(weaving, passage)

    def note(self, weaving: Weaving, passage: Passage) -> None:
        for target in weaving.links:
            self.use(target, weaving.owner)
        self.linked.dead_links.update(passage.place(spot) for spot, _ in weaving.faults)
        dead = ((spot, error) for spot, error in weaving.faults if not self.may_be_unread(error, passage.start))
        self.report((Fault(spot, str(error), error.kind) for spot, error in dead), passage)

    def report(self, faults: Iterable[Fault], passage: Passage) -> None:
        """What is wrong in Markdown has been left out of it, so a lenient game can go on."""
        for spot, message, kind in islice(faults, limits.PROBLEMS_IN_A_PASSAGE):
            stops = kind == PAST_A_LIMIT or (self.game.strict and kind != SLIPS)
            self.problems.append(Problem(passage.place(spot), message, "error" if stops else "warning", kind))

    def use(self, target: Target, user: Target) -> None:
        if target is not user:
            self.linked.used_in.setdefault(target, {})[user] = None

    def resolve(self, find: Callable[[str], Target], text: str, place: Place) -> Target | None:
        try:
            return find(text)
        except LinkError as error:
            self.fault(error, place)
            return None

    def fault(self, error: LinkError, place: Place) -> None:
        if not self.may_be_unread(error, place):
            self.problems.append(Problem(place, str(error)))

    def may_be_unread(self, error: LinkError, place: Place) -> bool:
        """Whether what a dead link seeks may be in another file that could not be read."""
        sought = self.game.unread and words_of(error.sought)
        return bool(sought) and any(
            path != place.path and words.issuperset(sought) for path, words in self.game.unread.items()
        )
