"""Nothing that a player has made is lost: tabs, damage, deleting, files and links."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, watched_page
from support.projects import CHECKOUT, Host, Project
from support.sheets import (
    DELVER,
    characters,
    choose_file,
    export,
    field,
    message,
    names,
    open_sheet,
    slot_key,
    store,
    stored,
    tap,
    unfold,
    upload,
)

FIXTURES = CHECKOUT / "tests" / "fixtures"
MARKUP = '<img src=x onerror="throw 1"> ✦ Thredün'


@pytest.fixture
def url(site):
    return site.url + "fables/tools/character/"


@pytest.fixture
def sheet(page, url):
    """A saved character, called Wren."""
    wren = {"id": "wren", "made": True, "values": {"name": "Wren"}, "extra": {}}
    page.goto(url + "../../../games.json")
    store(
        page,
        "fables/characters",
        json.dumps({"version": 1, "data": {"characters": [wren], "deleted": [], "open": "wren"}}),
    )
    return open_sheet(page, url)


@pytest.fixture
def other(browser):
    """A friend's phone."""
    with watched_page(browser, **PHONE) as opened:
        yield opened


def notices(page):
    return page.locator(".rs-notices")


def everything(page):
    return page.evaluate("({...localStorage})")


def backup(slots, version=1):
    return json.dumps({"format": "rulesite-backup", "version": version, "slots": slots}).encode()


def link(payload):
    return "#shared=" + base64.urlsafe_b64encode(zlib.compress(json.dumps(payload).encode())).decode().rstrip("=")


def test_two_tabs_keep_each_others_changes_even_through_undo(sheet, url):
    second = open_sheet(sheet.context.new_page(), url)
    tap(sheet, "Take damage")
    tap(second, "Lower Spirit")
    expect(field(sheet, "spirit")).to_have_value("0")
    tap(sheet, "4")
    expect(field(second, "fatigue")).to_have_value("4")
    tap(second, "Lower Dodges")
    expect(field(sheet, "dodges")).to_have_value("0")
    tap(sheet, "Undo")
    for key in ("fatigue", "spirit", "dodges"):
        expect(field(second, key)).to_have_value("0")


def test_undoing_a_removal_keeps_what_was_added_to_the_list_since(sheet, url):
    second = open_sheet(sheet.context.new_page(), url)
    for name in ("Prone", "Dazed"):
        sheet.get_by_label("Add to Conditions").select_option(label=name)
    tap(sheet, "Remove Prone")
    expect(field(second, "conditions").locator("b")).to_have_text(["Dazed"])
    second.get_by_label("Add to Conditions").select_option(label="Hidden")
    expect(field(sheet, "conditions").locator("b")).to_have_text(["Dazed", "Hidden"])
    tap(sheet, "Undo")
    expect(field(sheet, "conditions").locator("b")).to_have_text(["Prone", "Dazed", "Hidden"])


def test_deleting_can_be_undone_at_once_or_after_a_reload(sheet):
    before = characters(sheet, "fables")
    tap(sheet, "Delete Wren")
    assert characters(sheet, "fables") == []
    tap(sheet, "Undo")
    assert characters(sheet, "fables") == before
    tap(sheet, "Delete Wren")
    sheet.reload()
    unfold(sheet, "Deleted characters")
    tap(sheet, "Restore Wren")
    assert characters(sheet, "fables") == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version":1,"data":{"characters":[', "is damaged"),
        ('{"version":1,"data":{"characters":[{"id":7}],"deleted":[]}}', "is damaged"),
        ('{"version":99,"data":{}}', "newer version"),
    ],
)
def test_unreadable_data_is_reported_kept_and_exported(sheet, text, cause):
    store(sheet, "fables/characters", text)
    sheet.reload()
    expect(notices(sheet)).to_contain_text(cause)
    tap(sheet, "Dismiss")
    tap(sheet, "Random character")
    assert json.loads(export(sheet))["unreadable"] == {slot_key("fables/characters"): text}
    assert stored(sheet, "fables/characters") == text


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_the_sheet_says_so_and_still_exports(page, url, script):
    page.add_init_script(script)
    field(open_sheet(page, url), "name").fill("Wren")
    expect(notices(page)).to_contain_text("full or blocked")
    tap(page, "Dismiss")
    [kept] = json.loads(export(page))["slots"]["fables/characters"]["data"]["characters"]
    assert kept["values"]["name"] == "Wren"


