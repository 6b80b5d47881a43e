"""Material's theme with our templates before it, set up once however often the site is rebuilt."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import jinja2
from mkdocs.theme import Theme
from mkdocs.utils import get_theme_dir

from rulesite.assets import shipped

ENGINE_BASE = "engine-base.html"
"""The name under which our `base.html` extends the engine's own."""


class _Loader(jinja2.FileSystemLoader):
    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        if template == ENGINE_BASE:
            return jinja2.FileSystemLoader(get_theme_dir("material")).get_source(environment, "base.html")
        return super().get_source(environment, template)

    def list_templates(self) -> list[str]:
        """MkDocs copies what this lists. The pages need none of Material's scripts, nor its 14,000 icons."""
        return self._names

    @cached_property
    def _names(self) -> list[str]:
        listed = []
        for folder in map(Path, self.searchpath):
            tops = (path for path in folder.iterdir() if not path.name.startswith("."))
            found = (path for top in tops for path in (top, *top.rglob("*")) if path.is_file())
            listed += [path.relative_to(folder).as_posix() for path in found]
        return sorted({name for name in listed if not name.startswith("assets/javascripts/")})


class SiteTheme(Theme):
    def __init__(self, configured: Theme) -> None:
        super().__init__("material", custom_dir=configured.custom_dir, locale=str(configured.locale), font=False)
        self.configured = configured
        self.dirs.insert(1 if configured.custom_dir else 0, str(shipped("overrides") / "templates"))
        self._environment = super().get_env()
        self._environment.loader = _Loader(self.dirs)
        self._environment.optimized = False  # Folding constants takes longer than it saves.

    def get_env(self) -> jinja2.Environment:
        return self._environment
