"""Changing one cell of a YAML file, or adding one row, and no other byte or value."""

import json
import re
from collections.abc import Callable, Collection
from difflib import SequenceMatcher
from typing import Any

import yaml

from rulesite.commands.apply.spans import Span, Splice, YamlFile
from rulesite.commands.importer.yaml_text import entry, scalar
from rulesite.names import fold

_PRIVATE = re.compile("%%.*?%%", re.DOTALL)


class EditError(Exception):
    """The file would not read back as it was with just this change."""


def with_cell(
    data: bytes, holder: str | None, index: int, key: str, value: Any, figures: Collection[str], *, keep: bool = False
) -> bytes:
    """`holder` is the key of the list, unless that is the whole file. `figures` are the keys whose values are not text.

    None empties the cell. With `keep`, its key stays, which in a layer says so.
    """
    file = YamlFile(data)
    row = _list(file, holder).items[index]  # type: ignore[union-attr]
    key = _spelling(row.value(), key)
    old = row.value().get(key)
    if isinstance(old, str) and isinstance(value, str | None):  # Whoever suggested it could not see these.
        value = " ".join(filter(None, [value, *(note for note in _PRIVATE.findall(old) if note not in (value or ""))]))
    value = value or None

    def edit(editor: _Editor) -> None:
        editor.set(row, key, value, keep=keep)
        for alias in row.aliases:
            editor.hold(alias, key, old)

    return _checked(file, holder, figures, edit, lambda rows: rows[index].update({key: value}))


def with_row(
    data: bytes, holder: str | None, row: dict[str, Any], figures: Collection[str], index: int | None = None
) -> bytes:
    """It goes before the row at `index`, or else at the end."""

    def expect(rows: list[Any]) -> None:
        rows.insert(len(rows) if index is None else index, row)

    return _checked(YamlFile(data), holder, figures, lambda editor: editor.add_row(holder, row, index), expect)


def with_setting(data: bytes, key: str, figure: str) -> bytes:
    """A key at the top of a table's file, which has rows."""
    file = YamlFile(data)
    root = file.root
    assert root
    key = _spelling(root.value(), key)
    return _edited(file, [key], lambda editor: editor.set(root, key, figure), root.value() | {key: figure})


def _spelling(cells: Collection[str], key: str) -> str:
    return key if key in cells else next((each for each in cells if fold(each) == fold(key)), key)


def _list(file: YamlFile, holder: str | None) -> Span | None:
    if not (file.root and holder):
        return file.root
    pair = file.root.pair(holder)
    return pair and (pair[1].target or pair[1])


def _checked(
    file: YamlFile,
    holder: str | None,
    figures: Collection[str],
    edit: "Callable[[_Editor], None]",
    expect: Callable[[list[Any]], None],
) -> bytes:
    wanted: Any = file.root.value() if file.root else {} if holder else []
    rows = wanted
    if holder and isinstance(wanted, dict):
        holder = _spelling(wanted, holder)
        rows = wanted[holder] = wanted.get(holder) or []
    if not isinstance(rows, list) or (holder and rows is wanted):
        raise EditError
    expect(rows)
    return _edited(file, figures, edit, wanted)


def _edited(file: YamlFile, figures: Collection[str], edit: "Callable[[_Editor], None]", wanted: Any) -> bytes:
    """The edit is made as a person would type it and, if that does not read back right, with all new text in quotes."""
    for cautious in (False, True):
        editor = _Editor(file, figures, cautious)
        edit(editor)
        data = file.spliced(editor.splices)
        try:
            root = YamlFile(data).root
        except (yaml.YAMLError, KeyError):
            continue
        if root and _filled(root.value()) == _filled(wanted):
            return data
    raise EditError


def _filled(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item) for key, item in value.items() if item is not None}
    return list(map(_filled, value)) if isinstance(value, list) else value


def _quoted(text: str) -> str:
    typed = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() or char > "\uffff" else f"\\u{ord(char):04x}" for char in typed)


