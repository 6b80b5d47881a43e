"""Text that stays text in Markdown, and stays readable in the file."""

import re

_ENTITY = re.compile(
    r"<|&(?=#?\w+;)|~(?=.*~)|\$(?=.*\$)|^ *=|=(?==)|%(?=%)|^\?(?=>)|:(?=//)|(?<=www)\.|@(?=\w)", re.MULTILINE
)
_MARK = re.compile(r"[\\`*\[\]{}|]|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_START = re.compile(r"^(\d+(?=[.)](?:\s|$)))?((?<=\d)[.)]|[#>!]|[-+](?=[\s-]|$))", re.MULTILINE)
_NAMED = {"<": "&lt;", "&": "&amp;"}


def escaped(text: str) -> str:
    """It reads the same in the site's Markdown and in GitHub's."""
    text = "\n".join(line.strip() for line in text.split("\n"))
    text = _BLOCK_START.sub(r"\1\\\2", _MARK.sub(r"\\\g<0>", text))
    return _ENTITY.sub(lambda found: _NAMED.get(found[0], f"&#{ord(found[0])};"), text)
