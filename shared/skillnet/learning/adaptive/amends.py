"""Nobody loses by our mistake: a faulty question gives back its miss, its run and its pre-test."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, partial
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language
from skillnet.courses import topics
from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.courses.translations.segments import one_line
from skillnet.exercises.grading import Answer, fits
from skillnet.exercises.items import BlanksKey, Item
from skillnet.learning.adaptive import amends_sql, answers_sql, mastery, progress_sql
from skillnet.learning.adaptive.amends_sql import Miss, Outdated
from skillnet.learning.adaptive.mastery import Progress
from skillnet.learning.adaptive.pretest_dealing import criteria_of
from skillnet.records import enrollments


def make(tx: Tx, node_ids: Sequence[UUID], voided: StoredQuestion | None = None) -> int:
    """Once the topics are published as mended, under the lock of their course's enrollments.

    A question in hand that they no longer ask is taken back at no cost. A miss is given back if its
    question was corrected, or is the `voided` one. Returns how many learners got one back.
    """
    revision = cache(partial(topics.revision, tx))
    owed: dict[tuple[UUID, UUID], list[Miss]] = defaultdict(list)
    for outdated in amends_sql.outdated(tx, node_ids):
        was, live = revision(outdated.revision_id), revision(outdated.live_revision_id)
        changed = [each for each in was.questions if not _still_asked(each, live)]
        amends_sql.withdraw_open(tx, was.id, [each.id for each in changed])
        for miss in _unfair_misses(tx, outdated, changed, live, voided):
            owed[miss.progress_id, live.id].append(miss)
    for (progress_id, live_id), misses in owed.items():
        asked = [(miss, revision(miss.revision_id)) for miss in misses]
        _give_back(tx, progress_id, revision(live_id), asked)
    return len(owed)


def for_translation(tx: Tx, course_id: UUID, language: Language, faulty: Mapping[str, str]) -> None:
    """Gives back the misses on words that were approved, and now are not. `faulty` pairs each
    original with such words."""
    if not faulty:
        return
    enrollments.lock_all(tx, course_id)
    revision = cache(partial(topics.revision, tx))
    owed: dict[tuple[UUID, UUID], list[tuple[Miss, Revision]]] = defaultdict(list)
    for miss in amends_sql.translated_misses(tx, course_id, language, list(faulty)):
        shown = miss.translation.pairs if miss.translation else {}
        # A sort's translation also has the twins of its statements, and those that they got right.
        texts = [miss.item.options[at] for at in miss.misjudged] if miss.statements else shown
        if any((text, shown.get(text)) in faulty.items() for text in map(one_line, texts)):
            owed[miss.progress_id, miss.live_revision_id].append((miss, revision(miss.revision_id)))
    for (progress_id, live_id), misses in owed.items():
        _give_back(tx, progress_id, revision(live_id), misses)


def _still_asked(question: StoredQuestion, live: Revision) -> bool:
    now = live.question(question.id)
    return live.proof == "check" and now is not None and now.item == question.item


def _unfair_misses(
    tx: Tx,
    outdated: Outdated,
    changed: Sequence[StoredQuestion],
    live: Revision,
    voided: StoredQuestion | None,
) -> list[Miss]:
    """One that was merely dropped, as when a topic is written anew, was fair when it was asked."""
    void = {it.id for it in changed if voided and (it.id, it.item) == (voided.id, voided.item)}
    mended = {
        it.id: now.item for it in changed if (now := live.question(it.id)) and now.item != it.item
    }
    return [
        miss
        for miss in amends_sql.misses(tx, outdated.revision_id, [*void, *mended])
        if any(
            part.id in void
            or (part.id in mended and _was_unfair(miss, mended[part.id], outdated.language))
            for part in miss.missed
        )
    ]


def _was_unfair(miss: Miss, mended: Item, language: Language) -> bool:
    """Where a blank only accepts more answers than it did, those that it still refuses stand."""
    was, now = miss.item.key, mended.key
    only_widened = (
        isinstance(was, BlanksKey)
        and isinstance(now, BlanksKey)
        and miss.item.question == mended.question
        and all(set(old) <= set(new) for old, new in zip(was.blanks, now.blanks, strict=True))
    )
    if not only_widened:
        return True
    shown, language = miss.but(item=mended).as_shown(language)
    return isinstance(shown, Item) and fits(shown, miss.answer or Answer(dont_know=True), language)


def _give_back(
    tx: Tx, progress_id: UUID, live: Revision, misses: Sequence[tuple[Miss, Revision]]
) -> None:
    """Each miss comes with the revision that asked it."""
    stored, criteria = progress_sql.get(tx, progress_id), criteria_of(live)
    progress: Progress = stored
    for miss, asked_in in misses:
        answers_sql.void(tx, progress_id, miss.number)
        if miss.slot:
            outcomes = answers_sql.pre_test_outcomes(tx, progress_id)
            progress = mastery.with_pre_test_back(progress, criteria, outcomes)
            continue
        # A run on another text, or under the easier rule of a topic now critical, is over anyway.
        alike = (asked_in.source_hash, asked_in.critical) == (live.source_hash, live.critical)
        counted = asked_in.critical and miss.cycle == progress.cycle
        progress = mastery.with_miss_back(progress, miss.run if alike else (), counted)
    if progress.consecutive_correct != stored.consecutive_correct:
        answers_sql.void_open_check_question(tx, progress_id)
    progress_sql.save(tx, progress_id, progress, live.id)
