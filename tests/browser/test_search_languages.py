"""Search in games that are not in English."""

import json

from playwright.sync_api import expect

from support.projects import Host, Project

GAMES = {
    "de": ({"Heiltrank": "Stillt alle Blutungen.", "Schild": "Schützt vor Pfeilen."}, "blutung pfeile heiltränken"),
    "ru": ({"Меч": "Острое оружие.", "Зелье": "Лечит раны."}, "мечами раной"),
    "zh": ({"护甲": "减少受到的伤害。", "先攻": "决定行动顺序。"}, "怎么减少伤害 谁的行动顺序在前"),
    "ja": ({"回避": "攻撃をかわす。", "休息": "体力が回復する。"}, "体力を回復するには"),
    "ko": ({"회피": "공격을 피한다.", "휴식": "체력을 회복한다."}, "체력이"),
    "hi": ({"तलवार": "तेज़ हथियार।", "ढाल": "तीरों से बचाती है।"}, "तलवारों तीर"),
}
FOUND = {
    "de": ["Heiltrank", "Schild", "Heiltrank"],
    "ru": ["Меч", "Зелье"],
    "zh": ["护甲", "先攻"],
    "ja": ["休息"],
    "ko": ["휴식"],
    "hi": ["तलवार", "ढाल"],
}


def test_words_are_found_in_any_script_and_with_other_endings(page, tmp_path):
    for code, (terms, _) in GAMES.items():
        glossary = json.dumps([{"name": name, "definition": text} for name, text in terms.items()], ensure_ascii=False)
        project = Project(tmp_path, code).write({"game.yml": f"title: X\nlanguage: {code}", "glossary.yml": glossary})
    served = Host(project.build())
    for code, (_, queries) in GAMES.items():
        page.goto(f"{served.url}{code}/")
        page.keyboard.press("/")
        for query, title in zip(queries.split(), FOUND[code], strict=True):
            page.get_by_role("combobox", name="Search").fill(query)
            expect(page.locator("#rs-results > [role=option]").first).to_have_attribute("data-title", title)
    served.stop()
