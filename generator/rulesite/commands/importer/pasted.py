"""Numbered lists as they are copied out of a PDF: a line that names the die, then rows whose text may wrap."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from rulesite.commands.importer.sheet import Sheet, listed
from rulesite.dice.odds import TooCostly, chances
from rulesite.dice.prose import Dialect
from rulesite.model.table import Range
from rulesite.problems import quoted
from rulesite.read.cells import PARSERS, CellError, read_dice

_NUMBERED = re.compile(
    r"(\d{1,4}+(?: ?[-–—−] ?\d{1,4}| to \d{1,4}|\+| or (?:less|lower|more|higher))?+)"
    r"(?:[.):]?$|(?:[.):]?\s++|[.)](?=[^\W\d]))(?:[-–—:] )?(?![,;|])(.+))"
)
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_ANY_LETTER = Dialect("dwк")
_LONGEST_HEADING = 80
_LOOK_AHEAD = 50


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    after_gap: bool
    span: Range | None
    rest: str

    @property
    def low(self) -> int | None:
        return (self.span.max if self.span.min is None else self.span.min) if self.span else None


@dataclass
class _Row:
    line: int
    span: Range
    text: str


@dataclass
class PastedList:
    line: int
    title: str
    dice: str | None
    label: str
    rows: list[_Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def put_in(self, sheet: Sheet) -> None:
        sheet.title, sheet.header = self.title, self.line
        sheet.add(self.line, [self.dice or "Roll", self.label or "Result"])
        for row in self.rows:
            sheet.add(row.line, [str(row.span), row.text])
        sheet.notes += ["Read this as a numbered list.", *self.notes]


def lists_in(sheet: Sheet, text: str) -> list[PastedList]:
    """None, unless the text is such a list."""
    lines = _lines(text)
    starts = [index for index in range(len(lines) - 1) if _opens_a_list(lines, index)]
    if not starts:
        first = next((index for index, line in enumerate(lines[:3]) if line.span), None)
        if first is None or lines[first].low != 1 or not lines[first].rest or "\t" in text or _is_spreadsheet(sheet):
            return []
        found = [_read(sheet, PastedList(0, lines[0].text if first else "", None, ""), lines[first:])]
    else:
        found = []
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
            dice, label = _heading(lines[start].text)
            title = lines[0].text if start == starts[0] == 1 else label
            found.append(_read(sheet, PastedList(lines[start].number, title, dice, label), lines[start + 1 : end]))
    return [each for each in found if len(each.rows) > 1]


def _is_spreadsheet(sheet: Sheet) -> bool:
    return sheet.path.lower().endswith((".csv", ".tsv"))


def _lines(text: str) -> list[_Line]:
    typed = [line.strip() for line in text.translate(_LIGATURES).splitlines()]
    lines = []
    for index, line in enumerate(typed):
        found, span = _NUMBERED.fullmatch(line), None
        with suppress(CellError):
            span = found and PARSERS["range"](found[1])
        if line:
            span, rest = (span, found[2] or "") if found and isinstance(span, Range) else (None, "")
            lines.append(_Line(index + 1, re.sub(r"^#+ ", "", line), index > 0 and not typed[index - 1], span, rest))
    # Three cells to a line, or two on every line, make a spreadsheet's file.
    tabs = [line.count("\t") for line in typed if line]
    return [] if max(tabs, default=0) > 1 or (all(tabs[1:]) and len(tabs) > 1) or '\t"' in text else lines


def _heading(text: str) -> tuple[str | None, str]:
    """The dice and the words of `d4 Find` or `Weather (roll 2d6)`."""
    pieces = list(_ANY_LETTER.split(text)) if len(text) <= _LONGEST_HEADING else []
    words = re.sub(r"\(\s*(?:roll)?\s*\)|^roll\b", "", "".join(piece for piece, dice in pieces if not dice), flags=re.I)
    return next((dice for _, dice in pieces if dice), None), " ".join(words.split()).strip(" :.*-–—")


def _opens_a_list(lines: list[_Line], index: int) -> bool:
    """Whether a line names dice, and the next has their lowest total."""
    line, below = lines[index : index + 2]
    dice = _heading(line.text)[0] if below.span and not line.span else None
    return bool(dice and below.span and any(total in below.span for total in (1, *_totals(dice)[:1])))


def _totals(dice: str | None) -> list[int]:
    with suppress(TooCostly):
        return list(chances(read_dice(dice).tree)) if dice else []
    return []


def _read(sheet: Sheet, found: PastedList, lines: list[_Line]) -> PastedList:
    totals, rows, joined, left_out = _totals(found.dice), found.rows, list[str](), list[_Line]()
    for index, line in enumerate(lines):
        ahead = lines[index + 1 : index + _LOOK_AHEAD]
        if line.span and (not rows or _starts_a_row(sheet, line, rows[-1].span, ahead, totals)):
            rows.append(_Row(line.number, line.span, line.rest))
        elif line.text.isdecimal():
            left_out.append(line)
        elif line.after_gap and rows[-1].text and not any(each.span for each in ahead):
            left_out += lines[index:]
            break
        else:
            before = rows[-1].text
            joined += [str(line.number - 1)] if re.search(r"\w-$", before) else []
            rows[-1].text = (
                (before + ("" if re.search(r"\w[-\xad]$", before) else " ") + line.text).replace("\xad", "").strip()
            )
    if joined:
        found.notes.append(f"Kept the hyphen that ends line {listed(joined)}. Delete any that only broke a word.")
    if left_out:
        found.notes.append(f"Left out {listed([f'line {line.number}, {quoted(line.text)}' for line in left_out])}.")
    found.rows = _unfolded(rows)
    half = len(words := found.label.split()) // 2
    if len(found.rows) > len(rows) and words[:half] == words[half:]:
        found.title = found.label = " ".join(words[half:])
    return found


def _starts_a_row(sheet: Sheet, line: _Line, last: Range, ahead: list[_Line], totals: list[int]) -> bool:
    """Wrapped text may start with a number too. A row's number is the next one due."""
    if last.max is None or line.low is None or line.low <= last.max or (totals and line.low > totals[-1]):
        return False
    due = {last.max + 1, next((total for total in totals if total > last.max), last.max + 1)}
    later = [each for each in ahead if each.low is not None and each.low > last.max]
    if line.low not in due and not (line.span and line.span.min is None):
        # A row may be missing, which the import then reports.
        return line.rest[:1].isupper() and not any(each.low and each.low <= line.low for each in later)
    rival = next((each for each in later if each.low and each.low <= line.low + 1), None)
    if not rival or rival.low != line.low:
        return True
    if line.rest[:1].islower() == rival.rest[:1].islower() and bool(line.rest) == bool(rival.rest):
        cause = f"this line and line {rival.number} both start with {line.low}"
        sheet.refuse(f"{cause}; join the one that is not a row to the line above it", line.number)
    return (bool(line.rest) and not line.rest[0].islower()) or (bool(line.rest) and not rival.rest)


def _unfolded(rows: list[_Row]) -> list[_Row]:
    """A list that was printed in columns, as `1 Ash 4 Elm`, in one."""
    done, step = list[_Row](), rows[-1].span.max or 0
    while True:
        found = [re.fullmatch(rf"(.+?)\s+{(row.span.max or 0) + step}[.):]?\s+(.+)", row.text) for row in rows]
        parts = [part for part in found if part]
        if len(parts) < max(2, len(rows) - 1) or not all(found[: len(parts)]):
            return done + rows
        done += [_Row(row.line, row.span, part[1] if part else row.text) for row, part in zip(rows, found, strict=True)]
        totals = [(row.span.max or 0) + step for row in rows]
        rows = [_Row(row.line, Range(n, n), part[2]) for row, n, part in zip(rows, totals, parts, strict=False)]
