"""A game: everything that was read from its folder."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Annotated, Generic, TypeVar

from pydantic import AfterValidator, Field, StringConstraints
from typing_extensions import TypeAliasType

from rulesite.dice.prose import Dialect
from rulesite.dice.tree import Node
from rulesite.model.document import Document, YamlNode
from rulesite.model.language import Language, language_of
from rulesite.model.script import Scripts
from rulesite.model.shape import Address, KeyPath, Name, OneOrMany, Origin, Prose, Shape, Words
from rulesite.model.table import Table
from rulesite.model.widgets.base import WidgetShape
from rulesite.problems import Place

GENERATED_PAGES = {
    "screen": "Screen",
    "glossary": "Glossary",
    "tables": "All tables",
    "rulings": "Rulings",
    "all": "Single page",
    "credits": "Credits",
}
PAGE_SUFFIXES = (".md", ".markdown")
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
DOWNLOAD_SUFFIXES = (
    *(".pdf", ".epub", ".mobi", ".zip", ".txt", ".rtf", ".doc", ".docx", ".odt", ".csv", ".tsv", ".xls", ".xlsx"),
    *(".ods", ".json", ".mp3", ".ogg", ".wav", ".mp4", ".webm", ".stl", ".afpub", ".indd", ".psd", ".ttf", ".otf"),
)
"""No browser runs script from any of these as a page of the site."""


def _web_address(url: str) -> str:
    if not url.lower().startswith(("https://", "http://")):
        raise ValueError("write a web address that starts with https://")
    return url


class Source(Shape):
    title: Name
    author: str | None = None
    url: Annotated[str, AfterValidator(_web_address)] | None = None
    terms: str | None = Field(None, description="The licence, or that none was found.")


Addresses = Annotated[tuple[Address, ...], OneOrMany]
if TYPE_CHECKING:
    NavEntry = Address | dict[str, Address | tuple["NavEntry", ...]]
else:
    NavEntry = TypeAliasType("NavEntry", "Address | dict[str, Address | tuple[NavEntry, ...]]")
Colour = Annotated[str, StringConstraints(pattern=r"^#([0-9a-fA-F]{3}){1,2}$")]

LanguageTag = Annotated[str, StringConstraints(pattern=r"^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*$")]


def _inner_path(typed: str) -> str:
    return PurePosixPath(typed.replace("\\", "/").lstrip("/")).as_posix()


InnerPath = Annotated[Name, AfterValidator(_inner_path)]


class Fonts(Shape):
    heading: InnerPath | None = Field(
        None, description="A .woff2 file in the game's folder, or a kind such as serif or sans."
    )
    text: InnerPath | None = Field(None, description="The same, for running text.")


class GameSettings(Shape):
    title: Name = Field(description="The game's name.")
    extends: Words = Field((), description="The games that this one is a layer over, in order.")
    summary: str | None = Field(None, description="A line about it, for the home page.")
    aliases: Words = Field((), description="The game's other names.")
    accent: Colour | None = Field(None, description='A colour, such as "#8a4b12".')
    logo: InnerPath | None = Field(None, description="An image in the game's folder, for the header and icons.")
    cover: InnerPath | None = Field(None, description="An image in the game's folder, for its start page.")
    fonts: Fonts = Field(Fonts(), description="The type of its headings and its text.")
    order: int = Field(100, description="The game's place on the home page, lowest first.")
    sources: dict[str, Source] = Field({}, description="Where the rules come from, by id.")
    credits: Prose | None = Field(None, description="More Markdown for the credits page.")
    nav: tuple[NavEntry, ...] = Field((), description="Page ids, and named groups of pages and groups.")
    screen: Addresses = Field((), description="The terms, tables, widgets and sections on the game's screen.")
    strict: bool = Field(True, description="Set to false to make dead links and refused HTML warnings, not errors.")
    line_breaks: bool = Field(False, description="Set to true to keep single line breaks in pages, as Obsidian does.")
    language: LanguageTag = Field("en", description="The language of the rules, such as de or pt-BR.")
    notation: dict[str, str] = Field({}, description="Spellings of dice that are this game's own, and what they mean.")


class Term(Shape):
    name: Name
    definition: Prose
    aliases: Words = Field((), description="Other names that search and [[...]] accept.")
    asks: Words = Field((), description="Questions that the term answers.")
    see: Address | None = Field(None, description="The full rule, as page#section.")
    id: Name | None = Field(None, description="The term's address. Without one, its name is used.")
    was: Words = Field((), description="Earlier ids, whose addresses keep working.")
    origin: Origin = "book"
    source: str | None = Field(None, description="An id from `sources` in game.yml.")
    autolink: bool = Field(True, description="Set to false to link the name only by [[...]].")
    secret: bool = Field(False, description="Leaves it out of the site, unless that is built with --secrets.")


class Ruling(Shape):
    name: Name
    question: Prose = Field(description="What the rules leave open.")
    readings: tuple[Prose, ...] = Field(min_length=2, description="The ways to read them.")
    taken: int = Field(ge=1, description="The reading that this site takes, counted from 1.")
    why: Prose
    affects: Addresses = Field((), description="The sections and tables beside which the ruling shows.")
    switch: bool = Field(False, description="Whether a group may choose another reading in the tools.")
    id: Name | None = Field(None, description="The ruling's address. Without one, its name is used.")
    aliases: Words = ()
    asks: Words = ()
    secret: bool = Field(False, description="Leaves it out of the site, unless that is built with --secrets.")


class FrontMatter(Shape):
    title: Name | None = Field(None, description="The page's title, if it has no # heading.")
    description: str | None = Field(None, description="A line about the page, for search engines and lists.")
    aliases: Words = ()
    alias: Words = ()
    tags: Words = Field((), description="More words for search to match.")
    asks: Words = ()
    origin: Origin = "book"
    nav_order: float | None = Field(None, description="The page's place among its neighbours, lowest first.")
    parent: Words = Field((), description="The title of the page that it stands under in the menu.")
    permalink: str | None = Field(None, description="Another path by which links may name it.")
    draft: bool = Field(False, description="Set to true to leave the page out of the site.")
    secret: bool = Field(False, description="Leaves it out of the site, unless that is built with --secrets.")

    @property
    def names(self) -> tuple[str, ...]:
        return self.aliases + self.alias


S = TypeVar("S", bound=Shape, covariant=True)


@dataclass(frozen=True, eq=False)
class Declared(Generic[S]):
    """A shape, its id, and where it was declared."""

    id: str
    shape: S
    document: Document
    node: YamlNode

    def place(self, path: KeyPath = ()) -> Place:
        return self.node.find(path).place


@dataclass(frozen=True, eq=False)
class Page(Declared[FrontMatter]):
    body: str
    start: Place


@dataclass(frozen=True, eq=False)
class NamedFormula:
    tree: Node
    place: Place


@dataclass(frozen=True)
class Base:
    """A game that another is a layer over."""

    id: str
    title: str
    folder: str
    root: Path
    """What `folder` is relative to: the project, or the place where rulesite is installed."""


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    folder: str
    """Relative to the project."""
    about: Declared[GameSettings]
    pages: dict[str, Page]
    terms: dict[str, Declared[Term]]
    tables: dict[str, Table]
    rulings: dict[str, Declared[Ruling]]
    formulas: dict[str, NamedFormula]
    widgets: dict[str, Declared[WidgetShape]]
    images: dict[str, bytes]
    """By path relative to the game's folder."""
    downloads: dict[str, Path]
    """Likewise."""
    scripts: Scripts
    documents: list[Document]
    """Its YAML files."""
    unread: dict[str, set[str]]
    """The words in the path and text of each file with errors. A link to something there is not a second error."""
    fonts: dict[str, bytes] = field(default_factory=dict)
    bases: tuple[Base, ...] = ()
    """In the order in which they apply."""
    removed: dict[str, Place] = field(default_factory=dict)
    """Where a layer removed something, by its id and by its name as an id."""
    has_errata: bool = False
    is_censored: bool = False
    """Whether it was read without its secrets."""

    @property
    def generated_pages(self) -> dict[str, str]:
        """Titles by id."""
        changes = {"changes": "How this game differs"} if self.bases else {}
        return changes | ({"errata": "Errata"} if self.has_errata else {}) | GENERATED_PAGES if self.id else {}

    @property
    def title(self) -> str:
        return self.about.shape.title

    @property
    def strict(self) -> bool:
        return self.about.shape.strict

    @property
    def language(self) -> Language:
        return language_of(self.about.shape.language)

    @cached_property
    def dialect(self) -> Dialect:
        return Dialect.of(self.about.shape.language, self.about.shape.notation)

    def inner(self, path: str) -> str:
        """A file's path from the game's folder."""
        for folder in self._folders:
            if path.startswith(folder):
                return path.removeprefix(folder)
        return path

    @cached_property
    def _folders(self) -> list[str]:
        return [f"{folder}/" for folder in (self.folder, *(base.folder for base in self.bases))]
