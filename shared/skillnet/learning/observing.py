"""The steps of an observation that may complete a course."""

from uuid import UUID

from skillnet.base.platform import Platform
from skillnet.learning.rounds import follow, record
from skillnet.people.actor import Actor
from skillnet.records.observing import checklists, observations
from skillnet.records.observing.observations import Observation


class Signed(Observation):
    course_completed: bool


def sign(platform: Platform, learner: Actor, observation_id: UUID) -> Signed:
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        met = observations.sign(tx, learner, observation_id, now)
        completed = met is not None and record(tx, met, now)
        found = observations.require_of(tx, learner.id, observation_id)
    return Signed(**dict(found), course_completed=completed)


def remove_checklist(platform: Platform, admin: Actor, course_id: UUID, checklist_id: UUID) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        follow(tx, checklists.remove(tx, admin, course_id, checklist_id, platform.now()))
