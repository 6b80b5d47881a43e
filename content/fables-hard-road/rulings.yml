- name: Attacks on the subdued
  taken: 1
  why: The Hard Road is meant to be harsh, so it takes the reading under which the subdued can still be hurt.
