"""Boiling a learner down to a brief. Whatever is left out here never reaches a model."""

import unicodedata

from skillnet.base.text import figures
from skillnet.base.values import Language
from skillnet.courses.revisions import Revision
from skillnet.learning.adaptive.mastery import Progress
from skillnet.learning.adaptive.signals import Signals, remedial, skims
from skillnet.learning.lessons.brief import Brief, Emphasis, Length
from skillnet.learning.profile import formats
from skillnet.learning.profile.profiles_sql import Profile

_MOST_CHARACTERS = 60
_FIGURES_FOR_A_CHART = 3


def brief_for(
    revision: Revision,
    language: Language,
    density: int,
    profile: Profile,
    progress: Progress,
    signals: Signals,
    favoured: Emphasis | None,
) -> Brief:
    stated = figures(" ".join(fact.text for fact in revision.pack.facts), language)
    shape = formats.decide(
        revision.default_ui_format,
        chosen=profile.format_choice,
        # People need to learn their way round before the page starts to change shape.
        inferred=None if profile.calibrating else favoured,
        has_figures=len(stated) >= _FIGURES_FOR_A_CHART,
    )
    need = remedial(progress, signals)
    return Brief(
        **dict(revision.lessons),
        language=language,
        role=normalised(profile.role_title),
        sector=normalised(profile.sector),
        band=progress.band or "neutral",
        bloom=progress.bloom or "understand",
        length=_length(density, profile, skims(signals)),
        ui_format=shape.ui_format,
        emphasis=shape.emphasis,
        remedial=need,
        recap=signals.shaky_prerequisite if need == "recap_prerequisite" else "",
    )


def normalised(title: str | None) -> str:
    """So that "Cashier " and "cashier" share their lessons. Not `fold`: a model reads it."""
    return " ".join(unicodedata.normalize("NFKC", title or "").lower().split())[:_MOST_CHARACTERS]


def _length(density: int, profile: Profile, skimming: bool) -> Length:
    if density <= 2 or profile.preset == "fast" or profile.accessibility.short_blocks:
        return "short"
    if density == 3:
        return "short" if skimming else "medium"
    return "medium" if skimming else "long"
