"""The pages that every game gets: glossary, table index, rulings, credits, screen, book and cards."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby

from markupsafe import Markup

from rulesite.link.targets import Target
from rulesite.model.table import Table
from rulesite.names import fold
from rulesite.render.book import Chapter, book
from rulesite.render.cells import prose_html
from rulesite.render.frame import Frame, PageFile, heading
from rulesite.render.menu import Menu
from rulesite.render.parts import Parts
from rulesite.render.tables import cards_url
from rulesite.render.templating import block


def reference_pages(parts: Parts, frame: Frame, menu: Menu) -> Iterator[PageFile]:
    game = parts.game
    about = game.about.document.path
    pages: dict[str, Callable[[], Iterable[str]]] = {
        "glossary": lambda: [_glossary(parts)],
        "tables": lambda: [_table_index(parts)],
        "rulings": lambda: [block("ruling.all", list(parts.rulings.values()), True)],
        "credits": lambda: [_credits(parts)],
        "screen": lambda: [_screen(parts)],
        "all": lambda: book(parts, menu, list(_appendices(parts))),
    }
    sources = {
        "glossary": next((term.document.path for term in game.terms.values()), about),
        "rulings": next((ruling.document.path for ruling in game.rulings.values()), about),
    }
    for key, body in pages.items():
        target = parts.targets.pages[key]
        blocks = partial(_headed, game.title if key == "all" else target.title, body)
        yield frame.page(target.url, target.title, sources.get(key, about), blocks, wide=key == "screen")
    for table in (table for table in game.tables.values() if table.has_cards):
        title = f"{table.settings.title}: cards"
        blocks = partial(_headed, title, partial(_cards, parts, table))
        yield frame.page(cards_url(game, table), title, table.document.path, blocks, wide=True)


def _headed(title: str, body: Callable[[], Iterable[str]]) -> list[str]:
    return [heading(title), *body()]


def _cards(parts: Parts, table: Table) -> list[str]:
    cards = [parts.card(parts.targets.rows[row]) for row in table.rows]
    return [block("card.sheet", parts.targets.tables[table.id], cards)]


def _sorted_terms(parts: Parts) -> list[Target]:
    return sorted(parts.targets.glossary.values(), key=lambda term: (_initial(term), fold(term.title)))


def _initial(term: Target) -> str:
    first = fold(term.title)[:1]
    return first.upper() if first.isalpha() else "#"


def _glossary(parts: Parts) -> Markup:
    letters = [
        (letter, [(parts.card(term), parts.users(term)) for term in terms])
        for letter, terms in groupby(_sorted_terms(parts), _initial)
    ]
    return block("card.glossary", letters)


def _table_index(parts: Parts) -> Markup:
    rolling = (parts.page_table(target) for target, each in parts.linked.page_tables.items() if each.table.roll)
    views = sorted((*map(parts.table, parts.game.tables), *rolling), key=lambda view: fold(view.target.title))
    titles = Counter(view.target.title for view in views)
    return block("table.index", [(view, titles[view.target.title] > 1) for view in views])


def _credits(parts: Parts) -> Markup:
    about = parts.game.about.shape
    more = block(
        "common.wrapped", "more", Markup(prose_html(parts.linked, parts.targets.pages["credits"], about.credits))
    )
    not_book = [view for view in map(parts.table, parts.game.tables) if view.not_book]
    return block("site.credits", about.sources.values(), more, not_book)


def _screen(parts: Parts) -> Markup:
    chosen = dict.fromkeys(map(parts.targets.address, parts.game.about.shape.screen))
    return block(
        "site.screen", parts.game.title, [(_pin_key(target), target, _screen_item(parts, target)) for target in chosen]
    )


def _pin_key(target: Target) -> str:
    """What readers' saved screens call an item, so it must never change."""
    if target.term:
        return f"term:{target.term}"
    return f"{target.kind}:{target.parent.id}#{target.id}" if target.parent else f"{target.kind}:{target.id}"


def _screen_item(parts: Parts, target: Target) -> Markup:
    if target.kind in ("term", "row"):
        return block("card.term", parts.card(target))
    if target.kind not in ("page", "section"):
        return parts.embed(target)
    page_id = (target.parent or target).id
    html = parts.sections_html(page_id, parts.under(target), ("table",))
    return block("site.excerpt", target, html, parts.game.pages[page_id].shape.origin)


def _appendices(parts: Parts) -> Iterator[Chapter]:
    if terms := [term for term in _sorted_terms(parts) if term.kind == "term"]:
        yield Chapter("Glossary", Markup().join(block("card.term", parts.card(term)) for term in terms))
    if parts.rulings:
        yield Chapter("Rulings", block("ruling.all", list(parts.rulings.values()), False))
    yield Chapter("Credits", _credits(parts))
