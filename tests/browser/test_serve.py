import shutil

import pytest
from playwright.sync_api import expect

from support.processes import serving
from support.projects import CHECKOUT, put
from support.samples import CANDLE

GEAR = CANDLE["tables/gear.yml"]


@pytest.mark.parametrize("module", ["rulesite", "mkdocs"])
def test_an_edit_shows_and_a_mistake_shows_until_it_is_mended(page, project, module):
    demo = project(CANDLE)
    shutil.copy(CHECKOUT / "mkdocs.yml", demo.root)
    with serving(demo.root, module) as url:
        page.goto(url + "demo/tables/gear/")
        demo.write({"tables/gear.yml": GEAR.replace("1d12", "1d")})
        expect(page.get_by_text("content/demo/tables/gear.yml:10:")).to_be_visible()
        demo.write({"tables/gear.yml": GEAR.replace("1d12", "3d4")})
        expect(page.locator("#tallow")).to_contain_text("3d4")


def test_serving_goes_on_after_the_content_is_moved_and_put_back(page, project):
    demo = project(CANDLE)
    with serving(demo.root) as url:
        page.goto(url + "demo/tables/gear/")
        (demo.root / "content").rename(demo.root / "away")
        expect(page.get_by_text("there is no content folder")).to_be_visible()
        (demo.root / "away").rename(demo.root / "content")
        demo.write({"tables/gear.yml": GEAR.replace("1d12", "5d4")})
        expect(page.locator("#tallow")).to_contain_text("5d4")


def test_a_change_to_the_settings_shows_on_every_page(page, project):
    root = put(project({}).root, {"mkdocs.yml": "site_name: Demo\nextra_css: [look.css]", "look.css": ""})
    with serving(root) as url:
        page.goto(url + "demo/")
        put(root, {"look.css": "h1 {order: 7}"})
        expect(page.locator("h1")).to_have_css("order", "7")
        put(root, {"mkdocs.yml": "site_name: Demo\ncopyright: Free to share"})
        expect(page.get_by_text("Free to share")).to_be_visible()
        put(root, {"content/other/game.yml": "title: ["})
        expect(page.get_by_text("content/other/game.yml:")).to_be_visible()
        put(root, {"content/other/game.yml": "title: Other"})
        expect(page.get_by_role("link", name="All games")).to_be_visible()


def test_a_rebuild_keeps_links_backlinks_and_search_right(page, project):
    demo = project(CANDLE | {"pages/gone.md": "# Gone", "pages/lamps.md": "# Lamps\n\nBurn Beeswax."})
    with serving(demo.root) as url:
        page.goto(url + "demo/lamps/")
        (demo.folder / "pages/gone.md").unlink()
        demo.write({"tables/gear.yml": GEAR.replace("Tallow", "Beeswax")})
        expect(page.locator("a[data-term=beeswax]")).to_be_visible()
        page.goto(url + "demo/glossary/")
        expect(page.locator("#beeswax")).to_contain_text("Used in Lamps")
        page.keyboard.press("/")
        page.keyboard.type("beeswax")
        expect(page.locator("[role=option]").first).to_have_attribute("data-title", "Beeswax")
        assert page.request.get(url + "demo/gone/").status == 404


def test_serving_can_start_on_broken_content(page, project):
    demo = project({"pages/index.md": "# Demo\n\n[[<b>Nope]]"})
    with serving(demo.root) as url:
        page.goto(url + "demo/")
        expect(page.get_by_text("nothing in this game is called '<b>Nope'")).to_be_visible()
        demo.write({"pages/index.md": "# Mended"})
        expect(page.get_by_role("heading", name="Mended")).to_be_visible()
