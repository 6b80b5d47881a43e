"""`python play_data.py PROJECT GAME` prints a game's play data, for the JavaScript's unit tests."""

import sys
from pathlib import Path

from rulesite.load import load_game
from rulesite.problems import ContentError, has_errors
from rulesite.render.play import play_files

root, game = Path(sys.argv[1]).absolute(), sys.argv[2]
loaded = load_game(root, game, root / "content" / game)
if has_errors(loaded.problems):
    raise ContentError(loaded.problems)
sys.stdout.buffer.write(play_files(loaded.linked)[f"{game}/play.json"].encode())
