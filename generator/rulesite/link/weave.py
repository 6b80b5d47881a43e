"""Turning one piece of Markdown's links, mentions and dice into HTML, and leaving the rest as it was typed."""

import html
import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from urllib.parse import quote, unquote

from rulesite.dice.parse import DICE_IN_PROSE, ExpressionError, parse
from rulesite.dice.text import to_text, to_words
from rulesite.dice.tree import Node, has_dice, substitute, variables
from rulesite.link.mentions import Mentions
from rulesite.link.outline import heading_label, split_link
from rulesite.link.scan import Token, scan_heading
from rulesite.link.targets import LinkError, Target, Targets
from rulesite.markup import ROOT, literal
from rulesite.problems import quoted

_WEB = re.compile(r"(?:https?://|mailto:)", re.IGNORECASE)
_MAY_HOLD_DICE = re.compile(r"[dD][\d%]")


@dataclass
class Woven:
    parts: list[str | Target] = field(default_factory=list)
    """Markdown, and between its blocks the tables and widgets that it embeds."""
    bare: list[str] = field(default_factory=list)
    """The same Markdown with a bare <span> for each addition, so that all other HTML in it is the author's."""
    links: list[Target] = field(default_factory=list)
    faults: list[tuple[int, LinkError]] = field(default_factory=list)

    def keep(self, text: str) -> None:
        self.parts.append(text)
        self.bare.append(text)

    def wrap(self, element: str, label: str) -> None:
        self.parts.append(element)
        self.bare.append(f"<span>{label}</span>")

    def link(self, target: Target, label: str) -> None:
        self.wrap(anchor(target, label), label)
        self.links.append(target)

    def embed(self, target: Target) -> None:
        self.parts.append(target)
        self.bare.append("\n\n<div></div>\n\n")

    @property
    def embeds(self) -> list[Target]:
        return [part for part in self.parts if isinstance(part, Target)]

    @property
    def markdown(self) -> str:
        return "".join(part for part in self.parts if isinstance(part, str))


def anchor(target: Target, label: str) -> str:
    term = f' data-term="{target.term}"' if target.term else ""
    onward = ' data-onward=""' if target.rollable else ""
    return f'<a href="{ROOT}{target.url}"{term}{onward}>{label}</a>'


def dice_button(dice: str, label: str) -> str:
    return f'<button type="button" data-dice="{html.escape(dice)}">{literal(label)}</button>'


def split_dice(text: str) -> Iterator[tuple[str, str | None]]:
    """Pieces of the text, each with its normal form if it is dice."""
    done = 0
    for found in DICE_IN_PROSE.finditer(text) if _MAY_HOLD_DICE.search(text) else ():
        try:
            dice = to_text(parse(found[0]))
        except ExpressionError:
            continue
        yield text[done : found.start()], None
        yield found[0], dice
        done = found.end()
    yield text[done:], None


def image_url(game_id: str, path: str) -> str:
    return f"{game_id}/images/{path}"


