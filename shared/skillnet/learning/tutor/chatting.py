"""The tutor: a learner's questions, answered from the manuals of their own courses."""

from typing import Annotated
from uuid import UUID, uuid4

from pydantic import StringConstraints

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.jobs.job import Kind
from skillnet.base.jobs.run import Run
from skillnet.base.llm.interface import Embeddings, Model, ModelFailed, NoModel
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.base.work import Work
from skillnet.documents import embedding, library, search
from skillnet.learning.adaptive import check
from skillnet.learning.adaptive.admission import admit
from skillnet.learning.tutor import guards, replies, tutor_sql
from skillnet.learning.tutor.claims import Claims
from skillnet.learning.tutor.explaining import Context, Streaming
from skillnet.learning.tutor.prompts import chat_prompt
from skillnet.learning.tutor.speaking import Speaker
from skillnet.learning.tutor.tutor_sql import Turn
from skillnet.people import people, rates
from skillnet.people.actor import Actor

__all__ = ["Turn"]

CHAT = Kind("answer_chat", "assist", channel="chat")

_REMEMBERED_TURNS = 4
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


class _Setting(Value):
    """What the learner had open, fixed while their right to it was checked."""

    manuals: list[UUID]
    language: Language
    title: str = ""
    sections: tuple[str, ...] = ()
    lesson: str = ""


def send(platform: Platform, learner: Actor, form: ChatMessage) -> ChatStarted:
    with platform.db.tenant(learner.org_id) as tx:
        setting = _setting(tx, learner, form)
        if form.session_id and not tutor_sql.turns(tx, learner.id, form.session_id, 1):
            raise NotFound("conversation")
        guards.refuse_open_question(tx, learner.id, form.message)
        check.refuse_help_in_a_run(tx, learner.id, form.node_id, platform.now())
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
        return Page(items=tutor_sql.turns(tx, learner.id, session_id, _LISTED_TURNS))


def answer(platform: Platform, run: Run) -> None:
    setting = _Setting.model_validate(run.job.payload)
    with run.transaction() as tx:
        turn = tutor_sql.turn(tx, run.job.subject_id)
        if turn is None or run.job.created_by is None:
            raise NotFound("conversation any more")
        history = tutor_sql.turns(tx, run.job.created_by, turn.session_id, _REMEMBERED_TURNS + 1)
    earlier = [past for past in history if past.created_at < turn.created_at]
    # "I don't understand this" says nothing to search by; the words that it points at do.
    question = turn.context or turn.message
    model = platform.model_for(run, about=turn.node_id)
    embedded = _embedded(model, "\n".join([*(past.message for past in earlier[-1:]), question]))
    with run.transaction() as tx:
        if embedded:
            embedding.resume(platform, tx, setting.manuals)
        found = search.passages(tx, question, embedded, setting.manuals, setting.sections)
        usable = tutor_sql.outside_open_pre_tests(tx, run.job.created_by, found)
    claims = Claims(usable, setting.language)
    speaker = Speaker(run, claims.so_far)
    reply = replies.held_back(usable, found[0], setting.language) if found else None
    if reply is None:
        text = speaker.ask(model, chat_prompt(turn, earlier, usable, setting.title, setting.lesson))
        reply = claims.reply(text or "") or replies.searched(question, usable, setting.language)
    speaker.lead_into(reply.text)
    with run.transaction() as tx:
        tutor_sql.set_reply(tx, turn.id, reply)
        speaker.finish(tx, reply)


CHATTING = Work(CHAT, answer)


def _setting(tx: Tx, learner: Actor, form: ChatMessage) -> _Setting:
    manuals = tutor_sql.manuals_of(tx, learner.id)
    own_language = people.account(tx, learner.id).language
    if form.node_id is None:
        if not manuals:
            raise Conflict("no_manuals", "The tutor answers from your courses, and none is open.")
        language = own_language or library.require(tx, manuals[0]).language
        return _Setting(manuals=manuals, language=language or "en")
    visit = admit(tx, learner.id, form.node_id, lock=False)
    visit.past_pre_test()
    if form.context:
        guards.require_from_lesson(tx, learner.id, form.node_id, form.context)
    seen = tutor_sql.programs_seen(tx, learner.id, form.node_id)
    return _Setting(
        manuals=manuals,
        language=visit.spoken(own_language),
        title=visit.revision.title,
        sections=visit.revision.source_headings,
        lesson="\n".join(guards.prose_of(*seen[0])) if seen else "",
    )


def _embedded(model: Model, text: str) -> Embeddings | None:
    """Without a vector the search goes by words alone."""
    try:
        return model.embed_query(text)
    except (NoModel, ModelFailed):
        return None
