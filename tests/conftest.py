"""One Postgres and one moto for the whole run. Each test works in an organisation of its own."""

import gc
import os
import shutil
import socket
import sys
import tempfile
from pathlib import Path

import pytest
from argon2 import PasswordHasher

from skillnet.base.outbound import connections
from skillnet.base.settings import ModelSettings
from skillnet.people import secrets
from skillnet_infra.local.postgres import running_postgres
from tests.support.bench import Bench, workbench
from tests.support.company import Company
from tests.support.superuser import give_up_durability

SLOWEST_FOLDERS = ("aws", "browser", "faults", "local", "demo", "compatibility", "authoring")

os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    # The default models are Bedrock's. A test that forgets its stand-in meets a closed port.
    AWS_BEDROCK_RUNTIME_ENDPOINT="http://127.0.0.1:9",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
)
for inherited in ("AWS_PROFILE", "AWS_SESSION_TOKEN", "DATABASE_URL", *ModelSettings.model_fields):
    os.environ.pop(inherited.upper(), None)
os.environ["EMBEDDING_MODEL"] = "fixture/words"
# Else each of the many processes that tests start compiles everything that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_addoption(parser):
    parser.addoption(
        "--screenshots",
        type=Path,
        metavar="FOLDER",
        help="keep a picture of every screen that a browser test inspects",
    )


def pytest_configure():
    """With litellm, moto and the like in memory, each full garbage collection takes a second."""
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(scope="session", autouse=True)
def _quick_passwords():
    """In this process only. A stage hashes at full cost, as `local/test_stage.py` checks."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(secrets, "_HASHER", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
        yield


@pytest.fixture(scope="session", autouse=True)
def _no_way_out():
    """Whatever address a test or the fuzzer types in, only this machine is looked up and called."""
    look_up = connections.look_up

    def on_this_machine(host, deadline):
        if host not in ("127.0.0.1", "localhost"):
            raise socket.gaierror
        return look_up(host, deadline)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(connections, "look_up", on_this_machine)
        yield


@pytest.fixture(scope="session")
def postgres_url():
    folder = Path(tempfile.mkdtemp(prefix="skillnet-test-"))
    with running_postgres(folder) as url:
        give_up_durability(url)
        yield url
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def wiring(postgres_url):
    with workbench(postgres_url) as environment:
        yield environment


@pytest.fixture
def bench(wiring, postgres_url, monkeypatch, tmp_path):
    """The real handlers in this process, with queues that move only when a test says so."""
    with Bench(wiring, postgres_url, monkeypatch, tmp_path) as running:
        yield running


@pytest.fixture
def own_database(bench):
    """For a test of what visits every organisation, or depends on the size of a table."""
    bench.use_database()


@pytest.fixture
def company(bench):
    return Company.found(bench)


@pytest.fixture
def db(bench):
    return bench.platform.db


@pytest.fixture
def org_id(company):
    return company.org_id


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests share costly fixtures, so they keep to one process. So do all those of `aws`.

    The slowest folders start first, so that both processes end together. A browser test gets a
    second try, since a busy machine can make it miss a screen that is only passing.
    """
    ranks = {folder: rank for rank, folder in enumerate(SLOWEST_FOLDERS)}
    items.sort(key=lambda item: ranks.get(item.path.parent.name, len(ranks)))
    for item in items:
        folder = item.path.parent.name
        group = folder if folder == "aws" else f"{folder}-{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))
        if folder == "browser":
            item.add_marker(pytest.mark.flaky(reruns=1))
