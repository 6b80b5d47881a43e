"""How a game differs from its base, or from an earlier revision, as players are shown it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rulesite.link.linked import EarlierValue, LinkedGame
from rulesite.link.targets import Target
from rulesite.names import fold
from rulesite.render.diff.compare import Change, compare
from rulesite.render.diff.item import Item
from rulesite.render.diff.items import game_item
from rulesite.render.diff.values import clipped, describe

_GROUPS = {"term": "Glossary", "formula": "Formulas", "widget": "Tools", "ruling": "Rulings", "image": "Pictures"}
_UNTOLD = {
    "game": ("summary", "aliases", "extends", "order", "nav", "accent", "logo", "cover", "fonts"),
    "image": ("checksum",),
}
"""Values that are no rules, by the kind of item that has them."""


@dataclass(frozen=True)
class Line:
    subject: str
    target: Target | None
    """None for what is gone, or has no address."""
    verb: str
    details: list[str]


class Comparison:
    def __init__(self, old: LinkedGame | None, new: LinkedGame, since: str, unspoken: Collection[Target]) -> None:
        """Nothing is said of the `unspoken`, which are secret now, whatever they were before."""
        self.old, self.since, self.is_new = old, since, old is None
        self._addresses = {target.url for target in unspoken}
        self._names = [fold(target.title) for target in unspoken]
        unread = {*old.game.unread, *new.game.unread} if old else set()
        items = [game_item(each, as_read=True) for each in (old, new) if each]
        self.game = Change(items[0], items[-1], compare(items[0].parts, items[-1].parts, unread))

    def groups(self) -> dict[str, list[Line]]:
        groups = {"The game": list(self._lines(self.game))}
        for change in self._spoken(self.game.parts):
            lines = (line for each in (change, *self._spoken(change.parts)) for line in self._lines(each))
            groups.setdefault(_GROUPS.get(change.item.kind) or change.item.name, []).extend(lines)
        return {title: lines for title, lines in groups.items() if lines}

    def changed(self) -> Iterator[tuple[Target, Change]]:
        for change in self._spoken(self.game.parts):
            for each in (change, *self._spoken(change.parts)):
                if each.new and each.new.target and any(self._lines(each)):
                    yield each.new.target, each

    def differs(self, change: Change) -> bool:
        return any(any(self._lines(each)) for each in (change, *change.parts))

    def earlier_values(self) -> Iterator[tuple[tuple[Target, str], EarlierValue]]:
        """What each changed cell or definition held, by its row or term and its key."""
        for target, change in self.changed():
            if change.old and change.new and target.kind in ("row", "term"):
                old, new = _texts(change.old), _texts(change.new)
                for key in (key for key in old | new if old.get(key) != new.get(key)):
                    if self.may_say(text := old.get(key, "")):
                        yield (target, key), EarlierValue(self.since, text, change.old.is_book)

    def _spoken(self, changes: list[Change]) -> list[Change]:
        hidden = (not each.new and (self._addresses.intersection(each.item.addresses[:1])) for each in changes)
        return [each for each, is_hidden in zip(changes, hidden, strict=True) if not is_hidden]

    def is_any_unspoken(self, addresses: set[str]) -> bool:
        return bool(addresses & self._addresses)

    def may_say(self, text: str) -> bool:
        return not self._names or not any(name in fold(text) for name in self._names)

    def _lines(self, change: Change) -> Iterator[Line]:
        old, new, item = change.old, change.new, change.item
        if not old or not new:
            values = (f"{_label(item, key)}: {text}" for key, text in _texts(item).items() if key != "origin")
            details = [clipped(text) for text in values if new and item.kind in ("row", "term", "formula")]
            if new or self.may_say(item.name):
                yield Line(item.name, new.target if new else None, "added" if new else "removed", details)
            return
        details = (
            [f"Once called {old.name}"] if old.name != new.name and new.kind != "game" and not new.numbered else []
        )
        for key in (key for key in old.values | new.values if not key.startswith(_UNTOLD.get(item.kind, ()))):
            before, after = old.values.get(key), new.values.get(key)
            if before != after and key != "asks":
                details += [f"{_label(new, key)}: {text}" for text in describe(before, after, clipped)]
        if details or (item.kind == "image" and old.values != new.values):
            yield Line(item.name, new.target, "changed", list(filter(self.may_say, details)))


def _texts(item: Item) -> dict[str, str]:
    return {key: value.text for key, value in item.values.items() if key != "asks"}


def _label(item: Item, key: str) -> str:
    return item.labels.get(key) or key[:1].upper() + key[1:]
