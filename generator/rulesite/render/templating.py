"""The templates for generated HTML. Content is only ever a value in them, never a template."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from rulesite.markup import ROOT
from rulesite.names import slug


def _one_line(name: str) -> str:
    """A template without its line breaks and indentation, which are only there for its readers."""
    return re.sub(r"\n\s*", "", (Path(__file__).parent / "templates" / name).read_text(encoding="utf-8"))


_environment = Environment(
    loader=FunctionLoader(_one_line), autoescape=True, undefined=StrictUndefined, optimized=False
)
_environment.globals["ROOT"] = ROOT
_environment.filters["slug"] = slug


@cache
def _macros(template: str) -> Any:
    return _environment.get_template(f"{template}.html.j2").module


def block(macro: str, /, *arguments: object, **named: object) -> Markup:
    """Call a macro, named as `template.macro`. The HTML is one line, so Markdown passes it through whole."""
    template, _, name = macro.partition(".")
    return Markup(str(getattr(_macros(template), name)(*arguments, **named)).replace("\n", "&#10;"))
