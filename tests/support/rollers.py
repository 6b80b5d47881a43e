"""A small game with one widget of each kind and rule, for the tests of rollers."""

import re
from pathlib import Path

TABLES = {
    "difficulties": """
title: Difficulties
columns: {name: text, target: int, common: bool}
rows:
  - {name: Easy, target: 5, common: yes}
  - {name: Hard, target: 15, common: yes}
  - {name: Absurd, target: 30, _origin: house}
""",
    "forging": """
title: Forging
roll: 1d6
modifier: Skill
columns: {roll: range, result: markdown}
rows:
  - {roll: 2 or less, result: Slag}
  - {roll: 3-6, result: A plain blade}
  - {roll: 7+, result: "A wonder: see [[table:wonders]]"}
""",
    "wonders": """
title: Wonders
roll: 1d4
columns: {roll: range, result: markdown}
rows:
  - {roll: 1-3, result: "It sings for 1d8 days. See [[table:omens]]."}
  - {roll: 4, result: "Start over on [[table:forging]]"}
""",
    "omens": """
title: Omens
columns: {name: text, suit: {type: enum, values: [Doom, Hope]}, worth: int, copies: int}
rows:
  - {name: Raven, suit: Doom, worth: 5, copies: 2}
  - {name: Bell, suit: Doom, worth: 2, copies: 1}
  - {name: Dawn, suit: Hope, worth: 3, copies: 2}
""",
}

RULINGS = {"rulings.yml": "- {name: Share of rest, question: Q, readings: [Half, All], taken: 1, why: W, switch: true}"}


def game_files(widgets, prose=""):
    """The files of a game whose start page shows these widgets, given as id → YAML."""
    embeds = "".join(f"\n![[widget:{name}]]\n" for name in widgets)
    return (
        {"pages/index.md": f"# Demo\n\n{prose}\n{embeds}"}
        | {f"tables/{name}.yml": text for name, text in TABLES.items()}
        | {f"widgets/{name}.yml": text for name, text in widgets.items()}
    )


def ready(page, name):
    """A widget, once it has loaded."""
    widget = page.locator(f'rule-widget[data-widget="{name}"][data-state="ready"]')
    widget.wait_for()
    return widget


def unfolded(widget):
    """A roller, with all its odds in view."""
    if not widget.locator(".rs-working[open]").count():
        widget.get_by_text("All the odds").click()
    widget.locator(".rs-working > div").first.wait_for()
    return widget


def widget_opener(page, site, game):
    """A function that goes to one of a game's pages, and gives a widget there."""

    def visit(address, name):
        page.goto(f"{site.url}{game}/{address}/")
        return ready(page, name)

    return visit


def entries(page):
    return page.locator("[role=log] [data-total]")


GENERATOR_TABLES = {
    "tables/metals.yml": """
title: Metals
roll: d4
columns: {roll: range, result: markdown}
rows:
  - {roll: 1-2, result: tin}
  - {roll: 3, result: <b>gold</b> & lead}
  - {roll: 4, result: "[[roll:metals]] on [[roll:metals]]"}
""",
    "tables/callings.yml": """
title: Callings
columns: {name: text, place: text, names: {type: list}, wage: int, tool: markdown}
rows:
  - {name: Tinker, place: road, names: [Ada, Bo], wage: 2, tool: "a [[roll:metals]] pan"}
  - {name: Drover, place: road, names: [Cy], wage: 10, tool: a crook}
  - {name: Clerk, place: town, names: [Di], wage: 5, tool: a pen}
""",
    "tables/keepsakes.yml": """
title: Keepsakes
roll: 2d2
columns: {result: text, calling: {type: ref, table: callings}}
rows:
  - {result: a rivet, calling: Tinker}
  - {result: a spout, calling: Tinker}
  - {result: a <bell>, calling: Drover}
""",
}


def traveller():
    """The manual's own generator."""
    manual = (Path(__file__).parents[2] / "docs/widgets.md").read_text(encoding="utf-8")
    return re.search(r"```yaml\n(type: generator\n.*?)```", manual, re.DOTALL)[1]
