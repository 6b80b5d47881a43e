"""Problems in content: where they are, and the forms in which they are reported."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Literal

_SHOWN_OF_A_KIND = 5
_ADVICE = re.compile("; (?:did you mean|use one of).*")
_PARTICULARS = re.compile(r"'[^']*'|\d+|;.*")


@dataclass(frozen=True, order=True, slots=True)
class Place:
    """A position in a file. The path is relative to the project, and lines and columns count from 1."""

    path: str
    line: int = 1
    column: int = 1


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    message: str
    severity: Literal["error", "warning"] = "error"
    kind: str = field(default="", compare=False)
    """What a number of such warnings are called, as in "40 dead links"."""

    def __str__(self) -> str:
        place = self.place
        return _one_line(f"{place.path}:{place.line}:{place.column}: {self.severity}: {self.message}")

    def as_annotation(self) -> str:
        """The workflow command that makes GitHub show the problem on its line."""
        place = self.place
        path = _percent_encoded(place.path, "%\r\n:,")
        message = _percent_encoded(_one_line(self.message), "%")
        return f"::{self.severity} file={path},line={place.line},col={place.column}::{message}"


class ContentError(Exception):
    """The content has errors, so no site was made. `problems` holds them all, with any warnings."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = once_each(problems)
        super().__init__("\n".join(map(str, self.problems)))


def once_each(problems: Iterable[Problem]) -> list[Problem]:
    """A base's problem is found again in each layer over it, perhaps with other advice."""
    first: dict[tuple[Place, str], Problem] = {}
    for problem in problems:
        first.setdefault((problem.place, _ADVICE.sub("", problem.message)), problem)
    return list(first.values())


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def as_warnings(problems: Iterable[Problem], kind: str) -> list[Problem]:
    return [replace(problem, severity="warning", kind=kind) for problem in problems]


def report_lines(problems: Iterable[Problem]) -> Iterator[str]:
    """The first few warnings of each kind, with a count of the rest, and then every error."""
    errors: list[Problem] = []
    kinds: dict[str, list[Problem]] = defaultdict(list)
    for problem in once_each(problems):
        alike = errors if problem.severity == "error" else kinds[problem.kind or _PARTICULARS.sub("", problem.message)]
        alike.append(problem)
    for alike in sorted(kinds.values(), key=len):
        if len(alike) > _SHOWN_OF_A_KIND:
            files = len({problem.place.path for problem in alike})
            what = f"{len(alike)} {alike[0].kind or 'warnings of one kind'} in {files} file{'s' * (files > 1)}"
            yield f"{what}. The first {_SHOWN_OF_A_KIND} follow; 'rulesite check --all' lists every one."
        yield from map(str, alike[:_SHOWN_OF_A_KIND])
    yield from map(str, errors)


def suggestion(typed: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known one, or all of them if they are few."""
    names = {name.casefold(): name for name in known}
    if near := get_close_matches(typed.casefold()[:100], names, 1):
        return f"; did you mean '{names[near[0]]}'?"
    return f"; use one of: {', '.join(names.values())}" if 0 < len(names) <= 24 else ""


def quoted(text: str) -> str:
    """What someone typed, cut short enough for a message."""
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def _one_line(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def _percent_encoded(text: str, special: str) -> str:
    return "".join(f"%{ord(char):02X}" if char in special else char for char in text)
