"""A game's files less what only the Guide may see. The public edition is read from these, so it holds no secret."""

from dataclasses import dataclass, field, replace

from rulesite.memory import remembered
from rulesite.model.document import Document, YamlNode
from rulesite.problems import Place


@dataclass(frozen=True)
class Withheld:
    files: set[str] = field(default_factory=set)
    """The paths of secret pages, tables and widgets."""
    entries: set[Place] = field(default_factory=set)
    """Secret rows, terms and rulings."""
    mentions: set[tuple[Place, str]] = field(default_factory=set)
    """Values that name a secret, such as a ref or a line of `nav`, each with its own place or its list's."""


def without(document: Document, withheld: Withheld) -> Document:
    paths = {document.path, *(each.path for each in document.beneath)}
    entries = frozenset(place for place in withheld.entries if place.path in paths)
    mentions = frozenset(mention for mention in withheld.mentions if mention[0].path in paths)
    return _without(document, entries, mentions) if entries or mentions else document


@remembered
def _without(document: Document, entries: frozenset[Place], mentions: frozenset[tuple[Place, str]]) -> Document:
    withheld = Withheld(set(), set(entries), set(mentions))
    root = _kept(document.root, None, withheld) or YamlNode(None, document.root.place)
    rows = document.root.key("rows")
    if rows and isinstance(root.value, dict) and rows not in root.value:
        root = replace(root, value=root.value | {rows: YamlNode(None, root.place)})
    return replace(document, root=root)


def _kept(node: YamlNode, holder: YamlNode | None, withheld: Withheld) -> YamlNode | None:
    """Nothing for a secret, or for a list or group that held only secrets, since its title may tell of them."""
    listed = holder if holder and isinstance(holder.value, list) else None
    if isinstance(node.value, str):
        places = (node.place, *([listed.place] if listed else []))
        return None if any((place, node.value) in withheld.mentions for place in places) else node
    if not node.value:
        return node
    if isinstance(node.value, list):
        items = [kept for item in node.value if (kept := _kept(item, node, withheld))]
        return replace(node, value=items) if items else None
    if listed and node.place in withheld.entries:
        return None
    values = {key: kept for key, item in node.value.items() if (kept := _kept(item, node, withheld))}
    return replace(node, value=values) if values else None
