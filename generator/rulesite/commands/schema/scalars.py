"""Schemas for scalars. An editor types them by YAML's rules, where rulesite reads their text: 12 is also "12"."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

Schema = dict[str, Any]

TEXT: Schema = {"type": ["string", "number", "boolean"]}

_SIGN = "[-+−–—‑‒]"
_WHOLE = rf"{_SIGN}?\d+"


def _any_case(pattern: str) -> str:
    """JSON Schema has no flag for it."""

    def both(found: re.Match[str]) -> str:
        cases = found[0].lower() + found[0].upper()
        return f"[{cases}]" if len(set(cases)) == len(cases) == 2 else found[0]

    return re.sub(r"(?<!\\)[^\W\d_]", both, pattern)


def _written(types: list[str], pattern: str, advice: str) -> Schema:
    return {"type": [*types, "string"], "pattern": _any_case(rf"^\s*(?:{pattern})?\s*$"), "patternErrorMessage": advice}


def one_of(values: Iterable[str]) -> Schema:
    """These values in any case. The editor offers them as they are spelled."""
    offered: list[object] = list(values)
    words = "|".join(re.sub(r"[\\^$.*+?()\[\]{}|/]", r"\\\g<0>", str(value)) for value in offered)
    advice = f"Write one of: {', '.join(map(str, offered))}."
    for value in map(str, offered[:]):
        with suppress(ValueError):
            typed = {"true": True, "false": False}.get(value.lower())
            offered.append(typed if typed is not None else _as_number(value))
    pattern = {"type": "string", "pattern": _any_case(f"^(?:{words})$"), "patternErrorMessage": advice}
    return {"anyOf": [{"enum": offered}, pattern]}


def _as_number(text: str) -> float:
    return float(text) if re.fullmatch(r"[-+]?\d*\.\d+", text) else int(text)


def or_empty(schema: Schema) -> Schema:
    """The same, or nothing typed at all."""
    if "anyOf" in schema:
        first, *rest = schema["anyOf"]
        return schema | {"anyOf": [first, *rest[:-1], or_empty(rest[-1])]}
    if "type" not in schema or "enum" in schema or "const" in schema:
        return {"if": {"type": "null"}, "else": schema}
    types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    return schema | {"type": list(dict.fromkeys([*types, "null"]))}


def one_or_many(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": or_empty(item)}]}


_RANGE_WORDS = "or|and|to|up|more|higher|above|over|greater|less|lower|below|under|fewer"
_DICE_WORDS = "d|kh|kl|k|dh|dl|cs|x|min|max|floor|ceil|round|abs|if"

CELLS: dict[str, Schema] = {
    "text": TEXT,
    "markdown": TEXT,
    "ref": TEXT,
    "int": _written(["integer"], rf"{_SIGN}?\s*\d[\d,\s]*(?:\.0*)?", "Write a whole number, such as 3 or -2."),
    "number": _written(
        ["number"], rf"{_SIGN}?[\s.]*[\d¼-¾⅐-⅞][-\d\s.,/⁄¼-¾⅐-⅞]*", "Write a number, such as 3, 0.5 or 1/4."
    ),
    "bool": _written(["boolean", "integer"], "yes|no|true|false|y|n|on|off|0|1", "Write yes or no.")
    | {"minimum": 0, "maximum": 1},
    "dice": _written(
        ["number"],
        rf"(?:[\d\s.,%!<>=()*×·/÷]|{_SIGN}|{_DICE_WORDS})*(?:[\d%!)]|k|kh|kl|dh|dl)",
        "Write dice, such as 2d6+1.",
    ),
    "range": _written(
        ["integer"],
        rf"(?:[<>]=|[≤≥]|up to)?\s*{_WHOLE}(?:[\d\s.…]|{_SIGN}|{_RANGE_WORDS})*",
        "Write a range, such as 4, 1-3, 10+ or 3 or less.",
    ),
}
