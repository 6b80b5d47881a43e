"""What shows beside a thing that is secret, or that a layer or an erratum has changed."""

from html import escape

from markupsafe import Markup

from rulesite.link.linked import LinkedGame
from rulesite.link.targets import Target
from rulesite.link.weave import dice_button
from rulesite.render.templating import block


def badges(linked: LinkedGame, target: Target) -> Markup:
    marks = linked.marks.get(target)
    return block("marks.badges", marks) if marks else Markup()


def badge_line(linked: LinkedGame, target: Target) -> Markup:
    return Markup('<p class="rs-marks">{}</p>').format(found) if (found := badges(linked, target)) else Markup()


def with_base_copy(linked: LinkedGame, target: Target, html: Markup) -> Markup:
    """A block, which says where the base's version of it is, if it has one."""
    path = linked.base_copies.get(target)
    return html.replace(" ", Markup(' data-base="{}" ').format(path), 1) if path else html


def with_earlier(linked: LinkedGame, target: Target, key: str, html: str) -> str:
    """A cell or definition, with the base's value a tap away if a layer changed it."""
    if (earlier := linked.earlier.get((target, key))) is None:
        return html
    pieces = linked.game.dialect.split(earlier.text)
    before = "".join(dice_button(dice, piece) if dice else escape(piece) for piece, dice in pieces)
    return str(block("marks.changed", Markup(html), Markup(before), earlier))
