"""Changes to a record of training done elsewhere, after which topics may be learned again."""

from uuid import UUID

from skillnet.base.platform import Platform
from skillnet.learning.adaptive import progress_sql
from skillnet.learning.rounds import follow
from skillnet.people.actor import Actor
from skillnet.records.recorded import records
from skillnet.records.recorded.record import TrainingRecord, Voiding


def amend(platform: Platform, boss: Actor, record_id: UUID, form: Voiding) -> TrainingRecord:
    with platform.db.tenant(boss.org_id) as tx:
        follow(tx, records.amend(tx, boss, record_id, form, platform.now()))
        return records.require(tx, boss, record_id, platform.now())


def renew(platform: Platform, actor: Actor, record_id: UUID) -> TrainingRecord:
    with platform.db.tenant(actor.org_id) as tx:
        progress_sql.set_aside(tx, records.renew(tx, actor, record_id, platform.now()))
        return records.require(tx, actor, record_id, platform.now())
