"""The typed answers that were refused most often, for the author to accept.

They have no names, and a topic's are held back until so many have answered in it that its author
cannot tell who typed what.
"""

from collections.abc import Iterator, Sequence
from uuid import UUID

from skillnet.authoring import course_draft
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.insight import FEWEST_PEOPLE
from skillnet.authoring.question_reports import mending, rejected_answers_sql
from skillnet.authoring.question_reports.rejected_answers_sql import Typed
from skillnet.authoring.question_reports.voiding import Refunded
from skillnet.authoring.questions import ItemRead, item_read
from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, fitting
from skillnet.base.errors import Conflict, Invalid
from skillnet.base.platform import Platform
from skillnet.base.text import figures, in_digits
from skillnet.base.values import Language, Value
from skillnet.courses import audit, courses
from skillnet.courses.course import Course
from skillnet.exercises.faults import faults
from skillnet.exercises.items import BlanksKey, Item, Phrase
from skillnet.exercises.typed import fills
from skillnet.exercises.validators.settings import Rules
from skillnet.people.actor import Actor

_MOST_PER_QUESTION = 5


class RejectedAnswer(Value):
    # From 0.
    blank: int
    text: str
    people: int
    # It is simply another figure, which no wording makes right, so it cannot be accepted.
    other_figure: bool


class RejectingQuestion(Value):
    node_id: UUID
    node_title: str
    item: ItemRead
    answers: list[RejectedAnswer]


class Acceptance(Value):
    item_id: UUID
    blank: int
    text: Phrase


def listed(platform: Platform, admin: Actor, course_id: UUID) -> Page[RejectingQuestion]:
    with platform.db.tenant(admin.org_id) as tx:
        found = list(_rejecting(tx, admin, courses.require(tx, course_id)))
    shown = [each.but(answers=each.answers[:_MOST_PER_QUESTION]) for each in found]
    return Page(items=fitting(shown))


def accept(platform: Platform, admin: Author, course_id: UUID, form: Acceptance) -> Refunded:
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.require(tx, course_id, lock=True)
        rejecting, answer = _find(tx, admin, course, form)
        if answer.other_figure:
            raise Invalid("other_figure", "This is another figure than the manual's.")
        each = course_draft.node_of(tx, course_id, rejecting.node_id)
        live = course_draft.published(tx, each)
        question = live.question(form.item_id) if live else None
        assert question is not None
        wider = question.but(item=_accepting(question.item, answer))
        if found := faults(wider.item):
            raise Invalid(found[0].code, found[0].message, errors=found)
        learners = mending.mend(platform, tx, admin, each, question, wider)
        about = {"title": rejecting.node_title, "question": question.item.question}
        audit.record(
            tx,
            admin,
            "answer_accepted",
            course_id,
            node_id=each.node.id,
            **about,
            refunded=learners,
        )
        return Refunded(learners=learners)


def _find(
    tx: Tx, reader: Actor, course: Course, form: Acceptance
) -> tuple[RejectingQuestion, RejectedAnswer]:
    for each in _rejecting(tx, reader, course):
        for answer in each.answers:
            if (each.item.item_id, answer.blank, answer.text) == (
                form.item_id,
                form.blank,
                form.text,
            ):
                return each, answer
    raise Conflict("not_rejected", "This answer has been accepted, or its question has changed.")


def _accepting(item: Item, answer: RejectedAnswer) -> Item:
    assert isinstance(item.key, BlanksKey)
    blanks = list(item.key.blanks)
    blanks[answer.blank] += (answer.text,)
    return item.but(key=BlanksKey(blanks=tuple(blanks)))


def _rejecting(tx: Tx, reader: Actor, course: Course) -> Iterator[RejectingQuestion]:
    by_question: dict[tuple[UUID, UUID], list[Typed]] = {}
    for typed in rejected_answers_sql.in_missed_questions(tx, course.id, reader.id, FEWEST_PEOPLE):
        by_question.setdefault((typed.node_id, typed.question_id), []).append(typed)
    for (node_id, question_id), all_typed in by_question.items():
        live = course_draft.published(tx, course_draft.node_of(tx, course.id, node_id))
        question = live.question(question_id) if live else None
        if live and question and (answers := _refused(question.item, all_typed, course.language)):
            item = item_read(question, live.pack)
            yield RejectingQuestion(
                node_id=node_id, node_title=live.title, item=item, answers=answers
            )


def _refused(item: Item, all_typed: Sequence[Typed], language: Language) -> list[RejectedAnswer]:
    """Those that today's key still refuses."""
    if not isinstance(item.key, BlanksKey):
        return []
    rules, blanks = Rules(language=language, gapped_text=item.question), item.key.blanks

    def is_figure(text: str, blank: int) -> bool:
        return fills(text, figures(in_digits(text, language), language), blank, rules)

    return [
        RejectedAnswer(
            **dict(it),
            other_figure=is_figure(it.text, it.blank) and is_figure(blanks[it.blank][0], it.blank),
        )
        for it in all_typed
        if it.blank < len(blanks) and not fills(it.text, blanks[it.blank], it.blank, rules)
    ]
