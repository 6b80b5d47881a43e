"""A cell's value as HTML, as plain text, and as the number that it sorts by."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from html import escape

from rulesite.dice.odds import TooCostly, mean
from rulesite.dice.tree import has_dice
from rulesite.link.linked import LinkedGame
from rulesite.link.targets import Target
from rulesite.link.weave import anchor, dice_button
from rulesite.markup import plain_text
from rulesite.model.table import Column, Dice, Range, Record, Row, Scalar, Table, items_of
from rulesite.render.marks import with_earlier


def prose_html(linked: LinkedGame, owner: Target, text: str | None) -> str:
    """Markdown from YAML, with no <p> around a lone paragraph."""
    return linked.prose[owner, text] if text else ""


def referent(linked: LinkedGame, column: Column, value: Scalar) -> Target:
    return linked.targets.row(str(column.table), str(value))


def scalar_text(value: Scalar) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, Fraction) and abs(value) > 1:
        return f"{int(value)} {abs(value) % 1}"
    return f"{value:f}" if isinstance(value, Decimal) else str(value)


@lru_cache(maxsize=4096)
def average(dice: Dice) -> float | None:
    try:
        return round(float(mean(dice.tree)), 2)
    except TooCostly:
        return None


def cell_text(linked: LinkedGame, table: Table, row: Row, key: str) -> str:
    return _text(linked, table.columns[key], linked.targets.rows[row], items_of(row, key))


def _text(linked: LinkedGame, column: Column, owner: Target, values: tuple[Scalar, ...]) -> str:
    if column.item_type == "markdown":
        return ", ".join(plain_text(prose_html(linked, owner, str(value))) for value in values)
    if column.item_type == "ref":
        return ", ".join(referent(linked, column, value).title for value in values)
    if column.item_type == "record":
        return "; ".join(plain_text(_scalar_html(linked, column, owner, value)) for value in values)
    return ", ".join(map(scalar_text, values))


def cell_html(linked: LinkedGame, table: Table, row: Row, key: str) -> str:
    column, owner = table.columns[key], linked.targets.rows[row]
    items = [_scalar_html(linked, column, owner, value) for value in items_of(row, key)]
    if column.item_type in ("markdown", "record") and len(items) > 1:
        items = [f"<ul><li>{'</li><li>'.join(items)}</li></ul>"]
    return with_earlier(linked, owner, key, ", ".join(items))


def _scalar_html(linked: LinkedGame, column: Column, owner: Target, value: Scalar) -> str:
    if isinstance(value, Record):
        return ", ".join(
            f"{escape(part.heading(key))}: "
            + " ".join(_scalar_html(linked, part, owner, item) for item in items_of(value, key))
            for key, part in column.columns.items()
            if key in value.cells
        )
    if column.item_type == "markdown":
        return prose_html(linked, owner, str(value))
    if column.item_type == "ref":
        target = referent(linked, column, value)
        return anchor(target, escape(target.title))
    if isinstance(value, Dice) and has_dice(value.tree):
        figure = average(value)
        note = "" if figure is None else f' <span class="rs-average">avg {figure:.10g}</span>'
        return dice_button(value.text, value.text) + note
    if column.item_type == "text":
        pieces = linked.game.dialect.split(str(value))
        return "".join(dice_button(dice, piece) if dice else escape(piece) for piece, dice in pieces)
    if column.bar and isinstance(value, int | Decimal | Fraction):
        share = min(100, max(0, round(100 * value / column.bar)))
        return f'<span class="rs-bar" style="--share:{share}%">{scalar_text(value)}</span>'
    return escape(scalar_text(value))


def sort_number(column: Column, value: Scalar) -> float | None:
    """None for the types that sort by their text."""
    if column.item_type == "enum":
        return column.values.index(str(value))
    if isinstance(value, Dice):
        return average(value)
    if isinstance(value, Range):
        return value.min if value.min is not None else (value.max or 0) - 0.5
    return None if isinstance(value, str | Record) else float(value)
