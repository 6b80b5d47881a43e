"""Resolving every link in a game, and noting what uses what."""

import re
from collections.abc import Callable, Collection
from itertools import groupby

from rulesite import limits
from rulesite.link.bounds import past_a_limit
from rulesite.link.formulas import expand_formulas
from rulesite.link.linked import LinkedGame, LinkedSection, Passage
from rulesite.link.outline import outline_of
from rulesite.link.scan import scan
from rulesite.link.targets import GENERATED_PAGES, LinkError, Target, Targets
from rulesite.link.weave import Weaver, Woven
from rulesite.model.document import Document, YamlNode
from rulesite.model.game import Game, Page
from rulesite.model.shape import Address, FormulaId, Marked, Prose, Shape, TableId, WidgetId, marked_values
from rulesite.model.table import Row, Table, values_in
from rulesite.names import words_of
from rulesite.problems import Place, Problem, quoted, suggestion

_MAY_HOLD_HTML = re.compile(r"<|\]\s?[(:]|\{")


def link_game(game: Game, problems: list[Problem]) -> LinkedGame:
    outlines = {key: outline_of(page) for key, page in game.pages.items()}
    linked = LinkedGame(game, Targets(game, outlines), outlines, expand_formulas(game, problems))
    _Linker(linked, problems).link_all()
    return linked


class _Linker:
    def __init__(self, linked: LinkedGame, problems: list[Problem]) -> None:
        self.linked = linked
        self.game = linked.game
        self.targets = linked.targets
        self.problems = problems
        self.weaver = Weaver(linked.targets, linked.formulas)

    def link_all(self) -> None:
        game, targets = self.game, self.targets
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
        self.shape(game.about.shape, targets.pages["credits"], game.about.document, game.about.node)

    def attach_rulings(self) -> None:
        for key, ruling in self.game.rulings.items():
            for index, address in enumerate(ruling.shape.affects):
                if target := self.resolve(self.targets.address, address, ruling.place(("affects", index))):
                    self.linked.rulings_on.setdefault(target, []).append(self.targets.rulings[key])

    def page(self, page: Page) -> None:
        if page.id in GENERATED_PAGES or page.id.startswith(("tables/", "widgets/")):
            message = f"the address /{self.game.id}/{page.id}/ belongs to a generated page; rename this file"
            self.problems.append(Problem(Place(page.document.path), message))
        passage = Passage(page.body, page.document, page.start)
        self.within_limits(passage)
        sections, bare = [], []
        owners = self.targets.sections[page.id].values()
        on_page = [ruling for owner in owners for ruling in self.linked.rulings_on.get(owner, ())]
        for section in self.linked.outlines[page.id].sections:
            owner = self.targets.sections[page.id][section.id]
            woven = self.weaver.weave(section.tokens, owner, page.document.path, embeds=True)
            self.note(woven, owner, passage)
            for subject in (owner, *woven.embeds):
                for ruling in self.linked.rulings_on.get(subject, ()):
                    if ruling not in (woven.embeds if subject is owner else [*woven.embeds, *on_page]):
                        woven.embed(ruling)
            sections.append(LinkedSection(owner, section.level, _joined(woven.parts)))
            bare += woven.bare
        self.linked.pages[page.id] = sections
        self.note_html(passage, bare)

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
            self.fault(LinkError(f"there is no {what} {quoted(value)}{suggestion(value, known)}", value), place)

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
        if self.within_limits(passage):
            woven = self.weaver.weave(scan(passage.text), owner, passage.document.path)
            self.note(woven, owner, passage)
            self.note_html(passage, woven.bare)
            self.linked.prose[owner, passage.text] = woven.markdown

    def within_limits(self, passage: Passage) -> bool:
        if excess := past_a_limit(passage.text):
            self.problems.append(Problem(passage.place(excess[0]), excess[1]))
        return not excess

    def note(self, woven: Woven, owner: Target, passage: Passage) -> None:
        for target in woven.links:
            self.use(target, owner)
        for offset, error in woven.faults[: limits.PROBLEMS_IN_A_PASSAGE]:
            self.fault(error, passage.place(offset))

    def note_html(self, passage: Passage, bare: list[str]) -> None:
        if _MAY_HOLD_HTML.search(passage.text):
            self.linked.with_html.append((passage, "".join(bare)))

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
        """Report a dead link, unless what it seeks may be in another file that could not be read."""
        others = (words for path, words in self.game.unread.items() if path != place.path)
        sought = words_of(error.sought)
        if not (sought and any(sought <= words for words in others)):
            self.problems.append(Problem(place, str(error)))


def _joined(parts: list[str | Target]) -> list[str | Target]:
    joined: list[str | Target] = []
    for is_text, run in groupby(parts, key=lambda part: isinstance(part, str)):
        pieces = list(run)
        joined += ["".join(map(str, pieces))] if is_text else pieces
    return joined
