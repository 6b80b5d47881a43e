"""What a game's start page offers for play, above its author's own words."""

from rulesite.link.linked import LinkedGame
from rulesite.link.targets import Target
from rulesite.render.identity import Identity
from rulesite.render.templating import block

_ROLLERS = ("roll", "table", "draw", "generator")
_MOST_ROLLS, _MOST_RULES = 3, 6
_USES_OF_A_COMMON_RULE = 3


def main_sheet(linked: LinkedGame) -> str | None:
    """The address of the sheet that holds the game's characters."""
    sheets = [widget for widget in linked.game.widgets.values() if widget.shape.type == "sheet"]
    main = max(sheets, key=lambda widget: getattr(widget.shape, "main", False), default=None)
    return linked.targets.widgets[main.id].url.partition("#")[0] if main else None


def start_meta(linked: LinkedGame, identity: Identity) -> dict[str, object]:
    """The screen says what is used most. Without one, that is what the most pages mention."""
    game, targets = linked.game, linked.targets
    screen = list(dict.fromkeys(map(targets.address, game.about.shape.screen)))

    def uses(target: Target) -> int:
        """A roller is used as much as its rule is."""
        see = game.widgets[target.id].shape.see if target.kind == "widget" else None
        return len(linked.used_in.get(targets.address(see) if see else target, ()))

    rolls = [
        target
        for target in dict.fromkeys([*screen, *sorted(targets.widgets.values(), key=uses, reverse=True)])
        if target.kind == "widget"
        and game.widgets[target.id].shape.type in _ROLLERS
        and target.url.partition("#")[0] != targets.pages["index"].url
    ]
    rules = [target for target in screen if target.kind != "widget"]
    rules = rules or [term for term in targets.glossary.values() if uses(term) >= _USES_OF_A_COMMON_RULE]
    common = set(sorted(rules, key=uses, reverse=True)[:_MOST_RULES])
    shown = [(each, _origin(linked, each)) for each in rules if each in common]
    rolled = [(each, _origin(linked, each)) for each in rolls[:_MOST_ROLLS]]
    desk = block("site.desk", rolled, shown, main_sheet(linked), targets.pages["screen"].url)
    return {"desk": desk, "cover": identity.cover, "summary": game.about.shape.summary}


def _origin(linked: LinkedGame, target: Target) -> str:
    """What "Book only" judges a link by."""
    if target.kind == "widget":
        return linked.game.widgets[target.id].shape.origin
    return linked.game.terms[target.id].shape.origin if target.kind == "term" else "book"
