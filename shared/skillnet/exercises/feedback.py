"""Telling a learner what to look at again, without telling them the answer."""

import textwrap
from collections.abc import Mapping

from skillnet.base.values import Language
from skillnet.exercises.exercise import Marking
from skillnet.exercises.validators.base import Advice, Finding
from skillnet.exercises.validators.settings import Rules

_LONGEST_NAME = 70
_MOST_NAMED = 6

_FRAMES: dict[Language, dict[str, str]] = {
    "en": {
        "perfect": "All correct.",
        "in_form": "It has everything that was asked for.",
        "points": "{} of {} points.",
        "review": "Look again at: {}.",
        "more": "{} and {} more",
        "quoted": "“{}”",
    },
    "es": {
        "perfect": "Todo correcto.",
        "in_form": "Tiene todo lo que se pedía.",
        "points": "{} de {} puntos.",
        "review": "Revisa: {}.",
        "more": "{} y {} más",
        "quoted": "«{}»",
    },
}
_ADVICE: dict[Advice, dict[Language, str]] = {
    "choice": {
        "en": "Read the question again, and look for what the lesson says about it.",
        "es": "Vuelve a leer la pregunta y busca qué dice la lección sobre ella.",
    },
    "order": {
        "en": "Think about what has to be done before each step.",
        "es": "Piensa qué hay que hacer antes de cada paso.",
    },
    "gaps": {"en": "Every gap has to be right.", "es": "Hay que acertar todos los huecos."},
    "stray_words": {
        "en": "Take out the words that answer no clue.",
        "es": "Quita las palabras que no responden a ninguna pista.",
    },
    "more_links": {"en": "There are more links to find.", "es": "Quedan conexiones por encontrar."},
    "explain_links": {
        "en": "Say more exactly how the two are linked.",
        "es": "Explica con más precisión qué relación tienen.",
    },
    "sentences": {
        "en": "Give each a different sentence of the length asked for, using the lesson's terms.",
        "es": "Escribe en cada caso una frase distinta, con la extensión pedida y los términos "
        "de la lección.",
    },
    "length": {
        "en": "Write more; repeated passages do not count.",
        "es": "Escribe más; lo repetido no cuenta.",
    },
    "keywords": {
        "en": "Bring in more of the lesson's main ideas.",
        "es": "Incluye más ideas principales de la lección.",
    },
    "meaning": {
        "en": "Say more exactly what you mean and why, using what the lesson teaches.",
        "es": "Explica mejor qué quieres decir y por qué, con lo que enseña la lección.",
    },
    "reasons": {
        "en": "Give your reasons, with a word such as “because”.",
        "es": "Da tus razones, con una palabra como «porque».",
    },
    "both_sides": {
        "en": "Make a real case for each side.",
        "es": "Defiende de verdad cada una de las dos posturas.",
    },
    "contrast": {
        "en": "Set the sides against each other, with a word such as “however”.",
        "es": "Contrasta las posturas, con una expresión como «sin embargo».",
    },
    "recording": {"en": "Add your recording.", "es": "Añade tu grabación."},
    "format": {
        "en": "Use one of the file formats asked for.",
        "es": "Usa uno de los formatos de archivo indicados.",
    },
    "duration": {
        "en": "Keep the recording to the length asked for.",
        "es": "Ajusta la grabación a la duración indicada.",
    },
    "size": {"en": "Send a smaller file.", "es": "Envía un archivo más pequeño."},
    "description": {
        "en": "Give it a title and a description.",
        "es": "Ponle un título y una descripción.",
    },
}


def feedback(
    finding: Finding, score: int, rules: Rules, names: Mapping[str, str], marking: Marking
) -> str:
    frames = _FRAMES[rules.language]
    if finding.share == 1:
        return frames["perfect" if marking == "code" else "in_form"]
    told = [frames["points"].format(score, rules.settings.max_points)]
    if finding.to_review:
        listed = ", ".join(
            frames["quoted"].format(_short(names[part])) if part in names else _short(part)
            for part in finding.to_review[:_MOST_NAMED]
        )
        if (others := len(finding.to_review) - _MOST_NAMED) > 0:
            listed = frames["more"].format(listed, others)
        told.append(frames["review"].format(listed))
    return " ".join([*told, *(_ADVICE[advice][rules.language] for advice in finding.advice)])


def _short(name: str) -> str:
    return textwrap.shorten(name.rstrip("."), _LONGEST_NAME, placeholder="…")
