"""Projects on disk, and a server for their built sites."""

import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from textwrap import dedent
from urllib.parse import urlsplit

from rulesite import api

CHECKOUT = Path(__file__).parents[2]
GAMES = sorted(
    path.parent.name for path in CHECKOUT.glob("content/*/game.yml") if b"\nextends:" not in b"\n" + path.read_bytes()
)
"""The bundled games, less layers."""


def copy_games(root, games):
    for game in games:
        shutil.copytree(CHECKOUT / "content" / game, root / "content" / game)
    return root


def put(folder, files):
    """Write {path: text or bytes} into a folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Project:
    """A project with one game, whose files are named relative to that game's folder."""

    def __init__(self, root, game="demo"):
        self.root = root
        self.game = game
        self.folder = root / "content" / game

    def write(self, files):
        put(self.folder, files)
        return self

    def check(self):
        return api.check(self.root)

    def generated(self, path):
        return (api.generate(self.root) / path).read_text(encoding="utf-8")

    def data(self):
        return json.loads(self.generated(f"data/{self.game}.json"))

    def play(self):
        return json.loads(self.generated(f"{self.game}/play.json"))

    def build(self, **options):
        return api.build(self.root, **options)


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *args, prefix, head, **kwargs):
        self.prefix = prefix
        self.head = head
        super().__init__(*args, **kwargs)

    def do_GET(self):
        del self.headers["If-Modified-Since"]  # It counts whole seconds, and a test may build twice in one.
        path = Path(self.translate_path(self.path))
        page = path / "index.html" if urlsplit(self.path).path.endswith("/") else path
        if not (self.head and page.suffix == ".html" and page.is_file()):
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return self.wfile.write(page.read_bytes().replace(b"<head>", f"<head>{self.head}".encode(), 1))

    def translate_path(self, path):
        inside = path.startswith(self.prefix)
        return super().translate_path("/" + path.removeprefix(self.prefix) if inside else "/outside-the-site")

    def log_message(self, *args):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        pass  # A browser that leaves a page drops its connections.


class Host:
    """Serves a folder under a sub-path, on a free port of this machine. It can be stopped and started again."""

    def __init__(self, folder, prefix="/moss/v2/", head=""):
        """`head` is HTML to add to every page, as some hosts do."""
        self.head = head
        self.folder = folder
        self.prefix = prefix
        self.port = 0
        self.server = None
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{prefix}"

    def start(self):
        handler = partial(_Handler, prefix=self.prefix, head=self.head, directory=self.folder)
        self.server = _Server(("127.0.0.1", self.port), handler)
        self.port = self.server.server_address[1]
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
            self.server = None
