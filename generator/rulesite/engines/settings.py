"""The site builder's settings that generated pages rely on. They override whatever `mkdocs.yml` says."""

import io
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from rulesite.engines.config_keys import config_path
from rulesite.engines.edit_link import edit_url
from rulesite.markup import EXTENSIONS
from rulesite.names import heading_id
from rulesite.render.options import Options

LISTED_LEVELS = (2, 3)
"""Of the headings in a page's table of contents."""
_TOC = {"slugify": heading_id, "toc_depth": "-".join(map(str, LISTED_LEVELS))}
MARKDOWN_EXTENSIONS: dict[str, dict[str, Any]] = EXTENSIONS | {"toc": _TOC}
KEEP_IN_DOCS = "!/templates/"
"""Both engines leave out a folder of this name, which a game may have."""
_BUILT_IN = f"site_name: {Options().site_name}\ntheme: material\nplugins: []\n"


def project_config(root: Path, **overrides: Any) -> MkDocsConfig:
    """The project's `mkdocs.yml`, or a built-in one."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    path = config_path(root)
    source = str(path) if path.is_file() else io.StringIO(_BUILT_IN)
    return load_config(source, config_file_path=str(path), docs_dir=str(root / "content"), **overrides)


def options_of(config: MkDocsConfig, asked: Options) -> Options:
    """What a command asked for, with what the config says."""
    return replace(asked, site_name=config.site_name, edit_url=edit_url(config))
