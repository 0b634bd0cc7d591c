"""Topics for some or all of a manual, with no model."""

from collections.abc import Collection, Sequence
from functools import cached_property

from skillnet.authoring.drafts import ProposedNode
from skillnet.authoring.outlining import grouping
from skillnet.authoring.outlining.by_heading import runs_by_heading
from skillnet.authoring.outlining.describing import described, gravity
from skillnet.authoring.outlining.likeness import Vocabulary
from skillnet.authoring.outlining.stretches import Run, Stretch, stretches
from skillnet.authoring.outlining.titles import titles
from skillnet.authoring.rules import Rule, find_rules
from skillnet.authoring.rules.matter import matter_of
from skillnet.base.languages import (
    primary,
    ruled,
)
from skillnet.base.values import Language
from skillnet.documents.sections import Section


class Plan:
    """One manual, read once."""

    def __init__(self, manual: Sequence[Section], language: Language, size: grouping.Size) -> None:
        self.manual = manual
        self.language: Language = primary(language)
        self.size = size
        self.rules = find_rules(manual, language)
        # Without rules to tell by, a short chapter would pass for a cover.
        self.matter = matter_of(manual, self.rules) if ruled(language) else {}
        self.stretches = stretches(manual, self.rules, size.most_rules)
        self.body = [each for each in self.stretches if each.section.key not in self.matter]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        texts = (f"{each.section.heading} {each.text}" for each in self.stretches)
        return Vocabulary(texts, (each.heading for each in self.manual), self.language)

    def runs(self, some: Sequence[Stretch]) -> list[Run]:
        """No run joins stretches that have others of the body between them."""
        if not some:
            return []
        top = min(
            grouping.kinship(self.body[0].section, each.section) for each in self.body or some
        )
        taught = {*self.body, *some}
        places = {it: at for at, it in enumerate(filter(taught.__contains__, self.stretches))}
        groups: list[list[Stretch]] = []
        for each in some:
            if groups and places[groups[-1][-1]] + 1 == places[each]:
                groups[-1].append(each)
            else:
                groups.append([each])
        if not ruled(self.language):
            return [run for it in groups for run in runs_by_heading(it, top, self.size.words)]
        return [
            run
            for group in groups
            for run in grouping.runs(
                group, grouping.subjects(group, top, self.vocabulary), self.size, self.vocabulary
            )
        ]

    def nodes(self, runs: Sequence[Run]) -> list[ProposedNode]:
        named = titles(runs, self.vocabulary, self.language)
        return [described(*each, self.language) for each in zip(runs, named, strict=True)]

    def rules_of(self, node: ProposedNode) -> list[Rule]:
        """Those of the body."""
        keys = set(node.source_headings).difference(self.matter)
        return [it for it in self.rules if it.section in keys and it.stands_in(node.source_parts)]

    def holding(self, keys: Collection[str]) -> list[Stretch]:
        return [each for each in self.stretches if each.section.key in keys]

    def with_a_critical_node(self, nodes: Sequence[ProposedNode]) -> tuple[ProposedNode, ...]:
        """The gravest, if none is: a course needs a topic that completes it."""
        if any(node.criticality == "critical" for node in nodes):
            return tuple(nodes)

        def weight(node: ProposedNode) -> tuple[bool, int, int]:
            rules = self.rules_of(node)
            in_body = any(key not in self.matter for key in node.source_headings)
            return in_body, gravity(rules), sum(1 + rule.harm for rule in rules)

        main = max(nodes, key=weight)
        return tuple(node.but(criticality="critical") if node is main else node for node in nodes)
