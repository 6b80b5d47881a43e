"""A game's logo, cover, fonts and accent."""

import io
import json
import re

import pytest
from PIL import Image

from rulesite import api
from support.projects import CHECKOUT

FONT = b"wOF2" + bytes(60)
RED, GREEN = (255, 0, 0), (0, 128, 0)
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="red"/></svg>'


def png(colour):
    Image.new("RGB", (30, 40), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def dressed(project, settings, **files):
    demo = project({"game.yml": f"title: Demo\n{settings}", "pages/rules/combat.md": "# Combat"})
    for name, data in {"logo.svg": LOGO.encode(), "my cover.png": png(GREEN), "face.woff2": FONT, **files}.items():
        (demo.root / "content/demo" / name).write_bytes(data)
    return demo


def middle(path):
    picture = Image.open(path).convert("RGB")
    return picture.size, picture.getpixel((picture.width // 2, picture.height // 2))


def test_a_game_s_art_and_type_reach_every_place(project):
    demo = dressed(project, "logo: ./logo.svg\ncover: /my cover.png\nfonts: {heading: face.woff2, text: Mono}")
    (demo.root / "mkdocs.yml").write_text(
        "site_name: Moss\nsite_url: https://example.org/moss\ntheme: material\ndocs_dir: content\nplugins: [rulesite]"
    )
    site = api.build(demo.root)
    page, home = ((site / path / "index.html").read_text() for path in ("demo/rules/combat", ""))
    assert '<link rel="icon" href="../../images/logo.svg">' in page
    assert '<img src="../../images/logo.svg"' in page
    assert 'content="https://example.org/moss/demo/link-preview.png"' in page
    assert re.search(r'url\("../../../demo/heading.woff2"\)[^}]*font-display:swap', page)
    assert "--rs-text-font:ui-monospace" in page
    assert (site / "demo/heading.woff2").read_bytes() == FONT
    assert 'src="images/my%20cover.png"' in (site / "demo/index.html").read_text()
    assert all(text in home for text in ('src="demo/images/my%20cover.png"', 'url("demo/heading.woff2")'))
    manifest = json.loads((site / "demo/manifest.webmanifest").read_text())
    assert manifest["name"] == "Demo"
    assert {middle(site / "demo" / icon["src"]) for icon in manifest["icons"]} == {((192, 192), RED), ((512, 512), RED)}
    assert middle(site / "demo/link-preview.png") == ((1200, 630), GREEN)
    saved = json.loads((site / "demo/offline.json").read_text())["files"]
    assert ("demo/heading.woff2" in saved, "demo/link-preview.png" in saved) == (True, False)


def test_a_game_with_no_art_gets_an_emblem_in_its_colour(project):
    site = project({"game.yml": 'title: Demo\naccent: "#0a6"'}).build()
    assert 'fill="#0a6"' in (site / "demo/emblem.svg").read_text()
    red, green, blue = Image.open(site / "demo/icon-192.png").convert("RGB").getpixel((96, 155))
    assert green > blue > red


def test_a_game_with_no_start_page_lists_the_pages_in_its_folders(project):
    start = (dressed(project, "").build() / "demo/index.html").read_text()
    assert "demo/rules/combat/" in start.partition('class="rs-contents"')[2]


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("logo: lgo.svg", "there is no file 'lgo.svg' in content/demo/.*logo.svg"),
        ("cover: cover.pdf", "is not an image"),
        ("cover: renamed.png", "is not really a .png file"),
        ("fonts: {text: Garamond}", "name a .woff2 file, or one of serif, sans, mono"),
        ("fonts: {heading: faces.woff2}", "there is no file 'faces.woff2'"),
        ("fonts: {heading: renamed.woff2}", "is not really a .woff2 file"),
    ],
)
def test_a_missing_or_wrong_file_is_reported_on_its_line(project, setting, words):
    demo = dressed(project, setting, **{"renamed.png": b"GIF89a", "renamed.woff2": b"OTTO"})
    [problem] = api.check(demo.root)
    assert re.search(f"game.yml:2.*{words}", str(problem))


@pytest.mark.parametrize("name", ["zones", "stack", "dying"])
def test_no_diagram_holds_a_number_that_could_go_stale(name):
    words = " ".join(re.findall(r"<text[^>]*>([^<]*)", (CHECKOUT / f"content/fables/art/{name}.svg").read_text()))
    assert words
    assert not re.search(r"\d|\b(one|two|three|four|five|once|twice)\b", words, re.IGNORECASE)
