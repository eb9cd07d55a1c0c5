PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint benchmark memory assets pictures

play: .venv/.play
	@$(BIN)/minesweeper $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	if command -v actionlint; then actionlint .github/workflows/*.yml; fi

benchmark: .venv/.dev
	$(BIN)/python benchmarks/run.py $(ARGS)

memory: .venv/.dev
	$(BIN)/python benchmarks/memory_table.py $(ARGS)

assets: .venv/.dev
	$(BIN)/python tools/draw_sheets.py assets

pictures: .venv/.dev
	$(BIN)/python tools/take_pictures.py docs/pictures

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.play
