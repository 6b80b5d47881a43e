"""The schema of one table's rows. It depends on the columns alone, so editing a row never makes it stale."""

from rulesite.commands.schema.scalars import Schema, one_of, one_or_many, or_empty
from rulesite.model.table import Column, Table


def rows_schema(table: Table, common: str) -> Schema:
    """`common` is the address of the schema that all tables share.

    It applies only while the file declares the columns that it was made from, so a stale one raises no false alarm.
    """
    columns = table.columns
    row: Schema = _mapping(columns, common) | {"patternProperties": {"^_": {}}}
    if table.document.beneath:  # A layer's row gives only the cells that it changes.
        row.pop("required", None)
    return {"if": {"properties": {"columns": _declared(columns)}}, "then": {"properties": {"rows": {"items": row}}}}


def _mapping(columns: dict[str, Column], common: str) -> Schema:
    required = [key for key, column in columns.items() if column.required]
    cells = {key: _cell(column, common, key in required) for key, column in columns.items()}
    return {"properties": cells, "additionalProperties": False} | ({"required": required} if required else {})


def _cell(column: Column, common: str, required: bool) -> Schema:
    kind = column.item_type
    if kind == "record":
        cell = {"type": ["object", "null"]} | _mapping(column.columns, common)
    else:
        cell = or_empty(one_of(column.values)) if kind == "enum" else {"$ref": f"{common}#/definitions/{kind}"}
    cell = one_or_many(cell) if column.type == "list" else cell
    return {"allOf": [cell], "not": {"type": "null"}} if required else cell


def _declared(columns: dict[str, Column]) -> Schema:
    return {"properties": {key: _declares(column) for key, column in columns.items()}, "additionalProperties": False}


def _declares(column: Column) -> Schema:
    """What matches this column's declaration, in its short or long form."""
    parts: Schema = {"type": {"const": column.type}}
    if column.type == "list":
        parts["of"] = {"const": column.of}
    if column.item_type == "enum":
        parts["values"] = {"items": one_of(column.values)["anyOf"][0]}
    if column.columns:
        parts["columns"] = _declared(column.columns)
    if column.required:
        parts["required"] = {"enum": [True, "yes"]}
        return {"type": "object", "properties": parts, "required": ["required"]}
    return {"pattern": f"^{column.type}$", "properties": parts}
