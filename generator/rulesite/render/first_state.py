"""A roller as a reader first finds it: its controls, its headline odds and its main button, which need no script.

It is what the widget's own view draws from the defaults, and a test holds the two equal. Whatever lies in a fold is
left to the script. So is a figure that cannot be worked out here, and the script then comes at once.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from rulesite.dice.limits import MAX_EXPLOSIONS
from rulesite.dice.odds import percent
from rulesite.dice.parse import ExpressionError, parse
from rulesite.dice.tree import Node, explodes, number, substitute, variables
from rulesite.dice.trial import Trial, resolve, series_chance
from rulesite.dice.words import figure, roll_words
from rulesite.link.linked import LinkedGame
from rulesite.model.shape import Formula, Shape, marked_values
from rulesite.model.table import Dice, Row, Table
from rulesite.model.widgets.draw import DrawWidget
from rulesite.model.widgets.inputs import Input, InputWidget, matches, number_columns
from rulesite.model.widgets.roll import Outcome, RollWidget, TotalOutcome
from rulesite.model.widgets.table import TableWidget
from rulesite.render.templating import block

_LONGEST_FRACTION = 24
_LONGEST_SERIES = 200
_RULES = ("target", "under", "parity", "successes", "contest")


class Control(NamedTuple):
    name: str
    label: str
    input: Input
    value: object
    options: dict[str, str]
    origin: str


@dataclass
class Figures:
    figure: str = ""
    label: str = ""
    exact: str = ""
    note: str = ""
    sequels: tuple[str, ...] = ()
    left: str = ""
    tally: tuple[tuple[str, int], ...] = ()
    ending: tuple[str, Fraction] | None = None
    complete: bool = True


def first_state(linked: LinkedGame, shape: Shape) -> Markup:
    """Nothing, for a widget that is not a roller."""
    if not isinstance(shape, InputWidget):
        return Markup()
    state = _State(linked, shape)
    try:
        figures = state.figures()
    except ExpressionError:
        figures = Figures("…", complete=False)
    series = isinstance(shape, RollWidget) and shape.outcome and shape.outcome.series
    return block("roller.first", shape.type, state.shown(), state.has_switches(), figures, series, percent)


class _State:
    def __init__(self, linked: LinkedGame, shape: InputWidget) -> None:
        self.linked, self.shape, self.tables = linked, shape, linked.game.tables
        self.scope = {_ruling_name(key): number(each.shape.taken) for key, each in linked.game.rulings.items()}
        self.controls = [self._control(name, field) for name, field in shape.inputs.items()]

    def _tree(self, formula: str) -> Node:
        return substitute(parse(formula), self.linked.formulas)

    def _resolved(self, formula: str, **more: Node) -> Node:
        return resolve(self._tree(formula), self.scope | more)

    def _value(self, formula: str, **more: Node) -> float:
        return float(self._resolved(formula, **more)["value"])

    def _control(self, name: str, field: Input) -> Control:
        """It also puts the input's value in the scope."""
        label = field.label or name.replace("_", " ").capitalize()
        if field.type != "choice":
            nearest_to_zero = max(0, field.min or 0) + min(0, field.max or 0)
            value = nearest_to_zero if field.default is None else int(field.default)
            self.scope[name] = number(value)
            return Control(name, label, field, value, {}, "book")
        table = self.tables.get(field.table or "")
        rows = {row.id: row for row in table.rows if matches(row, field.where, table, self.tables)} if table else {}
        options = {key: self.linked.targets.rows[row].title for key, row in rows.items()}
        options = options or {option: option for option in field.options}
        named = (key for key, text in options.items() if str(field.default).lower() in (key.lower(), text.lower()))
        chosen = next(named if field.default is not None else iter(options), next(iter(options)))
        self.scope |= _cells(table, rows[chosen], f"{name}.") if table else {name: self._tree(field.options[chosen])}
        return Control(name, label, field, chosen, options, rows[chosen].origin if table else "book")

    def shown(self) -> Iterator[Control]:
        for control in self.controls:
            try:
                if not control.input.when or self._value(control.input.when):
                    yield control
            except ExpressionError:
                yield control

    def has_switches(self) -> bool:
        """Whether it reads a ruling that a table may take another way."""
        formulas = (value for _, value in marked_values(self.shape) if isinstance(value, Formula))
        switches = {_ruling_name(key) for key, each in self.linked.game.rulings.items() if each.shape.switch}
        return bool(switches) and any(variables(self._tree(formula)) & switches for formula in formulas)

    def figures(self) -> Figures:
        match self.shape:
            case RollWidget() as shape:
                return self._roll(self._resolved(shape.roll), shape.edge, shape.outcome or Outcome.model_construct())
            case TableWidget() as shape if roll := self.tables[shape.table].roll:
                dice = {"op": "+", "args": [roll.tree, self._tree(shape.modifier or "0")]}
                return self._roll(resolve(dice, self.scope), None, Outcome.model_construct())
            case DrawWidget() as shape:
                return self._draw(shape)
        return Figures()

    def _roll(self, dice: Node, edge: str | None, outcome: Outcome) -> Figures:
        rule, contest = next((key for key in _RULES if getattr(outcome, key)), None), outcome.contest
        lead = self._value(contest.tiebreak) if contest and contest.tiebreak else 0
        lean = self._value(edge or "0")
        trial = Trial(
            dice,
            (lean > 0) - (lean < 0),
            rule,
            self._resolved(contest.against if contest else getattr(outcome, rule) if rule else "0"),
            ("win" if lead > 0 else "lose") if lead else contest.tie if contest else "draw",
            {natural.face: natural.result for natural in outcome.naturals},
        )
        if not rule:
            totals = trial.totals()
            low, high, mean = min(totals), max(totals), sum(total * chance for total, chance in totals.items())
            spread = f"{figure(low)} to {figure(high)}" if low < high else f"always {figure(low)}"
            return Figures(figure(mean), "on average", spread, _described(trial))
        decree = next((each for each in outcome.automatic if self._value(each.when)), None)
        odds = (
            {each: Fraction(each == decree.result) for each in ("success", "failure")} if decree else trial.verdicts()
        )
        note = f"{decree.label or 'Automatic'}: no roll is needed" if decree else _described(trial)
        chance = odds["success"]
        exact = str(chance) if chance.denominator > 1 and len(str(chance)) <= _LONGEST_FRACTION else ""
        figures = Figures(percent(chance), _label(outcome, "success"), exact, note, tuple(self._sequels(outcome)))
        if series := outcome.series:
            wins, losses = (max(1, math.ceil(self._value(count))) for count in (series.successes, series.failures))
            figures.tally = ((_label(outcome, "success"), wins), (_label(outcome, "failure"), losses))
            figures.complete = wins + losses <= _LONGEST_SERIES
            figures.ending = (series.won, series_chance(odds, wins, losses)) if figures.complete else None
        return figures

    def _sequels(self, outcome: TotalOutcome) -> Iterator[str]:
        for verdict, result in (("success", outcome.success), ("failure", outcome.failure)):
            if result and (then := result.then) and "total" not in variables(self._tree(then.value)):
                yield f"{_label(outcome, verdict)} → {then.label}: {roll_words(self._resolved(then.value))}"

    def _draw(self, shape: DrawWidget) -> Figures:
        table = self.tables.get(shape.table or "")
        counts = [self._value(token.count or "1") for token in shape.tokens]
        counts += [self._value(shape.count or "1", **_cells(table, row)) for row in table.rows] if table else []
        size = sum(max(0, math.floor(count)) for count in counts)
        figures = Figures(left=f"{size} of {size} left in the {'deck' if table else 'bag'}")
        if shape.value:
            figures.figure, figures.complete = "…", False
        if outcome := shape.outcome:
            mark = self._resolved(outcome.under or outcome.target or "0")
            figures.note = f"The sum {_need('under' if outcome.under else 'target', mark)}"
            figures.sequels = tuple(self._sequels(outcome))
        return figures


