"""Building the site with either engine."""

import threading
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig

from rulesite.engines.settings import project_config
from rulesite.engines.zensical import build_with_zensical
from rulesite.plugin import add_plugin
from rulesite.render.options import Options

_MKDOCS_IN_USE = threading.Lock()
"""MkDocs has one instance of each plugin in a process."""


def _build_with_mkdocs(config: MkDocsConfig, asked: Options) -> None:
    add_plugin(config, asked)
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()


_ENGINES = {"mkdocs": _build_with_mkdocs, "zensical": build_with_zensical}


def build_site(root: Path, site_url: str | None, engine: str, asked: Options) -> Path:
    with _MKDOCS_IN_USE:
        config = project_config(root, strict=True, site_url=site_url)
        _ENGINES[engine](config, asked)
    return Path(config.site_dir)
