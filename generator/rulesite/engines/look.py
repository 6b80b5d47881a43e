"""What `mkdocs.yml` adds to every page, and the files that it names."""

from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme

from rulesite.engines.config_keys import ADVICE, ignored_keys, place_of
from rulesite.model.language import Language
from rulesite.problems import Problem, quoted
from rulesite.render.options import Files

_MATERIALS_FAVICON = "assets/images/favicon.png"
_MKDOCS_SEARCH = "search/main.js"
"""MkDocs adds this by default, for a search box that the pages do not have."""


@dataclass(frozen=True)
class Look:
    files: Files
    """To add to the site, by address."""
    sources: list[Path]
    """Where those files are, or would be."""
    settings: dict[str, Any]
    warnings: list[Problem]

    def extra(self, config: MkDocsConfig, home: str | None) -> dict[str, Any]:
        """The templates' `config.extra`. `home` names the home page, if there is one to link to."""
        own = {key: value for key, value in config.extra.items() if f"extra.{key}" not in ADVICE}
        return own | {"rulesite": self.settings | {"home": home or ""}}


def look_of(config: MkDocsConfig, theme: Theme) -> Look:
    """`theme` is the one that the project configured."""
    path = Path(config.config_file_path)
    root, content = path.parent, path.parent / "content"
    language = Language(str(theme.get("language") or theme.locale.language))
    images = {key: str(theme.get(key) or "") for key in ("logo", "favicon") if theme.get(key) != _MATERIALS_FAVICON}
    scripts = [script for script in config.extra_javascript if script != _MKDOCS_SEARCH]
    settings = {"lang": language.tag, "dir": language.direction, "scripts": [*map(_script, scripts)], **images}
    look = Look({}, [], settings, ignored_keys(path))
    named = [
        *(("extra_css", name) for name in config.extra_css),
        *(("extra_javascript", str(script)) for script in scripts),
        *((f"theme.{key}", name) for key, name in images.items() if name),
    ]
    for key, address in named:
        url = urlsplit(address)
        if url.scheme or url.path.startswith("/") or url.netloc:
            continue
        # Anyone may propose a change to content/, so it never carries script.
        folders = [theme.custom_dir, None if key == "extra_javascript" else content, root]
        places = [] if ".." in Path(url.path).parts else [Path(folder, url.path) for folder in folders if folder]
        look.sources.extend(places)
        if found := next(filter(_is_plain_file, places), None):
            look.files[Path(url.path).as_posix()] = found.read_bytes()
        else:
            where = "; scripts are not read from content/" if key == "extra_javascript" else ", or from content/"
            message = f"'{key}' names {quoted(address)}, which is not there; give its path from {path.name}{where}"
            look.warnings.append(Problem(place_of(path, key), message, "warning"))
    if domain := next(filter(_is_plain_file, (content / "CNAME", root / "CNAME")), None):
        look.files["CNAME"] = domain.read_bytes()
    return look


def _script(script: str | ExtraScriptValue) -> dict[str, str]:
    """Its path and its attributes, some of which Zensical's own filter would drop."""
    given = ExtraScriptValue(script) if isinstance(script, str) else script
    kind = [f'type="{escape(given.type)}"'] if given.type else []
    return {
        "path": given.path,
        "attributes": " ".join(kind + [flag for flag in ("defer", "async") if dict(given).get(flag)]),
    }


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()