def _ruling_name(key: str) -> str:
    return f"ruling.{key.replace('-', '_')}"


def _cells(table: Table, row: Row, prefix: str = "") -> dict[str, Node]:
    """A row's numbers and dice. An empty cell is 0."""
    cells = {key.lower(): value for key, value in row.cells.items()}
    values = {prefix + key: cells.get(key) or 0 for key in number_columns(table)}
    return {key: cell.tree if isinstance(cell, Dice) else number(float(cell)) for key, cell in values.items()}  # type: ignore[arg-type]


def _label(outcome: TotalOutcome, verdict: str) -> str:
    result = getattr(outcome, verdict)
    return str((result and result.label) or verdict.capitalize())


def _need(rule: str, mark: Node) -> str:
    words = figure(mark["value"]) if mark["op"] == "num" else roll_words(mark)
    if rule == "contest":
        return f"against {words}"
    if rule != "parity":
        return f"needs {words} or {'less' if rule == 'under' else 'more'}"
    return f"needs {'odd' if mark['value'] % 2 else 'even'}" if mark["op"] == "num" else f"odd or even as {words}"


def _described(trial: Trial) -> str:
    edge = f"{'better' if trial.edge > 0 else 'worse'} of two" if trial.edge else ""
    words = ", ".join(filter(None, (roll_words(trial.dice), edge, trial.rule and _need(trial.rule, trial.mark))))
    limit = f". A die explodes at most {MAX_EXPLOSIONS} times." if explodes(trial.dice) or explodes(trial.mark) else ""
    return words + limit
