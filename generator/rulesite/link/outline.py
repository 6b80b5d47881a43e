"""A page's title, sections and embeds, which must be known before any link to them can be resolved."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from markdown.extensions.toc import unique

from rulesite.link.bounds import past_a_limit
from rulesite.markup.comments import public_markdown
from rulesite.markup.nodes import EMBED, HEADINGS, MARK, Content, Fault, Node, Parsed
from rulesite.markup.parse import parse
from rulesite.memory import remembered_together
from rulesite.model.game import Game, Page
from rulesite.names import fold, slug, title_of

_PAGES_FOR_A_CORE = 30


@dataclass
class Section:
    id: str
    """The id that the site builder gives the heading."""
    title: str
    level: int
    heading: Node | None
    blocks: Content = field(default_factory=list)
    """Less its heading, unless it is the page's title and something comes before it."""
    source: str = ""
    """Its Markdown, less the heading."""


@dataclass(frozen=True, eq=False)
class Outline:
    sections: list[Section]
    """The first is the page's top, and has its title."""
    faults: list[Fault]
    inner: dict[Node, tuple[str, Section]] = field(default_factory=dict)
    """The headings inside a quote, list or box, each with its id and the section that holds it."""
    spellings: dict[str, str] = field(default_factory=dict)
    """Ids, by the `spelling` of what other tools call them."""
    embeds: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.sections[0].title


def spelling(anchor: str) -> str:
    """GitHub, Jekyll, Docsify and Obsidian agree on a heading's letters and digits, and on nothing else."""
    return "".join(filter(str.isalnum, fold(anchor)))


def outlines_of(game: Game) -> dict[str, Outline]:
    settings = game.strict, game.about.shape.line_breaks
    jobs = [(page, game.title if key == "index" else "", *settings) for key, page in game.pages.items()]
    return dict(zip(game.pages, remembered_together(_outline, jobs, each=_PAGES_FOR_A_CORE), strict=True))


def _outline(page: Page, untitled: str, strict: bool, line_breaks: bool) -> Outline:
    excess = past_a_limit(page.body, strict=strict)
    blocks, faults = Parsed([], [excess]) if excess else parse(page.body, strict=strict, line_breaks=line_breaks)
    headings = [block for block in blocks if isinstance(block, Node) and block.tag in HEADINGS and not block.raw]
    top = _top(page, headings, strict=strict)
    title = (top.words() if top else page.shape.title) or untitled or _title_by_file(page)
    ids: set[str] = set()
    sections = [Section(unique(slug(top.text("") if top and top.words() else title), ids), title, 1, top)]
    starts = set(headings) - {top}
    for block in blocks:
        if isinstance(block, Node) and block in starts:
            sections.append(Section(unique(slug(block.text("")), ids), block.words(), int(block.tag[1]), block))
        elif block is not top or sections[0].blocks:
            sections[-1].blocks.append(block)
    outline = Outline(sections, faults)
    _note_anchors(outline, ids)
    _note_sources(sections, page.body)
    return outline


def _top(page: Page, headings: list[Node], *, strict: bool) -> Node | None:
    """The heading that is the page's title. Where the file's name is the title, `#` may head each of its sections."""
    if not headings or headings[0].tag != "h1":
        return None
    if strict or not any(heading.tag == "h1" for heading in headings[1:]):
        return headings[0]
    path, first = PurePosixPath(page.document.path), spelling(headings[0].words())
    name = spelling(page.shape.title or path.stem).lstrip("0123456789")
    is_id = not page.shape.title and path.stem.islower() and " " not in path.stem
    return headings[0] if is_id or name in ("index", "readme") or name in first or first in name else None


def _title_by_file(page: Page) -> str:
    path = PurePosixPath(page.document.path)
    return title_of(path.parent.name if path.stem.lower() in ("index", "readme") else path.stem)


def _note_anchors(outline: Outline, ids: set[str]) -> None:
    repeats: Counter[str] = Counter()
    for section in outline.sections:
        nodes = Node("", [*filter(None, [section.heading]), *section.blocks]).walk()
        for node in dict.fromkeys(node for node in nodes if node.tag in (*HEADINGS, MARK, EMBED)):
            if node.tag == EMBED:
                outline.embeds.append(node.attributes["address"])
            elif node.tag == MARK:
                outline.spellings[spelling(node.attributes["name"])] = section.id
            else:
                anchor, name = section.id, spelling(node.words())
                if node is not section.heading:
                    anchor = unique(slug(node.words()), ids)
                    outline.inner[node] = anchor, section
                outline.spellings.setdefault(f"{name}{repeats[name] or ''}", anchor)
                outline.spellings.setdefault(name.lstrip("0123456789") or name, anchor)
                repeats[name] += 1


def _note_sources(sections: list[Section], body: str) -> None:
    public = public_markdown(body)
    headings = {section.heading.spot.line: section for section in sections if section.heading}
    lines: list[str] = []
    current = sections[0]
    for number, line in zip(public.lines, public.text.split("\n"), strict=False):
        if number not in headings:
            lines.append(line)
        elif headings[number] is not current:
            current.source, current, lines = "\n".join(lines), headings[number], []
    current.source = "\n".join(lines)
