"""The site under `rulesite serve`. An edit is read, linked and checked at once; a page is made when it is asked for."""

import logging
import posixpath
import threading
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication

from mkdocs.commands.build import build
from mkdocs.structure.files import File
from mkdocs.utils import clean_directory

from rulesite.engines.pages import built_files, is_only_plugin
from rulesite.engines.settings import project_config
from rulesite.generator import stamp_of
from rulesite.plugin import add_plugin
from rulesite.render.options import Options
from rulesite.write import as_bytes, remove_file, write_whole

_SITEMAPS = ("sitemap.xml", "sitemap.xml.gz")

# MkDocs warns that such a build leaves stale menus. Ours are in each page's own file, so they cannot be.
logging.getLogger("mkdocs.commands.build").addFilter(lambda record: "'dirty' build" not in record.getMessage())


class _Answer:
    """One that is held back until it is known to be current."""

    def start(self, *head: Any) -> Any:
        self.head = head


class LiveSite:
    def __init__(self, root: Path, folder: Path, url: str, asked: Options) -> None:
        self.folder, self.asked = folder, asked
        self._load = partial(project_config, root, site_dir=str(folder), site_url=url)
        self.config = self._load()
        self._settings: object = None
        self._turn = threading.RLock()
        self._builds = 0
        self._made: set[str] = set()

    def rebuild(self, *, whole: bool = False) -> None:
        """Another plugin may need to see every page, so with one the site is always built whole."""
        with self._turn:
            self._builds += 1
            while self._made:
                remove_file(self.folder, self._made.pop())
            self._follow_settings()
            self.plugin.on_request = not whole and is_only_plugin(self.config)
            build(self.config, serve_url=self.config.site_url, dirty=True)

    def _follow_settings(self) -> None:
        """Settings and templates show on every page, so a change to them starts afresh."""
        path, templates = Path(self.config.config_file_path), self.config.theme.custom_dir
        settings = (path.is_file() and path.read_bytes(), templates and stamp_of(Path(templates)))
        if settings != self._settings:
            config = self._load() if self._settings else self.config
            self.close()
            self.config, self._settings = config, settings
            self.plugin = add_plugin(config, self.asked)
            config.plugins.on_startup(command="serve", dirty=True)
            clean_directory(config.site_dir)

    def close(self) -> None:
        self.config.plugins.on_shutdown()

    def make(self, address: str) -> None:
        """Put what belongs at an address into the folder, if it is still waiting."""
        path = posixpath.normpath(f"/{address}").lstrip("/")
        page = posixpath.join(path.removesuffix("index.html"), "index.md")
        with self._turn:
            generator, nav = self.plugin.generator, self.plugin.nav
            waiting = generator.waiting if generator else {}
            if path in _SITEMAPS and waiting:
                self.rebuild(whole=True)
            elif nav and (name := page if page in waiting else path) in waiting:
                file = File(name, None, self.config.site_dir, self.config.use_directory_urls)
                if file.dest_uri not in self._made:
                    file.content_bytes = as_bytes(waiting[name]())
                    write_whole(self.folder, file.dest_uri, built_files([file], self.config, nav)[file.dest_uri])
                    self._made.add(file.dest_uri)

    def before(self, serve_folder: WSGIApplication) -> WSGIApplication:
        """A server that makes each file before it serves it, and does both again if an edit came in between."""

        def serve(request: dict[str, Any], start_response: StartResponse) -> Iterable[bytes]:
            while True:
                builds, answer = self._builds, _Answer()
                self.make(request["PATH_INFO"].encode("latin-1").decode(errors="ignore"))
                body = serve_folder(dict(request), answer.start)
                if builds == self._builds:
                    start_response(*answer.head)
                    return body
                getattr(body, "close", str)()

        return serve
