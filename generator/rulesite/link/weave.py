"""Parsed Markdown to HTML, with its links resolved and its terms and dice found.

Every tag is written here, and every piece of text is escaped here, so nothing that an author typed passes through.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from itertools import groupby

from rulesite.dice.text import to_text, to_words
from rulesite.dice.tree import has_dice, substitute, variables
from rulesite.link.linked import TITLE, LinkedGame
from rulesite.link.lookup import LinkError
from rulesite.link.mentions import Mentions
from rulesite.link.selection import asks_for_a_selection, select
from rulesite.link.targets import Target
from rulesite.link.urls import WEB, Urls
from rulesite.markup import ROOT
from rulesite.markup.nodes import EMBED, HEADINGS, LINK, MARK, NOTE, NOTES, VOID, Content, Node, Spot
from rulesite.model.game import IMAGE_SUFFIXES
from rulesite.names import fold
from rulesite.problems import quoted

_LEFT_ALONE = {*HEADINGS, "a", "code", "kbd", "samp", "pre", "summary"}
_HOLDS_BLOCKS = ("", "li", "dd", "div", "blockquote", "details", "figure")
_SIZE = re.compile(r"(?:^|\|) *(\d{1,4})(?:x\d{1,4})? *$")


def anchor(target: Target, label: str, hook: str = "") -> str:
    term = f' data-term="{target.term}"' if target.term else ""
    return f'<a href="{ROOT}{target.url}"{term}{hook or " data-onward" * target.rollable}>{label}</a>'


def dice_button(dice: str, label: str) -> str:
    return f'<button type="button" data-dice="{escape(dice)}">{text_html(label)}</button>'


def text_html(text: str) -> str:
    return escape(text, quote=False).replace('"', "&quot;")


class Weaver:
    """What all of a game's texts share."""

    def __init__(self, linked: LinkedGame, urls: Urls) -> None:
        self.targets, self.formulas, self.dialect = linked.targets, linked.formulas, linked.game.dialect
        self.urls = urls
        game, targets = linked.game, linked.targets
        silent = {targets.glossary[key] for key, term in game.terms.items() if not term.shape.autolink}
        for table in game.tables.values():
            for row in table.rows if table.settings.terms else ():
                if not (table.settings.autolink if row.settings.autolink is None else row.settings.autolink):
                    silent.add(targets.rows[row])
        # A name that never links is still matched, so that no shorter name is linked inside it.
        eager = [target for target in targets.glossary.values() if target not in silent]
        repeats = Counter(target.title for target in eager)
        names: dict[str, Target | None] = {target.title: None for target in targets.glossary.values()}
        names |= {target.title: target for target in eager if repeats[target.title] == 1}
        self.mentions = Mentions(names, game.language)

    def formula(self, name: str) -> str:
        if name not in self.formulas:
            hint = self.targets.hints.among("formula", name, self.formulas)
            raise LinkError(f"there is no formula {quoted(name)}", name, hint)
        tree = self.formulas[name]
        if has_dice(tree) and not variables(tree):
            return dice_button(to_text(tree), to_words(tree))
        typed = self.targets.game.formulas[name].tree
        used = {key: self.formulas[key] for key in variables(typed) if key in self.formulas}
        constants = {key: each for key, each in used.items() if not variables(each)}
        return text_html(to_words(substitute(typed, constants)))


@dataclass(frozen=True)
class OnPage:
    """What only a page has."""

    target: Target
    title: Node | None
    ids: Mapping[Node, str]
    table: Callable[[Node, "Weaving"], Target | None]


