"""A page's Markdown file: its front matter for the theme, its title, and its links made relative.

Every page is an `index.md` in a folder of its own. Its file and its address then have the same parent, which is
the one case in which MkDocs and Zensical agree about a relative link in raw HTML.
"""

import json
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from html import escape, unescape
from urllib.parse import quote

from rulesite.markup import ROOT, literal
from rulesite.render.options import Options, Recipe
from rulesite.render.templating import block
from rulesite.render.theme_files import script_head, style_head

_MAIN = "core/main.js"
_HEADING_MARKS = re.compile(r"[\\`*_{}\[\]]|#$")
_EDIT_TABLE = re.compile(r'<a class="rs-edit-table" data-edit="([^"]*)">(.*?)</a>')
_json = json.JSONEncoder(ensure_ascii=False).encode

PageFile = tuple[str, Recipe]


def page_file(url: str, meta: dict[str, object], blocks: Iterable[str], scripts: Iterable[str] = ()) -> tuple[str, str]:
    """The path and text of the page at an address. `scripts` are the modules that its widgets will ask for."""
    body = "\n\n".join(part.strip("\n") for part in blocks if part.strip())
    meta = meta | {"sheets": style_head(f"{meta.get('desk')}{body}"), "preload": _preload(*scripts)}
    lines = (f"{key}: {_json(value)}\n" for key, value in meta.items() if value)
    text = f"---\n{''.join(lines)}---\n\n{body}\n"
    return f"{url}index.md", text.replace(ROOT, "../" * url.count("/"))


@lru_cache(maxsize=256)
def _preload(*scripts: str) -> str:
    return script_head([_MAIN, *scripts])


def heading(title: str, level: int = 1) -> str:
    return f"{'#' * level} {literal(' '.join(title.split()))}"


def html_heading(html: str, level: int) -> str:
    """A heading stays Markdown, so that the site builder gives it its id and lists it. None of its text is a mark."""
    return f"{'#' * level} {_HEADING_MARKS.sub(lambda mark: f'&#{ord(mark[0])};', ' '.join(html.split()))}"


def prose(html: str) -> str:
    """One line of HTML, which Markdown passes through whole."""
    line = str(html).replace("\n", "&#10;").replace("\r", "&#13;").replace("\t", "&#9;")
    return f'<div class="rs-prose">{line}</div>' if html.strip() else ""


def edition_note(options: Options) -> list[str]:
    return [block("marks.edition")] if options.secrets else []


def source_copy(path: str) -> str:
    """Where the site keeps a readable copy of a source file."""
    return f"source/{path}.txt"


@dataclass(frozen=True)
class Frame:
    """What all of one game's pages share."""

    options: Options
    meta: dict[str, object]
    menu: Callable[[str], str]
    """From a page's address."""
    copies: Collection[str] = ()
    """The source files that the site carries."""

    def edit_link(self, source: str) -> str | None:
        editor = self.options.edit_url if source.startswith("content/") else None
        copy = ROOT + quote(source_copy(source)) if source in self.copies else None
        return copy if editor is None else editor and editor + quote(source)

    def _edit_table(self, found: re.Match[str]) -> str:
        url = self.edit_link(unescape(found[1]))
        return f'<a class="rs-edit-table" href="{escape(url)}">{found[2]}</a>' if url else ""

    def page(
        self,
        url: str,
        title: str,
        source: str,
        blocks: Callable[[], Iterable[str]],
        scripts: Callable[[], Iterable[str]] = tuple,
        **more: object,
    ) -> PageFile:
        """Nothing is rendered until the recipe is followed. Then each function in `more` is called for its value."""

        def text() -> str:
            own = {"title": title, "edit": self.edit_link(source), "live": self.options.live, "menu": self.menu(url)}
            found = {key: value() if callable(value) else value for key, value in more.items()}
            body = [_EDIT_TABLE.sub(self._edit_table, each) for each in (*edition_note(self.options), *blocks())]
            return page_file(url, self.meta | own | found, body, scripts())[1]

        return f"{url}index.md", text
