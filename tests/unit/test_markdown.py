"""Pages read as GitHub shows them, and as the tools of MkDocs, Obsidian, Jekyll and Docsify extend that."""

import pytest

from rulesite.markup.parse import parse
from support.prose import LENIENT, Tags, brief, built, rendered

BOX = '<div class="admonition {}"><p class="admonition-title">{}</p><p>Body</p></div>'


@pytest.fixture
def page(project):
    return lambda text, files=(): rendered(project({"pages/p.md": text.encode(), **dict(files)}))["demo/p/index.md"]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("You may:\n- run\n- hide", "<p>You may:</p><ul><li>run</li><li>hide</li></ul>"),
        ("1. a\n   - note\n2. b", "<ol><li>a<ul><li>note</li></ul></li><li>b</li></ol>"),
        ("3) a\n    - note", '<ol start="3"><li>a<ul><li>note</li></ul></li></ol>'),
        ("- [x] a", '<ul><li><input checked="" disabled="" type="checkbox"> a</li></ul>'),
        ("~~a~~ ~5 ==b== #tag", "<del>a</del> ~5 ==b== #tag"),
        ("a_b@c.org", '<a href="mailto:a_b@c.org">a_b@c.org</a>'),
        ("See www.e.org.", 'See <a href="http://www.e.org">www.e.org</a>.'),
        ("```yaml\na:\t`|`\n```", '<pre><code class="language-yaml">a:&#9;`|`&#10;</code></pre>'),
        (
            "```ad-tip\na\n```\n`dice: d6`",
            '<pre><code class="language-ad-tip">a&#10;</code></pre><p><code>dice: d6</code></p>',
        ),
        ("##Tight", '<h2 id="tight">Tight</h2>'),
        ("#tag", "#tag"),
        ("[TOC]\n\na", "a"),
        ("!!! note\n    Body", BOX.format("note", "Note")),
        ('!!! danger "A *b*"\n\n\n    Body', BOX.format("danger", "A <em>b</em>")),
        ('=== "Tab"\n    Body', BOX.format("note", "Tab")),
        ("> [!WARNING]\n> Body", BOX.format("warning", "Warning")),
        ("> [!tip] Light\n>\n> Body", BOX.format("tip", "Light")),
        ("> [!faq]- Why\n> Body", '<details class="admonition faq"><summary>Why</summary><p>Body</p></details>'),
        ("???+ tip\n    Body", '<details class="admonition tip" open=""><summary>Tip</summary><p>Body</p></details>'),
        ("!> Body", '<div class="admonition warning">Body</div>'),
        ("<br>\n*a*", "<br> <p><em>a</em></p>"),
        ("<div>\n*a*\n</div>\n*b*", "<div> *a* </div> <p><em>b</em></p>"),
        ("<div>\n\n    <b>a</b>\n</div>", "<div> <b>a</b> </div> "),
        ("<div>a</div>\n## B", '<div>a</div> <h2 id="b">B</h2>'),
        ("<details>\n\n## B\n\nc</details>", '<details> <h2 id="b">B</h2><p>c</p></details>'),
        (
            "a[^n]\n\n[^n]: b",
            '<p>a<sup><a href="/p/#note__1">1</a></sup></p><ol class="rs-notes"><li id="note__1"><p>b</p></li></ol>',
        ),
    ],
)
def test_markdown(page, text, html):
    assert brief(page(f"# P\n\n{text}\n")) == html


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("==b== #Tag ^block", "<mark>b</mark> #Tag "),
        ("## A {#own}\n[b](#own)", '<h2 id="a">A</h2><p><a href="/p/#a">b</a></p>'),
        ("## A :id=own\n[b](?id=own)", '<h2 id="a">A</h2><p><a href="/p/#a">b</a></p>'),
        ("a ^x\n## B\nc ^y\n\n[[#^y]]", '<p>a </p><h2 id="b">B</h2><p>c </p><p><a href="/p/#b">B</a></p>'),
        ("```ad-note\nBody\n```\nb", BOX.format("note", "Note") + "<p>b</p>"),
        ("- ~~~ad-tip\n  icon: x\n  title: A\n  Body", f"<ul><li>{BOX.format('tip', 'A')}</li></ul>"),
        (
            "````ad-faq\ncollapse: closed\n```ad-tip\nBody\n```\n````",
            f'<details class="admonition faq"><summary>Faq</summary>{BOX.format("tip", "Tip")}</details>',
        ),
        ("`dice: 2d6|form` or `dice-mod: d4 + 1`, `die: d6`", "<2d6> or <1d4+1>, <code>die: d6</code>"),
        ("a{: .red }{% include x.html %}", "a"),
        ('<center>a <font color="red">b</font></center>', "a b "),
        ("a<script>b</script><style>c</style> d", "a d"),
        ("<b>a\n\n</i>b", "<p><b>a</b></p><p>b</p>"),
        ("<div class=x>\n\n## A\n\n</div>", '<h2 id="a">A</h2>'),
        ("[*a*](gone.md), [[Gone|b]], [[Gone]] ![c](gone.png)![[gone.png]]", "<em>a</em>, b, Gone c"),
        ("![a](https://e.org/a.png)", '<a href="https://e.org/a.png">a</a>'),
        ("[a](javascript:x())", "a"),
    ],
)
def test_a_lenient_game_keeps_the_words_and_drops_the_rest(page, text, html):
    assert brief(page(f"# P\n\n{text}\n", LENIENT)) == html


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_block_id_names_the_table_above_it(page, gap):
    tables = "".join(
        f"| d4 | {name} |\n|-|-|\n| 1-3 | a |\n| 4 | b |\n{gap}^{name}\n\n" for name in ("first", "second")
    )
    html = brief(page("# P\n\n![[Loot#^second]]\n\n`dice: [[Loot^first]]`", {**LENIENT, "pages/loot.md": tables}))
    assert Tags(html).values("data-roll-table") == ["loot__2"]
    assert html.count("<tr") == 3
    assert Tags(html).values("href")[-1] == "/loot/#table__1"


