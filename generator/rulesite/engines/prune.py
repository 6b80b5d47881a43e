"""The engine's stylesheet, less what nothing in the built site can use.

A selector goes if it needs a class that no `class` attribute has and none of the project's scripts spells out, or a
direction of writing that no page has. A variable or an animation goes if nothing that stays names it. All else stays,
so a project's own templates, styles and scripts lose nothing.
"""

import re
from collections.abc import Callable, Iterator

_STYLESHEET = re.compile(r"assets/stylesheets/(\w+/)?main\.\w+\.min\.css")
_ENGINES_OWN = ("assets/stylesheets/", "assets/javascripts/")
_OURS = "assets/rulesite/"
"""Its scripts give classes as `class: "a b"`. Their other words, such as "success", are not Material's classes."""
_CLASSES = re.compile(rb"""class\s*[=:]\s*\\?["']?([^"'>]*)""")
_INLINE = re.compile(rb"<s(?:cript|tyle)\b[^>]*+>((?:[^<]++|<(?!/s(?:cript|tyle)))*+)")
_VARIABLE = re.compile(rb"var\(\s*(--[\w-]+)")
_WORD = re.compile(r"[\w-]+")
_TOKEN = re.compile(r"""\\.|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[][(){},;]""")
_COMMENT = re.compile(r"/\*#.*?\*/")
"""It names the source map, which would no longer fit."""
_GROUPS = ("@media", "@supports")


def pruned(site: dict[str, bytes]) -> dict[str, bytes]:
    used = _names_in(site)
    return site | {path: prune(site[path].decode(), used).encode() for path in site if _STYLESHEET.fullmatch(path)}


def _names_in(site: dict[str, bytes]) -> set[str]:
    found: set[bytes] = set()
    for path, data in site.items():
        if path.endswith((".html", ".json")) or (path.startswith(_OURS) and path.endswith((".js", ".css"))):
            found.update(_CLASSES.findall(data), _INLINE.findall(data), _VARIABLE.findall(data))
            found.add(b"rtl" if b'dir="rtl"' in data else b"")
        elif path.endswith((".js", ".mjs", ".css")) and not path.startswith(_ENGINES_OWN):
            found.add(data)
    return set(_WORD.findall(b" ".join(found).decode(errors="replace")))


def prune(css: str, used: set[str]) -> str:
    """A minified stylesheet for a site in which only these names of classes, variables and animations occur."""
    css = _COMMENT.sub("", css).strip()
    css, named = _kept(css, used, lambda _: True), set(used)
    while True:  # A variable that stays may name another.
        kept = _kept(css, used, named.__contains__)
        if (words := set(_WORD.findall(kept))) <= named:
            return kept
        named |= words


def _kept(css: str, classes: set[str], is_named: Callable[[str], bool]) -> str:
    kept = []
    for rule in _split(css, "}"):
        head, _, body = rule.partition("{")
        if head.startswith(_GROUPS):
            body = _kept(body, classes, is_named)
        elif head.startswith("@keyframes"):
            body = body if is_named(head.split()[-1]) else ""
        elif not head.startswith("@"):
            head = ",".join(each for each in _split(head, ",") if _classes_needed(each) <= classes)
            lines = _split(body, ";") if head else ()
            body = ";".join(line for line in lines if not line.startswith("--") or is_named(line.partition(":")[0]))
        if body:
            kept.append(f"{head}{{{body}}}")
    return "".join(kept)


def _classes_needed(selector: str) -> set[str]:
    """Not those in brackets, such as `:not(.a)` or `:is(.a, .b)`, which may match without them."""
    count, selector = 1, selector.replace("[dir=rtl]", ".rtl")
    while count:
        selector, count = re.subn(r"\([^()]*\)|\[[^\]]*\]", "", selector)
    return set(re.findall(r"\.([\w-]+)", selector))


def _split(text: str, separator: str) -> Iterator[str]:
    """At each separator that is outside all strings and brackets."""
    depth = start = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == separator and not depth:
            yield text[start : token.start()]
            start = token.end()
    if text[start:]:
        yield text[start:]
