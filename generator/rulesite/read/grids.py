"""Tables written in Markdown, as their authors meant them: where the headings are, and whether dice pick a row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rulesite.dice.odds import TooCostly, chances
from rulesite.dice.parse import ExpressionError
from rulesite.dice.prose import Dialect
from rulesite.dice.spans import sided
from rulesite.dice.text import to_text
from rulesite.dice.tree import has_dice
from rulesite.markup.nodes import HEADINGS, Content, Node
from rulesite.markup.parse import parse
from rulesite.model.table import Dice, Range
from rulesite.names import fold
from rulesite.read.cells import PARSERS, CellError, read_dice

_ROLL_WORDS = """roll rolls rolled die dice wurf wurfel wurfelwurf jet lancer des dado dados tirada tiro lancio rolagem
    worp rzut kosc slag бросок кубик кость 出目 ダイス 骰子 掷骰 주사위"""
_NEUTRAL_WORDS = "result total sum # no nr number ergebnis resultat resultado risultato результат 結果"
_ROLLING, _NEUTRAL = set(map(fold, _ROLL_WORDS.split())), set(_NEUTRAL_WORDS.split())
_COUNTING = {
    f"{word}{s}" for word in ("step", "level", "phase", "order", "sequence", "rank", "tier") for s in ("", "s")
}
_DICE_BY_ENDS = {(1, sides): f"1d{sides}" for sides in (3, 4, 6, 8, 10, 12, 20, 100)} | {
    **{(count, count * sides): f"{count}d{sides}" for count in (2, 3) for sides in (4, 6, 8, 10, 12)},
    **{(11, 66): "d66", (111, 666): "d666", (11, 44): "d44", (11, 88): "d88"},
}
_ONLY_EVER_ROLLED = ("1d100", "2d6", "3d6", "d66", "d666")
_TWO_TOTALS = re.compile(r"(\d{1,4})(?:(?:, ?| or | ?/ ?)(\d{1,4}))+")
_FEWEST_ACROSS = 3
_LONGEST_LEAD_IN = 500


@dataclass(frozen=True, slots=True)
class Cell:
    node: Node
    text: str

    @property
    def source(self) -> str:
        """Its Markdown."""
        return self.node.spot.typed

    @property
    def line(self) -> int:
        """Counted from 1."""
        return self.node.spot.line + 1

    @property
    def span(self) -> Range | None:
        """The totals that it names, if that is all it holds."""
        text = self.text.rstrip(".:)%")
        if _TWO_TOTALS.fullmatch(text):
            totals = [int(total) for total in re.findall(r"\d+", text)]
            return Range(totals[0], totals[-1]) if all(a + 1 == b for a, b in pairwise(totals)) else None
        if re.fullmatch(r"\d+[-–]", text):
            text = f"{text[:-1]} or less"
        try:
            span = PARSERS["range"](text.replace("~", "-").replace("〜", "-")) if re.search(r"\d", text[:8]) else None
        except CellError:
            return None
        return span if isinstance(span, Range) else None

    @property
    def bold(self) -> bool:
        return [getattr(child, "tag", "") for child in self.node.children] in (["strong"], ["b"])


Rows = list[list[Cell]]


@dataclass(frozen=True)
class Grid:
    title: str
    """The heading above it, or nothing."""
    line: int
    head: list[Cell]
    rows: Rows
    roll: Dice | None
    """The dice that its first column is read against."""


def grids_in(text: str, dialect: Dialect | None = None) -> list[Grid]:
    return [grid for _, grid in grids_among(parse(text, strict=False).blocks, dialect or Dialect.of())]


def grids_among(blocks: Content, dialect: Dialect) -> Iterator[tuple[Node, Grid]]:
    under: dict[str, list[str]] = {"": [""]}
    """By tag, each heading that the place lies under, and then the first and the latest paragraph below it."""
    for node in Node("", blocks).walk():
        if node.tag in HEADINGS:
            under = {tag: texts for tag, texts in under.items() if tag < node.tag} | {node.tag: [node.words()]}
        elif node.tag == "p":
            under[max(under)][2:] = [node.words()[-_LONGEST_LEAD_IN:]]
        elif node.tag == "table" and not node.raw:
            above = [text for texts in reversed(under.values()) for text in reversed(texts)]
            yield node, _grid(node, under[max(under)][0], above, dialect)


def _grid(table: Node, title: str, above: list[str], dialect: Dialect) -> Grid:
    cells = ((row.elements() for row in part.elements()) for part in table.elements())
    head, *rows = ([Cell(cell, cell.words()) for cell in row] for part in cells for row in part)
    rows = [row for row in rows if any(cell.node.children for cell in row)] or rows
    if _blank(head) and len(rows) > 1 and _is_heading(rows, dialect):
        head, *rows = rows
    for new_head, *new_rows in filter(None, (_unfolded(head, rows), [head, *rows], _upright(head, rows))):
        if roll := _roll(new_head, [row[0] for row in new_rows], title, above, dialect):
            return Grid(title, table.spot.line + 1, new_head, new_rows, roll)
    head, *rows = (not _blank(head) and _unfolded(head, rows)) or [head, *rows]
    return Grid(title, table.spot.line + 1, head, rows, None)


def _blank(cells: list[Cell]) -> bool:
    return not any(cell.node.children for cell in cells)


def _is_heading(rows: Rows, dialect: Dialect) -> bool:
    """Whether the first row under an empty header is the true one."""
    first, second = (all(cell.bold for cell in row if cell.text) for row in rows[:2])
    names_dice = rows[1][0].span and any(_dice_in(rows[0][0].text, dialect))
    return bool(names_dice or (first and not second and not rows[0][0].span))


def _unfolded(head: list[Cell], rows: Rows) -> Rows | None:
    """One table that was printed as several side by side: its headings repeat, or its numbers run on."""
    labels = [cell.text for cell in head]
    for width in (width for width in range(2, len(head) // 2 + 1) if len(head) % width == 0):
        starts = range(0, len(head), width)
        long = [part for start in starts for row in rows if not _blank(part := row[start : start + width])]
        repeats = [labels[start : start + width] == labels[:width] for start in starts[1:]]
        if all(labels) and all(repeats):
            return [head[:width], *_in_order(long)]
        spans = [row[0].span for row in long]
        if (all(repeats) or not any(labels[width:])) and all(spans) and len(set(spans)) == len(spans) > len(rows):
            return [head[:width], *_in_order(long)]
    return None


def _in_order(rows: Rows) -> Rows:
    lows = {id(row): span.min for row in rows if (span := row[0].span) and span.min is not None}
    return sorted(rows, key=lambda row: lows[id(row)]) if len(set(lows.values())) == len(rows) else rows


def _upright(head: list[Cell], rows: Rows) -> Rows | None:
    """A table whose totals run across its top, turned so that they run down its side."""
    lines = rows if _blank(head) else [head, *rows]
    if len(lines) != 2 or len(head) < _FEWEST_ACROSS or not all(cell.span for cell in lines[0][1:]):
        return None
    turned = [list(column) for column in zip(*lines, strict=True)]
    return [[Cell(Node("th"), "")] * 2, *turned] if lines[0][0].span else turned


@lru_cache(maxsize=256)
def _dice_in(text: str, dialect: Dialect) -> list[Dice]:
    try:
        trees = [dialect.parse(text)]
    except ExpressionError:
        trees = [read_dice(dice).tree for _, dice in dialect.split(text) if dice]
    return list({Dice(to_text(tree), tree): None for tree in trees if has_dice(tree)})


def _roll(head: list[Cell], column: list[Cell], title: str, above: list[str], dialect: Dialect) -> Dice | None:
    spans = [span for cell in column if (span := cell.span)]
    if len(set(spans)) < 2 or 5 * len(spans) < 4 * sum(bool(cell.text) for cell in column):
        return None
    for dice in _dice_in(head[0].text, dialect):
        dice, totals = _totals(dice, spans)
        return dice if 2 * sum(start < stop for start, stop in (s.among(totals) for s in spans)) > len(spans) else None
    words = set(fold(head[0].text).replace(".", " ").split())
    subject = {word for each in (*(cell.text for cell in head), title) for word in fold(each).split()}
    if not words & _ROLLING and (words - _NEUTRAL or subject & _COUNTING):
        return None
    ends = [end for span in spans for end in (span.min, span.max) if end is not None]
    for dice in (dice for text in above for dice in _dice_in(text, dialect)):
        dice, totals = _totals(dice, spans)
        if totals and all(any(total in span for span in spans) for total in (totals[0], totals[-1])):
            closed = all(span.min is not None and span.max is not None for span in spans)
            if (min(ends), max(ends)) == (totals[0], totals[-1]) or (not closed and len(totals) >= len(spans)):
                return dice
    usual = _DICE_BY_ENDS.get((min(ends), max(ends)))
    said = words | {word for text in above[:2] for word in re.findall(r"\w+", fold(text))}
    set_out_as_rolls = not words and (usual in _ONLY_EVER_ROLLED or all(cell.bold for cell in column))
    return read_dice(usual) if usual and (said & _ROLLING or set_out_as_rolls) else None


def _totals(dice: Dice, spans: list[Range]) -> tuple[Dice, list[int]]:
    tree = sided(dice.tree, [(span.min, span.max) for span in spans])
    try:
        return Dice(to_text(tree), tree), list(chances(tree))
    except TooCostly:
        return dice, []
