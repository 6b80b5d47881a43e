"""The whole site: its games, the home page and the theme's scripts and styles."""

from urllib.parse import quote

from rulesite.link.linked import LinkedGame
from rulesite.render.data import to_json
from rulesite.render.frame import edition_note, heading, page_file
from rulesite.render.games import RenderedGame
from rulesite.render.home import home_text
from rulesite.render.identity import site_identity
from rulesite.render.offline import offline_files
from rulesite.render.options import Options, Plan
from rulesite.render.templating import block
from rulesite.render.theme_files import theme_files


def render_site(games: list[RenderedGame], text: LinkedGame | None, options: Options) -> Plan:
    games = sorted(games, key=lambda game: (game.order, game.id))
    files = theme_files()
    home = _home(games, text, options) | {"games.json": to_json([game.id for game in games])}
    plan = files | home | offline_files(files, home, games, options)
    return plan | {path: content for game in games for path, content in game.plan.items()}


def _home(games: list[RenderedGame], text: LinkedGame | None, options: Options) -> Plan:
    blocks, files = home_text(text, options.site_name) if text else ([heading(options.site_name)], {})
    menu = block("site.menu", [("Games", [({"url": f"{game.id}/"}, game.title) for game in games])])
    identity = site_identity(options.site_name)
    meta: dict[str, object] = identity.meta | {
        "title": options.site_name,
        "wide": True,
        "style": "".join([*(game.identity.font_faces for game in games), str(identity.meta["style"])]),
        "live": options.live,
        "menu": menu,
        "opens": len(games) == 1 and not text and f"{quote(games[0].id)}/",
    }
    return (
        files
        | identity.files
        | dict([page_file("", meta, [*edition_note(options), *blocks, block("site.home", games)])])
    )
