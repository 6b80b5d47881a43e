"""Editing YAML in place: the file reads back as the old one with just that change."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesite.commands.apply.editing import with_cell, with_row
from rulesite.read.files import forbidden_character, load_text
from rulesite.read.yaml_nodes import parse_yaml

AWKWARD = """\
# note 1: Épée 🗡
title: 'Gear'   # note 2
rows:
  - &plain
    name: Épée 🗡   # note 3
    a: &dice 1d6
    b: &words [one, "two", &third three]

  - {name: Flow, a: *dice, b: 'it''s', c: }  # note 4
  - <<: *plain
    name: Merged
    c: >-  # note 5
      folded
      text
  - *plain
  - name: Lists
    A:
    - x  # note 6
    # note 7
    - *third
    b: *words
    c:
      - {n: 1, m: 2}
      - n: 3  # note 8
        m: 4
  - &flow {name: "Two",
     a: [p,  # note 9
         q], b: plain, c}
  - {<<: [*flow, *plain], name: Both}
  - name:\u00a0Last
    a:
    b: long, plain
      text
    c: |
      kept
      lines"""
NOTES = [f"# note {number}" for number in range(1, 10)]

texts = (
    (st.text(st.characters(codec="utf-8")) | st.text(" \n\t\r#:,-[]{}'\"\\*&|>?!\u00a0\u2028aé0", max_size=9))
    .map(lambda text: unicodedata.normalize("NFC", text).strip())
    .filter(lambda text: text and not forbidden_character(text) and "%%" not in text)
)
items = texts | st.sampled_from(["one", "two", "three", "x", "p", "q", "null", "012", "word " * 40 + "end"])
records = st.dictionaries(st.sampled_from("nmk"), items | st.sampled_from("1234"), min_size=1)
values = st.none() | items | st.lists(items, min_size=1, max_size=4) | st.lists(records, min_size=1, max_size=3)
savings = st.tuples(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"]))


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edits")

    def plain(data):
        (folder / "t.yml").write_bytes(data)
        return parse_yaml("t.yml", load_text(folder, "t.yml", []), []).plain()

    return plain


def saved(saving):
    return AWKWARD.replace("\n", saving[1]).encode(saving[0])


def assert_saved_alike(data, saving):
    text = data.decode(saving[0])
    assert text.encode(saving[0]) == data
    assert text.replace("\r\n", "\n").replace("\n", saving[1]) == text
    assert [note for note in NOTES if note not in text] == []


@settings(max_examples=250)
@given(st.integers(0, 7), st.sampled_from(["name", "a", "b", "c", "d"]), values, savings)
def test_a_changed_cell_reads_back_and_nothing_else_changes(read, index, key, value, saving):
    wanted = read(saved(saving))
    row = wanted["rows"][index]
    typed = "A" if key == "a" and "A" in row else key
    wanted["rows"][index] = {name: cell for name, cell in (row | {typed: value}).items() if cell}
    data = with_cell(saved(saving), "rows", index, key, value, [])
    assert read(data) == wanted
    assert_saved_alike(data, saving)


@given(st.dictionaries(st.sampled_from("abc"), values.filter(bool), min_size=1), savings)
def test_a_new_row_reads_back_after_every_old_byte(read, row, saving):
    wanted = read(saved(saving))
    wanted["rows"].append(row)
    data = with_row(saved(saving), "rows", row, [])
    assert read(data) == wanted
    assert data.startswith(saved(saving))
    assert_saved_alike(data, saving)


@given(st.integers(0, 7), st.dictionaries(st.sampled_from("abc"), values.filter(bool), min_size=1), savings)
def test_a_row_put_among_others_reads_back_there(read, index, row, saving):
    wanted = read(saved(saving))
    wanted["rows"].insert(index, row)
    data = with_row(saved(saving), "rows", row, [], index)
    assert read(data) == wanted
    assert_saved_alike(data, saving)


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("- a:   1d6  # book\n", "1d8", "- a:   1d8  # book\n"),
        ("- a: '1d6'\n", "it's", "- a: 'it''s'\n"),
        ('- {a: "1d6",  b: 2}\n', "1d8", '- {a: "1d8",  b: 2}\n'),
        ("- {b: 2}\n", "x, y", '- {b: 2, a: "x, y"}\n'),
        ("- b: 2  # two\n\n- b: 3\n", "No", '- b: 2  # two\n  a: "No"\n\n- b: 3\n'),
        ("- b: 2\n  a: 1\n  c: 3\n", None, "- b: 2\n  c: 3\n"),
        ("- a: >\n    old\n  b: 2\n", "new", "- a: >\n    new\n  b: 2\n"),
        ("- a: ['x',  y]\n", ["x", "y", "z"], "- a: ['x',  y, z]\n"),
        ("- a:\n  - x\n  - 'y'\n", ["y", "z"], "- a:\n  - 'y'\n  - z\n"),
        ("- a: &d 1d6\n- a: *d\n- a: *d\n", "1d8", "- a: 1d8\n- a: &d 1d6\n- a: *d\n"),
        ("- &r {a: x}\n- <<: *r\n  b: 2\n", "y", "- &r {a: y}\n- <<: *r\n  b: 2\n  a: x\n"),
        ("- a: Hot %%ask Jo%%\n", "Cold", "- a: Cold %%ask Jo%%\n"),
    ],
)
def test_a_change_is_typed_as_its_neighbours_are(before, value, after):
    assert with_cell(before.encode(), None, 0, "a", value, []).decode() == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "rows:\n  - a: 1\n"),
        ("title: T\n", "title: T\nrows:\n  - a: 1\n"),
        ("Rows:  # none\ntitle: T\n", "Rows:  # none\n  - a: 1\ntitle: T\n"),
        ("rows: []\n", "rows: [{a: 1}]\n"),
        ("rows:\n- {a: 0}\ntitle: T\n", "rows:\n- {a: 0}\n- {a: 1}\ntitle: T\n"),
        ("rows:\n- a: 8\n\n- a: 9\n# end\n", "rows:\n- a: 8\n\n- a: 9\n\n- a: 1\n# end\n"),
    ],
)
def test_a_row_is_typed_as_its_neighbours_are(before, after):
    assert with_row(before.encode(), "rows", {"a": "1"}, ["a"]).decode() == after
