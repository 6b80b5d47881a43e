"""What search counts as the same word."""

import pytest


@pytest.mark.parametrize(
    "forms",
    [
        "dodge dodges dodging dodged",
        "ability abilities",
        "run runs running",
        "kill killed",
        "bonus bonuses",
        "add added",
    ],
)
def test_the_forms_of_a_word_share_a_stem_that_starts_each(js, forms):
    (stem,) = set(js("search/words.js", "(m, words) => words.map(m.stem)", forms.split()))
    assert all(form.startswith(stem) for form in forms.split())


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Tilg’ningh, THREDÜN", ["tilgningh", "thredun"]),
        ("Dræm—Straße", ["draem", "strasse"]),
        ("ＦＩＲＥ\u00a0pile-ons", ["fire", "pile", "ons"]),
        ("🎲 (?)", []),
    ],
)
def test_folding(js, typed, words):
    assert js("search/words.js", "(m, text) => m.split(m.fold(text))", typed) == words


@pytest.mark.parametrize(
    ("typed", "meant", "edits"),
    [("gaurd", "guard", 1), ("spirt", "spirit", 1), ("moxy", "moxie", 2), ("hope", "hope", 0), ("bane", "trump", 3)],
)
def test_a_swap_is_one_slip_and_the_count_stops_past_its_limit(js, typed, meant, edits):
    assert js("search/words.js", "(m, [a, b]) => m.distance(a, b, 2)", [typed, meant]) == edits
