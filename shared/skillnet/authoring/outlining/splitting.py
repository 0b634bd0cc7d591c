"""Holding a model's outline to the manual's rules: none skipped, and at most eight to a topic."""

from collections import Counter
from collections.abc import Sequence

from skillnet.authoring.drafts import MOST_NODES, Outline, ProposedNode
from skillnet.authoring.outlining import grouping
from skillnet.authoring.outlining.describing import criticality, described
from skillnet.authoring.outlining.plan import Plan
from skillnet.authoring.outlining.stretches import Run, Stretch, rules_in, sections_in, words_in
from skillnet.authoring.outlining.titles import numbered, subtitles
from skillnet.base.languages import (
    ruled,
)
from skillnet.base.values import Language, Notice
from skillnet.courses.content import MOST_REQUIRED_FACTS, graver
from skillnet.documents.sections import Section

_LONGEST_TITLE = 180
# More is no longer one sitting, however few rules it holds.
_MOST_WORDS = 4000


def held_to_the_rules(
    outline: Outline, manual: Sequence[Section], language: Language, density: int
) -> Outline:
    """A topic that needs no change is left as the model wrote it."""
    plan = Plan(manual, language, grouping.SIZES[density])
    held = _stretches_of(outline.nodes, plan)
    taken = {each for own in held for each in own}
    ruling = {rule.section for rule in plan.rules}
    if not ruled(language):
        # Any section may hold rules.
        ruling = {section.key for section in manual}
    skipped = [each for each in plan.body if each not in taken and each.section.key in ruling]
    # Each run, with the place in the model's outline of the topic that it comes from.
    runs: list[tuple[Run, int | None]] = [
        (run, place) for place, own in enumerate(held) for run in _divided(own, plan)
    ]
    order = {each: place for place, each in enumerate(plan.stretches)}
    for run in plan.runs(skipped):
        earlier = [at for at, (other, _) in enumerate(runs) if order[other[0]] < order[run[0]]]
        runs.insert(max(earlier, default=-1) + 1, (run, None))
    limited = grouping.within_limit([run for run, _ in runs], [at for _, at in runs], MOST_NODES)
    runs = [(tuple(sorted(set(run), key=order.__getitem__)), runs[at][1]) for run, at in limited]
    nodes = _nodes(runs, outline.nodes, plan)
    warnings = (*outline.warnings, *_notices(skipped, language))
    return Outline(nodes=plan.with_a_critical_node(nodes), warnings=warnings)


def _stretches_of(nodes: Sequence[ProposedNode], plan: Plan) -> list[list[Stretch]]:
    """A section that has to be divided goes only to the first topic that names it."""
    taken: set[Stretch] = set()
    found = []
    for node in nodes:
        own = plan.holding(set(node.source_headings))
        found.append([each for each in own if each.is_whole or each not in taken])
        taken.update(own)
    return found


def _divided(own: Sequence[Stretch], plan: Plan) -> list[Run]:
    if len(rules_in(own)) <= MOST_REQUIRED_FACTS and words_in(own) <= _MOST_WORDS:
        return [tuple(own)] if own else []
    if not ruled(plan.language):
        return plan.runs(own)
    # The model has said that these belong together.
    return grouping.runs(own, [None] * len(own), grouping.SIZES[1], plan.vocabulary)


def _nodes(
    runs: Sequence[tuple[Run, int | None]], written: Sequence[ProposedNode], plan: Plan
) -> list[ProposedNode]:
    added = iter(plan.nodes([run for run, origin in runs if origin is None]))
    counts = Counter(origin for _, origin in runs)
    names = {
        origin: iter(
            subtitles([run for run, it in runs if it == origin], plan.vocabulary, plan.language)
        )
        for origin in counts
        if counts[origin] > 1
    }
    nodes = []
    for place, (run, origin) in enumerate(runs):
        if origin is None:
            nodes.append(next(added))
            continue
        node, own = written[origin], described(run, written[origin].title, plan.language)
        if counts[origin] > 1:
            name = next(names[origin])
            title = f"{node.title}: {name}" if name not in ("", node.title) else node.title
            node = node.but(title=title[:_LONGEST_TITLE], estimated_minutes=own.estimated_minutes)
        node = node.but(source_headings=own.source_headings, source_parts=own.source_parts)
        needs = [at for at, (_, it) in enumerate(runs[:place]) if it in node.prerequisites]
        nodes.append(_weighed(node.but(prerequisites=tuple(needs)), plan))
    titles = numbered([node.title for node in nodes], plan.language)
    return [node.but(title=title) for node, title in zip(nodes, titles, strict=True)]


def _weighed(node: ProposedNode, plan: Plan) -> ProposedNode:
    """A model may see harm that no word names, so the graver view stands, but for a cover."""
    if all(key in plan.matter for key in node.source_headings):
        return node.but(criticality="contextual")
    return node.but(criticality=graver(node.criticality, criticality(plan.rules_of(node))))


def _notices(skipped: Sequence[Stretch], language: Language) -> list[Notice]:
    sections = sections_in(tuple(skipped))
    if not sections:
        return []
    names = ", ".join(f"“{section.heading}”" for section in sections[:5])
    names += "…" * (len(sections) > 5)
    if not ruled(language):
        message = f"The model's outline skipped these sections, which were given topics: {names}."
        return [Notice(code="unread_sections_added", message=message, params={"sections": names})]
    message = f"The model's outline skipped sections with rules, which were given topics: {names}."
    return [Notice(code="sections_added", message=message, params={"sections": names})]
