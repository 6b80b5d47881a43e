"""The MkDocs plugin. It generates the pages to disk, and points MkDocs at them."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Literal

from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler, clean_directory
from mkdocs.utils.templates import TemplateContext
from pathspec import GitIgnoreSpec

from rulesite.engines.look import Look, look_of
from rulesite.engines.pages import built_files, is_only_plugin, use_generated_pages
from rulesite.engines.settings import KEEP_IN_DOCS, MARKDOWN_EXTENSIONS, options_of
from rulesite.engines.theme import SiteTheme
from rulesite.engines.workspace import Workspace
from rulesite.generator import Generator
from rulesite.problems import ContentError, Problem, report_lines
from rulesite.render.options import Options
from rulesite.render.templating import block
from rulesite.write import remove_file

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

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
        self.asked = Options()
        self.serving = False
        self.on_request = False
        """Whether the server makes each page when it is asked for, so that a build leaves them out."""
        self.pages: list[File] = []
        self.set_aside: list[File] = []
        """The generated files that are built on all cores, and not one by one in MkDocs' own loop."""
        self.nav: Navigation | None = None
        self.generator: Generator | None = None
        self.workspace: Workspace | None = None
        self.held = ExitStack()
        self.problems: list[Problem] = []
        self.steps = self.done = 0
        self.reported = 0.0

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self.serving = command == "serve"

    def on_shutdown(self) -> None:
        """MkDocs keeps this instance for the next build in the process, which may be of another project."""
        self.held.close()
        self.generator = self.workspace = self.nav = None
        self.problems, self.pages, self.set_aside = [], [], []
        self.called_directly = self.serving = self.on_request = False
        self.asked = Options()

    def on_build_error(self, *, error: Exception) -> None:
        if not self.serving:
            self.held.close()

    def on_config(self, config: MkDocsConfig) -> None:
        if not isinstance(config.theme, SiteTheme):
            config.theme = SiteTheme(config.theme)
        with self._explained():
            look = look_of(config, config.theme.configured)
            self.generator = self._live_generator(config) if self.serving else self._generator(config)
            self._generate(self.generator, look, Path(config.site_dir))
        extra = look.extra(config, self.generator.home)
        if self.serving and extra != dict(config.extra):
            clean_directory(config.site_dir)  # Every page shows it, so none can be kept.
        config.extra = extra  # type: ignore[assignment]
        config.docs_dir = str(self.generator.docs)
        config.exclude_docs = GitIgnoreSpec.from_lines([KEEP_IN_DOCS])
        config.use_directory_urls = True
        config.nav = ["index.md"] if (self.generator.docs / "index.md").exists() else None
        config.markdown_extensions, config.mdx_configs = list(MARKDOWN_EXTENSIONS), dict(MARKDOWN_EXTENSIONS)
        # `check` has resolved every link, to an address that MkDocs would not recognise as a file.
        config.validation.nav.omitted_files = config.validation.links.unrecognized_links = logging.DEBUG

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (ContentError, OSError) as error:
            if self.called_directly:
                raise
            lead = "the content has errors:\n" if isinstance(error, ContentError) else ""
            raise PluginError(f"{lead}{error}") from None

    def _generator(self, config: MkDocsConfig) -> Generator:
        root = Path(config.config_file_path).parent
        self.workspace = self.held.enter_context(Workspace(root, Path(config.site_dir)))
        config.site_dir = str(self.workspace.new_site)
        return Generator(root, options_of(config, self.asked), self.workspace.docs)

    def _live_generator(self, config: MkDocsConfig) -> Generator:
        """It has a folder of its own, so that a server and a build never disturb each other."""
        options = options_of(config, replace(self.asked, live=True))
        if self.generator and self.generator.options == options:
            return self.generator
        self.held.close()
        docs = self.held.enter_context(TemporaryDirectory(prefix="rulesite-"))
        return Generator(Path(config.config_file_path).parent, options, Path(docs))

    def _generate(self, generator: Generator, look: Look, site: Path) -> None:
        self.reported = time.monotonic()
        try:
            changes = generator.run(
                look.files, lambda game: self._report(f"Generating {game}"), whole=not self.on_request
            )
        except ContentError as error:
            if not self.serving:
                raise
            self.problems = error.problems
            log.error("the content has errors:\n%s", error)
            return
        self.problems = []
        for line in report_lines(generator.warnings + look.warnings):
            log.info(line)  # A warning about content does not fail a strict build.
        for name in changes.removed if self.serving else ():
            remove_file(site, name.replace("index.md", "index.html"))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        use_generated_pages(files, config)
        self.pages = list(files.documentation_pages())
        for page in (file.page for file in self.pages if file.page):
            page.update_date = _NO_DATE
        self.steps, self.done, self.set_aside = 2 * len(self.pages), 0, []
        # A project's own templates may list the pages.
        if self.workspace and is_only_plugin(config) and not config.theme.custom_dir:
            generated = (file for file in files if file.src_dir == config.docs_dir)
            self.set_aside = [
                file for file in generated if file.src_uri != "index.md" and file.inclusion != InclusionLevel.EXCLUDED
            ]
        for file in self.set_aside:
            files.remove(file)
        return files

    def on_template_context(self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig) -> None:
        if self.set_aside:
            context["pages"] = self.pages  # For the sitemap.

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.nav = nav

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        self._advance()

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return output.replace(f"<lastmod>{_NO_DATE}</lastmod>", "")

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> None:
        self._advance()

    def _advance(self) -> None:
        self.done += 1
        share = "" if self.set_aside else f": {100 * self.done // self.steps}%"
        self._report(f"Building {self.steps // 2:,} pages{share}")

    def _report(self, progress: str) -> None:
        if time.monotonic() - self.reported >= _SECONDS_BETWEEN_REPORTS:
            self.reported = time.monotonic()
            log.info(progress)

    @event_priority(-100)  # After other plugins have added their files.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.workspace:
            built = built_files(self.set_aside, config, self.nav) if self.nav else {}
            config.site_dir = str(self.workspace.site)
            with self.held, self._explained():
                if not _will_abort():
                    self.workspace.publish(built)
        if self.problems:
            Path(config.site_dir, _PROBLEMS_PAGE).write_text(block("problems.page", self.problems), encoding="utf-8")
        elif self.serving:
            remove_file(Path(config.site_dir), _PROBLEMS_PAGE)

    def on_serve(self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[..., Any]) -> None:
        from rulesite.engines.watch import watch_project  # A build need not wait for a server to load.

        assert isinstance(config.theme, SiteTheme)
        watch_project(server, config, look_of(config, config.theme.configured).sources)

        def show_problems(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
            if self.problems and environ["PATH_INFO"].endswith(("/", ".html")):
                environ["PATH_INFO"] = server.mount_path + _PROBLEMS_PAGE
            return server.serve_request(environ, start_response)

        server.set_app(show_problems)


_UNLISTED = RulesitePlugin()
"""For configs that do not name the plugin. As with MkDocs' own, a server keeps it when its config is read again."""


def _will_abort() -> bool:
    """Whether a strict build has met a warning, which MkDocs acts on only after its last event."""
    handlers = logging.getLogger("mkdocs").handlers
    return any(isinstance(handler, CountHandler) and handler.get_counts() for handler in handlers)


def add_plugin(config: MkDocsConfig, asked: Options) -> RulesitePlugin:
    """Make sure of the plugin in a config that rulesite itself builds with."""
    if "rulesite" not in config.plugins:
        config.plugins["rulesite"] = _UNLISTED
    plugin = config.plugins["rulesite"]
    assert isinstance(plugin, RulesitePlugin)
    plugin.called_directly, plugin.asked = True, asked
    return plugin
