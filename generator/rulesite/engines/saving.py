"""Under `rulesite serve`, the form for a suggestion saves it. Only the served site's own pages may ask."""

import json
import logging
import secrets
import threading
from collections.abc import Callable, Iterable
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rulesite import limits
from rulesite.problems import ContentError

log = logging.getLogger("mkdocs.plugins.rulesite")

Save = Callable[[Path], list[str]]
"""Applies a file of suggestions and says what it changed, or raises ContentError."""

_ADDRESS = "/assets/save"
_NAMES = ("127.0.0.1", "localhost")


class Saving:
    """A WSGI application in front of the site's. GET gives a page its token, and POST saves."""

    def __init__(self, site: Any, port: int, save: Save) -> None:
        self.site, self.save = site, save
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in _NAMES}
        self.token = secrets.token_urlsafe()
        self.turn = threading.Lock()

    def __call__(self, request: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if request["PATH_INFO"] != _ADDRESS:
            return self.site(request, start_response)  # type: ignore[no-any-return]
        status, answer = self._answer(request)
        headers = [("Content-Type", "application/json"), ("Cache-Control", "no-store")]
        start_response(f"{status.value} {status.phrase}", [*headers, ("X-Content-Type-Options", "nosniff")])
        return [json.dumps(answer).encode()]

    def _answer(self, request: dict[str, Any]) -> tuple[HTTPStatus, dict[str, object]]:
        # Another site can point its own name at this machine, and would then be of the same origin.
        host = request.get("HTTP_HOST")
        if host not in self.hosts or request.get("HTTP_ORIGIN", f"http://{host}") != f"http://{host}":
            return HTTPStatus.FORBIDDEN, {"problems": ["only a page served at 127.0.0.1 or localhost may save"]}
        if request["REQUEST_METHOD"] != "POST":
            return HTTPStatus.OK, {"token": self.token}
        if not secrets.compare_digest(request.get("HTTP_X_TOKEN", "").encode(), self.token.encode()):
            return HTTPStatus.FORBIDDEN, {"problems": ["this lacks the page's token"]}
        length = str(request.get("CONTENT_LENGTH"))
        if not length.isdecimal() or int(length) > limits.TEXT_BYTES:
            return HTTPStatus.BAD_REQUEST, {
                "problems": [f"this needs a length, of at most {limits.TEXT_BYTES:,} bytes"]
            }
        return self._saved(request["wsgi.input"].read(int(length)))

    def _saved(self, body: bytes) -> tuple[HTTPStatus, dict[str, object]]:
        try:
            with self.turn, TemporaryDirectory(prefix="rulesite-") as folder:
                (file := Path(folder, "suggestion.yml")).write_bytes(body)
                told = self.save(file)
        except ContentError as error:
            problems = [each.message if each.place.path == str(file) else str(each) for each in error.problems]
            return HTTPStatus.CONFLICT, {"problems": problems}
        except OSError as error:
            return HTTPStatus.CONFLICT, {"problems": [str(error)]}
        for line in told:
            log.info(line)
        return HTTPStatus.OK, {"saved": told}
