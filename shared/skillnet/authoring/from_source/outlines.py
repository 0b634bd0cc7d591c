"""A manual's sections as an outline of nodes, each of which can fill its questions."""

from collections.abc import Sequence
from functools import cache

from skillnet.authoring.drafts import MOST_NODES, Outline, ProposedNode
from skillnet.authoring.from_source import grouping, naming
from skillnet.authoring.from_source.candidates import LAST_RESORT, PASSABLE, SOUND
from skillnet.authoring.from_source.grouping import Run, word_count
from skillnet.authoring.from_source.packs import is_ready, material_of
from skillnet.authoring.from_source.study import Study, studied
from skillnet.base.errors import Invalid
from skillnet.base.values import Language
from skillnet.courses.content import Criticality
from skillnet.documents.sections import Section

# The words a node aims at, by density.
_TARGET_WORDS = {1: 1200, 2: 850, 3: 550, 4: 380, 5: 250}
_FEWEST_WORDS = 120
# The words from which a node is not merged for the sake of more questions.
_FULL_LESSON = 300
_WORDS_A_MINUTE = 140
_MINUTES_FOR_QUESTIONS = 4
# The words from which a chapter's opening is more than a preamble.
_GROUNDWORK = 150
# The share of a node's statements that bind or warn, from which it may be critical.
_GRAVE = 0.12


def outline(sections: Sequence[Section], language: Language, density: int) -> Outline:
    """Density runs from 1, a few long nodes, to 5, many short ones."""
    if density not in _TARGET_WORDS:
        raise Invalid("density_out_of_range", "The density must be from 1 to 5.")
    study = studied(tuple(sections), language)
    cut = grouping.runs(study.body, _target(word_count(study.body), density), study)
    # A very short manual may have to do with weaker questions.
    plan = _plan(cut, study, SOUND) or _plan(cut, study, PASSABLE) or _plan(cut, study, LAST_RESORT)
    if not plan:
        raise Invalid(
            "too_little_to_teach",
            "This manual has too little to teach from: a course needs about ten full sentences "
            "that state rules, figures, steps or definitions.",
        )
    runs, levels = list(plan), list(plan.values())
    nodes = []
    for place, title in enumerate(naming.titles(runs, sections[0], language)):
        run = runs[place]
        pack = material_of(run, levels[place], study).pack
        nodes.append(
            ProposedNode(
                title=title,
                summary=naming.summary(run, title, pack, study),
                outcome=naming.outcome(title, pack, language),
                criticality=levels[place],
                source_headings=tuple(section.key for section in run),
                prerequisites=_prerequisites(place, runs, study),
                estimated_minutes=_MINUTES_FOR_QUESTIONS + -(-word_count(run) // _WORDS_A_MINUTE),
            )
        )
    return Outline(nodes=tuple(nodes))


def _plan(cut: Sequence[Run], study: Study, floor: float) -> dict[Run, Criticality]:
    """The runs merged until each is ready at its criticality; empty if that cannot be done."""

    @cache
    def ready(run: Run, criticality: Criticality) -> bool:
        # A node that stands well alone is not merged just to improve its extra questions.
        least = min(floor, PASSABLE) if criticality == "critical" else floor
        return is_ready(run, criticality, study, least)

    runs = grouping.merged(cut, lambda run: ready(run, "recommended"), MOST_NODES)
    if not runs:
        return {}
    gravest = _gravest(runs, study)
    grave = {section.key for run in gravest for section in run}

    def level(run: Run) -> Criticality:
        return _criticality(run, any(section.key in grave for section in run), study)

    def settled(run: Run) -> Criticality:
        """A full lesson short of questions is only recommended. A course needs one critical."""
        may_yield = word_count(run) >= _FULL_LESSON and gravest[0][0] not in run
        return "recommended" if may_yield and not ready(run, level(run)) else level(run)

    runs = grouping.merged(runs, lambda run: ready(run, settled(run)), MOST_NODES)
    return {run: settled(run) for run in runs} if all(ready(r, settled(r)) for r in runs) else {}


def _target(total: int, density: int) -> int:
    """A short manual still gets several nodes, and a very long one no more than the limit."""
    wanted = min(_TARGET_WORDS[density], total // (2 + density))
    return max(wanted, _FEWEST_WORDS, total // (MOST_NODES - 10))


def _gravity(run: Run, study: Study) -> float:
    said = [statement for section in run for statement in study.by_section[section.key]]
    binding = sum(bool(study.lexicon.obligation.search(s.text)) for s in said)
    warning = sum(0.2 + study.is_rule(s) for s in said if study.lexicon.hazard.search(s.text))
    # The constant keeps one "must" in a tiny node from outweighing ten in a full one.
    return (binding + 2 * warning) / (len(said) + 5)


def _gravest(runs: Sequence[Run], study: Study) -> list[Run]:
    """At least one, and at most half: if everything is critical, nothing is."""
    ranked = sorted(runs, key=lambda run: -_gravity(run, study))
    return ranked[:1] + [
        run for run in ranked[1 : len(runs) // 2] if _gravity(run, study) >= _GRAVE
    ]


def _criticality(run: Run, grave: bool, study: Study) -> Criticality:
    if grave:
        return "critical"
    said = [statement for section in run for statement in study.by_section[section.key]]
    practical = sum(
        study.kind(s) != "fact" or bool(study.lexicon.hazard.search(s.text)) for s in said
    )
    return "recommended" if practical >= 0.15 * len(said) else "contextual"


def _prerequisites(place: int, runs: Sequence[Run], study: Study) -> tuple[int, ...]:
    """The node that opens this one's chapter, else the glossary whose terms it uses."""
    first = runs[place][0]
    for earlier in range(place - 1, -1, -1):
        for section in runs[earlier]:
            depth = len(section.path)
            is_chapter = any(grouping.kinship(section, run[0]) < depth for run in runs[1:])
            grounds = word_count([section]) >= _GROUNDWORK and first.path[:-1] == section.path
            if is_chapter and grounds:
                return (earlier,)
    used = study.stems(" ".join(section.text for section in runs[place]))
    for earlier in range(place):
        said = (s for section in runs[earlier] for s in study.by_section[section.key])
        if sum(s.form == "definition" and study.stems(s.lead) <= used for s in said) >= 3:
            return (earlier,)
    return ()
