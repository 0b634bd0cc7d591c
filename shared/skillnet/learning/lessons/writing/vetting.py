"""What a model may write in a lesson, and how the page tells its words from the manual's.

A model writes a scene, examples and practice, and each is marked as that. Callouts, steps and
tables are the server's alone, so whatever looks like a rule is one.
"""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from skillnet.base.catalogs import say
from skillnet.base.text import fold, words
from skillnet.base.values import Language
from skillnet.exercises.grading import solution
from skillnet.exercises.items import BLANK, Item
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.grounding import Finding, Source
from skillnet.learning.lessons.language import Problem, tree
from skillnet.learning.lessons.writing.reading import accepted
from skillnet.learning.lessons.writing.references import LABEL, References

WRITERS_BLOCKS = ("Stack", "TextContent", "Card", "CodeBlock", "Chart", "QuizItem")
MOST_SCENE_CHARACTERS = 500

_OWN_MARK = re.compile(r"(?i)^(?:picture this|imagina esto|(?:an )?example|ejemplo)[.:] +")
_QUOTED = re.compile(r'"([^"]+)"')
_TOLD = {
    "figure": "{} is not in the manual. Only the story of an example may make up a figure, "
    "and never that of a fee or a deposit.",
    "address": "The address or phone number {} is not in the manual. Remove it.",
    "rule": '"{}" states a rule, or comes too near one of the manual\'s sentences. Place the rule '
    "by its label, and tell only what someone does, in other words.",
}


def as_scene(text: str, language: Language) -> str:
    mark = say(language, "Picture this.")
    return f"*{mark}* {_OWN_MARK.sub('', text)}"


def as_example(text: str, language: Language, stress: str = "") -> str:
    mark = say(language, "Made-up example:")
    return f"{stress}{mark}{stress} {_OWN_MARK.sub('', text)}"


