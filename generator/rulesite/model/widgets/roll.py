"""Dice with inputs, and the rule that turns their total into an outcome."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from rulesite.model.shape import AnyCase, Formula, KeyPath, Name, Prose, Shape, TableId
from rulesite.model.table import Table
from rulesite.model.widgets.inputs import InputWidget, Mistakes, Whole
from rulesite.problems import quoted, suggestion

Verdict = Annotated[Literal["success", "failure"], AnyCase]

_RULES = ("target", "under", "parity", "successes", "contest", "bands")


class Sequel(Shape):
    label: Name = Field(description="What the figure or roll is.")
    value: Formula = Field(description="A figure or roll. It may use `total`, the total just rolled.")


class Result(Shape):
    label: Name | None = Field(None, description="What the game calls this result.")
    text: Prose | None = Field(None, description="What happens.")
    then: Sequel | None = Field(None, description="A figure or roll that follows.")


class Natural(Shape):
    face: Whole = Field(description="What the first dice show, before anything is added.")
    result: Verdict
    label: Name | None = Field(None, description="What the game calls this result.")


class Automatic(Shape):
    when: Formula = Field(description="Holds unless it is 0.")
    result: Verdict
    label: Name | None = Field(None, description="Why no roll is needed.")


class Contest(Shape):
    against: Formula = Field(description="The other side's roll.")
    tiebreak: Formula | None = Field(None, description="Above 0 wins a tie, and below 0 loses it.")
    tie: Annotated[Literal["reroll", "draw", "win", "lose"], AnyCase] = Field(
        "draw", description="What becomes of a tie that is not broken."
    )


class Series(Shape):
    successes: Formula = Field(description="How many successes win the series.")
    failures: Formula = Field(description="How many failures lose it.")
    won: Name = Field("Won", description="The label for winning it.")
    lost: Name = Field("Lost", description="The label for losing it.")


class TotalOutcome(Shape):
    target: Formula | None = Field(None, description="Succeeds when the total is at least this.")
    under: Formula | None = Field(None, description="Succeeds when the total is at most this.")
    success: Result | None = None
    failure: Result | None = None

    def rule_mistakes(self) -> Mistakes:
        offered = [key for key in _RULES if key in type(self).model_fields]
        given = [key for key in offered if getattr(self, key) is not None]
        if not given:
            yield ("outcome",), f"an outcome needs one of: {', '.join(offered)}"
        for key in given[1:]:
            yield ("outcome", key), f"an outcome has one rule; keep either '{given[0]}' or '{key}'"


class Outcome(TotalOutcome):
    parity: Formula | None = Field(None, description="Succeeds when the total is odd or even, as this is.")
    successes: Formula | None = Field(None, description="Succeeds when a cs>= roll counts at least this many.")
    contest: Contest | None = Field(None, description="Succeeds when the total beats another roll.")
    bands: TableId | None = Field(None, description="The total picks a row by this table's first range column.")
    naturals: tuple[Natural, ...] = Field((), description="Faces that decide the result, whatever the total.")
    automatic: tuple[Automatic, ...] = Field((), description="The first that holds decides without a roll.")
    series: Series | None = Field(None, description="Keep rolling until one count is reached.")

    def mistakes(self, tables: Mapping[str, Table]) -> Mistakes:
        yield from self.rule_mistakes()
        faces = [natural.face for natural in self.naturals]
        for index, face in enumerate(faces):
            if face in faces[:index]:
                yield ("outcome", "naturals", index, "face"), f"the face {face} is listed twice"
        if self.bands:
            if tables[self.bands].range_key is None:
                yield ("outcome", "bands"), f"the table '{self.bands}' needs a range column to read the total against"
            for key in ("naturals", "automatic", "success", "failure", "series"):
                if getattr(self, key):
                    yield ("outcome", key), f"bands have no success or failure; remove '{key}'"


def sequel_variables(path: KeyPath) -> set[str]:
    """What follows a result may also use the total."""
    return {"total"} if path[-2:] == ("then", "value") else set()


class RollWidget(InputWidget):
    type: Literal["roll"]
    roll: Formula = Field(description="The dice, with whatever is added to them.")
    outcome: Outcome | None = Field(None, description="How the total is judged.")
    edge: Formula | None = Field(None, description="Above 0 takes the better of two rolls, and below 0 the worse.")
    compare: str | None = Field(None, description="A choice whose options are charted side by side.")

    never_rolled = (("edge",), ("outcome", "automatic"), ("outcome", "series"), ("outcome", "contest", "tiebreak"))

    def variables(self, path: KeyPath, tables: Mapping[str, Table]) -> set[str]:
        return super().variables(path, tables) | sequel_variables(path)

    def mistakes(self, tables: Mapping[str, Table]) -> Mistakes:
        yield from super().mistakes(tables)
        if self.outcome:
            yield from self.outcome.mistakes(tables)
        choices = [name for name, field in self.inputs.items() if field.type == "choice"]
        if self.compare is not None and self.compare not in choices:
            hint = suggestion(self.compare, choices)
            yield ("compare",), f"{quoted(self.compare)} is not one of this widget's choice inputs{hint}"
