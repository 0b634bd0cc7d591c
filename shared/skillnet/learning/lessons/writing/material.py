"""What the writer and the second reader are shown of a topic. None of its questions is here."""

from collections.abc import Iterator

from skillnet.base.llm.fencing import fenced
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.writing.references import References, Rule

# About 2,500 tokens each, which leaves a small model's context room for a repair.
MOST_MANUAL_CHARACTERS = 10_000
MOST_RULES_CHARACTERS = 10_000


def material(subject: Subject, references: References) -> Iterator[str]:
    """A section that is too long for a prompt is there by its rules alone."""
    topic = subject.topic
    yield fenced("lesson", "\n".join(filter(None, [topic.title, topic.summary, topic.outcome])))
    if len(subject.text) <= MOST_MANUAL_CHARACTERS:
        yield fenced("manual", subject.text)
    yield fenced("rules", "\n".join(f"{rule.label} {rule.text}" for rule in _offered(references)))
    if references.figures:
        yield fenced("pictures and tables", "\n".join(references.figures))


def source_for_reader(subject: Subject, references: References) -> str:
    if len(subject.text) <= MOST_MANUAL_CHARACTERS:
        return subject.text
    return "\n\n".join(rule.text for rule in _offered(references))


def _offered(references: References) -> list[Rule]:
    """The tested ones have room first. The server adds the rest to the lesson."""
    room, kept = MOST_RULES_CHARACTERS, set()
    for rule in sorted(references.rules, key=lambda rule: not rule.fact.required):
        if len(rule.text) <= room:
            room -= len(rule.text)
            kept.add(rule.label)
    return [rule for rule in references.rules if rule.label in kept]