def test_line_breaks_may_be_kept():
    [paragraph] = parse("a\nb\n![[c]]", line_breaks=True).blocks
    assert [node.tag for node in paragraph.elements()] == ["br", "![["]


def test_a_site_builder_without_our_extension_makes_the_same_page(page):
    generated = page("# P\n\na *b*\n\n## C `*d*` [e](p.md)\n\n```\nf\n\n# g\n```\n\n|h|\n|-|\n|i|")
    assert built(generated).split() == built(generated, without=["rulesite.blocks:GeneratedBlocks"]).split()


def test_section_ids_come_from_the_headings_words(page):
    text = "Above.\n\n# P\n## C# `_x_`\n## A & B\n## A & B\n## !\n> ## Inner\n\n## [[page:p|Back]]\nSet\n---"
    assert Tags(built(page(text))).values("id") == ["p", "c-x", "a-b", "a-b_1", "_1", "inner", "back", "set"]


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [
        ("Half-Elf.md", "Words.", "Half-Elf"),
        ("house-rules.md", "Words.", "House rules"),
        ("Boar.md", "# Habits\n# Attacks", "Boar"),
        ("02 Boar.md", "# The Boar\n# Attacks", "The Boar"),
        ("Big Beasts/README.md", "Words.", "Big Beasts"),
    ],
)
def test_a_page_s_title(project, name, text, title):
    files = rendered(project({f"pages/{name}": text} | LENIENT))
    assert any(f'\ntitle: "{title}"\n' in page for page in files.values())


def test_a_lenient_game_publishes_only_the_images_that_it_shows(project):
    images = {f"pages/{name}.png": b"x" for name in ("shown", "drafted", "hidden", "spare")}
    pages = {
        "pages/p.md": "![[shown.png]] %%![[hidden.png]]%%",
        "pages/q.md": "---\ndraft: true\n---\n![[drafted.png]]",
    }
    files = rendered(project({**LENIENT, **images, **pages}))
    assert [path for path in files if "/images/" in path] == ["demo/images/pages/shown.png"]


def test_a_comment_or_a_draft_is_in_no_file_of_the_site(project):
    text = """
        ---
        description: Doors %%hush%%
        ---
        # P %%hush%%
        The door %%hush%%is locked.
        %%
        ## hush

        ```
        %%
        - one
        %%hush%%
        - two {% comment %}hush{% endcomment %}

        | a |
        |---|
        | b %%hush|hush%% |

        `%%code%%`
    """
    files = rendered(
        project(
            {
                "pages/p.md": text,
                "pages/q.md": "# Q\n\n%% hush\n\nhush",
                "pages/draft.md": "---\ndraft: true\n---\nhush",
                "glossary.yml": "- {name: Key, definition: 'Opens. %%hush%%'}",
                "tables/t.yml": "{title: T, columns: {a: markdown}, rows: [{a: 'x %%hush%%'}]}",
            }
        )
    )
    assert [path for path, content in files.items() if "hush" in content or "draft" in path] == []
    assert "<p>The door is locked.</p><ul><li>one</li><li>two</li></ul>" in files["demo/p/index.md"]
    assert "`%%code%%`" in files["source/content/demo/pages/p.md.txt"]


def test_problems_are_on_their_true_lines_and_columns(project):
    text = "---\ntitle: T\n---\n%%\nx\n%%\n> - a\n>   b [[No]] `[[No]]` [[No]]\n\n"
    text += "|a|b|\n|-|-|\n|c| [d](no.md)|\n\n<p>\n <x>\n</p>\n\na %% b"
    problems = project({"pages/p.md": text.encode()}).check()
    places = [(problem.place.line, problem.place.column, problem.severity) for problem in problems]
    assert places == [(8, 7, "error"), (8, 23, "error"), (12, 5, "error"), (15, 2, "error"), (18, 3, "warning")]


@pytest.mark.parametrize("start", ["# a note\n", "\n", "'quoted key': <% x %>\nbad: [\n", "tags:\n  - \n"])
def test_a_lenient_game_reads_the_front_matter_that_it_knows(project, start):
    demo = project({"pages/p.md": f"---\n{start}layout: wide\nTitle: Mine\n---\nWords.".encode()} | LENIENT)
    assert demo.check() == []
    assert (
        built(rendered(demo)["demo/p/index.md"]) == '<h1 id="mine">Mine</h1>\n<div class="rs-prose"><p>Words.</p></div>'
    )


def test_a_lenient_game_goes_on_without_what_it_cannot_use(project):
    files = {
        "pages/p.md": "---\norigin: Norse\n---\nA\x0cB ![c](bad.svg)",
        "pages/old.md": "Épée".encode("cp1252"),
        "pages/bad.svg": '<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>',
    }
    demo = project(files | LENIENT)
    assert [problem.severity for problem in demo.check()] == ["warning"] * 4
    assert brief(rendered(demo)["demo/p/index.md"]) == "AB c"
    assert not any(path.endswith("bad.svg") for path in rendered(demo))
