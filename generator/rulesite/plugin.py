"""The MkDocs plugin. It generates the pages to disk, and points MkDocs at them."""

import logging
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal

from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rulesite.engines.settings import MARKDOWN_EXTENSIONS, options_of
from rulesite.engines.theme import SiteTheme
from rulesite.generator import Generator
from rulesite.problems import ContentError, Problem
from rulesite.render.templating import block
from rulesite.write import remove_file

log = logging.getLogger("mkdocs.plugins.rulesite")

_PROBLEMS_PAGE = "problems.html"
_SECONDS_BETWEEN_REPORTS = 2
_NO_DATE = "1980-01-01"
"""MkDocs would stamp the sitemap with today's date, and two builds of the same content would differ."""


class _NoOptions(Config):  # type: ignore[no-untyped-call]
    pass


class RulesitePlugin(BasePlugin[_NoOptions]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self.called_directly = False
        """Whether rulesite runs MkDocs, and not the other way round. MkDocs shows only its own errors well."""
        self.serving = False
        self.generator: Generator | None = None
        self.problems: list[Problem] = []
        self.steps = self.done = 0
        self.reported = 0.0

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        options = options_of(config, live=self.serving)
        if self.generator is None or self.generator.options != options:
            self.generator = Generator(Path(config.config_file_path).parent, options)
        self._generate(self.generator, Path(config.site_dir))
        if not isinstance(config.theme, SiteTheme):
            config.theme = SiteTheme(config.theme)
        config.docs_dir = str(self.generator.docs)
        config.use_directory_urls = True
        config.nav = ["index.md"] if (self.generator.docs / "index.md").exists() else None
        config.markdown_extensions, config.mdx_configs = list(MARKDOWN_EXTENSIONS), dict(MARKDOWN_EXTENSIONS)
        # `check` has resolved every link, to an address that MkDocs would not recognise as a file.
        config.validation.nav.omitted_files = config.validation.links.unrecognized_links = logging.DEBUG

    def _generate(self, generator: Generator, site: Path) -> None:
        self.reported = time.monotonic()
        try:
            changes = generator.run(lambda game: self._report(f"Generating {game}"))
        except ContentError as error:
            if not self.serving:
                raise error if self.called_directly else PluginError(f"the content has errors:\n{error}") from None
            generator.docs.mkdir(parents=True, exist_ok=True)
            self.problems = error.problems
            log.error("the content has errors:\n%s", error)
            return
        self.problems = []
        for warning in generator.warnings:
            log.info(warning)  # A warning about content does not fail a strict build.
        for name in changes.removed if self.serving else ():
            remove_file(site, name.replace("index.md", "index.html"))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.steps, self.done = 2 * len(files.documentation_pages()), 0

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        page.update_date = _NO_DATE
        self._advance()

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return output.replace(f"<lastmod>{_NO_DATE}</lastmod>", "")

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> None:
        self._advance()

    def _advance(self) -> None:
        self.done += 1
        self._report(f"Building {self.steps // 2:,} pages: {100 * self.done // self.steps}%")

    def _report(self, progress: str) -> None:
        if time.monotonic() - self.reported >= _SECONDS_BETWEEN_REPORTS:
            self.reported = time.monotonic()
            log.info(progress)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.problems:
            Path(config.site_dir, _PROBLEMS_PAGE).write_text(block("problems.page", self.problems), encoding="utf-8")

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]) -> None:
        server.unwatch(config.docs_dir)
        server.watch(str(Path(config.config_file_path).parent / "content"))

        def show_problems(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
            if self.problems and environ["PATH_INFO"].endswith(("/", ".html")):
                environ["PATH_INFO"] = server.mount_path + _PROBLEMS_PAGE
            return server.serve_request(environ, start_response)

        server.set_app(show_problems)


def add_plugin(config: MkDocsConfig) -> None:
    """Make sure of the plugin in a config that rulesite itself builds with."""
    if "rulesite" not in config.plugins:
        config.plugins["rulesite"] = RulesitePlugin()
    plugin = config.plugins["rulesite"]
    assert isinstance(plugin, RulesitePlugin)
    plugin.called_directly = True
