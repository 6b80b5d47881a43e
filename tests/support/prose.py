"""Markdown as a game's page shows it."""

import re
from html.parser import HTMLParser

import markdown

from rulesite.engines.settings import MARKDOWN_EXTENSIONS
from rulesite.load import load_game
from rulesite.markup.nodes import Node
from rulesite.markup.parse import parse
from rulesite.problems import ContentError, has_errors
from rulesite.render.games import render_game
from rulesite.render.options import Options

LENIENT = {"game.yml": "title: Demo\nstrict: false"}


def words_shown(text):
    """The words that a reader sees for some Markdown."""
    return Node("", parse(text).blocks).words()


def rendered(demo):
    """A project's generated files, without the theme's and without writing any."""
    loaded = load_game(demo.root, demo.game, demo.folder)
    if has_errors(loaded.problems):
        raise ContentError(loaded.problems)
    files = render_game(loaded.linked, Options(), {}).files
    return {path: data.decode(errors="replace") if isinstance(data, bytes) else data for path, data in files.items()}


def built(generated, without=()):
    """A generated page's HTML, as a site builder makes it."""
    extensions = {name: options for name, options in MARKDOWN_EXTENSIONS.items() if name not in without}
    text = generated.split("\n---\n", 1)[1]
    return markdown.markdown(text, extensions=list(extensions), extension_configs=extensions)


def brief(generated):
    """A page below its title, with each term as {id: text}, each dice button as <dice>, and links from the game."""
    page = re.sub(r'<div class="rs-prose">(.*)</div>', r"\1", built(generated).partition("</h1>")[2])
    page = re.sub(r'<a href="[^"]*" data-term="([^"]*)">(.*?)</a>', r"{\1: \2}", page)
    page = re.sub(r'<button type="button" data-dice="([^"]*)">.*?</button>', r"<\1>", page)
    page = re.sub(r"(?:\.\./)+demo/", "/", page).replace("\n", "")
    return page[3:-4] if page.startswith("<p>") and page.endswith("</p>") and page.count("<p>") == 1 else page


class Tags(HTMLParser):
    """Each start tag of some HTML, as its name and attributes."""

    def __init__(self, html):
        super().__init__()
        self.all = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.all.append((tag, dict(attributes)))

    def values(self, name):
        return [attributes[name] for _, attributes in self.all if name in attributes]
