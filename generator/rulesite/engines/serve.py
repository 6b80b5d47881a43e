"""Serving the site while it is edited."""

import tempfile
from pathlib import Path

from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer

from rulesite.engines.live_site import LiveSite
from rulesite.engines.saving import Save, Saving
from rulesite.render.options import Options

HOST = "127.0.0.1"


def serve_site(root: Path, port: int, asked: Options, save: Save) -> None:
    with tempfile.TemporaryDirectory(prefix="rulesite-") as site:
        live = LiveSite(root, Path(site), f"http://{HOST}:{port}/", asked)
        server = LiveReloadServer(live.rebuild, HOST, port, site)
        server.build_delay = 0.02
        server.error_handler = lambda code: Path(site, "404.html").read_bytes() if code == 404 else None
        try:
            live.rebuild()
            config = live.config
            server.watch(config.docs_dir)  # As MkDocs does, before it asks the plugins.
            config.plugins.on_serve(server, config=config, builder=live.rebuild)
            server.set_app(Saving(live.before(server.get_app() or server.serve_request), port, save))
            server.serve()  # type: ignore[no-untyped-call]
        except OSError as error:
            raise Abort(f"Cannot serve on port {port}: {error.strerror}. Choose another with --port.") from None
        except KeyboardInterrupt:
            pass
        finally:
            server.shutdown()
            live.close()
