"""`make generated` rewrites the files that are made from the models: the browser's types and the schemas."""

from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from rulesite.commands.schema.run import write_schemas
from rulesite.model.shape import Address, Formula, Shape
from rulesite.model.widgets.base import WidgetShape
from rulesite.model.widgets.kinds import WIDGET_SHAPES
from rulesite.render.play import NOT_PLAYED
from support.projects import CHECKOUT

TYPES = CHECKOUT / "overrides/js/core/shapes.d.ts"

_HEAD = """\
// Written by `make generated` from the shapes in generator/rulesite/model/, as render/play.py gives them.

import type { Tree } from "../dice/tree.js";
import type { Link } from "./game.js";
"""
# Earlier kinds are subclasses of later ones.
_SCALARS = {Formula: "Tree", Address: "Link", str: "string", bool: "boolean", int: "number", float: "number"}


def browser_types():
    declared = {}
    widgets = [_type(shape, declared) for shape in WIDGET_SHAPES.values()]
    return "\n".join([_HEAD, f"export type Widget = {' | '.join(widgets)};\n", *map(declared.get, sorted(declared))])


def _type(annotation, declared):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _type(arguments[0], declared)
    if origin is Literal:
        return " | ".join(f'"{value}"' for value in arguments)
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(_type(each, declared) for each in arguments))
    if origin in (tuple, list):
        return f"Array<{_type(arguments[0], declared)}>"
    if origin in (dict, Mapping):
        return f"Record<string, {_type(arguments[1], declared)}>"
    if annotation is NoneType:
        return "null"
    if issubclass(annotation, Shape):
        return _interface(annotation, declared)
    return next(name for kind, name in _SCALARS.items() if issubclass(annotation, kind))


def _interface(shape, declared):
    name = shape.__name__
    if name not in declared:
        declared[name] = ""  # A shape may hold others of its kind.
        shape.model_rebuild()
        widget = issubclass(shape, WidgetShape)
        fields = {key: field for key, field in shape.model_fields.items() if not (widget and key in NOT_PLAYED)}
        types = {field.alias or key: _type(field.annotation, declared) for key, field in fields.items()}
        types |= {"id": "string", "url": "string"} if widget else {"id": "string"} if hasattr(shape, "id") else {}
        declared[name] = f"export interface {name} {{\n" + "".join(f"  {k}: {v};\n" for k, v in types.items()) + "}\n"
    return name


if __name__ == "__main__":
    TYPES.write_text(browser_types(), encoding="utf-8")
    write_schemas(CHECKOUT)
