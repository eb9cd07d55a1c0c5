PYTHON ?= python3
BIN := .venv/bin

# The benchmarks share the tests' emulator and fakes.
BENCHMARK := PYTHONPATH=tools:tests/support $(BIN)/python
LANGUAGES := minesweeper/host/languages
KIT = --firmware "$(FIRMWARE)" --bootrom "$(BOOTROM)"

.PHONY: play test test-vm test-firmware lint benchmark memory power-cuts assets pictures languages

play: .venv/.play
	@$(BIN)/minesweeper $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n auto $(ARGS)

test-vm: .venv/.dev
	$(BIN)/pytest -n auto tests/vm $(ARGS)

test-firmware: .venv/.dev
	FIRMWARE="$(FIRMWARE)" BOOTROM="$(BOOTROM)" $(BIN)/pytest -n auto tests/firmware $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	cd tools/pico && npm install --silent && npm run --silent lint
	if command -v actionlint; then actionlint .github/workflows/*.yml; fi

benchmark: .venv/.dev
	$(BENCHMARK) benchmarks/run.py $(KIT) $(ARGS)

memory: .venv/.dev
	$(BENCHMARK) benchmarks/memory_table.py $(KIT) $(ARGS)

power-cuts: .venv/.dev
	$(BENCHMARK) benchmarks/power_cuts.py $(KIT) $(ARGS)

assets: .venv/.dev
	$(BIN)/python tools/draw_sheets.py assets
	$(BIN)/python tools/draw_icon.py minesweeper/host/deploy/icon.bmp

pictures: .venv/.dev
	$(BIN)/python tools/take_pictures.py docs/pictures
	$(BIN)/python tools/take_desk_picture.py docs/pictures

# Needs GNU gettext. It gathers the marked text, and brings each .po file up to date.
languages:
	find minesweeper -name '*.py' | LC_ALL=C sort | xgettext --files-from=- --from-code=UTF-8 \
		--keyword=N_ --add-comments=Translators --add-location=file --no-wrap \
		--package-name=Minesweeper --output=$(LANGUAGES)/minesweeper.pot
	for po in $(LANGUAGES)/*.po; do \
		msgmerge --quiet --update --backup=none --no-wrap $$po $(LANGUAGES)/minesweeper.pot && \
		msgfmt --check-format --statistics --verbose --output=/dev/null $$po || exit 1; done

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.play
