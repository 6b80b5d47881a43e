"""`python play_data.py PROJECT GAME NAME` prints a game's `play` or `search` data, for the JavaScript's unit tests."""

import sys
from pathlib import Path

from rulesite.load import load_game
from rulesite.problems import ContentError, has_errors
from rulesite.render.data import to_json
from rulesite.render.parts import Parts
from rulesite.render.play import play_files
from rulesite.render.search import search_data

root, game, name = Path(sys.argv[1]).absolute(), *sys.argv[2:]
loaded = load_game(root, game, root / "content" / game)
if has_errors(loaded.problems):
    raise ContentError(loaded.problems)
linked = loaded.linked
text = play_files(linked)[f"{game}/play.json"]() if name == "play" else to_json(search_data(Parts(linked)))
sys.stdout.buffer.write(text.encode())
