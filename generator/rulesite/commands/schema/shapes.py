"""Schemas for the files whose shape is the same in every game, made from the shapes that `check` uses."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from rulesite.commands.schema.scalars import CELLS, TEXT, Schema, one_of, one_or_many, or_empty
from rulesite.model.game import GameSettings, Ruling, Term
from rulesite.model.shape import Shape
from rulesite.model.table import Column, RowSettings, TableSettings
from rulesite.model.widgets.kinds import WIDGET_SHAPES

_SHORT_FORM = "typeOf"
"""Stands for the schema of a shape's `type`, until every shape has been described."""


class _AsTyped(GenerateJsonSchema):
    """Describes what people may type, where pydantic would describe what it becomes."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        strict = super().str_schema(schema)
        return strict if "pattern" in strict else strict | TEXT

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return super().int_schema(schema) | CELLS["int"]

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return dict(CELLS["bool"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return or_empty(self.generate_inner(schema["schema"]))

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        strict = super().tuple_schema(schema)
        return strict | {"items": or_empty(strict["items"])}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        values = or_empty(self.generate_inner(schema["values_schema"]))
        least = {"minProperties": schema["min_length"]} if "min_length" in schema else {}
        return {"type": "object", "additionalProperties": values} | least

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """A shorthand is known by what its validator makes of a word."""
        inner = self.generate_inner(schema["schema"])
        validator: Any = schema["function"]
        match validator["function"]("Word") if validator["type"] == "no-info" else None:
            case "word":
                return one_of(inner["enum"])
            case ["Word"]:
                return one_or_many(TEXT)
            case {"type": "Word"}:
                return {"anyOf": [{_SHORT_FORM: inner}, inner]}
            case dict(long) if list(long.values()) == ["Word"]:
                return {"anyOf": [TEXT, inner]}
        return inner

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _schema(*shapes: type[Shape]) -> Schema:
    """The shapes, and all that they use, as `definitions`."""
    generator = _AsTyped(ref_template="#/definitions/{model}")
    for shape in shapes:
        shape.model_rebuild()
    inputs: Any = [(shape, "validation", shape.__pydantic_core_schema__) for shape in shapes]
    definitions: Schema = dict(generator.generate_definitions(inputs)[1].items())

    def resolve(part: Schema) -> Any:
        if _SHORT_FORM not in part:
            return part
        return definitions[part[_SHORT_FORM]["$ref"].rpartition("/")[2]]["properties"]["type"]

    return {"definitions": json.loads(json.dumps(definitions), object_hook=resolve)}


def _reference(shape: type[Shape]) -> Schema:
    return {"$ref": f"#/definitions/{shape.__name__}"}


def _list_of(shape: type[Shape]) -> Schema:
    return {"type": ["array", "null"], "items": or_empty(_reference(shape))} | _schema(shape)


def _rows(settings: Schema) -> Schema:
    return {
        "description": "The rows, each after '- ', with a line for each filled cell.",
        "type": ["array", "null"],
        "items": {
            "type": ["object", "null"],
            "properties": settings,
            "propertyNames": {
                "pattern": f"^([^_]|({'|'.join(settings)})$)",
                "patternErrorMessage": f"Write a column, or one of: {', '.join(settings)}.",
            },
        },
    }


def _table() -> Schema:
    definitions = _schema(TableSettings, RowSettings)["definitions"]
    table: Schema = definitions.pop(TableSettings.__name__)
    row = definitions.pop(RowSettings.__name__)["properties"]
    table["properties"]["rows"] = _rows(row)
    table["required"].append("rows")
    del definitions[Column.__name__]["required"]
    definitions[Column.__name__]["anyOf"] = [{"required": ["type"]}, {"required": ["like"]}]
    cells = {kind: or_empty(schema) for kind, schema in CELLS.items()}
    return table | {"title": "Table", "description": "A table.", "definitions": definitions | cells}


def _widget() -> Schema:
    kinds = [
        {"if": {"properties": {"type": {"const": kind}}, "required": ["type"]}, "then": _reference(shape)}
        for kind, shape in WIDGET_SHAPES.items()
    ]
    top = {"type": "object", "properties": {"type": {"enum": list(WIDGET_SHAPES)}}, "required": ["type"]}
    return top | {"allOf": kinds} | _schema(*WIDGET_SHAPES.values())


def file_schemas() -> dict[str, tuple[str, Schema]]:
    """By name: the files within a game that each is for, and the schema."""
    formulas = {
        "type": ["object", "null"],
        "propertyNames": {"pattern": "^[a-z][a-z0-9_]*$"},
        "additionalProperties": {"description": "A number, dice or a formula.", "type": ["string", "number"]},
    }
    return {
        "game": ("game", {"allOf": [_reference(GameSettings)]} | _schema(GameSettings)),
        "glossary": ("glossary", _list_of(Term)),
        "rulings": ("rulings", _list_of(Ruling)),
        "formulas": ("formulas", formulas),
        "table": ("tables/**/*", _table()),
        "widget": ("widgets/**/*", _widget()),
    }


def layer_schemas() -> dict[str, Schema]:
    """For a layer's files of these names. They give only the keys that change, and may take things away."""

    def keys(shape: type[Shape], address: str, **more: str) -> Schema:
        names = (field.alias or key for key, field in shape.model_fields.items())
        switches = {key: or_empty(CELLS["bool"]) | {"description": text} for key, text in more.items()}
        return {name: {"$ref": f"../{address}/properties/{name}"} for name in names} | switches

    def listed(file: str, shape: type[Shape]) -> Schema:
        entry = keys(shape, f"{file}.json#/definitions/{shape.__name__}", remove="Takes the base's away.")
        named = {"anyOf": [{"required": ["name"]}, {"required": ["id"]}]}
        items = {"type": ["object", "null"], "properties": entry, "additionalProperties": False} | named
        return {"type": ["array", "null"], "items": items}

    table = keys(TableSettings, "table.json#", replace="Its rows replace all of the base's.")
    table["rows"] = _rows(keys(RowSettings, "table.json#/properties/rows/items", _remove="Takes the base's row away."))
    return {
        "glossary": listed("glossary", Term),
        "rulings": listed("rulings", Ruling),
        "table": {"type": ["object", "null"], "properties": table, "additionalProperties": False},
    }
