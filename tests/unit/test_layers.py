"""A game that is another with changes."""

import json

import pytest

from rulesite import api
from support.cli import rulesite
from support.projects import CHECKOUT, Project, contents, put
from support.samples import CANDLE

LAYER = {"game.yml": "title: Ours\nextends: candle"}


@pytest.fixture
def layer(tmp_path):
    Project(tmp_path, "candle").write(CANDLE | {"formulas.yml": "reach: 2\nswing: 1d6 + reach"})
    return lambda files, game="ours": Project(tmp_path, game).write(LAYER | files)


def rows(project, table="gear"):
    return {row["_id"]: row for row in project.data()["tables"][table]["rows"]}


def where(problem):
    return problem.place.path.removeprefix("content/"), problem.place.line


def test_rows_are_changed_added_and_removed_everywhere(layer):
    patch = (
        "rows:\n  - {Name: epee, DAMAGE: 1d4, inflicts: }\n  - {name: Poker, bulk: 3}\n  - {name: Tallow, _remove: yes}"
    )
    ours = layer({"tables/gear.yml": patch})
    assert ours.check() == []
    found = rows(ours)
    assert list(found) == ["epee", "witchs-knot", "poker"]
    assert [found["epee"][key] for key in ("name", "damage", "bulk", "inflicts", "_origin")] == [
        "Épée",
        "1d4",
        2,
        [],
        "book",
    ]
    assert found["poker"]["_origin"] == "house"
    for path in ("tables/gear.csv", "search.json", "glossary/index.md", "all/index.md"):
        text = ours.generated(f"ours/{path}")
        assert "Poker" in text and "Tallow" not in text
    assert "Poker" not in ours.generated("data/candle.json")


def test_terms_rulings_formulas_columns_pages_and_widgets_combine(layer):
    ours = layer(
        {
            "glossary.yml": "- {name: Will, definition: Nerve.}\n- {name: Soot, definition: Black dust.}",
            "rulings.yml": "- {name: Wards and falls, taken: 1}",
            "formulas.yml": "reach: 5",
            "tables/gear.yml": "columns: {cost: int}\nrows: [{name: Tallow, cost: 4}]",
            "tables/mishaps.yml": "rows: [{roll: 5 to 9, result: A draught.}]",
            "widgets/kick.yml": "type: roll\ntitle: Kick\nroll: swing",
            "pages/index.md": "# Ours\n\nSwing for [[formula:swing]]. See [[page:changes]].",
        }
    )
    data = ours.data()
    terms = {term["id"]: (term["definition"], term["aliases"], term["origin"]) for term in data["glossary"]}
    assert (terms["will"], terms["soot"]) == (("Nerve.", ["willpower"], "book"), ("Black dust.", [], "house"))
    assert data["rulings"][0]["taken"] == 1
    assert rows(ours)["tallow"]["cost"] == 4
    assert [row["result"] for row in rows(ours, "mishaps").values()][1:2] == ["A draught."]
    assert ours.play()["widgets"]["kick"]["origin"] == "house"
    assert 'data-dice="1d6+5"' in ours.generated("ours/index.md")
    assert 'origin: "house"' in ours.generated("ours/index.md")


def test_replace_puts_the_owners_rows_in_place_of_the_bases(layer):
    table = "replace: true\norigin: book\nrows:\n  - {name: Winded, effect: Real.}\n  - {name: Singed, effect: True.}"
    ours = layer({"tables/conditions.yml": table})
    assert [(row["effect"], row["_origin"]) for row in rows(ours, "conditions").values()] == [
        ("Real.", "book"),
        ("True.", "book"),
    ]
    assert "leaves this table out" not in ours.generated("ours/tables/conditions/index.md")


def test_a_bases_was_keeps_a_layer_working_and_a_layer_may_rename(layer, tmp_path):
    renamed = CANDLE["tables/gear.yml"].replace("name: Tallow,", "name: Beeswax, _was: tallow,")
    Project(tmp_path, "candle").write({"tables/gear.yml": renamed})
    found = rows(layer({"tables/gear.yml": "rows:\n  - {name: Tallow, bulk: 1}\n  - {_id: epee, name: Rapier}"}))
    assert (found["beeswax"]["name"], found["beeswax"]["bulk"], found["epee"]["name"]) == ("Beeswax", 1, "Rapier")


@pytest.mark.parametrize(
    ("files", "place", "words"),
    [
        ({"game.yml": "title: Ours\nextends: candel"}, ("ours/game.yml", 2), "did you mean 'candle'"),
        ({"game.yml": "title: Ours\nextends: ours"}, ("ours/game.yml", 2), "cannot extend itself"),
        ({"tables/gear.yml": "rows:\n  - name: Tallow\n    bulk: lots"}, ("ours/tables/gear.yml", 3), "not a number"),
        ({"glossary.yml": "- name: Will\n  definition: >\n    One\n    [[Nope]]"}, ("ours/glossary.yml", 4), "'Nope'"),
        ({"tables/gear.yml": "rows:\n  - {name: Talow, bulk: 1}"}, ("ours/tables/gear.yml", 2), "change 'Tallow'?"),
        ({"tables/gear.yml": "rows:\n  - {name: Talow, _remove: yes}"}, ("ours/tables/gear.yml", 2), "mean 'Tallow'"),
        ({"tables/gears.yml": "rows: [{name: Tallow, bulk: 1}]"}, ("ours/tables/gears.yml", 1), "did you mean 'gear'"),
        ({"tables/gear.yml": "rows: [{name: Tallow, remove: yes}]"}, ("ours/tables/gear.yml", 1), "write '_remove'"),
        ({"glossary.yml": "- {name: Will, _remove: yes}"}, ("ours/glossary.yml", 1), "write 'remove'"),
        ({"../candle/pages/lost.md": "[[Nope]]"}, ("candle/pages/lost.md", 1), "'Nope'"),
        ({"tables/gear.yml": "rows:\n  - {name: Tallow}\n  - {name: tallow}"}, ("ours/tables/gear.yml", 3), "line 2"),
        (
            {"tables/gear.yml": "rows:\n  - {name: Witch's Knot, _remove: true}"},
            ("candle/pages/index.md", 3),
            "content/ours/tables/gear.yml:2 removes it",
        ),
    ],
)
def test_a_mistake_is_reported_where_it_stands(layer, files, place, words):
    [problem] = layer(files).check()
    assert where(problem) == place
    assert words in problem.message


