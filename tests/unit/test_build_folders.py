"""A build never destroys what it did not write, and leaves the old site or the new one, whole."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rulesite import api
from rulesite.engines.workspace import Workspace
from support.cli import commit, rulesite
from support.processes import run
from support.projects import CHECKOUT, Project, contents, put

PAGES = {"pages/old.md": "# Old", "pages/rest.md": "# Rest"}
WAYS = ["mkdocs", *(pytest.param(way, marks=pytest.mark.slow) for way in ("zensical", "plugin"))]
CONFIG = (CHECKOUT / "mkdocs.yml").read_text()


def build(root, how):
    """Whether it succeeded, and what it said."""
    if how == "plugin":
        done = run(root, "build", module="mkdocs")
        assert "Traceback" not in done.stderr
        return done.returncode == 0, done.stdout + done.stderr
    done = rulesite(root, "build", "--engine", how)
    return done.exit_code == 0, done.output


def rename_old_page(demo):
    (demo.folder / "pages/old.md").rename(demo.folder / "pages/new.md")


@pytest.mark.parametrize("how", WAYS)
@pytest.mark.parametrize(
    ("site_dir", "precious", "why"),
    [
        (".git", ".git", "belongs to git"),
        ("art", "art", "such as maps/coast.svg"),
        ("site", "build", "such as maps/coast.svg"),
    ],
)
def test_a_folder_of_other_files_is_refused(project, how, site_dir, precious, why):
    root = project({}).root
    put(root, {"mkdocs.yml": f"{CONFIG}site_dir: {site_dir}\n", f"{precious}/maps/coast.svg": "<svg/>"})
    commit(root)
    before = contents(root / precious)
    built, said = build(root, how)
    assert (built, why in said, contents(root / precious)) == (False, True, before)


@pytest.mark.parametrize("site_dir", ["build", "build/docs", "build/docs/site", "notes.txt"])
def test_a_site_cannot_go_where_the_build_works_or_on_a_file(project, site_dir):
    root = put(project({}).root, {"mkdocs.yml": f"{CONFIG}site_dir: {site_dir}\n", "notes.txt": "Mine"})
    assert (build(root, "mkdocs")[0], (root / "notes.txt").read_text()) == (False, "Mine")


@pytest.mark.parametrize("how", WAYS)
def test_a_linked_site_loses_its_stale_pages_and_keeps_all_else(project, tmp_path, how):
    demo = project(PAGES)
    Project(demo.root, "templates").write({"game.yml": "title: Stencils"})
    put(demo.root, {"mkdocs.yml": CONFIG})
    put(tmp_path, {".git/HEAD": "ref", ".nojekyll": "", "CNAME": "example.org"})
    (demo.root / "site").symlink_to(tmp_path)
    theirs = contents(tmp_path)
    assert build(demo.root, how)[0]
    put(tmp_path, {"demo/old/handout.pdf": "PDF"})
    rename_old_page(demo)
    assert build(demo.root, how)[0]
    after = contents(tmp_path)
    assert (demo.root / "site").is_symlink()
    assert theirs.items() | {("demo/old/handout.pdf", b"PDF")} <= after.items()
    assert ("demo/old/index.html" in after, "demo/new/index.html" in after) == (False, True)
    assert b"Stencils" in after["templates/index.html"]


def test_a_file_in_the_way_of_a_new_page_is_not_overwritten(project):
    demo = project(PAGES)
    before = contents(put(demo.build(), {"demo/new/index.html": "Mine"}))
    rename_old_page(demo)
    with pytest.raises(OSError, match="is in the way"):
        demo.build()
    assert contents(demo.root / "site") == before


def test_the_folders_of_the_first_release_are_adopted(project):
    """It wrote the same layout, with no ledger."""
    demo = project(PAGES)
    put(demo.build(), {"notes.txt": "Mine"})
    for ledger in list(demo.root.rglob(".rulesite*")):
        ledger.unlink()
    rename_old_page(demo)
    after = contents(demo.build())
    assert ("demo/old/index.html" in after, "demo/new/index.html" in after, after["notes.txt"]) == (
        False,
        True,
        b"Mine",
    )


@pytest.mark.parametrize("fault", [PermissionError(13, "In use"), KeyboardInterrupt()], ids=repr)
def test_a_site_that_cannot_be_updated_is_left_as_it_was(project, monkeypatch, fault):
    demo = project(PAGES)
    site = demo.build()
    before, replace = contents(site), Path.replace

    def in_use(path, target):
        if target == site / "demo/rest/index.html":
            raise fault
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", in_use)
    rename_old_page(demo.write({"pages/rest.md": "# Sleep"}))
    with pytest.raises((OSError, KeyboardInterrupt)):
        demo.build()
    assert contents(site) == before
    monkeypatch.undo()
    assert b"Sleep" in contents(demo.build())["demo/rest/index.html"]


@pytest.mark.slow
def test_two_builds_at_once_take_turns(project):
    demo = project(PAGES)
    alone = contents(demo.build())
    shutil.rmtree(demo.root / "site")
    command = [sys.executable, "-m", "rulesite", "build"]
    with Workspace(demo.root):
        builds = [subprocess.Popen(command, cwd=demo.root, stderr=subprocess.PIPE, text=True) for _ in range(2)]
        assert all(any("Waiting for another build" in line for line in each.stderr) for each in builds)
        assert not (demo.root / "site").exists()
    for each in builds:
        each.communicate()
    assert ([each.returncode for each in builds], contents(demo.root / "site")) == ([0, 0], alone)


def test_each_build_in_a_process_is_of_its_own_project(project):
    for title in ("First", "Second"):
        root = put(project({"game.yml": f"title: {title}"}).root, {"mkdocs.yml": CONFIG})
        assert title.encode() in contents(api.build(root))["demo/index.html"]
