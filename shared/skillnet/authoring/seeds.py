"""Finding the fixed lesson that a topic starts from, and falls back on."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.text import figures
from skillnet.courses import fixed_lessons
from skillnet.courses.content import Topic
from skillnet.courses.modules import lessons_in
from skillnet.courses.revisions import Revision
from skillnet.learning.lessons import seed_lessons
from skillnet.learning.lessons.language.markup import unescaped
from skillnet.learning.lessons.writing import subject_of
from skillnet.learning.lessons.writing.grounding import Source, left_out_of


def choose(tx: Tx, course_id: UUID, draft: Revision, topic: Topic) -> None:
    """The published lesson that teaches most of the topic's facts, if it teaches half of them.

    Only before the topic is first published: the lesson would not know of a later manual.
    """
    if draft.number > 1 or not (lessons := lessons_in(fixed_lessons.published(tx, course_id))):
        return
    subject = subject_of(topic, draft.pack, draft.questions)
    source, required = Source(subject), draft.pack.required
    with_figures = {fact.id for fact in required if figures(fact.text, topic.language)}
    misses = {}
    for lesson in lessons:
        missed = left_out_of(unescaped(lesson.markdown), subject)
        # Another figure where the manual's is missing: it was written for another edition.
        outdated = with_figures.intersection(missed) and source.foreign_figures(lesson.markdown)
        if len(missed) < len(required) and 2 * len(missed) <= len(required) and not outdated:
            misses[lesson.id] = len(missed)
    seed_lessons.save(tx, draft, min(misses, key=misses.__getitem__, default=None))
