"""`rulesite import`: a spreadsheet becomes a table's file, which is written whole or not at all."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from pathlib import Path

from click import ClickException

from rulesite import limits
from rulesite.check.rolls import roll_problems
from rulesite.commands.importer.cells import CellWriter
from rulesite.commands.importer.columns import plan_columns
from rulesite.commands.importer.delimited import decode, read_delimited
from rulesite.commands.importer.earlier import Earlier
from rulesite.commands.importer.grid import find_grid
from rulesite.commands.importer.numbers import Mark
from rulesite.commands.importer.pages import read_page
from rulesite.commands.importer.rows import plan_rows
from rulesite.commands.importer.sheet import Sheet
from rulesite.commands.importer.table_text import Draft
from rulesite.commands.importer.workbook import read_workbook
from rulesite.dice.prose import Dialect
from rulesite.load import Loaded, load_game
from rulesite.model.document import Document
from rulesite.model.game import Game
from rulesite.model.table import Table
from rulesite.names import slug
from rulesite.problems import ContentError, Place, Problem, has_errors, quoted, suggestion
from rulesite.read.borrowed_columns import with_borrowed_columns
from rulesite.read.files import files_under, load_text
from rulesite.read.games import game_folders
from rulesite.read.sources import YAML_SUFFIXES
from rulesite.read.tables import read_table
from rulesite.read.yaml_nodes import parse_yaml

FILE_BYTES = 10_000_000

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_PROBLEMS = 50


@dataclass(frozen=True)
class Request:
    file: Path
    game: str
    table: str
    replace: bool = False
    origin: str | None = None
    sheet: str | None = None
    header: int | None = None
    decimal: Mark | None = None
    encoding: str | None = None


@dataclass(frozen=True)
class Imported:
    table: Table
    notes: list[str]
    broken: list[Problem]
    """The problems that the game has now and did not have before."""


def import_table(root: Path, request: Request) -> Imported:
    game_id, folder = _game(root, request.game)
    table_id, path = _table_file(root, folder, request.table)
    name = path.relative_to(root).as_posix()
    if path.exists() and not request.replace:
        raise ClickException(f"{name} exists; pass --replace to put this file's rows in it, or name another --table")
    before = load_game(root, game_id, folder)
    game = before.linked.game
    sheet = _read_sheet(request, table_id, game.dialect)
    grid = find_grid(sheet, request.header if sheet.header is None else sheet.header)
    if path.exists():
        _require_readable(root, name, table_id, before)
    earlier = Earlier(before.linked, game.tables[table_id]) if table_id in game.tables else None
    own = next((document for document in game.documents if document.path == name), None)
    columns = plan_columns(CellWriter(sheet, grid, request.decimal), earlier)
    title = grid.title or table_id.replace("-", " ").capitalize()
    rows = plan_rows(sheet, grid, columns, earlier)
    text, starts = Draft(sheet, title, columns, rows, earlier, own, bool(game.bases)).text(request.origin)
    if len(text.encode()) > limits.TEXT_BYTES:
        sheet.refuse(f"as a table, this file is past the limit of {limits.TEXT_BYTES // 1_000_000} MB; split it")
    problems: list[Problem] = []
    table = _read(name, table_id, text, problems, game)
    problems += roll_problems(table) if table else ()
    if not table or has_errors(problems):
        raise ContentError([_in_sheet(each, sheet, starts, grid.line_numbers) for each in problems[:_MOST_PROBLEMS]])
    _write_whole(path, text)
    known = set(map(_cause, before.problems))
    after = load_game(root, game_id, folder).problems
    return Imported(table, sheet.notes, [each for each in after if _cause(each) not in known])


def _cause(problem: Problem) -> tuple[str, str]:
    """A problem without its line and its advice, both of which an import can change."""
    return problem.place.path, problem.message.partition("; ")[0]


def _id(option: str, typed: str) -> str:
    if re.search(r"[/\\]|\.\.", typed) or not slug(typed):
        raise ClickException(f"{option} takes a name such as my-name, not a path: {quoted(typed)}")
    return slug(typed)


def _game(root: Path, typed: str) -> tuple[str, Path]:
    game_id, folders = _id("--game", typed), game_folders(root, [])
    if game_id not in folders:
        raise ClickException(f"there is no game {quoted(typed)} in content/{suggestion(typed, folders)}")
    return game_id, folders[game_id]


def _table_file(root: Path, folder: Path, typed: str) -> tuple[str, Path]:
    """The table's id, and the file that has that id or will have it."""
    table_id = _id("--table", re.sub(r"\.ya?ml$", "", typed))
    for path in files_under(root, folder, []):
        kind, *stem = path.relative_to(folder).with_suffix("").parts
        if kind.lower() == "tables" and path.suffix.lower() in YAML_SUFFIXES and slug("-".join(stem)) == table_id:
            return table_id, path
    path = folder / "tables" / f"{table_id}.yml"
    if path.is_symlink() or path.parent.is_symlink():
        raise ClickException(f"{path.relative_to(root)} is reached by a symbolic link, which content cannot hold")
    return table_id, path


def _read_sheet(request: Request, table_id: str, dialect: Dialect) -> Sheet:
    sheet = Sheet(str(request.file))
    with request.file.open("rb") as file:
        data = file.read(FILE_BYTES + 1)
    if len(data) > FILE_BYTES:
        sheet.refuse(f"this file is past the limit of {FILE_BYTES // 1_000_000} MB")
    if data.startswith(_WORKBOOK_STARTS):
        read_workbook(sheet, data, request.sheet, table_id)
    elif not read_page(sheet, text := decode(sheet, data, request.encoding), request.sheet, table_id, dialect):
        read_delimited(sheet, text)
    return sheet


def _read(name: str, table_id: str, text: str, problems: list[Problem], game: Game) -> Table | None:
    node = parse_yaml(name, text, problems)
    if not node:
        return None
    if game.bases and isinstance(node.value, dict):
        node = replace(node, value={key: each for key, each in node.value.items() if key.lower() != "replace"})
    documents = {key: table.document for key, table in game.tables.items()} | {table_id: Document(name, text, node)}
    return read_table(table_id, with_borrowed_columns(documents, [])[table_id], problems, game.dialect)


def _require_readable(root: Path, name: str, table_id: str, loaded: Loaded) -> None:
    game, problems = loaded.linked.game, list[Problem]()
    if not game.bases:
        _read(name, table_id, load_text(root, name, problems) or "", problems, game)
    elif name in game.unread:  # A layer's file can only be read together with its base's.
        problems += [each for each in loaded.problems if each.place.path == name]
    if has_errors(problems):
        advice = "--replace cannot keep what it cannot read; mend this file, or delete it to start afresh"
        raise ContentError([*problems, Problem(Place(name), advice)])


def _in_sheet(problem: Problem, sheet: Sheet, starts: list[int], line_numbers: list[int]) -> Problem:
    """A problem in the unwritten table, moved to the spreadsheet's line."""

    def source(line: int) -> int:
        return line_numbers[row - 1] if (row := bisect_right(starts, line)) else 1

    message = re.sub(r"(?<=on line )\d+", lambda found: str(source(int(found[0]))), problem.message)
    message = re.sub(r"; add a line '.*: \.\.\.'$", "; fill that cell", message)
    return replace(problem, place=Place(sheet.path, source(problem.place.line)), message=message)


def _write_whole(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.unlink(missing_ok=True)
        draft.write_bytes(text.encode())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
