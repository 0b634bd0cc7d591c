"""`mapa_conceptual`: ideas to be joined in pairs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import Literal

from pydantic import Field

from skillnet.base.values import Language
from skillnet.exercises.exercise import Content, Exercise, Fault, Line, View, mixed, repeats
from skillnet.exercises.validators.base import Filled, Finding, Shape, Solution, counted, set_share
from skillnet.exercises.validators.links import Connection, connections_in, link_faults, link_name
from skillnet.exercises.validators.sent import Sent
from skillnet.exercises.validators.settings import Rules, Settings


class ConceptMapContent(Content):
    concepts: list[Line] = Field(min_length=3, max_length=12)


class ConceptMapSolution(Solution):
    connections: Filled[list[Connection]]

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        key, sent = {each.pair for each in self.connections}, connections_in(answer)
        wrong = [link_name(entry) for pair, entry in sent.items() if pair not in key]
        hits = len(sent) - len(wrong)
        return replace(
            counted(hits, len(key), wrong),
            share=set_share(hits, len(key), len(sent)),
            advice=["more_links"] if hits < len(key) else [],
        )


class ConceptMapView(View):
    type: Literal["mapa_conceptual"] = "mapa_conceptual"
    concepts: list[str]
    # How many there are to find.
    links: int


class ConceptMapAnswer(Shape):
    connections: list[Connection]


class ConceptMap(Exercise):
    answered_with = ConceptMapAnswer

    type: Literal["mapa_conceptual"] = "mapa_conceptual"
    content: ConceptMapContent
    solution: ConceptMapSolution

    def faults(self) -> Iterator[Fault]:
        yield from repeats("content.concepts", self.content.concepts)
        yield from link_faults(
            "solution.connections", self.solution.connections, self.content.concepts
        )

    def laid_out(self, chance: Random, settings: Settings) -> ConceptMapView:
        return ConceptMapView(
            concepts=mixed(self.content.concepts, chance), links=len(self.solution.connections)
        )

    def key_answer(self) -> ConceptMapAnswer:
        return ConceptMapAnswer(connections=self.solution.connections)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [(link.start, link.end) for link in self.solution.connections]
