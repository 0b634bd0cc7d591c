"""What a learner was served on a topic, in both languages, as the training record keeps it."""

from skillnet.base.db.database import Tx
from skillnet.courses.translations import rewording
from skillnet.courses.translations.translation import Translation, latest_of_each
from skillnet.learning.adaptive import progress_sql
from skillnet.learning.adaptive.admission import TopicVisit
from skillnet.learning.adaptive.progress_sql import ServedLesson, ServedQuestion, StoredProgress
from skillnet.records.requirements.topic import (
    CountedQuestion,
    Route,
    TopicEvidence,
    TranslatedRule,
)


def of_topic(
    tx: Tx, visit: TopicVisit, progress: StoredProgress, route: Route
) -> tuple[TopicEvidence, tuple[str, ...]]:
    """With the programs of its lessons."""
    served = progress_sql.served(tx, visit.user_id, progress.id)
    rules = _rules_shown(visit, served.lessons, route)
    used = [
        *(it.translation for it in served.questions),
        *(it.translation for it in served.lessons),
        *rules.values(),
    ]
    evidence = TopicEvidence(
        revision_id=visit.revision.id,
        route=route,
        questions=[_counted(it) for it in served.questions],
        seen_at=[it.seen_at for it in served.lessons],
        lesson_languages=tuple(
            visit.translator.language_of(it.translation) for it in served.lessons
        ),
        translated_rules=tuple(
            TranslatedRule(quote=quote, language=it.language, text=rewording.passage(quote, it.say))
            for quote, it in rules.items()
        ),
        translation_approvals=latest_of_each(one for it in used if it for one in it.approvals),
    )
    return evidence, tuple(it.program for it in served.lessons)


def _counted(question: ServedQuestion) -> CountedQuestion:
    counted, translation = CountedQuestion(**dict(question)), question.translation
    if translation is None or counted.item is None:
        return counted
    item, say = counted.item, translation.say
    shown = item.but(question=say(item.question), options=tuple(map(say, item.options)))
    return counted.but(language=translation.language, translated=shown)


def _rules_shown(
    visit: TopicVisit, lessons: list[ServedLesson], route: Route
) -> dict[str, Translation]:
    """By quote: as their last translated lesson had them or, with no lesson, as they are listed."""
    quotes = [fact.quote for fact in visit.revision.pack.facts]
    if not lessons and route != "waiver":
        return {quote: it for quote in quotes if (it := visit.translator.of_passage(quote))}
    read = [it.translation for it in lessons if it.translation]
    return {quote: it for quote in quotes for it in read if it.covers(rewording.passage, quote)}
