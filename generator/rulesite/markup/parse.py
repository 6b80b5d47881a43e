"""Markdown to a tree of nodes, each knowing its true line."""

import html
import re
from functools import partial
from itertools import zip_longest

from markdown_it.token import Token

from rulesite.markup.comments import public_markdown
from rulesite.markup.guard import CLASSES, Builder
from rulesite.markup.nodes import EMBED, HEADINGS, LINK, MARK, NOTE, NOTES, Content, Node, Parsed, Spot
from rulesite.markup.syntax import PIPE, WIKI_LINK, split_link, tokens_of
from rulesite.problems import quoted

DEAD_LINKS = "dead links"
SLIPS = "comments that are never closed"
"""The one kind of fault that is only a warning in a strict game too."""

_ONLY_WORDS = re.compile(
    r"(?!\d+[.)]|[-+#>\s]|\?[>?]|![>!]|=)"
    r"(?:[^\n!&*:<=@\[\\\]^_`{~|%w]|w(?!ww\.)|[:!%](?= |$)|\[\[[\w :/#'’-]++\]\](?!\())++"
)
_CONTENTS_MARK = re.compile(r"\[TOC\]|\[\[_?(?i:toc)_?\]\]|TOC\n\s*\{: ?toc\}")
_DOCSIFY_ID = re.compile(r" :id=(\S+)$")
_OWN_ID = re.compile(r"#([\w-]+)")
_RENAMED = {"s": "del"}
_NEEDLE = 24


def parse(text: str, *, strict: bool = True, line_breaks: bool = False) -> Parsed:
    """A lenient parse also knows the forms of Obsidian, Jekyll and Docsify that are plain text to GitHub."""
    reader = _Reader(text, strict, line_breaks)
    # Most cells and definitions are words and links alone, and there may be tens of thousands.
    if _ONLY_WORDS.fullmatch(text) and not text[-1].isspace():
        reader.out.open(Node("p"))
        reader.words(text, 0, 0, len(text))
        reader.out.close()
    else:
        reader.blocks()
    blocks = _unwrapped(reader.out.finish())
    if not strict and "^" in text:
        _name_tables(blocks)
    return Parsed(blocks, reader.out.faults)


