import json
import shutil
import subprocess
import sys

import pytest

from rulesite import api
from rulesite.generator import Generator
from support.cli import rulesite
from support.processes import run
from support.projects import CHECKOUT, contents
from support.samples import CANDLE

BROKEN = {"pages/bad.md": "# Bad\n\n[[Embre]]"}


def test_check_prints_each_problem_and_fails_only_on_errors(project):
    demo = project(CANDLE | {"notes.txt": "x"})
    assert run(demo.root, "check").returncode == 0
    result = run(demo.write(BROKEN).root, "check")
    assert result.returncode == 1
    assert result.stdout.startswith("content/demo/notes.txt:1:1: warning: ")
    assert "\ncontent/demo/pages/bad.md:3:1: error: nothing in this game is called 'Embre'" in result.stdout


def test_an_annotation_cannot_start_another(project):
    table = '{title: T, columns: {a: int}, rows: [{a: "5%\\n::error::x"}]}'
    [line] = run(project({"tables/a,b.yml": table}).root, "check", "--format", "github").stdout.splitlines()
    assert line.startswith("::error file=content/demo/tables/a%2Cb.yml,line=1,col=42::'5%25 ::error::x'")


def test_the_job_summary_has_every_problem_with_errors_first(project, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))
    demo = project({"a.txt": "", "pages/bad.md": "# Bad\n" + "".join(f"\n[[Gone {n}]]\n" for n in range(30))})
    assert rulesite(demo.root, "check", "--format", "github").exit_code == 1
    lines = [line for line in (tmp_path / "summary").read_text().splitlines() if line.startswith("    content/")]
    assert [line.split(": ")[1] for line in lines] == ["error"] * 30 + ["warning"]


@pytest.mark.parametrize("command", ["check", "build", "generate", "serve"])
def test_a_folder_without_content_gets_advice(tmp_path, command):
    result = rulesite(tmp_path, command)
    assert (result.exit_code, "rulesite init" in result.stdout) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize(("module", "flags"), [("rulesite", []), ("mkdocs", ["--strict"])])
def test_a_failed_build_leaves_the_last_site_whole(project, module, flags):
    demo = project(CANDLE | {"notes.txt": "A warning does not stop a build."})
    shutil.copy(CHECKOUT / "mkdocs.yml", demo.root)
    assert run(demo.root, "build", *flags, module=module).returncode == 0
    before = contents(demo.root / "site")
    failed = run(demo.write(BROKEN).root, "build", *flags, module=module)
    assert (failed.returncode, "bad.md:3:1" in failed.stdout + failed.stderr) == (1, True)
    assert "Traceback" not in failed.stderr
    assert contents(demo.root / "site") == before


@pytest.mark.slow
def test_two_builds_are_identical(project, monkeypatch):
    sites = []
    for seed in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        monkeypatch.setenv("SOURCE_DATE_EPOCH", seed + "0" * 9)
        root = project(CANDLE).root
        assert run(root, "build", "--site-url", "https://example.org/rules/").returncode == 0
        sites.append(contents(root / "site"))
    assert sites[0] == sites[1]


def test_generating_again_touches_only_what_changed(project):
    demo = project(CANDLE | {"pages/gone.md": "# Gone"})
    docs = api.generate(demo.root)
    untouched = (docs / "data/demo.json").stat().st_mtime_ns
    (demo.folder / "pages/gone.md").unlink()
    api.generate(demo.root)
    assert (docs / "data/demo.json").stat().st_mtime_ns == untouched
    assert not (docs / "demo/gone").exists()


@pytest.mark.slow
def test_pyyaml_without_libyaml_finds_the_same_problems(project):
    faults = {"glossary.yml": "- name: Ward\n  definition: Choose: one\n", "formulas.yml": "a: " + "[" * 500}
    root = project(CANDLE | BROKEN | faults).root
    script = "import sys; sys.modules['yaml._yaml'] = None; import yaml; assert not yaml.__with_libyaml__"
    command = [sys.executable, "-c", f"{script}; from rulesite.cli import main; main()", "check"]
    without = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert "needs quotes" in without.stdout
    assert without.stdout.splitlines() == list(map(str, api.check(root)))


@pytest.mark.parametrize("command", [["generate"], ["build"], ["build", "--engine", "zensical"]], ids=" ".join)
def test_secrets_are_asked_for_by_one_command_and_not_by_the_next(project, monkeypatch, command):
    asked, start = [], Generator.__init__
    monkeypatch.setattr(Generator, "__init__", lambda *given: asked.append(given[2].secrets) or start(*given))
    root = project({}).root
    shutil.copy(CHECKOUT / "mkdocs.yml", root)
    assert [rulesite(root, *command, *flags).exit_code for flags in (["--secrets"], [])] == [0, 0]
    assert asked == [True, False]


def test_odds(tmp_path):
    odds = json.loads(run(tmp_path, "odds", "2d20kh1", "--json").stdout)
    assert (odds["min"], odds["max"], odds["chances"]["1"]) == (1, 20, "1/400")
    refused = run(tmp_path, "odds", "999999d999999")
    assert (refused.returncode, "limit" in refused.stderr, "Traceback" in refused.stderr) == (1, True, False)


def test_the_public_interface(project):
    assert sorted(api.__all__) == ["ContentError", "Place", "Problem", "build", "check", "generate"]
    with pytest.raises(api.ContentError) as raised:
        api.build(project(CANDLE | BROKEN).root)
    assert raised.value.problems[0].place == api.Place("content/demo/pages/bad.md", 3, 1)
