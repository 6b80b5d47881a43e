# Turns an issue that holds a suggestion into a pull request, when a maintainer gives it the label `apply`.
# The issue's text is a stranger's. It goes from the event's file to another file, and never into a command.
name: Suggestion

on:
  issues:
    types: [labeled]

permissions: {}

jobs:
  apply:
    if: github.event.label.name == 'apply'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: suggestion-${{ github.event.issue.number }}
    permissions:
      contents: write
      issues: write
      pull-requests: write
    defaults:
      run:
        shell: bash
    env:
      ISSUE: ${{ github.event.issue.number }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install rulesite
        run: pip install -r .github/requirements.txt
      - name: Apply the suggestion
        run: |
          python - <<'END'
          import json, os, pathlib
          event = json.loads(pathlib.Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
          pathlib.Path(os.environ["RUNNER_TEMP"], "issue.md").write_bytes((event["issue"]["body"] or "").encode())
          END
          rulesite apply "$RUNNER_TEMP/issue.md" > "$RUNNER_TEMP/applied.txt"
      # A pull request that this token opens starts no other workflow, so the check and the report are made here.
      - name: Check the content
        run: rulesite check --format github
      - name: Report the changes to the rules
        run: |
          rulesite diff HEAD > "$RUNNER_TEMP/report.md"
          cat "$RUNNER_TEMP/report.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          branch="suggestion/$ISSUE"
          title="Apply the suggestion in #$ISSUE"
          { echo "Closes #$ISSUE. The content passes the check."; echo; head -c 60000 "$RUNNER_TEMP/report.md"; } > "$RUNNER_TEMP/body.md"
          git switch --create "$branch"
          git add content
          git -c user.name="github-actions[bot]" -c user.email="41898282+github-actions[bot]@users.noreply.github.com" commit --message "$title"
          gh auth setup-git
          git push --force origin "$branch"
          if [ -n "$(gh pr list --head "$branch" --json isCrossRepository --jq '.[] | select(.isCrossRepository | not)')" ]; then
            gh pr edit "$branch" --body-file "$RUNNER_TEMP/body.md"
          else
            gh pr create --head "$branch" --title "$title" --body-file "$RUNNER_TEMP/body.md"
          fi
      - name: Say why there is no pull request
        if: failure()
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          {
            echo "No pull request was made. [The run]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID) has the whole log."
            echo
            if [ -f "$RUNNER_TEMP/applied.txt" ]; then sed -n 's/^.*: error: /    /p;50q' "$RUNNER_TEMP/applied.txt"; fi
          } > "$RUNNER_TEMP/comment.md"
          gh issue comment "$ISSUE" --body-file "$RUNNER_TEMP/comment.md"
          gh issue edit "$ISSUE" --remove-label apply
