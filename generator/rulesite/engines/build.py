"""Building the site with either engine."""

import threading
from collections.abc import Callable
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig

from rulesite.engines.settings import project_config
from rulesite.engines.zensical import build_with_zensical
from rulesite.plugin import add_plugin

_MKDOCS_IN_USE = threading.Lock()
"""MkDocs has one instance of each plugin in a process."""


def _build_with_mkdocs(config: MkDocsConfig) -> None:
    add_plugin(config)
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()


_ENGINES: dict[str, Callable[[MkDocsConfig], None]] = {"mkdocs": _build_with_mkdocs, "zensical": build_with_zensical}


def build_site(root: Path, site_url: str | None, engine: str) -> Path:
    with _MKDOCS_IN_USE:
        config = project_config(root, strict=True, site_url=site_url)
        _ENGINES[engine](config)
    return Path(config.site_dir)
