"""Translations beside their originals: typing one, and approving it."""

from collections.abc import Mapping
from datetime import datetime
from itertools import dropwhile, islice
from typing import Annotated
from uuid import UUID

from pydantic import Field, StringConstraints

from skillnet.authoring.translating import desk
from skillnet.authoring.translating.desk import READ, Desk, Order, State
from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, Invalid
from skillnet.base.platform import Platform
from skillnet.base.text import composed
from skillnet.base.values import Language, Notice, Value
from skillnet.courses import audit
from skillnet.courses.translations import store
from skillnet.courses.translations.segments import SegmentKind, one_line
from skillnet.courses.translations.store import Origin
from skillnet.learning.adaptive import amends
from skillnet.people.actor import Actor

LONGEST_TEXT = 20_000

_Wording = Annotated[str, StringConstraints(max_length=64)]


class TextPair(Value):
    original: str
    translation: str
    # A key marks it as right.
    right: bool


class SegmentRead(Value):
    id: UUID
    kind: SegmentKind
    # The title of its topic or its lesson.
    part: str
    # False while only the draft has it.
    live: bool
    texts: list[TextPair]
    # Names the translation as it stands. A write says which one it rests on.
    wording: str
    state: State
    origin: Origin | None
    faults: list[Notice]
    # The second reader's, in its own words.
    objection: str
    approved_at: datetime | None


class Typed(Value):
    # One for each of the segment's texts, in their order.
    translations: list[Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]] = Field(
        max_length=1000
    )
    wording: _Wording


class Seen(Value):
    id: UUID
    wording: _Wording


class Approving(Value):
    segments: list[Seen] = Field(min_length=1, max_length=500)


def listed(
    platform: Platform,
    reviewer: Actor,
    course_id: UUID,
    language: Language,
    states: list[State] | None,
    window: Window,
) -> Page[SegmentRead]:
    with platform.db.tenant(reviewer.org_id) as tx:
        opened = desk.opened(platform, tx, course_id, language)
    ids = iter(opened.placed)
    if window.cursor in opened.placed:
        ids = islice(dropwhile(lambda it: it != window.cursor, ids), 1, None)
    wanted = (it for it in ids if not states or opened.state(it) in states)
    return window.page([_read(opened, it) for it in islice(wanted, window.fetch)])


def type_in(
    platform: Platform,
    reviewer: Actor,
    course_id: UUID,
    language: Language,
    segment_id: UUID,
    form: Typed,
) -> SegmentRead:
    """A faulty one is kept too, so that no typing is lost, but it cannot be approved."""
    with platform.db.tenant(reviewer.org_id) as tx:
        opened = desk.opened(platform, tx, course_id, language, lock=True)
        texts = opened.require(segment_id).segment.texts
        _require_unchanged(opened, Seen(id=segment_id, wording=form.wording))
        if len(form.translations) != len(texts):
            raise Invalid("translations_count", "Give one translation for each of its texts.")
        typed = (one_line(composed(it)) for it in form.translations)
        pairs = {text: it for text, it in zip(texts, typed, strict=True) if it}
        save_a_persons(platform, tx, reviewer, opened, {segment_id: pairs})
        return _read(
            desk.laid_out(platform, tx, opened.course, opened.into, opened.placed), segment_id
        )


def save_a_persons(
    platform: Platform, tx: Tx, person: Actor, opened: Desk, given: Mapping[UUID, dict[str, str]]
) -> int:
    """How many changed. The same words again keep their approval, or the doubt about them."""
    changed = {it: pairs for it, pairs in given.items() if pairs != opened.pairs(it)}
    store.save(tx, opened.into.id, changed, "person")
    _make_amends(tx, opened, changed)
    if changed and opened.has_model:
        order = Order(course_id=opened.course.id)
        platform.outbox.start(tx, READ, opened.into.id, order, person.id)
    return len(changed)


def approve(
    platform: Platform, reviewer: Actor, course_id: UUID, language: Language, form: Approving
) -> None:
    """All of them or none. Learners are served them at once."""
    with platform.db.tenant(reviewer.org_id) as tx:
        opened = desk.opened(platform, tx, course_id, language, lock=True)
        states = {}
        for seen in form.segments:
            opened.require(seen.id)
            _require_unchanged(opened, seen)
            states[seen.id] = opened.state(seen.id)
        if set(states.values()) - {"ready", "approved"}:
            message = "A translation that is missing, faulty, unread or doubted cannot be approved."
            raise Conflict("translation_not_ready", message)
        if new := [it for it, state in states.items() if state == "ready"]:
            store.approve(tx, opened.into.id, new, reviewer.id, platform.now())
            detail = {"language": language, "count": len(new)}
            audit.record(tx, reviewer, "translations_approved", course_id, **detail)


def take_back(
    platform: Platform, reviewer: Actor, course_id: UUID, language: Language, segment_id: UUID
) -> None:
    with platform.db.tenant(reviewer.org_id) as tx:
        opened = desk.opened(platform, tx, course_id, language, lock=True)
        if opened.state(opened.require(segment_id).id) == "approved":
            store.approve(tx, opened.into.id, [segment_id], None, None)
            _make_amends(tx, opened, {segment_id: {}})
            audit.record(tx, reviewer, "translation_taken_back", course_id, language=language)


def _make_amends(tx: Tx, opened: Desk, changed: Mapping[UUID, Mapping[str, str]]) -> None:
    faulty = {
        text: was
        for segment_id, pairs in changed.items()
        if opened.placed[segment_id].segment.kind in ("question", "statements")
        and opened.state(segment_id) == "approved"
        for text, was in opened.pairs(segment_id).items()
        if pairs.get(text) != was
    }
    amends.for_translation(tx, opened.course.id, opened.into.language, faulty)


def _require_unchanged(opened: Desk, seen: Seen) -> None:
    if seen.wording != opened.wording(seen.id):
        message = "This translation has changed since you read it. Look at it again."
        raise Conflict("translation_changed", message)


def _read(opened: Desk, segment_id: UUID) -> SegmentRead:
    placed, row = opened.placed[segment_id], opened.stored.get(segment_id)
    pairs = opened.pairs(segment_id)
    return SegmentRead(
        id=segment_id,
        kind=placed.segment.kind,
        part=placed.part,
        live=placed.live,
        texts=[
            TextPair(original=text, translation=pairs.get(text, ""), right=text in placed.right)
            for text in placed.segment.texts
        ],
        wording=opened.wording(segment_id),
        state=opened.state(segment_id),
        origin=row and row.origin,
        faults=opened.faults(segment_id),
        objection=row.objection if row else "",
        approved_at=row and row.approved_at,
    )
