"""A fixed lesson in the manual's own words."""

from collections.abc import Iterator
from itertools import pairwise

from skillnet.base.text import words
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.language.markup import escaped
from skillnet.learning.lessons.writing.excerpt import Excerpts
from skillnet.learning.lessons.writing.source_parts import section_parts

# So that a hundred such lessons, with their markup and exercises, fit one draft.
MOST_CHARACTERS = 20_000


def is_shortened(subject: Subject) -> bool:
    return sum(len(section.text) for section in subject.topic.sections) > MOST_CHARACTERS


def source_markdown(subject: Subject) -> str:
    blocks = list(_blocks(subject))
    return "".join(
        # The items of a list stay together.
        ("\n" if before.startswith("- ") and block.startswith("- ") else "\n\n") + block
        for before, block in pairwise(["", *blocks])
    ).lstrip("\n")


def _blocks(subject: Subject) -> Iterator[str]:
    topic = subject.topic
    kept = topic.sections
    if is_shortened(subject):
        kept = Excerpts(subject).within(MOST_CHARACTERS, pictures=True)
    for place, section in enumerate(
        section for section in kept if section.text or section.pictures
    ):
        if section.heading and (place or words(section.heading) != words(topic.title)):
            yield f"## {escaped(section.heading.rstrip(':'))}"
        facts = [fact for fact in subject.pack.required if fact.section == section.key]
        yield from (part.authored for part in section_parts(section, facts, topic.language))
