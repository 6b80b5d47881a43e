"""Measures rulesite beside Material for MkDocs and Zensical. Run it with `make bench`."""
