"""The files that give a game its look."""

from collections.abc import Iterator

from rulesite.model.game import IMAGE_SUFFIXES, Game
from rulesite.model.typefaces import FONT_SUFFIX, TYPEFACES
from rulesite.problems import Problem, quoted, suggestion

_SIGNATURES = {".woff2": (b"wOF2",), ".png": (b"\x89PNG",), ".jpg": (b"\xff\xd8",), ".jpeg": (b"\xff\xd8",)}


def identity_problems(game: Game) -> Iterator[Problem]:
    about = game.about.shape
    for key, name in (("logo", about.logo), ("cover", about.cover)):
        if name and not name.lower().endswith(IMAGE_SUFFIXES):
            message = f"{quoted(name)} is not an image; name a file that ends in .svg, .png, .jpg or .webp"
            yield Problem(game.about.place((key,)), message)
        elif name and (fault := _fault(game, name, game.images)):
            yield Problem(game.about.place((key,)), fault)
        elif name and name.lower().endswith(".avif"):
            message = "an AVIF image cannot be drawn into the app's icon or a link's preview; save it as a PNG"
            yield Problem(game.about.place((key,)), message, "warning")
    for key, name in (("heading", about.fonts.heading), ("text", about.fonts.text)):
        if name and name.lower().endswith(FONT_SUFFIX):
            if fault := _fault(game, name, game.fonts):
                yield Problem(game.about.place(("fonts", key)), fault)
        elif name and name.lower() not in TYPEFACES:
            message = f"{quoted(name)} is not a font here; name a {FONT_SUFFIX} file, or one of {', '.join(TYPEFACES)}"
            yield Problem(game.about.place(("fonts", key)), message)


def _fault(game: Game, name: str, files: dict[str, bytes]) -> str | None:
    if name not in files:
        unread = f"{game.folder}/{name}" in game.unread
        return None if unread else f"there is no file {quoted(name)} in {game.folder}/{suggestion(name, files)}"
    suffix = "." + name.lower().rpartition(".")[2]
    if not files[name].startswith(_SIGNATURES.get(suffix, b"")):
        return f"{quoted(name)} is not really a {suffix} file; convert it, since renaming is not enough"
    return None
