"""Rules for markdown-it's blocks: the boxes of MkDocs, GitHub, Obsidian and Docsify, and where a heading may stand."""

import re

from markdown_it.rules_block import StateBlock, fence, html_block
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_BOX = re.compile(r'(!!!|\?\?\?\+?) ?([\w-]++(?: +[\w-]+)*+)(?: +"(.*)")?|(===)\+? +"(.*)"')
_BOX_INDENT = 4
_LINE = re.compile(r".*\n|.+")
_FENCED_BOX = re.compile(r"(?:`{3,}|~{3,}) *ad-([\w-]+)\s*")
_BOX_SETTING = re.compile(r"(title|collapse|icon|color):(.*)")
_CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]\n]*)?\]([-+]?)[ \t]*(.*)\n?")
_DOCSIFY_BOXES = {"?> ": "tip", "!> ": "warning"}
_TIGHT_HEADING = re.compile(r"(#{1,6})([^\W\d_].*|(?<=##)[^\s#].*)")
_ONLY_VOID_TAGS = re.compile(r"(?:<(?:br|hr|img)\b[^<>]*>\s*)+", re.IGNORECASE)
_TAG = re.compile(r"<(/?)(\w+)")
_NEVER_HTML = re.compile(r"#{1,6} |!\[\[")
_HTML_TO_ITS_OWN_END = re.compile(r"<(?:[!?]|script|pre|style|textarea)", re.IGNORECASE)


def _line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _starts_with(state: StateBlock, line: int, marks: tuple[str, ...]) -> bool:
    return state.src.startswith(marks, state.bMarks[line] + state.tShift[line]) and not state.is_code_block(line)


def _box_opening(kind: str, title: str, line: int, *, folds: bool, unfolded: bool) -> list[Token]:
    box = Token("box_open", "details" if folds else "div", 1, {"class": f"admonition {kind}".lower()}, [line, line])
    if folds and unfolded:
        box.attrs["open"] = ""
    if not title:
        return [box]
    tag = "summary" if folds else "p"
    return [
        box,
        Token("title_open", tag, 1, {} if folds else {"class": "admonition-title"}),
        Token("inline", "", 0, map=[line, line + 1], content=title),
        Token("title_close", tag, -1),
    ]


def indented_box(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`!!! note "Title"`, the folding `??? note`, and the tab `=== "Title"`, each over an indented body."""
    found = _starts_with(state, start, ("!!!", "???", "===")) and _BOX.fullmatch(_line(state, start).rstrip())
    if not found:
        return False
    indent, stop = state.sCount[start] + _BOX_INDENT, start + 1
    for line in range(start + 1, end):
        if not state.isEmpty(line):
            if state.sCount[line] < indent:
                break
            stop = line + 1
    if stop == start + 1 and found[1] != "!!!":
        return False
    if not silent:
        mark, kind = found[1] or found[4], found[2] or "note"
        title = found[5] or (kind.split()[0].capitalize() if found[3] is None else found[3])
        state.tokens += _box_opening(kind, title, start, folds=mark[0] == "?", unfolded=mark[-1] == "+")
        _fill_box(state, start + 1, stop, indent)
        state.line = stop
    return True


def fenced_box(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A fence of the kind `ad-note`, which Obsidian's Admonition plugin shows as a box. Its settings come first."""
    may_be = not state.env["strict"] and _starts_with(state, start, ("```", "~~~"))
    if not may_be or not (found := _FENCED_BOX.fullmatch(_line(state, start))) or not fence(state, start, end, False):
        return False
    after, first, settings = state.line, start + 1, {}
    stop = first + len(_LINE.findall(state.tokens.pop().content))
    while first < stop and (setting := _BOX_SETTING.fullmatch(_line(state, first))):
        settings[setting[1]], first = setting[2].strip(), first + 1
    title, collapse = settings.get("title", found[1].capitalize()), settings.get("collapse", "none")
    state.tokens += _box_opening(found[1], title, start, folds=collapse != "none", unfolded=collapse == "open")
    _fill_box(state, first, stop, state.blkIndent)
    state.line = after
    return True


def _fill_box(state: StateBlock, start: int, stop: int, indent: int) -> None:
    outer = state.blkIndent, state.lineMax, state.parentType
    state.blkIndent, state.lineMax, state.parentType = indent, stop, "box"
    state.level += 1
    state.md.block.tokenize(state, start, stop)
    state.level -= 1
    state.blkIndent, state.lineMax, state.parentType = outer
    state.tokens.append(Token("box_close", "", -1))


def callouts(state: StateCore) -> None:
    """A quote that starts with `[!note]`, and a paragraph that starts with `?>` or `!>`, become boxes."""
    tokens: list[Token] = []
    for token in state.tokens:
        tokens.append(token)
        if token.type != "inline" or tokens[-2].type != "paragraph_open" or not token.map:
            continue
        line, quoted = token.map[0], len(tokens) > 2 and tokens[-3].type == "blockquote_open"
        if quoted and (found := _CALLOUT.match(token.content)):
            title = found[3] or found[1].capitalize()
            tokens[-3:-2] = _box_opening(found[1], title, line, folds=bool(found[2]), unfolded=found[2] == "+")
            token.content, token.map = token.content[found.end() :], [line + 1, token.map[1]]
        elif kind := _DOCSIFY_BOXES.get(token.content[:3]):
            tokens[-2].tag, tokens[-2].hidden = "div", False
            tokens[-2].attrs["class"] = f"admonition {kind}"
            token.content = token.content[3:]
    state.tokens = tokens


def tight_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`##Title`, which MkDocs and Jekyll take for a heading. A `#tag` is not one, nor is `#Tag` in a lenient game."""
    found = not state.sCount[start] and _starts_with(state, start, ("#",)) and _TIGHT_HEADING.match(_line(state, start))
    if not found or (found[1] == "#" and (found[2][0].islower() or not state.env["strict"])):
        return False
    if not silent:
        state.push("heading_open", f"h{len(found[1])}", 1).map = [start, start + 1]
        text = state.push("inline", "", 0)
        text.content, text.map = found[2].rstrip("# \t"), [start, start + 1]
        state.push("heading_close", "", -1)
        state.line = start + 1
    return True


def short_html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """HTML runs to a blank line, but does not swallow a heading, an embed, or the text under a lone <br> or <img>.

    In a strict game it also ends with its outermost tag, which the first release's pages rely on.
    """
    if not _starts_with(state, start, ("<",)) or not html_block(state, start, start + 1, silent):
        return False
    if silent:
        return True
    first, stop = _line(state, start), start + 1
    if _HTML_TO_ITS_OWN_END.match(first):
        stop = end
    elif not _ONLY_VOID_TAGS.fullmatch(first):
        depth, outermost = 0, next((name for _, name in _TAG.findall(first)), "")
        while stop < end and not state.isEmpty(stop) and state.sCount[stop] >= state.blkIndent:
            above = _line(state, stop - 1)
            depth += sum(-1 if slash else 1 for slash, name in _TAG.findall(above) if name == outermost)
            is_closed = state.env["strict"] and depth <= 0 and not _starts_with(state, stop, ("<",))
            if is_closed or _NEVER_HTML.match(_line(state, stop)):
                break
            stop += 1
    state.tokens.pop()
    return html_block(state, start, stop, False)
