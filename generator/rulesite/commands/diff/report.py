"""A game's changes as Markdown."""

from collections.abc import Iterable, Iterator

from rulesite.commands.markdown_text import escaped
from rulesite.render.diff.compare import Change
from rulesite.render.diff.item import Item
from rulesite.render.diff.values import clipped, describe

_MOST_LINES = 150
_KEEPS_ADDRESS = {"row": "_was", "term": "was"}
_GROUPS = {"term": "Glossary", "formula": "Formulas", "widget": "Widgets", "ruling": "Rulings", "image": "Images"}


def shown(text: str, longest: int = 300) -> str:
    return escaped(clipped(text, longest))


def game_report(game: Change) -> list[str]:
    """Its paragraphs. There are none if nothing changed."""
    groups: dict[str, list[str]] = {"Settings": list(_lines(game, "Game"))}
    for change in game.parts:
        item = change.item
        heading = _GROUPS.get(item.kind) or f"{item.kind.capitalize()}: {shown(item.name)}"
        lines = [*_lines(change, f"The {item.kind}" if item.kind not in _GROUPS else None)]
        groups.setdefault(heading, []).extend([*lines, *(line for part in change.parts for line in _lines(part))])
    groups["Pages affected"] = list(_pages(game)) if game.old and game.new else []
    groups["Addresses that would break"] = list(_broken(game, set(_addresses(game.new))))
    sections = [text for heading, lines in groups.items() if lines for text in (f"### {heading}", _capped(lines))]
    return [f"## {shown(game.item.name)}", *sections] if sections else []


def _capped(lines: list[str]) -> str:
    more = [f"- … and {len(lines) - _MOST_LINES:,} more"] if len(lines) > _MOST_LINES else []
    return "\n".join(lines[:_MOST_LINES] + more)


def _lines(change: Change, subject: str | None = None) -> Iterator[str]:
    old, new, item = change.old, change.new, change.item
    name = f"**{shown(item.name)}**"
    if not old or not new:
        yield f"- {'Added' if new else 'Removed'} {item.kind} {name}{_summary(item)}"
        return
    if old.name != new.name and not new.numbered:
        kept = old.id != new.id and old.id in new.was
        yield f"- Renamed {item.kind} **{shown(old.name)}** → {name}{', and its old address is kept' * kept}"
    elif old.id != new.id and not new.numbered:
        yield f"- {subject or name}, id: {shown(old.id)} → {shown(new.id)}"
    for label in old.values | new.values:
        before, after = old.values.get(label), new.values.get(label)
        for text in describe(before, after, shown) if before != after else ():
            yield f"- {subject or name}, {shown(label)}: {text}"


def _summary(item: Item) -> str:
    if item.kind in ("table", "page", "game"):
        names = [part.name for part in item.parts if item.kind != "game"]
        return f": {shown(', '.join(names))}" if names else ""
    values = (f"{label}: {value.text}" for label, value in item.values.items() if value.text != "book")
    return f" ({text})" if (text := shown("; ".join(values))) else ""


def _all(change: Change) -> Iterator[Change]:
    yield change
    for part in change.parts:
        yield from _all(part)


def _pages(game: Change) -> Iterator[str]:
    """The pages of today's site that show, or link to, something that changed."""
    assert game.new
    titles: dict[str, str] = {}
    for change in filter(lambda change: change.is_own, _all(game)):
        for target in (target for item in (change.old, change.new) if item for target in item.shown_on):
            url = target.url.partition("#")[0]
            page = target.parent if target.parent and "#" in target.url else target
            titles[url] = page.title if "#" not in page.url else titles.get(url, "")
    known = {item.addresses[0]: item.name for item in game.new.parts if item.addresses}
    present = {address.partition("#")[0] for address in _addresses(game.new)}
    for url in sorted(titles.keys() & present):
        yield f"- {shown(known.get(url) or titles[url] or url.split('/')[-2].capitalize())}: `/{url}`"


def _addresses(item: Item | None) -> Iterator[str]:
    if item:
        yield from item.addresses
        yield from (address for part in item.parts for address in _addresses(part))


def _broken(change: Change, present: set[str]) -> Iterable[str]:
    old, new = change.old, change.new
    lost = [address for address in dict.fromkeys(old.addresses) if address not in present] if old else []
    if not old or not lost:
        return (line for part in change.parts for line in _broken(part, present))
    listed = ", ".join(f"`/{address}`" for address in lost)
    within = ", with every address in it" if old.parts else ""
    return [f"- {listed}{within}: {_advice(old, new, lost)}"]


def _advice(old: Item, new: Item | None, lost: list[str]) -> str:
    key = _KEEPS_ADDRESS.get(old.kind)
    ids = [each for each in (old.id, *sorted(old.was)) if any(a.endswith((f"#{each}", f"/{each}/")) for a in lost)]
    if not new:
        return "removed." + (f" If it was renamed, add `{key}: [{old.id}]` to the new {old.kind}." if key else "")
    moved = f"now `/{new.addresses[0]}`."
    if key and ids and new.id not in ids:
        return f"{moved} To keep it, add `{key}: [{', '.join(sorted({*ids, *new.was}))}]` to **{shown(new.name)}**."
    if old.kind == "ruling":
        return f"{moved} To keep it, add `id: {old.id}` to the ruling."
    if old.kind in ("table", "page") and old.id != new.id:
        return f"{moved} To keep it, give the file its old name."
    return moved
