"""The workflows' own steps, run against a local repository, with a stand-in for `gh`."""

import json
import os
import subprocess
import sys

import pytest
import yaml

from support.cli import commit
from support.projects import CHECKOUT, put

pytestmark = pytest.mark.slow

WORKFLOW = (CHECKOUT / ".github/workflows/suggestion.yml").read_text()
STEPS = [step for step in yaml.safe_load(WORKFLOW)["jobs"]["apply"]["steps"] if "run" in step]
GEAR = "title: Gear\ncolumns: {name: text, damage: dice}\nrows:\n  - {name: Sword, damage: 1d6}\n"
ISSUE = """\
Why: $(touch ran) `touch ran` "; touch ran; "
END

```yaml
game: demo
table: gear
row: sword
change:
  damage: {from: 1d6, to: 1d8}
```
"""
GH = """\
#!/bin/sh
if [ "$2" = list ]; then grep "pr create" "$RUNNER_TEMP/gh.log"; exit 0; fi
echo "$@" >> "$RUNNER_TEMP/gh.log"
while [ $# -gt 0 ]; do if [ "$1" = --body-file ]; then cat "$2" >> "$RUNNER_TEMP/gh.log"; fi; shift; done
"""


def git(folder, *arguments):
    return subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def origin(project):
    root = project({"tables/gear.yml": GEAR}).root
    commit(root)
    return root


def with_tools(temp):
    """An environment in which a step finds its commands."""
    python = f'#!/bin/sh\nexec "{sys.executable}"'
    tools = {"bin/gh": GH, "bin/python": f'{python} "$@"', "bin/rulesite": f'{python} -m rulesite "$@"'}
    put(temp, tools)
    for name in tools:
        (temp / name).chmod(0o755)
    return os.environ | {"PATH": f"{temp / 'bin'}{os.pathsep}{os.environ['PATH']}"}


def labelled(origin, temp, body, checkout="checkout"):
    """Run the steps as a runner would, and give what `gh` was asked."""
    put(temp, {"event.json": json.dumps({"issue": {"body": body}})})
    git(temp, "clone", origin, checkout)
    environment = with_tools(temp) | {
        "RUNNER_TEMP": str(temp),
        "GITHUB_EVENT_PATH": str(temp / "event.json"),
        "GITHUB_STEP_SUMMARY": str(temp / "summary.md"),
        "GIT_CONFIG_GLOBAL": os.devnull,
        "ISSUE": "7",
    }
    failed = False
    for step in STEPS:
        if not step["run"].startswith("pip ") and failed == (step.get("if") == "failure()"):
            command = ["bash", "-eo", "pipefail", "-c", step["run"]]
            failed |= subprocess.run(command, cwd=temp / checkout, env=environment, check=False).returncode != 0
    assert not (temp / checkout / "ran").exists()
    return (temp / "gh.log").read_text("utf-8")


def test_a_labelled_issue_becomes_a_pull_request_which_labelling_again_renews(origin, tmp_path):
    asked = labelled(origin, tmp_path, ISSUE.replace("\n", "\r\n"))
    assert "pr create --head suggestion/7" in asked
    assert "Closes #7." in asked
    assert "1d6 → 1d8, average 3.5 → 4.5" in asked
    assert git(origin, "diff", "--name-only", "HEAD", "suggestion/7") == "content/demo/tables/gear.yml\n"
    assert "pr edit suggestion/7" in labelled(origin, tmp_path, ISSUE.replace("1d8", "2d4"), "again")
    assert git(origin, "show", "suggestion/7:content/demo/tables/gear.yml") == GEAR.replace("1d6", "2d4")


def test_a_stale_suggestion_gets_a_comment_and_no_branch(origin, tmp_path):
    asked = labelled(origin, tmp_path, ISSUE.replace("1d6", "1d4"))
    assert "\n    'damage' is '1d6', not '1d4'" in asked
    assert "pr create" not in asked
    assert git(origin, "branch", "--list", "suggestion/*") == ""


def test_no_command_holds_text_from_the_event():
    assert [step["name"] for step in STEPS if "${{" in step["run"]] == []
    assert "issue.body" not in WORKFLOW


def test_pages_publishes_errata_since_the_latest_tag_before_the_commit(origin, tmp_path):
    steps = yaml.safe_load((CHECKOUT / ".github/workflows/pages.yml").read_text())["jobs"]["build"]["steps"]
    [command] = (step["run"] for step in steps if step.get("name") == "Build the site")
    assert steps[0]["with"]["fetch-depth"] == 0

    def errata():
        environment = with_tools(tmp_path) | {"SITE_URL": "https://jo.example/rules"}
        subprocess.run(["bash", "-e", "-c", command], cwd=origin, env=environment, check=True)
        page = origin / "site/demo/errata/index.html"
        return page.read_text("utf-8") if page.exists() else None

    assert errata() is None
    for tag, damage in (("v1", "1d8"), ("v2", "2d4")):
        git(origin, "tag", tag)
        put(origin, {"content/demo/tables/gear.yml": GEAR.replace("1d6", damage), ".gitignore": "site\nbuild"})
        commit(origin)
    git(origin, "tag", "v3")
    page = errata()
    assert "since v2" in page
    assert "1d8 → 2d4" in page
