"""What the generator makes of generated expressions, as JSON, for the browser's dice to be held to."""

import json
import random
import sys

from expressions import PIECES, VECTORS, some_expression

from rulesite.dice.odds import chances
from rulesite.dice.parse import ExpressionError, parse
from rulesite.dice.text import to_text


def read(text):
    try:
        tree = parse(text)
    except ExpressionError as error:
        return {"text": text, "refusal": [error.message, error.offset]}
    return {"text": text, "tree": tree, "normal": to_text(tree)}


def odds(text):
    return [text, [[str(total), str(chance)] for total, chance in chances(parse(text)).items()]]


rng = random.Random(2)
texts = ["".join(rng.choices(PIECES, k=rng.randint(1, 7))).replace("🎲", "") for _ in range(4000)]
texts += [some_expression(rng, 4) for _ in range(200)] + ["1" + "+1" * 101, "(" * 31 + "1" + ")" * 31, "1" * 1001]
sound = sorted({some_expression(rng) for _ in range(400)}) + VECTORS["affordable"]
json.dump({"read": list(map(read, texts)), "odds": list(map(odds, sound))}, sys.stdout)
