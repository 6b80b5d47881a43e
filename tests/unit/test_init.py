import json
import os
import shutil
import subprocess
import sys

import pytest
import yaml

from rulesite import api
from rulesite.commands.init import REQUIREMENTS, STARTER, installed_from
from support.cli import commit, rulesite
from support.projects import CHECKOUT, put


@pytest.mark.parametrize(("options", "game"), [([], "my-game"), (["--from", "fables"], "fables")])
def test_a_new_project_checks_clean_and_is_set_up(tmp_path, options, game):
    assert rulesite(tmp_path, "init", "new", *options).exit_code == 0
    root = tmp_path / "new"
    assert api.check(root) == []
    assert [path.name for path in (root / "content").iterdir()] == [game]
    schemas = json.loads((root / ".vscode/settings.json").read_text())["yaml.schemas"]
    assert f"./schemas/tables/{game}/conditions.json" in schemas
    assert all(
        (root / name).is_file() for name in (*schemas, ".gitignore", "mkdocs.yml", ".github/workflows/pages.yml")
    )


def test_a_copied_game_brings_the_scripts_that_it_names(tmp_path):
    rulesite(tmp_path, "init", "new", "--from", "shadow-fae")
    assert [path.name for path in (tmp_path / "new/overrides/games").iterdir()] == ["shadow-fae"]


def test_a_folder_of_markdown_is_copied_byte_for_byte_into_a_lenient_game(tmp_path):
    kept = {"README.md": b"\xef\xbb\xbf[[Gone]] [a](A%20b.pdf)\r\n", "art/Map.PNG": b"PNG", "A b.pdf": b"PDF"}
    others = (".obsidian/a.md", "_site/a.md", "_config.yml", "unlinked.pdf")
    for name, data in (kept | dict.fromkeys(others, b"x")).items():
        (tmp_path / "My: Rules" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "My: Rules" / name).write_bytes(data)
    assert rulesite(tmp_path, "init", "new", "--from", "My: Rules/").exit_code == 0
    pages = tmp_path / "new/content/my-rules/pages"
    assert {path.relative_to(pages).as_posix(): path.read_bytes() for path in pages.rglob("*.*")} == kept
    assert yaml.safe_load((pages.parent / "game.yml").read_text()) == {
        "title": "My: Rules",
        "strict": False,
        "line_breaks": True,
    }
    assert [problem.severity for problem in api.check(tmp_path / "new")] == ["warning"]


@pytest.mark.parametrize("name", ["README.md", "content/my-game/notes.txt"])
def test_nothing_is_overwritten(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("Mine")
    assert "nothing was written" in rulesite(tmp_path, "init", ".").output
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["Mine"]


@pytest.mark.parametrize("game", ["fabels", "../overrides"])
def test_an_unknown_game(tmp_path, game):
    result = rulesite(tmp_path, "init", "new", "--from", game)
    assert (result.exit_code, "fables" in result.output, list(tmp_path.iterdir())) == (1, True, [])


GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123"}}


@pytest.mark.parametrize(
    ("record", "requirement"),
    [
        ({"url": "https://example.org/r.git"} | GIT, "rulesite @ git+https://example.org/r.git@abc123"),
        ({"url": "https://example.org/r.whl", "archive_info": {}}, "rulesite @ https://example.org/r.whl"),
        ({"url": "https://example.org/r.whl?token=1", "archive_info": {}}, None),
        ({"url": "https://me:word@example.org/r.git"} | GIT, None),
        ({"url": "ssh://git@example.org/r.git"} | GIT, None),
        ({"url": "file:///home/me/r"} | GIT, None),
        ({}, None),
    ],
)
def test_workflows_install_from_where_this_copy_came(record, requirement):
    assert installed_from(json.dumps(record)) == requirement


def test_this_repository_runs_the_files_that_init_gives_out():
    shared = [*STARTER.glob(".github/**/*.*"), STARTER / ".pre-commit-config.yaml", STARTER / ".vscode/extensions.json"]
    assert len(shared) == 6
    assert [path for path in shared if (CHECKOUT / path.relative_to(STARTER)).read_bytes() != path.read_bytes()] == []


@pytest.mark.parametrize("name", ["pull-request", "tests"])
def test_a_pull_request_runs_with_a_read_only_token_and_no_secrets(name):
    text = (CHECKOUT / f".github/workflows/{name}.yml").read_text()
    workflow = yaml.safe_load(text)
    assert workflow["permissions"] == {"contents": "read"}
    assert not any("permissions" in job for job in workflow["jobs"].values())
    assert "secrets." not in text
    assert "pull_request_target" not in text


@pytest.mark.parametrize("form", ["wheel", "git"])
@pytest.mark.slow
def test_an_installed_copy_starts_and_builds_a_project(tmp_path, form):
    def run(*command, folder=tmp_path):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
        done = subprocess.run([sys.executable, *command], cwd=folder, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    source = tmp_path / "source"
    for name in ("generator", "overrides", "content"):
        shutil.copytree(CHECKOUT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(CHECKOUT / name, source)
    if form == "wheel":
        run("-m", "build", "--no-isolation", "--outdir", "dist", "source")
        package = str(next(tmp_path.glob("dist/*.whl")))
    else:
        commit(source)
        package = f"git+{source.as_uri()}"
    run("-m", "pip", "install", "--no-deps", "--no-index", "--no-build-isolation", "--target", "installed", package)
    shutil.rmtree(source)

    assert run("-c", "import rulesite; print(rulesite.__file__)").startswith(str(tmp_path / "installed"))
    run("-m", "rulesite", "init", "copy", "--from", "somnium")
    assert (tmp_path / "copy/content/somnium/game.yml").is_file()
    run("-m", "rulesite", "init", "new")
    assert (tmp_path / "new/.github/workflows/pull-request.yml").is_file()
    assert (tmp_path / "new" / REQUIREMENTS).read_text().splitlines()[-1].startswith("REPLACE THIS LINE")
    shutil.copytree(tmp_path / "new/content", tmp_path / "bare/content")
    run("-m", "rulesite", "build", folder=tmp_path / "bare")
    assert "Boat hook" in (tmp_path / "bare/site/my-game/tables/gear/index.html").read_text(encoding="utf-8")
    assert (tmp_path / "bare/site/assets/rulesite/js/ui/dom.js").is_file()


def test_an_obsidian_vault_keeps_its_line_breaks(tmp_path):
    put(tmp_path / "vault", {".obsidian/app.json": "{}", "Rat.md": "HP 3\nBite"})
    rulesite(tmp_path, "init", "mine", "--from", str(tmp_path / "vault"))
    assert "HP 3<br>Bite" in (api.generate(tmp_path / "mine") / "vault/rat/index.md").read_text("utf-8")
