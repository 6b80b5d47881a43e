"""Content comes from strangers' pull requests."""

import re
import subprocess
import sys

import pytest

from support.samples import CANDLE

SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("<script>alert(1)</script>", "script"),
        ("Hi <ScRiPt src=x></ScRiPt>", "script"),
        ("<iframe src='https://example.org'></iframe>", "iframe"),
        ("<style>p{}</style>", "style"),
        ('<b onclick="x()">a</b>', "onclick"),
        ("<img src=x onerror=alert(1)>", "onerror"),
        ("<div><img/src=x/onerror=alert(1)></div>", "img"),
        ("<div><img src=x onerror=alert(1) </div>", "img"),
        ('<span style="position:fixed">a</span>', "style"),
        ('<div class="rs-term">a</div>', "class"),
        ('<button data-dice="1d6">a</button>', "button"),
        ("A *word*{: onclick=x() }", "onclick"),
        ("## A heading {onclick=x()}", "onclick"),
        ("[a](javascript:alert(1))", "javascript"),
        ("[a](JaVa&#115;cript:alert(1))", "not allowed"),
        ("[a](data:text/html,x)", "data:"),
        ("[a][b]\n\n[b]:\n  javascript:alert(1)", "javascript"),
        ('<a href=" javascript:x()">a</a>', "javascript"),
        ("[a](//example.org)", "not allowed"),
        ("![a](https://example.org/a.png)", "not in this game's folder"),
        ("![a](../../../secret.png)", "outside"),
        ("![a](/etc/passwd)", "there is no"),
        ("</div>", "closes nothing"),
        ("<details>\nLeft open", "never closed"),
        ("`a\n![[table:gear]]\n<script>x</script>`", "script"),
        ("`<a title='\n<div class=\"rs-x\"><script>x</script></div>\n'>`", "script"),
        (">" * 200 + " deep", "limit"),
        ("[" * 200, "limit"),
        ("[a " * 5000, "limit"),
    ],
)
def test_markdown_that_is_refused(project, text, error):
    problems = project(CANDLE | {"pages/p.md": f"# P\n\n{text}\n".encode()}).check()
    assert any(error in problem.message and problem.severity == "error" for problem in problems), problems
    assert all(problem.place.line >= 3 for problem in problems)


def test_harmless_html_and_images_are_built(project):
    text = "# P\n\nH<sub>2</sub>O<br>a < b `<script>` <!-- note -->\n\n![A map](../art/my%20map.png) ![Sign](sign.svg)"
    files = {"pages/p.md": text, "art/my map.png": b"PNG", "pages/sign.svg": SVG.format('<circle r="1"/>')}
    site = project(files).build()
    page = (site / "demo/p/index.html").read_text(encoding="utf-8")
    assert "H<sub>2</sub>O<br>a &lt; b <code>&lt;script&gt;</code>" in page
    assert '/images/art/my%20map.png"' in page
    assert (site / "demo/images/art/my map.png").read_bytes() == b"PNG"


@pytest.mark.parametrize(
    "inner", ["<script>x()</script>", '<g onload="x()"/>', '<a href="javascript:x()"/>', "<style>@import 'x'</style>"]
)
def test_an_svg_cannot_carry_script(project, inner):
    [problem] = project({"a.svg": SVG.format(inner)}).check()
    assert "an image cannot hold" in problem.message


@pytest.mark.parametrize("text", ["title: !!python/object/apply:os.getcwd []", "title: !ENV HOME", "!x {title: A}"])
def test_yaml_tags_are_refused(project, text):
    assert any("YAML tag" in problem.message for problem in project({"game.yml": text}).check())


@pytest.mark.parametrize("name", ["pages/secret.md", "pages", "map.png", "../other"])
def test_symbolic_links_are_refused(project, tmp_path, name):
    linked = project({})
    (linked.folder / name).parent.mkdir(exist_ok=True)
    (linked.folder / name).symlink_to(tmp_path)
    [problem] = linked.check()
    assert "symbolic link" in problem.message


