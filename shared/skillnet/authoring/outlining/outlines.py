"""A manual's sections as an outline of topics, each with at most eight rules."""

from collections.abc import Sequence

from skillnet.authoring.drafts import MOST_NODES, Outline
from skillnet.authoring.outlining import grouping
from skillnet.authoring.outlining.describing import described
from skillnet.authoring.outlining.plan import Plan
from skillnet.authoring.outlining.stretches import Run
from skillnet.authoring.outlining.titles import manual_title
from skillnet.base.errors import Invalid
from skillnet.base.values import Language
from skillnet.documents.sections import Section

# The words from which a chapter's opening is more than a preamble.
_GROUNDWORK = 150


def outline(sections: Sequence[Section], language: Language, density: int) -> Outline:
    """Density runs from 1, a few long nodes, to 5, many short ones."""
    if density not in grouping.SIZES:
        raise Invalid("density_out_of_range", "The density must be from 1 to 5.")
    return _outline(Plan(sections, language, grouping.SIZES[density]))


def lesson_outline(sections: Sequence[Section], language: Language, density: int) -> Outline:
    """For a course of fixed lessons."""
    return _outline(Plan(sections, language, grouping.SIZES[density].of_a_fixed_lesson()))


def _outline(plan: Plan) -> Outline:
    if not plan.body:
        raise Invalid(
            "too_little_to_teach",
            "This manual has nothing to teach from: it has no text but a cover or references.",
        )
    found = plan.runs(plan.body)
    runs = [run for run, _ in grouping.within_limit(found, [None] * len(found), MOST_NODES)]
    if len(runs) == 1 and (title := manual_title(plan.manual[0])):
        nodes = [described(runs[0], title, plan.language)]
    else:
        nodes = plan.nodes(runs)
    nodes = [node.but(prerequisites=_groundwork(place, runs)) for place, node in enumerate(nodes)]
    return Outline(nodes=plan.with_a_critical_node(nodes))


def _groundwork(place: int, runs: Sequence[Run]) -> tuple[int, ...]:
    """The topic that opens this one's chapter, if it says enough to build on."""
    parent = runs[place][0].section.path[:-1]
    is_chapter = any(run[0].section.path[: len(parent)] != parent for run in runs)
    for earlier, run in enumerate(runs[:place] if is_chapter else ()):
        if sum(each.words for each in run if each.section.path == parent) >= _GROUNDWORK:
            return (earlier,)
    return ()