class _Editor:
    def __init__(self, file: YamlFile, figures: Collection[str], cautious: bool) -> None:
        self.file, self.figures, self.cautious = file, set(map(fold, figures)), cautious
        self.splices: list[Splice] = []

    def inline(self, key: str, value: Any, flow: bool, style: str = "") -> str:
        """A value on one line. `style` is that of the value that it replaces."""
        if isinstance(value, list):
            return f"[{', '.join(self.inline(key, item, True) for item in value)}]"
        if isinstance(value, dict):
            return f"{{{', '.join(self.pair(*pair, None) for pair in value.items())}}}"
        if value is None:
            return '""' if flow else ""
        if self.cautious or style == '"' or not value.isprintable():
            return _quoted(value)
        if style == "'":
            return "'" + str(value).replace("'", "''") + "'"
        return scalar(value, flow=flow, text=fold(key) not in self.figures)

    def pair(self, key: str, value: Any, column: int | None) -> str:
        """A key that starts at a column, or else between brackets, and its value."""
        if column is not None and self.suits_a_block(value):
            return "\n".join(entry(key, value, " " * column, text=fold(key) not in self.figures)).lstrip()
        return f"{scalar(key, flow=column is None)}: {self.inline(key, value, column is None)}".rstrip(" ")

    def suits_a_block(self, value: Any) -> bool:
        return not self.cautious and isinstance(value, str) and value.replace("\n", "").isprintable()

    def insert(self, offset: int, text: str) -> None:
        self.splices.append((offset, offset, text))

    def add_lines(self, after: Span, column: int, text: str, gap: str = "") -> None:
        self.insert(self.file.line_stop(after.end), f"\n{gap}{' ' * column}{text}")

    def add_within(self, brackets: Span, text: str) -> None:
        last = next((each for each in reversed(brackets.children) if each.end > each.start), None)
        if last and last is not brackets.children[-1]:  # The last key has no value.
            last = None
            before = self.file.text[: brackets.end - 1].rstrip()
            text = text if before.endswith(",") else f" , {text}"
        self.insert(last.end if last else brackets.end - 1, f", {text}" if last else text)

    def set(self, mapping: Span, key: str, value: Any, *, keep: bool = False) -> None:
        if mapping.target:
            merged = f"{{<<: {self.file.source(mapping)}, {self.pair(key, value, None)}}}"
            self.splices.append((mapping.start, mapping.end, merged))
        elif pair := mapping.pair(key):
            if value is not None or keep or key in mapping.merged() or not self.drop(*pair):
                self.replace(pair[1], key, value, pair[0])
        elif mapping.style == "{":
            self.add_within(mapping, self.pair(key, value, None))
        else:
            column = self.file.column(mapping.children[0].start)
            self.add_lines(mapping, column, self.pair(key, value, column))

    def hold(self, alias: Span, key: str, old: Any) -> None:
        """What copies the changed row keeps the value that it had."""
        merge = alias.parent if alias.parent and alias.parent.is_list else alias
        copy = merge.parent
        if not (copy and any(name.text == "<<" and value is merge for name, value in copy.pairs)):
            self.set(alias, key, old)
        elif not copy.pair(key):
            self.set(copy, key, copy.value().get(key))

    def drop(self, name: Span, span: Span) -> bool:
        """Remove a key's lines, if they hold nothing else."""
        file = self.file
        start, stop = file.line_start(name.start), file.line_stop(span.end)
        if span.in_flow or not start or (file.text[start : name.start] + file.text[span.end : stop]).strip():
            return False
        if file.comments(span, name.end):
            return False
        self.rehome(span)
        self.splices.append((start - 1, stop, ""))
        return True

    def rehome(self, gone: Span) -> None:
        """Each anchor in a value that goes moves, with what it named, to the first place that used it."""
        for span in gone.walk():
            if user := next((alias for alias in span.aliases if alias.start >= gone.end), None):
                typed = self.file.source(span)
                if span.children or "\n" in typed or (user.in_flow and not span.in_flow and _is_unsafe(span)):
                    typed = f"&{span.anchor} {self.inline('', span.value(), True)}"
                self.splices.append((user.start, user.end, typed))

    def replace(self, span: Span, key: str, value: Any, name: Span | None = None) -> None:
        """`name` is its key, if it is not an item of a list."""
        file, old = self.file, span.value()
        if not (self.cautious or span.aliases):
            if span.is_mapping and isinstance(value, dict):
                new = {_spelling(old, part): item for part, item in value.items()}
                for part in (part for part in old | new if old.get(part) != new.get(part)):
                    self.set(span, part, new.get(part))
                return
            if span.is_list and old and isinstance(value, list):
                self.replace_items(span, key, value)
                return
        self.rehome(span)
        start, text = span.start, self.inline(key, value, span.in_flow, span.style)
        if name and span.style in ("|", ">") and self.suits_a_block(value):
            text = self.block(span, value, file.column(name.start))
        elif name and (not text or span.start == span.end or span.style in ("-", ":")):
            colon = re.compile(r" *:").match(file.text, name.end)
            start = colon.end() if colon else name.end
            text = f"{'' if colon else ':'} {text}".rstrip(" ")
        for comment in file.comments(span, start):
            line = file.line_start((name or span).start)
            self.insert(line, f"{re.match(' *', file.text[line : span.start])[0]}{comment}\n")  # type: ignore[index]
        self.splices.append((start, max(start, span.end), text))

    def block(self, span: Span, value: str, column: int) -> str:
        """Text under a `|` or `>`, as the old text was."""
        header, _, body = self.file.source(span).partition("\n")
        indent = " " * max(column + 1, len(body.lstrip("\n")) - len(body.lstrip("\n ")))
        mark = span.style + "-" * (f"{span.style}-" in header)
        if span.style == ">" and "\n" in value:
            mark = mark.replace(">", "|")
        lines = [line.strip() for line in list(entry("k", value, indent))[1:]] if mark[0] == ">" else []
        return "\n".join([mark, *(line and indent + line for line in lines or value.split("\n"))])

    def replace_items(self, span: Span, key: str, new: list[Any]) -> None:
        """Items that stay keep their own spelling."""
        file, items = self.file, span.items
        before, after = ([json.dumps(_filled(each), sort_keys=True) for each in side] for side in (span.value(), new))
        for kind, start, stop, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            if kind == "equal":
                continue
            both = min(stop - start, last - first)
            for item, value in zip(items[start : start + both], new[first:last], strict=False):
                self.replace(item, key, value)
            at = start + both
            for index in range(at, stop):
                self.remove_item(span, index, leading=not last)
            for text in (self.inline(key, value, span.style == "[") for value in new[first + both : last]):
                if span.style == "[":
                    self.insert(*((items[at - 1].end, f", {text}") if at else (items[0].start, f"{text}, ")))
                elif at:
                    self.add_lines(items[at - 1], file.column(file.dash(items[0])), f"- {text}")
                else:
                    dash = file.dash(items[0])
                    self.insert(dash, f"- {text}\n{' ' * file.column(dash)}")

    def remove_item(self, span: Span, index: int, leading: bool) -> None:
        file, items = self.file, span.items
        self.rehome(item := items[index])
        if span.style == "-":
            dash, stop = file.dash(item), file.line_stop(item.end)
            notes = [*file.comments(item, dash), *filter(None, [file.text[item.end : stop].strip()])]
            kept = "".join(f"\n{' ' * file.column(dash)}{note}" for note in notes)
            self.splices.append((file.line_start(dash) - 1, stop, kept))
            return
        start, end = (item.start, items[index + 1].start) if leading else (items[index - 1].end, item.end)
        gap = file.text[item.end : end] if leading else file.text[start : item.start]
        self.splices.append((start, end, gap.replace(",", "", 1) if "#" in gap else ""))

    def add_row(self, holder: str | None, row: dict[str, Any], index: int | None) -> None:
        file, rows = self.file, _list(self.file, holder)
        if rows and rows.style == "[" and index is not None:
            self.insert(rows.items[index].start, f"{self.inline('', row, True)}, ")
        elif rows and rows.style == "[":
            self.add_within(rows, self.inline("", row, True))
        elif rows and rows.style == "-":
            near = rows.children[-1] if index is None else rows.items[max(0, index - 1)]
            column = file.column(dash := file.dash(near))
            inner = file.column(near.children[0].start) if near.style == ":" else column + 2
            last = file.line_start(file.dash(rows.children[-1]))
            gap = "\n" * (len(rows.children) > 1 and file.text.endswith("\n\n", 0, last))
            text = self.row(row, column, inner, flow=near.style == "{")
            if index == 0:
                self.insert(dash, f"{text}\n{gap}{' ' * column}")
            else:
                self.add_lines(near, column, text, gap)
        elif file.root and holder and file.root.style == "{":
            self.set(file.root, holder, [row])
        elif file.root and holder:
            column = file.column(file.root.children[0].start) + 2
            if rows is None:
                self.add_lines(file.root, column - 2, f"{holder}:")
            self.add_lines(rows or file.root, column, self.row(row, column, column + 2))
        else:
            lead = "\n" * (file.text[-1:] not in ("", "\n")) + (f"{holder}:\n  " if holder else "")
            column = 2 * bool(holder)
            self.insert(len(file.text), f"{lead}{self.row(row, column, column + 2)}\n")

    def row(self, row: dict[str, Any], dash: int, column: int, *, flow: bool = False) -> str:
        if flow:
            return f"- {self.inline('', row, True)}"
        return "-".ljust(column - dash) + f"\n{' ' * column}".join(self.pair(*pair, column) for pair in row.items())


def _is_unsafe(span: Span) -> bool:
    """Whether a scalar would read as something else between brackets."""
    return not span.style and bool(re.search(r"[,\[\]{}:?]", span.text))
