"""The links on each row of a table that take it to a tool."""

from urllib.parse import quote

from markupsafe import Markup

from rulesite.link.linked import LinkedGame
from rulesite.markup import ROOT
from rulesite.model.table import Row, Table
from rulesite.model.widgets.tracker import TrackerWidget

Actions = dict[str, str]
"""Each link's text, by its address less the row's id."""


def row_actions(linked: LinkedGame, table: Table) -> Actions:
    """The table's own `action`, and one for each tracker that takes its rows as foes."""
    trackers = [
        linked.targets.widgets[key]
        for key, widget in linked.game.widgets.items()
        if isinstance(widget.shape, TrackerWidget) and widget.shape.foes == table.id
    ]
    actions = {
        f"{tracker.url.partition('#')[0]}?add=": f"Add to {tracker.title if trackers[1:] else 'the fight'}"
        for tracker in trackers
    }
    if own := table.settings.action:
        actions[f"{linked.targets.address(own.page).url.partition('#')[0]}?{quote(own.parameter)}="] = own.label
    return actions


def action_links(actions: Actions, row: Row) -> Markup:
    link = Markup('<a class="rs-button" href="{}">{}</a>')
    return Markup(" ").join(link.format(f"{ROOT}{start}{row.id}", label) for start, label in actions.items())
