"""Reading an expression. The browser's dice/parse.js is held to the same results by tests/support/dice-vectors.json."""

import re

from rulesite.dice import limits
from rulesite.dice.faces import DIGIT_DICE, faces_of, holds
from rulesite.dice.tree import COMPARISONS, ROUNDINGS, Node, has_dice, number, walk
from rulesite.problems import quoted

_ARGUMENTS = {"min": None, "max": None, "abs": 1, "floor": 1, "ceil": 1, "round": 1, "if": 3}
_PLAIN = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZК−–—‐‑×÷", "abcdefghijklmnopqrstuvwxyzк-----*/")
_SPELLINGS = {"≥": ">=", "≤": "<=", "≠": "!=", "x": "*", "k": "kh", "ro": "r"}
_NUMBER = r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+"
_NAME = r"[a-z_][a-z0-9_]*(?:\.[a-z_][a-z0-9_]*)*"

_LETTER = "[dwк]"
_KEEP = "[kd][hl]|k(?![a-z])"

Notation = tuple[tuple[str, str], ...]
"""Spellings that are particular to a game, each with the dice that it means."""


class ExpressionError(ValueError):
    """An expression cannot be used. `offset` counts the characters before the fault."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.offset = offset


def parse(text: str) -> Node:
    """Read dice or a formula."""
    return _Parser(text, names=True).read()


def parse_dice(text: str, notation: Notation = ()) -> Node:
    """Read what can be rolled as it stands: no variables, and a whole number for a total."""
    return _Parser(text, names=False, notation=notation).read()


def squeezed(spelling: str) -> str:
    """A spelling as it is compared: without spaces or capitals."""
    return "".join(spelling.translate(_PLAIN).split())


def _may_be_fraction(tree: Node) -> bool:
    if tree["op"] == "num":
        return isinstance(tree["value"], float)
    if tree["op"] in ROUNDINGS or tree["op"] in COMPARISONS:
        return False
    return tree["op"] == "/" or any(_may_be_fraction(arg) for arg in tree.get("args", []))


class _Parser:
    def __init__(self, text: str, names: bool, notation: Notation = ()) -> None:
        if len(text) > limits.MAX_LENGTH:
            raise ExpressionError(f"this is past the limit of {limits.MAX_LENGTH:,} characters")
        self.typed = text
        self.text = text.translate(_PLAIN)
        self.names = names
        self.notation = sorted(notation, key=lambda entry: -len(squeezed(entry[0])))
        self.at = 0
        self.nesting = 0
        self.dice_count = 0

    def read(self) -> Node:
        if not self.text.strip():
            raise ExpressionError("write dice or a number, such as 2d6 + 1")
        tree = self.comparison()
        if self.peek(r"\)"):
            raise self.error("this ')' has no '(' before it")
        if self.peek("="):
            raise self.error("write == to compare two values")
        if self.peek("."):
            raise self.error(f"unexpected {self.rest()}; join the parts with +, -, * or /")
        if sum(len(node.get("args", [])) for node in walk(tree)) > 2 * limits.MAX_OPERATIONS:
            raise ExpressionError(f"this is past the limit of {limits.MAX_OPERATIONS} operations")
        if (has_dice(tree) or not self.names) and _may_be_fraction(tree):
            advice = "put it inside floor(), ceil() or round(), as in floor(1d6 / 2)"
            raise ExpressionError(f"a roll must give a whole number; {advice}")
        return tree

    def peek(self, pattern: str) -> str:
        """Move past any spaces, and return what matches there."""
        self.at = len(self.text) - len(self.text[self.at :].lstrip())
        match = re.compile(pattern).match(self.text, self.at)
        return match[0] if match else ""

    def take(self, pattern: str) -> str:
        found = self.peek(pattern)
        self.at += len(found)
        return found

    def symbol(self, pattern: str) -> str:
        found = self.take(pattern)
        return _SPELLINGS.get(found, found)

    def rest(self) -> str:
        return quoted(self.typed[self.at :].strip())

    def since(self, start: int) -> str:
        return quoted(self.typed[start : self.at].strip())

    def error(self, message: str) -> ExpressionError:
        return ExpressionError(message, self.at)

    def comparison(self) -> Node:
        left = self.sum()
        op = self.symbol("[<>=!]=|[<>≥≤≠]")
        return {"op": op, "args": [left, self.sum()]} if op else left

    def sum(self) -> Node:
        tree = self.product()
        while op := self.take("[-+]"):
            tree = {"op": op, "args": [tree, self.product()]}
        return tree

    def product(self) -> Node:
        tree = self.signed()
        while op := self.symbol("[*/]|x(?![a-z_])"):
            start = self.at - 1
            right = self.signed()
            if op == "/" and right == number(0):
                raise ExpressionError("this divides by zero", start)
            tree = {"op": op, "args": [tree, right]}
        return tree

    def signed(self) -> Node:
        negative = self.take(r"[-+][-+\s]*").count("-") % 2
        tree = self.term()
        if not negative:
            return tree
        return number(-tree["value"]) if tree["op"] == "num" else {"op": "neg", "args": [tree]}

    def term(self) -> Node:
        for spelling, meaning in self.notation:
            if self.take(r"\s*".join(map(re.escape, squeezed(spelling))) + r"(?![a-wyz0-9_%]|x[a-z_])"):
                return parse_dice(meaning)
        word = self.peek(_NAME)
        start = self.at
        # In a formula, `w6` and `df` are names.
        lone_die = r"[dк]\s*[0-9%(]" if self.names else rf"{_LETTER}\s*[0-9%(]|df(?![a-z])"
        if self.peek(lone_die) and "_" not in word and "." not in word:
            return self.dice(number(1), start)
        if word:
            return self.named(self.take(_NAME), start)
        tree = self.operand()
        if tree is None and self.peek("."):
            raise self.error(f"expected dice or a number at {self.rest()}")
        if tree is None:
            raise self.error(f"{self.since(0)} is unfinished; add dice or a number")
        return self.dice(tree, start) if self.peek("df|d(?![a-z_]{2})|[wк](?![a-z_])") else tree

    def operand(self) -> Node | None:
        """A number, or anything in brackets."""
        if self.peek(r"\("):
            return self.bracketed(several=False)[0]
        digits = self.peek(_NUMBER)
        if not digits:
            return None
        value = float(digits)
        if value > limits.MAX_NUMBER:
            raise self.error(f"this number is past the limit of {limits.MAX_NUMBER:,}")
        if len(digits.partition(".")[2]) > limits.MAX_DECIMALS:
            raise self.error(f"this number is past the limit of {limits.MAX_DECIMALS} decimal places")
        self.at += len(digits)
        return number(int(value) if value.is_integer() else value)

    def bracketed(self, several: bool) -> list[Node]:
        self.nesting += 1
        if self.nesting > limits.MAX_NESTING:
            raise self.error(f"these brackets are past the limit of {limits.MAX_NESTING} levels")
        start = self.at
        self.take(r"\(")
        items = [self.comparison()]
        while several and self.take(","):
            items.append(self.comparison())
        if not self.take(r"\)"):
            if self.peek("."):
                raise self.error(f"expected ')' at {self.rest()}")
            raise ExpressionError("this '(' is never closed; add ')'", start)
        self.nesting -= 1
        return items

    def named(self, name: str, start: int) -> Node:
        if not self.peek(r"\("):
            if not self.names:
                raise ExpressionError(f"{self.since(start)} is not dice or a number; write one such as 2d6 + 1", start)
            return {"op": "var", "name": name}
        if name not in _ARGUMENTS:
            raise ExpressionError(f"{self.since(start)} is not a function; use one of: {', '.join(_ARGUMENTS)}", start)
        args = self.bracketed(several=True)
        wanted = _ARGUMENTS[name]
        if len(args) != wanted if wanted else len(args) < 2:
            example = {None: "a, b", 1: "a", 3: "condition, a, b"}[wanted]
            raise ExpressionError(f"{name} has the wrong number of values; write {name}({example})", start)
        return {"op": name, "args": args}

    def dice(self, count: Node, start: int) -> Node:
        self.take(_LETTER)
        tree: Node = {"op": "dice", "count": count} | self.sides(start)
        while True:
            if "explode" not in tree and self.take("!(?!=(?!=))"):
                tree["explode"] = True
            elif "keep" not in tree and (keep := self.symbol(_KEEP)):
                tree |= {"keep": keep, "amount": self.operand() or number(1)}
            elif "reroll" not in tree and (reroll := self.symbol("r[ro]?(?![a-z])")):
                when = self.symbol("[<>]=?|[≥≤]|==?")
                face = self.needed("1d6r1 or 2d6r<3", start)
                tree |= {"reroll": reroll, "when": "==" if when in ("", "=") else when, "face": face}
            elif (bound := self.peek("(?:min|max)(?![a-z])")) and bound not in tree:
                self.take(bound)
                tree[bound] = self.needed(f"2d6{bound}3", start)
            elif "atLeast" not in tree and self.take("cs"):
                threshold = self.operand() if self.take(">=|≥") else None
                if threshold is None:
                    raise self.error("to count successes write cs>= and a number, as in 5d6cs>=4 or 5d6cs>=(skill)")
                tree["atLeast"] = threshold
            else:
                break
        if fault := self.dice_fault(tree):
            raise ExpressionError(f"{self.since(start)} {fault}", start)
        return tree

    def sides(self, start: int) -> Node:
        if self.take("f"):
            return {"sides": number(3), "faces": "fate"}
        digits = self.peek(_NUMBER) in DIGIT_DICE
        sides = number(100) if self.take("%") else self.operand()
        if sides is None:
            raise self.error(f"{self.since(start)} needs a number of sides, as in 2d6 or 2d(sides)")
        return {"sides": sides, "faces": "digits"} if digits else {"sides": sides}

    def needed(self, example: str, start: int) -> Node:
        operand = self.operand()
        if operand is None:
            raise self.error(f"{self.since(start)} needs a number, as in {example}")
        return operand

    def dice_fault(self, tree: Node) -> str | None:
        """What is wrong with the parts that are plain numbers. The rest are only known when rolled."""
        count, sides, amount = (tree.get(part, {}).get("value") for part in ("count", "sides", "amount"))
        if any(value is not None and (value < 0 or value % 1) for value in (count, sides, amount)):
            return "needs whole numbers that are not negative"
        self.dice_count += count or 0
        if self.dice_count > limits.MAX_DICE:
            return f"is past the limit of {limits.MAX_DICE:,} dice in one roll"
        if sides is not None and sides > limits.MAX_SIDES:
            return f"is past the limit of {limits.MAX_SIDES:,} sides"
        if sides == 0:
            return "needs at least 1 side"
        if sides == 1 and "explode" in tree:
            return "would explode every time; give it at least 2 sides"
        if count is not None and amount is not None and amount > count:
            return "keeps or drops more dice than it rolls"
        face, lowest, highest = (tree.get(part, {}).get("value") for part in ("face", "min", "max"))
        if any(value is not None and value % 1 for value in (face, lowest, highest)):
            return "needs whole numbers"
        if lowest is not None and highest is not None and lowest > highest:
            return "has a min above its max"
        if tree.get("reroll") == "rr" and sides is not None and face is not None:
            faces = faces_of(tree, sides)
            if holds(tree["when"], faces[0], face) and holds(tree["when"], faces[-1], face):
                return "would be rerolled for ever; leave it a face to stop on"
        if {"explode", "keep", "atLeast"} <= tree.keys():
            return "cannot explode, keep and count successes all at once; leave one out"
        return None
