"""The pages that every game gets: glossary, table index, rulings, credits, screen, book and cards."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from markupsafe import Markup

from rulesite.link.targets import Target
from rulesite.names import fold
from rulesite.render.book import Chapter, book
from rulesite.render.cells import prose_html
from rulesite.render.frame import Frame, heading
from rulesite.render.menu import Menu
from rulesite.render.pages import PageFile
from rulesite.render.parts import Parts
from rulesite.render.templating import block


def reference_pages(parts: Parts, frame: Frame, menu: Menu) -> Iterator[PageFile]:
    game = parts.game
    about = game.about.document.path
    pages = {
        "glossary": (next((term.document.path for term in game.terms.values()), about), [_glossary(parts)]),
        "tables": (about, [_table_index(parts)]),
        "rulings": (
            next((ruling.document.path for ruling in game.rulings.values()), about),
            [block("ruling.all", list(parts.rulings.values()), True)],
        ),
        "credits": (about, [_credits(parts)]),
        "screen": (about, [_screen(parts)]),
        "all": (about, list(book(parts, menu, list(_appendices(parts))))),
    }
    for key, (source, blocks) in pages.items():
        target = parts.targets.pages[key]
        title = game.title if key == "all" else target.title
        yield frame.page(target.url, target.title, source, [heading(title), *blocks], wide=key == "screen")
    for view in (view for view in parts.tables.values() if view.cards):
        cards = [parts.card(parts.targets.rows[row]) for row in view.table.rows]
        title, sheet = f"{view.target.title}: cards", block("card.sheet", view.target, cards)
        yield frame.page(view.cards, title, view.table.document.path, [heading(title), sheet], wide=True)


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
    rolling = (view for view in parts.page_tables.values() if view.roll)
    views = sorted((*parts.tables.values(), *rolling), key=lambda view: fold(view.target.title))
    titles = Counter(view.target.title for view in views)
    return block("table.index", [(view, titles[view.target.title] > 1) for view in views])


def _credits(parts: Parts) -> Markup:
    about = parts.game.about.shape
    more = block(
        "common.wrapped", "more", Markup(prose_html(parts.linked, parts.targets.pages["credits"], about.credits))
    )
    return block(
        "site.credits", about.sources.values(), more, [view for view in parts.tables.values() if view.not_book]
    )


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
