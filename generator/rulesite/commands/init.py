"""`rulesite init`: a new project, from the starter, a bundled game or a folder of Markdown."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import unquote, urlsplit

from click import ClickException

from rulesite.assets import shipped
from rulesite.commands.schema.run import write_schemas
from rulesite.link.paths import file_key
from rulesite.model.game import DOWNLOAD_SUFFIXES, IMAGE_SUFFIXES, PAGE_SUFFIXES
from rulesite.names import slug, title_of
from rulesite.problems import quoted, suggestion
from rulesite.read.files import entries, files_under
from rulesite.read.games import SITE_FOLDERS, game_folders, read_game
from rulesite.read.scripts import FOLDER as SCRIPTS
from rulesite.read.scripts import script_paths
from rulesite.render.options import Files
from rulesite.write import write_files

STARTER = Path(__file__).parent / "starter"
REQUIREMENTS = ".github/requirements.txt"

_MADE_BY_TOOLS = ("node_modules", "_site")
_NAMES_NO_GAME = ("content", "docs", "markdown", "pages", "source", "src", "wiki")
_LENIENT_GAME = """title: {title}
# A dead link, a missing image or HTML that is not allowed is a warning. Without this line, each is an error.
strict: false
"""
_IN_A_VAULT = "# Each new line of a paragraph shows as one, as in Obsidian.\nline_breaks: true\n"
_LAYER = """title: {title}
extends: {base}
# A file here changes the base's file of the same name. For a start, make tables/{table}.yml, and in it list only
# the rows that differ, each with its name and the cells to change. /our-{base}/changes/ then shows what you changed.
"""
_UNSET = "REPLACE THIS LINE with rulesite @ git+https://<the address of rulesite's repository>"


def start_project(folder: Path, source: str | None, base: str | None = None) -> Iterator[str]:
    """Write the project, and say what to do next. If any of its files is there already, nothing is written."""
    files = _files(STARTER)
    if source and base:
        raise ClickException("--from copies a game and --extends builds on one; give only one of them")
    if source or base:
        files = {name: data for name, data in files.items() if not name.startswith("content/my-game/")}
    if base:
        files |= _layer(base)
    if source:
        is_bundled = source in game_folders(shipped("content").parent, [])
        files |= _bundled(source) if is_bundled or not Path(source).is_dir() else _markdown(Path(source).resolve())
    requirement = installed_from(distribution("rulesite").read_text("direct_url.json"))
    files[REQUIREMENTS] = f"# Where the workflows get rulesite. It is not on PyPI.\n{requirement or _UNSET}\n"
    tops = {"/".join(name.split("/")[:2]) if name.startswith("content/") else name for name in files}
    if taken := sorted(name for name in {*tops, "schemas"} if (folder / name).exists() or (folder / name).is_symlink()):
        raise ClickException(f"{folder} already has {', '.join(taken)}; nothing was written, so name an empty folder")
    write_files(folder, files, {})
    write_schemas(folder.absolute())
    yield f"Started a project in {folder}. Run 'rulesite serve' there, and edit the files in content/."
    if not requirement:
        yield f"Before you push it to GitHub, say in {REQUIREMENTS} where the workflows can get rulesite."


def installed_from(direct_url: str | None) -> str | None:
    """The requirement that gives this very rulesite, if another machine could use it.

    It is never the bare name, under which anyone could publish a package.
    """
    record = json.loads(direct_url or "{}")
    url = urlsplit(record.get("url", ""))
    if url.scheme != "https" or url.query or url.username or url.hostname in ("localhost", "127.0.0.1"):
        return None
    vcs = record.get("vcs_info")
    address = f"{vcs['vcs']}+{url.geturl()}@{vcs['commit_id']}" if vcs else url.geturl()
    return f"rulesite @ {address}" + (f"#subdirectory={record['subdirectory']}" if "subdirectory" in record else "")


def _bundled(game: str) -> Files:
    root = shipped("content").parent
    folders = game_folders(root, [])
    if game not in folders:
        raise ClickException(f"{quoted(game)} is neither a folder nor a bundled game{suggestion(game, folders)}")
    named = {module.partition("/")[0] for module in read_game(root, game, folders[game], []).scripts.needs}
    scripts = (root / SCRIPTS / path for path in script_paths(root, []) if path.partition("/")[0] in named)
    paths = (*files_under(root, folders[game], []), *scripts)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def _layer(base: str) -> Files:
    """The base stays in the installed package, so an upgrade brings its corrections."""
    root = shipped("content").parent
    folders = game_folders(root, [])
    if slug(base) not in folders:
        raise ClickException(f"no bundled game is called {quoted(base)}{suggestion(base, folders)}")
    game = read_game(root, slug(base), folders[slug(base)], [])
    title = json.dumps(f"{game.title}, at our table", ensure_ascii=False)
    return {f"content/our-{game.id}/game.yml": _LAYER.format(title=title, base=game.id, table=min(game.tables))}


def _markdown(source: Path) -> Files:
    """A game whose pages are a folder's Markdown, images and downloads, byte for byte."""
    paths = list(_authored(source, source))
    if not any(path.suffix.lower() in PAGE_SUFFIXES for path in paths):
        raise ClickException(f"{source} holds no Markdown (.md) files; nothing was written")
    game = slug(source.name) or "rules"
    game = f"{game}-rules" if game in SITE_FOLDERS else game
    typed = "\n".join(
        path.read_bytes().decode(errors="ignore") for path in paths if path.suffix.lower() in PAGE_SUFFIXES
    )
    linked = file_key(f"{typed}\n{unquote(typed)}")
    kept = (path for path in paths if path.suffix.lower() not in DOWNLOAD_SUFFIXES or file_key(path.name) in linked)
    files: Files = {f"content/{game}/pages/{path.relative_to(source).as_posix()}": path.read_bytes() for path in kept}
    name = source.parent.name if source.name.lower() in _NAMES_NO_GAME else source.name
    title = json.dumps(title_of(name) or "Rules", ensure_ascii=False)
    settings = _LENIENT_GAME.format(title=title) + _IN_A_VAULT * (source / ".obsidian").is_dir()
    return files | {f"content/{game}/game.yml": settings}


def _authored(root: Path, folder: Path) -> Iterator[Path]:
    for path in entries(root, folder, []):
        if not path.is_dir():
            yield from [path] if path.suffix.lower() in (*PAGE_SUFFIXES, *IMAGE_SUFFIXES, *DOWNLOAD_SUFFIXES) else []
        elif path.name not in _MADE_BY_TOOLS:
            yield from _authored(root, path)


def _files(folder: Path) -> Files:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
