"""The public Python interface. Every other module of the package is private, and may change in any release."""

from os import PathLike
from pathlib import Path
from typing import Literal

from rulesite.engines.config_keys import config_path, ignored_keys
from rulesite.last_check import remembered
from rulesite.problems import ContentError, Place, Problem, once_each
from rulesite.render.options import Options

__all__ = ["ContentError", "Place", "Problem", "build", "check", "generate"]

# Each function imports what it needs: a check of unchanged content takes less time than loading the stages would.


def check(root: str | PathLike[str] = ".") -> list[Problem]:
    """Every error and warning in the project's `content/`, and the keys of `mkdocs.yml` that have no effect."""
    project = Path(root).absolute()

    def afresh() -> list[Problem]:
        from rulesite.load import load_project

        return once_each(load_project(project)[1])

    return remembered(project, afresh) + ignored_keys(config_path(project))


def generate(root: str | PathLike[str] = ".", *, secrets: bool = False, since: str | None = None) -> Path:
    """Write the Markdown and assets, and return their folder. Raises ContentError."""
    from rulesite.engines.look import look_of
    from rulesite.engines.settings import options_of, project_config
    from rulesite.engines.workspace import Workspace
    from rulesite.generator import Generator
    from rulesite.load import project_root

    project = project_root(root)
    config = project_config(project)
    options = options_of(config, Options(secrets=secrets, since=since))
    with Workspace(project) as workspace:
        Generator(project, options, workspace.docs).run(look_of(config, config.theme).files)
    return workspace.docs


def build(
    root: str | PathLike[str] = ".",
    *,
    site_url: str | None = None,
    engine: Literal["mkdocs", "zensical"] = "mkdocs",
    secrets: bool = False,
    since: str | None = None,
) -> Path:
    """Build the site, and return its folder. Raises ContentError or OSError, and then leaves the last site whole."""
    from rulesite.engines.build import build_site
    from rulesite.load import project_root

    return build_site(project_root(root), site_url, engine, Options(secrets=secrets, since=since))
