"""A game's menu: a tree, from `nav` and from the pages' folders.

Each page carries only the part that is near it, so a page's cost does not grow with the site.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape
from pathlib import PurePosixPath

from rulesite.link.catalogue import folder_id
from rulesite.link.linked import LinkedGame
from rulesite.link.paths import shared_folders
from rulesite.link.targets import LinkError, Target
from rulesite.link.urls import Urls, urls_of
from rulesite.markup import ROOT
from rulesite.markup.nodes import Node
from rulesite.memory import remembered
from rulesite.model.game import NavEntry
from rulesite.names import fold, slug

_LONGEST_LIST = 60
_PART_OF_A_LIST = 30
_MOST_IN_OPEN_GROUPS = 80
_SIDEBARS = ("pages/_sidebar.md", "pages/summary.md")
"""Docsify and GitBook keep their menus in these."""


@dataclass(eq=False)
class Branch:
    title: str
    target: Target | None = None
    """A named group has none."""
    children: "list[Branch]" = field(default_factory=list)

    def walk(self, trail: "tuple[Branch, ...]" = ()) -> "Iterator[tuple[Branch, ...]]":
        """The way to it and to each branch below it, in reading order."""
        yield (trail := (*trail, self))
        for child in self.children:
            yield from child.walk(trail)

    @property
    def url(self) -> str:
        if self.target:
            return self.target.url
        return next(trail[-1].target.url for trail in self.walk() if trail[-1].target)


class Menu:
    def __init__(self, linked: LinkedGame) -> None:
        self.groups = _Planter(linked).groups()
        """The top of the tree. A group with no title holds what stands between the named ones."""
        self.start = linked.targets.pages["index"]
        self._trails: dict[str, tuple[Branch, ...]] = {}
        for trail in (trail for group in self.groups for trail in group.walk()):
            if trail[-1].target:
                self._trails.setdefault(trail[-1].target.url, trail)
        self._all_open = sum(len(group.children) for group in self.groups if group.title) <= _MOST_IN_OPEN_GROUPS

    @property
    def pages(self) -> list[Target]:
        """Every page, in reading order."""
        return [target for *_, last in self._trails.values() if (target := last.target) and target.kind == "page"]

    @property
    def is_cut_short(self) -> bool:
        """Whether some page can be reached only from the start page's list."""
        groups = (trail[-1] for group in self.groups for trail in group.walk() if not trail[-1].target)
        return any(self.is_long(group.children) for group in groups)

    @staticmethod
    def is_long(branches: list[Branch]) -> bool:
        """Whether the menu shows only part of a list."""
        return len(branches) > _LONGEST_LIST

    def below(self, page: Target) -> list[Branch]:
        return self._trails[page.url][-1].children if page.url in self._trails else []

    def html(self, url: str) -> str:
        """The menu of the page at an address."""
        trail, out = self._trails.get(url, ()), []
        for group in self.groups:
            if group.title and not self._all_open and group is not self.groups[-1]:
                out.append(self._list(Branch("", None, [group]), trail, url))
            else:
                out.append(f'<p class="rs-menu-group">{escape(group.title)}</p>' * bool(group.title))
                out.append(self._list(group, trail, url))
        return "".join(out)

    def _list(self, parent: Branch, trail: tuple[Branch, ...], url: str) -> str:
        branches, rest = parent.children, ""
        if self.is_long(branches):
            here = next((branches.index(each) for each in trail if each in branches), 0)
            first = max(0, min(here - _PART_OF_A_LIST // 2, len(branches) - _PART_OF_A_LIST))
            whole = f"{ROOT}{(parent.target or self.start).url}#all__pages"
            rest = f'<li><a class="rs-branch" href="{whole}">All {len(branches):,} pages</a></li>'
            branches = branches[first : first + _PART_OF_A_LIST]
        return f"<ul>{''.join(self._item(branch, trail, url) for branch in branches)}{rest}</ul>"

    def _item(self, branch: Branch, trail: tuple[Branch, ...], url: str) -> str:
        is_open = bool(branch.children) and branch in trail
        current = ' aria-current="page"' * bool(branch.target and branch.target.url == url)
        closed = ' class="rs-branch"' * bool(branch.children and not is_open)
        link = f'<a href="{ROOT}{branch.url}"{current}{closed}>{escape(branch.title)}</a>'
        return f"<li>{link}{self._list(branch, trail, url) if is_open else ''}</li>"


class _Planter:
    def __init__(self, linked: LinkedGame) -> None:
        self.linked, self.game, self.targets = linked, linked.game, linked.targets
        self.paths = self.targets.folders | {page.target.id: page.path for page in self.targets.catalogue.written}
        self.branches = {key: Branch(page.title, page) for key, page in self.targets.pages.items()}
        self.branches["index"].title = "Start"
        self.placed: set[str] = set()
        self.by_title: dict[str, list[str]] = defaultdict(list)
        for key in self.paths:
            page = self.game.pages.get(key)
            for title in {self.branches[key].title, (page and page.shape.title) or ""}:
                self.by_title[fold(title)].append(key)

    def groups(self) -> list[Branch]:
        groups = [Branch("")]
        for branch in list(self._named(self.game.about.shape.nav)) or self._from_sidebar():
            if branch.target:
                groups += [Branch("")] if groups[-1].title else []
            (groups[-1].children if branch.target else groups).append(branch)
        if "index" not in self.placed:
            groups[0].children.insert(0, self._branch(self.targets.pages["index"]))
        rest = self._plant_the_rest()
        groups.append(Branch("More" if groups[-1].title else "", None, rest))
        holding = {"glossary": self.targets.glossary, "rulings": self.targets.rulings}
        empty = [key for key, entries in holding.items() if not entries and not self.game.strict]
        generated = [key for key in self.game.generated_pages if key not in {*self.placed, *self.paths, *empty}]
        groups.append(Branch("Reference", None, [self.branches[key] for key in generated]))
        return [group for group in groups if group.children]

    def _branch(self, target: Target) -> Branch:
        """Only a page's first place in the menu has other pages below it."""
        if target.kind != "page" or target.id in self.placed:
            return Branch(target.title, target)
        self.placed.add(target.id)
        return self.branches[target.id]

    def _named(self, entries: Iterable[NavEntry]) -> Iterator[Branch]:
        for entry in entries:
            if isinstance(entry, str):
                yield self._branch(self.targets.address(entry))
                continue
            for title, inner in entry.items():
                if children := list(self._named([inner] if isinstance(inner, str) else inner)):
                    yield Branch(title, None, children)

    def _from_sidebar(self) -> list[Branch]:
        key = next((key for key, path in self.paths.items() if path.lower() in _SIDEBARS), None)
        if self.game.strict or not key:
            return []
        blocks = [block for section in self.linked.outlines[key].sections for block in section.blocks]
        branches = self._listed(Node("", blocks), self.paths[key], urls_of(self.game, self.targets))
        if branches:
            self.placed.add(key)
        return branches

    def _listed(self, holder: Node, source: str, urls: Urls) -> list[Branch]:
        branches: list[Branch] = []
        for item in (item for each in holder.elements() if each.tag in ("ul", "ol") for item in each.elements()):
            label = Node("", [child for child in item.children if getattr(child, "tag", "") not in ("ul", "ol")])
            branch = Branch("")
            with suppress(LinkError):
                href = next((node.attributes.get("href", "") for node in label.walk() if node.tag == "a"), "")
                page, section = urls.link(href, source)
                branch = branch if isinstance(page, str) else self._branch(self.targets.section(page, section))
            branch.title = label.words() or branch.title
            branch.children += self._listed(item, source, urls)
            branches += [branch] if branch.target or branch.children else []
        return branches

    def _plant_the_rest(self) -> list[Branch]:
        """Each page that has no place yet goes below its parent. Those with none are returned."""
        top: list[Branch] = []
        parents: dict[str, str] = {}
        keys = sorted((key for key in self.paths if key not in self.placed), key=self._order)
        for key in keys:
            for parent in self._parents(key):
                above = [parent]
                while above[-1] in parents and len(above) < _PART_OF_A_LIST:
                    above.append(parents[above[-1]])
                if key not in above and above[-1] not in parents and parent != "index":
                    parents[key] = parent
                    break
        # A folder whose pages all went elsewhere is left out.
        children = Counter(parents.values())
        for key in sorted(self.targets.folders.keys() - self.placed, key=lambda key: -self.paths[key].count("/")):
            if not children[key]:
                keys.remove(key)
                children[parents.pop(key, "")] -= 1
        for key in keys:
            (self.branches[parents[key]].children if key in parents else top).append(self.branches[key])
        return top

    def _parents(self, key: str) -> Iterator[str]:
        """Where a page might go, best first: under the page that its `parent` names, or else under its folder's."""
        page = self.game.pages.get(key)
        for typed in page.shape.parent[:1] if page else ():
            name = typed.strip("[]").partition("|")[0]
            if alike := [other for other in self.by_title.get(fold(name), ()) if other != key]:
                yield max(alike, key=lambda other: (shared_folders(other, key), -len(other)))
            elif page and (named := self.targets.page_named(name, self.paths[key])) and named.id in self.paths:
                yield named.id
        while key := key.rpartition("/")[0]:
            yield from [folder] if (folder := folder_id(self.game, key)) in self.paths else []

    def _order(self, key: str) -> tuple[float, bool, list[tuple[int, str]]]:
        """By `nav_order`, and then by name, with 2 before 10. A note that is named after its folder comes first."""
        page = self.game.pages.get(key)
        order = page.shape.nav_order if page and page.shape.nav_order is not None else math.inf
        return order, *_order_by_name(key, self.paths[key])


@remembered
def _order_by_name(key: str, path: str) -> tuple[bool, list[tuple[int, str]]]:
    pieces, file = re.findall(r"([^0-9]*)([0-9]{0,15})", key.rpartition("/")[2]), PurePosixPath(path)
    natural = [pair for words, digits in pieces for pair in ((0, words), (int(digits or -1), ""))]
    return slug(file.stem) != slug(file.parent.name), natural
