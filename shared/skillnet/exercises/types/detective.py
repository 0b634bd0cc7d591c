"""`detective_textual`: pieces of evidence to be joined, saying how each two are linked."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Literal, Self

from pydantic import Field, model_validator

from skillnet.base.values import Language
from skillnet.exercises.exercise import Content, Excerpt, Fault, View, mixed, repeats
from skillnet.exercises.open_answers import Criterion, OpenExercise, has_words, with_ideas
from skillnet.exercises.validators.base import (
    Advice,
    Filled,
    Finding,
    Shape,
    Solution,
    Word,
    require_distinct,
    set_share,
)
from skillnet.exercises.validators.links import Connection, connections_in, link_faults, link_name
from skillnet.exercises.validators.sent import Sent
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import keywords_found


class DetectiveContent(Content):
    evidence: list[Excerpt] = Field(min_length=3, max_length=10)


class ExpectedConnection(Connection):
    keywords: list[Word] = Field(alias="requiredKeywords", default_factory=list)

    def is_explained_by(self, relationship: object) -> bool:
        return 2 * keywords_found(relationship, self.keywords) >= len(self.keywords)


class DetectiveSolution(Solution):
    expected: Filled[list[ExpectedConnection]] = Field(alias="expectedConnections")

    @model_validator(mode="after")
    def _each_pair_once(self) -> Self:
        require_distinct(self.expected, lambda link: link.pair, "connections")
        return self

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        special = rules.settings.special_rules
        sent, key = connections_in(answer), {link.pair: link for link in self.expected}
        right, wrong = [], []
        for pair, entry in sent.items():
            link = key.get(pair)
            if link is None:
                wrong.append({"from": entry["from"], "to": entry["to"], "reason": "not_connected"})
            elif special.validate_keywords and not link.is_explained_by(entry.get("relationship")):
                wrong.append({**link.ends(), "reason": "too_few_keywords"})
            else:
                right.append(link.ends())
        details = {
            "correctCount": len(right),
            "totalExpected": len(key),
            "correctConnections": right,
            "incorrectConnections": wrong,
        }
        advice: list[Advice] = ["more_links"] if key.keys() - sent.keys() else []
        if len(right) < len(key.keys() & sent.keys()):
            advice.append("explain_links")
        hits = len(right) if len(right) >= min(special.min_connections, len(key)) else 0
        share = set_share(hits, len(key), len(sent))
        return Finding(share, [link_name(each) for each in wrong], details, advice)


class DetectiveView(View):
    type: Literal["detective_textual"] = "detective_textual"
    evidence: list[Excerpt]
    # How many there are to find.
    links: int


class ExplainedConnection(Connection):
    relationship: str


class DetectiveAnswer(Shape):
    connections: list[ExplainedConnection]


class Detective(OpenExercise):
    answered_with = DetectiveAnswer
    adjustable = frozenset({"minCorrectConnections", "validateKeywords"})

    type: Literal["detective_textual"] = "detective_textual"
    content: DetectiveContent
    solution: DetectiveSolution

    def faults(self) -> Iterator[Fault]:
        titles, field = (
            [each.title for each in self.content.evidence],
            "solution.expectedConnections",
        )
        yield from repeats("content.evidence", titles)
        yield from link_faults(field, self.solution.expected, titles)
        for at, link in enumerate(self.solution.expected):
            yield from repeats(f"{field}.{at}.requiredKeywords", link.keywords)

    def laid_out(self, chance: Random, settings: Settings) -> DetectiveView:
        by_title = {each.title: each for each in self.content.evidence}
        evidence = [by_title[title] for title in mixed(by_title, chance)]
        return DetectiveView(evidence=evidence, links=len(self.solution.expected))

    def is_read(self, settings: Settings) -> bool:
        return settings.special_rules.validate_keywords

    def criteria(self, answer: Sent, settings: Settings) -> list[Criterion]:
        """Code knows which links are right, so only their explanations are read.

        As in the validator, there are as many as the key has or as were sent, whichever is more.
        """
        sent, key = connections_in(answer), {link.pair: link for link in self.solution.expected}
        needed = min(settings.special_rules.min_connections, len(key))
        too_few = len(sent.keys() & key.keys()) < needed
        criteria = []
        for pair, entry in sent.items():
            part = link_name(entry)
            if link := key.get(pair):
                text = f"Under “{link_name(link.ends())}”, says rightly how the two are linked."
                missed = too_few or not has_words(entry.get("relationship"))
                criteria.append(Criterion(with_ideas(text, link.keywords), 1, missed, part))
            else:
                criteria.append(Criterion(part, missed=True, part=part))
        unfound = Criterion("Finds another link.", missed=True)
        return criteria + [unfound] * (len(key) - len(sent))

    def task(self) -> list[str]:
        return [f"{each.title}: {each.text}" for each in self.content.evidence]

    def said(self, answer: Sent) -> dict[str, object]:
        sent = connections_in(answer)
        return {
            link_name(link.ends()): sent[link.pair].get("relationship")
            for link in self.solution.expected
            if link.pair in sent
        }

    def key_answer(self) -> DetectiveAnswer:
        links = [
            {**link.ends(), "relationship": ", ".join(link.keywords)}
            for link in self.solution.expected
        ]
        return DetectiveAnswer.model_validate({"connections": links})

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [
            (link_name(link.ends()), ", ".join(link.keywords)) for link in self.solution.expected
        ]
