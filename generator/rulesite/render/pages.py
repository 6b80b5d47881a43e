"""The pages that a game's author wrote, and those of its tables, entries and widgets."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise

from rulesite.link.linked import TITLE
from rulesite.link.outline import spelling
from rulesite.link.targets import Target
from rulesite.markup import plain_text
from rulesite.model.table import Table, items_of
from rulesite.names import slug
from rulesite.render.cards import Card
from rulesite.render.cells import referent
from rulesite.render.frame import Frame, PageFile, heading, html_heading, prose
from rulesite.render.marks import badge_line
from rulesite.render.menu import Menu
from rulesite.render.parts import Parts, Shown
from rulesite.render.play import widget_script
from rulesite.render.templating import block
from rulesite.render.theme_files import game_modules_behind


def prose_pages(parts: Parts, frame: Frame, menu: Menu, start: dict[str, object]) -> Iterator[PageFile]:
    """`start` is the front matter that only the start page has."""
    game, targets = parts.game, parts.targets
    following = dict(pairwise(page for page in menu.pages if page.id in game.pages))
    for key, page in game.pages.items():
        target, shape, path = targets.pages[key], page.shape, page.document.path
        after = following.get(target)
        more = dict(start) if target is menu.start else {}
        more |= {"description": shape.description} if shape.description else {}
        # A README once had an address of its own, which keeps working.
        is_readme = game.strict and path.lower().rpartition(".")[0].endswith("/readme") and not key.endswith("readme")
        for url in (target.url, f"{target.url}readme/")[: 1 + is_readme]:
            yield frame.page(
                url,
                target.title,
                path,
                partial(_prose_page, parts, menu, target),
                partial(_scripts, parts, key),
                origin=None if shape.origin == "book" else shape.origin,
                base=parts.linked.base_copies.get(target),
                following=after and {"title": after.title, "url": after.url},
                **more,
            )
    for target in (targets.pages[key] for key in targets.folders):
        yield frame.page(target.url, target.title, game.about.document.path, partial(_folder_page, menu, target))
    if "index" not in game.pages:
        blocks = partial(_start_page, menu, game.title)
        yield frame.page(menu.start.url, game.title, game.about.document.path, blocks, tuple, **start)


def _prose_page(parts: Parts, menu: Menu, page: Target) -> list[str]:
    return [*page_body(parts, page.id), _contents(parts, menu, page)]


def _folder_page(menu: Menu, folder: Target) -> list[str]:
    return [heading(folder.title), block("site.contents", "", menu.below(folder))]


def _start_page(menu: Menu, title: str) -> list[str]:
    return [heading(title), _whole_menu(menu, "Contents", deeper=True)]


def _whole_menu(menu: Menu, title: str, *, deeper: bool = False) -> str:
    branches = (branch for group in menu.groups for branch in ([group] if group.title else group.children))
    return block("site.contents", title, [branch for branch in branches if branch.target is not menu.start], deeper)


def _contents(parts: Parts, menu: Menu, page: Target) -> str:
    """The pages below a page in the menu, unless it links to them all itself."""
    if page is menu.start:
        return _whole_menu(menu, "Pages") if menu.is_cut_short else ""
    below, used_in = menu.below(page), parts.linked.used_in
    users = ({user.parent or user for user in used_in.get(each.target, ())} if each.target else () for each in below)
    return (
        block("site.contents", "Pages", below) if not all(page in each for each in users) or menu.is_long(below) else ""
    )


def _scripts(parts: Parts, page_id: str) -> Iterator[str]:
    for part in (part for section in parts.linked.pages[page_id] for part in section.parts):
        if isinstance(part, Target) and part.kind == "widget":
            module = f"{widget_script(parts.game.widgets[part.id].shape)}.js"
            yield from ("core/widget.js", *game_modules_behind(module, parts.game.scripts))


def page_body(parts: Parts, page_id: str) -> Iterator[str]:
    shown = Shown(anchors=True)
    for section in parts.linked.pages[page_id]:
        above, _, below = parts.body(section, shown).rpartition(TITLE)
        # A heading's id comes from its words, so a link that lost its target must not have changed them.
        same_words = section.heading and spelling(plain_text(section.heading)) == spelling(section.target.title)
        title = (
            html_heading(section.heading, section.level) if same_words else heading(section.target.title, section.level)
        )
        yield from (prose(above), title, prose(f"{badge_line(parts.linked, section.target)}{below}"))


def table_pages(parts: Parts, frame: Frame) -> Iterator[PageFile]:
    for key, table in parts.game.tables.items():
        target, blocks = parts.targets.tables[key], partial(_table_page, parts, key)
        yield frame.page(target.url, target.title, table.document.path, blocks, wide=partial(_is_wide, parts, key))
        if table.settings.layout == "entries":
            yield from _entry_pages(parts, frame, table)


def _table_page(parts: Parts, key: str) -> list[str]:
    target = parts.targets.tables[key]
    grid, footer = block("table.grid", parts.table(key), True, None), block("table.footer", parts.users(target))
    return [heading(target.title), prose(badge_line(parts.linked, target)), grid, *parts.asides(target), footer]


def _is_wide(parts: Parts, key: str) -> bool:
    return parts.table(key).breadth in ("wider", "widest")


def _entry_pages(parts: Parts, frame: Frame, table: Table) -> Iterator[PageFile]:
    referrers = cache(partial(_referrers, parts, table))

    def entry(target: Target) -> list[str]:
        card = block("card.entry", parts.card(target), referrers()[target].items(), parts.users(target))
        return [heading(target.title), card, *parts.asides(target)]

    def moved(target: Target) -> list[str]:
        return [heading(target.title), block("card.moved", target)]

    for row in table.rows:
        target = parts.targets.rows[row]
        yield frame.page(target.url, row.name, row.place.path, partial(entry, target))
        for old in row.settings.was:
            url = f"{parts.targets.tables[table.id].url}{slug(old)}/"
            yield frame.page(url, row.name, table.document.path, partial(moved, target))


def _referrers(parts: Parts, table: Table) -> dict[Target, dict[Target, list[Card]]]:
    """For each row, the rows of other tables whose `ref` cell names it, by table."""
    found: dict[Target, dict[Target, list[Card]]] = defaultdict(lambda: defaultdict(list))
    for other in parts.game.tables.values():
        for key, column in other.columns.items():
            for row in other.rows if column.type == "ref" and column.table == table.id else ():
                for value in items_of(row, key):
                    cards = found[referent(parts.linked, column, value)][parts.targets.tables[other.id]]
                    cards.append(parts.card(parts.targets.rows[row]))
    return found


def widget_pages(parts: Parts, frame: Frame) -> Iterator[PageFile]:
    """A page for each widget that no page shows."""

    def blocks(target: Target) -> list[str]:
        return [heading(target.title), parts.embed(target, anchored=True), *parts.asides(target)]

    for key, target in parts.targets.widgets.items():
        if "#" not in target.url:
            yield frame.page(target.url, target.title, parts.game.widgets[key].document.path, partial(blocks, target))
