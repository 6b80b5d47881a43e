"""Resolving every link in a game, and noting what uses what. All targets are listed first."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from rulesite.link.catalogue import catalogue_of, parsed_page
from rulesite.link.files import LinkedFile, link_page, link_shapes, link_table
from rulesite.link.formulas import expand_formulas
from rulesite.link.home import HomeUrls
from rulesite.link.linked import LinkedGame
from rulesite.link.outline import outlines_of
from rulesite.link.surroundings import Surroundings
from rulesite.link.targets import LinkError, Target, Targets
from rulesite.link.urls import urls_of
from rulesite.memory import remembered
from rulesite.model.game import Declared, Game
from rulesite.model.shape import Shape
from rulesite.model.table import Row
from rulesite.problems import Problem

_targets = remembered(Targets)


def link_game(game: Game, problems: list[Problem], others: Mapping[str, LinkedGame] | None = None) -> LinkedGame:
    """Only the home page has `others`, the games that it may link to."""
    outlines = outlines_of(game)
    parsed = {key: parsed_page(page, outlines[key], game) for key, page in game.pages.items()}
    targets = _targets(catalogue_of(game, parsed))
    targets.hints.renew()
    linked = LinkedGame(game, targets, outlines, expand_formulas(game, problems))
    _attach_rulings(linked)
    urls = urls_of(game, targets) if others is None else HomeUrls(game, targets, others)
    surroundings = Surroundings(linked, urls)
    pages = {key: link_page(surroundings, each) for key, each in parsed.items()}
    linked.pages.update((key, file.sections) for key, file in pages.items())
    rows: dict[Row, Target] = {}
    addresses: set[str] = set()
    for file in (*pages.values(), *_yaml_files(linked, surroundings)):
        problems += file.problems
        rows |= file.rows
        addresses |= file.addresses
        linked.page_tables.update(file.page_tables)
        linked.prose.update(file.prose)
        linked.dead_links.update(file.dead_links)
        for target, user in file.uses:
            linked.used_in.setdefault(target, {})[user] = None
    for used, paths in ((linked.images, game.images), (linked.downloads, game.downloads)):
        used.update(path for path in paths if urls.addresses[path] in addresses)
    return replace(linked, targets=targets.with_rows(rows, linked.page_tables))


def _attach_rulings(linked: LinkedGame) -> None:
    for key, ruling in linked.game.rulings.items():
        for address in ruling.shape.affects:
            with suppress(LinkError):  # Reported with the rest of its links.
                linked.rulings_on.setdefault(linked.targets.address(address), []).append(linked.targets.rulings[key])


def _yaml_files(linked: LinkedGame, surroundings: Surroundings) -> Iterator[LinkedFile]:
    game, targets = linked.game, linked.targets

    def shapes(declared: Mapping[str, Declared[Shape]], owners: Mapping[str, Target]) -> Iterator[LinkedFile]:
        if entries := tuple(declared.values()):
            source = game.inner(entries[0].document.path)
            yield link_shapes(surroundings, source, entries, tuple(map(owners.__getitem__, declared)))

    yield from shapes(game.terms, targets.glossary)
    for table, (target, rows) in zip(game.tables.values(), targets.catalogue.tables, strict=True):
        yield link_table(surroundings, game.inner(table.document.path), table, target, rows)
    for key, widget in game.widgets.items():
        yield from shapes({key: widget}, targets.widgets)
    yield from shapes(game.rulings, targets.rulings)
    yield from shapes({"credits" if game.id else "index": game.about}, targets.pages)
