"""Every type of widget, by the name that its file gives."""

from rulesite.model.widgets.base import WidgetShape
from rulesite.model.widgets.draw import DrawWidget
from rulesite.model.widgets.generator import GeneratorWidget
from rulesite.model.widgets.roll import RollWidget
from rulesite.model.widgets.sheet import SheetWidget
from rulesite.model.widgets.table import TableWidget
from rulesite.model.widgets.tool import ToolWidget
from rulesite.model.widgets.tracker import TrackerWidget

WIDGET_SHAPES: dict[str, type[WidgetShape]] = {
    "roll": RollWidget,
    "table": TableWidget,
    "draw": DrawWidget,
    "generator": GeneratorWidget,
    "sheet": SheetWidget,
    "tool": ToolWidget,
    "tracker": TrackerWidget,
}
