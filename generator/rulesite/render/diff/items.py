"""A game as items. Comments, layout and the spelling of values do not reach them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from hashlib import sha256

from rulesite.dice.odds import chances, percent
from rulesite.dice.parse import ExpressionError, parse
from rulesite.dice.text import to_text
from rulesite.dice.tree import Node, substitute, variables
from rulesite.link.linked import TITLE, LinkedGame, LinkedSection
from rulesite.link.targets import LinkError, Target
from rulesite.markup import plain_text
from rulesite.model.shape import Formula, FormulaId, Shape, marked_values, tables_named
from rulesite.model.table import Column, Dice, Row, Scalar, Table, items_of
from rulesite.model.widgets.roll import RollWidget
from rulesite.names import slug
from rulesite.render.cells import referent, scalar_text
from rulesite.render.diff.item import Item, Value

_FORMULA_LINK = re.compile(r"\[\[\s*formula:\s*(\w+)", re.IGNORECASE)


def game_item(linked: LinkedGame, *, as_read: bool = False) -> Item:
    """Markdown is given as it was typed, or `as_read` by players."""
    return _Lister(linked, as_read).whole()


class _Lister:
    def __init__(self, linked: LinkedGame, as_read: bool) -> None:
        self.as_read = as_read
        self.html = {text: html for (_, text), html in linked.prose.items()} if as_read else {}
        self.linked, self.game, self.targets = linked, linked.game, linked.targets
        self.users: dict[Target | str, list[Target]] = defaultdict(list)
        """What shows each table, widget and ruling, and each formula by its name."""
        for sections in linked.pages.values():
            for section in sections:
                for part in section.parts:
                    if isinstance(part, Target):
                        self.users[part].append(section.target)
        for owner, name in self._formula_uses():
            self.users[name].append(owner)
        for key, widget in self.game.widgets.items():
            for table_id in tables_named(widget.shape):
                if table_id in self.targets.tables:
                    self.users[self.targets.tables[table_id]].append(self.targets.widgets[key])

    def whole(self) -> Item:
        game, home = self.game, self.targets.pages["index"]
        parts = [*self._tables(), *self._terms(), *self._formulas(), *self._widgets(), *self._rulings(), *self._pages()]
        for path, data in game.images.items():
            parts.append(Item("image", path, path, {"checksum": Value(sha256(data).hexdigest()[:8])}))
        values = self._values(game.about.shape, "title")
        return Item("game", game.id, game.title, values, game.about.document.path, [home.url], [home], parts=parts)

    def _item(self, target: Target, values: dict[str, Value], path: str) -> Item:
        shown = [target, *self.users[target], *self.linked.used_in.get(target, ())]
        return Item(target.kind, target.id, target.title, values, path, [target.url], shown, target=target)

    def _tables(self) -> Iterator[Item]:
        for key, table in self.game.tables.items():
            values = self._values(table.settings, "title", "columns", "roll")
            values |= {"roll": Value(table.roll.text, table.roll.tree)} if table.roll else {}
            for name, column in table.columns.items():
                settings = (f"{label} {value.text}" for label, value in self._values(column, "type").items())
                values[f"column {name}"] = Value(", ".join((column.type, *settings)))
            item = self._item(self.targets.tables[key], values, table.document.path)
            odds: dict[int, Fraction] = {}
            with suppress(ExpressionError):
                odds = chances(table.roll.tree) if table.roll else {}
            item.parts = [self._row(table, row, odds) for row in table.rows]
            yield item

    def _row(self, table: Table, row: Row, odds: dict[int, Fraction]) -> Item:
        target = self.targets.rows[row]
        assert target.parent
        values = {key: self._cell(table.columns[key], row, key) for key in row.cells if key.lower() != "name"}
        if odds and (span := table.range_of(row)):
            chance = sum((each for total, each in odds.items() if total in span), Fraction())
            values["chance with no modifier" if table.settings.modifier else "chance"] = Value(percent(chance))
        item = self._item(target, values | self._values(row.settings, "id", "was"), table.document.path)
        item.shown_on += [target.parent, *self.users[target.parent]]
        item.was, item.aliases = set(map(slug, row.settings.was)), set(map(slug, row.settings.aliases))
        item.labels, item.is_book = {key: table.label(key) for key in table.columns}, row.origin == "book"
        item.numbered = not (row.settings.id or row.name)
        entries = table.settings.layout == "entries"
        for each in (row.id, *sorted(item.was)):
            item.addresses += [f"{target.parent.url}#{each}", *([f"{target.parent.url}{each}/"] if entries else ())]
        if target.term:
            self._in_glossary(item, [target.term, *sorted(item.was)])
        return item

    def _cell(self, column: Column, row: Row, key: str) -> Value:
        values = items_of(row, key)
        if len(values) == 1 and isinstance(values[0], Dice):
            return Value(values[0].text, values[0].tree)
        return Value(", ".join(self._scalar(column, value) for value in values))

    def _scalar(self, column: Column, value: Scalar) -> str:
        with suppress(LinkError):
            if column.item_type == "ref":
                return referent(self.linked, column, value).title
        if not isinstance(value, Decimal | Fraction):
            return self._read(scalar_text(value))
        return f"{float(value):.15g}"

    def _read(self, text: str) -> str:
        return _words([plain_text(self.html[text]) if text in self.html else text])

    def _terms(self) -> Iterator[Item]:
        for key, term in self.game.terms.items():
            values = self._values(term.shape, "name", "id", "was")
            item = self._item(self.targets.glossary[key], values, term.document.path)
            item.was, item.aliases = set(map(slug, term.shape.was)), set(map(slug, term.shape.aliases))
            item.is_book = term.shape.origin == "book"
            self._in_glossary(item, sorted(item.was))
            yield item

    def _in_glossary(self, item: Item, ids: list[str]) -> None:
        glossary = self.targets.pages["glossary"]
        item.addresses += [f"{glossary.url}#{each}" for each in ids]
        item.shown_on.append(glossary)

    def _formulas(self) -> Iterator[Item]:
        for name, formula in self.game.formulas.items():
            tree = self.linked.formulas[name]
            values = {"value": Value(to_text(tree), tree)}
            yield Item("formula", name, name, values, formula.place.path, shown_on=self.users[name])

    def _formula_uses(self) -> Iterator[tuple[Target, str]]:
        texts = list(self.linked.prose)
        for key, outline in self.linked.outlines.items():
            texts += [(self.targets.pages[key], each.source) for each in outline.sections]
        yield from ((owner, name) for owner, text in texts for name in _FORMULA_LINK.findall(text))
        for key, widget in self.game.widgets.items():
            for _, value in marked_values(widget.shape):
                if isinstance(value, Formula | FormulaId) and (tree := _parsed(value)):
                    yield from ((self.targets.widgets[key], name) for name in variables(tree))

    def _widgets(self) -> Iterator[Item]:
        for key, widget in self.game.widgets.items():
            values = self._values(widget.shape, "title")
            if isinstance(widget.shape, RollWidget):
                with suppress(ExpressionError):
                    values |= self._success(widget.shape)
            yield self._item(self.targets.widgets[key], values, widget.document.path)

    def _success(self, widget: RollWidget) -> dict[str, Value]:
        """The chance of meeting a plain target, with each number input at its default."""
        outcome = widget.outcome
        goal = outcome and (outcome.target or outcome.under)
        if not outcome or not goal or outcome.naturals or outcome.automatic or widget.edge:
            return {}
        numbers = {name: each for name, each in widget.inputs.items() if each.type in ("number", "switch")}
        starts = {name: parse(str(int(each.default or 0))) for name, each in numbers.items()}
        test = parse(f"floor({widget.roll}) {'>=' if outcome.target else '<='} ({goal})")
        odds = chances(substitute(substitute(test, self.linked.formulas), starts))
        label = "chance of success" + (" with the default inputs" if widget.inputs else "")
        return {label: Value(percent(odds.get(1, Fraction())))}

    def _rulings(self) -> Iterator[Item]:
        for key, ruling in self.game.rulings.items():
            values, shape = self._values(ruling.shape, "name", "id", "taken", "readings"), ruling.shape
            values |= {f"reading {number}": Value(self._read(text)) for number, text in enumerate(shape.readings, 1)}
            taken = self._read("".join(shape.readings[shape.taken - 1 : shape.taken]))
            values["reading taken"] = Value(str(shape.taken), gloss=taken)
            item = self._item(self.targets.rulings[key], values, ruling.document.path)
            item.shown_on += [on for on, rulings in self.linked.rulings_on.items() if item.shown_on[0] in rulings]
            yield item

    def _pages(self) -> Iterator[Item]:
        for key, page in self.game.pages.items():
            target, path = self.targets.pages[key], page.document.path
            item = Item("page", key, target.title, self._values(page.shape, "title"), path, [target.url], [target])
            item.target = target
            for section, woven in zip(self.linked.outlines[key].sections, self.linked.pages[key], strict=True):
                text = self._section(woven) if self.as_read else _words([section.source])
                values = {"text": Value(text)} if text else {}
                if (inner := self.targets.sections[key][section.id]) is target:
                    item.values |= values
                else:
                    item.parts.append(
                        Item("section", inner.id, inner.title, values, path, [inner.url], [target], target=inner)
                    )
            yield item

    def _section(self, section: LinkedSection) -> str:
        """Its words, with those of the tables that were written in it."""
        written = (self.linked.page_tables.get(part) for part in section.parts if isinstance(part, Target))
        cells = (f" {html}" for table in written if table for row in table.cells.values() for html in row.values())
        return plain_text(
            "".join((*(part for part in section.parts if isinstance(part, str)), *cells)).replace(TITLE, "")
        )

    def _values(self, shape: Shape, *leave_out: str) -> dict[str, Value]:
        fields = (key for key in type(shape).model_fields if key not in leave_out)
        return dict(pair for key in fields for pair in self._field(shape, key, ()))

    def _field(self, shape: Shape, key: str, path: tuple[str, ...]) -> Iterator[tuple[str, Value]]:
        value, field = getattr(shape, key), type(shape).model_fields[key]
        # A default is worth showing only where it is a choice among others.
        if key == "origin" and not path and value:
            yield key, Value(value)
        elif value != field.default:
            yield from self._flat(value, (*path, (field.alias or key).lstrip("_")))

    def _flat(self, value: object, path: tuple[str, ...]) -> Iterator[tuple[str, Value]]:
        label = " › ".join(path)
        if isinstance(value, Shape):
            yield from (pair for key in type(value).model_fields for pair in self._field(value, key, path))
        elif isinstance(value, dict):
            yield from (pair for key, each in value.items() for pair in self._flat(each, (*path, key)))
        elif isinstance(value, tuple):
            if words := [each for each in value if isinstance(each, str)]:
                yield label, Value(", ".join(_words([word]) for word in words))
            names: dict[str, int] = defaultdict(int)
            for each in (each for each in value if not isinstance(each, str)):
                name = str(next((found for key in ("title", "label", "name") if (found := getattr(each, key, ""))), ""))
                names[name] += 1
                step = name if name and names[name] == 1 else f"{name} {names[name]}".strip()
                yield from self._flat(each, (*path, step))
        elif isinstance(value, Formula) and (tree := _parsed(value)):
            whole = substitute(tree, self.linked.formulas)
            yield label, Value(to_text(whole), whole)
        else:
            yield label, Value(scalar_text(value) if isinstance(value, bool) else self._read(str(value)))


def _parsed(text: str) -> Node | None:
    with suppress(ExpressionError):
        return parse(text)
    return None


def _words(pieces: Iterable[str]) -> str:
    return " ".join("".join(pieces).split())
