"""Arranging a course's themes in modules."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from operator import itemgetter

from pydantic import Field

from skillnet.authoring.by_model.prompts import repair_prompt, unreadable
from skillnet.authoring.drafts import ProposedNode
from skillnet.authoring.fixed.generation.prompts import structure_prompt
from skillnet.authoring.fixed.generation.steps import PlannedModule
from skillnet.base.catalogs import say
from skillnet.base.llm.interface import Model, NoModel
from skillnet.base.llm.json_answers import Entry, Text, Unfit, nonsense, read_answer, read_entry
from skillnet.base.values import Language
from skillnet.courses.modules import MOST_MODULES
from skillnet.documents.sections import Section

_LESSONS_A_MODULE = 3


class _WrittenModule(Entry):
    title: Text = Field(min_length=1, max_length=200)
    summary: Text = Field(default="", max_length=2000)
    lessons: list[int]


def modules(
    model: Model | None,
    title: str,
    themes: Sequence[ProposedNode],
    manual: Sequence[Section],
    language: Language,
) -> list[PlannedModule]:
    with suppress(NoModel):
        if model:
            return _by_model(model, title, themes, language)
    return _by_chapter(themes, manual) or _in_even_parts(title, themes, language)


def _by_model(
    model: Model, title: str, themes: Sequence[ProposedNode], language: Language
) -> list[PlannedModule]:
    prompt = structure_prompt(title, themes, language)
    try:
        return _read(model.complete(prompt).text, themes)
    except Unfit as unfit:
        repair = repair_prompt(prompt, [unreadable(str(unfit))])
    try:
        return _read(model.complete(repair).text, themes)
    except Unfit:
        raise nonsense("structure") from None


def _read(text: str, themes: Sequence[ProposedNode]) -> list[PlannedModule]:
    """A lesson named twice stays where it first was; one left out follows the lesson before it."""
    written = [read_entry(_WrittenModule, entry) for entry in read_answer(text, "modules")[0]]
    if len(written) > MOST_MODULES:
        raise Unfit(f"A course has at most {MOST_MODULES} modules.")
    home: dict[int, int] = {}
    for place, module in enumerate(written):
        for number in module.lessons:
            home.setdefault(number, place)
    numbers = range(1, len(themes) + 1)
    if 2 * len(home.keys() & numbers) < len(themes):
        raise Unfit("Most lessons are in no module. Name each one by its number.")
    held: list[list[ProposedNode]] = [[] for _ in written]
    place = 0
    for number, theme in zip(numbers, themes, strict=True):
        place = home.get(number, place)
        held[place].append(theme)
    return [
        PlannedModule(title=module.title, summary=module.summary, themes=tuple(own))
        for module, own in zip(written, held, strict=True)
        if own
    ]


def _by_chapter(themes: Sequence[ProposedNode], manual: Sequence[Section]) -> list[PlannedModule]:
    """By the highest headings that tell themes apart; none where most would hold one lesson."""
    paths = {section.key: section.path for section in manual}
    for depth in (1, 2):
        under = [(paths[theme.source_headings[-1]][:depth], theme) for theme in themes]
        chapters = [
            PlannedModule(title=path[-1][:200], themes=tuple(theme for _, theme in own))
            for path, own in groupby(under, itemgetter(0))
        ]
        if 1 < len(chapters) <= min(len(themes) * 2 / 3, MOST_MODULES):
            return chapters
    return []


def _in_even_parts(
    title: str, themes: Sequence[ProposedNode], language: Language
) -> list[PlannedModule]:
    """Named after the course, since a module's name is also that of the skill it gives."""
    count = math.ceil(len(themes) / _LESSONS_A_MODULE)
    cuts = [len(themes) * part // count for part in range(count + 1)]
    return [
        PlannedModule(
            title=say(language, "{title}, part {number}", title=title[:180], number=number)
            if count > 1
            else title,
            themes=tuple(themes[start:end]),
        )
        for number, (start, end) in enumerate(pairwise(cuts), 1)
    ]
