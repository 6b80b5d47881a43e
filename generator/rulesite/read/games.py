"""A project's `content/` folder to games."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TypeVar

from rulesite.dice.parse import ExpressionError, parse
from rulesite.dice.prose import Dialect, notation_fault
from rulesite.memory import remembered, remembered_with_problems
from rulesite.model.document import Document, YamlNode
from rulesite.model.game import (
    GENERATED_PAGES,
    PAGE_SUFFIXES,
    Base,
    Declared,
    Game,
    GameSettings,
    NamedFormula,
    Page,
    Ruling,
    Term,
)
from rulesite.model.table import Table
from rulesite.model.widgets.base import WidgetShape
from rulesite.model.widgets.kinds import WIDGET_SHAPES
from rulesite.model.widgets.tool import modules_named
from rulesite.names import slug, unused, words_of
from rulesite.problems import Place, Problem, as_warnings, quoted, suggestion
from rulesite.read.bases import Layer, layers_of
from rulesite.read.borrowed_columns import with_borrowed_columns
from rulesite.read.files import entries, load_text
from rulesite.read.layers import combine
from rulesite.read.pages import page_ids, read_page
from rulesite.read.scripts import read_scripts
from rulesite.read.secrets import Withheld, without
from rulesite.read.shapes import needs_text, read_shape
from rulesite.read.sources import YAML_SUFFIXES
from rulesite.read.tables import read_table

_LINK = re.compile(r"\[\[[^\[\]]*\]\]")
SITE_FOLDERS = ("assets",)
"""The site also has `data/` and `source/`, but only files that no game of those names would write."""

Entry = TypeVar("Entry", Term, Ruling)


def game_folders(root: Path, problems: list[Problem]) -> dict[str, Path]:
    """Each game's folder, by the game's id."""
    content = root / "content"
    if content.is_symlink() or not content.is_dir():
        advice = "run this in a project's folder, or start one with 'rulesite init'"
        problems.append(Problem(Place("content"), f"there is no content folder here (a link does not count); {advice}"))
        return {}
    folders: dict[str, Path] = {}
    for path in entries(root, content, problems):
        game_id, place = slug(path.name), Place(path.relative_to(root).as_posix())
        if path.is_file() and path.suffix.lower() in YAML_SUFFIXES:
            problems.append(Problem(place, f"move this file into a game's folder, such as content/my-game/{path.name}"))
        elif path.is_dir() and _holds_only_assets(path):
            continue
        elif path.is_dir() and (not game_id or game_id in SITE_FOLDERS or game_id in folders):
            problems.append(Problem(place, f"the address /{game_id}/ is taken; give this folder another name"))
        elif path.is_dir():
            folders[game_id] = path
    if not folders and not problems:
        problems.append(Problem(Place("content"), "there is no game here; add content/<game>/game.yml with a title"))
    return folders


def _holds_only_assets(folder: Path) -> bool:
    """As `content/stylesheets/` does, for `mkdocs.yml` to name."""
    suffixes = (Path(name).suffix.lower() for _, _, names in os.walk(folder) for name in names)
    first = next(suffixes, None)
    return first is not None and not any(each in (*YAML_SUFFIXES, *PAGE_SUFFIXES) for each in chain([first], suffixes))


def read_game(
    root: Path,
    game_id: str,
    folder: Path,
    problems: list[Problem],
    withheld: Withheld | None = None,
    *,
    base: bool = False,
) -> Game:
    """Read as much of a game as can be read. The game is whole only if no error was added to `problems`.

    With `base`, it is the game as it would be without its layers.
    """
    layers = layers_of(root, game_id, folder, lambda project: game_folders(project, []), problems)
    return _GameReader(root, layers[:1] if base else layers, withheld or Withheld(), problems).read(game_id)


@remembered_with_problems
def _about(game_id: str, folder: str, document: Document | None, problems: list[Problem]) -> Declared[GameSettings]:
    place = Place(f"{folder}/game.yml")
    settings = read_shape(GameSettings, document.root, problems) if document else None
    document = document or Document(place.path, "", YamlNode(None, place))
    for spelling, meaning in settings.notation.items() if settings else ():
        if fault := notation_fault(spelling, meaning):
            problems.append(Problem(document.place(("notation", spelling)), fault))
    return Declared(game_id, settings or GameSettings(title=game_id), document, document.root)


@remembered_with_problems
def _table(table_id: str, document: Document, dialect: Dialect, problems: list[Problem]) -> Table | None:
    return read_table(table_id, document, problems, dialect)


@remembered_with_problems
def _listed(document: Document | None, shape: type[Entry], problems: list[Problem]) -> dict[str, Declared[Entry]]:
    found: dict[str, Declared[Entry]] = {}
    if document is None or document.root.value is None:
        return found
    if not isinstance(document.root.value, list):
        problems.append(Problem(document.root.place, "this file is a list; start each entry with '- name: '"))
        return found
    taken: set[str] = set()
    for node in document.root.value:
        if entry := read_shape(shape, node, problems):
            wanted = slug(entry.id or entry.name) or "entry"
            if wanted in found and (entry.id or found[wanted].shape.name == entry.name):
                message = f"{quoted(entry.id or entry.name)} also stands on line {found[wanted].place().line}"
                problems.append(Problem(node.place, f"{message}; keep one, or give this one its own 'id'"))
            entry_id = unused(wanted, taken)
            found[entry_id] = Declared(entry_id, entry, document, node)
    return found


@remembered_with_problems
def _widget(widget_id: str, document: Document, problems: list[Problem]) -> Declared[WidgetShape] | None:
    node = document.root.find(("type",))
    kind = node.value if isinstance(node.value, str) else ""
    if kind not in WIDGET_SHAPES:
        problems.append(Problem(node.place, f"a widget needs a known 'type'{suggestion(kind, WIDGET_SHAPES)}"))
        return None
    shape = read_shape(WIDGET_SHAPES[kind], document.root, problems, lenient=False)
    return Declared(widget_id, shape, document, document.root) if shape else None


@remembered
def _of_the_house(page: Page) -> Page:
    return replace(page, shape=page.shape.model_copy(update={"origin": "house"}))


class _GameReader:
    def __init__(self, root: Path, layers: list[Layer], withheld: Withheld, problems: list[Problem]) -> None:
        self.root = root
        self.layers = layers
        self.sources = [layer.sources for layer in layers]
        self.withheld = withheld
        self.problems = problems
        self.combined = combine(layers, problems)
        self.texts = {path: text for each in self.sources for path, text in each.texts.items()}
        self.left_out = [problem for each in self.sources for problem in each.left_out]

    def read(self, game_id: str) -> Game:
        about = _about(game_id, self.sources[-1].folder, self.yaml_file("game"), self.problems)
        settings = about.shape
        terms = _listed(self.yaml_file("glossary"), Term, self.problems)
        rulings = _listed(self.yaml_file("rulings"), Ruling, self.problems)
        tables = {table.id: table for table in self.tables(Dialect.of(settings.language, settings.notation))}
        formulas = dict(self.formulas())
        widgets = {widget.id: widget for widget in self.widgets()}
        # In a lenient game, an author's page takes the place of a generated one that would have nothing to show.
        kinds = {kind or key for kind, key in self.combined.yaml}
        in_use = {"screen", *kinds, *["credits"] * bool(settings.sources or settings.credits)}
        in_use |= {"glossary" for table in tables.values() if table.settings.terms}
        taken = {key for key in GENERATED_PAGES if settings.strict or key in in_use}
        taken |= {f"{kind}/{key}" for kind, key in self.combined.yaml if kind}
        pages = self.pages(lambda key: "/".join(key.split("/")[:2]) in taken, settings.strict)
        self.problems += self.left_out if settings.strict else as_warnings(self.left_out, "files that were left out")
        scripts = read_scripts(self.root, modules_named(widget.shape for widget in widgets.values()), self.problems)
        failed = {problem.place.path for problem in self.problems if problem.severity == "error"}
        return Game(
            *(game_id, self.sources[-1].folder, about, pages, terms, tables, rulings, formulas, widgets),
            images={path: data for each in self.sources for path, data in each.images.items()},
            downloads={path: file for each in self.sources for path, file in each.downloads.items()},
            scripts=scripts,
            documents=[document for each in self.sources for document in each.yaml.values() if document],
            unread={path: words_of(path) | words_of(_LINK.sub("", self.texts.get(path, ""))) for path in failed},
            fonts={path: data for each in self.sources for path, data in each.fonts.items()},
            bases=tuple(map(_base, self.layers[:-1])),
            removed=self.combined.removed,
            is_censored=self.withheld != Withheld(),
        )

    def yaml_file(self, name: str, kind: str = "") -> Document | None:
        document = self.combined.yaml.get((kind, name))
        return without(document, self.withheld) if document and document.path not in self.withheld.files else None

    def yaml_files(self, kind: str) -> dict[str, Document]:
        names = (name for each, name in self.combined.yaml if each == kind)
        return {name: document for name in names if (document := self.yaml_file(name, kind))}

    def pages(self, reserved: Callable[[str], bool], strict: bool) -> dict[str, Page]:
        """A layer's page replaces the base's."""
        files = {
            key: (sources, path)
            for sources in self.sources
            for key, path in page_ids(sources.pages.items(), reserved, strict, self.problems).items()
        }
        pages: dict[str, Page] = {}
        for key, (sources, path) in files.items():
            if (
                path in self.withheld.files
                or (text := load_text(sources.root, path, self.left_out, strict=strict)) is None
            ):
                continue
            self.texts[path] = text
            page = read_page(key, path, text, strict, self.problems)
            if sources is not self.sources[0] and "origin" not in page.shape.model_fields_set:
                page = _of_the_house(page)
            pages |= {} if page.shape.draft else {key: page}
        return pages

    def tables(self, dialect: Dialect) -> Iterator[Table]:
        every = {name: each for (kind, name), each in self.combined.yaml.items() if kind == "tables" and each}
        shown = self.yaml_files("tables")
        for file_id, document in with_borrowed_columns(every | shown, self.problems).items():
            if file_id in shown and (table := _table(file_id, document, dialect, self.problems)):
                yield table

    def formulas(self) -> Iterator[tuple[str, NamedFormula]]:
        document = self.yaml_file("formulas")
        if document is None or document.root.value is None:
            return
        if not isinstance(document.root.value, dict):
            self.problems.append(Problem(document.root.place, "write each formula on a line, as 'name: 1d20 + bonus'"))
            return
        for name, node in document.root.value.items():
            if not re.fullmatch(r"(?!d\d+$)[a-z][a-z0-9_]*", name):
                tidy = slug(name).replace("-", "_")
                message = f"a formula's name is lower-case letters, digits and '_'; write '{tidy}'"
                self.problems.append(Problem(document.root.key_place(name), message))
            elif isinstance(node.value, list | dict):
                self.problems.append(Problem(node.place, needs_text(node)))
            else:
                try:
                    yield name, NamedFormula(parse(node.value or ""), node.place)
                except ExpressionError as error:
                    place = document.locate(node.place, node.value or "", error.offset)
                    self.problems.append(Problem(place, error.message))

    def widgets(self) -> Iterator[Declared[WidgetShape]]:
        for file_id, document in self.yaml_files("widgets").items():
            if widget := _widget(file_id, document, self.problems):
                yield widget


def _base(layer: Layer) -> Base:
    about = layer.sources.yaml.get(("", "game"))
    title = about.root.find(("title",)).value if about else None
    return Base(layer.id, title if isinstance(title, str) else layer.id, layer.sources.folder, layer.sources.root)
