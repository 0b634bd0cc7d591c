"""The way in to every model.

Every function holds one, and only workers call a model, so what makes a call is imported late.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING
from uuid import UUID

from skillnet.base.db.database import Database, Tx
from skillnet.base.db.later import Later
from skillnet.base.llm import choices_sql
from skillnet.base.llm.interface import Model, Purpose
from skillnet.base.llm.routing import model_for
from skillnet.base.settings import ModelSettings

if TYPE_CHECKING:
    from skillnet.base.llm.backend import Backend
    from skillnet.base.llm.patience import Patience


class Models:
    def __init__(
        self, settings: ModelSettings, db: Database, patience: "Patience | None" = None
    ) -> None:
        self._settings = settings
        self._db = db
        self._patience = patience

    def name_for(self, tx: Tx, purpose: Purpose) -> str | None:
        """The model that would answer for this tenant, or None to work from the source alone."""
        return self.name_later(tx, purpose).get()

    def name_later(self, tx: Tx, purpose: Purpose) -> Later[str | None]:
        return choices_sql.read.later(tx).then(lambda it: model_for(purpose, it, self._settings))

    def for_job(
        self,
        *,
        org_id: UUID,
        user_id: UUID | None,
        seconds_left: Callable[[], float],
        keep_alive: Callable[[], None],
        about_id: UUID | None = None,
    ) -> Model:
        """Call the result outside any transaction. What `keep_alive` raises ends the call."""
        from skillnet.base.llm.job_model import JobModel
        from skillnet.base.llm.patience import Patience
        from skillnet.base.llm.usage import Account

        def name_for(purpose: Purpose) -> str | None:
            with self._db.tenant(org_id) as tx:
                return self.name_for(tx, purpose)

        return JobModel(
            settings=self._settings,
            name_for=name_for,
            backend_for=self._backend_for,
            account=Account(self._db, self._settings, org_id, user_id, about_id),
            seconds_left=seconds_left,
            keep_alive=keep_alive,
            patience=self._patience or Patience(),
        )

    @cached_property
    def _backend_for(self) -> "Callable[[str], Backend]":
        from skillnet.base.llm.job_model import backends

        return backends(self._settings)
