# Each target builds the environment that it needs, in .venv. Pass options as ARGS="...".
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
RUN := $(BIN)/python -m
WEB := host_tools/bullcow_host/web
# bullcow_dev is not installed.
export PYTHONPATH := host_tools

.PHONY: help play web flash test lint budgets emulate bench screens books ladder lessons grades vocabulary art vm

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## /{printf "make %-10s %s\n", $$1, $$2}' Makefile

play: .venv/user ## Play in the desktop simulator
	$(RUN) bullcow_host play $(ARGS)

web: .venv/user ## Build the web page, and serve it on localhost (needs npm)
	$(RUN) bullcow_host web --serve $(ARGS)

flash: .venv/user ## Install the game on a connected board
	$(RUN) bullcow_host flash $(ARGS)

# Many tests start a new Python, which should not have to compile its modules again.
test: export PYTHONDONTWRITEBYTECODE :=
test: export PYTHONPYCACHEPREFIX := $(CURDIR)/.venv/pycache
test: .venv/developer vm ## Run the tests
	$(RUN) pytest -n auto --dist worksteal $(ARGS)

lint: .venv/developer $(WEB)/node_modules ## Check style and types (needs npm)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	npm --prefix $(WEB) run --silent lint

budgets: .venv/developer vm ## Check heap and instruction budgets (needs valgrind, gcc and pkg-config)
	$(RUN) bullcow_dev.measure.budgets $(ARGS)

emulate: .venv/emulator ## Measure the game on the PyBadge image in BUILD=DIR (needs gcc and mtools)
	$(RUN) bullcow_dev.emulator "$(or $(BUILD),$(error Name the image's folder with BUILD=DIR))" $(ARGS)

bench: .venv/developer vm ## Compare the solver with the usual method (needs valgrind, gcc and pkg-config)
	$(RUN) bullcow_dev.measure.bench $(ARGS)

screens: .venv/developer ## Render every screen into build/screens, and the README's picture
	$(RUN) bullcow_dev.gallery

books: .venv/developer ## Search for the strategy books again
	$(RUN) bullcow_dev.generate.books $(ARGS)

ladder: .venv/developer ## Search for the ladder's puzzles again
	$(RUN) bullcow_dev.generate.ladder

lessons: .venv/developer ## Check the ladder's lessons, and pack them
	$(RUN) bullcow_dev.generate.lessons

grades: .venv/developer ## Work out again which puzzle numbers fit their grade
	$(RUN) bullcow_dev.generate.grades

vocabulary: .venv/developer ## List CircuitPython's names again, for the installer
	$(RUN) bullcow_dev.generate.vocabulary

art: .venv/user ## Pack the art from its text pictures
	$(RUN) bullcow_dev.artwork.sheets

vm: ## Get MicroPython into .vm, if none is at hand and micromamba is
	@if [ -z "$$BULLCOW_VM" ] && [ ! -x .vm/bin/micropython ] && \
	    ! command -v micropython >/dev/null && command -v micromamba >/dev/null; then \
	    micromamba create -y -q -p "$(CURDIR)/.vm" -c conda-forge micropython=1.29 || \
	    echo "micromamba could not install MicroPython."; fi

.venv/user: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10) and \
	"bullcow needs Python 3.10 or later. Name one with PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(RUN) pip install -q -e .
	@touch $@

.venv/developer: .venv/user
	$(RUN) pip install -q -e '.[dev]'
	@touch $@

.venv/emulator: .venv/user
	$(RUN) pip install -q -e '.[emulator]'
	@touch $@

$(WEB)/node_modules: $(WEB)/package.json
	cd $(WEB) && npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@
