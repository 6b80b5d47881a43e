"""Serving the site while it is edited. Each change rebuilds only the pages that it alters."""

import logging
import tempfile
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer

from rulesite.engines.settings import project_config
from rulesite.plugin import add_plugin

HOST = "127.0.0.1"


def serve_site(root: Path, port: int) -> None:
    with tempfile.TemporaryDirectory(prefix="rulesite-") as site:
        config = project_config(root, site_dir=site, site_url=f"http://{HOST}:{port}/")
        add_plugin(config)
        config.plugins.on_startup(command="serve", dirty=True)
        # MkDocs warns that such a build leaves stale menus. Ours are in each page's own file, so they cannot be.
        logging.getLogger("mkdocs.commands.build").addFilter(lambda record: "'dirty' build" not in record.getMessage())

        def rebuild() -> None:
            build(config, serve_url=config.site_url, dirty=True)

        server = LiveReloadServer(rebuild, HOST, port, site)
        server.build_delay = 0.02
        server.error_handler = lambda code: Path(site, "404.html").read_bytes() if code == 404 else None
        try:
            rebuild()
            server.watch(config.docs_dir)  # As MkDocs does, before it asks the plugins.
            config.plugins.on_serve(server, config=config, builder=rebuild)
            server.serve()  # type: ignore[no-untyped-call]
        except OSError as error:
            raise Abort(f"Cannot serve on port {port}: {error.strerror}. Choose another with --port.") from None
        except KeyboardInterrupt:
            pass
        finally:
            server.shutdown()
            config.plugins.on_shutdown()
