"""Holding a lesson to the manual: what it must teach, and what it may not make up."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations

from skillnet.base.text import figures, fold, has_phrase, in_digits, stem, with_plain_figures, words
from skillnet.base.values import Language
from skillnet.courses.content import Fact
from skillnet.documents.pictures.marks import as_captions
from skillnet.documents.sections import passage
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.language import markup
from skillnet.learning.lessons.language.problems import Problem
from skillnet.learning.lessons.language.tree import (
    Block,
    Chart,
    CodeBlock,
    Container,
    QuizItem,
    Table,
    texts,
    walk,
)

REDUNDANT_ABOVE = 0.8
# Of a fact's longer words, the share that shows it was taught when it has no figure or blank.
LEAST_SHARED_WORDS = 1 / 3


class Source:
    """The manual's side of a node, read once for all the blocks that are held to it."""

    def __init__(self, subject: Subject) -> None:
        quotes = (fact.quote for fact in subject.pack.facts)
        self._language = subject.topic.language
        self.text = fold("\n".join([passage(subject.topic.sections), *quotes]))
        self._figures = figures(
            f"{self.text} {in_digits(self.text, self._language)}", self._language
        )
        self._addresses = {_plain_address(found) for found in markup.addresses(self.text)} | {
            word.strip(".,;:()<>\"'") for word in self.text.split() if "@" in word
        }

    def inventions(self, block: Block) -> Iterator[Problem]:
        """The figures in tables and charts, and the addresses, that the manual does not have."""
        for found in walk(block):
            if made_up := sorted(self._data_figures(found) - self._figures):
                message = (
                    f"A {found.type} shows {', '.join(made_up)}, which the manual does not state. "
                    "Use only the manual's figures, or leave the block out."
                )
                yield Problem(code="figure_not_in_source", message=message)
            for address in self.foreign_addresses("\n".join(texts(found))):
                message = f"The address {address[:80]} is not in the manual. Remove it."
                yield Problem(code="link_not_in_source", message=message)

    def foreign_addresses(self, text: str) -> list[str]:
        return [one for one in markup.addresses(text) if _plain_address(one) not in self._addresses]

    def foreign_figures(self, text: str) -> list[str]:
        return sorted(figures(text, self._language) - self._figures)

    def _data_figures(self, block: Block) -> set[str]:
        if isinstance(block, Chart):
            return figures("\n".join(texts(block)), self._language) | _values(block)
        if isinstance(block, Table):
            # A first column that only counts the rows states nothing.
            counted = all(row[0].rstrip(".") == str(at) for at, row in enumerate(block.rows, 1))
            cells = (cell for row in block.rows for cell in row[counted:])
            return figures("\n".join([*block.headers, *cells]), self._language)
        return set()


def missed_facts(root: Container, subject: Subject) -> tuple[str, ...]:
    """The required facts whose figures, or the answers to whose blanks, the lesson leaves out."""
    taught = [block for block in walk(root) if not isinstance(block, QuizItem)]
    return left_out_of("\n".join(text for block in taught for text in _shown(block)), subject)


def left_out_of(plain_text: str, subject: Subject) -> tuple[str, ...]:
    text = with_plain_figures(plain_text, subject.topic.language)
    return tuple(fact.id for fact in subject.pack.required if not _teaches(text, fact, subject))


def redundancies(root: Container) -> Iterator[str]:
    """A warning only: a table that sums up the steps before it is good teaching."""
    for parent in walk(root):
        siblings = parent.children if isinstance(parent, Container) else ()
        said = [(block.type, set(words(" ".join(texts(block))))) for block in siblings]
        for (first, some), (second, others) in combinations(said, 2):
            if some and len(some & others) / len(some | others) > REDUNDANT_ABOVE:
                yield f"A {first} and a {second} beside it say the same thing."


def _teaches(text: str, fact: Fact, subject: Subject) -> bool:
    """`text` has its figures in plain spelling, which reads as English does."""
    language = subject.topic.language
    stated = figures(fact.text, language)
    answers = [with_plain_figures(one, language) for one in subject.blank_answers.get(fact.id, ())]
    if stated or answers:
        return stated <= figures(text, "en") and all(has_phrase(text, one) for one in answers)
    own = _stems(fact.text, language)
    return len(own & _stems(text, language)) >= LEAST_SHARED_WORDS * len(own)


def _stems(text: str, language: Language) -> set[str]:
    return {stem(word, language) for word in words(text) if len(word) > 3}


def _shown(block: Block) -> list[str]:
    if isinstance(block, Chart):
        return [*texts(block), *_values(block)]
    return [
        text if isinstance(block, CodeBlock) else markup.unescaped(as_captions(text))
        for text in texts(block)
    ]


def _values(chart: Chart) -> set[str]:
    return {f"{Decimal(str(value)).normalize():f}" for value in chart.values}


def _plain_address(address: str) -> str:
    bare = fold(address).removeprefix("mailto:").removeprefix("https://").removeprefix("http://")
    return bare.rstrip("/")
