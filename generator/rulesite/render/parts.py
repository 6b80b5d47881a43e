"""The blocks that a game's pages are made of. Each is one line of HTML, with its links starting at ROOT."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from markupsafe import Markup

from rulesite import limits
from rulesite.link.linked import TITLE, LinkedGame, LinkedSection
from rulesite.link.selection import Selection
from rulesite.link.targets import Target
from rulesite.markup import plain_text
from rulesite.model.table import Row
from rulesite.render.cards import Card, row_card, term_card
from rulesite.render.cells import prose_html
from rulesite.render.first_state import first_state
from rulesite.render.marks import badge_line, with_base_copy
from rulesite.render.page_tables import PageTableView
from rulesite.render.play import data_file, widget_script
from rulesite.render.tables import TableView
from rulesite.render.templating import block

_ID = re.compile(r' id="[^"]*"')
_WITH_TABLES = ("table", "row", "term", "page", "section")
_DEEPEST_EMBED = 3


@dataclass(frozen=True)
class RulingView:
    target: Target
    question: Markup
    readings: list[Markup]
    taken: int
    why: Markup
    switch: bool
    affects: list[Target]

    @property
    def verdict(self) -> str:
        return plain_text(self.readings[self.taken - 1])


@dataclass
class Shown:
    """What one page has shown so far."""

    kinds: Collection[str] | None = None
    """The kinds of embed that it shows, if not all."""
    anchors: bool = False
    """Whether it gives the first copy of each thing its id."""
    embeds: set[Target] = field(default_factory=set)
    anchored: set[Target] = field(default_factory=set)
    repeated: int = 0
    within: list[Target] = field(default_factory=list)
    """The sections that are being embedded, each in the one before."""


class Parts:
    def __init__(self, linked: LinkedGame) -> None:
        self.linked = linked
        self.game = linked.game
        self.targets = linked.targets
        self._tables: dict[str, TableView] = {}
        self._page_tables: dict[Target, PageTableView] = {}
        self._cards: dict[Target, Card] = {}

    def table(self, key: str) -> TableView:
        if key not in self._tables:
            self._tables[key] = TableView(self.linked, self.game.tables[key])
        return self._tables[key]

    def page_table(self, target: Target) -> PageTableView:
        if target not in self._page_tables:
            self._page_tables[target] = PageTableView(self.linked, self.linked.page_tables[target])
        return self._page_tables[target]

    @cached_property
    def rulings(self) -> dict[str, RulingView]:
        return {key: self._ruling(key) for key in self.game.rulings}

    @cached_property
    def _rows(self) -> dict[Target, Row]:
        return {target: row for row, target in self.targets.rows.items()}

    def card(self, target: Target) -> Card:
        """The card of a term or a row."""
        if target not in self._cards:
            if target.parent:
                self._cards[target] = row_card(self.linked, self.game.tables[target.parent.id], self._rows[target])
            else:
                self._cards[target] = term_card(self.linked, target.id)
        return self._cards[target]

    def users(self, target: Target) -> list[Target]:
        return list(self.linked.used_in.get(target, ()))

    def asides(self, target: Target) -> list[Markup]:
        """The rulings that affect something."""
        return [self.embed(ruling) for ruling in self.linked.rulings_on.get(target, ())]

    def embed(self, target: Target, *, anchored: bool = False, within: Target | None = None) -> Markup:
        """A table, card, widget or ruling, `within` a section. Only one copy on a page may be `anchored`."""
        marks = badge_line(self.linked, target) if target.kind in ("table", "widget", "ruling") else Markup()
        return marks + self._embed(target, f"{target.kind}-{target.id}" if anchored else None, within)

    def _embed(self, target: Target, anchor: str | None, within: Target | None) -> Markup:
        if target in self.linked.page_tables:
            view = self.page_table(target)
            html = block("table.grid", view, False, view.written.anchor)
            return html if anchor and within and target.parent in (within, within.parent) else Markup(_ID.sub("", html))
        if target.kind in ("row", "term"):
            return block("card.framed", self.card(target))
        if isinstance(target, Selection):
            return block("table.grid", TableView(self.linked, self.game.tables[target.id], target), False, anchor)
        if target.kind == "table":
            return block("table.grid", self.table(target.id), False, anchor)
        if target.kind == "ruling":
            return block("ruling.aside", self.rulings[target.id])
        shape = self.game.widgets[target.id].shape
        see = self.targets.address(shape.see) if shape.see else None
        summary = Markup(prose_html(self.linked, target, shape.summary))
        loads = {"game": self.game.id, "module": widget_script(shape), "file": data_file(target.id, shape)}
        loads["first"] = first_state(self.linked, shape)
        html = block("widget.frame", target, shape, loads, summary, None if see is within else see, anchor)
        return with_base_copy(self.linked, target, html)

    def body(self, section: LinkedSection, shown: Shown) -> str:
        """A section less its heading, with what it embeds."""
        return "".join(
            part if isinstance(part, str) else self._embedded(part, section.target, shown)
            for part in section.parts
            if isinstance(part, str) or shown.kinds is None or part.kind in shown.kinds
        )

    def _embedded(self, target: Target, within: Target, shown: Shown) -> str:
        """However often a page embeds something, and however embeds nest, its size stays in proportion."""
        is_first, is_prose = target not in shown.embeds, target.kind in ("page", "section")
        sections = self.under(target) if is_prose else []
        circular = any(each.target in (within, *shown.within) for each in sections)
        too_deep = is_prose and (not sections or circular or len(shown.within) >= _DEEPEST_EMBED)
        if too_deep or (not is_first and shown.repeated > limits.REPEATED_CHARACTERS):
            return block("site.elsewhere", target)
        if is_prose:
            shown.within.append(within)
            html = block("site.embedded", target, self._copy(sections, shown), self._origin(target))
            shown.within.pop()
            shown.embeds.add(target)
        else:
            anchored = shown.anchors and not shown.within and target not in shown.anchored
            html = self.embed(target, anchored=anchored, within=within)
            shown.embeds.add(target)
            shown.anchored.update([target] if anchored else [])
        shown.repeated += 0 if is_first else len(html)
        return html

    def _origin(self, target: Target) -> str:
        return self.game.pages[(target.parent or target).id].shape.origin

    def under(self, target: Target) -> list[LinkedSection]:
        """A section and those below it, or all of a page's."""
        sections = self.linked.pages.get((target.parent or target).id, [])
        if target.kind == "page":
            return sections
        start = next(index for index, section in enumerate(sections) if section.target is target)
        return [sections[start], *takewhile(lambda each: each.level > sections[start].level, sections[start + 1 :])]

    def section_html(self, page_id: str, section: LinkedSection) -> Markup:
        """A section's own words, without its heading or anything that it embeds."""
        return Markup(self.body(section, Shown(())).replace(TITLE, ""))

    def sections_html(
        self, page_id: str, sections: list[LinkedSection], embedded: Collection[str], shown: Shown | None = None
    ) -> Markup:
        """Sections for a place where the first one's title is a level 2 heading, which is left to the caller."""
        shown = shown or Shown()
        shown.kinds = (*embedded, *_WITH_TABLES) if "table" in embedded else embedded
        return self._copy(sections, shown)

    def _copy(self, sections: Iterable[LinkedSection], shown: Shown) -> Markup:
        """Only the page that a section was written in gives ids to what is in it."""
        first, *rest = sections
        pieces = [self.body(first, shown)]
        for section in rest:
            level = min(6, max(3, section.level - first.level + 2))
            pieces += [Markup("<h{0}>{1}</h{0}>").format(level, section.target.title), self.body(section, shown)]
        return Markup(_ID.sub("", "".join(pieces)).replace(TITLE, ""))

    def _ruling(self, key: str) -> RulingView:
        shape, target = self.game.rulings[key].shape, self.targets.rulings[key]
        question, why, *readings = (
            Markup(prose_html(self.linked, target, text)) for text in (shape.question, shape.why, *shape.readings)
        )
        affects = [self.targets.address(address) for address in shape.affects]
        return RulingView(target, question, readings, shape.taken, why, shape.switch, affects)
