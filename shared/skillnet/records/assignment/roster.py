"""Changes to people, each followed by the assignment rules in the same transaction."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.platform import Platform
from skillnet.base.text import fold
from skillnet.people import changes
from skillnet.people.actor import Actor
from skillnet.people.changes import Change, PersonUpdate
from skillnet.people.people import NewPerson
from skillnet.people.person import Person
from skillnet.records.assignment import moves
from skillnet.records.assignment.moves import Move, MoveKind


def hire(platform: Platform, admin: Actor, form: NewPerson) -> Person:
    with platform.db.tenant(admin.org_id) as tx:
        change = changes.hire(tx, admin, form, platform.now())
        moves.follow(tx, moves_in([change]), platform.now())
    return change.after


def update(platform: Platform, admin: Actor, user_id: UUID, form: PersonUpdate) -> Person:
    with platform.db.tenant(admin.org_id) as tx:
        change = changes.edit(tx, admin, user_id, form, platform.now())
        moves.follow(tx, moves_in([change]), platform.now())
    return change.after


def moves_in(changes: Sequence[Change]) -> list[Move]:
    return [
        Move(change.after.id, kind)
        for change in changes
        if change.after.active and (kind := _kind_of(change))
    ]


def _kind_of(change: Change) -> MoveKind | None:
    before, after = change
    if before is None:
        return "hired"
    if not before.active:
        return "returned"
    was, now = (
        [fold(text or "") for text in (it.job_title, it.site, it.department)]
        for it in (before, after)
    )
    return "moved" if was != now else None
