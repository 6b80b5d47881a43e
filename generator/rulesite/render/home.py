"""The text that a project gives its home page."""

from urllib.parse import quote

from rulesite.link.linked import LinkedGame
from rulesite.link.urls import download_url, image_url
from rulesite.markup import ROOT
from rulesite.render.frame import heading
from rulesite.render.options import Files
from rulesite.render.pages import page_body
from rulesite.render.parts import Parts

_OWN_FILES = "assets/home"


def home_text(home: LinkedGame, site_name: str) -> tuple[list[str], Files]:
    """Its blocks, from its title on, and the images and downloads that they use."""
    blocks, game = [block for block in page_body(Parts(home), "index") if block], home.game
    if not home.outlines["index"].sections[0].heading and not game.pages["index"].shape.title:
        blocks[0] = heading(site_name)
    text = "".join(blocks)
    images = {image_url("", path): data for path, data in game.images.items()}
    files: Files = {_OWN_FILES + url: data for url, data in images.items() if ROOT + quote(url) in text}
    files |= {_OWN_FILES + download_url("", path): game.downloads[path].read_bytes() for path in sorted(home.downloads)}
    # Its addresses start where a game's id would stand.
    return [
        each.replace(f'{ROOT}/"', './"').replace(f"{ROOT}/#", "#").replace(f"{ROOT}/", f"{_OWN_FILES}/")
        for each in blocks
    ], files
