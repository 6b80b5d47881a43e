"""What rendering needs to know that content does not say."""

from dataclasses import dataclass

Files = dict[str, str | bytes]
"""Generated files, by path under `build/docs/`."""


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
