"""Explaining a word or a phrase where it stands in a lesson."""

from contextlib import suppress
from typing import Annotated
from uuid import UUID, uuid4

from pydantic import StringConstraints

from skillnet.base.db.database import Tx
from skillnet.base.errors import Invalid
from skillnet.base.jobs.job import Kind
from skillnet.base.jobs.run import Run
from skillnet.base.llm.interface import ModelFailed, NoModel
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.base.work import Work
from skillnet.courses import topics
from skillnet.courses.revisions import Revision
from skillnet.documents import library, search
from skillnet.documents.search import Passage, Query
from skillnet.documents.sections import passage
from skillnet.learning.adaptive import check
from skillnet.learning.adaptive.admission import admit
from skillnet.learning.lessons.grounding import Source
from skillnet.learning.profile.events import record_event
from skillnet.learning.tutor import guards, replies, tutor_sql
from skillnet.learning.tutor.finding import MOST_OF_TOPIC, Findings
from skillnet.learning.tutor.prompts import explain_prompt
from skillnet.learning.tutor.replies import TutorReply
from skillnet.learning.tutor.speaking import Speaker
from skillnet.learning.tutor.withholding import Withheld
from skillnet.people import rates
from skillnet.people.actor import Actor

EXPLAIN = Kind("explain_term", "assist", channel="explain")

MOST_CHARACTERS = 140
# Anything longer is a phrase that one person chose, and is not kept for others.
_MOST_KEPT_CHARACTERS = 60
_MOST_KEPT_WORDS = 4

Context = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4096)]


class ExplainRequest(Value):
    term: Context
    # The block around it, or a part of that block.
    context: Context
    node_id: UUID
    # The course's, when left out. Whoever takes a translation gets its language.
    language: Language | None = None


class Explanation(Value):
    explanation: str
    cached: bool = True


class Streaming(Value):
    channel: str


class _Order(Value):
    """All that the prompt depends on, and so the cache's key."""

    revision_id: UUID
    term: str
    context: str
    language: Language
    model: str | None
    # Raise it to retire the explanations that were kept under earlier checks.
    checks: int = 1

    def key(self) -> str:
        return self.but(term=self.term.lower()).digest()


def request(platform: Platform, learner: Actor, form: ExplainRequest) -> Explanation | Streaming:
    term, context = " ".join(form.term.split()), " ".join(form.context.split())
    if len(term) > MOST_CHARACTERS:
        raise Invalid("term_too_long", f"Select at most {MOST_CHARACTERS} characters.")
    if not guards.letters(term) or guards.letters(term) not in guards.letters(context):
        raise Invalid("term_not_in_context", "The term must be a part of its context.")
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        admitted = admit.later(tx, learner.id, form.node_id, lock=False)
        seen = tutor_sql.programs_seen.later(tx, learner.id, form.node_id)
        in_a_run = check.topics_in_a_run.later(tx, learner.id)
        model = platform.models.name_later(tx, "runtime_fast")
        visit = admitted.get()
        visit.past_pre_test()
        guards.require_from_lesson(seen.get(), context)
        check.refuse_help_in_a_run(in_a_run.get(), form.node_id)
        rates.count_request(tx, learner.id, "explain", now)
        record_event(tx, learner.id, form.node_id, "explain_click", "texto", now)
        order = _Order(
            revision_id=visit.revision.id,
            term=term,
            context=context,
            language=visit.spoken(form.language),
            model=model.get(),
        )
        if kept := tutor_sql.use_explanation(tx, form.node_id, order.key()):
            return Explanation(explanation=kept)
        return Streaming(
            channel=platform.outbox.start(tx, EXPLAIN, uuid4(), order, learner.id).stream
        )


def explain(platform: Platform, run: Run) -> None:
    order = _Order.model_validate(run.job.payload)
    with run.transaction() as tx:
        revision = topics.revision(tx, order.revision_id)
        sections = library.sections(tx, revision.source_document_id, revision.source_headings)
    prompt = explain_prompt(
        order.term, order.context, revision.title, revision.summary, order.language
    )
    speaker = Speaker(run)
    text = ""
    with suppress(NoModel, ModelFailed):
        answer = speaker.ask(platform.model_for(run, about=revision.node_id), prompt)
        text = answer.partition("\n")[0]
    if any(Source(passage(sections), order.language).findings(text)):
        text = ""
    if text:
        reply = TutorReply(text=text, origin="model")
    else:
        with run.transaction() as tx:
            found = _passages_with(platform, tx, order.term, revision, run.job.created_by)
        reply = replies.elsewhere(order.term, order.context, found, order.language)
    speaker.lead_into(reply.text)
    with run.transaction() as tx:
        if text and _worth_keeping(order.term):
            tutor_sql.keep_explanation(tx, revision.node_id, order.key(), order.term.lower(), text)
        speaker.finish(tx, reply)


EXPLAINING = Work(EXPLAIN, explain)


def _passages_with(
    platform: Platform, tx: Tx, term: str, revision: Revision, user_id: UUID | None
) -> list[Passage]:
    """Of the topic's manual, its own first."""
    manual = revision.source_document_id
    if manual is None or user_id is None:
        return []
    query = Query(term, library.languages(tx, [manual])[manual], [manual])
    topic = search.of_sections(tx, manual, revision.source_headings, MOST_OF_TOPIC)
    hits = search.hits(tx, platform.settings, [query], topic)
    return [hit.passage for hit in Findings(hits, topic, Withheld.from_learner(tx, user_id)).hits]


def _worth_keeping(term: str) -> bool:
    return len(term) <= _MOST_KEPT_CHARACTERS and len(term.split()) <= _MOST_KEPT_WORDS
