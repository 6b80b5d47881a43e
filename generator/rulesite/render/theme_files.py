"""The scripts, styles and icons of the theme and of games, as the site carries them."""

import posixpath
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from urllib.parse import quote

from rulesite.assets import shipped
from rulesite.markup import ROOT
from rulesite.model.script import Scripts
from rulesite.render.minify import minified
from rulesite.render.options import Files

ASSETS = "assets/rulesite"
GAMES = "../games"
"""Where games' scripts are, seen from `js/`, from which all modules are named."""

_KIT = "rulesite/kit"
_ROLLERS = ("widgets/roll.js", "widgets/draw.js", "widgets/generator.js")
_SHEETS = {
    "tables.css": re.compile('class="rs-(?:table|term|glossary|earlier|widget|screen)'),
    "dice.css": re.compile('class="rs-(?:widget|screen)'),
    "start.css": re.compile('class="rs-(?:desk|games|contents)'),
    "book.css": re.compile('class="rs-book-front'),
    "screen.css": re.compile('class="rs-screen'),
    "js/ui/ui.css": re.compile('class="rs-(?:widget|screen)'),
}
"""What a page must hold to link each stylesheet beside `site.css`. What opens over a page fetches its own."""
_IMPORT = re.compile(r"""^(?:import |\} from |export .* from ).*?["'](\.[^"']+|rulesite/kit)["'];?\s*$""", re.MULTILINE)


def theme_files() -> Files:
    """Each folder of `css/` is joined into one stylesheet."""
    overrides = shipped("overrides")
    copied = sorted(path for folder in ("js", "icons") for path in (overrides / folder).rglob("*") if path.is_file())
    files: Files = {
        f"{ASSETS}/{path.relative_to(overrides).as_posix()}": minified(path.name, path.read_bytes())
        for path in copied
        if not path.name.endswith(".d.ts")
    }
    for folder in sorted(overrides.glob("css/*/")):
        styles = b"".join(path.read_bytes() for path in sorted(folder.glob("*.css")))
        files[f"{ASSETS}/{folder.name}.css"] = minified(".css", styles)
    return files


def script_files(scripts: Scripts) -> Files:
    return {f"{ASSETS}/games/{path}": minified(path, source) for path, source in scripts.files.items()}


def style_head(html: str) -> str:
    names = (name for name, mark in _SHEETS.items() if mark.search(html))
    return "".join(f'<link rel="stylesheet" href="{ROOT}{ASSETS}/{name}">' for name in names)


def script_head(modules: Iterable[str]) -> str:
    """The import map, and a preload of modules and all that they import, so that they load together and not in turn.

    The rollers' part waits in a template, which core/waiting.js opens.
    """
    folder, modules = f"{ROOT}{ASSETS}/js", list(modules)
    first = _behind((name for name in modules if name not in _ROLLERS), _theme_imports)
    later = [name for name in _behind(modules, _theme_imports) if name not in first]

    def links(names: list[str]) -> str:
        return "".join(f'<link rel="modulepreload" href="{folder}/{quote(name)}">' for name in names)

    waiting = f'<template id="rs-later">{links(later)}</template>' if later else ""
    return f'<script type="importmap">{{"imports":{{"{_KIT}":"./{folder}/kit.js"}}}}</script>{links(first)}{waiting}'


def game_modules_behind(module: str, scripts: Scripts) -> list[str]:
    """A widget's module and, if it is a game's own, what it imports as far as the kit."""
    sources = {f"{GAMES}/{path}": source for path, source in scripts.files.items()}
    named = _behind([module], lambda name: _imports(name, sources.get(name, b"")))
    return [name for name in named if name in sources or name in (module, "kit.js")]


def _behind(modules: Iterable[str], imports: Callable[[str], list[str]]) -> list[str]:
    found = dict.fromkeys(modules)
    pending = list(found)
    while pending:
        new = [name for name in imports(pending.pop()) if name not in found]
        found |= dict.fromkeys(new)
        pending += new
    return list(found)


@lru_cache(maxsize=1024)
def _theme_imports(module: str) -> list[str]:
    return [] if module.startswith(GAMES) else _imports(module, (shipped("overrides") / "js" / module).read_bytes())


def _imports(module: str, source: bytes) -> list[str]:
    names, folder = _IMPORT.findall(source.decode(errors="replace")), posixpath.dirname(module)
    return ["kit.js" if name == _KIT else posixpath.normpath(posixpath.join(folder, name)) for name in names]
