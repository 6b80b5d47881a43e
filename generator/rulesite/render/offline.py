"""What makes the site installable and lets it work with no network: docs/offline.md describes the whole."""

import hashlib
from functools import cache

from rulesite.assets import shipped
from rulesite.render.data import to_json
from rulesite.render.games import RenderedGame
from rulesite.render.options import Files, Options

_WORKER = "service-worker.js"
_NIGHT = "#1a1940"


def web_manifest(options: Options, assets: str) -> str:
    icons = [
        {"src": f"{assets}/icons/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    look = {"display": "standalone", "background_color": _NIGHT, "theme_color": _NIGHT, "icons": icons}
    return to_json({"name": options.site_name, "start_url": "./", "scope": "./"} | look)


def offline_files(common: Files, home: Files, games: list[RenderedGame], options: Options) -> Files:
    """The service worker, and for the home page and each game a list of the files that make it up."""
    scripts = shipped("overrides") / "js" / "offline"
    if options.live:
        return {_WORKER: (scripts / "retire.js").read_bytes()}
    shared = _digests(common)
    files: Files = {_WORKER: (scripts / "worker.js").read_bytes()}
    files["offline.json"] = _listing(shared | _digests(home))
    for game in games:
        own = {path: content for path, content in game.files.items() if not path.startswith("source/")}
        files[f"{game.id}/offline.json"] = _listing(shared | _digests(own))
    return files


def _digests(files: Files) -> dict[str, str]:
    """By address. A page's HTML does not exist yet, so its digest is of what the HTML is made from."""
    digests = {}
    for path, content in files.items():
        data = content.encode() if isinstance(content, str) else content
        if path == "index.md" or path.endswith("/index.md"):
            digests[path.removesuffix("index.md")] = _digest(_template_digest().encode() + data)
        elif "/." not in path:  # The site builders leave hidden files out.
            digests[path] = _digest(data)
    return digests


def _listing(digests: dict[str, str]) -> str:
    files = dict(sorted(digests.items()))
    return to_json({"version": _digest(to_json(files).encode()), "files": files})


@cache
def _template_digest() -> str:
    return _digest(b"".join(path.read_bytes() for path in sorted(shipped("overrides").glob("templates/*.html"))))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
