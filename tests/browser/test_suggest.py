from http.client import HTTPConnection
from json import loads
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from support.cli import rulesite
from support.processes import serving
from support.projects import put

GEAR = """\
title: Gear
columns:
  name: text
  damage: dice
  size: {type: enum, values: [Small, Large]}
  beats: {type: list, of: ref, table: gear}
  parts: {type: list, of: record, columns: {part: text, count: int}}
  note: markdown
rows:
  - name: Épée
    damage: 1d6  # page 12
    size: small
  - {name: Club, damage: 1d4, beats: epee}
  - {name: Doomblade, _secret: true}
"""
FILES = {
    "tables/gear.yml": GEAR,
    "glossary.yml": "- name: Ember\n  definition: A spark.\n",
    "pages/index.md": "# Demo\n\n![[table:gear]]\n\n![[gear/epee]]",
}
EPEE = "game: demo\ntable: gear\nrow: epee\nchange:\n  damage: {from: 1d6, to: 1d8}\n"


def press(form, name):
    form.get_by_role("button", name=name, exact=True).press("Enter")


def opened(page, target):
    page.locator(f'button[data-suggest="{target}"]:visible').first.press("Enter")
    return page.locator("dialog.rs-dialog")


def test_a_wrong_number_becomes_an_issue_that_applies(phone, project, host):
    demo = project(FILES)
    put(demo.root, {"mkdocs.yml": "site_name: Demo\nrepo_url: https://github.com/jo/rules"})
    editor = "https://github.com/jo/rules/edit/main/content/demo/tables/gear.yml"
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    phone.goto(host(demo).url + "demo/", wait_until="networkidle")
    assert [url for url in asked if "/suggest/" in url] == []
    expect(phone.locator("a.rs-edit-table")).to_have_attribute("href", editor)

    form = opened(phone, "gear/epee")
    expect(form.get_by_label("Size")).to_have_value("small")
    form.get_by_label("Damage").fill("1d")
    expect(form.get_by_role("button", name="Continue")).to_be_disabled()
    form.get_by_label("Damage").fill("2d4")
    for odds in ("1 to 6, average 3.5", "2 to 8, average 5"):
        expect(form).to_contain_text(odds)
    phone.go_back()
    expect(form).to_have_count(0)
    phone.reload()
    form = opened(phone, "gear/epee")
    expect(form.get_by_label("Damage")).to_have_value("2d4")
    form.get_by_label("Why").fill("Page 12: see\n```\nthis")
    press(form, "Continue")

    expect(form.locator("a", has_text="Open the editor")).to_have_attribute("href", f"{editor}#L11")
    issue = urlsplit(form.get_by_role("link", name="Open an issue").get_attribute("href"))
    query = parse_qs(issue.query)
    assert (issue.path, query["title"]) == ("/jo/rules/issues/new", ["Épée: Damage 1d6 → 2d4"])
    assert rulesite(put(demo.root, {"issue.md": query["body"][0]}), "apply", "issue.md").exit_code == 0
    assert (demo.folder / "tables/gear.yml").read_text("utf-8") == GEAR.replace("1d6", "2d4")


def test_with_no_repository_a_new_row_and_a_term_become_files_that_apply(page, project, host):
    demo = project(FILES | {"pages/fire.md": "# Fire\n\nSpend an [[Ember]]."})
    url = host(demo).url

    def applied(form):
        press(form, "Continue")
        with page.expect_download() as download:
            press(form, "Download as a file")
        expect(form.get_by_role("link")).to_have_count(0)
        assert rulesite(demo.root, "apply", Path(download.value.path())).exit_code == 0
        return demo.data()

    page.goto(url + "demo/tables/gear/")
    form, note = opened(page, "gear/"), '[[Ember]]: "hot", {it\'s} #1\n\n- 🔥 \\ null'
    form.get_by_label("Name", exact=True).fill("No")
    form.get_by_label("Note").fill(note)
    press(form, "Add to Beats")
    expect(form.get_by_label("Beats 1", exact=True).locator("option")).to_have_text(["(none)", "Épée", "Club"])
    form.get_by_label("Beats 1", exact=True).select_option("Club")
    press(form, "Add to Parts")
    form.get_by_label("Count").fill("two")
    expect(form).to_contain_text("Parts: type a whole number")
    form.get_by_label("Count").fill("2")
    form.get_by_label("Comes from").select_option("house")
    assert applied(form)["tables"]["gear"]["rows"][-1] == {
        **{"_id": "no", "_origin": "house", "name": "No", "damage": None, "size": None},
        **{"beats": ["club"], "parts": [{"part": None, "count": 2}], "note": note},
    }

    page.goto(url + "demo/glossary/")
    form = opened(page, "/ember")
    form.get_by_label("Definition").fill("A coal.")
    form.get_by_label("Name", exact=True).fill("Cinder")
    assert applied(form)["glossary"][0].items() >= {"definition": "A coal.", "aliases": ["Ember"]}.items()


