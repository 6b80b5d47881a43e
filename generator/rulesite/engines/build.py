"""Building the site. It is made beside the old one, which is replaced only when the new one is whole."""

import shutil
from collections.abc import Callable
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig

from rulesite.engines.settings import project_config
from rulesite.engines.zensical import build_with_zensical
from rulesite.plugin import add_plugin


def _build_with_mkdocs(config: MkDocsConfig) -> None:
    add_plugin(config)
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()


_ENGINES: dict[str, Callable[[MkDocsConfig], None]] = {"mkdocs": _build_with_mkdocs, "zensical": build_with_zensical}


def build_site(root: Path, site_url: str | None, engine: str) -> Path:
    config = project_config(root, strict=True, site_url=site_url)
    site, new, old = Path(config.site_dir), root / "build" / "new-site", root / "build" / "old-site"
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)
    config.site_dir = str(new)
    _ENGINES[engine](config)
    if site.exists():
        shutil.move(site, old)
    shutil.move(new, site)
    shutil.rmtree(old, ignore_errors=True)
    return site
