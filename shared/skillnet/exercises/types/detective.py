"""`detective_textual`: pieces of evidence to be joined, saying how each two are linked."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Literal, Self

from pydantic import Field, model_validator

from skillnet.base.values import Language
from skillnet.exercises.exercise import Content, Excerpt, Exercise, Fault, View, mixed, repeats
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


class Detective(Exercise):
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
