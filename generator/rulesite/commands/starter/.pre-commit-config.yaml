repos:
  - repo: local
    hooks:
      - id: rulesite-check
        name: rulesite check
        entry: rulesite check
        language: system
        pass_filenames: false
        # A deleted file can break a link too, and pre-commit does not count deleted files.
        always_run: true
