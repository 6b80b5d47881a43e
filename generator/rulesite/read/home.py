"""`content/index.md` and the files beside it, as a lenient game of one page that has no id."""

from collections.abc import Collection
from pathlib import Path

from rulesite.model.document import Document, YamlNode
from rulesite.model.game import DOWNLOAD_SUFFIXES, IMAGE_SUFFIXES, Declared, Game, GameSettings
from rulesite.model.script import Scripts
from rulesite.names import slug
from rulesite.problems import Place, Problem, as_warnings
from rulesite.read.files import entries, files_under, load_text
from rulesite.read.images import load_image
from rulesite.read.pages import read_page

HOME = "content/index.md"


def read_home(root: Path, games: Collection[str], problems: list[Problem]) -> Game | None:
    content, left_out = root / "content", list[Problem]()
    tops = list(entries(root, content, [])) if (root / HOME).is_file() else []
    text = load_text(root, HOME, left_out, strict=False) if root / HOME in tops else None
    others = (top for top in tops if text and (top.is_file() or slug(top.name) not in games))
    paths = [path for top in others for path in (files_under(root, top, []) if top.is_dir() else [top])]
    files = {path.relative_to(content).as_posix(): path for path in paths}
    pictures = (name for name in files if name.lower().endswith(IMAGE_SUFFIXES))
    images = {name: data for name in pictures if (data := load_image(root, f"content/{name}", left_out))}
    problems += as_warnings(left_out, "files that were left out")
    if text is None:
        return None
    page = read_page("index", HOME, text, False, problems)
    nowhere = YamlNode(None, Place(HOME))
    about = Declared("", GameSettings(title="Home", strict=False), Document(HOME, "", nowhere), nowhere)
    downloads = {name: path for name, path in files.items() if name.lower().endswith(DOWNLOAD_SUFFIXES)}
    return Game("", "content", about, {"index": page}, {}, {}, {}, {}, {}, images, downloads, Scripts(), [], {})
