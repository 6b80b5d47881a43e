import re
from textwrap import dedent

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulesite.link.scan import scan
from rulesite.link.weave import Weaver
from rulesite.load import load_game
from rulesite.markup import convert, to_html
from rulesite.problems import has_errors
from rulesite.render.games import render_game
from rulesite.render.options import Options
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
        assert render_game(loaded.linked, Options()).files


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


def test_no_link_or_markdown_gives_a_traceback(project):
    demo = project(CANDLE)

    @reusing_a_project
    @given(texts(*WORDS, *FORMS, *LINK_PIECES, *HTML_PIECES))
    def write(text):
        assert "".join(token.text for token in scan(text)) == text
        survives(demo.write({"pages/p.md": text.encode()}))

    write()


def test_automatic_linking_changes_nothing_but_links(project):
    demo = project(CANDLE)
    linked = load_game(demo.root, "demo", demo.folder).linked
    weaver = Weaver(linked.targets, linked.formulas)

    @settings(max_examples=1000)
    @given(texts(*WORDS, *FORMS, *WHOLE_FORMS))
    def link(text):
        woven = weaver.weave(scan(text), linked.targets.pages["index"], "p.md").markdown
        added = r'<a href="[^"]*" data-term="[^"]*">(.*?)</a>|<button[^>]*>(.*?)</button>'
        assert re.sub(added, r"\1\2", convert(woven), flags=re.DOTALL) == convert(text)

    link()


@settings(max_examples=500)
@given(texts("word", " ", "1", ". ", "-", "+", "=", "!", ":", "'", "(", ")", "é"))
def test_the_short_cut_for_plain_words_agrees_with_markdown(text):
    assert to_html(text) == convert(text).replace("<hr />", "<hr>")
