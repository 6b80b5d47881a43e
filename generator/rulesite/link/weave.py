"""Parsed Markdown to HTML, with its links resolved and its terms and dice found.

Every tag is written here, and every piece of text is escaped here, so nothing that an author typed passes through.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape
from itertools import groupby

from rulesite.link.linked import TITLE
from rulesite.link.lookup import LinkError
from rulesite.link.references import Anchor, Meaning, References, is_image, label_of, without_size
from rulesite.link.surroundings import Surroundings, Words
from rulesite.link.targets import Target
from rulesite.link.urls import WEB
from rulesite.markup import ROOT
from rulesite.markup.nodes import EMBED, HEADINGS, LINK, MARK, NOTE, NOTES, VOID, Content, Node, under

_LEFT_ALONE = {*HEADINGS, "a", "code", "kbd", "samp", "pre", "summary"}


def anchor(target: Target, label: str, hook: str = "") -> str:
    term = f' data-term="{target.term}"' if target.term else ""
    return f'<a href="{ROOT}{target.url}"{term}{hook or " data-onward" * target.rollable}>{label}</a>'


def dice_button(dice: str, label: str) -> str:
    return f'<button type="button" data-dice="{escape(dice)}">{text_html(label)}</button>'


def text_html(text: str) -> str:
    return escape(text, quote=False).replace('"', "&quot;")


@dataclass(frozen=True)
class OnPage:
    """What only a page has."""

    target: Target
    title: Node | None
    ids: Mapping[Node, str]
    table: Callable[[Node, "Weaving"], Target | None]


class Weaving:
    """One section or other piece of Markdown. `owner` is what holds it, and `source` its file."""

    def __init__(self, game: Surroundings, owner: Target, source: str, page: OnPage | None = None) -> None:
        self.game, self.owner, self.page = game, owner, page
        self.links: list[Target] = []
        self.files: set[str] = set()
        """The addresses of the images and downloads that it shows or links to."""
        self._out: list[str | Target] = []
        self._seen: set[Target] = set()
        self._within: list[Node] = []
        self._quiet = 0
        self._references = References(game, owner, source, page.target if page else None, self._within)
        self.faults = self._references.faults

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

    def _text(self, text: str) -> None:
        if "\n" in text and not under(self._within, "pre"):
            text = text.replace("\n", " ")
        if self._quiet:
            self._out.append(text_html(text))
            return
        done = 0
        for start, end, target in self.game.mentions.find(text):
            if target and target not in self._seen:
                self._dice(text[done:start])
                self._anchor(Anchor(target, [text[start:end]]))
                done = end
        self._dice(text[done:])

    def _dice(self, text: str) -> None:
        for piece, dice in self.game.dialect.split(text):
            self._out.append(dice_button(dice, piece) if dice else text_html(piece))

    def _node(self, node: Node) -> None:
        tag, page = node.tag, self.page
        if tag in (LINK, EMBED, "img") or (tag == "a" and "href" in node.attributes):
            self._reference(self._references.meaning(node))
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

    def _reference(self, meaning: Meaning) -> None:
        if isinstance(meaning, Anchor):
            self._anchor(meaning)
        elif isinstance(meaning, Words):
            self._out.append(dice_button(meaning.dice, meaning.text) if meaning.dice else text_html(meaning.text))
        elif isinstance(meaning, Node):
            self.files.add(meaning.attributes.get("src", meaning.attributes.get("href", "")).partition("#")[0])
            self._element(meaning, meaning.attributes)
        else:
            self._out.append(meaning)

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
            if embeds and self.page and not any(is_image(child) for child in children):
                self._inside(Node(self._within[-1].tag, children))
            elif any(not isinstance(child, str) or child.strip() for child in children):
                self._element(Node("p", children, node.attributes), node.attributes)

    def _words_of(self, node: Node) -> None:
        """What stays of a dead link or a missing image."""
        source, words = node.attributes.get("src", ""), node.attributes.get("alt", "")
        if node.tag == "img" and under(self._within, *HEADINGS):
            return
        if node.tag == "img" and WEB.match(source) and not under(self._within, "a"):
            self._element(Node("a", [words or "Image"]), {"href": source})
        elif node.tag == "img":
            self._text(without_size(words))
        elif node.tag == "a" or not is_image(node):
            self._inside(Node("span", label_of(node, node.attributes.get("address", ""), self._within)))

    def _anchor(self, link: Anchor) -> None:
        target, label, hook, title = link
        self.links.append(target)
        self._seen.add(target)
        hook += f' title="{escape(title)}"' if title else ""
        opening = "" if under(self._within, "a") else anchor(target, "", hook).removesuffix("</a>")
        self._out.append(opening)
        self._inside(Node("a", label))
        self._out.append(opening and "</a>")

    def _note(self, node: Node) -> None:
        """Only a page has addresses for its footnotes."""
        here = f"{ROOT}{self.page.target.url}#" if self.page else ""
        if node.tag == NOTE:
            mark = node.text()
            mark = f'<a href="{here}note__{mark}">{mark}</a>' if here and not under(self._within, "a") else mark
            self._out.append(f"<sup>{mark}</sup>")
            return
        self._out.append('<ol class="rs-notes">')
        for number, item in enumerate(node.elements(), 1):
            self._element(item, {"id": f"note__{number}"} if here else {})
        self._out.append("</ol>")
