import subprocess

import pytest

from rulesite.engines.settings import options_of, project_config
from rulesite.render.options import Options
from support.cli import commit
from support.projects import put

REPO = "https://github.com/moss/rules"


def edit_url(root, settings):
    put(root, {"mkdocs.yml": f"site_name: Moss\n{settings}", "content/demo/game.yml": "title: Demo"})
    return options_of(project_config(root), Options()).edit_url


@pytest.mark.parametrize(
    ("edit_uri", "expected"),
    [
        ("null", f"{REPO}/edit/main/"),
        ("''", ""),
        ("edit/dev", f"{REPO}/edit/dev/"),
        ("/edit/dev/content/", f"{REPO}/edit/dev/"),
        ("/moss/rules/blob/dev/my-content", f"{REPO}/blob/dev/my-content/"),
        ("https://example.org/edit/content", "https://example.org/edit/"),
    ],
)
def test_edit_uri(tmp_path, edit_uri, expected):
    assert edit_url(tmp_path, f"repo_url: {REPO}/\nedit_uri: {edit_uri}") == expected


@pytest.mark.parametrize("settings", ["", f"repo_url: {REPO}"])
def test_the_branch_and_the_folder_are_the_repositorys_own(tmp_path, settings):
    def git(*arguments):
        subprocess.run(["git", *arguments], cwd=tmp_path, check=True)

    commit(tmp_path)
    git("branch", "-M", "trunk")
    git("remote", "add", "origin", "git@github.com:moss/rules.git")
    assert edit_url(tmp_path / "our rules", settings) == f"{REPO}/edit/trunk/our%20rules/"
    git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/stable")
    assert edit_url(tmp_path / "our rules", settings) == f"{REPO}/edit/stable/our%20rules/"