def test_with_full_storage_any_page_exports_every_slot_that_changed(page, site):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }")
    open_sheet(page, site.url + "fables/rest/").get_by_label("Lucky Token").select_option("Even")
    page.get_by_role("button", name="Pin Roll a rest to").dispatch_event("click")
    page.get_by_role("button", name="Roll", exact=True).dispatch_event("click")
    with page.expect_download() as download:
        tap(page, "Export now")
    slots = json.loads(download.value.path().read_bytes())["slots"]
    assert set(slots) == {"fables/inputs", "fables/screen", "log"}
    assert slots["fables/inputs"] == {"version": 1, "data": {"token": "Even"}}


def test_everything_moves_to_another_browser_even_unknown_slots(sheet, other, url):
    future = '{"version":7,"data":{"map":[1,2]}}'
    sheet.evaluate("(text) => localStorage.setItem('rulesite:chess/board', text)", future)
    tap(sheet, "Test Fate")
    unfold(sheet, "Your table's rulings")
    sheet.get_by_label("You recover no Fatigue.").check()
    assert set(json.loads(export(sheet))["slots"]) == {"chess/board", "log", "fables/readings", "fables/characters"}
    upload(open_sheet(other, url), b"\xef\xbb\xbf" + export(sheet).replace(b"\n", b"\r\n"))
    expect(names(other)).to_have_text(["Wren"])
    assert characters(other, "fables") == characters(sheet, "fables")
    for key in ("chess/board", "log", "fables/readings"):
        assert stored(other, key) == stored(sheet, key) is not None
    other.reload()
    tap(other, "Take back the import")
    assert characters(other, "fables") == []
    assert stored(other, "chess/board") is None


def choice(page, name, option):
    page.get_by_role("dialog").get_by_role("group", name=name, exact=True).get_by_role("button", name=option).click()


def test_importing_replaces_only_what_the_reader_chooses(sheet):
    tap(sheet, "Test Fate")
    file, old_log = export(sheet), stored(sheet, "log")
    tap(sheet, "Test Fate")
    tap(sheet, "Raise Fatigue")
    new_log = stored(sheet, "log")
    choose_file(sheet, file)
    expect(sheet.get_by_role("dialog").get_by_role("heading", level=3)).to_have_text(
        ["Fables of Galaeffa", "Every game"]
    )
    expect(sheet.get_by_role("button", name="Import", exact=True)).to_be_disabled()
    choice(sheet, "Wren (character)", "Keep both")
    tap(sheet, "Import")
    expect(names(sheet)).to_have_text(["Wren", "Wren (imported)"])
    expect(field(sheet, "fatigue")).to_have_value("1")
    assert stored(sheet, "log") == new_log
    choose_file(sheet, file)
    expect(sheet.get_by_role("dialog")).to_contain_text("Wren (character): already here.")
    choice(sheet, "Roll log", "Take the file's")
    tap(sheet, "Import")
    expect(notices(sheet)).to_contain_text("Imported 1 item.")
    assert stored(sheet, "log") == old_log
    tap(sheet, "Undo the import")
    assert json.loads(stored(sheet, "log")) == json.loads(new_log)


def test_a_character_is_exported_alone(sheet):
    tap(sheet, "New character")
    field(sheet, "name").fill("Odo")
    with sheet.expect_download() as download:
        tap(sheet, "Export Odo")
    [(key, slot)] = json.loads(download.value.path().read_bytes())["slots"].items()
    assert (key, slot["data"]["characters"]) == ("fables/characters", characters(sheet, "fables")[1:])


def test_a_link_to_an_unfinished_character_is_kept_and_later_updates_it(page, other, url):
    for name, button in (("Wren", "Keep this character"), ("Wren the Bold", "Update Wren")):
        field(open_sheet(page, url), "name").fill(name)
        tap(page, "Share link")
        open_sheet(other, message(page).get_by_role("textbox").input_value())
        tap(other, button)
        assert characters(other, "fables") == characters(page, "fables")
    tap(other, "Undo")
    expect(names(other)).to_have_text(["Wren"])


