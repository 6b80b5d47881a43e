"""A CSV or TSV file's bytes to lines."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from typing import Final

from charset_normalizer import CharsetMatch, from_bytes

from rulesite import limits
from rulesite.commands.importer.sheet import Sheet

_USUAL_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251"]
"""Code pages for Latin letters cannot be told apart in a short file, so only the commonest is tried unasked."""
_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=([^\w"\r\n])"?[\t;, ]*(?=[\r\n])', re.IGNORECASE)
_QUOTE_WITHIN = re.compile(r'(?:^|\t)"[^"\t\r\n]+"(?!") *[^\s]', re.MULTILINE)
_SAMPLED_LINES = 200
_SPARE_LINES = 100


def decode(sheet: Sheet, data: bytes, encoding: str | None) -> str:
    tried = [encoding] if encoding else _USUAL_ENCODINGS
    matches = from_bytes(data, cp_isolation=tried, threshold=10, preemptive_behaviour=False)
    decoded = min(matches, key=_unlikeliness, default=None)
    if decoded is None:
        sheet.refuse("this is not text in a known encoding; save it as CSV UTF-8 or xlsx, or name its --encoding")
    if not encoding and not decoded.encoding.startswith("utf"):
        sheet.notes.append(f"Read the file as {decoded.encoding}. If letters look wrong, name its --encoding.")
    return str(decoded)


def read_delimited(sheet: Sheet, text: str) -> None:
    csv.field_size_limit(len(text) + 1)
    declared = _SEP_LINE.match(text)
    text = text[declared.end() :] if declared else text
    sheet.separator = declared[1] if declared else _separator(text)
    mark = re.escape(sheet.separator)
    # People type spaces after a quoted cell, and Google Sheets quotes nothing in a TSV file.
    lines = io.StringIO(re.sub(rf'((?:^|{mark}) *"[^"\r\n]*") +(?={mark}|\r|$)', r"\1", text, flags=re.M), newline="")
    bare = sheet.separator == "\t" and _QUOTE_WITHIN.search(text)
    quoting: Final = csv.QUOTE_NONE if bare else csv.QUOTE_MINIMAL
    reader = csv.reader(lines, delimiter=sheet.separator, quoting=quoting, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            if any(cells[limits.COLUMNS * 2 :]):
                sheet.refuse(f"this line is past the limit of {limits.COLUMNS} columns", start)
            sheet.add(start, cells[: limits.COLUMNS * 2])
            if len(sheet.lines) > limits.ROWS + _SPARE_LINES:
                sheet.refuse(f"this file is past the limit of {limits.ROWS:,} rows; split it", start)
            start = reader.line_num + 1
    except csv.Error:
        advice = 'put quotes around the whole cell, and write "" for a quote inside it'
        sheet.refuse(f"a cell here opens a quote and does not end with one; {advice}", start)


def _unlikeliness(match: CharsetMatch) -> tuple[bool, float, bool]:
    """The library also ranks by language, which is a guess in a table of names and numbers."""
    return "utf_8" not in match.could_be_from_charset, match.chaos, "cp1252" not in match.could_be_from_charset


def _separator(text: str) -> str:
    """The one that splits the most lines, and of those the most evenly."""

    def fit(separator: str) -> tuple[int, int]:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        widths = [len(cells) for cells in islice(filter(None, reader), _SAMPLED_LINES)]
        split = Counter(width for width in widths if width > 1)
        # In a list of one column, a stray semicolon is only punctuation.
        if separator != "," and split.total() * 3 <= len(widths) and widths[:1] == [1]:
            return -1, 0
        return split.total(), max(split.values(), default=0)

    return max(_SEPARATORS, key=fit)