class _Reader:
    def __init__(self, text: str, strict: bool, line_breaks: bool) -> None:
        self.public = public_markdown(text)
        self.strict, self.line_breaks = strict, line_breaks
        self.out = Builder()
        self.line = 0

    def spot(self, text: str, line: int, offset: int, typed: str = "") -> Spot:
        """Of an offset in a text that starts on a line."""
        start = text.rfind("\n", 0, offset) + 1
        typed = (typed or text[offset : offset + _NEEDLE]).partition("\n")[0].replace(PIPE, "|").partition("|")[0]
        return Spot(self.true_line(line + text.count("\n", 0, start)), typed, text.count(typed, start, offset))

    def true_line(self, line: int) -> int:
        return self.public.lines[min(line, len(self.public.lines) - 1)]

    def blocks(self) -> None:
        if self.public.unclosed is not None:
            message = "this comment is never closed; end it with %%. At a line's start, it hides all that follows"
            self.out.fault(Spot(self.public.unclosed, "%%"), message, SLIPS)
        hidden = []
        for token in tokens_of(self.public.text, strict=self.strict):
            self.line = token.map[0] if token.map else self.line
            if token.type == "inline":
                self.text(token)
            elif token.nesting > 0:
                hidden.append(token.hidden)
                if not token.hidden:
                    self.out.open(self.block(token))
            elif token.nesting < 0:
                if not hidden.pop():
                    self.closed(self.out.close())
            else:
                self.leaf(token)

    def block(self, token: Token) -> Node:
        node = Node(token.tag, spot=Spot(self.true_line(self.line)))
        for key, value in token.attrs.items():
            if key == "style":
                node.attributes["align"] = str(value).removeprefix("text-align:")
            elif key != "class" or CLASSES.fullmatch(str(value)):
                node.attributes[key] = str(value)
            elif token.type == "box_open":
                self.out.fault(node.spot, "a box's class cannot start with 'rs-' or 'md-'; write 'note'")
        if token.type == "footnote_block_open":
            node.tag = NOTES
        elif token.type == "footnote_open":
            node.tag = "li"
        elif "checked" in token.meta:
            state = {"checked": ""} if token.meta["checked"] else {}
            node.children += [Node("input", [], state | {"disabled": "", "type": "checkbox"}), " "]
        return node

    def closed(self, node: Node | None) -> None:
        last = node.children[-1] if node and node.tag in HEADINGS and node.children and not self.strict else None
        if node and isinstance(last, str) and (found := _DOCSIFY_ID.search(last)):
            node.children[-1:] = [last[: found.start()], Node(MARK, [], {"name": found[1]})]

    def leaf(self, token: Token) -> None:
        text = token.content.replace(PIPE, "|")
        is_indented_html = token.type == "code_block" and self.out.latest.raw and text.lstrip().startswith("<")
        if token.type == "html_block" or is_indented_html:
            self.out.html(text, partial(self.spot, text, self.line), partial(self.words, text, self.line))
        elif token.type == "hr":
            self.out.add(Node("hr"))
        elif token.type in ("fence", "code_block"):
            language = f"language-{next(iter(html.unescape(token.info).replace(chr(92), '').split()), '')}"
            attributes = {"class": language} if token.info.strip() and CLASSES.fullmatch(language) else {}
            self.out.add(Node("pre", [Node("code", [text], attributes)]))

    def words(self, text: str, line: int, start: int, end: int) -> None:
        """Text in which only links and entities mean anything."""
        for found in WIKI_LINK.finditer(text, start, end):
            self.out.add(html.unescape(text[start : found.start()]))
            node = self.wiki_link(text, line, found.start(), found[0])
            node.children += filter(None, [html.unescape(split_link(found[2])[1])])
            self.out.add(node)
            start = found.end()
        self.out.add(html.unescape(text[start:end]))

    def wiki_link(self, text: str, line: int, offset: int, typed: str) -> Node:
        address = split_link(typed.removeprefix("!")[2:-2])[0]
        attributes = {"address": address, "name": re.split("[:/#=]", address)[-1]}
        if typed[0] == "!":
            before, after = text[max(0, offset - 80) : offset], text[offset + len(typed) : offset + len(typed) + 80]
            if not before.rpartition("\n")[2].strip() and not after.partition("\n")[0].strip():
                attributes["alone"] = ""
        return Node(EMBED if typed[0] == "!" else LINK, [], attributes, self.spot(text, line, offset))

    def text(self, token: Token) -> None:
        if (cell := self.out.latest).tag in ("td", "th") and not cell.raw:
            cell.spot = cell.spot._replace(typed=token.content.replace(PIPE, "|"))
        if _CONTENTS_MARK.fullmatch(token.content):  # Every page lists its own sections already.
            return
        if token.children:
            self.inline(token.children, token.content)
        else:
            self.out.add(token.content.replace(PIPE, "|"))

    def inline(self, tokens: list[Token], source: str, outer: Spot | None = None) -> None:
        for index, token in enumerate(tokens):
            kind, out = token.type, self.out
            if kind in ("text", "text_special"):
                out.add(token.content.replace(PIPE, "|"))
            elif kind == "softbreak":
                beside_an_embed = any(each.content.startswith("![[") for each in tokens[max(0, index - 1) : index + 2])
                out.add(Node("br") if self.line_breaks and not beside_an_embed else "\n")
            elif token.nesting < 0:
                out.close()
            elif kind == "hardbreak":
                out.add(Node("br"))
            elif kind == "code_inline":
                out.add(Node("code", [token.content.replace(PIPE, "|")]))
            elif kind == "footnote_ref":
                out.add(Node(NOTE, [str(token.meta["id"] + 1)]))
            elif token.nesting > 0 and kind != "link_open":
                out.open(Node(_RENAMED.get(token.tag, token.tag)))
            else:
                self.placed(token, source, outer or self.spot(source, self.line, token.meta.get("at", 0)))

    def placed(self, token: Token, source: str, spot: Spot) -> None:
        kind, out, at = token.type, self.out, token.meta.get("at", 0)
        attributes = {
            key: str(value).replace("%EF%B7%91", "|").replace(PIPE, "|") for key, value in token.attrs.items()
        }
        if kind == "link_open":
            is_guess = "at" not in token.meta and attributes["href"].startswith("xmpp:")
            out.open(Node("span") if is_guess else Node("a", [], attributes, spot))
        elif kind == "image":
            out.add(Node("img", [], attributes | {"alt": _alt(token).replace(PIPE, "|")}, spot))
        elif kind == "html_inline":
            text = token.content.replace(PIPE, "|")
            out.html(text, lambda offset, typed: self.spot(source, self.line, at + offset, typed), lambda *_: None)
        elif kind in ("wiki_link", "highlight"):
            node = Node("mark") if kind == "highlight" else self.wiki_link(source, self.line, at, token.content)
            node.spot = spot
            out.open(node)
            self.inline(token.children or [], source, spot)
            out.close()
        elif kind == "roller":
            self.inline(token.children or [], source, spot)
        elif kind == "block_id":
            out.add(Node(MARK, [], {"name": token.content}))
        elif kind == "unclosed":
            message = "this '[[' is never closed; end the link with ']]', or write \\[\\[ for plain brackets"
            out.fault(spot, message, DEAD_LINKS)
        elif kind == "attributes":
            if not self.strict and (own_id := _OWN_ID.search(token.content)):
                out.add(Node(MARK, [], {"name": own_id[1]}))
            else:
                what = "template code" if token.content.startswith("{%") else "an attribute list"
                message = f"{what} such as {quoted(token.content)} is not allowed; remove it"
                out.fault(spot, message, "pieces of template code and attribute lists that were left out")


def _alt(token: Token) -> str:
    if token.children or token.type == "image":
        return "".join(map(_alt, token.children or ()))
    return " " if token.type.endswith("break") else token.content


def _name_tables(blocks: Content) -> None:
    """Obsidian names a table by a `^block-id` below it, which reads as its last row or as the next paragraph."""
    for block, following in zip_longest(blocks, blocks[1:]):
        if isinstance(block, Node) and block.tag == "table" and not block.raw:
            rows = block.elements()[-1].children
            for holder in (rows[-1], following):
                nodes = list(holder.walk()) if isinstance(holder, Node) and holder.tag in ("tr", "p") else []
                inside = [node for node in nodes[1:] if node.tag != "td"]
                if [node.tag for node in inside] == [MARK] and not nodes[0].words():
                    block.children += inside
                    nodes[0].children.clear()
            rows[:] = [row for row in rows if isinstance(row, Node) and row.children]


def _unwrapped(blocks: Content) -> Content:
    """A bare <div> around Markdown's headings must not hide a page's sections."""
    flat: Content = []
    for block in blocks:
        if isinstance(block, Node) and block.tag == "div" and not block.attributes:
            inner = _unwrapped(block.children)
            if any(isinstance(each, Node) and each.tag in HEADINGS and not each.raw for each in inner):
                flat += inner
                continue
        flat.append(block)
    return flat
