"""Seeded content of any size, in the bundled games' proportions of prose, tables, entries and terms."""

import random
from pathlib import Path
from typing import Any

import yaml

LINKS_IN_A_PAGE = 10
_GENERATED_PAGES = 7
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def write_project(root: Path, pages: int, games: int = 5) -> Path:
    """Games of equal size that build to about this many pages in all."""
    for number in range(games):
        _Game(random.Random(number), pages // games - _GENERATED_PAGES).write(root / "content" / f"game-{number}")
    return root


def write_rulebook(root: Path, pages: int, *, dead: bool) -> Path:
    """A lenient game whose pages link to each other. With `dead`, every link is misspelt, each in its own way."""
    game, folder = _Game(random.Random(0), pages), root / "content" / "rulebook"
    titles = [next(game.names) for _ in range(pages)]
    (folder / "pages").mkdir(parents=True)
    (folder / "game.yml").write_text("title: Rulebook\nstrict: false\n", encoding="utf-8")
    for title in titles:
        names = [name + game.word(2) * dead for name in game.rng.choices(titles, k=LINKS_IN_A_PAGE)]
        links = (f"[[{name}]]" if number % 2 else f"[{name}]({name}.md)" for number, name in enumerate(names))
        text = "".join(f"\n{game.sentences(2)} See {link}.\n" for link in links)
        (folder / "pages" / f"{title}.md").write_text(f"# {title}\n{text}", encoding="utf-8")
    return root


def write_table(root: Path, rows: int) -> str:
    """A game of one table, `long/tables/rows/`. Gives the name of its last row."""
    game, folder = _Game(random.Random(0), 200 + rows // 20), root / "content" / "long"
    table = game.table(rows)
    (folder / "tables").mkdir(parents=True)
    (folder / "game.yml").write_text("title: Long\n", encoding="utf-8")
    (folder / "tables/rows.yml").write_text(yaml.dump(table, Dumper=yaml.CSafeDumper, sort_keys=False), "utf-8")
    return str(table["rows"][-1]["name"])


class _Game:
    def __init__(self, rng: random.Random, pages: int) -> None:
        self.rng = rng
        self.prose, self.tables = round(pages * 0.5), round(pages * 0.35)
        self.entries = pages - self.prose - self.tables
        self.words = [self.word(rng.randint(1, 3)) for _ in range(2000)]
        self.names = iter(dict.fromkeys(self.word(4).title() for _ in range(40 * pages)))
        self.terms = [next(self.names) for _ in range(3 * self.prose)]

    def word(self, syllables: int) -> str:
        return "".join(self.rng.choices(_SYLLABLES, k=syllables))

    def sentences(self, count: int) -> str:
        def sentence() -> str:
            dice = [f"{self.rng.randint(1, 3)}d6"] * (self.rng.random() < 0.2)
            return " ".join(["The", *self.rng.choices(self.words, k=10), *dice, self.rng.choice(self.terms)]) + "."

        return " ".join(sentence() for _ in range(count))

    def table(self, rows: int, **settings: object) -> dict[str, Any]:
        cells = [
            {"name": next(self.names), "damage": "1d8", "cost": self.rng.randint(1, 99), "effect": self.sentences(1)}
            for _ in range(rows)
        ]
        columns = {"name": "text", "damage": "dice", "cost": "int", "effect": "markdown"}
        return {"title": next(self.names), **settings, "columns": columns, "rows": cells}

    def page(self, number: int) -> str:
        sections = "".join(f"\n## {next(self.names)}\n\n{self.sentences(3)}\n" for _ in range(4))
        embed = f"\n![[table:table-{number}]]\n" if number < self.tables else ""
        return f"# {next(self.names)}\n\n{self.sentences(2)}\n{sections}{embed}"

    def write(self, folder: Path) -> None:
        files: dict[str, object] = {
            "game.yml": {"title": next(self.names)},
            "glossary.yml": [{"name": name, "definition": self.sentences(2)} for name in self.terms],
            "tables/entries.yml": self.table(self.entries, layout="entries", terms=True),
        }
        files |= {f"tables/table-{number}.yml": self.table(10, terms=number % 3 == 0) for number in range(self.tables)}
        files |= {f"pages/page-{number}.md": self.page(number) for number in range(self.prose)}
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            text = content if isinstance(content, str) else yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False)
            (folder / name).write_text(text, encoding="utf-8")
