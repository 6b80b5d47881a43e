"""What rendering gives, and what it needs to know that content does not say."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import call

from rulesite.cores import on_all_cores

_FILES_FOR_A_CORE = 60

Files = dict[str, str | bytes]
"""Generated files, by path under `build/docs/`."""
Recipe = Callable[[], str | bytes]
Plan = dict[str, str | bytes | Recipe]
"""The same, where a file that takes work may be a recipe for it. A server follows only those that are asked for."""


def made(plan: Plan) -> Files:
    recipes = {path: content for path, content in plan.items() if callable(content)}
    results = dict(zip(recipes, on_all_cores(call, list(recipes.values()), each=_FILES_FOR_A_CORE), strict=True))
    return {path: results[path] if callable(content) else content for path, content in plan.items()}


@dataclass(frozen=True)
class Options:
    site_name: str = "Rules reference"
    edit_url: str | None = None
    """A source file's path is added to this. Without it, the site carries a copy of each source."""
    live: bool = False
    """Whether the site is being served while it is edited."""
    secrets: bool = False
    """Whether what is marked secret is published too."""
    since: str | None = None
    """The git revision from which errata are listed."""
