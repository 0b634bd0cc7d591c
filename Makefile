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
WEB_READY := web/node_modules/.installed
WEB_APP := web/dist/index.html

INFRA_READY := infra/node_modules/.installed
STAGE ?= dev

.PHONY: demo test test-web bundles bench check-install screenshots lint lint-python lint-web lock schema catalogs deployable synth deploy

demo: $(WEB_APP)
	@exec $(BIN)/skillnet demo $(ARGS)

# The two halves before pytest take a core each.
test: $(WEB_READY)
	$(MAKE) --jobs 2 test-web bundles
	$(BIN)/python scripts/provide.py postgres chromium
	$(BIN)/pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder $(ARGS)

bench: $(PYTHON_READY)
	$(BIN)/python -m tests.bench $(ARGS)

check-install: $(PYTHON_READY)
	$(BIN)/pytest tests/install/check.py $(ARGS)

test-web: deployable
	$(MAKE) lint-web
	cd web && npm test

bundles: lint-python
	$(BIN)/python -m skillnet_infra.aws.bundles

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

$(PYTHON_READY): requirements.lock pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip sync --quiet --python $(BIN)/python --require-hashes --compile-bytecode requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --editable .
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
