PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

# Modules are compiled as they are first imported, and few of the installed ones ever are.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo install test test-fast lint

demo: .venv/base
	$(BIN)/retentive demo

install: .venv/dev

test: .venv/dev
	$(PYTEST)

test-fast: .venv/dev
	$(PYTEST) --fast

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/base: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/dev: .venv/base
	$(INSTALL) '.[dev]'
	touch $@
