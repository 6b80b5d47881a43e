"""`content/index.md`, the text of the site's home page. It belongs to no game, and links to any by its path."""

from collections.abc import Mapping

from rulesite.link.linked import LinkedGame
from rulesite.link.lookup import LinkError
from rulesite.link.targets import Target, Targets
from rulesite.link.urls import Urls, urls_of
from rulesite.model.game import IMAGE_SUFFIXES, Game
from rulesite.names import slug


class HomeUrls(Urls):
    def __init__(self, home: Game, targets: Targets, games: Mapping[str, LinkedGame]) -> None:
        super().__init__(home.id, targets, tuple(home.images), tuple(home.downloads))
        self._games = {key: urls_of(each.game, each.targets) for key, each in games.items()}

    def _within_a_game(self, path: str) -> tuple[Urls | None, str]:
        first, _, rest = path.removeprefix("./").removeprefix("/").partition("/")
        return self._games.get(slug(first)), rest

    def file(self, typed: str, source: str) -> str | None:
        game, rest = self._within_a_game(typed)
        if game:
            return game.addresses.get(rest) if rest.lower().endswith(IMAGE_SUFFIXES) else None
        return super().file(typed, source)

    def page(self, path: str, section: str, source: str) -> tuple[Target, str]:
        game, rest = self._within_a_game(path)
        if game:
            page, _ = game.page(rest or "/", section, "game.yml")
            return game.targets.section(page, section), ""
        if path.strip("./") not in ("", "index.md"):
            raise LinkError(f"there is no game at '{path[:60]}'; start the path with a game's folder")
        return self.targets.pages["index"], section
