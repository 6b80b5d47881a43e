"""What rendering gives, and what it needs to know that content does not say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

Files = dict[str, str | bytes]
"""Generated files, by path under `build/docs/`."""
Recipe = Callable[[], str | bytes]
Plan = Mapping[str, str | bytes | Recipe]
"""The same, where a file that takes work may be a recipe for it. A server follows only those that are asked for."""


def made(plan: Plan) -> Files:
    return {path: content() if callable(content) else content for path, content in plan.items()}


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
