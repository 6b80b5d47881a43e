"""Serving the site while it is edited. Each change rebuilds only the pages that it alters."""

import logging
import tempfile
from functools import partial
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.utils import clean_directory

from rulesite.engines.saving import Save, Saving
from rulesite.engines.settings import project_config
from rulesite.generator import stamp_of
from rulesite.plugin import add_plugin
from rulesite.render.options import Options

HOST = "127.0.0.1"


class _Builder:
    """Settings and templates show on every page, so a change to them starts afresh."""

    def __init__(self, root: Path, site: str, port: int, asked: Options) -> None:
        self.asked = asked
        self.load = partial(project_config, root, site_dir=site, site_url=f"http://{HOST}:{port}/")
        self.config = self.load()
        self.started_with: object = None

    def __call__(self) -> None:
        path, templates = Path(self.config.config_file_path), self.config.theme.custom_dir
        settings = (path.is_file() and path.read_bytes(), templates and stamp_of(Path(templates)))
        if settings != self.started_with:
            config = self.load() if self.started_with else self.config
            self.config.plugins.on_shutdown()
            self.config, self.started_with = config, settings
            add_plugin(config, self.asked)
            config.plugins.on_startup(command="serve", dirty=True)
            clean_directory(config.site_dir)
        build(self.config, serve_url=self.config.site_url, dirty=True)


def serve_site(root: Path, port: int, asked: Options, save: Save) -> None:
    with tempfile.TemporaryDirectory(prefix="rulesite-") as site:
        # MkDocs warns that such a build leaves stale menus. Ours are in each page's own file, so they cannot be.
        logging.getLogger("mkdocs.commands.build").addFilter(lambda record: "'dirty' build" not in record.getMessage())
        rebuild = _Builder(root, site, port, asked)
        server = LiveReloadServer(rebuild, HOST, port, site)
        server.build_delay = 0.02
        server.error_handler = lambda code: Path(site, "404.html").read_bytes() if code == 404 else None
        try:
            rebuild()
            config = rebuild.config
            server.watch(config.docs_dir)  # As MkDocs does, before it asks the plugins.
            config.plugins.on_serve(server, config=config, builder=rebuild)
            server.set_app(Saving(server.get_app(), port, save))
            server.serve()  # type: ignore[no-untyped-call]
        except OSError as error:
            raise Abort(f"Cannot serve on port {port}: {error.strerror}. Choose another with --port.") from None
        except KeyboardInterrupt:
            pass
        finally:
            server.shutdown()
            rebuild.config.plugins.on_shutdown()
