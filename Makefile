PYTHON ?= $(shell command -v python3.11 || command -v python3 || echo python)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: run test test-heavy test-openenv lint setup

# Flags for `mailyard serve` go in ARGS: make run ARGS="--port 8080"
run:
	@"$(PYTHON)" scripts/bootstrap.py --browser-optional
	$(BIN)/mailyard serve $(ARGS)

test: lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 8 -m "not heavy" $(ARGS)

# Every reference solution and every view, in a browser.
test-heavy: setup
	$(BIN)/pytest --numprocesses auto --maxprocesses 8 -m heavy $(ARGS)

# OpenEnv's own client and validator, which need an environment of their own.
test-openenv: export MAILYARD_OPENENV_BIN := $(subst .venv/,.venv/envs/openenv/,$(BIN))
test-openenv: setup
	$(BIN)/python scripts/extra_env.py openenv "openenv>=0.10,<0.11"
	$(BIN)/pytest tests/mailyard/openenv/test_real_client.py $(ARGS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

setup:
	@"$(PYTHON)" scripts/bootstrap.py
