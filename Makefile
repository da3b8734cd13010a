PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist worksteal

.PHONY: run test test-all test-postgres test-package soak soak-faults lint bench catalogue docs screenshots

run: .venv/has-playground
	@$(BIN)/oddhat

test: .venv/has-dev
	$(PYTEST) -m "not slow"

# Compiled once here, since many slow tests start the bot as a process, and then wait for it.
test-all: .venv/has-dev
	@$(BIN)/python -m compileall -q bot puzzles
	$(PYTEST) -m slow -n 3
	$(MAKE) --no-print-directory test

test-postgres: .venv/has-dev
	$(BIN)/python -m tests.postgres $(MAKE) --no-print-directory test-all

test-package: .venv/has-dev
	$(BIN)/python -m tests.package

soak: .venv/has-dev
	$(BIN)/python -m tests.process.soak $(SOAK)

soak-faults: .venv/has-dev
	$(BIN)/python -m tests.process.soak --faults

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-bench
	$(BIN)/python -m benchmarks

catalogue: .venv/has-dev
	$(BIN)/python -m tests.catalogue

docs: .venv/has-dev
	$(BIN)/python -m tests.reference_page
	$(BIN)/python -m tests.browser.tour --manual

screenshots: .venv/has-dev
	$(BIN)/python -m tests.browser.tour

.venv/has-playground .venv/has-dev .venv/has-bench: .venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Oddhat into .venv. The first time takes a minute."
	@$(INSTALL) --editable ".[$*]"
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Oddhat needs Python 3.11 or newer. Name one like this: make run PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv
