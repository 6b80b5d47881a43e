# Each target sets up what it needs in .venv/ first.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal
NODE_TESTS := PATH="$(CURDIR)/$(BIN):$$PATH" npm test --silent

.PHONY: serve build quick test lint generated bench browsers

serve: .venv/installed
	$(BIN)/rulesite serve $(ARGS)

build: .venv/installed
	$(BIN)/rulesite build $(ARGS)

# The tests that need no browser, less the few that are marked slow.
quick: .venv/installed-dev
	QUICK=1 $(NODE_TESTS)
	$(PYTEST) tests/unit tests/content -m "not slow" $(ARGS)

test: browsers
	$(NODE_TESTS)
	$(PYTEST) $(ARGS)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint
	npm run --silent types

# The editor's schemas and the browser's types, from the models.
generated: .venv/installed-dev
	PYTHONPATH=tests $(BIN)/python -m support.generated

bench: browsers
	PYTHONPATH=tests $(BIN)/python -m benchmark $(ARGS)

browsers: .venv/installed-dev
	sh .ci/get-browsers $(BIN)/python

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	@echo "Installing rulesite into .venv/ ..."
	$(PIP) --editable .
	touch $@

.venv/installed-dev: .venv/installed
	@echo "Installing the test tools ..."
	$(PIP) --editable ".[dev]"
	touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund
