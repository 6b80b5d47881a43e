"""What is done only to save time must change no result."""

import json
import os
import re
import shutil

import pytest
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from rulesite import api, cores, last_check, load, memory
from rulesite.engines.pages import use_generated_pages
from rulesite.engines.settings import MARKDOWN_EXTENSIONS, project_config
from rulesite.markup import syntax
from rulesite.markup.nodes import Node
from rulesite.markup.parse import parse
from support.projects import contents, put

ODD_HEADINGS = """
    ---
    description: "Tabs\\there: #1, 'quoted' \\\\ and 🎲"
    ---
    # Fire & <b>ice</b>
    """
HEADINGS = [
    "Same",
    "Same",
    "Same_1",
    "1 < 2 & 'so' \"on\"",
    "C#",
    "\\*\\_\\[x\\]",
    "!!!",
    "Épée 🎲",
    "&amp;amp;",
    "a  b",
]


def rendered_both_ways(root, sources):
    """For each page, what our class gives, what MkDocs' own gives, and whether ours left the Markdown to MkDocs."""
    config = project_config(root)
    config.markdown_extensions, config.mdx_configs = list(MARKDOWN_EXTENSIONS), dict(MARKDOWN_EXTENSIONS)
    config.plugins._current_plugin = "test"
    for source in sources:
        files = Files([File.generated(config, f"{name}/index.md", content=source) for name in "ab"])
        theirs = Page(None, files.get_file_from_path("b/index.md"), config)
        use_generated_pages(files, config)
        ours = files.get_file_from_path("a/index.md").page
        for page in (ours, theirs):
            page.read_source(config)
            page.render(config, files)
        shown = [(page.meta, page.markdown, page.title, page.content, str(page.toc)) for page in (ours, theirs)]
        yield *shown, ours.present_anchor_ids is not None


def pages_in(docs):
    return [path.read_text("utf-8") for path in docs.rglob("index.md")]


@pytest.mark.slow
def test_a_games_pages_skip_markdown_and_come_out_the_same(bundled):
    docs = bundled("fables").docs
    results = list(rendered_both_ways(docs.parents[1], pages_in(docs)))
    for ours, theirs, _ in results:
        assert ours == theirs
    assert sum(parsed for *_, parsed in results) < len(results) / 10


def test_odd_headings_and_pages_of_other_plugins_come_out_the_same(project):
    sections = "".join(f"\n{'#' * (2 + number % 3)} {words}\n\nText.\n" for number, words in enumerate(HEADINGS))
    demo = project({"pages/plain.md": f"# Plain\n{sections}", "pages/marked.md": ODD_HEADINGS})
    others = ["Just *words*\n", "---\ntitle: Plain YAML\n---\n\n# A\n\nMore\n", '---\n# a: "b"\n---\n\n# A `b`\n']
    results = list(rendered_both_ways(demo.root, pages_in(api.generate(demo.root)) + others))
    for ours, theirs, _ in results:
        assert ours == theirs
    assert [parsed for ours, _, parsed in results if ours[2] == "Plain"] == [False]