def test_a_cycle_names_its_games(layer):
    layer({"game.yml": "title: Theirs\nextends: ours"}, "theirs")
    problems = layer({"game.yml": "title: Ours\nextends: theirs"}).check()
    assert any("ours extends theirs extends ours" in problem.message for problem in problems)


def test_layers_apply_in_order_and_two_that_set_one_cell_are_named(layer):
    for game, bulk in (("first", 1), ("second", 2)):
        layer({"tables/gear.yml": f"rows:\n  - {{name: Tallow, bulk: {bulk}}}"}, game)
    both = layer({"game.yml": "title: Both\nextends: [first, second]"})
    [problem] = both.check()
    assert (where(problem), problem.severity) == (("second/tables/gear.yml", 2), "warning")
    assert "content/first/tables/gear.yml:2 also sets 'bulk'" in problem.message
    assert rows(both)["tallow"]["bulk"] == 2
    on_top = layer({"game.yml": "title: Over\nextends: first", "tables/gear.yml": "rows: [{name: Tallow, bulk: 7}]"})
    assert (on_top.check(), rows(on_top)["tallow"]["bulk"]) == ([], 7)


def test_the_changes_page_has_the_odds_and_a_page_of_that_name_wins(layer):
    mishaps = "rows:\n  - {_id: 2-4, roll: 2-6}\n  - {_id: 5-9, roll: 7-9}"
    ours = layer({"tables/gear.yml": "rows: [{name: Tallow, damage: 1d4}]", "tables/mishaps.yml": mishaps})
    page = ours.generated("ours/changes/index.md")
    assert "Damage: 1d12 → 1d4, average 6.5 → 2.5" in page
    assert "Chance: 16.7% → 41.7%" in page
    assert "Our own" in layer({"pages/changes.md": "# Our own"}).generated("ours/changes/index.md")


def test_edit_links_lead_to_the_file_that_gave_the_value(layer, tmp_path):
    put(tmp_path, {"mkdocs.yml": "site_name: X\nrepo_url: https://github.com/a/b"})
    ours = layer({"tables/gear.yml": "rows: [{name: Tallow, bulk: 1}]"})
    assert "content/ours/tables/gear.yml" in ours.generated("ours/tables/gear/index.md")
    assert "content/candle/tables/mishaps.yml" in ours.generated("ours/tables/mishaps/index.md")


def test_init_starts_a_layer_over_a_game_that_stays_in_the_package(tmp_path):
    assert rulesite(tmp_path, "init", "mine", "--extends", "somnium").exit_code == 0
    assert [path.name for path in (tmp_path / "mine/content").rglob("*")] == ["our-somnium", "game.yml"]
    docs = api.generate(tmp_path / "mine")
    assert json.loads((docs / "our-somnium/play.json").read_bytes())["bases"][0]["id"] == "somnium"
    assert "Nothing differs from" in (docs / "our-somnium/changes/index.md").read_text("utf-8")
    assert not any(str(CHECKOUT).encode() in path.read_bytes() for path in docs.rglob("*.md"))


@pytest.mark.slow
def test_the_base_is_copied_only_where_it_differs_and_is_no_secret(layer, tmp_path):
    Project(tmp_path, "candle").write({"tables/omens.yml": "title: O\nroll: d1\ncolumns: {a: text}\nrows: [a: b]"})
    files = {"pages/index.md": "# Ours", "tables/mishaps.yml": "rows: [{roll: 5-9, result: A draught.}]"}
    ours = layer(files)
    assert "stout knot" in ours.generated("ours/base/page/index.json")
    assert [path.name for path in api.generate(ours.root).glob("ours/base/table/*")] == ["mishaps.json"]
    assert "stout knot" not in ours.generated("ours/index.md") + ours.generated("ours/search.json")
    ours.write({"tables/gear.yml": "rows: [{name: Witch's Knot, _secret: true}]"})
    assert [
        path
        for path, data in contents(api.generate(ours.root) / "ours").items()
        if b"Witch" in data or b"witchs" in data
    ] == []


def test_a_roll_tables_new_row_stands_among_the_bases(layer):
    ours = layer({"tables/mishaps.yml": "rows: [{roll: 9, result: A draught.}, {_id: 5-9, roll: 5-8}]"})
    assert list(rows(ours, "mishaps")) == ["2-4", "5-9", "9", "10"]
