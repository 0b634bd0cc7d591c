"""What a lesson is held to, from a node's facts and questions."""

from collections import defaultdict
from collections.abc import Iterable

from skillnet.courses.content import Pack, Question, Topic
from skillnet.exercises.items import BlanksKey
from skillnet.learning.lessons.brief import Subject


def subject_of(topic: Topic, pack: Pack, questions: Iterable[Question]) -> Subject:
    answers: dict[str, set[str]] = defaultdict(set)
    for question in questions:
        if isinstance(question.item.key, BlanksKey):
            answers[question.fact_id].update(blank[0] for blank in question.item.key.blanks)
    blank_answers = {fact_id: tuple(sorted(words)) for fact_id, words in answers.items()}
    return Subject(topic=topic, pack=pack, blank_answers=blank_answers)
