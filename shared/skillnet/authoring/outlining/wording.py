"""The sentences that an outline puts around the manual's own headings."""

from collections.abc import Sequence
from typing import NamedTuple

from skillnet.base.values import Language


class Wording(NamedTuple):
    untitled: str
    covers: str
    explains: str
    apply: str
    carry_out: str
    explain: str
    conjunction: str
    part: str
    quoted: str


WORDING: dict[Language, Wording] = {
    "en": Wording(
        untitled="Essentials",
        covers="Covers {subjects}.",
        explains="What the manual says under {subjects}.",
        apply="Apply the manual’s rules on {subjects} in your daily work.",
        carry_out="Carry out the steps under {subjects} in the right order.",
        explain="Explain the main points of {subjects} in your own words.",
        conjunction="and",
        part="{title} (part {number})",
        quoted="“{}”",
    ),
    "es": Wording(
        untitled="Lo esencial",
        covers="Abarca {subjects}.",
        explains="Lo que dice el manual en {subjects}.",
        apply="Aplicar en el trabajo diario las normas de {subjects}.",
        carry_out="Seguir en el orden correcto los pasos de {subjects}.",
        explain="Explicar con tus palabras los puntos principales de {subjects}.",
        conjunction="y",
        part="{title} (parte {number})",
        quoted="«{}»",
    ),
}


def series(parts: Sequence[str], language: Language) -> str:
    if len(parts) < 2:
        return "".join(parts)
    joint = WORDING[language].conjunction
    sound = parts[-1].lstrip("«").lower()
    if language == "es" and sound.startswith(("i", "hi")) and not sound.startswith("hie"):
        joint = "e"
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}"
