"""Finding the fixed lesson that a topic starts from, and falls back on.

A seed must not teach an old rule. So a topic loses its seed when its source text changes, and a
lesson that has other figures in place of the manual's is never chosen.
"""

from collections.abc import Iterable
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.text import figures, stem, words
from skillnet.base.values import Language
from skillnet.courses import fixed_lessons
from skillnet.courses.content import Fact, Topic
from skillnet.courses.modules import lessons_in
from skillnet.courses.revisions import Revision
from skillnet.documents.pictures.marks import as_captions
from skillnet.learning.lessons import seed_lessons
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.grounding import Quantities
from skillnet.learning.lessons.language.markup import unescaped

# Of a rule's longer words, the share that shows it is taught when it has no figure.
_LEAST_SHARED_WORDS = 1 / 3


def choose(tx: Tx, course_id: UUID, draft: Revision, topic: Topic) -> None:
    """The published lesson that teaches most of the topic's facts, if it teaches half of them.

    Only before the topic is first published: the lesson would not know of a later manual.
    """
    if draft.number > 1 or not (lessons := lessons_in(fixed_lessons.published(tx, course_id))):
        return
    language, required = topic.language, draft.pack.required
    stated = Quantities(Subject(topic=topic, pack=draft.pack).text, language)
    misses = {}
    for lesson in lessons:
        text = unescaped(as_captions(lesson.markdown))
        missed = _left_out(text, required, language)
        # Another figure where the manual's is missing: it was written for another edition.
        outdated = any(figures(fact.quote, language) for fact in missed) and stated.lacks(text)
        if len(missed) < len(required) and 2 * len(missed) <= len(required) and not outdated:
            misses[lesson.id] = len(missed)
    seed_lessons.save(tx, draft, min(misses, key=misses.__getitem__, default=None))


def _left_out(text: str, facts: Iterable[Fact], language: Language) -> list[Fact]:
    """An author's lesson says things in its own words, so this goes by figures where it can."""
    shown, said = figures(text, language), _stems(text, language)

    def is_taught(fact: Fact) -> bool:
        if stated := figures(fact.quote, language):
            return stated <= shown
        own = _stems(fact.quote, language)
        return len(own & said) >= _LEAST_SHARED_WORDS * len(own)

    return [fact for fact in facts if not is_taught(fact)]


def _stems(text: str, language: Language) -> set[str]:
    return {stem(word, language) for word in words(text) if len(word) > 3}
