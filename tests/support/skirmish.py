"""The game that holds the example in docs/tracker.md."""

import re

from support.projects import CHECKOUT

SKIRMISH = {
    "widgets/fight.yml": re.search(r"```yaml\n(.*?)```", (CHECKOUT / "docs/tracker.md").read_text("utf-8"), re.S)[1],
    "widgets/hero.yml": """
        type: sheet
        title: Hero
        sections:
          - title: Body
            fields:
              name: text
              hp: {type: counter, label: HP, max: 6}
              might: {type: counter, max: 10}
              armor: {type: number, default: 1}
              speed: {type: number, default: 2}
              woes: {type: list, table: conditions}
        """,
    "tables/foes.yml": """
        title: Foes
        columns: {name: text, hit_dice: dice, might: int, armor: int, speed: int, bite: dice}
        rows:
          - {name: Rat, hit_dice: 1d4, speed: 5, bite: 1d3}
          - {name: Ogre, hit_dice: 8, might: 14, armor: 2, bite: 1d10}
        """,
    "tables/conditions.yml": """
        title: Conditions
        columns: {name: text, effect: markdown}
        rows: [{name: Winded, effect: You move at half speed.}]
        """,
    "pages/index.md": "# Hero\n\n![[widget:hero]]",
    "pages/fight.md": "# Fight\n\n![[widget:fight]]",
}
