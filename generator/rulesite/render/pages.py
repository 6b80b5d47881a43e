"""The pages that a game's author wrote, and those of its tables, entries and widgets."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from rulesite.link.targets import Target
from rulesite.model.table import Table, items_of
from rulesite.names import slug
from rulesite.render.cards import Card
from rulesite.render.cells import referent
from rulesite.render.frame import Frame, heading
from rulesite.render.menu import Menu
from rulesite.render.parts import Parts
from rulesite.render.play import widget_script
from rulesite.render.spreadsheet import csv_path
from rulesite.render.templating import block
from rulesite.render.theme_files import game_modules_behind

PageFile = tuple[str, str]


def prose_pages(parts: Parts, frame: Frame, menu: Menu) -> Iterator[PageFile]:
    game, targets = parts.game, parts.targets
    order = [page for page in menu.pages if page.id in game.pages]
    following = dict(pairwise(order))
    overflow = [block("site.contents", "Pages", menu.left_out)] if menu.left_out else []
    for key, page in game.pages.items():
        target, outline = targets.pages[key], parts.linked.outlines[key]
        blocks = [*([] if outline.has_heading else [heading(target.title)]), *_body(parts, key)]
        after = following.get(target)
        yield frame.page(
            target.url,
            target.title,
            page.document.path,
            [*blocks, *(overflow if key == "index" else ())],
            _scripts(parts, key),
            origin=None if page.shape.origin == "book" else page.shape.origin,
            following=after and {"title": after.title, "url": after.url},
        )
    if "index" not in game.pages:
        start = [item for _, group in menu.groups for item in group if item[0] is not targets.pages["index"]]
        summary = block("common.wrapped", "lead", game.about.shape.summary or "")
        blocks = [heading(game.title), summary, block("site.contents", "Contents", start), *overflow]
        yield frame.page(targets.pages["index"].url, game.title, game.about.document.path, blocks)


def _scripts(parts: Parts, page_id: str) -> Iterator[str]:
    for part in (part for section in parts.linked.pages[page_id] for part in section.parts):
        if isinstance(part, Target) and part.kind == "widget":
            module = f"{widget_script(parts.game.widgets[part.id].shape)}.js"
            yield from ("core/widget.js", *game_modules_behind(module, parts.game.scripts))


def _body(parts: Parts, page_id: str) -> Iterator[str]:
    anchored: set[Target] = set()
    for section in parts.linked.pages[page_id]:
        for part in section.parts:
            if isinstance(part, str):
                yield part
            else:
                yield parts.embed(part, anchored=part not in anchored, within=section.target)
                anchored.add(part)


def table_pages(parts: Parts, frame: Frame) -> Iterator[PageFile]:
    for key, table in parts.game.tables.items():
        view, target = parts.tables[key], parts.targets.tables[key]
        grid = block("table.grid", view, True, None)
        footer = block("table.footer", view, csv_path(parts.game, table), parts.users(target))
        blocks = [heading(target.title), grid, *parts.asides(target), footer]
        yield frame.page(
            target.url, target.title, table.document.path, blocks, wide=view.breadth in ("wider", "widest")
        )
        if table.settings.layout == "entries":
            yield from _entry_pages(parts, frame, table)


def _entry_pages(parts: Parts, frame: Frame, table: Table) -> Iterator[PageFile]:
    referrers = _referrers(parts, table)
    for row in table.rows:
        target = parts.targets.rows[row]
        entry = block("card.entry", parts.card(target), referrers[target].items(), parts.users(target))
        yield frame.page(target.url, row.name, table.document.path, [heading(row.name), entry, *parts.asides(target)])
        for old in row.settings.was:
            url = f"{parts.targets.tables[table.id].url}{slug(old)}/"
            yield frame.page(url, row.name, table.document.path, [heading(row.name), block("card.moved", target)])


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
    for key, target in parts.targets.widgets.items():
        if "#" not in target.url:
            blocks = [heading(target.title), parts.embed(target, anchored=True), *parts.asides(target)]
            yield frame.page(target.url, target.title, parts.game.widgets[key].document.path, blocks)
