# Everything here needs only Python 3.11 or newer and make. Each set-up step runs when its inputs change.

PYTHON ?= python3
BIN := .venv/bin

export PATH := $(CURDIR)/$(BIN):$(PATH)
export AWS_EC2_METADATA_DISABLED := true
export CDK_DISABLE_CLI_TELEMETRY := true
export DO_NOT_TRACK := 1
export npm_config_update_notifier := false
# Without bytecode every function starts twice as slowly.
unexport PYTHONDONTWRITEBYTECODE

PYTHON_READY := .venv/.installed
# pytest runs on the Python that Lambda runs. Everything else uses the machine's own.
TESTS := .venv/tests
TESTS_READY := $(TESTS)/.installed
WEB_READY := web/node_modules/.installed
WEB_APP := web/dist/index.html

INFRA_READY := infra/node_modules/.installed
STAGE ?= dev

.PHONY: demo test test-web test-python test-programs lint-aside bench check-install screenshots lint lint-python lint-web lock schema catalogs deployable synth deploy

demo: $(WEB_APP)
	@exec $(BIN)/skillnet demo $(ARGS)

test: $(PYTHON_READY)
	$(MAKE) --jobs 2 test-web test-programs
	$(MAKE) --jobs 2 test-python lint-aside

bench: $(PYTHON_READY)
	$(BIN)/python -m tests.bench $(ARGS)

check-install: $(PYTHON_READY)
	$(BIN)/pytest tests/install/check.py $(ARGS)

test-web: deployable
	cd web && npm test

test-programs: $(TESTS_READY) $(INFRA_READY)
	$(BIN)/python -m skillnet_infra.aws.bundles
	$(BIN)/python scripts/provide.py postgres chromium

test-python: $(TESTS_READY)
	$(TESTS)/bin/pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder $(ARGS)

# In the moments when the tests leave a core idle.
lint-aside:
	nice -n 19 $(MAKE) lint

screenshots: $(WEB_APP)
	$(BIN)/python scripts/provide.py postgres chromium
	$(BIN)/python -m tests.screenshots

lint: lint-python lint-web

lint-python: $(PYTHON_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: $(WEB_READY)
	cd web && npm run lint

# After a change to the dependencies in pyproject.toml.
lock: $(PYTHON_READY)
	$(BIN)/uv pip compile --quiet pyproject.toml --all-extras --universal --python-version 3.11 \
		--generate-hashes --no-header -o requirements.lock
	$(BIN)/python -m skillnet_infra.aws.pins

# After a change to the migrations.
schema: $(PYTHON_READY)
	$(BIN)/python -m tests.db.schema_file

# After a change to the server's words. ARGS=fr starts a catalog for French.
catalogs: $(PYTHON_READY)
	$(BIN)/python scripts/catalogs.py $(ARGS)

# cdk.json asks for this before every synthesis.
deployable: $(WEB_APP) $(INFRA_READY)

# With credentials the CDK command would ask AWS whose they are, so it is shown none.
synth: deployable
	env $(addprefix -u ,$(filter-out AWS_EC2_METADATA_DISABLED,$(filter AWS_%,$(.VARIABLES)))) \
		AWS_CONFIG_FILE=/dev/null AWS_SHARED_CREDENTIALS_FILE=/dev/null \
		$(BIN)/cdk synth --quiet --no-lookups --no-ec2creds -c stage=$(STAGE) $(ARGS)

deploy: deployable
	$(BIN)/cdk deploy --all -c stage=$(STAGE) $(ARGS)

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "SkillNet needs Python 3.11 or newer: make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

$(TESTS)/bin/python: | $(PYTHON_READY)
	$(BIN)/uv venv --quiet --clear --python "$$($(BIN)/python scripts/provide.py python)" $(TESTS)

$(PYTHON_READY): | $(BIN)/uv
$(TESTS_READY): | $(TESTS)/bin/python
$(PYTHON_READY) $(TESTS_READY): requirements.lock pyproject.toml
	$(BIN)/uv pip sync --quiet --python $(@D)/bin/python --require-hashes requirements.lock
	$(BIN)/uv pip install --quiet --python $(@D)/bin/python --no-deps --editable .
	touch $@

$(WEB_READY): web/package-lock.json | $(PYTHON_READY)
	$(BIN)/python scripts/provide.py node
	cd web && npm ci --no-audit --no-fund --ignore-scripts
	touch $@

$(INFRA_READY): infra/package-lock.json | $(WEB_READY)
	cd infra && npm ci --no-audit --no-fund --ignore-scripts
	ln -sf ../../infra/node_modules/.bin/cdk $(BIN)/cdk
	touch $@

$(WEB_APP): $(WEB_READY) $(shell find web/src web/public -type f -not -name '*.d.ts') $(wildcard web/*.* web/scripts/*)
	cd web && npm run build
