"""A base's YAML and its layers' as one set of files. Every value keeps the place at which it was typed."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches

from rulesite.memory import remembered_with_problems
from rulesite.model.document import Document, YamlNode
from rulesite.model.table import Column, Range
from rulesite.names import fold, slug
from rulesite.problems import Place, Problem, quoted, suggestion
from rulesite.read.bases import Layer
from rulesite.read.cells import CellError, parse_cell
from rulesite.read.sources import FileKey
from rulesite.read.tables import read_table

_NEARLY = 0.85
_BY_KEY = ("columns", "sources", "notation", "fonts")
"""Mappings that a layer adds to. Any other value it replaces whole."""


@dataclass
class Combined:
    yaml: dict[FileKey, Document | None]
    removed: dict[str, Place]
    """Where each row, term and ruling that is gone was removed, by its name and its id."""


@dataclass(eq=False)
class _Entry:
    """A row, term or ruling."""

    node: YamlNode
    id: str
    name: str
    was: set[str]


def combine(layers: list[Layer], problems: list[Problem]) -> Combined:
    combined = Combined(dict(layers[0].sources.yaml), {})
    for layer in layers[1:]:
        others = (each for each in layers[1:] if each is not layer and each not in layer.beneath)
        rivals = tuple(f"{each.sources.folder}/" for each in others)
        for key, patch in layer.sources.yaml.items():
            base = combined.yaml.get(key)
            if patch is None or (key in combined.yaml and base is None):
                combined.yaml[key] = None
            elif key[0] == "tables" and not base and not (patch.root.key("columns") or patch.root.key("title")):
                hint = suggestion(key[1], (name for kind, name in combined.yaml if kind == "tables"))
                message = f"the base has no table {quoted(key[1])} to change (a new one needs 'title' and 'columns')"
                problems.append(Problem(patch.root.place, message + hint))
                combined.yaml[key] = None
            else:
                combined.yaml[key], removed = _patched(key, base, patch, rivals, problems)
                combined.removed |= removed
    return combined


@remembered_with_problems
def _patched(
    key: FileKey, base: Document | None, patch: Document, rivals: tuple[str, ...], problems: list[Problem]
) -> tuple[Document, dict[str, Place]]:
    patcher = _Patcher(rivals, {}, problems)
    return patcher.document(key, base, patch), patcher.removed


class _Patcher:
    def __init__(self, rivals: tuple[str, ...], removed: dict[str, Place], problems: list[Problem]) -> None:
        """`rivals` are the folders of the layers that this one was not written over."""
        self.rivals, self.removed, self.problems = rivals, removed, problems

    def document(self, key: FileKey, base: Document | None, patch: Document) -> Document:
        under, over = base.root if base else None, patch.root
        if over.value is None and base:
            return base
        if key[0] == "widgets":
            root = _with_default(over, "origin", "house")
        elif key[0] == "tables":
            root = self.table(base, over) if base else _fresh(over)
        elif key[1] in ("glossary", "rulings") and isinstance(over.value, list):
            entries = [_entry(node, "") for node in _items(under)]
            origin = "house" if key[1] == "glossary" else None
            root = replace(over, value=self.entries(entries, over.value, "", origin))
        else:
            root = self.merged(under, over) if under else over
        return replace(patch, root=root, beneath=(base, *base.beneath) if base else ())

    def table(self, base: Document, over: YamlNode) -> YamlNode:
        rows = over.child("rows") or YamlNode(None, over.place)
        if self.flag(over, "replace"):
            return self.merged(_without(base.root, "missing", "source", "rows"), _fresh(over), quiet=("origin",))
        # The table's own origin stands for the rows that it gives, and says nothing of the base's.
        root = self.merged(base.root, _without(over, "rows", "origin", "replace"))
        if rows.value is None or not isinstance(root.value, dict):
            return root
        if isinstance(rows.value, list):
            entries, spans = _rows_of(base)
            nodes = self.entries(entries, rows.value, "_", _text(over, "origin") or "house", spans)
            typed = [entry.node for entry in entries]
            is_rising = spans and _text(root, "roll") and _by_range(typed, spans) == typed
            rows = replace(rows, value=_by_range(nodes, spans) if is_rising else nodes)
        return replace(root, value=root.value | {root.key("rows") or "rows": rows})

    def entries(
        self, base: list[_Entry], patches: list[YamlNode], mark: str, origin: str | None, spans: str = ""
    ) -> list[YamlNode]:
        """`mark` starts the keys that are not cells, and `spans` is the column that names a row without a name."""
        nodes = {entry: entry.node for entry in base}
        known = {name: each for each in reversed(base) for name in each.was}
        known |= {slug(each.name): each for each in reversed(base)} | {each.id: each for each in reversed(base)}
        known.pop("", None)
        names = {fold(each.name): each.name for each in base if each.name}
        patched: dict[_Entry, Place] = {}
        for node in patches:
            other = "remove" if mark else "_remove"
            if node.key(other) and len(node.keys or ()) == 2 and not any(each.node.key(other) for each in base):
                self.problems.append(Problem(node.key_place(other), f"here, write '{mark}remove' and not '{other}'"))
                continue
            patch, is_removal = _entry(node, mark, spans), self.flag(node, f"{mark}remove")
            entry = known.get(patch.id) or next((known[old] for old in sorted(patch.was) if old in known), None)
            node = _without(node, f"{mark}remove")
            if entry is None and is_removal:
                message = f"the base has no {quoted(patch.name or patch.id)} to remove"
                self.problems.append(Problem(node.place, message + suggestion(patch.name, names.values())))
            elif entry is None:
                self.problems += _near_names(patch, names, mark)
                nodes[patch] = _with_default(node, f"{mark}origin", origin) if origin else node
            elif entry in patched:
                message = f"line {patched[entry].line} also changes {quoted(entry.name or entry.id)}; keep one"
                self.problems.append(Problem(node.place, message))
            elif is_removal:
                del nodes[entry]
                self.removed |= dict.fromkeys((entry.id, slug(entry.name)), node.place)
            else:
                nodes[entry] = self.merged(entry.node, _as_change(node, patch, entry, mark))
            patched |= {entry: node.place} if entry else {}
        return list(nodes.values())

    def merged(self, under: YamlNode, over: YamlNode, quiet: tuple[str, ...] = ()) -> YamlNode:
        """The keys given replace the base's, in whatever case either was typed. One left empty empties it."""
        if not (isinstance(under.value, dict) and isinstance(over.value, dict)):
            return over
        values, keys = dict(under.value), dict(under.keys or {})
        spellings = {fold(key): key for key in values}
        for typed, node in over.value.items():
            key = typed if typed in values else spellings.get(fold(typed), typed)
            old = values.get(key)
            if old and fold(key) in _BY_KEY and isinstance(node.value, dict):
                node = self.merged(old, node)
            elif old and fold(key) not in ("title", "extends", *quiet):
                self.problems += self.clash(key, old, node)
            values[key], keys[key] = node, over.key_place(typed)
        return YamlNode(values, over.place, keys)

    def clash(self, key: str, old: YamlNode, new: YamlNode) -> Iterator[Problem]:
        if old.place.path.startswith(self.rivals) and old.plain() != new.plain():
            message = (
                f"{old.place.path}:{old.place.line} also sets {quoted(key)}; this value wins, being later in 'extends'"
            )
            yield Problem(new.place, message, "warning", "values that two layers set")

    def flag(self, node: YamlNode, key: str) -> bool:
        typed = node.child(key)
        try:
            return bool(typed and typed.value and parse_cell(str(typed.value), Column(type="bool")))
        except CellError as error:
            self.problems.append(Problem(typed.place if typed else node.place, str(error)))
            return False


