"""A page's title, sections and embeds, which must be known before any link to them can be resolved."""

import re
from dataclasses import dataclass, field

from markdown.extensions.toc import unique

from rulesite.link.bounds import past_a_limit
from rulesite.link.scan import Token, scan, scan_heading
from rulesite.markup import plain_text, to_html
from rulesite.model.game import Page
from rulesite.names import slug


@dataclass
class Section:
    id: str
    """The id that the site builder gives the heading."""
    title: str
    level: int
    tokens: list[Token] = field(default_factory=list)


@dataclass(frozen=True)
class Outline:
    sections: list[Section]
    """The first is the page's top, and has its title."""
    has_heading: bool

    @property
    def title(self) -> str:
        return self.sections[0].title


def split_link(token: Token) -> tuple[str, str | None]:
    """What a `[[link]]` or an embed points to, and the text that it asks to show."""
    address, *shown = re.split(r"\\?\|", token.text.strip().lstrip("!")[2:-2], maxsplit=1)
    return " ".join(address.split()), (shown[0].strip() or None) if shown else None


def heading_label(token: Token) -> str:
    """The text of a link in a heading. It cannot wait for the link's target, which may be this very heading."""
    address, shown = split_link(token)
    return shown or re.split("[:/#=]", address)[-1]


def outline_of(page: Page) -> Outline:
    tokens = [] if past_a_limit(page.body) else list(scan(page.body))
    headings = [token for token in tokens if token.kind == "heading"]
    top = headings[0] if headings and _level(headings[0]) == 1 else None
    title = (_title(top) if top else page.shape.title) or page.id.split("/")[-1].replace("-", " ").capitalize()
    ids: set[str] = set()
    sections = [Section(unique(slug(title), ids), title, 1)]
    for token in tokens:
        if token.kind == "heading" and token is not top:
            title = _title(token)
            sections.append(Section(unique(slug(title), ids), title, _level(token)))
        sections[-1].tokens.append(token)
    return Outline(sections, top is not None)


def _level(heading: Token) -> int:
    if heading.text.startswith("#"):
        return min(6, len(heading.text) - len(heading.text.lstrip("#")))
    return 1 if heading.text.split("\n")[1].startswith("=") else 2


def _title(heading: Token) -> str:
    parts = (heading_label(token) if token.kind == "link" else token.text for token in scan_heading(heading))
    text = "".join(parts)
    if words := re.fullmatch(r"#{1,6} ([^\W_][\w ,'’:?()-]*)", text.replace("_", "*")):
        return " ".join(words[1].split())
    return plain_text(to_html(text))
