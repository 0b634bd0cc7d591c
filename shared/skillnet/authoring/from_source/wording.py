"""The sentences that the rules put around the manual's own."""

from collections.abc import Sequence
from typing import NamedTuple

from skillnet.base.values import Language

_LONGEST_SUBJECT = 7


class Wording(NamedTuple):
    complete: str
    complete_rule: str
    complete_figure: str
    complete_two: str
    word_counts: tuple[str, ...]
    which_term: str
    name_term: str
    which_listed: str
    which_cell: str
    situation: str
    reason: str
    which_rule: str
    which_ban: str
    which_duty: str
    order: str
    next_step: str
    a_definition: str
    a_detail: str
    untitled: str
    covers: str
    explains: str
    apply: str
    carry_out: str
    explain: str
    conjunction: str
    part: str


WORDING: dict[Language, Wording] = {
    "en": Wording(
        complete="Complete the sentence{about}{count}",
        complete_rule="Complete the rule{about}{count}",
        complete_figure="Supply the missing figure{about}",
        complete_two="Fill in both blanks{about}",
        word_counts=("", "", " (two words)", " (three words)", " (four words)"),
        which_term="Which term does the manual describe like this? “{meaning}”",
        name_term="Name the term{count}. ____: {meaning}",
        which_listed="Which of these belongs to this list{about}? “{lead}: …”",
        which_cell="{name}: “{row}”. What does the manual give under “{column}”?",
        situation="What does the manual say for this situation? “{condition}, …”",
        reason="What reason does the manual give? “{rule} …”",
        which_rule="Which of these statements agrees with the manual?",
        which_ban="Which of these does the manual tell you NOT to do?",
        which_duty="Which of these does the manual tell you to do?",
        order="Put these steps{about} in order.",
        next_step="Which step{about} comes right after this one? “{step}”",
        a_definition="A term that the manual defines",
        a_detail="A detail of the lesson",
        untitled="Essentials",
        covers="Covers {subjects}.",
        explains="What the manual says under {subjects}.",
        apply="Apply the manual’s rules on {subjects} in your daily work.",
        carry_out="Carry out the steps under {subjects} in the right order.",
        explain="Explain the main points of {subjects} in your own words.",
        conjunction="and",
        part="{title} (part {number})",
    ),
    "es": Wording(
        complete="Completa la frase{about}{count}",
        complete_rule="Completa la norma{about}{count}",
        complete_figure="Indica la cifra que falta{about}",
        complete_two="Rellena ambos huecos{about}",
        word_counts=("", "", " (dos palabras)", " (tres palabras)", " (cuatro palabras)"),
        which_term="¿Qué término describe así el manual? «{meaning}»",
        name_term="Escribe el término{count}. ____: {meaning}",
        which_listed="¿Qué opción figura en esta lista{about}? «{lead}: …»",
        which_cell="{name}: «{row}». ¿Qué indica el manual en «{column}»?",
        situation="¿Qué dice el manual para esta situación? «{condition}, …»",
        reason="¿Qué motivo da el manual? «{rule} …»",
        which_rule="¿Cuál de estas afirmaciones coincide con el manual?",
        which_ban="Según el manual, ¿qué NO se debe hacer?",
        which_duty="Según el manual, ¿qué se debe hacer?",
        order="Ordena estos pasos{about}.",
        next_step="¿Qué paso{about} va justo después de este? «{step}»",
        a_definition="Un término que define el manual",
        a_detail="Un detalle de la lección",
        untitled="Lo esencial",
        covers="Abarca {subjects}.",
        explains="Lo que dice el manual en {subjects}.",
        apply="Aplicar en el trabajo diario las normas de {subjects}.",
        carry_out="Seguir en el orden correcto los pasos de {subjects}.",
        explain="Explicar con tus palabras los puntos principales de {subjects}.",
        conjunction="y",
        part="{title} (parte {number})",
    ),
}


def quoted(text: str, language: Language) -> str:
    return f"“{text}”" if language == "en" else f"«{text}»"


def about(subject: str, language: Language) -> str:
    """Where in the manual a question comes from, since questions are met out of context."""
    if not 0 < len(subject.split()) <= _LONGEST_SUBJECT:
        return ""
    return f" {'from' if language == 'en' else 'de'} {quoted(subject, language)}"


def series(parts: Sequence[str], language: Language) -> str:
    if len(parts) < 2:
        return "".join(parts)
    joint = WORDING[language].conjunction
    sound = parts[-1].lstrip("«").lower()
    if language == "es" and sound.startswith(("i", "hi")) and not sound.startswith("hie"):
        joint = "e"
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}"
