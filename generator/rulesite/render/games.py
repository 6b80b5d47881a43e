"""Every generated file of one game. Nothing here depends on another game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from rulesite.link.linked import LinkedGame
from rulesite.link.urls import download_url, image_url
from rulesite.markup.comments import public_markdown, public_value
from rulesite.memory import remembered
from rulesite.model.document import Document
from rulesite.model.game import Game
from rulesite.render.base_copies import BaseCopies
from rulesite.render.data import game_data, to_json
from rulesite.render.diff.comparison import Comparison
from rulesite.render.differences import difference_pages
from rulesite.render.forms import form_files
from rulesite.render.frame import Frame, source_copy
from rulesite.render.identity import Identity, game_identity
from rulesite.render.menu import Menu
from rulesite.render.options import Files, Options, Plan, Recipe, made
from rulesite.render.pages import prose_pages, table_pages, widget_pages
from rulesite.render.parts import Parts
from rulesite.render.play import play_files
from rulesite.render.reference import reference_pages
from rulesite.render.search import search_data
from rulesite.render.spreadsheet import csv_path, table_csv
from rulesite.render.start import main_sheet, start_meta
from rulesite.render.theme_files import script_files

_SECRET = re.compile(r"(?:^|[{,-])[ \t]*[\"']?_?secret[\"']?[ \t]*:", re.IGNORECASE | re.MULTILINE)
"""A base's secret is still in its file when a layer has removed it."""


@dataclass(frozen=True)
class RenderedGame:
    id: str
    title: str
    summary: str | None
    order: int
    identity: Identity
    plan: Plan

    @property
    def files(self) -> Files:
        return made(self.plan)


def render_game(linked: LinkedGame, options: Options, comparisons: Mapping[str, Comparison]) -> RenderedGame:
    game, about = linked.game, linked.game.about.shape
    base = BaseCopies(linked, comparisons["changes"]) if "changes" in comparisons else None
    parts, menu, identity = Parts(linked), Menu(linked), game_identity(game)
    meta: dict[str, object] = identity.meta | {
        "game": game.id,
        "game_title": game.title,
        "description": about.summary,
        "sheet": main_sheet(linked),
        "lang": game.language.tag,
        "dir": game.language.direction,
        "notation": about.notation and to_json(about.notation),
    }
    copies = _copies(game, options)
    frame = Frame(options, meta, menu.html, copies)
    files = dict(identity.files)
    files.update(table_pages(parts, frame))
    files.update(widget_pages(parts, frame))
    files.update(reference_pages(parts, frame, menu))
    files.update(difference_pages(linked, frame, comparisons))
    # Last, so that a page wins its address from a generated one.
    files.update(prose_pages(parts, frame, menu, start_meta(linked, identity)))
    files.update((csv_path(game, table), partial(table_csv, linked, table)) for table in game.tables.values())
    files.update((image_url(game.id, path), data) for path, data in game.images.items())
    files.update((download_url(game.id, path), game.downloads[path].read_bytes) for path in sorted(linked.downloads))
    files[f"data/{game.id}.json"] = lambda: to_json(game_data(linked))
    files[f"{game.id}/search.json"] = lambda: to_json(search_data(parts))
    if base:
        files |= base.files | base.searched(searched := search_data(parts))
        files[f"{game.id}/search.json"] = to_json(searched)
    files.update({**play_files(linked), **script_files(game.scripts), **form_files(linked, options)})
    files.update((source_copy(path), recipe) for path, recipe in copies.items())
    return RenderedGame(game.id, game.title, about.summary, about.order, identity, files)


def _copies(game: Game, options: Options) -> dict[str, Recipe]:
    """The sources that "Edit this page" has no other place for. Any file of a game with secrets may speak of them."""
    if not options.secrets and (game.is_censored or any(map(_has_a_secret, game.documents))):
        return {}
    sources = [*((each, "") for each in game.documents), *((page.document, page.body) for page in game.pages.values())]
    return {
        document.path: partial(_public_copy, document.text, body)
        for document, body in sources
        if options.edit_url is None or not document.path.startswith("content/")
    }


@remembered
def _has_a_secret(document: Document) -> bool:
    return bool(_SECRET.search(document.text))


def _public_copy(text: str, markdown: str) -> str:
    """Less its comments. A static host rarely names a text file's encoding; the byte order mark does."""
    return f"\ufeff{public_value(text.removesuffix(markdown))}{public_markdown(markdown).text}"
