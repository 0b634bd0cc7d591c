"""Applying the assignment rules to people who were hired, came back or changed jobs."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple
from uuid import UUID, uuid4

from skillnet.base.db.database import Tx
from skillnet.base.jobs import jobs
from skillnet.base.jobs.job import Kind
from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.values import Notice, Value
from skillnet.base.work import Work
from skillnet.people import history
from skillnet.people.actor import Actor
from skillnet.people.changes import lock_staff
from skillnet.records import rounds
from skillnet.records.assignment import rules_sql

FOLLOW = Kind("follow_assignment_rules", "authoring")
# People times courses with a rule: what one transaction takes on, be it a request's or a worker's.
MOST_AT_ONCE = 10_000
_AGAIN_AFTER = timedelta(minutes=15)
# Someone who is back this soon was made a leaver by mistake, and keeps their deadlines.
_NO_REAL_BREAK = timedelta(days=7)

MoveKind = Literal["hired", "returned", "moved"]


class Move(NamedTuple):
    user_id: UUID
    kind: MoveKind


class Followed(Value):
    """The enrollments that the assignment rules made, and those that they no longer ask for."""

    enrolled: int = 0
    withdrawn: int = 0
    # Set when a job does this instead. Its `progress` then has the two counts.
    job_id: UUID | None = None


class _Task(Value):
    moves: list[Move]


class _Progress(Value):
    done: int = 0
    enrolled: int = 0
    withdrawn: int = 0


def follow(tx: Tx, moves: Sequence[Move], now: datetime) -> Followed:
    """Under the staff lock."""
    hired, returned, moved = (
        [move.user_id for move in moves if move.kind == kind]
        for kind in ("hired", "returned", "moved")
    )
    if returned:
        never_away = set(history.on_staff_since(tx, returned, now - _NO_REAL_BREAK))
        returned, moved = [it for it in returned if it not in never_away], [*moved, *never_away]
    # What someone never began before they left is assigned afresh, with a date that they can meet.
    withdrawn = rules_sql.withdraw_untouched(tx, returned)
    rules_sql.extend_missed(tx, returned, now)
    withdrawn += rules_sql.withdraw_unmatched(tx, user_ids=moved)
    withdrawn += rules_sql.excuse_unmatched(tx, returned + moved)
    enrolled = rules_sql.enroll(tx, now, user_ids=hired, hired=True)
    enrolled += rules_sql.enroll(tx, now, user_ids=returned + moved)
    if returned or moved:
        rounds.follow_new_jobs(tx, returned + moved, now)
    return Followed(enrolled=enrolled, withdrawn=withdrawn)


def follow_or_queue(platform: Platform, tx: Tx, admin: Actor, moves: list[Move]) -> Followed:
    if len(moves) * rules_sql.courses_with_rules(tx) <= MOST_AT_ONCE:
        return follow(tx, moves, platform.now())
    task = _Task(moves=moves)
    return Followed(job_id=platform.outbox.start(tx, FOLLOW, uuid4(), task, admin.id).id)


def _follow_in_parts(platform: Platform, run: Run) -> None:
    """Each part commits with the job's progress, so another attempt goes on from there."""
    task, so_far = _Task(**run.job.payload), _Progress(**run.job.progress)
    while so_far.done < len(task.moves):
        run.keep_alive()
        with run.transaction() as tx:
            lock_staff(tx)
            size = max(1, MOST_AT_ONCE // max(1, rules_sql.courses_with_rules(tx)))
            part = task.moves[so_far.done : so_far.done + size]
            tx.plan_afresh()
            followed = follow(tx, part, platform.now())
            so_far = _Progress(
                done=so_far.done + len(part),
                enrolled=so_far.enrolled + followed.enrolled,
                withdrawn=so_far.withdrawn + followed.withdrawn,
            )
            run.note(tx, total=len(task.moves), **dict(so_far))
    with run.transaction() as tx:
        run.complete(tx, **dict(so_far))


def _leave_the_rest_for_later(platform: Platform, run: Run, cause: Notice) -> None:
    """The people are saved already, so importing them again would find no change to follow."""
    with run.transaction() as tx:
        # The run's own copy lacks the parts that this attempt did.
        job = jobs.find(tx, run.job.id) or run.job
        rest = _Task(**job.payload).moves[_Progress(**job.progress).done :]
        platform.outbox.start_later(tx, FOLLOW, _Task(moves=rest), _AGAIN_AFTER)
        run.fail(tx, cause.but(message="The work was interrupted. It goes on later by itself."))


FOLLOWING = Work(FOLLOW, _follow_in_parts, _leave_the_rest_for_later)