def test_under_serve_the_form_saves_to_the_file(page, project):
    demo = project(FILES)
    with serving(demo.root) as url:
        page.goto(url + "demo/tables/gear/")
        form = opened(page, "gear")
        form.get_by_label("Which row?").select_option("club")
        press(form, "Continue")
        form.get_by_label("Note").fill("[[Embr]]")
        press(form, "Save")
        expect(form).to_contain_text("nothing in this game is called 'Embr'")
        assert (demo.folder / "tables/gear.yml").read_text("utf-8") == GEAR
        press(form, "Start again")
        expect(form.get_by_label("Note")).to_have_value("")
        form.get_by_label("Damage").fill("3d4")
        press(form, "Save")
        expect(page.locator("#club")).to_contain_text("3d4")
        assert (demo.folder / "tables/gear.yml").read_text("utf-8") == GEAR.replace("1d4", "3d4")


def test_under_serve_a_roll_table_makes_room_for_a_new_row(phone, project):
    omens = "title: Omens\nroll: 2d6\ncolumns: {roll: range, omen: text}\nrows:\n"
    rain, hail = "  - {roll: 2–9, omen: Rain}  # mostly\n", "  - {roll: 10+, omen: Hail}\n"
    names = "title: Names\nroll: d2\ncolumns: {name: text}\nrows:\n  - name: Ada\n  - name: Bo\n"
    demo = project({"tables/omens.yml": omens + rain + hail, "tables/names.yml": names})
    with serving(demo.root) as url:
        phone.goto(url + "demo/tables/omens/")
        form = opened(phone, "omens/")
        form.get_by_label("Omen").fill("Fog")
        form.get_by_label("Roll").fill("5")
        expect(form).to_contain_text("This would split the row for 2–9 in two")
        form.get_by_label("Roll").fill("9-10")
        expect(form.locator("li")).to_have_text(["Rain: 2–9 → 2–8", "Hail: 10+ → 11+"])
        press(form, "Save")
        expect(phone.locator("tbody tr")).to_contain_text(["Rain", "Fog", "Hail"])
        rows = rain.replace("9", "8") + "  - {roll: 9-10, omen: Fog}\n" + hail.replace("10", "11")
        assert (demo.folder / "tables/omens.yml").read_text("utf-8") == omens + rows

        phone.goto(url + "demo/tables/names/")
        form = opened(phone, "names/")
        form.get_by_label("Name", exact=True).fill("Cy")
        press(form, "Save")
        expect(phone.get_by_role("button", name="Roll 1d3")).to_be_visible()
        assert (demo.folder / "tables/names.yml").read_text("utf-8") == names.replace("d2", "1d3") + "  - name: Cy\n"


def test_every_row_and_preview_has_its_own_button(page, phone, project, host):
    omens = "title: Omens\ncolumns: {name: text, sign: text}\nrows: [{name: Rain}, {name: Hail}, {name: Fog}]"
    index = "# Demo\n\nAn [[Ember]].\n\n![[table:omens | sort: name]]\n\n![[table:gear]]"
    url = host(project(FILES | {"tables/omens.yml": omens, "pages/index.md": index})).url + "demo/"
    for device, turn_to in ((page, "hover"), (phone, "tap")):
        for address, name in (("", "Hail"), ("", "Rain"), ("", "Épée"), ("tables/omens/?sort=name", "Fog")):
            device.goto(url + address, wait_until="networkidle")
            row = device.locator("tbody tr", has=device.locator("[data-name]", has_text=name))
            expect(row.locator("[data-suggest]")).to_have_count(0)
            getattr(row.locator("[data-name]"), "click" if name == "Épée" else turn_to)()
            getattr(row.get_by_role("button", name="Suggest a change"), "click" if device is page else "tap")()
            expect(device.get_by_role("dialog").get_by_role("heading")).to_have_text(f"Change {name}")
    phone.goto(url)
    phone.get_by_role("link", name="Ember").tap()
    phone.locator(".rs-preview").get_by_role("button", name="Suggest a change").tap()
    expect(phone.get_by_label("Definition")).to_have_value("A spark.")


def test_the_server_saves_only_for_its_own_pages(project):
    demo = project(FILES)
    with serving(demo.root) as url:
        own = urlsplit(url).netloc

        def ask(method, **headers):
            connection = HTTPConnection(own)
            connection.request(method, "/assets/save", EPEE if method == "POST" else None, headers)
            response = connection.getresponse()
            assert response.getheader("Access-Control-Allow-Origin") is None
            return response.status, loads(response.read())

        token = {"X-Token": ask("GET")[1]["token"]}
        refused = [
            ask("GET", Host="rules.example"),
            ask("POST"),
            ask("POST", **{"X-Token": "é"}),
            ask("POST", **token, Origin="https://rules.example"),
            ask("POST", **token, Origin="null"),
            ask("POST", **token, Host="rules.example", Origin="http://rules.example"),
        ]
        assert [(status, list(answer)) for status, answer in refused] == [(403, ["problems"])] * 6
        assert (demo.folder / "tables/gear.yml").read_text("utf-8") == GEAR
        assert ask("POST", **token, Origin=f"http://{own}")[0] == 200
        assert (demo.folder / "tables/gear.yml").read_text("utf-8") == GEAR.replace("1d6", "1d8")
