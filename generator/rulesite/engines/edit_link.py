"""Where "Edit this page" leads."""

import os
import re
import subprocess
from pathlib import Path
from urllib.parse import quote, urljoin, urlsplit

from mkdocs.config.defaults import MkDocsConfig

_GITHUB = re.compile(r"github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$")
_GUESSES = {None: "edit", "edit/master/docs/": "edit", "src/default/docs/": "src"}
"""What MkDocs puts for an `edit_uri` that is not given, and the word for editing on that host."""


def edit_url(config: MkDocsConfig) -> str | None:
    """The address of the project's folder, as `Options.edit_url` holds it."""
    root = Path(config.config_file_path).parent
    if config.edit_uri == "":
        return ""
    repository = (config.repo_url or _remote(root)).rstrip("/")
    if config.edit_uri in _GUESSES:
        within = f"{_default_branch(root)}/{_git(root, 'rev-parse', '--show-prefix')}"
        return f"{repository}/{_GUESSES[config.edit_uri]}/{quote(within)}" if repository else None
    # In MkDocs it leads to `docs_dir`, but the paths that are added to it start with `content/`.
    given = str(config.edit_uri).rstrip("/").removesuffix("/content") + "/"
    if urlsplit(given).scheme:
        return given
    if not repository:
        return None
    from_host = given.startswith(urlsplit(repository).path + "/")
    return urljoin(repository + "/", given if from_host else given.lstrip("/"))


def _remote(root: Path) -> str:
    found = _GITHUB.search(_git(root, "remote", "get-url", "origin"))
    return f"https://github.com/{found[1]}" if found else ""


def _default_branch(root: Path) -> str:
    """A workflow's checkout does not record it, but publishes from it or proposes a change to it."""
    usual = _git(root, "branch", "--list", "--format=%(refname:short)", "main", "master").partition("\n")[0]
    return (
        _git(root, "symbolic-ref", "--short", "refs/remotes/origin/HEAD").removeprefix("origin/")
        or os.environ.get("GITHUB_BASE_REF")
        or usual
        or _git(root, "branch", "--show-current")
        or "main"
    )


def _git(folder: Path, *arguments: str) -> str:
    """What git prints, or nothing if this is no checkout or there is no git."""
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except OSError:
        return ""
    return done.stdout.decode(errors="replace").strip()
