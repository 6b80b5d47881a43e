"""What is left out of the published styles and scripts, and what never is."""

import pytest

from rulesite.engines.prune import prune, pruned
from rulesite.render.minify import minified
from support.projects import CHECKOUT

SHEET = "assets/stylesheets/main.1234abcd.min.css"


@pytest.mark.parametrize(
    ("css", "left"),
    [
        (".a{top:0}.z{top:1px}p{top:2px}", ".a{top:0}p{top:2px}"),
        (".z,.a .b,.a>.z,[dir=ltr] .a,[dir=rtl] .a{top:0}", ".a .b,[dir=ltr] .a{top:0}"),
        (
            "@media print{.z{top:0}}@supports (top:0){@media print{.a,.z{top:0}}}",
            "@supports (top:0){@media print{.a{top:0}}}",
        ),
        (".a:not(.y,.z){top:0}:is(.a,:not(.z)){top:0}", None),
        ('a[href$=".z"]{content:"};{,"}', None),
        ('@charset "UTF-8";html{top:0}@page{margin:0}@font-face{font-family:z}', None),
        (
            ":root{--x:var(--y);--y:url(a;b);--z:0}.a{top:var(--x)}.z{top:var(--z)}",
            ":root{--x:var(--y);--y:url(a;b)}.a{top:var(--x)}",
        ),
        ("@keyframes y{to{top:0}}@keyframes z{to{top:0}}.a{animation:y}", "@keyframes y{to{top:0}}.a{animation:y}"),
        (".a{top:0}\n/*# sourceMappingURL=main.css.map */", ".a{top:0}"),
    ],
)
def test_a_rule_goes_only_if_it_needs_a_name_that_is_not_used(css, left):
    assert prune(css, {"a", "b"}) == (left or css)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a/index.html", '<p class="big md-button">'),
        ("a/index.html", "<p class='md-button big'>"),
        ("a/index.html", "<p class=md-button>"),
        ("a/index.html", '<script>if (1 < 2) p.classList.add("md-button")</script>'),
        ("a/play.json", r'{"text": "<p class=\"md-button\">"}'),
        ("assets/rulesite/games/a/b.js", 'h("p",{class:"big md-button"},"md-tabs")'),
        ("extra.js", 'p.className = "md-button"'),
    ],
)
def test_a_class_stays_wherever_the_site_uses_it(path, text):
    site = {SHEET: b".md-button{top:0}.md-tabs{top:0}", "index.html": b"<p>md-tabs", path: text.encode()}
    assert pruned(site) == site | {SHEET: b".md-button{top:0}"}


def test_right_to_left_rules_stay_for_a_page_that_is_written_so():
    site = {SHEET: b"[dir=rtl] p{top:0}", "index.html": b'<body dir="rtl">'}
    assert pruned(site) == site


@pytest.mark.parametrize(
    ("path", "text"), [("extra.css", "p{top:var(--md-a)}"), ("index.html", '<p style="top:var(--md-a)">')]
)
def test_a_variable_stays_if_the_project_reads_it(path, text):
    assert pruned({SHEET: b":root{--md-a:0;--md-b:0}", path: text.encode()})[SHEET] == b":root{--md-a:0}"


@pytest.mark.parametrize("css", ["a { & :is(b) { top: 0 } }", "@container (width < 9em) { a :is(b) { top: 0 } }"])
def test_minifying_keeps_a_descendant_a_descendant(css):
    assert b" :is(b){top:0}" in minified("a.css", css.encode())


def test_every_script_of_the_engine_and_the_games_is_minified():
    """One with a template literal inside another is not: give the inner one a name."""
    scripts = {str(path): path.read_bytes() for path in CHECKOUT.glob("overrides/**/*.js")}
    assert scripts
    assert [name for name, source in scripts.items() if minified(name, source) == source] == []
