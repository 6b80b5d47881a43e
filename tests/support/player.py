"""Finding every tool of a project, and setting the random player of player.js on one."""

import json
import os
from pathlib import Path

import yaml

from support.projects import CHECKOUT

SEED = int(os.environ.get("RULESITE_SEED", "1"))


def tools_in(content):
    """`game/widget` for every script of every game, and for its first widget of each other type."""
    chosen, found = os.environ.get("RULESITE_GAMES"), {}
    for path in sorted(content.glob("*/widgets/*.yml")):
        game, widget = path.parts[-3], yaml.safe_load(path.read_bytes())
        if not chosen or game in chosen.split(","):
            found.setdefault((game, widget.get("module") or widget["type"]), f"{game}/{path.stem}")
    return list(found.values())


def released_slots():
    """What the first release stored, under its own keys, as JSON."""
    files = (CHECKOUT / "tests/fixtures" / name for name in ("tools-v1.json", "fables-evening-v1.json"))
    slots = {key: slot for path in files for key, slot in json.loads(path.read_bytes())["slots"].items()}
    return json.dumps({f"rulesite:{key}": json.dumps(slot) for key, slot in slots.items()})


class Player:
    def __init__(self, page, site, tool):
        game, self.widget = tool.split("/")
        self.page, self.site, self.tool = page, site, tool
        url = json.loads((site.folder / game / "play.json").read_bytes())["widgets"][self.widget]["url"]
        script = Path(__file__).with_suffix(".js").read_text("utf-8")
        stock = f"if (window.player && localStorage.visits == 1) Object.assign(localStorage, {released_slots()})"
        page.add_init_script(f"{script}\ninstallPlayer({SEED});\n{stock}")
        page.goto(site.url + url.partition("#")[0])
        self.wait()

    def wait(self):
        host = self.page.locator(f"rule-widget[data-widget='{self.widget}']").first
        host.evaluate("(host) => { player.widget = host.dataset.widget; host.scrollIntoView({behavior: 'instant'}) }")
        host.and_(self.page.locator("[data-state=ready]")).wait_for()

    def __call__(self, method, *arguments):
        return self.page.evaluate("([method, given]) => player[method](...given)", [method, arguments])

    def in_another_tab(self):
        return Player(self.page.context.new_page(), self.site, self.tool)

    def catch_up(self, other):
        """Wait until this tab's storage has what the other wrote."""
        mark = other.page.evaluate("localStorage.mark = Number(localStorage.mark ?? 0) + 1")
        self.page.wait_for_function("(mark) => localStorage.mark == mark", arg=mark, polling=20)
