PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: play test lint format bench

play: .venv/playable
	$(BIN)/muggins $(ARGS)

test: .venv/testable
	$(BIN)/pytest --numprocesses 2 $(ARGS)

lint: .venv/testable node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx biome ci --error-on-warnings
	npx tsc

format: .venv/testable node_modules/installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write

bench: .venv/testable
	$(BIN)/python -m benchmarks.table
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.thinking

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Muggins needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/playable: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Setting Muggins up in .venv, which is needed only once."
	@$(INSTALL) --editable .
	@touch $@

.venv/testable: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/playable

node_modules/installed: package.json
	@command -v npm >/dev/null || { echo "Linting the page needs Node.js and npm."; exit 1; }
	npm install --silent --no-audit --no-fund
	@touch $@
