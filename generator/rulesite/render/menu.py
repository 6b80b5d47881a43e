"""A game's menu. It travels in each page's front matter, so a page's cost does not grow with the site."""

from dataclasses import dataclass

from rulesite.link.linked import LinkedGame
from rulesite.link.targets import GENERATED_PAGES, Target

_MOST_UNLISTED = 60

Item = tuple[Target, str]


@dataclass(frozen=True)
class Menu:
    groups: list[tuple[str, list[Item]]]
    left_out: list[Item]
    """Pages that `nav` does not name, when they are too many for a menu. The start page lists them."""

    @property
    def pages(self) -> list[Target]:
        """Every page, in reading order."""
        items = [*(item for _, group in self.groups for item in group), *self.left_out]
        return list(dict.fromkeys(target for target, _ in items if target.kind == "page"))


def menu_of(linked: LinkedGame) -> Menu:
    pages = linked.targets.pages
    groups: list[tuple[str, list[Target]]] = [("", [])]
    for entry in linked.game.about.shape.nav:
        if isinstance(entry, dict):
            groups += [(title, [*map(linked.targets.address, addresses)]) for title, addresses in entry.items()]
        else:
            groups += [("", [])] if groups[-1][0] else []
            groups[-1][1].append(linked.targets.address(entry))
    listed = {target for _, targets in groups for target in targets}
    if pages["index"] not in listed:
        groups[0][1].insert(0, pages["index"])
    rest = [pages[key] for key in linked.pages if key != "index" and pages[key] not in listed]
    left_out = rest if len(rest) > _MOST_UNLISTED else []
    if not left_out:
        groups.append(("More" if groups[-1][0] else "", rest))
    groups.append(("Reference", [pages[key] for key in GENERATED_PAGES if pages[key] not in listed]))

    def items(targets: list[Target]) -> list[Item]:
        return [(target, "Start" if target is pages["index"] else target.title) for target in targets]

    return Menu([(title, items(targets)) for title, targets in groups if targets], items(left_out))
