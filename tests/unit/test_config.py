"""Each key of mkdocs.yml is honoured, or draws a warning that says what to write instead."""

import pytest

from rulesite import api
from support.cli import rulesite
from support.links import link_faults
from support.projects import Project, contents, put

ENGINES = ["mkdocs", pytest.param("zensical", marks=pytest.mark.slow)]
SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'
DRESSED = {
    "mkdocs.yaml": """
        site_name: Moss
        site_description: Rules for the fen
        copyright: Free to <b>share</b>
        theme: {name: material, custom_dir: theme, logo: art/logo.svg, favicon: icon.svg, language: ar}
        extra_css: [moss.css]
        extra_javascript: [js/count.js, {path: js/more.js, defer: true, async: true}]
        plugins: [search]
        extra: {edition: Second, consent: {title: Cookies}}
        """,
    "theme/main.html": """
        {% extends "base.html" %}
        {% block extrahead %}<meta name="edition" content="{{ config.extra.edition }}">{% endblock %}
        {% block content %}<p>Playtest</p>{{ super() }}{% endblock %}
        """,
    "art/logo.svg": SVG,
    "theme/icon.svg": SVG,
    "content/moss.css": "h1 {color: green}",
    "js/count.js": "// Count",
    "js/more.js": "// More",
    "CNAME": "rules.example.org",
}


@pytest.mark.parametrize("engine", ENGINES)
def test_the_keys_that_are_honoured(project, engine):
    demo = project({"game.yml": "title: Demo\nlanguage: de"})
    site = api.build(put(demo.root, DRESSED), engine=engine)
    files = contents(site)
    page, home = (files[path].decode() for path in ("demo/index.html", "index.html"))
    wanted = ["Free to <b>share</b>", 'src="../art/logo.svg"', 'href="../icon.svg"', 'src="../js/count.js"']
    wanted += [
        'src="../js/more.js" defer async',
        'content="Second"',
        "<p>Playtest</p><h1",
        "core/main.js",
        'id="rs_menu"',
    ]
    assert [text for text in [*wanted, '<html lang="de"', 'dir="ltr"'] if text not in page] == []
    assert [text for text in ('<html lang="ar"', 'dir="rtl"', "Rules for the fen") if text not in home] == []
    assert page.index("site.css") < page.index("moss.css")
    assert "Cookies" not in page
    assert (files["CNAME"], link_faults(site)[0]) == (b"rules.example.org", [])


def test_a_key_with_no_effect_gets_advice_on_its_line(project):
    config = """
        site_name: Moss
        docs_dir: content
        use_directory_urls: true
        theme:
          name: material
          palette: {primary: teal}
        nav: [index.md]
        markdown_extensions: [admonition, pymdownx.emoji: {alt: !ENV [ALT, short]}]
        """
    problems = api.check(put(project({}).root, {"mkdocs.yml": config}))
    found = [(problem.place.line, problem.message.split("'")[1], problem.severity) for problem in problems]
    assert found == [(6, "theme.palette", "warning"), (7, "nav", "warning"), (8, "markdown_extensions", "warning")]
    assert "game.yml" in problems[0].message


def test_a_file_that_is_missing_outside_the_project_or_a_script_in_content_is_not_published(project, caplog):
    root = project({}).root
    config = f"site_name: Moss\nextra_css: [gone.css, ../{root.name}/mkdocs.yml]\nextra_javascript: [sly.js]"
    assert rulesite(put(root, {"mkdocs.yml": config, "content/sly.js": "alert(1)"}), "build").exit_code == 0
    warned = [line.split(": ")[0] for line in caplog.messages if "which is not there" in line]
    assert warned == ["mkdocs.yml:2:1", "mkdocs.yml:2:1", "mkdocs.yml:3:1"]
    assert not [name for name in contents(root / "site") if name.endswith(("sly.js", "mkdocs.yml"))]


def test_a_project_of_one_game_opens_on_it(project):
    demo = project({})
    alone = contents(demo.build())
    Project(demo.root, "other").write({"game.yml": "title: Other"})
    both = contents(demo.build())
    assert [b"url=demo/" in site["index.html"] for site in (alone, both)] == [True, False]
    assert [b"All games" in site["demo/index.html"] for site in (alone, both)] == [False, True]


def test_a_home_page_with_text_stays_and_links_to_the_game(project):
    text = "# Welcome\n\nRead [the rules](demo/pages/rest.md).\n\n![Map](map.svg)"
    demo = project({"pages/rest.md": "# Rest"})
    put(demo.root, {"content/index.md": text, "content/map.svg": SVG})
    site = demo.build()
    home = (site / "index.html").read_text(encoding="utf-8")
    assert ("Welcome</h1>" in home, 'href="demo/rest/"' in home, "url=demo/" in home) == (True, True, False)
    assert ("map.svg" in (site / "offline.json").read_text(), link_faults(site)[0]) == (True, [])
