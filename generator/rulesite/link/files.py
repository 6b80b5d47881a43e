"""Linking one file: the HTML of its Markdown, what it uses, and what is wrong with its links."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from rulesite import limits
from rulesite.link.bounds import PAST_A_LIMIT, past_a_limit
from rulesite.link.catalogue import Named, ParsedPage
from rulesite.link.linked import LinkedSection, PageTable
from rulesite.link.page_tables import page_table
from rulesite.link.passages import Passage
from rulesite.link.surroundings import Surroundings
from rulesite.link.targets import LinkError, Target
from rulesite.link.weave import OnPage, Weaving
from rulesite.markup.nodes import Fault, Node, Parsed
from rulesite.markup.parse import SLIPS, parse
from rulesite.memory import remembered, traced
from rulesite.model.document import Document, YamlNode
from rulesite.model.game import Declared
from rulesite.model.shape import Address, FormulaId, Prose, Shape, TableId, WidgetId, marked_values
from rulesite.model.table import Row, Table, values_in
from rulesite.problems import Place, Problem

_IDS: dict[type, str] = {TableId: "table", WidgetId: "widget", FormulaId: "formula"}


@dataclass(frozen=True)
class LinkedFile:
    """One file's share of a `LinkedGame`."""

    problems: list[Problem] = field(default_factory=list)
    sections: list[LinkedSection] = field(default_factory=list)
    page_tables: dict[Target, PageTable] = field(default_factory=dict)
    rows: dict[Row, Target] = field(default_factory=dict)
    prose: dict[tuple[Target, str], str] = field(default_factory=dict)
    uses: list[tuple[Target, Target]] = field(default_factory=list)
    """What is linked to, and from where."""
    addresses: set[str] = field(default_factory=set)
    """Of the images and downloads that it uses."""
    dead_links: set[Place] = field(default_factory=set)


@traced
def link_page(game: Surroundings, parsed: ParsedPage) -> LinkedFile:
    linker = _Linker(game, parsed.listed.path)
    linker.page(parsed)
    return linker.file


@traced
def link_table(game: Surroundings, source: str, table: Table, target: Target, rows: tuple[Named, ...]) -> LinkedFile:
    linker = _Linker(game, source)
    linker.shape(table.settings, target, table.document, table.document.root)
    for row, named in zip(table.rows, rows, strict=True):
        linker.row(table, row, named.target)
    return linker.file


@traced
def link_shapes(
    game: Surroundings, source: str, shapes: tuple[Declared[Shape], ...], owners: tuple[Target, ...]
) -> LinkedFile:
    linker = _Linker(game, source)
    for each, owner in zip(shapes, owners, strict=True):
        linker.shape(each.shape, owner, each.document, each.node)
    return linker.file


@remembered
def _parsed(text: str, strict: bool) -> Parsed:
    return parse(text, strict=strict)


class _Linker:
    def __init__(self, game: Surroundings, source: str) -> None:
        self.game, self.source, self.file = game, source, LinkedFile()

    def page(self, parsed: ParsedPage) -> None:
        page, outline, owners = parsed.page, parsed.outline, dict(parsed.listed.sections)
        passage = Passage(page.body, page.document, page.start, whole_lines=True)
        self.report(outline.faults, passage)

        def table(node: Node, weaving: Weaving) -> Target | None:
            return self.page_table(parsed, node, weaving) if node in parsed.grids else None

        ids = {heading: key for heading, (key, _) in outline.inner.items()}
        on_page = OnPage(parsed.listed.target, outline.sections[0].heading, ids, table)
        beside = [ruling for owner in owners.values() for ruling in self.game.rulings_on.get(owner, ())]
        for section in outline.sections:
            owner = owners[section.id]
            weaving = Weaving(self.game, owner, self.source, on_page)
            heading = weaving.html(section.heading.children, "h1") if section.heading else ""
            parts = weaving.parts(section.blocks)
            self.note(weaving, passage)
            for subject in (owner, *(part for part in parts if isinstance(part, Target))):
                for ruling in self.game.rulings_on.get(subject, ()):
                    if ruling not in (parts if subject is owner else [*parts, *beside]):
                        parts.append(ruling)
            self.file.sections.append(LinkedSection(owner, section.level, heading, parts))

    def page_table(self, parsed: ParsedPage, node: Node, weaving: Weaving) -> Target:
        target, grid = parsed.grids[node]
        written = self.file.page_tables[target] = page_table(grid, target, parsed.page, weaving)
        for row in written.table.rows:
            title = row.name or str(written.table.range_of(row) or row.id.rpartition("_")[2])
            self.file.rows[row] = Target("row", row.id, title, f"{parsed.listed.target.url}#{row.id}", target)
        return target

    def shape(self, shape: Shape, owner: Target, document: Document, node: YamlNode) -> None:
        for path, value in marked_values(shape):
            place = node.find(path).place
            try:
                if isinstance(value, Prose):
                    self.prose(Passage(value, document, place), owner)
                elif isinstance(value, Address):
                    self.game.targets.address(value)
                elif what := _IDS.get(type(value)):
                    self.game.require(what, value)
            except LinkError as error:
                self.fault(error, place)

    def row(self, table: Table, row: Row, owner: Target) -> None:
        self.file.rows[row] = owner
        for column, value, place in values_in(table.columns, row):
            if column.item_type == "markdown":
                self.prose(Passage(str(value), table.document, place), owner)
            elif column.item_type == "ref" and column.table in self.game.tables:
                try:
                    self.use([self.game.targets.row(str(column.table), str(value))], owner)
                except LinkError as error:
                    self.fault(error, table.document.locate(place, str(value), 0))

    def prose(self, passage: Passage, owner: Target) -> None:
        if excess := past_a_limit(passage.text, strict=self.game.strict):
            self.report([excess], passage)
            return
        blocks, faults = _parsed(passage.text, self.game.strict)
        weaving = Weaving(self.game, owner, self.source)
        is_one_paragraph = len(blocks) == 1 and isinstance(blocks[0], Node) and not blocks[0].attributes
        html = weaving.html(blocks, "")
        self.file.prose[owner, passage.text] = html[3:-4] if is_one_paragraph and html.startswith("<p>") else html
        self.report(faults, passage)
        self.note(weaving, passage)

    def note(self, weaving: Weaving, passage: Passage) -> None:
        self.use(weaving.links, weaving.owner)
        self.file.addresses.update(weaving.files)
        if faults := weaving.faults:
            self.file.dead_links.update(passage.place(spot) for spot, _ in faults)
            dead = (each for each in faults if not self.game.may_be_unread(each[1].sought, passage.start.path))
            self.report((Fault(spot, str(error), error.kind) for spot, error in dead), passage)

    def report(self, faults: Iterable[Fault], passage: Passage) -> None:
        """What is wrong in Markdown has been left out of it, so a lenient game can go on."""
        for spot, message, kind in islice(faults, limits.PROBLEMS_IN_A_PASSAGE):
            stops = kind == PAST_A_LIMIT or (self.game.strict and kind != SLIPS)
            self.file.problems.append(Problem(passage.place(spot), message, "error" if stops else "warning", kind))

    def use(self, targets: Iterable[Target], user: Target) -> None:
        self.file.uses.extend((target, user) for target in targets if target is not user)

    def fault(self, error: LinkError, place: Place) -> None:
        if not self.game.may_be_unread(error.sought, place.path):
            self.file.problems.append(Problem(place, str(error)))
