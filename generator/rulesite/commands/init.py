"""`rulesite init`: a new project, from the starter or from a bundled game."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from click import ClickException

from rulesite.assets import shipped
from rulesite.commands.schema.run import write_schemas
from rulesite.problems import quoted, suggestion
from rulesite.read.files import files_under
from rulesite.read.games import game_folders
from rulesite.render.options import Files
from rulesite.write import write_files

STARTER = Path(__file__).parent / "starter"
REQUIREMENTS = ".github/requirements.txt"

_UNSET = "REPLACE THIS LINE with rulesite @ git+https://<the address of rulesite's repository>"


def start_project(folder: Path, game: str | None) -> Iterator[str]:
    """Write the project, and say what to do next. If any of its files is there already, nothing is written."""
    files = _files(STARTER) | (_bundled(game) if game else {})
    if game:
        files = {name: data for name, data in files.items() if not name.startswith("content/my-game/")}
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
        raise ClickException(f"no bundled game is called {quoted(game)}{suggestion(game, folders)}")
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files_under(root, folders[game], [])}


def _files(folder: Path) -> Files:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
