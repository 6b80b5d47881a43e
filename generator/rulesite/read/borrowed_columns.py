"""`like: <table>` on a column: its declaration stands once, in the other table's column of the same key."""

from dataclasses import replace

from rulesite.model.document import Document, YamlNode
from rulesite.problems import Problem, quoted, suggestion


def with_borrowed_columns(tables: dict[str, Document], problems: list[Problem]) -> dict[str, Document]:
    """The tables' files, by id, with each such column written out. What the column says itself comes first."""
    return {key: _written_out(document, tables, problems) for key, document in tables.items()}


def _written_out(document: Document, tables: dict[str, Document], problems: list[Problem]) -> Document:
    columns = document.root.child("columns")
    if columns is None or not isinstance(columns.value, dict):
        return document
    borrowed = {
        key: _merged(_original(key, like, tables, problems), column)
        for key, column in columns.value.items()
        if (like := column.child("like"))
    }
    if not borrowed:
        return document
    changed = {str(document.root.key("columns")): replace(columns, value=columns.value | borrowed)}
    return replace(document, root=_merged(document.root, YamlNode(changed, document.root.place)))


def _original(key: str, like: YamlNode, tables: dict[str, Document], problems: list[Problem]) -> YamlNode:
    name = str(like.value)
    columns = tables[name].root.child("columns") if name in tables else None
    column = columns.child(key) if columns else None
    if column and not column.child("like"):
        return column if isinstance(column.value, dict) else YamlNode({"type": column}, column.place)
    if name in tables:
        problems.append(Problem(like.place, f"the table '{name}' does not itself declare a column {quoted(key)}"))
    else:
        problems.append(Problem(like.place, f"there is no table {quoted(name)}{suggestion(name, tables)}"))
    return YamlNode({"type": YamlNode("text", like.place)}, like.place)


def _merged(under: YamlNode, over: YamlNode) -> YamlNode:
    assert isinstance(under.value, dict) and isinstance(over.value, dict)
    return YamlNode(under.value | over.value, over.place, (under.keys or {}) | (over.keys or {}))
