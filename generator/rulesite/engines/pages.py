"""Generated pages under MkDocs. Their HTML is already rendered, so neither YAML nor Markdown need be parsed.

A page in any other form, such as one that another plugin has changed, is left to MkDocs.
"""

import json
import re
from html import unescape
from typing import Any

from markdown.extensions.toc import nest_toc_tokens, unique
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from rulesite.blocks import BLOCK_START
from rulesite.cores import on_all_cores
from rulesite.engines.settings import LISTED_LEVELS, MARKDOWN_EXTENSIONS
from rulesite.names import slug

_PLAIN_HEADING = re.compile(r"(#{1,6}) ((?:[^\\`*_\[\]<>&#\x00-\x1f]|&(?:#\d+|amp|lt|gt|quot);)+)")
_PAGES_FOR_A_CORE = 40
_CHANGED_BY_MARKDOWN = "\n\r\t\x02\x03"


def use_generated_pages(files: Files, config: MkDocsConfig) -> None:
    for file in files.documentation_pages():
        if file.page is None:
            _GeneratedPage(None, file, config)


def is_only_plugin(config: MkDocsConfig) -> bool:
    """Then no page need wait for another, or pass through MkDocs' events."""
    return len(config.plugins) == 1


def built_files(files: list[File], config: MkDocsConfig, nav: Navigation) -> dict[str, bytes]:
    """What a build would make of these, by address, if ours `is_only_plugin`."""
    pages = [file for file in files if file.is_documentation_page()]
    built = on_all_cores(lambda file: _built(file, config, nav), pages, each=_PAGES_FOR_A_CORE)
    copied = {file.dest_uri: file.content_bytes for file in files if not file.is_documentation_page()}
    return copied | {file.dest_uri: html for file, html in zip(pages, built, strict=True)}


def _built(file: File, config: MkDocsConfig, nav: Navigation) -> bytes:
    page = file.page or _GeneratedPage(None, file, config)
    page.read_source(config)
    page.render(config, Files([file]))
    template = config.theme.get_env().get_template("main.html")
    return template.render(get_context(nav, [file], config, page)).encode(errors="xmlcharrefreplace")


class _GeneratedPage(Page):
    def read_source(self, config: MkDocsConfig) -> None:
        if not config.plugins.events["page_read_source"] and (read := _front_matter(self.file.content_string)):
            self.meta, self.markdown = read
        else:
            super().read_source(config)

    def render(self, config: MkDocsConfig, files: Files) -> None:
        if config.markdown_extensions == list(MARKDOWN_EXTENSIONS) and (rendered := _rendered(self.markdown or "")):
            self.content, self.toc = rendered[0], get_toc(nest_toc_tokens(rendered[1]))  # type: ignore[arg-type]
        else:
            super().render(config, files)


def _front_matter(source: str) -> tuple[dict[str, Any], str] | None:
    """Where each line of it is a key and JSON; with the text that follows."""
    head, end, body = source.partition("\n---\n\n")
    if not (end and head.startswith("---\n")):
        return None
    try:
        meta = {key: json.loads(value) for key, value in (line.split(": ", 1) for line in head.split("\n")[1:])}
    except ValueError:
        return None
    return (meta, body) if all(map(str.isidentifier, meta)) else None


def _rendered(markdown: str) -> tuple[str, list[Any]] | None:
    """The HTML and the listed headings, where every block is a line of HTML or a heading of plain words."""
    html, listed, ids = list[str](), list[Any](), set[str]()
    for block in markdown.removesuffix("\n").split("\n\n"):
        if block.startswith(BLOCK_START) and not any(char in block for char in _CHANGED_BY_MARKDOWN):
            html.append(block)
        elif (heading := _PLAIN_HEADING.fullmatch(block)) and block == " ".join(block.split()):
            level, words = len(heading[1]), heading[2]
            anchor = unique(slug(unescape(words)), ids)
            html.append(f'<h{level} id="{anchor}">{words}</h{level}>')
            listed += [{"level": level, "id": anchor, "name": words}] * (level in LISTED_LEVELS)
        else:
            return None
    return "\n".join(html), listed
