"""Every generated file of one game. Nothing here depends on another game."""

from dataclasses import dataclass

from rulesite.link.linked import LinkedGame
from rulesite.link.weave import image_url
from rulesite.render.accent import accent_css
from rulesite.render.data import game_data, to_json
from rulesite.render.frame import Frame, source_copy
from rulesite.render.menu import menu_of
from rulesite.render.options import Files, Options
from rulesite.render.pages import prose_pages, table_pages, widget_pages
from rulesite.render.parts import Parts
from rulesite.render.play import play_files
from rulesite.render.reference import reference_pages
from rulesite.render.search import search_data
from rulesite.render.spreadsheet import csv_path, table_csv
from rulesite.render.templating import block
from rulesite.render.theme_files import script_files


@dataclass(frozen=True)
class RenderedGame:
    id: str
    title: str
    summary: str | None
    order: int
    accent: str
    files: Files


def render_game(linked: LinkedGame, options: Options) -> RenderedGame:
    game, about = linked.game, linked.game.about.shape
    parts, menu, accent = Parts(linked), menu_of(linked), accent_css(about.accent)
    meta: dict[str, object] = {
        "game": game.id,
        "game_title": game.title,
        "description": about.summary,
        "accent": accent,
        "lang": game.language.tag,
        "dir": game.language.direction,
        "notation": about.notation,
    }
    frame = Frame(options, meta, str(block("site.menu", menu.groups)))
    files: Files = {}
    files.update(prose_pages(parts, frame, menu))
    files.update(table_pages(parts, frame))
    files.update(widget_pages(parts, frame))
    files.update(reference_pages(parts, frame, menu))
    files.update((csv_path(game, table), table_csv(linked, table)) for table in game.tables.values())
    files.update((image_url(game.id, path), data) for path, data in game.images.items())
    files[f"data/{game.id}.json"] = to_json(game_data(linked))
    files[f"{game.id}/search.json"] = to_json(search_data(parts))
    files.update(play_files(linked) | script_files(game.scripts))
    if options.edit_url is None:
        # A static host rarely names a text file's encoding; the byte order mark does.
        files.update((source_copy(document.path), "\ufeff" + document.text) for document in game.documents)
    return RenderedGame(game.id, game.title, about.summary, about.order, accent, files)
