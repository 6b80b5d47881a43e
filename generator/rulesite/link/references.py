"""What a link, an embed or an image in Markdown stands for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rulesite.link.lookup import LinkError
from rulesite.link.selection import asks_for_a_selection, select
from rulesite.link.surroundings import Surroundings, Words
from rulesite.link.targets import Target
from rulesite.markup.nodes import EMBED, HEADINGS, LINK, Content, Node, Spot, under
from rulesite.model.game import IMAGE_SUFFIXES
from rulesite.names import fold

_HOLDS_BLOCKS = ("", "li", "dd", "div", "blockquote", "details", "figure")
_SIZE = re.compile(r"(?:^|\|) *(\d{1,4})(?:x\d{1,4})? *$")
"""Obsidian gives an image's width after its text, as in `map|300`."""


class Anchor(NamedTuple):
    target: Target
    label: Content
    hook: str = ""
    """The attributes by which scripts know it."""
    title: str = ""


Meaning = Anchor | Words | Node | Target
"""A node is written as it is, and a target is embedded."""


def is_image(embed: Node | str) -> bool:
    return isinstance(embed, Node) and embed.attributes["address"].partition("#")[0].lower().endswith(IMAGE_SUFFIXES)


def without_size(words: str) -> str:
    return _SIZE.sub("", words)


def label_of(link: Node, otherwise: str, within: list[Node]) -> Content:
    """In a heading, a link's text cannot wait for its target, which may be this very heading."""
    return link.children or [link.text() if under(within, *HEADINGS) else otherwise]


@dataclass
class References:
    """Those in one piece of Markdown."""

    game: Surroundings
    owner: Target
    source: str
    page: Target | None
    within: list[Node]
    """The nodes around the one in hand, as whoever walks the tree keeps them."""
    faults: list[tuple[Spot, LinkError]] = field(default_factory=list)

    def meaning(self, node: Node) -> Meaning:
        """Raises LinkError."""
        if node.tag == "img":
            return _image(self.game.urls.image(node.attributes.get("src", ""), self.source), node.attributes)
        return {LINK: self._link, EMBED: self._embed, "a": self._ordinary_link}[node.tag](node)

    def _ordinary_link(self, node: Node) -> Meaning:
        found, section = self.game.urls.link(node.attributes["href"], self.source)
        if isinstance(found, str):
            return Node("a", node.children, node.attributes | {"href": found})
        target = self._section(found, section, node)
        # A link that is a whole item or cell is there to be followed, as in a list of contents.
        is_term = fold(node.words()) == fold(target.title) and self._in_a_sentence()
        return Anchor(target, node.children, self._preview(target) * is_term, node.attributes.get("title", ""))

    def _in_a_sentence(self) -> bool:
        texts = (child for node in self.within[-2:] for child in node.children if isinstance(child, str))
        return any(map(str.strip, texts))

    def _link(self, node: Node) -> Meaning:
        address = node.attributes["address"]
        kind, _, rest = (part.strip() for part in address.partition(":")) if ":" in address else ("", "", "")
        kind = kind.lower()
        if address.startswith("="):
            return Words(address[1:])
        if kind == "formula" and not under(self.within, *HEADINGS):
            return self.game.formula(rest)
        if kind == "part" and self.owner.kind == "widget":
            return Node("span", [], {"data-part-of": rest})
        if kind == "roll":
            target = self.game.targets.table(rest)
            return Anchor(target, label_of(node, target.title, self.within), f' data-nested="{target.id}"')
        if url := self.game.urls.file(address.partition("#")[0], self.source):
            return Node("a", label_of(node, address, self.within), {"href": url})
        target = self._target(node)
        by_name = kind not in ("page", "table", "widget", "ruling")
        as_typed = by_name and not re.search(r"[/#]|\.md$", address)
        label = label_of(node, address if as_typed else target.title, self.within)
        return Anchor(target, label, self._preview(target) * by_name)

    def _embed(self, node: Node) -> Meaning:
        address, words = node.attributes["address"], node.words() if node.children else ""
        url = self.game.urls.file(path := address.partition("#")[0], self.source)
        if is_image(node):
            if not url:
                raise self.game.urls.missing(path, self.source)
            return _image(url, {"alt": words})
        if url:
            return self._link(node)
        target = self._target(node)
        if self.page and "alone" in node.attributes and self.within[-1].tag in _HOLDS_BLOCKS:
            if target.kind == "ruling":
                raise LinkError(f"a ruling shows beside what it affects; write [[{address[:60]}]] for a link")
            if target.kind == "table" and asks_for_a_selection(words):
                return select(self.game.targets, self.game.tables.get(target.id), target, words)
            return self.game.targets.holders.get(target, target)
        if target.kind in ("page", "section"):
            return self._link(node)
        raise LinkError("an embed stands alone on its line, in a page; remove the '!' for a link")

    def _target(self, link: Node) -> Target:
        targets, (path, _, section) = self.game.targets, link.attributes["address"].partition("#")
        try:
            return targets.link(link.attributes["address"], self.source)
        except LinkError:
            if not section or not (page := targets.page_named(path, self.source)):
                raise
        return self._section(page, section, link)

    def _section(self, page: Target, typed: str, link: Node) -> Target:
        """A link whose heading is missing still leads to its page."""
        try:
            return self.game.targets.section(page, typed) if typed else page
        except LinkError as error:
            if page is self.page:
                raise
            self.faults.append((link.spot, error))
            return page

    def _preview(self, target: Target) -> str:
        holder = target.parent or target
        if target.kind == "row" and not target.term:
            return f' data-page data-row="{holder.id}/{target.id}"' * self.game.has_cards(holder.id)
        is_elsewhere = holder.kind == "page" and holder is not self.page
        return " data-page" * (is_elsewhere and self.game.targets.was_written(holder))


def _image(url: str, attributes: Mapping[str, str]) -> Node:
    text = attributes.get("alt", "")
    size = _SIZE.search(text) if "|" in text or "src" not in attributes else None
    sized = {"alt": text[: size.start()], "width": size[1]} if size else {"alt": text}
    return Node("img", [], {"src": url} | {key: value for key, value in attributes.items() if key != "src"} | sized)
