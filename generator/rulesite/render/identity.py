"""What makes a game look like itself: its colours, type and art, its app's icon and the preview of a link to it."""

import base64
import mimetypes
from dataclasses import dataclass
from functools import lru_cache, partial
from urllib.parse import quote
from xml.etree import ElementTree

from resvg_py import svg_to_bytes

from rulesite.assets import shipped
from rulesite.link.urls import image_url
from rulesite.markup import ROOT
from rulesite.model.game import Game
from rulesite.model.typefaces import TYPEFACES
from rulesite.render.accent import DEFAULT, accent_css, band_colour
from rulesite.render.data import to_json
from rulesite.render.options import Plan

PREVIEW = "link-preview.png"
_HOME_FOLDER = "assets/home/"
_ICON_SIZES = (192, 512)

Picture = tuple[str, bytes]
"""A file's name, and its content."""


@dataclass(frozen=True)
class Identity:
    folder: str
    """Where its own files are. This and the other addresses start at the site's root."""
    colours: str
    """CSS declarations, as is `type`."""
    type: str
    font_faces: str
    band: str
    logo: str | None
    cover: str | None
    manifest: str
    files: Plan

    @property
    def emblem(self) -> str:
        return self.logo or f"{self.folder}emblem.svg"

    @property
    def meta(self) -> dict[str, object]:
        """For each page's front matter."""
        icon = f"{self.folder}icon-{_ICON_SIZES[0]}.png"
        return {
            "style": f"{self.font_faces}:root{{{self.colours};{self.type}}}",
            "font": next((quote(path) for path in self.files if path.endswith("/text.woff2")), None),
            "band": self.band,
            "logo": self.logo,
            "emblem": self.emblem,
            "favicon": self.emblem if self.emblem.lower().endswith(".svg") else icon,
            "app_icon": icon,
            "manifest": self.manifest,
            "preview": self.folder + PREVIEW,
        }


def site_identity(name: str) -> Identity:
    """The neutral look, for the home page."""
    files = _pictures(_HOME_FOLDER, None, None, None)
    files["manifest.webmanifest"] = _manifest(name, None, _HOME_FOLDER)
    type_ = ";".join(f"--rs-{role}-font:{TYPEFACES['serif']}" for role in ("heading", "text"))
    return Identity(
        _HOME_FOLDER, _colours(None), type_, "", band_colour(None), None, None, "manifest.webmanifest", files
    )


def game_identity(game: Game) -> Identity:
    about, folder = game.about.shape, f"{game.id}/"
    logo, cover = ((name, game.images[name]) if name else None for name in (about.logo, about.cover))
    files = _pictures(folder, about.accent, logo, cover)
    files[f"{folder}manifest.webmanifest"] = _manifest(game.title, about.accent, "")
    declarations, faces = [], ""
    for role, name in (("heading", about.fonts.heading or "serif"), ("text", about.fonts.text or "serif")):
        if name in game.fonts:
            path, family = f"{folder}{role}.woff2", f'"{role} of {game.id}"'
            files[path] = game.fonts[name]
            # A heading font is used as it was drawn, and not thickened by the browser. A text font that comes late
            # waits for the next page, since changing to it would move every line.
            rest = "font-weight:100 900;font-display:swap" if role == "heading" else "font-display:optional"
            faces += f'@font-face{{font-family:{family};src:url("{ROOT}{quote(path)}");{rest}}}'
            declarations.append(f"--rs-{role}-font:{family},{TYPEFACES['serif']}")
        else:
            declarations.append(f"--rs-{role}-font:{TYPEFACES[name.lower()]}")
    logo_url, cover_url = (name and quote(image_url(game.id, name)) for name in (about.logo, about.cover))
    look = (_colours(about.accent), ";".join(declarations), faces, band_colour(about.accent))
    return Identity(quote(folder), *look, logo_url, cover_url, quote(f"{folder}manifest.webmanifest"), files)


def _colours(accent: str | None) -> str:
    return f"--rs-accent:{accent_css(accent)};--rs-band:{band_colour(accent)}"


def _manifest(name: str, accent: str | None, folder: str) -> str:
    icons = [
        {"src": f"{folder}icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in _ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    colours = dict.fromkeys(("background_color", "theme_color"), band_colour(accent))
    return to_json({"name": name, "start_url": "./", "scope": "./", "display": "standalone", "icons": icons} | colours)


def _pictures(folder: str, accent: str | None, logo: Picture | None, cover: Picture | None) -> Plan:
    files: Plan = {}
    if not logo:
        drawing = (shipped("overrides") / "icons" / "emblem.svg").read_text(encoding="utf-8")
        logo = ("emblem.svg", drawing.replace(DEFAULT, accent or DEFAULT).encode())
        files[folder + logo[0]] = logo[1]
    band = band_colour(accent)
    for size in _ICON_SIZES:
        # A launcher may cut the icon down to a circle of four fifths of its width.
        files[f"{folder}icon-{size}.png"] = partial(_png, size, size, band, logo, 0.76, "meet")
    placing = (cover, 1.0, "slice") if cover else (logo, 0.6, "meet")
    files[folder + PREVIEW] = partial(_png, 1200, 630, band, *placing)
    return files


@lru_cache(maxsize=64)
def _png(width: int, height: int, ground: str, picture: Picture, share: float, fit: str) -> bytes:
    """A picture in the middle of a plain ground, over a share of its width and height."""
    name, data = picture
    source = f"data:{mimetypes.guess_type(name)[0] or ''};base64,{base64.b64encode(data).decode()}"
    margin, size = f"{(1 - share) / 2:.1%}", f"{share:.1%}"
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><image x="{margin}" y="{margin}" '
        f'width="{size}" height="{size}" preserveAspectRatio="xMidYMid {fit}" href="{source}"/></svg>'
    )
    # A drawing that fills the frame is drawn on it directly, which takes half the time.
    if fit == "slice" and name.lower().endswith(".svg") and "viewBox" in (root := ElementTree.fromstring(data)).attrib:
        root.attrib |= {"width": str(width), "height": str(height), "preserveAspectRatio": "xMidYMid slice"}
        drawing = ElementTree.tostring(root, encoding="unicode")
    return bytes(svg_to_bytes(drawing, background=ground, skip_system_fonts=b"<text" not in data))
