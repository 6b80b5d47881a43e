"""The blocks that a game's pages are made of. Each is one line of HTML, with its links starting at ROOT."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from rulesite.link.linked import LinkedGame, LinkedSection
from rulesite.link.scan import DEFINITION
from rulesite.link.targets import Target
from rulesite.markup import plain_text, to_html
from rulesite.model.table import Row
from rulesite.render.cards import Card, row_card, term_card
from rulesite.render.cells import prose_html
from rulesite.render.play import data_file, widget_script
from rulesite.render.tables import TableView
from rulesite.render.templating import block

_FIRST_HEADING = re.compile(r"<h([1-6])>.*?</h\1>", re.DOTALL)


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


class Parts:
    def __init__(self, linked: LinkedGame) -> None:
        self.linked = linked
        self.game = linked.game
        self.targets = linked.targets
        self.tables = {key: TableView(linked, table) for key, table in self.game.tables.items()}
        self.rulings = {key: self._ruling(key) for key in self.game.rulings}
        self._cards: dict[Target, Card] = {}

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
        """A table, widget or ruling, `within` a section. Only one copy on a page may be `anchored`."""
        anchor = f"{target.kind}-{target.id}" if anchored else None
        if target.kind == "table":
            return block("table.grid", self.tables[target.id], False, anchor)
        if target.kind == "ruling":
            return block("ruling.aside", self.rulings[target.id])
        shape = self.game.widgets[target.id].shape
        see = self.targets.address(shape.see) if shape.see else None
        summary = Markup(prose_html(self.linked, target, shape.summary))
        loads = {"game": self.game.id, "module": widget_script(shape), "file": data_file(shape)}
        return block("widget.frame", target, shape, loads, summary, None if see is within else see, anchor)

    def section_html(self, page_id: str, section: LinkedSection, embedded: Collection[str] = ()) -> Markup:
        """A section less its heading, with those of its embeds whose kind is in `embedded`."""
        pieces = [
            to_html(f"{part}\n\n{self._definitions[page_id]}".strip("\n"))
            if isinstance(part, str)
            else self.embed(part, within=section.target)
            for part in section.parts
            if isinstance(part, str) or part.kind in embedded
        ]
        has_heading = section.target.kind == "section" or self.linked.outlines[page_id].has_heading
        return Markup(_FIRST_HEADING.sub("", "".join(pieces), 1) if has_heading else "".join(pieces))

    def sections_html(self, page_id: str, sections: list[LinkedSection], embedded: Collection[str]) -> Markup:
        """Sections for a place where the first one's title is a level 2 heading, which is left to the caller."""
        first, *rest = sections
        html = self.section_html(page_id, first, embedded)
        for section in rest:
            level = min(6, max(3, section.level - first.level + 2))
            html += Markup("<h{0}>{1}</h{0}>").format(level, section.target.title)
            html += self.section_html(page_id, section, embedded)
        return html

    @cached_property
    def _definitions(self) -> dict[str, str]:
        """Each page's reference-style link definitions, which any of its sections may use."""
        return {
            key: "\n".join(
                found[0]
                for section in sections
                for part in section.parts
                if isinstance(part, str) and "]:" in part
                for found in DEFINITION.finditer(part)
            )
            for key, sections in self.linked.pages.items()
        }

    def _ruling(self, key: str) -> RulingView:
        shape, target = self.game.rulings[key].shape, self.targets.rulings[key]
        question, why, *readings = (
            Markup(prose_html(self.linked, target, text)) for text in (shape.question, shape.why, *shape.readings)
        )
        affects = [self.targets.address(address) for address in shape.affects]
        return RulingView(target, question, readings, shape.taken, why, shape.switch, affects)
