"""The sentences that an outline puts around the manual's own headings."""

from collections.abc import Sequence
from typing import NamedTuple

from skillnet.base.catalogs import translated
from skillnet.base.languages import (
    ruled,
)
from skillnet.base.values import Language


class Wording(NamedTuple):
    untitled: str
    covers: str
    explains: str
    explains_its_title: str
    apply: str
    carry_out: str
    explain: str
    conjunction: str
    part: str
    quoted: str


def wording_in(language: Language) -> Wording:
    return Wording(
        untitled=translated(language, "Essentials"),
        covers=translated(language, "Covers {subjects}."),
        explains=translated(language, "What the manual says under {subjects}."),
        explains_its_title=translated(language, "What the manual says on this subject."),
        apply=translated(language, "Apply the manual’s rules on {subjects} in your daily work."),
        carry_out=translated(language, "Carry out the steps under {subjects} in the right order."),
        explain=translated(language, "Explain the main points of {subjects} in your own words."),
        conjunction=translated(language, "and"),
        part=translated(language, "{title} (part {number})"),
        quoted=translated(language, "“{text}”"),
    )


def series(parts: Sequence[str], language: Language) -> str:
    if len(parts) < 2:
        return "".join(parts)
    joint = wording_in(language).conjunction
    sound = parts[-1].lstrip("«").lower()
    if ruled(language) == "es" and sound.startswith(("i", "hi")) and not sound.startswith("hie"):
        joint = "e"
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}"
