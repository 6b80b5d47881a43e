# Checks a pull request's content, reports what it does to the rules, and builds a preview.
# It has no secrets and cannot write, so it is safe to run on a stranger's pull request.
name: Rules

on: pull_request

permissions:
  contents: read

concurrency:
  group: rules-${{ github.ref }}
  cancel-in-progress: true

jobs:
  rules:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          # This is the pull request merged into its base, and that base is HEAD^.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install rulesite
        run: pip install -r .github/requirements.txt
      - name: Check the content
        run: rulesite check --format github
      - name: Report the changes to the rules
        run: rulesite diff HEAD^ >> "$GITHUB_STEP_SUMMARY"
      - name: Build the site
        run: rulesite build
      - name: Upload the preview
        uses: actions/upload-artifact@v7
        with:
          name: site-preview
          path: site
          retention-days: 14
          if-no-files-found: error
