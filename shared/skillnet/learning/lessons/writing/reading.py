"""What the second reader is asked about a lesson: the model's own words, and each question."""

from collections.abc import Iterator, Mapping

from skillnet.base.llm.second_reader import Choice, Claim, Objection, Ordering, Readable
from skillnet.exercises.grading import solution
from skillnet.exercises.items import Item
from skillnet.learning.lessons.brief import LessonQuestion
from skillnet.learning.lessons.language import Problem, tree
from skillnet.learning.lessons.writing.references import LABEL

_FAULTS = {
    "contradicted": "goes against the manual",
    "unsupported": "says or asks what the manual does not settle",
    "other_answer": "has another answer than your key",
    "several_answers": "has more than one defensible answer",
}


def to_read(root: tree.Container, questions: Mapping[str, LessonQuestion]) -> list[Readable]:
    """Of a lesson as the model wrote it. A question comes with the story that it follows."""
    items: list[Readable] = []
    for block in root.children:
        told = "\n".join(_own_words(block))
        if told:
            items.append(Claim(text=told))
        items += [_asked(told, questions[quiz.item_id].item) for quiz in tree.quizzes(block)]
    return items


def as_problem(item: Readable, objection: Objection) -> Problem:
    said = item.text if isinstance(item, Claim) else item.question
    message = f'A second reader found that "{said[:200]}" {_FAULTS[objection.fault]}.'
    return Problem(code=objection.fault, message=f"{message} {objection.why}".strip())


def _own_words(block: tree.Block) -> Iterator[str]:
    for found in tree.walk(block):
        if isinstance(found, tree.Chart):
            pairs = zip(found.labels, found.values, strict=True)
            yield f"{found.title}: " + "; ".join(f"{label}: {value}" for label, value in pairs)
        elif not isinstance(found, tree.QuizItem):
            yield from (text for text in tree.texts(found) if not LABEL.search(text))


def _asked(story: str, item: Item) -> Readable:
    question, answer = f"{story}\n{item.question}".strip(), solution(item)
    if item.item_type == "order_steps":
        return Ordering(question=question, steps=answer)
    if item.item_type == "fill_blank":
        return Claim(text=f"{question} (Accepted: {'; '.join(accepted(item))})")
    options = item.options or ("true", "false")
    return Choice(question=question, options=options, right=options.index(answer[0]))


def accepted(item: Item) -> list[str]:
    """All that a blank takes as right."""
    return [word for blank in dict(item.key)["blanks"] for word in blank]