class Weaver:
    def __init__(self, targets: Targets, formulas: Mapping[str, Node]) -> None:
        self.targets = targets
        self.formulas = formulas
        game = targets.game
        self.page_files = {page.document.path: key for key, page in game.pages.items()}
        silent = {targets.glossary[key] for key, term in game.terms.items() if not term.shape.autolink}
        for table in game.tables.values():
            for row in table.rows if table.settings.terms else ():
                if not (table.settings.autolink if row.settings.autolink is None else row.settings.autolink):
                    silent.add(targets.rows[row])
        # A name that never links is still matched, so that no shorter name is linked inside it.
        eager = [target for target in targets.glossary.values() if target not in silent]
        repeats = Counter(target.title for target in eager)
        names: dict[str, Target | None] = {target.title: None for target in targets.glossary.values()}
        self.mentions = Mentions(names | {target.title: target for target in eager if repeats[target.title] == 1})

    def weave(self, tokens: Iterable[Token], owner: Target, path: str, *, embeds: bool = False) -> Woven:
        """Weave a section or a cell. `owner` is what holds the text, and `path` its file."""
        woven, seen = Woven(), {owner}
        for token in tokens:
            in_heading = token.kind == "heading"
            for part in scan_heading(token) if in_heading else (token,):
                try:
                    if part.kind == "text" and not in_heading:
                        self._text(part.text, woven, seen)
                    elif part.kind == "embed" and embeds:
                        self._embed(part, woven)
                    elif part.kind in ("link", "embed"):
                        self._link(part, woven, heading_label(part) if in_heading else None)
                        seen.update(woven.links[-1:])
                    elif part.kind == "url":
                        woven.keep(self._url(part.text, path))
                    elif part.kind != "comment":
                        woven.keep(_verbatim(part))
                except LinkError as error:
                    woven.faults.append((part.offset, error))
                    woven.keep(ROOT)
        return woven

    def _text(self, text: str, woven: Woven, seen: set[Target]) -> None:
        done = 0
        for start, end, target in self.mentions.find(text):
            if target and target not in seen:
                self._dice(text[done:start], woven)
                woven.link(target, text[start:end])
                seen.add(target)
                done = end
        self._dice(text[done:], woven)

    @staticmethod
    def _dice(text: str, woven: Woven) -> None:
        for piece, dice in split_dice(text):
            if dice:
                woven.wrap(dice_button(dice, piece), literal(piece))
            else:
                woven.keep(piece)

    def _embed(self, token: Token, woven: Woven) -> None:
        address = split_link(token)[0]
        if not address.lower().startswith(("table:", "widget:")) or "#" in address:
            raise LinkError(f"only a table or a widget can be embedded; write [[{address[:60]}]] for a link")
        woven.embed(self.targets.link(address))

    def _link(self, token: Token, woven: Woven, label: str | None) -> None:
        if token.text.lstrip().startswith("!"):
            raise LinkError("an embed stands alone on its line, in a page; remove the '!' for a link")
        address, shown = split_link(token)
        if address.startswith("="):
            woven.keep(literal(address[1:]))
        elif address.lower().startswith("formula:") and label is None:
            self._formula(address.partition(":")[2].strip(), woven)
        else:
            target = self.targets.link(address)
            named = target.kind in ("term", "row") and not re.search("[/#]", address)
            woven.link(target, label or shown or literal(address if named else target.title))

    def _formula(self, name: str, woven: Woven) -> None:
        if name not in self.formulas:
            raise LinkError(f"there is no formula {quoted(name)}{self.targets.hint(name, self.formulas)}", name)
        tree = self.formulas[name]
        if has_dice(tree) and not variables(tree):
            woven.wrap(dice_button(to_text(tree), to_words(tree)), literal(to_words(tree)))
            return
        typed = self.targets.game.formulas[name].tree
        used = {key: self.formulas[key] for key in variables(typed) if key in self.formulas}
        constants = {key: each for key, each in used.items() if not variables(each)}
        words = literal(to_words(substitute(typed, constants)))
        woven.wrap(words, words)

    def _url(self, url: str, path: str) -> str:
        if _WEB.match(url):
            return url
        if not url or re.match(r"[^/#]*[:&]|[/\\]", url):
            advice = "write an address that starts with https://, or the path of a page or image in this game"
            raise LinkError(f"the link {quoted(url)} is not allowed; {advice}")
        file, _, section = unquote(url).partition("#")
        game = self.targets.game
        found = posixpath.normpath(posixpath.join(posixpath.dirname(path), file)) if file else path
        if found in self.page_files:
            return ROOT + self.targets.link(f"page:{self.page_files[found]}#{section}").url
        if not found.startswith(f"{game.folder}/"):
            raise LinkError(f"the path {quoted(url)} leads outside this game's folder; put the file inside it")
        inner = found.removeprefix(f"{game.folder}/")
        if inner in game.images:
            return ROOT + quote(image_url(game.id, inner))
        known = chain((f"{game.folder}/{image}" for image in game.images), self.page_files)
        hint = self.targets.hint(file, (posixpath.relpath(each, posixpath.dirname(path)) for each in known))
        raise LinkError(f"there is no page or image {quoted(url)}{hint}")


def _verbatim(token: Token) -> str:
    if token.kind == "unclosed":
        raise LinkError("this '[[' is never closed; end the link with ']]', or write \\[\\[ for plain brackets")
    if token.kind == "attributes":
        raise LinkError(f"attributes such as {quoted(token.text)} are not allowed; remove them")
    return token.text
