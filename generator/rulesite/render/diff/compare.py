"""Pairing the items of two versions, so that a rename is not taken for a removal and an addition."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from rulesite.names import slug
from rulesite.render.diff.item import Item

_MOST_COMPARISONS = 40_000
_ALIKE = 0.6


@dataclass(frozen=True)
class Change:
    """An item that was added has no `old`, and one that was removed has no `new`."""

    old: Item | None
    new: Item | None
    parts: list["Change"]

    @property
    def item(self) -> Item:
        item = self.new or self.old
        assert item
        return item

    @property
    def is_own(self) -> bool:
        """Whether the item itself changed, and not only its parts."""
        old, new = self.old, self.new
        return not old or not new or (old.id, old.name, old.values) != (new.id, new.name, new.values)


def compare(old: list[Item], new: list[Item], unread: set[str]) -> list[Change]:
    """Every pair, changed or not. Nothing counts as added or removed from a file in `unread`."""
    earlier = _pairs(old, new)
    changes = []
    for item in new:
        if before := earlier.get(item):
            changes.append(Change(before, item, compare(before.parts, item.parts, unread)))
        elif item.path not in unread:
            changes.append(Change(None, item, []))
    kept = set(earlier.values())
    return changes + [Change(item, None, []) for item in old if item not in kept and item.path not in unread]


def _pairs(old: list[Item], new: list[Item]) -> dict[Item, Item]:
    """The old item for each new one that has one, by the surest evidence first."""
    pairs: dict[Item, Item] = {}
    free = dict.fromkeys(old)

    def pair(old_key: Callable[[Item], Hashable], new_keys: Callable[[Item], Iterable[Hashable]]) -> None:
        waiting: dict[Hashable, deque[Item]] = defaultdict(deque)
        for item in free:
            waiting[item.kind, old_key(item)].append(item)
        for item in new:
            for key in () if item in pairs else new_keys(item):
                if key and (queue := waiting.get((item.kind, key))):
                    pairs[item] = queue.popleft()
                    del free[pairs[item]]
                    break

    pair(lambda item: item.id, lambda item: () if item.numbered else [item.id])
    pair(lambda item: item.id, lambda item: sorted(item.was))
    pair(lambda item: item.name, lambda item: () if item.numbered else [item.name])
    pair(lambda item: slug(item.name), lambda item: sorted(item.aliases))
    pair(lambda item: (item.id, _substance(item)), lambda item: [(item.id, _substance(item))])
    pair(_substance, lambda item: [_substance(item)] if item.numbered or len(_substance(item)) > 1 else ())
    pair(lambda item: item.id, lambda item: [item.id])
    left = [item for item in new if item not in pairs]
    if len(left) * len(free) <= _MOST_COMPARISONS:
        substance = {item: _substance(item) for item in (*left, *free)}
        for item in left:
            scores = {each: _likeness(substance[item], substance[each]) for each in free if each.kind == item.kind}
            if scores and scores[best := max(scores, key=scores.__getitem__)] >= _ALIKE:
                pairs[item] = best
                del free[best]
    return pairs


def _substance(item: Item) -> frozenset[tuple[str, str]]:
    """What an item says, whatever it is called and wherever it falls on the dice."""
    values = {label: value.text for label, value in item.values.items() if not label.startswith(("chance", "origin"))}
    words = {(label, word) for label, text in values.items() if text != item.name for word in text.split()}
    return frozenset(words | {("", part.name) for part in item.parts})


def _likeness(first: frozenset[tuple[str, str]], second: frozenset[tuple[str, str]]) -> float:
    shared = len(first & second)
    return shared / len(first | second) if shared > 1 else 0
