"""The site builder's settings that generated pages rely on. They override whatever `mkdocs.yml` says."""

import io
import os
import re
import subprocess
from pathlib import Path
from typing import Any

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from rulesite.markup import EXTENSIONS
from rulesite.names import heading_id
from rulesite.render.options import Options

MARKDOWN_EXTENSIONS: dict[str, dict[str, Any]] = EXTENSIONS | {"toc": {"slugify": heading_id, "toc_depth": "2-3"}}
_BUILT_IN = f"site_name: {Options().site_name}\ntheme: material\nplugins: []\n"
_GITHUB = re.compile(r"github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$")


def project_config(root: Path, **overrides: Any) -> MkDocsConfig:
    """The project's `mkdocs.yml`, or a built-in one."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    path = root / "mkdocs.yml"
    source = str(path) if path.is_file() else io.StringIO(_BUILT_IN)
    return load_config(source, config_file_path=str(path), docs_dir=str(root / "content"), **overrides)


def options_of(config: MkDocsConfig, *, live: bool = False) -> Options:
    return Options(config.site_name, _edit_url(config), live)


def _edit_url(config: MkDocsConfig) -> str | None:
    if config.repo_url:
        # MkDocs guesses an edit_uri that ends in its usual docs folder; content's paths start at the project's root.
        guessed = config.edit_uri in (None, "edit/master/docs/")
        return f"{config.repo_url.rstrip('/')}/{'edit/main' if guessed else str(config.edit_uri).strip('/')}/"
    folder = Path(config.config_file_path).parent
    if found := _GITHUB.search(_git(folder, "remote", "get-url", "origin")):
        branch = _git(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD").removeprefix("origin/") or "main"
        return f"https://github.com/{found[1]}/edit/{branch}/{_git(folder, 'rev-parse', '--show-prefix')}"
    return None


def _git(folder: Path, *arguments: str) -> str:
    """What git prints, or nothing if this is no checkout or there is no git."""
    try:
        return subprocess.run(
            ["git", *arguments], cwd=folder, capture_output=True, text=True, check=False
        ).stdout.strip()
    except OSError:
        return ""