def test_text_stays_text_everywhere(project):
    attack = """</title><img src=x onerror=alert(1)>"' {{ 7*7 }} {% raw %} *a* [b](c)"""
    text = "'" + attack.replace("'", "''") + "'"
    site = project(
        {
            "game.yml": f"title: {text}\nsummary: {text}\nsources: {{a: {{title: {text}, author: {text}}}}}\n"
            f"nav: [{{{text}: [table:t]}}]\nscreen: [table:t, widget:w]",
            "glossary.yml": f"- {{name: {text}, definition: Plain., aliases: [{text}]}}",
            "tables/t.yml": f"title: {text}\nlayout: entries\nterms: true\n"
            f"rows: [{{name: {text}, a: {text}, b: {text}}}]\n"
            f"columns: {{name: text, a: {{type: text, label: {text}}}, b: {{type: enum, values: [{text}]}}}}",
            "widgets/w.yml": f"{{type: roll, title: {text}, roll: d6}}",
            "pages/p.md": f"---\ntitle: {text}\n---\nWords.",
        }
    ).build()
    for path in site.rglob("index.html"):
        page = path.read_text(encoding="utf-8")
        assert "{{ 7*7 }}" in page
        assert not re.search(r'<img src=x|<em>|href="c"|&gt;"\'', page), path


def test_a_downloaded_table_holds_no_formula(project):
    table = """{title: T, columns: {a: text, b: int}, rows: [{a: "=1+1", b: -2}, {a: "@x"}, {a: "+1"}, {a: "a;=b"}]}"""
    lines = project({"tables/t.yml": table}).generated("demo/tables/t.csv").splitlines()[1:]
    assert lines == ['"\'=1+1","-2","book"', '"\'@x","","book"', '"\'+1","","book"', '"a;=b","","book"']


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 20))
PAST_A_LIMIT = {
    "aliases": ("game.yml", BOMB),
    "long aliases": ("game.yml", f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 50_000}]"),
    "nesting": ("game.yml", "title:\n" + "- " * 500_000),
    "brackets in YAML": ("game.yml", "title: " + "[" * 500_000),
    "size": ("pages/p.md", "word " * 1_000_000),
    "rows": ("tables/t.yml", "title: T\ncolumns: {a: int}\nrows:\n" + "- a: 1\n" * 20_001),
    "brackets": ("pages/p.md", "[x" * 500_000),
    "emphasis": ("pages/p.md", "*a _b " * 200_000),
    "fences": ("pages/p.md", "<!-- a\n\n" * 200_000),
    "open tags": ("pages/p.md", ("<a " * 30 + "x" * 9000 + "\n\n") * 160),
    "open links": ("pages/p.md", ("[a](" * 900 + "\n\n") * 500),
    "columns": ("pages/p.md", "|a" * 9000 + "\n" + "|-" * 9000 + "\n" + "|\n" * 9000),
    "formulas": ("formulas.yml", "f0: 1\n" + "".join(f"f{n}: f{n - 1} + f{n - 1}\n" for n in range(1, 99))),
    "odds": ("tables/t.yml", "{title: T, roll: 100d1000kh50, columns: {roll: range}, rows: [{roll: 1+}]}"),
}


@pytest.mark.parametrize(("name", "text"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
@pytest.mark.slow
def test_input_past_a_limit_is_refused_under_a_cap_on_memory_and_processor_time(project, name, text):
    capped = (
        "import resource as r; r.setrlimit(r.RLIMIT_CPU, (20, 20)); r.setrlimit(r.RLIMIT_DATA, (2**29, 2**29));"
        "from rulesite.cli import main; main(['check'])"
    )
    root = project({name: text.encode()}).root
    result = subprocess.run([sys.executable, "-c", capped], cwd=root, capture_output=True, text=True, check=False)
    assert (result.returncode, "limit" in result.stdout, "Traceback" in result.stderr) == (1, True, False)
