"""Everything that can be wrong with a game once its links are resolved."""

from collections.abc import Iterator

from rulesite.check.cards import card_problems
from rulesite.check.generators import generator_problems
from rulesite.check.identity import identity_problems
from rulesite.check.rolls import roll_problems
from rulesite.check.widgets import widget_problems
from rulesite.link.linked import LinkedGame
from rulesite.link.rolled_tables import with_rolled_tables
from rulesite.link.targets import LinkError
from rulesite.memory import remembered
from rulesite.model.game import Declared, Game, Term
from rulesite.model.table import Table
from rulesite.names import slug
from rulesite.problems import Place, Problem, as_warnings, quoted, suggestion


def check_game(linked: LinkedGame) -> Iterator[Problem]:
    game = linked.game
    for written in linked.page_tables.values():
        errors = (problem for problem in _table_problems(written.table) if problem.severity == "error")
        yield from as_warnings(errors if written.table.roll else (), "gaps and overlaps in dice tables")
    yield from _unused_downloads(linked)
    for table in game.tables.values():
        yield from _table_problems(table)
    yield from _term_problems(tuple(game.terms.values()))
    rolled = with_rolled_tables(linked)
    for widget in rolled.game.widgets.values():
        yield from widget_problems(widget, rolled)
    yield from generator_problems(rolled)
    yield from identity_problems(game)
    yield from _source_problems(game)
    yield from _ruling_problems(game)
    yield from _screen_problems(linked)


@remembered
def _table_problems(table: Table) -> list[Problem]:
    ids = [(row.id, row.settings.was, row.place) for row in table.rows]
    return [*roll_problems(table), *card_problems(table), *_old_id_problems(ids)]


@remembered
def _term_problems(terms: tuple[Declared[Term], ...]) -> list[Problem]:
    return list(_old_id_problems([(term.id, term.shape.was, term.place(("was",))) for term in terms]))


def _unused_downloads(linked: LinkedGame) -> Iterator[Problem]:
    for path, file in linked.game.downloads.items():
        if path not in linked.downloads and file.stem.lower() not in ("readme", "license", "licence"):
            message = "nothing links to this file, so it is not part of the site"
            if file.suffix.lower() in (".csv", ".tsv", ".xlsx"):
                message += "; 'rulesite import' turns a spreadsheet into a table"
            yield Problem(Place(f"{linked.game.folder}/{path}"), message, "warning", "files that nothing links to")


def _old_id_problems(entries: list[tuple[str, tuple[str, ...], Place]]) -> Iterator[Problem]:
    taken = {entry_id for entry_id, _, _ in entries}
    for _, earlier, place in entries:
        for old in earlier:
            if slug(old) in taken or not slug(old):
                yield Problem(place, f"the earlier id {quoted(old)} is in use; remove it from this list")
            taken.add(slug(old))


def _source_problems(game: Game) -> Iterator[Problem]:
    known = game.about.shape.sources
    cited = [(term.shape.source, term.place(("source",))) for term in game.terms.values() if term.shape.source]
    for table in game.tables.values():
        cited += [(table.settings.source, table.document.place(("source",)))] if table.settings.source else []
        rows = ((source, row) for row in table.rows if (source := row.settings.source))
        cited += [(source, table.document.locate(row.place, "_source", 0)) for source, row in rows]
    for source, place in cited:
        if source not in known and game.about.document.path not in game.unread:
            yield Problem(place, f"{quoted(source)} is not under 'sources' in game.yml{suggestion(source, known)}")


def _ruling_problems(game: Game) -> Iterator[Problem]:
    for ruling in game.rulings.values():
        count = len(ruling.shape.readings)
        if ruling.shape.taken > count:
            yield Problem(ruling.place(("taken",)), f"there are {count} readings; write a number from 1 to {count}")


def _screen_problems(linked: LinkedGame) -> Iterator[Problem]:
    about = linked.game.about
    for index, address in enumerate(about.shape.screen):
        try:
            target = linked.targets.address(address)
        except LinkError:
            continue  # Reported when it was linked.
        if target.kind == "page" and (target.id not in linked.pages):
            message = f"the screen cannot show the generated page '{target.id}'; name a term, table, widget or section"
            yield Problem(about.place(("screen", index)), message)
