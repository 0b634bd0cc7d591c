"""Everything behind the gateway: the database, moto and the functions."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skillnet.base.errors import Unavailable
from skillnet.base.settings import Settings
from skillnet_functions.catalog import FUNCTIONS, MIGRATE, ApiFunction, Function, Worker
from skillnet_infra.environment import checked
from skillnet_infra.local import encryption_key
from skillnet_infra.local.cloud import NO_ACCOUNT, Cloud, running_cloud
from skillnet_infra.local.databases import Server, provision, server_of
from skillnet_infra.local.forks import prepare_forks
from skillnet_infra.local.lambdas import FunctionFailed, Lambda
from skillnet_infra.local.locks import sole_use_of

_BUSY_COPIES = 4
# Bedrock's own API key is the one way to an AWS account that a function may keep.
_KEPT_AWS_SETTINGS = ("AWS_BEARER_TOKEN_BEDROCK", "AWS_REGION_NAME")
_NOT_FOR_FUNCTIONS = ("DATABASE_URL", "ADMIN_PASSWORD")
# So that a webhook or a sign-in provider can be tried on this machine.
_DEFAULTS = {"ALLOW_LOOPBACK_ADDRESSES": "true"}


@dataclass(frozen=True)
class Backend:
    cloud: Cloud
    lambdas: Mapping[str, Lambda]
    data: Path
    log: Path
    server: Server

    def invoke(self, function: Function, event: object) -> Any:
        try:
            return self.lambdas[function.name].invoke(event)
        except FunctionFailed as failure:
            message = f"The {function.name} function failed: {failure}. See {self.log}."
            raise Unavailable("function_failed", message) from failure


@contextmanager
def running_backend(data: Path, wiring: Mapping[str, str]) -> Iterator[Backend]:
    """`wiring` is what functions must know of the gateway. The database comes up migrated."""
    _cut_off_from_aws()
    checked(Settings)
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    with sole_use_of(data), ExitStack() as stack:
        prepare_forks()
        server = stack.enter_context(server_of(data))
        if server.cluster:
            stack.enter_context(server.cluster.kept_up())
        roles = provision(server.admin_url, server.database)
        cloud = stack.enter_context(running_cloud())
        resources = cloud.furnish(roles, data / "uploads", encryption_key.of_stage(data))
        variables = {**_DEFAULTS, **_inherited(), **resources, **wiring}
        log = data / "functions.log"
        lambdas = {each.name: Lambda(each, variables, log, _copies(each)) for each in FUNCTIONS}
        for each in lambdas.values():
            stack.callback(each.stop)
        backend = Backend(cloud, lambdas, data, log, server)
        backend.invoke(MIGRATE, {})
        lambdas[MIGRATE.name].kill()
        yield backend


def _cut_off_from_aws() -> None:
    for name in list(os.environ):
        if name.startswith("AWS_") and name not in _KEPT_AWS_SETTINGS:
            del os.environ[name]
    os.environ.update(NO_ACCOUNT)


def _inherited() -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name not in _NOT_FOR_FUNCTIONS}
    direct = ",".join(filter(None, ["127.0.0.1", kept.get("no_proxy") or kept.get("NO_PROXY")]))
    return kept | {"no_proxy": direct, "NO_PROXY": direct}


def _copies(function: Function) -> int:
    if isinstance(function, Worker):
        return min(function.concurrency, _BUSY_COPIES)
    return _BUSY_COPIES if isinstance(function, ApiFunction) else 2
