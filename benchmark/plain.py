"""The same rules as a careful user would write them for another site builder: plain Markdown, with pipe tables."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_TABLE_EMBED = re.compile(r"^!\[\[table:([\w-]+).*\]\]$", re.MULTILINE)
_OTHER_EMBED = re.compile(r"^!\[\[.*\]\]$", re.MULTILINE)
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")


def write_plain(project: Path, docs: Path) -> Path:
    """From a project that has been built. Widgets, the screen and the single-page version have no counterpart."""
    for path in sorted((project / "site/data").glob("*.json")):
        for name, text in _pages(project / "content" / path.stem, json.loads(path.read_bytes())):
            glossary = "../" * name.count("/") + "glossary.md"
            (docs / path.stem / name).parent.mkdir(parents=True, exist_ok=True)
            (docs / path.stem / name).write_text(_LINK.sub(rf"[\1]({glossary})", text), encoding="utf-8")
    (docs / "index.md").write_text("# Rules\n", encoding="utf-8")
    return docs


def _pages(folder: Path, game: dict[str, Any]) -> Iterator[tuple[str, str]]:
    tables = {key: _table(table) for key, table in game["tables"].items()}
    yield "index.md", f"# {game['title']}\n"
    yield "glossary.md", "# Glossary\n" + "".join(f"\n## {t['name']}\n\n{t['definition']}\n" for t in game["glossary"])
    rulings = ([f"## {each['name']}", each["question"], *each["readings"], each["why"]] for each in game["rulings"])
    yield "rulings.md", "\n\n".join(["# Rulings", *(part or "" for ruling in rulings for part in ruling)])
    for key, table in game["tables"].items():
        yield f"tables/{key}.md", f"# {table['title']}\n\n{tables[key]}"
        for row in table["rows"]:
            if (folder.parents[1] / "site" / folder.name / "tables" / key / row["_id"]).is_dir():
                fields = (f"**{column['label']}:** {_text(row[name])}" for name, column in table["columns"].items())
                yield f"tables/{key}/{row['_id']}.md", "\n\n".join([f"# {row['_id']}", *fields])
    for page in sorted((folder / "pages").rglob("*.md")):
        text = _TABLE_EMBED.sub(lambda embed: tables.get(embed[1], ""), page.read_text(encoding="utf-8"))
        yield page.relative_to(folder / "pages").as_posix(), _OTHER_EMBED.sub("", text)


def _table(table: dict[str, Any]) -> str:
    columns = table["columns"]
    lines = [[column["label"] for column in columns.values()], ["---"] * len(columns)]
    lines += [[" ".join(_text(row[key]).split()) for key in columns] for row in table["rows"]]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        return ", ".join(map(_text, value.values() if isinstance(value, dict) else value))
    return "" if value is None else str(value)
