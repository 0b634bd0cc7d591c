"""Erasing what a learner said and did, or the whole person."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Forbidden, NotFound
from skillnet.base.platform import Platform
from skillnet.learning.fixed.submissions import recordings
from skillnet.people import audit_log, changes
from skillnet.people.actor import Actor
from skillnet.privacy import deletion_sql, holdings_sql, job_lessons, retention
from skillnet.privacy.holdings import PERSONAL


def erase_learning_data(platform: Platform, learner: Actor) -> None:
    """The account and the training record stay, so no pre-test or check starts again."""
    with platform.db.tenant(learner.org_id) as tx:
        _erase_learning_data(platform, tx, learner.id)


def erase_person(platform: Platform, admin: Actor, user_id: UUID) -> None:
    if user_id == admin.id:
        raise Forbidden("not_for_yourself", "Another admin has to erase your account.")
    with platform.db.tenant(admin.org_id) as tx:
        # An import or an edit saves the people that it read, and would bring this one back.
        changes.lock_staff(tx)
        if holdings_sql.hold_people(tx, admin.id, user_id) < 2:
            raise NotFound("person")
        _erase_learning_data(platform, tx, user_id)
        holdings_sql.delete_person(tx, user_id)
        changes.require_an_admin(tx)
        audit_log.record(tx, admin.id, "person_erased", {})
        # Any of them may name this person.
        retention.delete_audit_packs(platform, tx)
    # Apart, because it locks a table that learners write while they hold rows that erasure changes.
    with platform.db.tenant(admin.org_id) as tx:
        deletion_sql.delete_uncited_texts(tx)


def _erase_learning_data(platform: Platform, tx: Tx, user_id: UUID) -> None:
    holdings_sql.wait_for_answers(tx, user_id)
    for holding in PERSONAL:
        holdings_sql.erase(tx, holding, user_id)
    holdings_sql.forget_comments_in_revocations(tx, user_id)
    job_lessons.forget_vacant(tx)
    recordings.erase(platform, tx, user_id)
