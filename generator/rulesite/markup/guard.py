"""Building the tree, and judging the HTML that an author typed on the way.

Typed HTML never reaches a page. An allowed tag becomes a node, which is later written afresh; the rest becomes a fault.
"""

import html
import re
from collections.abc import Callable

from rulesite import limits
from rulesite.markup import ALLOWED_HTML
from rulesite.markup.nodes import MARK, VOID, Content, Fault, Node, Spot
from rulesite.problems import quoted

CLASSES = re.compile(r"admonition(?:-title|(?: (?!rs-|md-)[\w-]+)*)|language-[\w#.+-]*")
REFUSED = "pieces of HTML that were left out"

_ATTRIBUTE = re.compile(r"""\s++([a-zA-Z_:][\w.:-]*+)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s"'<>=`]++)))?+""")
_MARKUP = re.compile(
    rf"<!--(?:-?>|.*?-->|(?P<endless>.*))|<(?P<slash>/?)(?P<name>[a-zA-Z][a-zA-Z0-9-]*+)"
    rf"(?P<attributes>(?:{_ATTRIBUTE.pattern})*+)\s*+(?P<empty>/?)>|(?P<broken><[a-zA-Z/!?][^\s<>]*)(?:[^<>]*+>)?",
    re.DOTALL,
)
_NOT_WORDS = ("script", "style", "iframe", "textarea", "svg", "template", "object", "select", "title")
_TABLE_PARTS = ("caption", "thead", "tbody", "tfoot", "tr", "td", "th")
_ENDED_BY = {"p": ("p",), "li": ("li",), "tr": ("tr",)} | {
    tag: ends for tags, ends in ((("td", "th"), ("td", "th", "tr")), (("dt", "dd"), ("dt", "dd"))) for tag in tags
}
_DEEPEST = 4 * limits.DEPTH


class Builder:
    def __init__(self) -> None:
        self.root = Node("")
        self.faults: list[Fault] = []
        self._open = [self.root]
        self._ended: set[Node] = set()
        """Tags that were closed inside a block which began after them. They end when it does."""
        self._too_deep = 0
        self._unbalanced: list[Fault] = []

    @property
    def latest(self) -> Node:
        return self._open[-1]

    def add(self, child: Node | str) -> None:
        children = self._open[-1].children
        if isinstance(child, str) and children and isinstance(children[-1], str):
            children[-1] += child
        elif child:
            children.append(child)

    def fault(self, spot: Spot, message: str, kind: str = REFUSED) -> None:
        self.faults.append(Fault(spot, message, kind))

    def open(self, node: Node) -> None:
        """Start one of Markdown's own elements."""
        if len(self._open) > _DEEPEST:
            self._too_deep += 1
            self.fault(node.spot, limits.TOO_DEEP)
        else:
            self.add(node)
            self._open.append(node)

    def close(self) -> Node | None:
        """End Markdown's latest element, and any HTML that was left open in it."""
        if self._too_deep:
            self._too_deep -= 1
            return None
        while self._open[-1].raw:
            self._leave_open()
        node = self._open.pop()
        while self._open and self._open[-1] in self._ended:
            self._open.pop()
        return node

    def finish(self) -> Content:
        """One tag out of place unbalances many, so only the first is reported, and only if no tag was refused."""
        self.close()
        self.faults += [] if any(fault.kind == REFUSED for fault in self.faults) else self._unbalanced[:1]
        return self.root.children

    def html(self, text: str, spot_at: Callable[[int, str], Spot], words: Callable[[int, int], None]) -> None:
        """Typed HTML. `words` is given the span of each text between its tags."""
        done = 0
        for found in _MARKUP.finditer(text):
            words(done, found.start())
            done = found.end()
            if self._open[-1].tag in _NOT_WORDS and (found["name"] or "").lower() != self._open[-1].tag:
                continue
            if found["broken"] or found["endless"] is not None:
                self._refuse(spot_at(found.start(), found["broken"] or "<!--"), found["broken"] or "<!--")
            elif found["slash"]:
                self._end_tag(found["name"].lower(), spot_at(found.start(), f"</{found['name']}"))
            elif found["name"]:
                self._start_tag(found, spot_at)
        words(done, len(text))

    def _refuse(self, spot: Spot, shown: str) -> None:
        self.fault(spot, f"the HTML {quoted(shown)} is not allowed; to show it as text, put `backticks` around it")

    def _start_tag(self, tag: re.Match[str], spot_at: Callable[[int, str], Spot]) -> None:
        name = tag["name"].lower()
        node = Node(name, spot=spot_at(tag.start(), f"<{tag['name']}"), raw=True)
        if name not in ALLOWED_HTML:
            self._refuse(node.spot, f"<{name}>")
            if name in _NOT_WORDS and not tag["empty"] and self._open[-1].tag != name:
                self._open.append(node)  # It is in no other node, so all that it gathers is lost.
            return
        if len(self._open) > _DEEPEST:
            self.fault(node.spot, limits.TOO_DEEP)
            return
        while self._open[-1].raw and name in _ENDED_BY.get(self._open[-1].tag, ()):
            self._leave_open()
        if name in _TABLE_PARTS and not any(each.tag == "table" and each.raw for each in self._open):
            node.tag = "span"  # In one of our own tables, it would start a cell.
            node.attributes["was"] = name
        for found in _ATTRIBUTE.finditer(tag.string, *tag.span("attributes")):
            key, value = found[1].lower(), html.unescape(found[2] or found[3] or found[4] or "")
            if key in ALLOWED_HTML[name] and (key != "class" or CLASSES.fullmatch(value)):
                node.attributes.setdefault(key, value)
                continue
            message = f"the attribute {quoted(key)} is not allowed on <{name}>; remove it"
            self.fault(spot_at(found.start(1), found[1]), message)
            node.children += [Node(MARK, [], {"name": value})] if key in ("id", "name") else []
        self.add(node)
        self._open += [] if name in VOID else [node]

    def _end_tag(self, name: str, spot: Spot) -> None:
        node = next((each for each in reversed(self._open) if self._answers_to(each, name)), None)
        if node is None:
            if name in ALLOWED_HTML:
                self._unbalanced.append(Fault(spot, f"</{name}> closes nothing; remove it", REFUSED))
            elif not self.faults:
                self._refuse(spot, f"</{name}>")
            return
        inner = self._open[self._open.index(node) + 1 :]
        if all(each.raw for each in inner):
            for _ in inner:
                self._leave_open()
            self._open.pop()
        else:
            self._ended.add(node)

    def _answers_to(self, node: Node, name: str) -> bool:
        return node.raw and node.attributes.get("was", node.tag) == name and node not in self._ended

    def _leave_open(self) -> None:
        node = self._open.pop()
        if node not in self._ended:
            self._unbalanced.append(Fault(node.spot, f"<{node.tag}> is never closed; add </{node.tag}>", REFUSED))