def _as_change(node: YamlNode, patch: _Entry, entry: _Entry, mark: str) -> YamlNode:
    """A name or id that only says which entry is meant changes nothing, so an old one does not undo a rename."""
    if entry.id in patch.was and patch.id != entry.id:
        return node
    has_id = node.child(f"{mark}id") is not None
    keeps_name = not has_id or slug(patch.name) in entry.was
    node = _without(node, f"{mark}id", *["name"] * keeps_name)
    return node if keeps_name else _with_default(node, f"{mark}id", entry.id)


def _near_names(patch: _Entry, names: dict[str, str], mark: str) -> Iterator[Problem]:
    is_meant = patch.node.child(f"{mark}id") is not None
    for near in get_close_matches(fold(patch.name), names, 1, _NEARLY) if patch.name and not is_meant else ():
        message = (
            f"{quoted(patch.name)} is added, since the base has none; did you mean to change {quoted(names[near])}?"
        )
        yield Problem(
            patch.node.place, f"{message} If not, give it an '{mark}id'", "warning", "names that look mistyped"
        )


def _rows_of(document: Document) -> tuple[list[_Entry], str]:
    """A table's rows with the ids that reading gives them, and its range column."""
    table = read_table("", document, [])
    ids = {row.place: row.id for row in table.rows} if table else {}
    entries = [_entry(node, "_") for node in _items(document.root.child("rows"))]
    return [replace(each, id=ids.get(each.node.place, each.id)) for each in entries], (table and table.range_key) or ""


def _entry(node: YamlNode, mark: str, spans: str = "") -> _Entry:
    name, was = _text(node, "name"), node.child(f"{mark}was")
    earlier = {slug(str(each.value)) for each in (_items(was) or [was] if was else []) if each.value}
    return _Entry(node, slug(_text(node, f"{mark}id") or name) or _span_id(_text(node, spans)), name, earlier)


def _span(typed: str) -> Range | None:
    with suppress(CellError):  # Reported when the row is read.
        if typed and isinstance(span := parse_cell(typed, Column(type="range")), Range):
            return span
    return None


def _span_id(typed: str) -> str:
    return slug(str(_span(typed) or "").replace("-", "minus "))


def _by_range(rows: list[YamlNode], key: str) -> list[YamlNode]:
    """A roll table's rows from low to high, so that those which a layer adds stand among the base's."""

    def start(row: YamlNode) -> float:
        span = _span(_text(row, key))
        return math.inf if not span else -math.inf if span.min is None else span.min

    return sorted(rows, key=start)


def _fresh(table: YamlNode) -> YamlNode:
    return _with_default(_without(table, "replace"), "origin", "house")


def _items(node: YamlNode | None) -> list[YamlNode]:
    return node.value if node and isinstance(node.value, list) else []


def _text(node: YamlNode, key: str) -> str:
    child = node.child(key)
    return child.value if child and isinstance(child.value, str) else ""


def _without(node: YamlNode, *keys: str) -> YamlNode:
    if not isinstance(node.value, dict):
        return node
    return replace(node, value={key: each for key, each in node.value.items() if key.lower() not in keys})


def _with_default(node: YamlNode, key: str, value: str) -> YamlNode:
    if not isinstance(node.value, dict) or not node.value or _text(node, key):
        return node
    return replace(node, value=node.value | {node.key(key) or key: YamlNode(value, node.place)})
