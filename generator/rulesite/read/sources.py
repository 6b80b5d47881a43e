"""One folder's files, sorted by kind and with their YAML parsed, before any of it is given a meaning."""

from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from rulesite import limits
from rulesite.markup.comments import public_value
from rulesite.memory import remembered, remembered_with_problems
from rulesite.model.document import Document, YamlNode
from rulesite.model.game import DOWNLOAD_SUFFIXES, IMAGE_SUFFIXES, PAGE_SUFFIXES
from rulesite.names import slug
from rulesite.problems import Place, Problem, suggestion
from rulesite.read.files import load_bytes, load_text, names_under
from rulesite.read.images import load_image
from rulesite.read.yaml_nodes import parse_yaml

YAML_SUFFIXES = (".yml", ".yaml")
_GAME_FILES = ("game", "glossary", "rulings", "formulas")

FileKey = tuple[str, str]
"""A YAML file's kind, which is "tables", "widgets" or nothing, and its id."""


@dataclass
class Sources:
    root: Path
    folder: str
    """From `root`, as the paths in problems are."""
    yaml: dict[FileKey, Document | None] = field(default_factory=dict)
    """None for a file that could not be read."""
    pages: dict[str, PurePosixPath] = field(default_factory=dict)
    """Each page's path under `pages/`, by its whole path."""
    images: dict[str, bytes] = field(default_factory=dict)
    fonts: dict[str, bytes] = field(default_factory=dict)
    downloads: dict[str, Path] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    left_out: list[Problem] = field(default_factory=list)
    """Why some images could not be read. A lenient game goes on without them."""


def read_sources(root: Path, folder: Path, problems: list[Problem]) -> Sources:
    sources = Sources(root, folder.relative_to(root).as_posix())
    paths: dict[FileKey, str] = {}
    for inner in names_under(root, folder, problems):
        path = f"{sources.folder}/{inner}"
        if (key := _sort(sources, inner, problems)) is None:
            continue
        if not key[1]:
            problems.append(Problem(Place(path), "give this file a name with letters or digits in it"))
        elif (other := paths.setdefault(key, path)) != path:
            problems.append(Problem(Place(path), f"{other} has the same id, '{key[1]}'; rename one"))
        else:
            text = load_text(root, path, problems)
            sources.texts[path] = text or ""
            sources.yaml[key] = None if text is None else read_yaml(path, text, text, problems)
    if ("", "game") not in paths:
        advice = "add it, with a line 'title: <the game's name>'"
        problems.append(Problem(Place(f"{sources.folder}/game.yml"), f"this file is missing; {advice}"))
    return sources


@remembered
def _meaning(inner: str) -> tuple[str, FileKey | None, PurePosixPath | None]:
    """A file's suffix; and which YAML file it is, or else its path under `pages/`, if it is a page."""
    path = PurePosixPath(inner)
    kind, suffix = path.parts[0].lower() if len(path.parts) > 1 else "", path.suffix.lower()
    stem = path.with_suffix("").parts[1 if kind else 0 :]
    if suffix in YAML_SUFFIXES and (kind in ("tables", "widgets") or (not kind and slug(stem[0]) in _GAME_FILES)):
        return suffix, (kind, slug("-".join(stem))), None
    return suffix, None, PurePosixPath(*path.parts[1:]) if kind == "pages" and suffix in PAGE_SUFFIXES else None


def _sort(sources: Sources, inner: str, problems: list[Problem]) -> FileKey | None:
    """Note a file under its kind, or say which YAML file it is."""
    root, path, (suffix, key, page) = sources.root, f"{sources.folder}/{inner}", _meaning(inner)
    if key:
        return key
    if suffix in IMAGE_SUFFIXES:
        if (data := load_image(root, path, sources.left_out)) is not None:
            sources.images[inner] = data
    elif suffix == ".woff2":
        if (data := load_bytes(root, path, limits.IMAGE_BYTES, problems)) is not None:
            sources.fonts[inner] = data
    elif suffix in DOWNLOAD_SUFFIXES and (root / path).stat().st_size <= limits.DOWNLOAD_BYTES:
        sources.downloads[inner] = root / path
    elif suffix in DOWNLOAD_SUFFIXES:
        message = f"this file is past the limit of {limits.DOWNLOAD_BYTES // 1_000_000} MB, so it is not published"
        problems.append(Problem(Place(path), message, "warning"))
    elif page:
        sources.pages[path] = page
    elif (stem := PurePosixPath(inner).stem).lower() not in ("readme", "license", "licence"):
        homes = [f"{name}.yml" for name in _GAME_FILES] + [f"tables/{stem}.yml", f"pages/{stem}.md"]
        advice = suggestion(inner, homes)
        problems.append(Problem(Place(path), f"this file is not part of the site{advice}", "warning"))
    return None


@remembered_with_problems
def read_yaml(path: str, text: str, yaml_text: str, problems: list[Problem]) -> Document | None:
    root = parse_yaml(path, yaml_text, problems)
    if root and "%%" in yaml_text:
        _cut_comments(root)
    return Document(path, text, root) if root else None


def _cut_comments(node: YamlNode) -> None:
    if isinstance(node.value, str):
        node.value = public_value(node.value).strip() if "%%" in node.value else node.value
    elif node.value:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            _cut_comments(child)
