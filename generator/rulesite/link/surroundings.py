"""All that the linking of one file may ask about the rest of its game."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from rulesite.dice.text import to_text, to_words
from rulesite.dice.tree import has_dice, substitute, variables
from rulesite.link.catalogue import Named
from rulesite.link.linked import LinkedGame
from rulesite.link.lookup import LinkError
from rulesite.link.mentions import Mentions
from rulesite.link.targets import Target
from rulesite.link.urls import Urls
from rulesite.memory import Consulted, remembered
from rulesite.model.language import Language
from rulesite.names import words_of
from rulesite.problems import quoted


class Words(NamedTuple):
    text: str
    dice: str | None = None
    """What a tap on them rolls."""


class Surroundings(Consulted):
    """A file is linked again when an answer changes. Those from the same `targets`, `urls` or `mentions` cannot."""

    def __init__(self, linked: LinkedGame, urls: Urls) -> None:
        game = self._game = linked.game
        self._formulas = linked.formulas
        self.strict, self.dialect, self.tables = game.strict, game.dialect, game.tables
        self.targets, self.urls, self.rulings_on = linked.targets, urls, linked.rulings_on
        self.mentions = _mentions(linked.targets.terms, game.language)

    def require(self, what: str, key: str) -> None:
        """Raises LinkError unless there is such a table, widget or formula."""
        kinds: dict[str, Collection[str]] = {
            "table": self.tables,
            "widget": self._game.widgets,
            "formula": self._formulas,
        }
        if key not in kinds[what]:
            raise LinkError(f"there is no {what} {quoted(key)}", key, self.targets.hints.among(what, key, kinds[what]))

    def formula(self, name: str) -> Words:
        self.require("formula", name)
        tree = self._formulas[name]
        if has_dice(tree) and not variables(tree):
            return Words(to_words(tree), to_text(tree))
        typed = self._game.formulas[name].tree
        used = {key: self._formulas[key] for key in variables(typed) if key in self._formulas}
        return Words(to_words(substitute(typed, {key: each for key, each in used.items() if not variables(each)})))

    def has_cards(self, table_id: str) -> bool:
        return table_id in self.tables and self.tables[table_id].has_cards

    def may_be_unread(self, sought: str, path: str) -> bool:
        """Whether what a dead link in one file seeks may be in another that could not be read."""
        words = self._game.unread and words_of(sought)
        return bool(words) and any(key != path and held.issuperset(words) for key, held in self._game.unread.items())


@remembered
def _mentions(terms: tuple[Named, ...], language: Language) -> Mentions[Target | None]:
    """A name that never links is still matched, so that no shorter name is linked inside it."""
    eager = [term.target for term in terms if term.autolink]
    repeats = Counter(target.title for target in eager)
    names: dict[str, Target | None] = {term.target.title: None for term in terms}
    return Mentions(names | {target.title: target for target in eager if repeats[target.title] == 1}, language)
