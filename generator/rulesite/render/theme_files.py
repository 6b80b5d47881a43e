"""The theme's scripts, styles and icons, as the site carries them."""

import posixpath
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from rulesite.assets import shipped
from rulesite.render.options import Files

ASSETS = "assets/rulesite"

# Comments that have their lines to themselves, and indentation. Line breaks stay, so line numbers still hold.
_FOR_READERS = re.compile(r"^[ ]*(?:/\*(?:[^*]|\*(?!/))*\*/$|//.*)|^[ ]+", re.MULTILINE)
_IMPORT = re.compile(r'^(?:import |\} from |export .* from ).*?"(\.[^"]+)";$', re.MULTILINE)


def theme_files() -> Files:
    """The stylesheets that every page needs are joined into one file."""
    overrides = shipped("overrides")
    copied = sorted(path for folder in ("js", "icons") for path in (overrides / folder).rglob("*") if path.is_file())
    files: Files = {f"{ASSETS}/{path.relative_to(overrides).as_posix()}": _content(path) for path in copied}
    files[f"{ASSETS}/site.css"] = b"".join(map(_content, sorted(overrides.glob("css/*.css"))))
    return files


def _content(path: Path) -> bytes:
    return _stripped(path.read_bytes()) if path.suffix in (".js", ".css") else path.read_bytes()


@lru_cache(maxsize=1024)
def _stripped(source: bytes) -> bytes:
    """Without what is there for its readers, which is a third of its compressed size."""
    return _FOR_READERS.sub(lambda found: "\n" * found[0].count("\n"), source.decode()).encode()


def scripts_behind(modules: Iterable[str]) -> list[str]:
    """Modules under `js/` and all that they import. A page names them, so that they load together and not in turn."""
    found = dict.fromkeys(modules)
    pending = list(found)
    while pending:
        new = [name for name in _imports(pending.pop()) if name not in found]
        found |= dict.fromkeys(new)
        pending += new
    return list(found)


@lru_cache(maxsize=1024)
def _imports(module: str) -> list[str]:
    source = (shipped("overrides") / "js" / module).read_text(encoding="utf-8")
    return [posixpath.normpath(posixpath.join(posixpath.dirname(module), name)) for name in _IMPORT.findall(source)]
