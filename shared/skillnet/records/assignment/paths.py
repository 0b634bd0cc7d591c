"""Assigning a path. Each step is a rule of its course, so it follows hires and moves like any."""

from datetime import datetime
from uuid import UUID, uuid4

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, require_room
from skillnet.base.errors import Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.courses import courses
from skillnet.people import audit_log
from skillnet.people.actor import Actor
from skillnet.people.changes import lock_staff
from skillnet.records.assignment import moves, paths_sql, rules, rules_sql
from skillnet.records.assignment.moves import Followed, Move
from skillnet.records.assignment.path import NewPath, OwnPath, TrainingPath
from skillnet.records.assignment.rule import Audience, Reach


class PathSaved(TrainingPath, Followed):
    pass


def listed(platform: Platform, admin: Actor) -> Page[TrainingPath]:
    with platform.db.tenant(admin.org_id) as tx:
        return Page(items=paths_sql.by_title(tx))


def own(platform: Platform, person: Actor) -> Page[OwnPath]:
    with platform.db.tenant(person.org_id) as tx:
        return Page(items=paths_sql.of_person(tx, person.id))


def preview(platform: Platform, admin: Actor, audience: Audience) -> Reach:
    with platform.db.tenant(admin.org_id) as tx:
        return rules_sql.reach(tx, None, audience)


def save(
    platform: Platform, admin: Actor, path_id: UUID | None, form: NewPath, withdraw: bool = False
) -> PathSaved:
    """Without an id, the path is new."""
    _check(form)
    now = platform.now()
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        was = _require(tx, path_id) if path_id else None
        held = {step.course_id: step.rule_id for step in was.steps} if was else {}
        rule_ids = {step.course_id: held.get(step.course_id, uuid4()) for step in form.steps}
        for course_id in sorted(held.keys() | rule_ids.keys()):
            course = courses.require(tx, course_id, lock=True)
            if course_id not in held:
                courses.refuse_if_archived(course)
        for step in form.steps:
            rules_sql.save(tx, step.course_id, rule_ids[step.course_id], step.rule_for(form), now)
        path_id = path_id or uuid4()
        paths_sql.place(tx, path_id, form.title, list(rule_ids.values()))
        withdrawn = _follow_change(tx, was, form, now, withdraw) if was else 0
        tx.plan_afresh()
        require_room(paths_sql.by_title(tx))
        for course_id in rule_ids:
            require_room(rules_sql.of_course(tx, course_id))
        reached = [Move(user_id, "moved") for user_id in rules_sql.matching(tx, form)]
        followed = moves.follow_or_queue(platform, tx, admin, reached)
        audit_log.record(tx, admin.id, "path_saved", {"path_id": path_id, "path": form})
        followed = followed.but(withdrawn=followed.withdrawn + withdrawn)
        return PathSaved(**dict(_require(tx, path_id)), **dict(followed))


def remove(platform: Platform, admin: Actor, path_id: UUID, withdraw: bool) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        was = _require(tx, path_id)
        for course_id in sorted(step.course_id for step in was.steps):
            courses.require(tx, course_id, lock=True)
        withdrawn = _follow_change(tx, was, None, platform.now(), withdraw)
        audit_log.record(tx, admin.id, "path_removed", {"path_id": path_id, "withdrawn": withdrawn})


def _check(form: NewPath) -> None:
    if len({step.course_id for step in form.steps}) < len(form.steps):
        raise Invalid("path_course_twice", "A course can be in a path only once.")
    days = [step.due_days for step in form.steps]
    if days != sorted(days):
        raise Invalid("path_out_of_order", "A course cannot be due before the one that it follows.")


def _require(tx: Tx, path_id: UUID) -> TrainingPath:
    if found := paths_sql.by_title(tx, path_id):
        return found[0]
    raise NotFound("path")


def _follow_change(
    tx: Tx, was: TrainingPath, form: NewPath | None, now: datetime, withdraw: bool
) -> int:
    """Deletes the steps that are gone. How many enrollments it withdrew."""
    kept = {step.course_id: step.rule_for(form) for step in form.steps} if form else {}
    withdrawn = 0
    for step in was.steps:
        if (rule := kept.get(step.course_id)) is None:
            rules_sql.delete(tx, step.rule_id)
        changed = rules.follow_change(tx, step.course_id, step.rule_for(was), rule, now, withdraw)
        withdrawn += changed.withdrawn
    return withdrawn
