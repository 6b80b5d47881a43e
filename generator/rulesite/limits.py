"""What content may not exceed. Each is far above real use, and docs/security.md lists them."""

TEXT_BYTES = 2_000_000
IMAGE_BYTES = 10_000_000
DOWNLOAD_BYTES = 50_000_000
DEPTH = 32
"""Of YAML, and of Markdown's lists, quotes and brackets."""
TOO_DEEP = f"this is nested past the limit of {DEPTH} levels"
YAML_VALUES = 500_000
"""With every alias written out."""
YAML_CHARACTERS = 10_000_000
"""With every alias written out."""
ROWS = 20_000
COLUMNS = 100
MARKDOWN_LINES = 20_000
HEADINGS = 2_000
EMBEDS = 500
MARKS = 200_000
"""The characters that open Markdown's inline forms, in one page."""
HTML_TAGS = 5_000
OPEN_TAGS = 30
FENCES = 500
PARAGRAPH_CHARACTERS = 20_000
PARAGRAPH_MARKS = 1_000
"""The same, in one paragraph."""
LENIENT_PARAGRAPH_MARKS = 5_000
OPEN_BRACKETS = 2_000
PROBLEMS_IN_A_PASSAGE = 1_000
"""How many are reported for one section or cell."""
NAMES_COMPARED = 20_000
"""In looking for what a game's dead links may have meant."""
REPEATED_CHARACTERS = 100_000
"""Of HTML, in the second and later copies of what one page embeds. Past this, a copy is a link."""
FORMULA_PARTS = 250
"""With every named formula written out."""
DIGITS = 15
"""The most that a browser holds exactly."""
