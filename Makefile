PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: install demo test bench accuracy

# An environment may be shared between checkouts, so its stamp names the one that it was made for.
STAMP := $(VENV)/.installed-$(shell (pwd; cat pyproject.toml) | cksum | cut -d ' ' -f 1)

install: $(STAMP)

$(STAMP):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "kg needs Python 3.11 or newer: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable '.[dev]'
	@rm -f $(VENV)/.installed-*
	@touch $@

demo: install
	$(BIN)/kg build kg/sample/pages.jsonl
	$(BIN)/kg extract kg/sample/news.txt

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

# DATA holds a folder for each typed set; see docs/results.md. `bench` also runs without it.
bench: install
	$(BIN)/python -m bench.speed $(if $(DATA),--probe $(DATA)/occupations-wd)

accuracy: install
	$(BIN)/python -m bench.typing_scores $(DATA)
