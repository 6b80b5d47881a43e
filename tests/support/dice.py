"""Choosing what a page's dice show, by replacing the browser's source of randomness."""

import json

# The product takes one 32-bit number for each die or draw, and uses its remainder. Other callers are left alone.
_REPLACE = """(() => {
  const next = %s;
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    const value = array instanceof Uint32Array && array.length === 1 ? next() : undefined;
    return value === undefined ? real(array) : array.fill(value);
  };
})()"""


def script_dice(page, faces):
    """Make the next dice or draws, counted from 1, show these faces. Any left from an earlier call are dropped.

    Called before the first page is opened, it gives each page the same faces.
    """
    script = f"window.scriptedFaces = {json.dumps([face - 1 for face in faces])};"
    script += _REPLACE % "() => window.scriptedFaces.shift()"
    if page.url == "about:blank":
        page.add_init_script(script)
    else:
        page.evaluate(script)


def seed_dice(page, seed):
    """Make the dice repeatable, on this page and on those that follow."""
    # The high bits of a 64-bit linear congruential generator, with Knuth's constants.
    step = "state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n)"
    script = _REPLACE % f"((state) => () => Number(({step}) >> 32n))({int(seed)}n)"
    page.add_init_script(script)
    page.evaluate(script)
