"""A Markdown extension that only saves time: it sets generated HTML aside without parsing it.

Each generated block is one line. Without this, Python-Markdown and then MkDocs each parse every cell of every table.
"""

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

BLOCK_START = ('<div class="rs-', '<p class="rs-', '<h2 class="rs-')
_AFTER_FENCES_BEFORE_HTML = 22


class _SetAside(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return [self.md.htmlStash.store(line) if line.startswith(BLOCK_START) else line for line in lines]


class GeneratedBlocks(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_SetAside(md), "generated_blocks", _AFTER_FENCES_BEFORE_HTML)
