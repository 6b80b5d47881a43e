"""The whole site: its games, the home page and the theme's scripts and styles."""

from rulesite.assets import shipped
from rulesite.render.accent import accent_css
from rulesite.render.data import to_json
from rulesite.render.frame import heading, page_file
from rulesite.render.games import RenderedGame
from rulesite.render.offline import offline_files, web_manifest
from rulesite.render.options import Files, Options
from rulesite.render.templating import block

ASSETS = "assets/rulesite"


def render_site(games: list[RenderedGame], options: Options) -> Files:
    games = sorted(games, key=lambda game: (game.order, game.id))
    files = _theme_files()
    files["manifest.webmanifest"] = web_manifest(options, ASSETS)
    home: Files = dict([_home(games, options), ("games.json", to_json([game.id for game in games]))])
    files |= home | offline_files(files, home, games, options)
    for game in games:
        files.update(game.files)
    return files


def _home(games: list[RenderedGame], options: Options) -> tuple[str, str]:
    menu = block("site.menu", [("Games", [({"url": f"{game.id}/"}, game.title) for game in games])])
    meta: dict[str, object] = {
        "title": options.site_name,
        "accent": accent_css(None),
        "live": options.live,
        "menu": menu,
    }
    return page_file("", meta, [heading(options.site_name), block("site.home", games)])


def _theme_files() -> Files:
    """Scripts and icons as they are, and the stylesheets that every page needs as one file."""
    overrides = shipped("overrides")
    copied = sorted(path for folder in ("js", "icons") for path in (overrides / folder).rglob("*") if path.is_file())
    files: Files = {f"{ASSETS}/{path.relative_to(overrides).as_posix()}": path.read_bytes() for path in copied}
    files[f"{ASSETS}/site.css"] = b"\n".join(path.read_bytes() for path in sorted(overrides.glob("css/*.css")))
    return files
