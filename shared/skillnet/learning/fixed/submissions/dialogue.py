"""A conversation with a persona. The server keeps it, so nobody can hand in one that never was."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any
from uuid import UUID

from pydantic import StringConstraints

from skillnet.base.catalogs import translatable, translated
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.jobs.job import Kind
from skillnet.base.jobs.run import Run
from skillnet.base.llm.interface import NoModel
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Notice, Value
from skillnet.base.work import Work
from skillnet.courses import fixed_lessons
from skillnet.exercises.exercise import Exercise
from skillnet.exercises.types.dialogue import Dialogue
from skillnet.exercises.validators.sent import Sent, text_in
from skillnet.learning.fixed.submissions import prompts, turns_sql
from skillnet.learning.fixed.submissions.admission import admit
from skillnet.learning.fixed.submissions.exercise_progress_sql import ExerciseInRound
from skillnet.learning.fixed.submissions.turns_sql import Exchange
from skillnet.learning.fixed.submissions.views import ConversationRead, Turn
from skillnet.learning.tutor.speaking import plain
from skillnet.people import rates
from skillnet.people.actor import Actor
from skillnet.records import enrollments

REPLY = Kind("play_persona", "assist", channel="chat")

# Without a model. They fit any situation, and draw out what a marker needs to read.
_PROMPTINGS = (
    translatable("Why is that?"),
    translatable("So what happens now?"),
    translatable("Is there anything else I should know?"),
)


class NewTurn(Value):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
    # From the client. A repeat adds nothing.
    turn_id: UUID


class _Cue(Value):
    course_id: UUID
    language: Language
    # Counted from 1.
    turn: int
    is_last: bool


def say(platform: Platform, learner: Actor, exercise_id: UUID, form: NewTurn) -> ConversationRead:
    with platform.db.tenant(learner.org_id) as tx:
        place, visit = admit(tx, learner, exercise_id, "dialogue")
        exercise = Dialogue.model_validate(dict(visit.exercise))
        so_far = turns_sql.conversation(tx, place)
        if all(exchange.turn_id != form.turn_id for exchange in so_far):
            if so_far and so_far[-1].reply is None:
                raise Conflict("reply_pending", "Wait for the reply to what you last said.")
            _require_a_turn(exercise, so_far)
            rates.count_request(tx, learner.id, "chat", platform.now())
            enrollments.mark_started(tx, place.enrollment_id)
            so_far.append(turns_sql.insert(tx, place, form.turn_id, form.text))
            is_last = len(so_far) == exercise.content.max_turns
            cue = _Cue(
                course_id=visit.course_id,
                language=visit.language,
                turn=len(so_far),
                is_last=is_last,
            )
            platform.outbox.start(tx, REPLY, so_far[-1].id, cue, learner.id)
        return _shown(exercise, so_far)


def in_progress(
    platform: Platform, tx: Tx, place: ExerciseInRound, exercise: Exercise
) -> ConversationRead | None:
    if not isinstance(exercise, Dialogue):
        return None
    so_far = turns_sql.conversation(tx, place)
    if so_far and so_far[-1].reply is None:
        platform.outbox.resend_overdue(tx, [so_far[-1].id])
    return _shown(exercise, so_far)


def hand_in(tx: Tx, place: ExerciseInRound, exercise: Dialogue, sent: Sent) -> dict[str, Any]:
    """The conversation as an answer, which ends it. A `response` is the learner's last word."""
    so_far = turns_sql.conversation(tx, place)
    messages = _messages(so_far)
    if last_word := text_in(sent, "response").strip():
        _require_a_turn(exercise, so_far)
        messages.append({"role": "learner", "text": last_word})
    elif sent.get("messages") and not so_far:
        raise Conflict("no_conversation", "Send each message as a turn, and then hand it in.")
    turns_sql.clear(tx, place)
    return {"messages": messages}


def reply(platform: Platform, run: Run) -> None:
    cue = _Cue.model_validate(run.job.payload)
    with run.transaction() as tx:
        exchange = turns_sql.find(tx, run.job.subject_id)
        if exchange is None:
            raise NotFound("conversation any more")
        published = fixed_lessons.exercise(tx, exchange.exercise_id)
        so_far = turns_sql.conversation(tx, exchange)
    exercise, text = Dialogue.model_validate(dict(published)), ""
    messages = _messages(so_far)
    with suppress(NoModel):
        prompt = prompts.persona_prompt(exercise, published.title, messages, cue.language)
        text = plain(platform.model_for(run, about=cue.course_id).complete(prompt).text).strip()
    with run.transaction() as tx:
        turns_sql.set_reply(tx, exchange.id, text or _set_phrase(cue), scripted=not text)
        run.complete(tx, "done")


def give_up(platform: Platform, run: Run, cause: Notice) -> None:
    """The conversation goes on without the model."""
    phrase = _set_phrase(_Cue.model_validate(run.job.payload))
    with run.transaction() as tx:
        turns_sql.set_reply(tx, run.job.subject_id, phrase, scripted=True)
        run.fail(tx, cause)


REPLYING = Work(REPLY, reply, give_up)


def _set_phrase(cue: _Cue) -> str:
    if cue.is_last:
        return translated(cue.language, "All right. Thank you.")
    return translated(cue.language, _PROMPTINGS[(cue.turn - 1) % len(_PROMPTINGS)])


def _require_a_turn(exercise: Dialogue, so_far: Sequence[Exchange]) -> None:
    if len(so_far) >= exercise.content.max_turns:
        raise Conflict("no_turns_left", "The conversation is over. Hand it in.")


def _turns(so_far: Sequence[Exchange]) -> list[Turn]:
    turns = []
    for exchange in so_far:
        turns.append(Turn(speaker="learner", text=exchange.said))
        if exchange.reply is not None:
            turns.append(Turn(speaker="persona", text=exchange.reply))
    return turns


def _messages(so_far: Sequence[Exchange]) -> list[dict[str, str]]:
    return [{"role": turn.speaker, "text": turn.text} for turn in _turns(so_far)]


def _shown(exercise: Dialogue, so_far: Sequence[Exchange]) -> ConversationRead:
    return ConversationRead(
        turns=_turns(so_far),
        turns_left=max(0, exercise.content.max_turns - len(so_far)),
        replying=any(exchange.reply is None for exchange in so_far),
        scripted=any(exchange.scripted for exchange in so_far),
    )
