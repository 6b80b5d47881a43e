"""Links between pages, embeds of pages, and the menu that the pages make."""

import re

import pytest

from rulesite import limits
from rulesite.link import lookup
from rulesite.load import load_home, load_project
from rulesite.markup import ROOT
from rulesite.problems import report_lines
from rulesite.render.home import home_text
from support.links import link_faults
from support.prose import LENIENT, Tags, brief, built, rendered

BOOK = {
    "pages/Rules/README.md": "# The rules",
    "pages/Rules/Hide & Seek (1).md": "---\npermalink: /chase/\nalias: Pursuit\n---\n# Chases\n\nRun.\n\n"
    "## 1.2 Fast & Slow\n\nPace.\n\n### Mud\n\nSlow.\n\n## Twice\n\n## Twice\n\n> ### Aside",
    "pages/Rules/Deep/Бой.md": "# Fights",
    "pages/Other/Бой.md": "# Other fights",
    "pages/art/My Map.png": b"PNG",
    "pages/art/Sheet.pdf": b"PDF",
}
CHASES = "/rules/hide-seek-1/"


@pytest.fixture
def shown(project):
    def show(text):
        demo = project(BOOK | {"pages/Rules/Deep/here.md": f"# Here\n\n{text}\n"})
        return brief(rendered(demo)["demo/rules/deep/here/index.md"])

    return show


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("[a](../Hide%20&%20Seek%20(1).md)", CHASES),
        ("[a](<../hide & seek (1)>)", CHASES),
        ("[a](/rules/hide-seek-1.html)", CHASES),
        ("[a](/old-site/docs/Rules/hide-seek-1/)", CHASES),
        ("[a](../../hide-seek-1/)", CHASES),
        ("[a](/chase)", CHASES),
        ("[a]({{ site.baseurl }}/chase/)", CHASES),
        ("[a]({% link Rules/README.md %})", "/rules/"),
        ("[a](#/Rules/hide-seek-1?id=mud)", f"{CHASES}#mud"),
        ("[a](/chase#12-fast--slow)", f"{CHASES}#1-2-fast-slow"),
        ("[a](/chase#fast--slow)", f"{CHASES}#1-2-fast-slow"),
        ("[a](/chase#twice-1)", f"{CHASES}#twice_1"),
        ("[a](/chase#aside)", f"{CHASES}#aside"),
        ("[a](..)", "/rules/"),
        ("[a](./)", "/rules/deep/"),
        ("[a](/)", "/"),
        ("[a][b]\n\n[b]: Бой", "/rules/deep/бой/"),
        ("[[chases]]", CHASES),
        ("[[Pursuits]]", CHASES),
        ("[[Hide & Seek (1)#1.2 Fast & Slow#Mud|a]]", f"{CHASES}#mud"),
        ("[[бой]]", "/rules/deep/бой/"),
        ("[[Other/Бой]]", "/other/бой/"),
        ("[a](/art/sheet.pdf#page=2)", "/files/pages/art/Sheet.pdf#page=2"),
        ("[[Sheet.pdf]]", "/files/pages/art/Sheet.pdf"),
    ],
)
def test_a_link_as_people_write_it(shown, link, address):
    assert Tags(shown(link)).values("href") == [address]


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("![[my map.png|300]]", 'alt="" width="300">'),
        ("![A map](../../art/My Map.png)", 'alt="A map">'),
        ("[![b](/art/My%20Map.png)](/chase)", 'alt="b"></a>'),
    ],
)
def test_an_image_as_people_write_it(shown, text, rest):
    assert shown(text).endswith(f'<img src="/images/pages/art/My%20Map.png" {rest}')


def test_a_page_of_that_name_in_another_folder_does_not_answer_a_whole_path(project):
    [problem] = [p for p in project(BOOK | {"pages/p.md": "[a](/First/Бой)"}).check() if p.severity == "error"]
    assert "no page or file" in problem.message


