"""Scripts and stylesheets without their comments and spacing."""

import re
from functools import lru_cache

import rcssmin
import rjsmin

_NESTED_TEMPLATE = re.compile(rb"\$\{(?:[^{}`]|\{[^{}`]*+\})*+(?:\{[^`]*+)?`")


@lru_cache(maxsize=1024)
def minified(path: str, source: bytes) -> bytes:
    """rjsmin would take the text of a template literal inside another for code, so such a script is left alone."""
    if path.endswith(".css"):
        return bytes(rcssmin.cssmin(source))
    if path.endswith(".js") and not _NESTED_TEMPLATE.search(source):
        return bytes(rjsmin.jsmin(source))
    return source