class Vetting:
    def __init__(self, subject: Subject, references: References) -> None:
        self.source = Source(subject.text, subject.topic.language)
        self._language = subject.topic.language
        self._references = references
        self._listings = [
            f"\n{block.text}\n"
            for section in subject.topic.sections
            for block in section.blocks
            if block.kind == "code"
        ]

    def problems(self, block: tree.Block, place: int) -> Iterator[Problem]:
        """Of a top-level block at this place."""
        if place == 0 and isinstance(block, tree.TextContent) and not self.labels_in(block):
            if len(block.text) > MOST_SCENE_CHARACTERS:
                yield Problem(code="long_scene", message="Cut the lead to three short sentences.")
            yield from self._prose(block.text, in_example=False)
        else:
            yield from self._within(block, in_example=False)

    def shown(self, block: tree.Block, place: int) -> tree.Block:
        """A sound top-level block, with the manual's words written in and the model's marked."""
        if place == 0 and isinstance(block, tree.TextContent) and not self.labels_in(block):
            return tree.TextContent(text=as_scene(block.text, self._language), variant="lead")
        return self._marked(block)

    def labels_in(self, block: tree.Block) -> list[str]:
        holders = (it for it in tree.walk(block) if isinstance(it, tree.TextContent | tree.Callout))
        return [label for it in holders for label in self._references.named_by(it.text)]

    def key_problems(self, item: Item) -> Iterator[Problem]:
        """A key says what is right, so it can state a rule too."""
        answer, source = solution(item), self.source
        match item.item_type:
            case "fill_blank":
                whole = item.question
                for word in answer:
                    whole = whole.replace(BLANK, word, 1)
                spellings = " ; ".join(accepted(item))
                sound = source.states(whole) and not any(source.inventions(spellings))
                fault = "Its sentence, once filled, must be one of the manual's, word for word."
            case "order_steps":
                at = [source.folded.find(fold(step).rstrip(".")) for step in answer]
                sound = all(map(source.states, answer)) and at == sorted(at)
                fault = "Its steps must be the manual's, word for word and in the manual's order."
            case "true_false":
                sound = answer == ("true",) or not source.states(item.question)
                fault = "Its key marks a sentence of the manual as false."
            case _:
                sound = not source.reverses(answer[0])
                fault = "The option that its key marks right goes against the manual."
        if not sound:
            yield Problem(code="key_against_manual", message=f'"{item.question[:80]}": {fault}')

    def _within(self, block: tree.Block, in_example: bool) -> Iterator[Problem]:
        match block:
            case tree.Stack() | tree.Card():
                for title in tree.texts(block):
                    yield from self._prose(title, in_example=False)
                for child in block.children:
                    yield from self._within(child, in_example or _is_example(block))
            case _ if self.labels_in(block):
                return
            case tree.TextContent() if in_example or LABEL.search(block.text):
                yield from self._prose(block.text, in_example=in_example)
            case tree.QuizItem():
                yield from self._question(block, in_example)
            case tree.Chart():
                yield from self._chart(block)
            case tree.CodeBlock():
                quoted = map(words, _QUOTED.findall(self.source.folded))
                listed = any(f"\n{block.code.strip()}\n" in each for each in self._listings)
                if not listed and words(block.code) not in quoted:
                    message = "A CodeBlock must be a listing or a quotation of the manual, exactly."
                    yield Problem(code="code_not_in_source", message=message)
            case _:
                message = (
                    f'A {block.type} of your own ("{tree.shown_text(block)[:60]}") could be taken '
                    "for a rule. Place rules, steps and tables by their labels. Your own words go "
                    "in the lead, or in a TextContent inside a Card."
                )
                yield Problem(code="own_words_as_rule", message=message)

    def _prose(self, text: str, in_example: bool) -> Iterator[Problem]:
        for label in LABEL.findall(text):
            message = f"{label} must be a listed label, in a TextContent that holds only labels."
            yield Problem(code="label_misplaced", message=message)
        yield from _told(self.source.findings(LABEL.sub("", text), in_example=in_example))

    def _question(self, quiz: tree.QuizItem, in_example: bool) -> Iterator[Problem]:
        if quiz.item_type == "fill_blank":
            # The key's check holds its sentence to the manual.
            return
        # The statement of a true-or-false question is its answer.
        yield from self._prose(quiz.question, in_example and quiz.item_type == "test")
        for option in quiz.options:
            yield from _told(self.source.inventions(option))

    def _chart(self, chart: tree.Chart) -> Iterator[Problem]:
        for text in tree.texts(chart):
            yield from self._prose(text, in_example=False)
        for label, value in zip(chart.labels, chart.values, strict=True):
            figure = f"{Decimal(str(value)).normalize():f}"
            if not self.source.pairs(label, figure):
                message = (
                    f'A Chart shows {figure} for "{label}", which the manual does not state. '
                    "Name each figure in the words of the manual's sentence or row."
                )
                yield Problem(code="figure_not_in_source", message=message)

    def _marked(self, block: tree.Block) -> tree.Block:
        match block:
            case tree.Stack() | tree.Card():
                children = tuple(map(self._marked, block.children))
                if isinstance(block, tree.Stack) or not _is_example(block):
                    return tree.Stack(children=children)
                return tree.Card(title=as_example(block.title, self._language), children=children)
            case _ if labels := self.labels_in(block):
                return self._references.as_block(labels)
            case tree.TextContent():
                return block.but(variant="body")
        return block


def _is_example(block: tree.Block) -> bool:
    """A Card that holds a story or a question, and not only the manual's words."""
    return isinstance(block, tree.Card) and any(
        isinstance(it, tree.QuizItem | tree.TextContent) and not LABEL.search(tree.texts(it)[0])
        for it in tree.walk(block)
    )


def _told(findings: Iterable[Finding]) -> Iterator[Problem]:
    for kind, text in findings:
        yield Problem(code=f"{kind}_not_in_source", message=_TOLD[kind].format(text[:160]))
