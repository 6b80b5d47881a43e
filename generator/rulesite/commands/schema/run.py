"""`rulesite schema`: the project's JSON Schemas, and the editor settings that tie each to its files."""

import json
from pathlib import Path

from click import ClickException

from rulesite.commands.schema.scalars import Schema
from rulesite.commands.schema.shapes import file_schemas, layer_schemas
from rulesite.commands.schema.tables import rows_schema
from rulesite.read.games import game_folders, read_game
from rulesite.read.sources import YAML_SUFFIXES
from rulesite.render.options import Files
from rulesite.write import Changes, write_files

SETTINGS = ".vscode/settings.json"

_FOLDER = "schemas"
_HEAD = {"$schema": "http://json-schema.org/draft-07/schema#", "$comment": "Written by 'rulesite schema'."}


def schema_files(root: Path) -> Files:
    """Each file's text, by its path in the project."""
    schemas: dict[str, Schema] = {}
    applies: dict[str, list[str]] = {}
    games = [read_game(root, game_id, folder, []) for game_id, folder in game_folders(root, []).items()]
    whole, layers = ([game.folder for game in games if bool(game.bases) == kind] for kind in (False, True))
    partial = layer_schemas() if layers else {}

    def add(name: str, schema: Schema, folders: list[str], pattern: str) -> None:
        schemas[path := f"{_FOLDER}/{name}.json"] = schema
        if folders:
            applies[path] = [f"{folder}/{pattern}{suffix}" for folder in folders for suffix in YAML_SUFFIXES]

    for name, (pattern, schema) in file_schemas().items():
        add(name, schema, whole if name in partial else ["content/*"], pattern)
        if name in partial:
            add(f"layer/{name}", partial[name], layers, pattern)
    for game in games:
        for table in (each for each in game.tables.values() if each.document.path.startswith(f"{game.folder}/")):
            path = f"{_FOLDER}/tables/{game.id}/{table.id}.json"
            schemas[path], applies[path] = rows_schema(table, "../../table.json"), [table.document.path]
    files: Files = {path: _json(_HEAD | schema) for path, schema in schemas.items()}
    return files | {SETTINGS: _json(_settings(root, applies))}


def write_schemas(root: Path) -> Changes:
    """Files that rulesite did not write are left alone, and so are the editor's other settings."""
    files, known = schema_files(root), _written_before(root)
    for name in files:
        path = root / name
        if (path.exists() and name not in known) or path.resolve() != root.resolve() / name:
            raise ClickException(f"{name} is a link, or a file that rulesite did not write; move it away")
    return write_files(root, files, known)


def has_schemas(root: Path) -> bool:
    return f"{_FOLDER}/table.json" in _written_before(root)


def _written_before(root: Path) -> Files:
    found = {path.relative_to(root).as_posix(): path.read_bytes() for path in (root / _FOLDER).rglob("*.json")}
    ours: Files = {name: data for name, data in found.items() if _HEAD["$comment"].encode() in data}
    return ours | ({SETTINGS: (root / SETTINGS).read_bytes()} if (root / SETTINGS).is_file() else {})


def _settings(root: Path, applies: dict[str, list[str]]) -> Schema:
    try:
        settings: Schema = json.loads((root / SETTINGS).read_bytes()) if (root / SETTINGS).is_file() else {}
        others = {
            key: value for key, value in settings.get("yaml.schemas", {}).items() if not key.startswith(f"./{_FOLDER}/")
        }
    except (ValueError, AttributeError):
        raise ClickException(f"{SETTINGS} is not plain JSON; remove its comments and trailing commas") from None
    return settings | {"yaml.schemas": others | {f"./{path}": patterns for path, patterns in applies.items()}}


def _json(value: object, indent: str = "") -> str:
    """Indented JSON in which whatever fits stays on one line."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(line) + len(indent) > 100 and isinstance(value, dict):
        parts = (f"{inner}{json.dumps(key, ensure_ascii=False)}: {_json(item, inner)}" for key, item in value.items())
        line = "{\n" + ",\n".join(parts) + f"\n{indent}}}"
    elif len(line) + len(indent) > 100 and isinstance(value, list):
        line = "[\n" + ",\n".join(inner + _json(item, inner) for item in value) + f"\n{indent}]"
    return line if indent else line + "\n"
