"""The job that answers a question from the manuals: in a model's words, or as a search."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.catalogs import say
from skillnet.base.db.database import Tx
from skillnet.base.errors import NotFound
from skillnet.base.jobs.run import Run
from skillnet.base.llm.interface import ModelFailed, NoModel
from skillnet.base.platform import Platform
from skillnet.base.values import Language
from skillnet.base.work import Work
from skillnet.documents import embedding, library, search
from skillnet.documents.search import Match, Passage
from skillnet.learning.tutor import finding, replies, tutor_sql
from skillnet.learning.tutor.chatting import CHAT, Setting
from skillnet.learning.tutor.claims import Claims
from skillnet.learning.tutor.finding import Findings
from skillnet.learning.tutor.prompts import NOT_COVERED, chat_prompt
from skillnet.learning.tutor.replies import TutorReply
from skillnet.learning.tutor.speaking import Speaker
from skillnet.learning.tutor.tutor_sql import Turn
from skillnet.learning.tutor.withholding import Withheld

_REMEMBERED_TURNS = 4
_MOST_OF_LAST_ANSWER = 4000


def answer(platform: Platform, run: Run) -> None:
    setting, user_id = Setting.model_validate(run.job.payload), run.job.created_by
    with run.transaction() as tx:
        turn = tutor_sql.turn(tx, run.job.subject_id)
        if turn is None or user_id is None:
            raise NotFound("conversation any more")
        history = tutor_sql.turns(tx, user_id, turn.session_id, _REMEMBERED_TURNS + 1)
        manuals = library.languages(tx, setting.manuals)
    # "I don't understand this" says nothing to search by; the words that it points at do.
    question = turn.context or turn.message
    model = platform.model_for(run, about=turn.node_id)
    queries = finding.queries(model, question, setting.language, manuals)
    with run.transaction() as tx:
        if any(query.embedded for query in queries):
            embedding.resume(platform, tx, setting.manuals)
        topic = _open_topic(tx, setting)
        hits = search.hits(tx, platform.settings, queries, topic)
        found = Findings(hits, topic, Withheld.from_learner(tx, user_id))
        earlier = [
            found.withheld.shown(past, setting.language)
            for past in history
            if past.created_at < turn.created_at
        ]
        offered = found.offered(tx, _last_cited(tx, earlier), setting.manuals)
    claims = Claims(offered)
    speaker = Speaker(run, claims.so_far)
    nearest = _nearest_manual(found, list(manuals))
    reply: TutorReply | None
    if test := found.test_among(1, Match.UNSURE):
        reply = replies.held_back(test, setting.language)
    else:
        prompt = chat_prompt(turn, earlier, offered, setting.title, setting.lesson)
        try:
            reply = _written(speaker.ask(model, prompt), claims, found, setting.language)
        except NoModel:
            reply = _with_no_model(question, found, setting.language, manuals.get(nearest))
        except ModelFailed:
            reply = _unavailable(found, setting.language)
    if reply is None and (test := found.test_among(finding.SHOWN, Match.FAR)):
        reply = replies.held_back(test, setting.language)
    said = reply or replies.silent(found.best if found.match == Match.FAR else [], setting.language)
    speaker.lead_into(said.text)
    with run.transaction() as tx:
        tutor_sql.set_reply(tx, turn.id, said, unanswered_by=None if reply else nearest)
        speaker.finish(tx, said)


CHATTING = Work(CHAT, answer)


def _written(text: str, claims: Claims, found: Findings, language: Language) -> TutorReply | None:
    """None, here and below, where the manuals are silent."""
    if text.startswith(NOT_COVERED):
        return None
    return claims.reply(text) or _searched(found, language)


def _searched(found: Findings, language: Language) -> TutorReply | None:
    if found.match <= Match.FAR:
        return None
    note = replies.SEARCHED if found.match == Match.SURE else replies.UNSURE
    return replies.quoting(found.best, say(language, note))


def _with_no_model(
    question: str, found: Findings, language: Language, manual: Language | None
) -> TutorReply | None:
    has_better = found.match == Match.SURE or (found.match == Match.UNSURE and not found.topic)
    if manual and not has_better and finding.is_foreign(question, language, manual):
        return replies.in_another_language(found.best_of_topic, manual, language)
    return _searched(found, language)


def _unavailable(found: Findings, language: Language) -> TutorReply:
    passages = found.best if found.match else found.best_of_topic
    note = replies.UNAVAILABLE if passages else replies.UNAVAILABLE_AND_NOTHING_FOUND
    return replies.quoting(passages, say(language, note))


def _open_topic(tx: Tx, setting: Setting) -> list[Passage]:
    if setting.topic_manual is None:
        return []
    return search.of_sections(tx, setting.topic_manual, setting.sections, finding.MOST_OF_TOPIC)


def _last_cited(tx: Tx, earlier: Sequence[Turn]) -> list[Passage]:
    """For a question such as "Why?", which finds nothing by itself."""
    return [
        passage
        for past in earlier[-1:]
        for source in (past.reply.citations[:1] if past.reply else ())
        if source.document_id
        for passage in search.of_sections(
            tx, source.document_id, [source.section], _MOST_OF_LAST_ANSWER
        )
    ]


def _nearest_manual(found: Findings, manuals: Sequence[UUID]) -> UUID:
    """The one that was most likely meant to answer."""
    if not manuals:
        raise NotFound("manual any more")
    near = [*found.topic, *(hit.passage for hit in found.all_hits)]
    return near[0].document_id if near else manuals[0]
