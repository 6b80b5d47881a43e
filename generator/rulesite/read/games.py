"""A project's `content/` folder to games."""

import os
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import TypeVar

from rulesite import limits
from rulesite.dice.parse import ExpressionError, parse
from rulesite.dice.prose import Dialect, notation_fault
from rulesite.markup.comments import public_value
from rulesite.model.document import Document, YamlNode
from rulesite.model.game import (
    DOWNLOAD_SUFFIXES,
    GENERATED_PAGES,
    IMAGE_SUFFIXES,
    PAGE_SUFFIXES,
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
from rulesite.read.borrowed_columns import with_borrowed_columns
from rulesite.read.files import entries, files_under, load_text
from rulesite.read.images import load_image
from rulesite.read.pages import page_ids, read_page
from rulesite.read.scripts import read_scripts
from rulesite.read.shapes import needs_text, read_shape
from rulesite.read.tables import read_table
from rulesite.read.yaml_nodes import parse_yaml

YAML_SUFFIXES = (".yml", ".yaml")
_REMEMBERED_FILES = 2048
_LINK = re.compile(r"\[\[[^\[\]]*\]\]")
_GAME_FILES = ("game", "glossary", "rulings", "formulas")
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


def read_game(root: Path, game_id: str, folder: Path, problems: list[Problem]) -> Game:
    """Read as much of a game as can be read. The game is whole only if no error was added to `problems`."""
    return _GameReader(root, folder, problems).read(game_id)


# Under `serve`, a file that has not changed is not parsed again.
@lru_cache(maxsize=_REMEMBERED_FILES)
def _parsed(path: str, text: str, yaml_text: str) -> tuple[Document | None, list[Problem]]:
    problems: list[Problem] = []
    root = parse_yaml(path, yaml_text, problems)
    if root and "%%" in yaml_text:
        _cut_comments(root)
    return Document(path, text, root) if root else None, problems


def _cut_comments(node: YamlNode) -> None:
    if isinstance(node.value, str):
        node.value = public_value(node.value).strip() if "%%" in node.value else node.value
    elif node.value:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            _cut_comments(child)


def read_yaml(path: str, text: str, yaml_text: str, problems: list[Problem]) -> Document | None:
    document, found = _parsed(path, text, yaml_text)
    problems += found
    return document


@lru_cache(maxsize=_REMEMBERED_FILES)
def _table(table_id: str, document: Document, dialect: Dialect) -> tuple[Table | None, list[Problem]]:
    problems: list[Problem] = []
    return read_table(table_id, document, problems, dialect), problems


class _GameReader:
    def __init__(self, root: Path, folder: Path, problems: list[Problem]) -> None:
        self.root = root
        self.path = folder
        self.folder = folder.relative_to(root).as_posix()
        self.problems = problems
        self.documents: list[Document] = []
        self.texts: dict[str, str] = {}
        self.images: dict[str, bytes] = {}
        self.paths: dict[str, dict[str, str]] = {"": {}, "tables": {}, "widgets": {}}
        self.page_paths: dict[str, PurePosixPath] = {}
        self.downloads: dict[str, Path] = {}
        self.left_out: list[Problem] = []
        """Why some pages and images could not be read. A lenient game goes on without them."""

    def read(self, game_id: str) -> Game:
        for path in files_under(self.root, self.path, self.problems):
            self.sort(PurePosixPath(path.relative_to(self.path).as_posix()))
        about = self.about(game_id)
        settings = about.shape
        terms, rulings = self.listed("glossary", Term), self.listed("rulings", Ruling)
        tables = {table.id: table for table in self.tables(Dialect.of(settings.language, settings.notation))}
        formulas = dict(self.formulas())
        widgets = {widget.id: widget for widget in self.widgets()}
        # In a lenient game, an author's page takes the place of a generated one that would have nothing to show.
        in_use = {"screen": True, "tables": tables, "rulings": rulings, "credits": settings.sources or settings.credits}
        in_use["glossary"] = terms or any(table.settings.terms for table in tables.values())
        taken = {key for key in GENERATED_PAGES if settings.strict or in_use.get(key)}
        taken |= {f"{kind}/{key}" for kind in ("tables", "widgets") for key in self.paths[kind]}
        pages = self.pages(lambda key: "/".join(key.split("/")[:2]) in taken, settings.strict)
        self.problems += self.left_out if settings.strict else as_warnings(self.left_out, "files that were left out")
        scripts = read_scripts(self.root, modules_named(widget.shape for widget in widgets.values()), self.problems)
        failed = {problem.place.path for problem in self.problems if problem.severity == "error"}
        unread = {path: words_of(path) | words_of(_LINK.sub("", self.texts.get(path, ""))) for path in failed}
        parts = (about, pages, terms, tables, rulings, formulas, widgets, self.images, self.downloads, scripts)
        return Game(game_id, self.folder, *parts, self.documents, unread)

    def sort(self, inner: PurePosixPath) -> None:
        """Note a file under its kind and id."""
        path, suffix = f"{self.folder}/{inner}", inner.suffix.lower()
        kind = inner.parts[0].lower() if len(inner.parts) > 1 else ""
        stem = inner.with_suffix("").parts[1 if kind else 0 :]
        if suffix in IMAGE_SUFFIXES:
            if (data := load_image(self.root, path, self.left_out)) is not None:
                self.images[str(inner)] = data
            return
        if suffix in DOWNLOAD_SUFFIXES:
            self.download(inner, path)
            return
        if kind == "pages" and suffix in PAGE_SUFFIXES:
            self.page_paths[path] = PurePosixPath(*inner.parts[1:])
            return
        if suffix in YAML_SUFFIXES and (kind in ("tables", "widgets") or (not kind and slug(stem[0]) in _GAME_FILES)):
            file_id = slug("-".join(stem))
        else:
            self.stray(inner, path)
            return
        if not file_id:
            self.problems.append(Problem(Place(path), "give this file a name with letters or digits in it"))
        elif (other := self.paths[kind].setdefault(file_id, path)) != path:
            self.problems.append(Problem(Place(path), f"{other} has the same id, '{file_id}'; rename one"))

    def download(self, inner: PurePosixPath, path: str) -> None:
        if (self.root / path).stat().st_size <= limits.DOWNLOAD_BYTES:
            self.downloads[str(inner)] = self.root / path
        else:
            message = f"this file is past the limit of {limits.DOWNLOAD_BYTES // 1_000_000} MB, so it is not published"
            self.problems.append(Problem(Place(path), message, "warning"))

    def stray(self, inner: PurePosixPath, path: str) -> None:
        if inner.stem.lower() in ("readme", "license", "licence"):
            return
        homes = [f"{name}.yml" for name in _GAME_FILES] + [f"tables/{inner.stem}.yml", f"pages/{inner.stem}.md"]
        advice = suggestion(str(inner), homes)
        self.problems.append(Problem(Place(path), f"this file is not part of the site{advice}", "warning"))

    def yaml_file(self, path: str | None) -> Document | None:
        if not path or (text := load_text(self.root, path, self.problems)) is None:
            return None
        self.texts[path] = text
        document = read_yaml(path, text, text, self.problems)
        self.documents += [document] if document else []
        return document

    def about(self, game_id: str) -> Declared[GameSettings]:
        place = Place(f"{self.folder}/game.yml")
        if "game" not in self.paths[""]:
            self.problems.append(Problem(place, "this file is missing; add it, with a line 'title: <the game's name>'"))
        document = self.yaml_file(self.paths[""].get("game"))
        settings = read_shape(GameSettings, document.root, self.problems) if document else None
        document = document or Document(place.path, "", YamlNode(None, place))
        for spelling, meaning in settings.notation.items() if settings else ():
            if fault := notation_fault(spelling, meaning):
                self.problems.append(Problem(document.place(("notation", spelling)), fault))
        return Declared(game_id, settings or GameSettings(title=game_id), document, document.root)

    def pages(self, reserved: Callable[[str], bool], strict: bool) -> dict[str, Page]:
        pages: dict[str, Page] = {}
        for key, path in page_ids(self.page_paths.items(), reserved, strict, self.problems).items():
            if (text := load_text(self.root, path, self.left_out, strict=strict)) is not None:
                self.texts[path] = text
                page = read_page(key, path, text, read_yaml, strict, self.problems)
                pages |= {} if page.shape.draft else {key: page}
        return pages

    def listed(self, name: str, shape: type[Entry]) -> dict[str, Declared[Entry]]:
        document = self.yaml_file(self.paths[""].get(name))
        found: dict[str, Declared[Entry]] = {}
        if document is None or document.root.value is None:
            return found
        if not isinstance(document.root.value, list):
            self.problems.append(Problem(document.root.place, "this file is a list; start each entry with '- name: '"))
            return found
        taken: set[str] = set()
        for node in document.root.value:
            if entry := read_shape(shape, node, self.problems):
                wanted = slug(entry.id or entry.name) or "entry"
                if wanted in found and (entry.id or found[wanted].shape.name == entry.name):
                    message = f"{quoted(entry.id or entry.name)} also stands on line {found[wanted].place().line}"
                    self.problems.append(Problem(node.place, f"{message}; keep one, or give this one its own 'id'"))
                entry_id = unused(wanted, taken)
                found[entry_id] = Declared(entry_id, entry, document, node)
        return found

    def tables(self, dialect: Dialect) -> Iterator[Table]:
        documents = {key: document for key, path in self.paths["tables"].items() if (document := self.yaml_file(path))}
        for file_id, document in with_borrowed_columns(documents, self.problems).items():
            table, problems = _table(file_id, document, dialect)
            self.problems += problems
            yield from [table] if table else []

    def formulas(self) -> Iterator[tuple[str, NamedFormula]]:
        document = self.yaml_file(self.paths[""].get("formulas"))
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
        for file_id, path in self.paths["widgets"].items():
            if (document := self.yaml_file(path)) is None:
                continue
            node = document.root.find(("type",))
            kind = node.value if isinstance(node.value, str) else ""
            if kind not in WIDGET_SHAPES:
                message = f"a widget needs a known 'type'{suggestion(kind, WIDGET_SHAPES)}"
                self.problems.append(Problem(node.place, message))
            elif shape := read_shape(WIDGET_SHAPES[kind], document.root, self.problems, lenient=False):
                yield Declared(file_id, shape, document, document.root)
