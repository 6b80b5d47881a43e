# Each target sets up what it needs in .venv/ first.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: serve build test lint bench chromium

serve: .venv/installed
	$(BIN)/rulesite serve $(ARGS)

build: .venv/installed
	$(BIN)/rulesite build $(ARGS)

test: chromium
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint
	npm run --silent types

bench: chromium
	PYTHONPATH=tests $(BIN)/python -m benchmark $(ARGS)

chromium: .venv/installed-dev
	sh .ci/get-chromium $(BIN)/python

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
