import re
from textwrap import dedent

import nh3
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulesite.load import load_game
from rulesite.markup import ALLOWED_HTML
from rulesite.markup.comments import public_markdown
from rulesite.markup.nodes import Node
from rulesite.markup.parse import parse
from rulesite.problems import has_errors
from rulesite.render.games import render_game
from rulesite.render.options import Options
from support.prose import LENIENT, Tags, built
from support.samples import CANDLE

reusing_a_project = settings(max_examples=300, suppress_health_check=list(HealthCheck))


def texts(*pieces, size=14):
    return st.lists(st.sampled_from(pieces), max_size=size).map("".join)


WORDS = ("Ember", "Ember Ward", "Will", "will", "Épée", "1d6", "2d6 + 1", "word", " ", " ", ", ", "\n", "\n\n")
FORMS = ("*", "**", "_", "`", "\n\n# ", "\n\n- ", "\n\n> ", "\n\n    ", "\n\n```\n", "\n```\n\n", "\\", "&amp;", " | ")
WHOLE_FORMS = ("[Will](https://example.org/Ember)", "<kbd>Ember</kbd>", "<b>Will</b>", "\n\nWill\n===\n\n")
LINK_PIECES = ("[[", "]]", "![[", "|", "#", "/", ":", "=", "table:", "page:", "widget:", "formula:", "gear", "combat")
HTML_PIECES = ("<", ">", "</", "div", "<!--", "-->", "<![", "<?", "](", ")", "[", "]", "]: ", "{", "}", "&#", '"', "%")
YAML_PIECES = (
    "- ",
    ": ",
    "\n",
    "  ",
    "[",
    "]",
    "{",
    "}",
    ", ",
    "&a ",
    "*a",
    "<<: ",
    "'",
    '"',
    "|",
    "!",
    "? ",
    "\t",
    "#",
)
VALUES = ("", "x", "0", "-1", "yes", "1d6", "1/0", "3+", "[]", "{}", "[[x]]", "{a: b}", "[a, [b]]", "list", "ref", "é")


def survives(demo):
    loaded = load_game(demo.root, "demo", demo.folder)
    assert all(problem.place.line >= 1 and problem.message for problem in loaded.problems)
    if not has_errors(loaded.problems):
        assert render_game(loaded.linked, Options(), {}).files


@pytest.mark.slow
def test_no_yaml_gives_a_traceback(project):
    demo = project(CANDLE)

    @reusing_a_project
    @given(st.sampled_from([name for name in CANDLE if name.endswith(".yml")]), st.data())
    def mangle(name, data):
        text = dedent(CANDLE[name])
        spans = [found.span() for found in re.finditer(r"[^\s:,\[\]{}-][^\n:,\[\]{}]*|\[.*?\]|\{.*?\}", text)]
        start, end = data.draw(st.sampled_from(spans))
        typed = data.draw(st.sampled_from(VALUES) | texts(*YAML_PIECES, *VALUES, size=5))
        survives(demo.write(CANDLE | {name: (text[:start] + typed + text[end:]).encode()}))

    mangle()


@pytest.mark.slow
def test_no_link_or_markdown_gives_a_traceback(project):
    demo = project(CANDLE)

    @reusing_a_project
    @given(texts(*WORDS, *FORMS, *LINK_PIECES, *HTML_PIECES))
    def write(text):
        survives(demo.write({"pages/p.md": text.encode()}))

    write()


ATTACKS = (
    *("<script>", "</script>", "<img src=x onerror=x()>", "<a href='javascript:x()'>", "</a>", "[a](javascript:x())"),
    *("<svg onload=x()>", "<b title='", "'>", '<abbr title="[a](javascript:x) `', '">', "<div>", "</div>", "<td>"),
    *(
        "<table>",
        "<p class=rs-x>",
        "<details>",
        "</details>",
        "<style>",
        "&lt;",
        "&#60;script",
        "&#13;",
        "&#10;",
        "<i>",
    ),
    *("\n## ", "\n> ", "\n- ", "\n!!! note\n    ", "\n|a|b|\n|-|-|\n|", "[^1]", "\n[^1]: ", "%%", "{: onclick=x()}"),
    *("[[Will|", "![[combat]]", "![[p]]", "![", "](https://e.org/a.png)", "](combat.md", '<div class="rs-', "[TOC]"),
)
OUR_TAGS = {"button", "input", "label"}
OUR_ATTRIBUTES = {"id", "class", "type", "checked", "disabled", "aria-label", "aria-pressed", "scope", "download"}


@pytest.mark.slow
def test_whatever_a_lenient_page_holds_what_is_published_is_safe_and_has_its_sections(project):
    demo = project({"glossary.yml": "- {name: Will, definition: A.}", "pages/combat.md": "# Combat\nA."} | LENIENT)

    @settings(max_examples=600, suppress_health_check=list(HealthCheck))
    @given(texts(*ATTACKS, *ATTACKS, *FORMS, *HTML_PIECES, "]]", "a", " ", "\n", "\n\n"))
    def write(text):
        loaded = load_game(demo.root, "demo", demo.write({"pages/p.md": text.encode()}).folder)
        page = render_game(loaded.linked, Options(), {}).files["demo/p/index.md"]
        html = built(page)
        # nh3 writes out what a browser would make of the page. Here it is told to remove nothing.
        names = set(re.findall(r"<([a-z][^\s/>]*)", html.lower())) | {"tbody", "tr"}
        assert names <= ALLOWED_HTML.keys() | OUR_TAGS
        seen = Tags(nh3.clean(html, tags=names, attributes={"*": set(re.findall(r"[\w-]+", html))}, link_rel=None))
        for tag, attributes in (*seen.all, *Tags(html).all):
            assert {key for key in attributes if key[:5] != "data-"} <= ALLOWED_HTML.get(tag, set()) | OUR_ATTRIBUTES
            assert attributes.get("href", "../").startswith(("../", "https://", "http://", "mailto:"))
            assert attributes.get("src", "../").startswith("../")
        assert all(html.count(f"<{tag}") == html.count(f"</{tag}") for tag in ("div", "table", "details"))
        ids = Tags(html).values("id")
        assert len(ids) == len(set(ids))
        assert set(loaded.linked.targets.sections["p"]) <= set(ids)

    write()


@settings(max_examples=500)
@given(texts("word", " ", "1", ". ", ")", "-", "+", "=", "!", ":", "%", "?", ">", "#", "www.a.org", "[[a]]", "(", "é"))
def test_the_short_cut_for_plain_words_agrees_with_the_parser(text):
    def shape(text):
        return [(node.tag, node.attributes, node.text()) for node in Node("", parse(text).blocks).walk()]

    assert shape(text) == shape(text + "\n")


@settings(max_examples=150)
@given(st.lists(st.tuples(texts("a", " ", "\n", "\n\n", "> ", "- ", size=4), texts("x", " ", "\n", "\n```\n", "`"))))
def test_a_comment_is_cut_and_the_lines_around_it_keep_their_numbers(pieces):
    text = "".join(f"{shown}{index}%%{hidden}%%" for index, (shown, hidden) in enumerate(pieces))
    public = public_markdown(text)
    assert public.text == "".join(f"{shown}{index}" for index, (shown, _) in enumerate(pieces))
    for line, number in zip(public.text.split("\n"), public.lines, strict=False):
        assert text.split("\n")[number].startswith(line[:1])
