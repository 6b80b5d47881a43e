"""Measures rulesite beside stock MkDocs Material. Run it with `make bench`."""
