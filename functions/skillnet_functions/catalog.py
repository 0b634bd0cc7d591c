"""Every function of the product. CDK and the local stage both read this, so they cannot drift."""

from dataclasses import dataclass
from importlib import import_module
from typing import Literal, get_args

from skillnet.base.jobs.queues import Queue

API_PREFIX = "/api/v1"
SESSION_COOKIE = "skillnet_session"
ORIGIN_SECRET_HEADER = "x-skillnet-origin"
# The caller's address, as the front door saw it.
VIEWER_HEADER = "x-skillnet-viewer"

Layer = Literal[
    "core",
    "models",
    "documents",
    "sound",
    "sheets",
    "printing",
    "outbound",
    "passwords",
    "mail",
    "migrations",
]


@dataclass(frozen=True)
class Route:
    method: str
    # With the prefix, and with parameters in braces.
    path: str


@dataclass(frozen=True, kw_only=True)
class Function:
    name: str
    module: str
    layers: tuple[Layer, ...] = ("core",)
    memory_mb: int = 1024
    timeout_seconds: int = 29
    # Of /tmp.
    disk_mb: int = 512
    # What it may touch beyond the database.
    sends_to: tuple[Queue, ...] = ()
    uploads: Literal["none", "read", "write", "read write", "delete", "read delete", "all"] = "none"
    pushes: bool = False
    sends_mail: bool = False
    redrives: bool = False

    @property
    def handler(self) -> str:
        return f"{self.module}.handler"


@dataclass(frozen=True, kw_only=True)
class ApiFunction(Function):
    def routes(self) -> list[Route]:
        """Read from the function's own router, so that an endpoint is declared once."""
        return [
            Route(method, route.path)
            for route in import_module(self.module).router.routes
            for method in sorted(route.methods)
        ]


@dataclass(frozen=True, kw_only=True)
class Worker(Function):
    queue: Queue
    # The most copies that run at once on AWS.
    concurrency: int
    pushes: bool = True


@dataclass(frozen=True, kw_only=True)
class Scheduled(Function):
    every_seconds: int


def _api(area: str) -> str:
    return f"skillnet_functions.http.{area}"


def _worker(queue: Queue) -> str:
    return f"skillnet_functions.workers.{queue}"


# It also gets each request that matches no route, and refuses it in the product's own words.
SYSTEM = ApiFunction(name="system", module=_api("system"), sends_to=get_args(Queue))

API_FUNCTIONS = (
    SYSTEM,
    ApiFunction(name="accounts", module=_api("accounts"), layers=("core", "passwords")),
    ApiFunction(name="sso", module=_api("sso"), layers=("core", "outbound")),
    ApiFunction(name="documents", module=_api("documents"), sends_to=("ingest",), uploads="write"),
    ApiFunction(name="authoring", module=_api("authoring"), sends_to=("authoring",)),
    ApiFunction(name="learning", module=_api("learning"), sends_to=("render", "prefetch")),
    ApiFunction(name="profile", module=_api("profile"), sends_to=("prefetch",)),
    ApiFunction(name="tutor", module=_api("tutor"), sends_to=("assist",)),
    ApiFunction(name="lesson-reports", module=_api("lesson_reports")),
    ApiFunction(name="refreshers", module=_api("refreshers")),
    ApiFunction(name="support", module=_api("support")),
    ApiFunction(name="privacy", module=_api("privacy"), uploads="read delete"),
    ApiFunction(name="records", module=_api("records")),
    ApiFunction(
        name="recorded-training", module=_api("recorded_training"), layers=("core", "sheets")
    ),
    ApiFunction(name="observations", module=_api("observations")),
    ApiFunction(
        name="translations",
        module=_api("translations"),
        layers=("core", "sheets"),
        sends_to=("authoring",),
    ),
    ApiFunction(name="settings", module=_api("settings")),
    ApiFunction(
        name="integrations",
        module=_api("integrations"),
        layers=("core", "outbound"),
        sends_to=("webhooks",),
    ),
    ApiFunction(name="static-courses", module=_api("static_courses"), sends_to=("authoring",)),
    ApiFunction(name="generation", module=_api("generation"), sends_to=("authoring",)),
    ApiFunction(
        name="exercises", module=_api("exercises"), sends_to=("assist", "recordings"), uploads="all"
    ),
    ApiFunction(
        name="staff", module=_api("staff"), layers=("core", "sheets"), sends_to=("authoring",)
    ),
    ApiFunction(
        name="compliance", module=_api("compliance"), sends_to=("reports",), uploads="read"
    ),
    ApiFunction(name="certificates", module=_api("certificates"), layers=("core", "printing")),
    ApiFunction(name="signs", module=_api("signs"), layers=("core", "printing")),
    ApiFunction(name="branding", module=_api("branding"), layers=("core", "printing")),
    ApiFunction(name="manual-versions", module=_api("manual_versions"), sends_to=("authoring",)),
    ApiFunction(
        name="manual-pages",
        module=_api("manual_pages"),
        layers=("core", "documents"),
        # The process that draws a PDF's page may take a gibibyte.
        memory_mb=1769,
        sends_to=("authoring",),
        uploads="read write",
    ),
)