def test_the_link_is_copied_from_a_promise_made_within_the_tap(sheet):
    sheet.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sheet.evaluate("""() => {
        const write = navigator.clipboard.write.bind(navigator.clipboard);
        navigator.clipboard.write = (items) => (window.event?.type === "click" ? write(items) : Promise.reject());
    }""")
    tap(sheet, "Share link")
    expect(message(sheet)).to_contain_text("Link copied.")
    assert sheet.evaluate("navigator.clipboard.readText()") == message(sheet).get_by_role("textbox").input_value()


@pytest.mark.parametrize("granted", ["true", "false"])
def test_the_reader_is_reminded_to_export_only_where_storage_may_be_cleared(page, url, granted):
    page.add_init_script(f"navigator.storage.persist = async () => (window.asked = true) && {granted}")
    expect(open_sheet(page, url).get_by_text("Never exported.")).to_be_visible()
    assert page.evaluate("window.asked") is None
    field(page, "name").fill("Wren")
    page.wait_for_function("window.asked")
    expect(page.get_by_text("may clear")).to_have_count(int(granted == "false"))
    export(page)
    field(open_sheet(page, url), "name").fill("Odo")
    page.wait_for_function("window.asked")
    expect(page.get_by_text("Last exported on")).to_be_visible()
    expect(page.get_by_text("may clear")).to_have_count(0)


def test_sites_on_one_host_keep_their_own_data_and_each_adopts_the_releases(page, project):
    folder = project(DELVER).build()
    served = Host(folder, "/")
    for name in ("one", "two"):
        (folder / name).symlink_to(".")
    old = {"characters": [{"id": "a", "made": False, "values": {"name": "Old"}, "extra": {}}], "deleted": []}
    page.goto(served.url)
    page.evaluate("(text) => localStorage['rulesite:demo/characters'] = text", json.dumps({"version": 1, "data": old}))
    try:
        for path in ("", "one/", "two/"):
            expect(names(open_sheet(page, f"{served.url}{path}demo/"))).to_have_text(["Old"])
            field(page, "name").fill(f"At /{path}")
        for path in ("", "one/", "two/"):
            expect(names(open_sheet(page, f"{served.url}{path}demo/"))).to_have_text([f"At /{path}"])
    finally:
        served.stop()


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(sheet):
    good = {"pins": {"version": 1, "data": []}}
    cut = export(sheet)[:-40]
    before = everything(sheet)
    for content, cause in [
        (b"", "not JSON"),
        (b"null", "not exported from this site"),
        (cut, "cut short"),
        (backup(good, version=2), "newer version"),
        (backup(good | {"log": None}), "damaged in its roll log"),
        (backup(good | {"fables/characters": {"version": 2, "data": {}}}), "newer version"),
        (backup(good | {"fables/characters": {"version": 1, "data": {"characters": [1]}}}), "damaged in"),
        (b" " * 20_000_001, "limit of 20 MB"),
    ]:
        choose_file(sheet, content)
        expect(notices(sheet)).to_contain_text(cause)
        tap(sheet, "Dismiss")
    assert everything(sheet) == before


def test_an_import_that_does_not_fit_changes_nothing(sheet):
    before = everything(sheet)
    upload(sheet, backup({"small": {"version": 1, "data": 1}, "large": {"version": 1, "data": "x" * 6_000_000}}))
    expect(notices(sheet)).to_contain_text("full or blocked. Nothing was changed.")
    assert everything(sheet) == before


def test_a_link_carries_a_character_whose_text_stays_text(sheet, other):
    unfold(sheet, "Set-up")
    field(sheet, "name").fill(MARKUP)
    tap(sheet, "Raise Fatigue")
    tap(sheet, "Share link")
    address = message(sheet).get_by_role("textbox").input_value()
    open_sheet(other, address)
    expect(field(other, "fatigue")).to_have_value("1")
    assert stored(other, "fables/characters") is None
    tap(other, "Keep this character")
    other.goto("about:blank")
    expect(names(open_sheet(other, address))).to_have_text([MARKUP])
    tap(other, f"Delete {MARKUP}")
    expect(message(other)).to_contain_text(MARKUP)


