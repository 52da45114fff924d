# Needs only Python 3.11+ and make. uv builds the environment, and is put in .tools if it is missing.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --quiet
# The tests start hundreds of processes, and without cached bytecode each compiles Django again.
unexport PYTHONDONTWRITEBYTECODE
CATALOGUES := -D tiltyard -d src/tiltyard/words/locale -i build/tiltyard.pot -w 110

.PHONY: run example install test test-slow test-postgres check bench bench-page bench-site bench-bao bench-timetable
.PHONY: translations pictures release-data bench-load bench-open bench-history bench-exports bench-plans bench-pyramid

run: $(UV)  ## serve the site; ARGS=--demo for something to look at, ARGS=--lan for the room's phones
	@$(RUN) --no-dev tiltyard serve $(ARGS)

example: $(UV)  ## play a tournament on the command line
	@$(RUN) --no-dev python examples/club_night.py

install: $(UV)  ## put tiltyard and tiltyard-pair in .venv/bin
	$(UV) sync --no-dev --inexact --compile-bytecode

test: $(UV)
	$(RUN) pytest -n auto --dist worksteal

test-slow: $(UV)  ## long sweeps and fault tests
	$(RUN) pytest -n auto --dist worksteal -m slow

test-postgres: $(UV)  ## the site's tests again, on a PostgreSQL of their own
	.ci/with-postgres $(RUN) pytest -n auto --dist worksteal tests/site -m "not browser or both_databases"

check: $(UV)  ## style, types and layers
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	TILTYARD_DATA=.mypy_cache/site $(RUN) mypy --strict src
	$(RUN) lint-imports

translations: $(UV)  ## put new messages into every catalogue; ARGS=sw also starts that language
	mkdir -p build
	$(RUN) pybabel -q extract -F pyproject.toml --add-location=file -o build/tiltyard.pot src/tiltyard
	$(if $(ARGS),$(RUN) pybabel init $(CATALOGUES) -l $(ARGS))
	$(RUN) pybabel update $(CATALOGUES) --ignore-obsolete --ignore-pot-creation-date

pictures: $(UV)  ## take the pictures of the manual again
	$(RUN) python -m tests.looks.pictures

release-data: $(UV)  ## before a release: keep what this version stores, for later ones to open
	$(RUN) python -m tests.releases.make

bench: $(UV)  ## speed beside Gacrux; takes about a quarter of an hour
	$(RUN) python benchmarks/pairing.py $(ARGS)

bench-page: $(UV)  ## the quick page beside stock Pyodide, freshly precompiled
	$(RUN) --reinstall-package tiltyard python -m benchmarks.page

bench-site: $(UV)  ## the site beside a bare view
	$(RUN) python -m benchmarks.community $(ARGS)

bench-load: bench-open bench-history  ## on both databases; ARGS=sqlite or ARGS=postgres for one

bench-open: $(UV)  ## a 1,000-player open, with 5,000 open pages and results arriving
	$(RUN) python -m benchmarks.load_open $(ARGS)

bench-history: $(UV)  ## a site with 10,000 past tournaments, beside one with a tenth
	$(RUN) python -m benchmarks.load_history $(ARGS)

bench-exports: $(UV)  ## results, beside visitors who download a 1,000-player workbook
	$(RUN) python -m benchmarks.load_exports $(ARGS)

bench-plans: $(UV)  ## the first page of a knockout's plans
	$(RUN) python -m benchmarks.plans $(ARGS)

bench-pyramid: $(UV)  ## a ladder after 20,000 sets, beside one after 2,000
	$(RUN) python -m benchmarks.pyramid $(ARGS)

bench-timetable: $(UV)  ## planning 500 games, and a result with a timetable beside one without
	$(RUN) python -m benchmarks.timetable

bench-bao: $(UV)  ## perft 9
	$(RUN) python benchmarks/bao.py

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
