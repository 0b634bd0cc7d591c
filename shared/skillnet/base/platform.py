"""What every use case stands on, handed to it as one argument."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import cached_property
from random import Random, SystemRandom
from uuid import UUID

from skillnet.base.db.credentials import Credentials
from skillnet.base.db.database import Database
from skillnet.base.jobs.outbox import Outbox
from skillnet.base.jobs.run import Run
from skillnet.base.jobs.streams import Streams
from skillnet.base.llm.gateway import Models
from skillnet.base.llm.interface import Model
from skillnet.base.settings import Settings
from skillnet.base.vault import Vault


class Platform:
    """Building one opens no connection, so a snapshot of a warm function holds none."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.now: Callable[[], datetime] = lambda: datetime.now(UTC)
        # Not seeded, so that no two restored snapshots shuffle alike.
        self.chance: Random = SystemRandom()
        self.db = Database(lambda: Credentials.from_secret(settings.database_secret_id).conninfo())
        self.outbox = Outbox(settings.queue_url_prefix)
        self.streams = Streams(self.db, settings.websocket_endpoint)
        self.vault = Vault(settings)

    @cached_property
    def models(self) -> Models:
        return Models(self.settings, self.db)

    def model_for(self, run: Run, about: UUID | None = None) -> Model:
        """`about` is the course or the node whose cost the calls count towards."""
        return self.models.for_job(
            org_id=run.job.org_id,
            user_id=run.job.created_by,
            about_id=about,
            seconds_left=run.seconds_left,
            keep_alive=run.keep_alive,
        )
