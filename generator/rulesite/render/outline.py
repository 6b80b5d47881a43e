"""What stands in a roller's place until its code has come: its controls' room and its main button.

It works nothing out, so it takes about the roller's height and not exactly that.
"""

from collections.abc import Mapping

from markupsafe import Markup

from rulesite.model.shape import Shape
from rulesite.model.table import Table
from rulesite.model.widgets.draw import DrawWidget
from rulesite.model.widgets.generator import GeneratorWidget
from rulesite.model.widgets.roll import Outcome, RollWidget
from rulesite.model.widgets.table import TableWidget
from rulesite.render.templating import block

_OPEN_ROWS = 12
"""A longer list of chances is folded, by widgets/results.js."""


def outline(shape: Shape, tables: Mapping[str, Table]) -> Markup:
    """Nothing, for a widget that is not a roller."""
    lists: list[int] = []
    match shape:
        case RollWidget():
            rule, compared = shape.outcome or Outcome.model_construct(), shape.inputs.get(shape.compare or "")
            action, chart, dock = "Roll", not rule.bands and not compared, bool(rule.series)
            lists += [len(tables[rule.bands].rows)] if rule.bands else []
            lists += [len(tables[compared.table].rows if compared.table else compared.options)] if compared else []
            lists += [2 * dock + bool(rule.contest and rule.contest.tie == "draw")]
        case TableWidget():
            action, chart, dock = "Roll", False, False
            lists.append(len(tables[shape.table].rows))
        case DrawWidget():
            action, chart, dock = "Draw", bool(shape.value), True
            lists.append(1 + len(tables[shape.table].rows if shape.table else shape.tokens))
            lists += [_OPEN_ROWS + 1] if any(token.stop for token in shape.tokens) else []
        case GeneratorWidget():
            action, chart, dock = "Generate", False, True
        case _:
            return Markup()
    inputs = [(field.label or name.replace("_", " ").capitalize(), field) for name, field in shape.inputs.items()]
    folds = sum(length > _OPEN_ROWS for length in lists)
    rows = sum(length for length in lists if length <= _OPEN_ROWS)
    return block("outline.roller", inputs, action, {"chart": int(chart), "rows": rows, "bars": 1 + folds + dock})
