"""What is secret in a whole game, and what would give it away."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rulesite.link.linked import LinkedGame
from rulesite.link.targets import LinkError, Target
from rulesite.model.document import YamlNode
from rulesite.model.shape import Address, Shape, marked_values
from rulesite.model.table import values_in
from rulesite.problems import Problem, quoted
from rulesite.read.secrets import Withheld

LINKS_TO_SECRETS = "links to secrets"
UNUSED_FILES = "files that nothing links to"


def secrets_of(linked: LinkedGame) -> set[Target]:
    """Those that are marked. The rows of a secret table and the sections of a secret page go with it."""
    game, targets = linked.game, linked.targets
    kinds = (
        (game.pages, targets.pages),
        (game.terms, targets.glossary),
        (game.widgets, targets.widgets),
        (game.rulings, targets.rulings),
    )
    secrets = {known[key] for declared, known in kinds for key, each in declared.items() if each.shape.secret}
    secrets |= {targets.tables[key] for key, table in game.tables.items() if table.settings.secret}
    return secrets | {targets.rows[row] for table in game.tables.values() for row in table.rows if row.settings.secret}


def is_secret(target: Target | None, secrets: set[Target]) -> bool:
    return target is not None and (target in secrets or is_secret(target.parent, secrets))


def withheld_from(linked: LinkedGame, secrets: set[Target], problems: list[Problem]) -> Withheld:
    game, targets, withheld = linked.game, linked.targets, Withheld()
    for files in (game.pages, game.widgets):
        withheld.files.update(each.document.path for each in files.values() if each.shape.secret)
    for entries in (game.terms, game.rulings):
        withheld.entries.update(each.place() for each in entries.values() if each.shape.secret)
    for shape, node in _public_shapes(linked):
        for path, address in marked_values(shape):
            with suppress(LinkError):
                if isinstance(address, Address) and is_secret(targets.address(address), secrets):
                    withheld.mentions.add((node.find(path).place, address))
    for table in game.tables.values():
        if table.settings.secret:
            withheld.files.add(table.document.path)
            continue
        for row in table.rows:
            if row.settings.secret:
                withheld.entries.add(row.place)
                if table.roll:
                    advice = "move the row to a secret table, or put 'secret: true' on this one"
                    problems.append(Problem(row.place, f"a public roll table cannot have a secret row; {advice}"))
                continue
            for column, value, place in values_in(table.columns, row):
                with suppress(LinkError):
                    if column.item_type == "ref" and is_secret(targets.row(str(column.table), str(value)), secrets):
                        withheld.mentions.add((place, str(value)))
                        message = f"{quoted(str(value))} is secret, so the public site leaves it out of this cell"
                        problems.append(Problem(place, message, "warning", LINKS_TO_SECRETS))
    return withheld


def for_want_of_secrets(found: list[Problem], known: list[Problem], public: LinkedGame) -> Iterator[Problem]:
    """What is wrong in the public edition alone. A link there loses its target and keeps its words."""
    places = {problem.place for problem in known}
    for problem in (each for each in found if each.place not in places and each.kind != UNUSED_FILES):
        if problem.place in public.dead_links:
            message = "this leads to a secret, so the public site shows its words with no link; they may give it away"
            yield Problem(problem.place, message, "warning", LINKS_TO_SECRETS)
        else:
            cause = problem.message.partition("; ")[0]
            yield replace(problem, message=f"without the secrets, {cause}; make this secret too, or the other public")


def _public_shapes(linked: LinkedGame) -> Iterator[tuple[Shape, YamlNode]]:
    game = linked.game
    yield game.about.shape, game.about.node
    yield from (
        (each.shape, each.node) for each in (*game.terms.values(), *game.widgets.values(), *game.rulings.values())
    )
    yield from ((table.settings, table.document.root) for table in game.tables.values())
