"""The kit's manual, followed word for word with a rulesite that was installed from its wheel."""

import os
import re
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from support.dice import script_dice
from support.projects import CHECKOUT, Host, put

EXAMPLE = re.compile(r"^```\w+\n(?:#|//) ((?:content|overrides)/\S+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_the_example_tool_works_from_a_wheel(page, tmp_path):
    def run(*command, folder=tmp_path):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
        done = subprocess.run([sys.executable, "-m", *command], cwd=folder, env=environment, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr

    run("hatchling", "build", "--target", "wheel", "--directory", str(tmp_path), folder=CHECKOUT)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "installed", "zip")
    run("rulesite", "init", "mine")
    files = dict(EXAMPLE.findall((CHECKOUT / "docs/kit.md").read_text("utf-8")))
    assert len(files) == 3
    put(tmp_path / "mine", files | {"content/my-game/pages/dark.md": "# Dark\n\n![[widget:torch]]"})
    run("rulesite", "build", folder=tmp_path / "mine")
    site = tmp_path / "mine/site"
    assert [path.name for path in (site / "assets/rulesite/games").rglob("*.*")] == ["torch.js"]

    served = Host(site)
    script_dice(page, [3])
    page.goto(served.url + "my-game/dark/")
    page.get_by_role("button", name="Burn").click()
    expect(page.get_by_text("9 fuel left")).to_be_visible()
    page.reload()
    page.locator("button[data-undo]").click()
    expect(page.get_by_text("12 fuel left")).to_be_visible()
    served.stop()
