"""The project's own shape: its layers, its imports and its docs."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from rulesite.markup import ALLOWED_HTML
from rulesite.names import slug
from support.projects import CHECKOUT, GAMES

PACKAGE = CHECKOUT / "generator" / "rulesite"
KIT = CHECKOUT / "overrides" / "js" / "kit.js"
ORDER = [
    *("limits", "names", "problems", "assets", "cores", "memory", "blocks", "markup", "dice"),
    *("model", "read", "link", "check", "render", "write", "last_check"),
    *("load", "editions", "generator", "engines", "api", "commands", "cli", "__main__"),
]
DOCS = [*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md")]


def python_imports():
    for path in PACKAGE.rglob("*.py"):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        nodes = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.ImportFrom)]
        yield name, {each for node in nodes for each in (node.module, *(f"{node.module}.{n.name}" for n in node.names))}


def layer(module):
    """The plugin is the entry to the engines, and each uses the other."""
    return ORDER.index(module.split(".")[1].replace("plugin", "engines"))


def test_a_stage_imports_only_from_those_before_it():
    ours = [(name, used) for name, all_used in python_imports() for used in all_used if used.startswith("rulesite.")]
    assert len(ours) > 100
    assert [(name, used) for name, used in ours if layer(used) > layer(name)] == []


def test_only_the_engines_know_mkdocs():
    knowing = {name.split(".")[1] for name, used in python_imports() if any(m.startswith("mkdocs") for m in used)}
    assert knowing == {"engines", "plugin"}


def script_imports(pattern):
    """What each script imports, at once or later. A type named in a comment is no import."""
    for path in CHECKOUT.glob(pattern):
        code = re.sub(r"/\*\*.*?\*/", "", path.read_text("utf-8"), flags=re.DOTALL)
        names = re.findall(r'(?:\bfrom |^import |\bimport\()"([^"]+)"', code, re.MULTILINE)
        yield path, {KIT if name == "rulesite/kit" else (path.parent / name).resolve() for name in names}


def test_no_imports_form_a_cycle():
    for graph in (dict(python_imports()), dict(script_imports("overrides/**/*.js"))):
        assert len(list(TopologicalSorter(graph).static_order())) > 100


def test_a_games_scripts_import_only_the_kit_and_their_own_folder():
    for folder in CHECKOUT.glob("overrides/games/*/"):
        used = {each for _, all_used in script_imports(f"overrides/games/{folder.name}/**/*.js") for each in all_used}
        assert {path for path in used if not path.is_relative_to(folder)} == {KIT}


def test_the_engines_scripts_import_no_game():
    used = {each for _, all_used in script_imports("overrides/js/**/*.js") for each in all_used}
    assert used
    assert [path for path in used if not path.is_relative_to(KIT.parent)] == []


def test_the_package_names_no_game():
    naming = [path.name for path in PACKAGE.rglob("*.py") if re.search("|".join(GAMES), path.read_text("utf-8"))]
    assert naming == []


@pytest.mark.parametrize("doc", DOCS, ids=lambda path: path.name)
def test_links_in_the_docs_resolve(doc):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", doc.read_text("utf-8"), flags=re.DOTALL)
    for file, _, section in (link.partition("#") for link in re.findall(r"\]\((?!http)([^)]+)\)", prose)):
        target = doc.parent / file if file else doc
        assert target.exists()
        if section:
            assert section in map(slug, re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE))


def test_the_docs_list_the_allowed_html():
    listed = set(re.findall(r"`(\w+)`", (CHECKOUT / "docs/security.md").read_text("utf-8")))
    assert set(ALLOWED_HTML) - listed == {"h2", "h3", "h4", "h5"}
