"""The keys of `mkdocs.yml` that have no effect here, and what to write instead. `check` reads it without MkDocs."""

from collections.abc import Callable, Iterator
from pathlib import Path

import yaml

from rulesite.problems import Place, Problem

_BUILT_IN_EXTENSIONS = {"admonition", "extra", "fenced_code", "footnotes", "meta", "sane_lists", "tables", "toc"}
_MATERIAL_SCRIPT = "needs Material's script, which this site does not load"
_LEAVE_OUT = "write 'draft: true' in the front matter of a page to leave it out"
_OWN_FOOTER = "put links in 'copyright', or in the 'footer' block of a main.html in theme.custom_dir"

ADVICE = {
    "nav": "write 'nav' in the game's game.yml, or 'nav_order' in a page's front matter",
    "docs_dir": "games are read from content/; write 'docs_dir: content'",
    "use_directory_urls": "every page's address is a folder; remove this line",
    "edit_uri_template": "write 'edit_uri', such as 'edit_uri: edit/main'",
    "exclude_docs": _LEAVE_OUT,
    "draft_docs": _LEAVE_OUT,
    "not_in_nav": "the menu comes from 'nav' in the game's game.yml",
    "markdown_extensions": "pages read as on GitHub, with '!!! note' boxes and footnotes; remove the others",
    "theme.name": "the site is built on Material; write 'name: material'",
    "theme.palette": "write a colour such as accent: '#b3261e' in game.yml; each reader chooses light or dark",
    "theme.font": "write fonts: {heading: serif, text: sans} in game.yml, or name .woff2 files there",
    "theme.features": f"it {_MATERIAL_SCRIPT}; search, the menu and the contents are built in",
    "theme.icon": "name an image in 'theme.logo'",
    "theme.direction": "it follows from 'language' in game.yml",
    "extra.analytics": f"it {_MATERIAL_SCRIPT}; name a script of your own in 'extra_javascript'",
    "extra.consent": f"it {_MATERIAL_SCRIPT}; the site itself sets no cookies",
    "extra.version": f"it {_MATERIAL_SCRIPT}; {_OWN_FOOTER}",
    "extra.alternate": _OWN_FOOTER,
    "extra.social": _OWN_FOOTER,
}


def _only_built_in(node: yaml.Node) -> bool:
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    names = [
        str(name.value)
        for item in items
        for name in ([key for key, _ in item.value] if isinstance(item, yaml.MappingNode) else [item])
    ]
    return {name.removeprefix("markdown.extensions.") for name in names} <= _BUILT_IN_EXTENSIONS


_AS_IT_IS: dict[str, Callable[[yaml.Node], bool]] = {
    "docs_dir": lambda node: Path(str(node.value)) == Path("content"),
    "use_directory_urls": lambda node: str(node.value).lower() == "true",
    "markdown_extensions": _only_built_in,
    "theme.name": lambda node: node.value == "material",
    "theme.font": lambda node: str(node.value).lower() == "false",
}


def config_path(root: Path) -> Path:
    """The project's config, or where it would be."""
    usual, other = root / "mkdocs.yml", root / "mkdocs.yaml"
    return other if other.is_file() and not usual.is_file() else usual


def ignored_keys(path: Path) -> list[Problem]:
    return [
        Problem(place, f"'{key}' has no effect: {ADVICE[key]}", "warning")
        for key, place, node in _entries(path)
        if key in ADVICE and node.value and not (key in _AS_IT_IS and _AS_IT_IS[key](node))
    ]


def place_of(path: Path, key: str) -> Place:
    return next((place for name, place, _ in _entries(path) if name == key), Place(path.name))


def _entries(path: Path) -> Iterator[tuple[str, Place, yaml.Node]]:
    """Each key of the top two levels. A file that cannot be read has none: MkDocs says what is wrong with it."""
    try:
        root = yaml.compose(path.read_bytes(), yaml.BaseLoader)
    except (OSError, yaml.YAMLError):
        return

    def within(mapping: yaml.Node | None, prefix: str) -> Iterator[tuple[str, Place, yaml.Node]]:
        for key, node in mapping.value if isinstance(mapping, yaml.MappingNode) else ():
            yield f"{prefix}{key.value}", Place(path.name, key.start_mark.line + 1, key.start_mark.column + 1), node

    for name, place, node in within(root, ""):
        yield "theme.name" if name == "theme" and isinstance(node, yaml.ScalarNode) else name, place, node
        yield from within(node, f"{name}.")
