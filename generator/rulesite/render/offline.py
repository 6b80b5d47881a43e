"""What lets the site work with no network: docs/offline.md describes the whole."""

import hashlib
import json
import re
from functools import cache
from urllib.parse import unquote, urljoin

from rulesite.assets import shipped
from rulesite.render.data import to_json
from rulesite.render.games import RenderedGame
from rulesite.render.identity import PREVIEW
from rulesite.render.options import Files, Options, Plan

_WORKER = "service-worker.js"
_LIST = "offline.json"
_LOADED = re.compile(r'<(?:link|script|img)\b[^<>]*?\b(?:href|src)="([^"?#:]*[^"?#:/])["?#]')


def offline_files(common: Files, home: Plan, games: list[RenderedGame], options: Options) -> Files:
    """The service worker, and for the home page and each game a list of its files, for `sealed` to finish."""
    scripts = shipped("overrides") / "js" / "offline"
    if options.live:
        return {_WORKER: (scripts / "retire.js").read_bytes()}
    lists = {f"{game.id}/{_LIST}": _addresses([*common, *game.plan], game.id) for game in games}
    return {_WORKER: (scripts / "worker.js").read_bytes(), _LIST: _addresses([*common, *home], "assets/home"), **lists}


def _addresses(paths: list[str], folder: str) -> str:
    """Less the copies of sources, the folder's downloads, and the picture that only other sites show."""
    pages = {path for path in paths if path.rpartition("/")[2] == "index.md"}
    left_out = re.compile(
        rf"source/content/.*\.txt|{re.escape(folder)}/(files/.*|suggest/.*\.json)|.*{re.escape(PREVIEW)}"
    )
    others = [path for path in paths if path not in pages and not left_out.fullmatch(path)]
    return to_json({"files": sorted([*(page.removesuffix("index.md") for page in pages), *others])})


def sealed(site: dict[str, bytes]) -> dict[str, bytes]:
    """A built site, with a digest for each file in its lists.

    A host may add to HTML, so a page cannot be hashed when it arrives. It carries its digest instead, at its end.
    """
    site = dict(site)

    @cache
    def digest_of(address: str) -> str:
        path = _path_of(address)
        digest = _digest(site[path])
        if path != address:
            end = site[path].rfind(b"</body>") if b"</body>" in site[path] else len(site[path])
            site[path] = site[path][:end] + f'<span hidden data-digest="{digest}"></span>'.encode() + site[path][end:]
        return digest

    for start in ("", *(f"{game}/" for game in json.loads(site["games.json"]))):
        addresses = {*json.loads(site[start + _LIST])["files"], *_loaded_by(start, site)}
        files = {address: digest_of(address) for address in sorted(addresses) if _path_of(address) in site}
        site[start + _LIST] = to_json({"version": _digest(to_json(files).encode()), "files": files}).encode()
    return site


def _path_of(address: str) -> str:
    return f"{address}index.html" if address[-1:] in ("", "/") else address


def _loaded_by(page: str, site: dict[str, bytes]) -> list[str]:
    """What the templates add to a page, such as the engine's stylesheet and a project's logo."""
    found = _LOADED.findall(site.get(_path_of(page), b"").decode(errors="replace"))
    return [unquote(urljoin(f"/{page}", link))[1:] for link in found]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
