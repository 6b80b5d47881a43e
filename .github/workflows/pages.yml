# Publishes the default branch. It does nothing until you choose Settings > Pages > Source > GitHub Actions.
name: Pages

on: [push, workflow_dispatch]

permissions: {}

jobs:
  build:
    if: github.event.repository.has_pages && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The errata need the tags.
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install rulesite
        run: pip install -r .github/requirements.txt
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        # The errata start from the latest tag before this commit, if there is one.
        run: |
          tag=$(git describe --tags --abbrev=0 HEAD^ 2>/dev/null || true)
          rulesite build --site-url "$SITE_URL/" ${tag:+"--since=$tag"}
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
