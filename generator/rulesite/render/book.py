"""Every rule once, on one page that prints as a book. Widgets are left out, and rulings stand together at the end."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from rulesite.link.selection import Selection
from rulesite.link.urls import image_url
from rulesite.render.menu import Branch, Menu
from rulesite.render.parts import Parts, Shown
from rulesite.render.templating import block

_FEWEST_IN_A_FOLDERS_PART = 4


class Chapter(NamedTuple):
    title: str
    html: Markup
    origin: str = "book"
    base_copy: str | None = None


def book(parts: Parts, menu: Menu, appendices: list[Chapter]) -> Iterator[Markup]:
    """A part starts a new sheet, and names the sheets that it runs over."""
    game, about = parts.game, parts.game.about.shape
    divisions = [*_prose(parts, menu), ("Tables", list(_tables(parts))), ("Reference", appendices)]
    divisions = [(title, chapters) for title, chapters in divisions if chapters]
    cover, logo = (name and quote(image_url(game.id, name)) for name in (about.cover, about.logo))
    yield block("book.front", game.title, about.summary, cover, logo, divisions)
    for number, (title, chapters) in enumerate(divisions, 1):
        yield block("book.part", number, title, chapters, _css_text(game.title), _css_text(title))


def _css_text(text: str) -> str:
    return "".join(char if char.isalnum() or char == " " else f"\\{ord(char):06x} " for char in text)


def _divisions(menu: Menu) -> Iterator[tuple[str, list[Branch]]]:
    """The menu's named groups and its larger folders, and what stands between them."""
    for group in menu.groups:
        loose: list[Branch] = []
        for branch in group.children:
            if group.title or len(list(branch.walk())) < _FEWEST_IN_A_FOLDERS_PART:
                loose.append(branch)
            else:
                yield from ((group.title, loose), (branch.title, [branch]))
                loose = []
        yield group.title, loose


def _prose(parts: Parts, menu: Menu) -> Iterator[tuple[str, list[Chapter]]]:
    copies, waiting = Shown(), {parts.targets.pages[key] for key in parts.game.pages}
    for title, branches in _divisions(menu):
        chapters = []
        for page in (trail[-1].target for branch in branches for trail in branch.walk()):
            if page and page in waiting:
                waiting.remove(page)
                html = parts.sections_html(page.id, parts.linked.pages[page.id], ("table",), copies)
                origin, copy = parts.game.pages[page.id].shape.origin, parts.linked.base_copies.get(page)
                chapters.append(Chapter(page.title, html, origin, copy))
        yield title, chapters


def _tables(parts: Parts) -> Iterator[Chapter]:
    """Those that no page shows whole. One with columns that only its cards show is given as cards."""
    sections = (section for page in parts.linked.pages.values() for section in page)
    shown = {part for section in sections for part in section.parts if not isinstance(part, str | Selection)}
    for key, table in parts.game.tables.items():
        target = parts.targets.tables[key]
        if any(column.show == "entry" for column in table.columns.values()):
            cards = (block("card.framed", parts.card(parts.targets.rows[row])) for row in table.rows)
            yield Chapter(target.title, Markup().join(cards))
        elif target not in shown:
            yield Chapter(target.title, parts.embed(target))
