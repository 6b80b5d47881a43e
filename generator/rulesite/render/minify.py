"""Scripts and stylesheets without their comments and spacing."""

import re
from functools import lru_cache

import rcssmin
import rjsmin

_NESTED_TEMPLATE = re.compile(rb"\$\{(?:[^{}`]|\{[^{}`]*+\})*+(?:\{[^`]*+)?`")
_SPACE = b"__kept_space__"
"""In a nested rule or a container query, rcssmin would make `a :is(b)` into `a:is(b)`."""


@lru_cache(maxsize=1024)
def minified(path: str, source: bytes) -> bytes:
    """rjsmin would take the text of a template literal inside another for code, so such a script is left alone."""
    if path.endswith(".css"):
        return bytes(rcssmin.cssmin(re.sub(rb"\s(?=:)", _SPACE, source))).replace(_SPACE, b" ")
    if path.endswith(".js") and not _NESTED_TEMPLATE.search(source):
        return bytes(rjsmin.jsmin(source))
    return source
