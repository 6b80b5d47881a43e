- name: Sleeping in armor
  taken: 1
  why: The Hard Road is meant to be harsh, so it takes the harder reading.