def test_a_bad_link_is_refused_with_its_cause(sheet, url):
    before = everything(sheet)
    for fragment, cause in [
        ((FIXTURES / "share-link-v1.txt").read_text()[:200], "cut short"),
        (link({"game": "chess"}), "another game"),
        (link({"game": "fables", "version": 2}), "newer version"),
        (link({"game": "fables", "version": 1, "data": {"characters": [], "deleted": []}}), "damaged"),
        (link("x" * 300_000), "at most 200 kB"),
    ]:
        sheet.goto(url + fragment)
        expect(notices(sheet)).to_contain_text(cause)
    assert everything(sheet) == before


def test_a_character_with_damaged_abilities_still_opens_and_keeps_them(page, url):
    odd = {"id": "a", "made": True, "values": {"name": "Odd", "grit": "six", "gear": 3}, "extra": {"abilities": [4]}}
    open_sheet(page, url + link({"game": "fables", "version": 1, "data": {"characters": [odd], "deleted": []}}))
    expect(page.get_by_text("Part of this character is damaged")).to_be_visible()
    tap(page, "Raise Fatigue")
    assert characters(page, "fables")[0]["extra"] == odd["extra"]


def expect_version_one_character(page):
    expect(names(page)).to_have_text(["Moth Underbough"])
    for key, value in {"fatigue": "4", "max_fatigue": "17", "achievement": "2", "grit": "6"}.items():
        expect(field(page, key)).to_have_value(value)
    expect(page.get_by_role("button", name="Attack with Bow")).to_contain_text("9 left")
    expect(page.locator("summary", has_text="Lights Out")).to_contain_text("1 of 2")
    expect(field(page, "conditions")).to_contain_text("Prone")


def test_a_version_one_file_opens(page, url):
    upload(open_sheet(page, url), (FIXTURES / "backup-v1.json").read_bytes())
    expect_version_one_character(page)
    page.reload()
    unfold(page, "Your table's rulings")
    expect(page.get_by_label("You recover no Fatigue.")).to_be_checked()
    expect(notices(page)).to_be_empty()


def test_a_version_one_link_opens(page, url):
    expect_version_one_character(open_sheet(page, url + (FIXTURES / "share-link-v1.txt").read_text().strip()))


def test_steps_to_undo_give_way_when_storage_is_full(sheet):
    store(sheet, "history/chess/board", "x" * 50_000)
    sheet.evaluate("""() => {
        for (let size = 1 << 22, n = 0; size; ) try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 }
    }""")
    tap(sheet, "Raise Fatigue")
    assert characters(sheet, "fables")[0]["values"]["fatigue"] == 1
    expect(notices(sheet)).to_be_empty()


def test_characters_move_between_a_layer_and_its_base_and_lose_nothing(page, other, project, host):
    game = project(DELVER)
    lucky = DELVER["widgets/delver.yml"].replace("name: text", "name: text\n      luck: number")
    Project(game.root, "ours").write({"game.yml": "{title: Ours, extends: demo}", "widgets/delver.yml": lucky})
    url = host(game).url
    field(open_sheet(page, url + "demo/"), "name").fill("Wren")
    unfold(open_sheet(page, url + "ours/"), "Characters in Demo")
    tap(page, "Bring Wren from Demo")
    field(page, "luck").fill("3")
    tap(page, "Update Wren in Demo")
    assert characters(page, "demo") == characters(page, "ours")
    tap(page, "Share link")
    address = message(page).get_by_role("textbox").input_value()
    with page.expect_download() as download:
        tap(page, "Export Wren")
    unfold(open_sheet(other, address.replace("/ours/", "/demo/")), "Kept, but not on this sheet")
    expect(other.get_by_text("Luck: 3")).to_be_visible()
    upload(other, download.value.path().read_bytes())
    assert characters(other, "demo") == characters(page, "ours")
