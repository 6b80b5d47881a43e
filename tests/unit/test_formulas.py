from rulesite.dice.parse import parse
from support.rollers import game_files


def test_a_formula_may_name_a_tables_roll(project):
    game = project(game_files({"w": "type: roll\ntitle: T\nroll: die"}) | {"formulas.yml": "die: odd_jobs.roll + 1"})
    for dice in ("1d4", "2d6"):
        table = f"title: Jobs\nroll: {dice}\ncolumns: {{roll: range, job: text}}\nrows: [{{roll: 1+, job: Dig}}]"
        game.write({"tables/odd-jobs.yml": table})
        assert game.play()["formulas"] == {"die": parse(f"{dice} + 1")}
