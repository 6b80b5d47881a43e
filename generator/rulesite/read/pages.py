"""A game's pages: the id that each file gets, and its front matter."""

import re
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath

from rulesite.memory import remembered, remembered_with_problems
from rulesite.model.document import Document, YamlNode
from rulesite.model.game import FrontMatter, Page
from rulesite.names import slug, unused
from rulesite.problems import Place, Problem, as_warnings
from rulesite.read.shapes import read_shape
from rulesite.read.sources import read_yaml

_KEY = r"""["']?([^\s#:"'-][^\n:"']*)["']?:(?:[ \t]|$)"""
_FRONT_MATTER = re.compile(
    rf"(---[ \t]*\n(?:[ \t]*(?:#.*)?\n(?=(?:[ \t]*(?:#.*)?\n){{0,50}}{_KEY}))*+(?:(?=[\w-]+:|{_KEY})(?:.*\n)+?)??)"
    r"(?:---|\.\.\.)[ \t]*(?:\n|\Z)",
    re.MULTILINE,
)
_ENTRY = re.compile(rf"^{_KEY}.*\n(?:(?:[ \t#-].*)?\n)*+", re.MULTILINE)
_EMPTY_ITEM = re.compile(r"^[ \t]*-[ \t]*$", re.MULTILINE)


def page_ids(
    paths: Iterable[tuple[str, PurePosixPath]], reserved: Callable[[str], bool], strict: bool, problems: list[Problem]
) -> dict[str, str]:
    """Each page's path by its id, from its path and its path under `pages/`. A lenient game numbers ids that clash."""
    ids: dict[str, str] = {}
    taken: set[str] = set()
    wishes = ((path, *_ids(inner)) for path, inner in paths)
    for path, wanted, readme_of in sorted(wishes, key=lambda wish: bool(wish[2])):
        if readme_of and readme_of not in ids and not reserved(readme_of):
            wanted = readme_of
        if strict and wanted in ids:
            problems.append(Problem(Place(path), f"{ids[wanted]} has the same id, '{wanted}'; rename one"))
            continue
        if reserved(wanted):
            message = f"the address {wanted}/ belongs to a generated page; rename this file"
            problems += [Problem(Place(path), message)] if strict else []
            taken.add(wanted)
        ids[unused(wanted, taken)] = path
    return ids


@remembered
def _ids(inner: PurePosixPath) -> tuple[str, str | None]:
    """The id that a path gives and, for a README, its folder's."""
    *folders, name = (slug(part) or "page" for part in inner.with_suffix("").parts)
    return "/".join([*folders, name]).removesuffix("/index"), "/".join(folders) or "index" if name == "readme" else None


@remembered_with_problems
def read_page(key: str, path: str, text: str, strict: bool, problems: list[Problem]) -> Page:
    front = _FRONT_MATTER.match(text)
    settings, start, found = front[1] if front else "", front.end() if front else 0, list[Problem]()
    if strict:
        document = read_yaml(path, text, settings, found)
        shape = document and read_shape(FrontMatter, document.root, found)
    else:
        # Each key is read alone, so that one which only its author's tools can read loses no other, such as `draft`.
        entries = (
            read_yaml(path, text, "\n" * settings.count("\n", 0, entry.start()) + _EMPTY_ITEM.sub("", entry[0]), found)
            for entry in _ENTRY.finditer(settings)
            if entry[1].lower() in FrontMatter.model_fields
        )
        roots = [entry.root.value for entry in entries if entry and isinstance(entry.root.value, dict)]
        values = {key: value for root in roots for key, value in root.items()}
        document = Document(path, text, YamlNode(values, Place(path)))
        shape = read_shape(FrontMatter, document.root, found)
        if re.search(r"^\W*secret\W*:", settings, re.I | re.M) and not (shape and "secret" in shape.model_fields_set):
            problems.append(Problem(Place(path), "this page may be meant to be secret; write 'secret: true' or false"))
    problems += found if strict else as_warnings(found, "values in front matter that were ignored")
    document = document or Document(path, text, YamlNode(None, Place(path)))
    line = text.count("\n", 0, start) + 1
    return Page(key, shape or FrontMatter(), document, document.root, text[start:], Place(path, line))
