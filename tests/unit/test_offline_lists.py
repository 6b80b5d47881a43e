"""The lists of files that a browser saves."""

import json

from rulesite import api
from support.projects import Project

KIT = "title: Kit\ncolumns: {name: text, damage: dice}\nrows: [{name: Club, damage: %s}]"


def listed(project, game):
    return json.loads(project.generated(f"{game}/offline.json"))


def test_an_edit_to_a_row_changes_only_the_files_that_show_it(project):
    demo = project({"tables/kit.yml": KIT % "1d6", "pages/rest.md": "# Rest"})
    Project(demo.root, "other").write({"game.yml": "title: Other"})

    def snapshot():
        docs = api.generate(demo.root)
        return {path.relative_to(docs).as_posix(): path.read_bytes() for path in docs.rglob("*") if path.is_file()}

    before, old = snapshot(), listed(demo, "demo")
    demo.write({"tables/kit.yml": KIT % "1d8"})
    after, new = snapshot(), listed(demo, "demo")
    rewritten = {path for path in after if after[path] != before[path]}
    assert [path for path in rewritten - {"demo/offline.json"} if b"1d8" not in after[path]] == []
    assert new["version"] != old["version"]
    changed = {path for path, digest in new["files"].items() if digest != old["files"][path]}
    assert changed == {"data/demo.json", "demo/all/", "demo/search.json", "demo/tables/kit.csv", "demo/tables/kit/"}


def test_a_game_lists_only_the_game_scripts_that_it_uses(project):
    demo = project({"widgets/brew.yml": "type: tool\ntitle: Brew\nmodule: fables/alchemy"})
    scripts = [
        path.partition("/rulesite/games/")[2] for path in listed(demo, "demo")["files"] if "/rulesite/games/" in path
    ]
    assert {script.split("/")[0] for script in scripts} == {"fables"}