def test_a_title_in_a_sentence_previews_and_a_list_of_contents_does_not(shown):
    text = "See [[Chases]] or [chases](/chase), not [this](/chase) or [[#Here]].\n\n- [Chases](/chase)"
    assert ["data-page" in attributes for tag, attributes in Tags(shown(text)).all if tag == "a"] == [1, 1, 0, 0, 0]


def test_only_a_download_that_is_linked_to_is_published(project):
    demo = project(BOOK | {"pages/notes.pdf": b"mine", "pages/p.md": "[a](Sheet.pdf)"})
    assert [content for path, content in rendered(demo).items() if path.endswith(".pdf")] == ["PDF"]
    assert ["notes.pdf" in problem.place.path for problem in demo.check()] == [True]


def test_a_readme_is_its_folder_s_page_and_keeps_its_own_address(project):
    files = rendered(project(BOOK))
    assert all("# The rules" in files[f"demo/rules/{old}index.md"] for old in ("", "readme/"))


def test_in_a_lenient_game_no_page_is_lost_to_a_clash_of_names(project):
    names = ("C.md", "C++.md", "glossary.md", "screen.md", "tables/loot.md", "🎲/🎲.md")
    links = {"pages/p.md": "[[C]] [[C++]] [[glossary]] [[screen]] [[loot]] [[🎲]]"}
    files = rendered(project({f"pages/{name}": f"From {name}" for name in names} | links | LENIENT))
    addresses = Tags(brief(files["demo/p/index.md"])).values("href")
    for name, address in zip(names[:5], addresses, strict=False):
        assert f"From {name}" in files[f"demo{address}index.md"]
    assert "From 🎲" in files["demo/page/page/index.md"]


def test_a_section_or_a_row_is_shown_where_it_is_embedded(project):
    table = "{title: Foes, columns: {name: text, hp: int}, rows: [{name: Rat, hp: 2}]}"
    text = "# P\nA\n![[Chases#1.2 Fast & Slow]]\nB\n\n> [!note]\n> ![[foes/Rat]]\n\n![[p]]"
    html = built(rendered(project(BOOK | {"tables/foes.yml": table, "pages/p.md": text}))["demo/p/index.md"])
    assert re.search("<p>A ?</p>.*Pace.*<h3>Mud</h3>.*Slow.*<p> ?B</p>", html)
    assert (Tags(html).values("data-card"), "Twice" in html, html.count("Pace")) == (["foes/rat"], False, 1)


def menu(files, page):
    """Its words, with brackets around each nested list."""
    html = re.search(r'^menu: "(.*)"$', files[f"demo/{page}index.md"], re.MULTILINE)[1].partition("Reference")[0]
    return " ".join(re.sub("<[^>]*>", " ", html.replace("</a><ul>", " ( ").replace("</ul></li>", " ) ")).split())


def test_the_menu_follows_the_folders_and_opens_only_the_reader_s_branch(project):
    pages = {f"pages/{path}.md": "x" for path in ("a/b/c/Deep", "a/b/P10", "a/b/P2", "z/Far")}
    pages["pages/Last.md"] = "---\nnav_order: 1\n---\n"
    pages["pages/Moved.md"] = "---\nparent: Last\n---\n"
    files = rendered(project(pages))
    assert menu(files, "a/b/p2/") == "Start Last A ( B ( C P2 P10 ) ) Z"
    assert menu(files, "moved/") == "Start Last ( Moved ) A Z"
    assert "Deep" in built(files["demo/a/b/c/index.md"])
    assert "Moved" in built(files["demo/last/index.md"])


def test_a_name_means_a_page_before_a_folder_or_a_generated_page(project):
    pages = {f"pages/{path}.md": "x" for path in ("Foes/Foes", "Foes/Ant", "Tables/Glossary")}
    files = rendered(project(pages | {"pages/p.md": "[[Foes]] [a](Foes/) [[Glossary]] [b](tables/)"}))
    assert Tags(brief(files["demo/p/index.md"])).values("href") == [
        *("/foes/foes/", "/foes/", "/tables/glossary/", "/tables-pages/")
    ]
    assert menu(files, "foes/ant/") == "Start Foes ( Foes Ant ) P Tables"


