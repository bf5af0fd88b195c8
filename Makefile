PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: install dev demo test bench accuracy

# An environment may be shared between checkouts, so its stamps name the one that it was made for.
CHECKOUT := $(shell (pwd; cat pyproject.toml) | cksum | cut -d ' ' -f 1)

install: $(VENV)/.core-$(CHECKOUT)
dev: $(VENV)/.dev-$(CHECKOUT)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "kg needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.core-$(CHECKOUT): | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@rm -f $(VENV)/.core-* $(VENV)/.dev-*
	@touch $@

$(VENV)/.dev-$(CHECKOUT): | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@rm -f $(VENV)/.core-* $(VENV)/.dev-*
	@touch $@ $(VENV)/.core-$(CHECKOUT)

demo: install
	$(BIN)/kg build kg/sample/pages.jsonl
	$(BIN)/kg explain 都江堰
	$(BIN)/kg extract kg/sample/news.txt

test: dev
	tests/install-tools $(BIN)/python
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

# DATA holds a folder for each typed set; see docs/results.md. `bench` also runs without it.
bench: dev
	$(BIN)/python -m bench.speed $(if $(DATA),--data $(DATA))

accuracy: dev
	$(BIN)/python -m bench.typing_scores $(DATA)
