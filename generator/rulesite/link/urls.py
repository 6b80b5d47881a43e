"""Where an ordinary link or image leads."""

import posixpath
import re
from urllib.parse import parse_qs, quote, unquote

from rulesite.link.lookup import LinkError
from rulesite.link.paths import Paths, file_key
from rulesite.link.targets import Target, Targets
from rulesite.markup import ROOT
from rulesite.memory import Consulted, remembered
from rulesite.model.game import IMAGE_SUFFIXES, Game
from rulesite.problems import quoted

WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)

_NO_PATH = re.compile(r"[\s\x00-\x1f]*[a-z][a-z0-9+.\s-]*:(?! )|[/\\]{2}", re.IGNORECASE)
_JEKYLL_ROOT = re.compile(r"\{\{ *site\.[\w.]+ *\}\}")
_JEKYLL_PATH = re.compile(r"""\{% *link +/?(\S+) *%\}|\{\{ *["']/?([^"']*)["'] *\|[^{}]*\}\}""")


def image_url(game_id: str, path: str) -> str:
    return f"{game_id}/images/{path}"


def download_url(game_id: str, path: str) -> str:
    return f"{game_id}/files/{path}"


class Urls(Consulted):
    def __init__(self, game_id: str, targets: Targets, images: tuple[str, ...], downloads: tuple[str, ...]) -> None:
        self.targets = targets
        self.addresses = {path: ROOT + quote(image_url(game_id, path)) for path in images}
        """Of each image and download, by its path."""
        self.addresses |= {path: ROOT + quote(download_url(game_id, path)) for path in downloads}
        self._paths = Paths(self.addresses.items(), file_key)

    def file(self, typed: str, source: str) -> str | None:
        """The address of an image or a download."""
        return self._paths.find(typed, source) if "." in typed else None

    def image(self, url: str, source: str) -> str:
        if WEB.match(url):
            message = f"the image {quoted(url)} is not in this game's folder; save it there and give its path"
            raise LinkError(message, kind="images on other sites, which became links")
        path, _ = self._split(url)
        if path.lower().endswith(IMAGE_SUFFIXES) and (found := self.file(path, source)):
            return found
        raise self.missing(path, source)

    def link(self, url: str, source: str) -> tuple[Target | str, str]:
        """A page or an address, and the section of it that is wanted."""
        if WEB.match(url):
            return url, ""
        path, section = self._split(url)
        if found := self.file(path, source):
            return found + (f"#{quote(section, safe='=&')}" if section else ""), ""
        return self.page(path, section, source)

    def page(self, path: str, section: str, source: str) -> tuple[Target, str]:
        if page := self.targets.page_named(path, source):
            return page, section
        raise self.missing(path, source)

    def missing(self, path: str, source: str) -> LinkError:
        is_image = path.lower().endswith(IMAGE_SUFFIXES)
        kind = "missing images" if is_image else "dead links"
        if posixpath.normpath(f"{posixpath.dirname(source)}/{path}".lstrip("/")).startswith(".."):
            message = f"the path {quoted(path)} leads outside this game's folder; put the file inside it"
            return LinkError(message, kind=kind)
        sought = posixpath.basename(path)
        paths = self.addresses if is_image else (page.path for page in self.targets.catalogue.written)
        hint = self.targets.hints.among(kind, sought, map(posixpath.basename, paths))
        return LinkError(f"there is no {'image' if is_image else 'page or file'} {quoted(path)}", sought, hint, kind)

    @staticmethod
    def _split(url: str) -> tuple[str, str]:
        """A path and a section. Docsify writes them as `#/path?id=section`."""
        if not url or _NO_PATH.match(unquote(url)):
            advice = "write an address that starts with https://, or the path of a page or image in this game"
            raise LinkError(f"the link {quoted(unquote(url))} is not allowed; {advice}")
        rest, _, section = (url[1:] if url.startswith("#/") else url).partition("#")
        path, _, query = rest.partition("?")
        path = _JEKYLL_PATH.sub(r"/\1\2", _JEKYLL_ROOT.sub("/", unquote(path))).replace("\\", "/")
        return path, unquote(section) or "".join(parse_qs(query).get("id", ())[:1])


_urls = remembered(Urls)


def urls_of(game: Game, targets: Targets) -> Urls:
    return _urls(game.id, targets, tuple(game.images), tuple(game.downloads))