@dataclass
class Weaving:
    """One section or other piece of Markdown. `owner` is what holds it, and `path` its file."""

    weaver: Weaver
    owner: Target
    path: str
    page: OnPage | None = None
    links: list[Target] = field(default_factory=list)
    faults: list[tuple[Spot, LinkError]] = field(default_factory=list)
    _out: list[str | Target] = field(default_factory=list)
    _seen: set[Target] = field(default_factory=set)
    _within: list[Node] = field(default_factory=list)
    _quiet: int = 0

    def parts(self, content: Content, holder: str = "") -> list[str | Target]:
        """HTML, and what is embedded in it. Each term is linked where it is first mentioned."""
        outer, self._out, self._seen = (self._out, self._seen), [], {self.owner}
        self._inside(Node(holder, content))
        runs = [list(run) for _, run in groupby(self._out, key=lambda part: isinstance(part, str))]
        self._out, self._seen = outer
        return [part for run in runs for part in (["".join(map(str, run))] if isinstance(run[0], str) else run)]

    def html(self, content: Content, holder: str = "span") -> str:
        return "".join(map(str, self.parts(content, holder)))

    def _inside(self, node: Node) -> None:
        quiet = node.tag in _LEFT_ALONE or node.attributes.get("class") == "admonition-title"
        self._within.append(node)
        self._quiet += quiet
        for child in node.children:
            if isinstance(child, str):
                self._text(child)
                continue
            try:
                self._node(child)
            except LinkError as error:
                self.faults.append((child.spot, error))
                self._words_of(child)
        self._quiet -= quiet
        self._within.pop()

    def _under(self, *tags: str) -> bool:
        return any(node.tag in tags for node in self._within)

    def _text(self, text: str) -> None:
        if "\n" in text and not self._under("pre"):
            text = text.replace("\n", " ")
        if self._quiet:
            self._out.append(text_html(text))
            return
        done = 0
        for start, end, target in self.weaver.mentions.find(text):
            if target and target not in self._seen:
                self._dice(text[done:start])
                self._anchor(target, [text[start:end]])
                done = end
        self._dice(text[done:])

    def _dice(self, text: str) -> None:
        for piece, dice in self.weaver.dialect.split(text):
            self._out.append(dice_button(dice, piece) if dice else text_html(piece))

    def _node(self, node: Node) -> None:
        tag, page = node.tag, self.page
        if tag in (LINK, EMBED):
            (self._link if tag == LINK else self._embed)(node)
        elif tag == "a" and "href" in node.attributes:
            self._ordinary_link(node)
        elif tag == "img":
            self._image(self.weaver.urls.image(node.attributes.get("src", ""), self.path), node.attributes)
        elif tag == "p":
            self._paragraph(node)
        elif tag in (NOTE, NOTES):
            self._note(node)
        elif page and node is page.title:
            self._out.append(TITLE)
        elif page and tag == "table" and (table := page.table(node, self)):
            self._out.append(table)
        elif page and node in page.ids:
            self._element(node, {"id": page.ids[node]})
        elif tag != MARK:
            self._element(node, {} if tag == "span" else node.attributes)

    def _element(self, node: Node, attributes: Mapping[str, str]) -> None:
        written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
        self._out.append(f"<{node.tag}{written}>")
        if node.tag not in VOID:
            self._inside(node)
            self._out.append(f"</{node.tag}>")

    def _paragraph(self, node: Node) -> None:
        """An embed on a line of its own parts the paragraph around it."""
        for embeds, run in groupby(node.children, key=lambda child: "alone" in getattr(child, "attributes", ())):
            children = list(run)
            if embeds and self.page and not any(self._is_image(child) for child in children):
                self._inside(Node(self._within[-1].tag, children))
            elif any(not isinstance(child, str) or child.strip() for child in children):
                self._element(Node("p", children, node.attributes), node.attributes)

    @staticmethod
    def _is_image(embed: Node | str) -> bool:
        return isinstance(embed, Node) and embed.attributes["address"].partition("#")[0].lower().endswith(
            IMAGE_SUFFIXES
        )

    def _words_of(self, node: Node) -> None:
        """What stays of a dead link or a missing image."""
        source, words = node.attributes.get("src", ""), node.attributes.get("alt", "")
        if node.tag == "img" and self._under(*HEADINGS):
            return
        if node.tag == "img" and WEB.match(source) and not self._under("a"):
            self._element(Node("a", [words or "Image"]), {"href": source})
        elif node.tag == "img":
            self._text(_SIZE.sub("", words))
        elif node.tag == "a" or not self._is_image(node):
            self._inside(Node("span", self._label(node, node.attributes.get("address", ""))))

    def _label(self, link: Node, otherwise: str) -> Content:
        """In a heading, a link's text cannot wait for its target, which may be this very heading."""
        return link.children or [link.text() if self._under(*HEADINGS) else otherwise]

    def _anchor(self, target: Target, label: Content, hook: str = "", title: str = "") -> None:
        self.links.append(target)
        self._seen.add(target)
        hook += f' title="{escape(title)}"' if title else ""
        opening = "" if self._under("a") else anchor(target, "", hook).removesuffix("</a>")
        self._out.append(opening)
        self._inside(Node("a", label))
        self._out.append(opening and "</a>")

    def _preview(self, target: Target) -> str:
        page = target.parent or target
        if target.kind == "row" and not target.term:
            table = self.weaver.targets.game.tables.get(page.id)
            return f' data-page data-row="{page.id}/{target.id}"' if table and table.has_cards else ""
        is_elsewhere = page.kind == "page" and not (self.page and page is self.page.target)
        return " data-page" * (is_elsewhere and page.id in self.weaver.targets.game.pages)

    def _section(self, page: Target, typed: str, link: Node) -> Target:
        """A link whose heading is missing still leads to its page."""
        try:
            return self.weaver.targets.section(page, typed) if typed else page
        except LinkError as error:
            if self.page and page is self.page.target:
                raise
            self.faults.append((link.spot, error))
            return page

    def _ordinary_link(self, node: Node) -> None:
        found, section = self.weaver.urls.link(node.attributes["href"], self.path)
        if isinstance(found, str):
            self._element(node, node.attributes | {"href": found})
            return
        target = self._section(found, section, node)
        # A link that is a whole item or cell is there to be followed, as in a list of contents.
        is_term = fold(node.words()) == fold(target.title) and self._in_a_sentence()
        self._anchor(target, node.children, self._preview(target) * is_term, node.attributes.get("title", ""))

    def _in_a_sentence(self) -> bool:
        texts = (child for node in self._within[-2:] for child in node.children if isinstance(child, str))
        return any(map(str.strip, texts))

    def _link(self, node: Node) -> None:
        address, targets = node.attributes["address"], self.weaver.targets
        kind, _, rest = (part.strip() for part in address.partition(":")) if ":" in address else ("", "", "")
        kind = kind.lower()
        if address.startswith("="):
            self._out.append(text_html(address[1:]))
        elif kind == "formula" and not self._under(*HEADINGS):
            self._out.append(self.weaver.formula(rest))
        elif kind == "part" and self.owner.kind == "widget":
            self._out.append(f'<span data-part-of="{escape(rest)}"></span>')
        elif kind == "roll":
            target = targets.table(rest)
            self._anchor(target, self._label(node, target.title), f' data-nested="{target.id}"')
        elif url := self.weaver.urls.file(address.partition("#")[0], self.path):
            self._element(Node("a", self._label(node, address)), {"href": url})
        else:
            target = self._target(node)
            by_name = kind not in ("page", "table", "widget", "ruling")
            as_typed = by_name and not re.search(r"[/#]|\.md$", address)
            label = self._label(node, address if as_typed else target.title)
            self._anchor(target, label, self._preview(target) * by_name)

    def _target(self, link: Node) -> Target:
        targets, (path, _, section) = self.weaver.targets, link.attributes["address"].partition("#")
        try:
            return targets.link(link.attributes["address"], self.path)
        except LinkError:
            if not section or not (page := targets.page_named(path, self.path)):
                raise
        return self._section(page, section, link)

    def _embed(self, node: Node) -> None:
        address = node.attributes["address"]
        if self._is_image(node):
            path = address.partition("#")[0]
            if not (url := self.weaver.urls.file(path, self.path)):
                raise self.weaver.urls.missing(path, self.path)
            self._image(url, {"alt": node.words() if node.children else ""})
            return
        if self.weaver.urls.file(address.partition("#")[0], self.path):
            self._link(node)
            return
        target = self._target(node)
        if self.page and "alone" in node.attributes and self._within[-1].tag in _HOLDS_BLOCKS:
            if target.kind == "ruling":
                raise LinkError(f"a ruling shows beside what it affects; write [[{address[:60]}]] for a link")
            if target.kind == "table" and asks_for_a_selection(node.words() if node.children else ""):
                target = select(self.weaver.targets, target, node.words())
            self._out.append(self.weaver.targets.holders.get(target, target))
        elif target.kind in ("page", "section"):
            self._link(node)
        else:
            raise LinkError("an embed stands alone on its line, in a page; remove the '!' for a link")

    def _image(self, url: str, attributes: Mapping[str, str]) -> None:
        """Obsidian gives an image's width after its text, as in `map|300`."""
        text = attributes.get("alt", "")
        size = _SIZE.search(text) if "|" in text or "src" not in attributes else None
        sized = {"alt": text[: size.start()], "width": size[1]} if size else {"alt": text}
        self._element(Node("img"), {"src": url} | {k: v for k, v in attributes.items() if k != "src"} | sized)

    def _note(self, node: Node) -> None:
        """Only a page has addresses for its footnotes."""
        here = f"{ROOT}{self.page.target.url}#" if self.page else ""
        if node.tag == NOTE:
            mark = node.text()
            mark = f'<a href="{here}note__{mark}">{mark}</a>' if here and not self._under("a") else mark
            self._out.append(f"<sup>{mark}</sup>")
            return
        self._out.append('<ol class="rs-notes">')
        for number, item in enumerate(node.elements(), 1):
            self._element(item, {"id": f"note__{number}"} if here else {})
        self._out.append("</ol>")
