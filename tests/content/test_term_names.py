"""Whatever a player calls a thing leads to one term, and every glossary entry has other ways in."""

from collections import Counter

import pytest
import yaml

from support.projects import CHECKOUT


def read(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


@pytest.mark.parametrize("game", ["somnium", "shadow-fae", "fable-fury"])
def test_no_name_alias_or_question_belongs_to_two_terms(game):
    folder = CHECKOUT / "content" / game
    tables = [read(path) for path in (folder / "tables").glob("*.yml")]
    rows = [row for table in tables if table.get("terms") for row in table["rows"]]
    uses = Counter()
    for term in read(folder / "glossary.yml") + rows:
        others = [word for key in ("aliases", "_aliases", "asks", "_asks") for word in term.get(key, [])]
        uses.update({word.casefold() for word in [term["name"], *others]})
    assert len(uses) > 100
    assert [word for word, count in uses.items() if count > 1] == []


@pytest.mark.parametrize("game", ["fables", "somnium", "shadow-fae", "fable-fury", "faerie-saga"])
def test_every_glossary_entry_has_an_alias_and_a_question(game):
    terms = read(CHECKOUT / "content" / game / "glossary.yml")
    assert [term["name"] for term in terms if not (term.get("aliases") and term.get("asks"))] == []
