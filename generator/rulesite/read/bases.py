"""`extends` in game.yml: the folders that a game is made of, in the order in which they apply."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rulesite.assets import shipped
from rulesite.model.document import YamlNode
from rulesite.names import slug
from rulesite.problems import Problem, quoted, suggestion
from rulesite.read.sources import Sources, read_sources

FindGames = Callable[[Path], dict[str, Path]]
"""A project's games' folders, by id."""


@dataclass(frozen=True, eq=False)
class Layer:
    id: str
    sources: Sources
    beneath: "frozenset[Layer]"
    """All that it extends, at whatever remove."""


def layers_of(root: Path, game_id: str, folder: Path, find: FindGames, problems: list[Problem]) -> list[Layer]:
    """The base first and the game itself last. A game that extends nothing is its own base."""
    layers: dict[Path, Layer] = {}

    def add(key: str, path: Path, trail: dict[Path, str]) -> Layer:
        # A bundled game's paths start with the package's name, so that none is taken for one of the project's.
        home = root if path.parent == root / "content" else path.parents[2]
        sources, beneath = read_sources(home, path, problems), set[Layer]()
        trail = trail | {path: key}
        for node in _named(sources):
            if (base := _folder_of(node, path, find, problems)) is None:
                continue
            if base in trail:
                ids = [*list(trail.values())[list(trail).index(base) :], trail[base]]
                problems.append(Problem(node.place, f"a game cannot extend itself: {' extends '.join(ids)}"))
                continue
            layer = layers.get(base) or add(slug(base.name), base, trail)
            beneath |= {layer, *layer.beneath}
        layers[path] = Layer(key, sources, frozenset(beneath))
        return layers[path]

    add(game_id, folder, {})
    return list(layers.values())


def _named(sources: Sources) -> list[YamlNode]:
    about = sources.yaml.get(("", "game"))
    node = about.root.child("extends") if about else None
    nodes = node.value if node and isinstance(node.value, list) else [node]
    return [each for each in nodes if each and isinstance(each.value, str)]


def _folder_of(node: YamlNode, own: Path, find: FindGames, problems: list[Problem]) -> Path | None:
    """A folder beside the game's own, or else a bundled game. So `content/x/` may extend the bundled `x`."""
    name = str(node.value)
    beside = {key: path for key, path in find(own.parents[1]).items() if path != own}
    known = find(shipped("content").parent) | beside
    if (found := known.get(slug(name))) or slug(name) == slug(own.name):
        return found or own
    message = f"there is no game {quoted(name)}, beside this one or bundled with rulesite{suggestion(name, known)}"
    problems.append(Problem(node.place, message))
    return None
