"""The pages `changes`, which holds a layer against its base, and `errata`, which holds a game against its past."""

from collections.abc import Iterator, Mapping
from functools import partial

from rulesite.link.linked import LinkedGame
from rulesite.render.diff.comparison import Comparison
from rulesite.render.frame import Frame, PageFile, heading
from rulesite.render.templating import block

_LEADS = {
    "changes": ("All that differs from {}. Each line gives its rule, and then ours.", "Nothing differs from {}."),
    "errata": (
        "All that has changed since {}. Each line gives the old rule, and then the new.",
        "No rule has changed since {}.",
    ),
}


def difference_pages(linked: LinkedGame, frame: Frame, pages: Mapping[str, Comparison]) -> Iterator[PageFile]:
    for key, comparison in pages.items():
        target = linked.targets.pages[key]
        blocks = partial(_blocks, key, target.title, comparison)
        yield frame.page(target.url, target.title, linked.game.about.document.path, blocks)


def _blocks(key: str, title: str, comparison: Comparison) -> Iterator[str]:
    groups = comparison.groups()
    lead = "This game is new since {}." if comparison.is_new else _LEADS[key][not groups]
    yield from (heading(title), block("common.wrapped", "lead", lead.format(comparison.since)))
    for name, lines in groups.items():
        yield from (heading(name, 2), block("marks.lines", lines))