def test_nav_nests(project):
    pages = {f"pages/{path}.md": "x" for path in ("a", "b", "c", "f/d", "e")}
    files = rendered(project(pages | {"game.yml": "title: T\nnav: [{Top: [a, {Inner: [b, {Most: c}]}, f]}]"}))
    assert menu(files, "c/") == "Start Top A Inner ( B Most ( C ) ) F More E"
    assert menu(files, "f/d/") == "Start Top A Inner F ( D ) More E"


def test_a_docsify_sidebar_is_the_menu(project):
    pages = {"pages/a.md": "x", "pages/b.md": "x", "pages/_sidebar.md": "- Play\n  - [Second](b.md)\n    - [First](a)"}
    assert menu(rendered(project(pages | LENIENT)), "a/") == "Start Play Second ( First )"


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
@pytest.mark.slow
def test_every_link_of_a_built_folder_of_markdown_resolves(project, engine):
    text = (
        "# P\n[[Chases#Aside]][^1] [[Gone]] [a](Sheet.pdf) ![[My Map.png]]\n\n![[Chases]]\n\n## [[Бой]] *x*\n\n[^1]: b"
    )
    assert link_faults(project(BOOK | LENIENT | {"pages/p.md": text}).build(engine=engine))[0] == []


@pytest.mark.parametrize("nav", ["[{}]", "[{{All: [{}]}}]", "[]"])
def test_a_page_s_menu_does_not_grow_with_the_site(project, nav):
    names = [f"p{number}" for number in range(200)]
    pages = {f"pages/{name}.md": "x" for name in names}
    files = rendered(project(pages | {"game.yml": f"title: T\nnav: {nav.format(', '.join(names))}"}))
    assert "P99 P100 P101" in menu(files, "p100/")
    assert files["demo/p100/index.md"].count("<li>") < 50
    assert all(f"demo/{name}/" in built(files["demo/index.md"]) for name in names)


def test_embeds_do_not_multiply_a_page_s_size(project):
    table = "title: T\ncolumns: {a: text}\nrows:\n" + "- {a: Some words}\n" * 1000
    pages = {f"pages/p{n}.md": f"![[p{n + 1}]]\n" * 30 + "![[table:t]]\n" * 30 for n in range(6)} | {"pages/p6.md": "x"}
    files = rendered(project(pages | {"tables/t.yml": table}))
    assert max(len(files[f"demo/{page}/index.md"]) for page in ("p0", "all")) < 5 * limits.REPEATED_CHARACTERS


def test_dead_links_cost_a_bounded_search_and_a_few_lines(project, monkeypatch):
    compared = []
    monkeypatch.setattr(lookup, "suggestion", lambda typed, known: compared.append(len(known)) or "")
    terms = "".join(f"- {{name: Term {number}, definition: x}}\n" for number in range(500))
    text = "\n\n".join(f"[[Gone {number}]] [a](gone-{number}.md)" for number in range(400))
    problems = project({"glossary.yml": terms, "pages/p.md": text} | LENIENT).check()
    assert sum(compared) < 2 * limits.NAMES_COMPARED
    first, *rest = report_lines(problems)
    assert (first.startswith("800 dead links in 1 file"), len(rest)) == (True, 5)


def test_the_home_page_s_text_links_into_games(project):
    text = (
        "Hello [a](demo/) [b](demo/pages/Rules/README.md) [c](demo/chase#mud) [d](#e) [f](gone) ![g](art/g.png)\n## E"
    )
    demo = project(BOOK | {"../index.md": text, "../art/g.png": b"PNG", "../art/unused.png": b"PNG"})
    games, problems = load_project(demo.root)
    blocks, files = home_text(load_home(demo.root, games, []), "Our games")
    tags = Tags("".join(blocks).replace(ROOT, ""))
    assert tags.values("href") == ["demo/", "demo/rules/", f"demo{CHASES}#mud", "#e"]
    assert (blocks[0], tags.values("src")) == ("# Our games", list(files))
    assert [problem.severity for problem in problems if problem.place.path == "content/index.md"] == ["warning"]
