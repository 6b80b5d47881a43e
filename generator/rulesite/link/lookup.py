"""Looking things up by name, and what to say when that fails."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import Generic, TypeVar

from rulesite import limits
from rulesite.model.language import Language
from rulesite.names import fold
from rulesite.problems import suggestion

T = TypeVar("T")

_MOST_WORDS_IN_A_NAME = 12


class LinkError(Exception):
    """A link leads nowhere, or to several places. `sought` is the name that was not found.

    `hint` ends the message. It is costly, and so is not called unless the message is wanted.
    """

    def __init__(self, message: str, sought: str = "", hint: Callable[[], str] = str, kind: str = "dead links") -> None:
        super().__init__(message)
        self.sought, self.hint, self.kind = sought, hint, kind

    def __str__(self) -> str:
        return f"{self.args[0]}{self.hint()}"


class Hints:
    """Suggestions, for as long as few enough names have been compared to afford another."""

    def __init__(self) -> None:
        self.renew()

    def renew(self) -> None:
        self._compared = 0
        self._given: dict[tuple[str, str], str] = {}

    def among(self, what: str, typed: str, known: Iterable[str]) -> Callable[[], str]:
        def hint() -> str:
            if (what, typed) not in self._given and self._compared < limits.NAMES_COMPARED:
                names = list(known)
                self._compared += len(names)
                self._given[what, typed] = suggestion(typed, names)
            return self._given.get((what, typed), "")

        return hint


class Names(Generic[T]):
    """Things by name. An exact name beats an alias, which beats another case or spelling of either."""

    def __init__(self, language: Language, entries: Iterable[tuple[T, str, tuple[str, ...]]]) -> None:
        """Each entry is a thing, its name and its aliases."""
        self._language, self._entries = language, list(entries)

    @cached_property
    def _ranks(self) -> list[dict[str, list[T]]]:
        ranks: list[dict[str, list[T]]] = [defaultdict(list) for _ in range(4)]
        for thing, name, aliases in self._entries:
            ranks[0][name].append(thing)
            ranks[2][fold(name)].append(thing)
            for rank, keys in ((ranks[1], aliases), (ranks[3], map(fold, aliases))) if aliases else ():
                for key in dict.fromkeys(keys):
                    rank[key].append(thing)
        return ranks

    def find(self, name: str) -> list[T]:
        keys = (name, name, fold(name), fold(name))
        return next((rank[key] for rank, key in zip(self._ranks, keys, strict=True) if key in rank), [])

    def find_form(self, name: str) -> list[T]:
        """What a plural, or a name with another ending, is a form of."""
        return next((self._by_base[key] for key in self._forms(fold(name).split()) if key in self._by_base), [])

    def _forms(self, words: list[str]) -> Iterator[tuple[str, ...]]:
        plain = [self._language.base(word) for word in words] if len(words) <= _MOST_WORDS_IN_A_NAME else []
        for index, word in enumerate(words if plain else ()):
            yield from ((*plain[:index], base, *plain[index + 1 :]) for base in self._language.bases(word))

    @cached_property
    def _by_base(self) -> dict[tuple[str, ...], list[T]]:
        named = chain(self._ranks[3].items(), self._ranks[2].items())
        return {tuple(map(self._language.base, name.split())): things for name, things in named}

    @property
    def names(self) -> Iterable[str]:
        return self._ranks[0]

    def known(self) -> Iterable[str]:
        return chain(self._ranks[1], self._ranks[0])
