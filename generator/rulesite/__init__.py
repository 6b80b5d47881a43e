"""A rules-reference generator for tabletop games. `rulesite.api` is the public interface."""
