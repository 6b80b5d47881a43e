"""A small game that uses most of the content format."""

CANDLE = {
    "game.yml": """
        title: Candle
        summary: A small game for tests.
        sources:
          book: {title: Candle rules}
        nav: [index, combat]
        screen: [Ember Ward, table:mishaps, page:combat#wards]
    """,
    "glossary.yml": """
        - name: Will
          definition: How firm your mind is.
          aliases: [willpower]
        - name: Ember
          definition: A spark, spent on light.
        - name: Ember Ward
          definition: For one Ember, shrug off 1d4 burning.
          aliases: [fire shield]
          see: combat#wards
    """,
    "pages/index.md": """
        # Candle

        Remember Ember Ward. You will want Will, and a [[Witch's Knot|stout knot]].

        Read [[page:combat#wards]], then the [[table:gear]].
    """,
    "pages/combat.md": """
        # Combat

        A kick deals 1d8 − 3 and makes you Winded. Write `Ember` down.

        ## Wards

        An Ember Ward holds for a round.

        ![[table:mishaps]]

        ![[widget:kick]]
    """,
    "tables/conditions.yml": """
        title: Conditions
        terms: true
        origin: house
        missing: The book leaves this table out.
        columns: {name: text, effect: markdown}
        rows:
          - {name: Winded, effect: Your speed is halved for 1d4 rounds. Will ends it.}
          - {name: Singed, effect: Lose an Ember., _origin: book}
    """,
    "tables/gear.yml": """
        title: Gear
        terms: true
        columns:
          name: text
          kind: {type: enum, values: [weapon, tool]}
          damage: dice
          bulk: {type: number, label: Bulk (slots)}
          inflicts: {type: list, of: ref, table: conditions}
        rows:
          - {name: Tallow, kind: tool, bulk: 10, damage: 1d12}
          - {name: Épée, kind: weapon, damage: 2d6, bulk: 2, inflicts: [Winded, Singed]}
          - {name: Witch's Knot, kind: tool, bulk: 1/4, inflicts: [Singed]}
    """,
    "tables/mishaps.yml": """
        title: Mishaps
        roll: 2d6
        columns: {roll: range, result: markdown}
        rows:
          - {roll: 2-4, result: "You end up [[Singed]]."}
          - {roll: 5–9, result: All is calm.}
          - {roll: 10+, result: "Find 1d4 [[Ember|Embers]]."}
    """,
    "widgets/kick.yml": """
        type: roll
        title: Kick
        roll: 1d20
        outcome: {target: 11}
    """,
    "rulings.yml": """
        - name: Wards and falls
          question: Does a ward soften a fall?
          readings: [It does., It does not.]
          taken: 2
          why: A ward is about fire.
          affects: [combat#wards]
    """,
}
