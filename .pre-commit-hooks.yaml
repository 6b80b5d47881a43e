- id: rulesite-check
  name: rulesite check
  description: Report every problem in content/.
  entry: rulesite check
  language: python
  pass_filenames: false
  always_run: true