WORKERS = (
    Worker(
        name="ingest-worker",
        module=_worker("ingest"),
        queue="ingest",
        layers=("core", "documents"),
        memory_mb=3008,
        timeout_seconds=300,
        concurrency=4,
        sends_to=("authoring",),
        uploads="read",
    ),
    Worker(
        name="recordings-worker",
        module=_worker("recordings"),
        queue="recordings",
        layers=("core", "sound"),
        timeout_seconds=120,
        concurrency=2,
        uploads="read",
    ),
    Worker(
        name="reports-worker",
        module=_worker("reports"),
        queue="reports",
        layers=("core", "printing"),
        memory_mb=1769,
        timeout_seconds=900,
        disk_mb=8192,
        concurrency=2,
        uploads="write",
    ),
    Worker(
        name="webhooks-worker",
        module=_worker("webhooks"),
        queue="webhooks",
        layers=("core", "outbound"),
        memory_mb=512,
        timeout_seconds=120,
        concurrency=4,
    ),
    Worker(
        name="authoring-worker",
        module=_worker("authoring"),
        queue="authoring",
        layers=("core", "models"),
        memory_mb=1769,
        timeout_seconds=900,
        concurrency=6,
        sends_to=("authoring",),
    ),
    Worker(
        name="render-worker",
        module=_worker("render"),
        queue="render",
        layers=("core", "models"),
        memory_mb=1769,
        timeout_seconds=120,
        concurrency=40,
    ),
    Worker(
        name="prefetch-worker",
        module=_worker("render"),
        queue="prefetch",
        layers=("core", "models"),
        memory_mb=1769,
        timeout_seconds=120,
        concurrency=10,
    ),
    Worker(
        name="assist-worker",
        module=_worker("assist"),
        queue="assist",
        # A search takes up an embedding that failed.
        sends_to=("authoring",),
        layers=("core", "models"),
        memory_mb=1769,
        timeout_seconds=60,
        concurrency=20,
    ),
)

SOCKETS = Function(name="sockets", module="skillnet_functions.sockets", pushes=True)

SWEEPER = Scheduled(
    name="sweeper",
    module="skillnet_functions.sweeper",
    every_seconds=60,
    timeout_seconds=60,
    sends_to=get_args(Queue),
    pushes=True,
)
RETENTION = Scheduled(
    name="retention",
    module="skillnet_functions.retention",
    every_seconds=24 * 3600,
    timeout_seconds=900,
    uploads="delete",
)
REMINDERS = Scheduled(
    name="reminders",
    module="skillnet_functions.reminders",
    every_seconds=15 * 60,
    layers=("core", "mail"),
    timeout_seconds=840,
    sends_mail=True,
)
INDEXER = Scheduled(
    name="indexer",
    module="skillnet_functions.indexer",
    every_seconds=24 * 3600,
    timeout_seconds=900,
    sends_to=("authoring",),
)
SCHEDULED = (
    SWEEPER,
    RETENTION,
    REMINDERS,
    INDEXER,
)

# Runs at each deployment or local start, before any other function.
MIGRATE = Function(
    name="migrate",
    module="skillnet_functions.migrate",
    layers=("core", "migrations"),
    timeout_seconds=600,
)

# Invoked by the `skillnet` command only.
OPERATIONS = Function(
    name="operations",
    module="skillnet_functions.operations",
    layers=("core", "passwords"),
    timeout_seconds=300,
    sends_to=get_args(Queue),
    uploads="delete",
    pushes=True,
    redrives=True,
)

FUNCTIONS: tuple[Function, ...] = (
    *API_FUNCTIONS,
    *WORKERS,
    SOCKETS,
    *SCHEDULED,
    MIGRATE,
    OPERATIONS,
)
