PYTHON ?= python3
BIN := .venv/bin
LOCK := requirements-dev.txt
SYNCED := .venv/.synced
NEED := PYTHON="$(PYTHON)" scripts/need

# Only Homebrew's own Python finds Homebrew's Pango unaided. macOS drops DYLD_* from
# a shell's environment, so each command sets it anew.
ifeq ($(shell uname),Darwin)
WITH_PANGO := DYLD_FALLBACK_LIBRARY_PATH="$$(brew --prefix)/lib:/usr/local/lib:/usr/lib"
endif

.PHONY: coverage demo test validate lint bench lock

demo: $(SYNCED)
	@$(NEED) pango
	$(WITH_PANGO) $(BIN)/rocreport run examples/dialysis/study.yaml

test: $(SYNCED)
	@$(NEED) pango poppler chromium latex
	$(WITH_PANGO) $(BIN)/pytest -n auto $(ARGS)

# Checks the examples' PDFs against PDF/A-3b and PDF/UA-1.
validate: $(SYNCED)
	@$(NEED) pango verapdf
	$(WITH_PANGO) PATH="$$PATH:$(CURDIR)/.venv/verapdf/bin" $(BIN)/python scripts/validate_pdfs.py

lint: $(SYNCED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict rocreport benchmarks
	$(BIN)/lint-imports

# Takes about seven minutes, on an otherwise idle machine.
bench: $(SYNCED)
	@$(NEED) pango ps r-baseline
	$(WITH_PANGO) $(BIN)/python benchmarks/speed.py $(ARGS)
	$(BIN)/python benchmarks/kernels.py
	$(BIN)/python benchmarks/reading.py

# Takes about ten minutes. One simulation alone: make coverage ARGS="--only clusters"
coverage: $(SYNCED)
	$(BIN)/python benchmarks/run_coverage.py --jobs 2 --write $(ARGS)

# Keeps the existing pins. To move them: make lock ARGS=--upgrade
lock: | $(BIN)/uv
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--custom-compile-command "make lock" --quiet --output-file $(LOCK) $(ARGS)

# With --no-deps nothing unpinned slips in, and pip check notices a lock that has fallen behind.
$(SYNCED): $(LOCK) pyproject.toml | $(BIN)/pip
	@echo "Installing the Python packages of $(LOCK) into .venv"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --requirement $(LOCK) --editable .
	@$(BIN)/python -m pip check || { echo "$(LOCK) does not match pyproject.toml: run 'make lock'." >&2; exit 1; }
	@$(BIN)/python -m compileall -q rocreport
	@touch $@

$(BIN)/pip:
	@scripts/check-python "$(PYTHON)"
	@$(NEED) venv
	"$(PYTHON)" -m venv .venv

$(BIN)/uv: | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
