"""The theme's files, which ship with the package."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent


def shipped(name: str) -> Path:
    """`overrides` or `content`: inside the package in a wheel, and beside `generator/` in a checkout."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parents[1] / name


@cache
def game_modules() -> list[str]:
    """The scripts that a widget may name."""
    return sorted(f"{path.parent.name}/{path.stem}" for path in shipped("overrides").glob("js/games/*/*.js"))
