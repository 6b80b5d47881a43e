"""Validating YAML nodes against a shape, with each error on its own line and in plain words."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rulesite.model.document import YamlNode
from rulesite.model.shape import KeyPath, Shape
from rulesite.problems import Problem, quoted, suggestion

S = TypeVar("S", bound=Shape)

_EXPECTED = {
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "float_parsing": "a number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "tuple_type": "a list, such as [first, second]",
    "dict_type": "keys and values, such as {key: value}",
    "model_type": "keys and values, such as {key: value}",
    "model_attributes_type": "keys and values, such as {key: value}",
}
_MOST_RETRIES = 4


def read_shape(shape: type[S], node: YamlNode, problems: list[Problem], *, lenient: bool = True) -> S | None:
    """Validate a node. A lenient read drops the keys that are wrong, so that the rest can still be checked."""
    data = node.plain() if node.value is not None else {}
    for attempt in range(_MOST_RETRIES):
        try:
            return shape.model_validate(data)
        except ValidationError as invalid:
            errors = invalid.errors(include_url=False)
            if attempt == 0:
                problems.extend(_problems(shape, node, errors))
            if not lenient:
                break
            for error in errors:
                _drop(data, error["loc"])
    return None


def needs_text(node: YamlNode) -> str:
    """What to say when brackets or a colon turned text into a list or a mapping."""
    if isinstance(node.value, list):
        return "this was read as a list; for text that starts with '[' or '- ', put quotes around it"
    return "this was read as keys and values; for text with a colon or a '{', put quotes around it"


def unknown_key(node: YamlNode, key: str, known: list[str], what: str = "key") -> Problem:
    advice = suggestion(key, known)
    if " " in key and "did you mean" not in advice:
        advice = "; if this is part of the text before it, put quotes around that text"
    return Problem(node.key_place(key), f"unknown {what} {quoted(key)}{advice}")


def _problems(shape: type[Shape], root: YamlNode, errors: list[ErrorDetails]) -> Iterator[Problem]:
    explained: set[int] = set()
    meant: list[str] = []
    # A union reports each of its branches, and a list reports being short when an item fails. The deepest is the cause.
    for error in sorted(errors, key=lambda error: (error["type"] != "extra_forbidden", -len(error["loc"]))):
        path = error["loc"]
        node, key = root.find(path), _key_of(path)
        if error["type"] == "extra_forbidden":
            parent = root.find(path[:-1])
            problem = unknown_key(parent, key, _keys_at(shape, path[:-1], parent))
            meant.append(problem.message)
            yield problem
        elif error["type"] == "missing":
            if not any(f"mean '{key}'" in message for message in meant):
                yield Problem(node.place, f"'{key}' is missing or empty; add a line '{key}: ...'")
        elif id(node) not in explained:
            yield Problem(node.place, _message(error, key, node))
        explained.update(id(root.find(path[:length])) for length in range(len(path) + 1))


def _message(error: ErrorDetails, key: str, node: YamlNode) -> str:
    kind, context = error["type"], error.get("ctx", {})
    typed = f", not {quoted(node.value)}" if isinstance(node.value, str) else ""
    subject = f"'{key}'" if key else "this"
    if kind == "string_type":
        return needs_text(node)
    if kind == "value_error":
        return str(context["error"])
    if kind == "literal_error":
        allowed = str(context["expected"]).split("'")[1::2]
        return f"{subject} cannot be {quoted(str(error['input']))}{suggestion(str(error['input']), allowed)}"
    if kind == "too_short":
        return f"{subject} needs at least {context['min_length']} of its items"
    if kind == "string_pattern_mismatch":
        return f"{subject} must match {context['pattern']}{typed}"
    if kind in _EXPECTED:
        return f"{subject} needs {_EXPECTED[kind]}{typed}"
    return error["msg"].replace("Input", subject, 1)


def _key_of(path: KeyPath) -> str:
    return next((step for step in reversed(path) if isinstance(step, str) and "[" not in step), "")


def _keys_at(shape: type[Shape], path: KeyPath, parent: YamlNode) -> list[str]:
    """The keys of the shape at a path. Where several shapes may stand there, those of the likeliest."""
    shapes = [shape]
    for step in path:
        fields = (field for each in shapes for key, field in each.model_fields.items() if (field.alias or key) == step)
        shapes = [inner for field in fields for inner in _shapes_in(field.annotation)] or shapes
    candidates = ([field.alias or key for key, field in each.model_fields.items()] for each in shapes)
    return max(candidates, key=lambda keys: len(set(keys).intersection(parent.keys or ())))


def _shapes_in(annotation: Any) -> Iterator[type[Shape]]:
    if isinstance(annotation, type) and issubclass(annotation, Shape):
        yield annotation
    for argument in get_args(annotation):
        yield from _shapes_in(argument)


def _drop(data: object, path: KeyPath) -> None:
    """Remove the deepest key along a path."""
    holder: tuple[dict[Any, Any], str | int] | None = None
    for step in path:
        if isinstance(data, dict) and step in data:
            holder, data = (data, step), data[step]
        elif isinstance(data, list) and isinstance(step, int):
            data = data[step]
    if holder:
        del holder[0][holder[1]]
