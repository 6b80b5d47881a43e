"""The lists of files that a browser saves."""

import json

from support.projects import Project, contents, put

KIT = "title: Kit\ncolumns: {name: text, damage: dice}\nrows: [{name: Club, damage: %s}]"


def listed(project, game):
    return json.loads(project.generated(f"{game}/offline.json"))


def test_an_edit_to_a_row_changes_only_the_files_that_show_it(project):
    demo = project({"tables/kit.yml": KIT % "1d6", "pages/rest.md": "# Rest"})
    Project(demo.root, "other").write({"game.yml": "title: Other"})

    before = contents(demo.build())
    after = contents(demo.write({"tables/kit.yml": KIT % "1d8"}).build())
    old, new = (json.loads(site["demo/offline.json"]) for site in (before, after))
    rewritten = {path for path in after if after[path] != before[path]}
    assert [path for path in rewritten - {"demo/offline.json"} if b"1d8" not in after[path]] == []
    assert new["version"] != old["version"]
    changed = {path for path, digest in new["files"].items() if digest != old["files"][path]}
    assert changed == {"data/demo.json", "demo/all/", "demo/search.json", "demo/tables/kit.csv", "demo/tables/kit/"}


def test_a_game_lists_only_the_game_scripts_that_it_uses(project):
    demo = project({"widgets/brew.yml": "type: tool\ntitle: Brew\nmodule: demo/brew"})
    put(demo.root, {"overrides/games/demo/brew.js": "export function mount() {}"})
    Project(demo.root, "other").write({"game.yml": "title: Other"})
    scripts = {game: [path for path in listed(demo, game)["files"] if "/games/" in path] for game in ("demo", "other")}
    assert scripts == {"demo": ["assets/rulesite/games/demo/brew.js"], "other": []}
