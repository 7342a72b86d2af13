PYTHON ?= $(shell command -v python3.11 || command -v python3 || echo python)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: run test test-heavy test-browsergym test-inspect test-openenv test-postgres test-ray test-wheel fingerprints catalogue lint setup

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

# The adapters, each with the real library. BrowserGym pins an old Playwright.
test-browsergym: setup
	$(BIN)/python scripts/extra_env.py browsergym --editable ".[browsergym]"
	$(subst .venv/,.venv/envs/browsergym/,$(BIN))/pytest tests/mailyard/adapters/test_browsergym.py $(ARGS)

test-inspect: setup
	$(BIN)/python scripts/extra_env.py inspect --editable ".[inspect]"
	$(subst .venv/,.venv/envs/inspect/,$(BIN))/pytest tests/mailyard/adapters/test_inspect.py $(ARGS)

# The tests that use a database and no browser, on a throwaway PostgreSQL.
test-postgres: setup
	$(BIN)/python scripts/with_postgres.py $(BIN)/pytest --numprocesses auto --maxprocesses 8 -m database $(ARGS)

# A Ray cluster, in a network namespace that has only loopback. Skipped where none can be made.
test-ray: export MAILYARD_RAY_BIN := $(subst .venv/,.venv/envs/ray/,$(BIN))
test-ray: setup
	$(BIN)/python scripts/extra_env.py ray "ray>=2.61,<3"
	$(BIN)/pytest -rs tests/mailyard/cluster/test_real_ray.py $(ARGS)

# The wheel: what it holds, and that it works without extras in a clean environment outside the checkout.
test-wheel: setup
	$(BIN)/python scripts/check_wheel.py

# Record each task's fingerprint, after adding a task or raising its version.
fingerprints: setup
	$(BIN)/python -m tests.fingerprints $(ARGS)

# Write docs/tasks.md from the registry.
catalogue: setup
	$(BIN)/python -m tests.catalogue

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

setup:
	@"$(PYTHON)" scripts/bootstrap.py
