"""The tutor, and "Ask the manual": a learner's questions to the manuals of their own courses."""

from typing import Annotated
from uuid import UUID, uuid4

from pydantic import StringConstraints

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.jobs.job import Kind
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.documents import library
from skillnet.learning.adaptive import check
from skillnet.learning.adaptive.admission import admit
from skillnet.learning.tutor import guards, tutor_sql
from skillnet.learning.tutor.explaining import Context, Streaming
from skillnet.learning.tutor.tutor_sql import Turn
from skillnet.learning.tutor.withholding import Withheld
from skillnet.people import people, rates
from skillnet.people.actor import Actor

__all__ = ["Turn"]

CHAT = Kind("answer_chat", "assist", channel="chat")

_LISTED_TURNS = 50


class ChatMessage(Value):
    message: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
    # Left out, a new conversation begins.
    session_id: UUID | None = None
    # The node whose lesson is open, and the words of that lesson which the message is about.
    node_id: UUID | None = None
    context: Context | None = None


class ChatStarted(Streaming):
    session_id: UUID


class Setting(Value):
    """What the learner had open, fixed while their right to it was checked."""

    manuals: list[UUID]
    language: Language
    title: str = ""
    topic_manual: UUID | None = None
    sections: tuple[str, ...] = ()
    lesson: str = ""


def send(platform: Platform, learner: Actor, form: ChatMessage) -> ChatStarted:
    with platform.db.tenant(learner.org_id) as tx:
        setting = _setting(tx, learner, form)
        if form.session_id and not tutor_sql.turns(tx, learner.id, form.session_id, 1):
            raise NotFound("conversation")
        guards.refuse_open_question(tx, learner.id, form.message)
        check.refuse_help_in_a_run(check.topics_in_a_run(tx, learner.id), form.node_id)
        rates.count_request(tx, learner.id, "chat", platform.now())
        session_id, context = form.session_id or uuid4(), form.context if form.node_id else None
        turn_id = tutor_sql.add_turn(
            tx, learner.id, session_id, form.node_id, form.message, context, setting.manuals
        )
        job = platform.outbox.start(tx, CHAT, turn_id, setting, learner.id)
        tutor_sql.set_job(tx, turn_id, job.id)
        return ChatStarted(channel=job.stream, session_id=session_id)


def latest_conversation(platform: Platform, learner: Actor, node_id: UUID | None) -> Page[Turn]:
    with platform.db.tenant(learner.org_id) as tx:
        session_id = tutor_sql.latest_session(tx, learner.id, node_id)
        turns = tutor_sql.turns(tx, learner.id, session_id, _LISTED_TURNS)
        withheld = Withheld.from_learner(tx, learner.id)
        language = people.account(tx, learner.id).language or "en"
    return Page(items=[withheld.shown(turn, language) for turn in turns])


def pass_on(platform: Platform, learner: Actor, turn_id: UUID) -> None:
    """The learner says that the passages which they were shown do not answer the question."""
    with platform.db.tenant(learner.org_id) as tx:
        if not tutor_sql.pass_on(tx, learner.id, turn_id):
            raise NotFound("answer")


def _setting(tx: Tx, learner: Actor, form: ChatMessage) -> Setting:
    manuals = _current_manuals(tx, learner.id)
    own_language = people.account(tx, learner.id).language
    if form.node_id is None:
        if not manuals:
            raise Conflict("no_manuals", "None of your open courses has a manual to answer from.")
        language = own_language or library.require(tx, manuals[0]).language
        return Setting(manuals=manuals, language=language or "en")
    visit = admit(tx, learner.id, form.node_id, lock=False)
    visit.past_pre_test()
    seen = tutor_sql.programs_seen(tx, learner.id, form.node_id)
    if form.context:
        guards.require_from_lesson(seen, form.context)
    topic_manual = visit.revision.source_document_id
    return Setting(
        manuals=list({*manuals, topic_manual} if topic_manual else manuals),
        language=visit.spoken(own_language),
        title=visit.revision.title,
        topic_manual=topic_manual,
        sections=visit.revision.source_headings,
        lesson="\n".join(guards.prose_of(*seen[0])) if seen else "",
    )


def _current_manuals(tx: Tx, user_id: UUID) -> list[UUID]:
    """Where two of their courses are on two versions of a manual, only the later."""
    manuals = tutor_sql.manuals_of(tx, user_id)
    replaced = library.earlier_versions(tx, manuals)
    return [each for each in manuals if each not in replaced]