@pytest.mark.parametrize("words", ["7", "11–66", "2 d6-x", "a  b", "a ", "www.a.org", "a_b_", "a**b", "Épée", ""])
def test_bold_words_alone_read_as_the_parser_reads_them(monkeypatch, words):
    def tree():
        return [(node.tag, node.text()) for node in Node("", parse(f"|**{words}**|\n|-|").blocks).walk()]

    quick = tree()
    monkeypatch.setattr(syntax, "_BOLD_WORDS", re.compile("never"))
    assert tree() == quick


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(cores, "_usable_cores", lambda: 2)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="only one process is used")
@pytest.mark.usefixtures("two_cores")
class TestSeveralCores:
    def test_they_give_the_site_that_one_gives(self, project, monkeypatch):
        demo = project({"pages/a.md": "# A\n\nRoll 2d6."})
        put(demo.root / "content", {f"{name}/game.yml": f"title: {name}\nextends: demo" for name in "xyz"})
        shared = contents(api.generate(demo.root))
        shutil.rmtree(demo.root / "build")
        monkeypatch.setattr(cores, "_usable_cores", lambda: 1)
        assert contents(api.generate(demo.root)) == shared

    @pytest.mark.slow
    def test_one_games_pages_come_out_as_one_core_and_mkdocs_own_loop_give_them(self, project, monkeypatch):
        page = "# Page {0}\n\n## *Odd* one\n\n[[p{1}#Odd one]] [[gone]]\n\n| d2 | A |\n|-|-|\n| **1** | b |\n| 2 | c |"
        pages = {f"pages/p{n}.md": page.format(n, n // 2) for n in range(90)}
        demo, forks, fork = project(pages | {"game.yml": "title: Demo\nstrict: false"}), [], os.fork
        monkeypatch.setattr(os, "fork", lambda: forks.append(1) or fork())
        shared = contents(demo.build(site_url="https://example.org/rules/"))
        assert len(forks) == 3  # To parse, to render, and to build.
        put(demo.root, {"mkdocs.yml": "site_name: Rules reference\nplugins: []\nhooks: [no.py]", "no.py": ""})
        memory._kept.clear()
        monkeypatch.setattr(cores, "_usable_cores", lambda: 1)
        assert contents(demo.build(site_url="https://example.org/rules/")) == shared

    @pytest.mark.parametrize("dies", [False, True])
    def test_each_job_has_its_result_even_if_a_process_dies(self, dies):
        parent, (heard, told) = os.getpid(), os.pipe()

        def work(job):
            if os.getpid() != parent:
                os.write(told, b"..........")
                dies and os._exit(1)
            else:
                os.read(heard, 1)  # So the other process takes a job.
            return job, os.getpid()

        jobs, processes = zip(*cores.on_all_cores(work, range(10)), strict=True)
        assert jobs == tuple(range(10))
        assert (set(processes) == {parent}) == dies

    def test_an_error_reaches_the_caller(self):
        with pytest.raises(ZeroDivisionError):
            cores.on_all_cores(lambda job: 1 / job, [1, 0, 2])


class TestTheLastCheck:
    @pytest.fixture
    def demo(self, project, monkeypatch):
        demo, whole = project({"game.yml": "title: Demo\nstrict: false", "pages/a.md": "[[Bb]]"}), load.load_project
        demo.runs, demo.record = [], demo.root / "build/rulesite-check.json"
        monkeypatch.setattr(load, "load_project", lambda root: demo.runs.append(root) or whole(root))
        return demo

    def test_is_given_again_while_nothing_changes(self, demo):
        first, again = demo.check(), demo.check()
        assert (again, [problem.kind for problem in again], len(demo.runs)) == (first, ["dead links"], 1)

    def test_is_not_fooled_by_a_files_size_and_date(self, demo):
        demo.check()
        before = (demo.folder / "pages/a.md").stat()
        demo.write({"pages/a.md": "[[a]]."})
        os.utime(demo.folder / "pages/a.md", ns=(before.st_atime_ns, before.st_mtime_ns))
        assert demo.check() == []

    @pytest.mark.parametrize("path", ["content/demo/pages/bb.md", "content/index.md", "overrides/games/demo/x.js"])
    def test_is_dropped_when_a_file_comes_or_goes(self, demo, path):
        first = demo.check()
        put(demo.root, {path: "Words"})
        demo.check()
        (demo.root / path).unlink()
        assert (demo.check(), len(demo.runs)) == (first, 3)

    def test_does_not_hide_a_change_to_the_config(self, demo):
        demo.check()
        put(demo.root, {"mkdocs.yml": "nav: [a.md]"})
        assert "'nav' has no effect" in demo.check()[-1].message

    @pytest.mark.parametrize(
        "damage", ["", "[]", "null", '{"digest": 1}', "\udcff", "[" * 9999, {"problems": []}], ids=len
    )
    def test_changes_no_result_when_damaged(self, demo, damage):
        first = demo.check()
        text = damage if isinstance(damage, str) else json.dumps(json.loads(demo.record.read_bytes()) | damage)
        demo.record.write_bytes(text.encode(errors="surrogateescape"))
        assert (demo.check(), len(demo.runs)) == (first, 2)

    def test_stays_out_of_a_folder_that_is_someone_elses(self, demo):
        put(demo.root / "build", {"notes.txt": "Mine"})
        assert len(demo.check()) == 1
        assert contents(demo.root / "build") == {"notes.txt": b"Mine"}

    def test_is_not_believed_in_a_copy_of_the_project(self, demo, tmp_path):
        first = demo.check()
        assert (api.check(shutil.copytree(demo.root, tmp_path / "copy")), len(demo.runs)) == (first, 2)

    def test_is_dropped_when_rulesite_changes(self, demo, tmp_path, monkeypatch):
        monkeypatch.setattr(last_check, "__file__", str(tmp_path / "last_check.py"))
        for code in ("old", "old", "new"):
            put(tmp_path, {"load.py": code})
            demo.check()
        assert len(demo.runs) == 2

    def test_does_not_stop_a_build(self, demo):
        demo.check()
        assert (api.generate(demo.root) / "demo/a/index.md").is_file()
