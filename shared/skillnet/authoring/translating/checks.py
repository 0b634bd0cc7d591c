"""What code can tell is wrong with a translation. None of it can be approved. Pure."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from pydantic import ValidationError

from skillnet.authoring.translating import quantities
from skillnet.authoring.translating.quantities import Text
from skillnet.base.text import composed
from skillnet.base.values import Language, Notice
from skillnet.courses.modules import Exercise
from skillnet.courses.translations import rewording
from skillnet.courses.translations.segments import Segment, one_line
from skillnet.exercises import registry
from skillnet.exercises.grading import solution
from skillnet.exercises.items import BLANK_PATTERN, Item

Pairs = Mapping[str, str]

_LONGEST_IN_A_QUESTION = 1000
_ADDRESS = re.compile(r"(?:https?://|www\.|picture:)[^\s)\"]*\w|[\w.+-]+@[\w-]+\.[\w.-]*\w|\]\(")
_LETTER = re.compile(r"[^\W\d_]")
# What is left of letters that a file's encoding did not have.
_GARBLED = re.compile(r"\ufffd|[a-z]\?+[a-z]|\?\?")
_PUNCTUATION_AT_ENDS = " .,;:!?¡¿。"

_MESSAGES = {
    "translation_incomplete": "Some of its texts have no translation yet.",
    "translation_too_long": "The translation is far longer than the original.",
    "translation_garbled": "Letters were lost. Save the spreadsheet as XLSX, or as CSV in UTF-8.",
    "translation_blanks": "Keep each ____ of the original.",
    "translation_address": "Keep the original's addresses and pictures, and add none.",
    "translation_alike": "Two texts that must differ have the same translation.",
    "translation_swapped": "A translation stands beside the wrong original.",
    "translation_unplayable": "With these words the exercise does not work: {why}",
}


def faults(segment: Segment, pairs: Pairs, original: Language, into: Language) -> list[Notice]:
    if not all(pairs.get(text) for text in segment.texts):
        return [_fault("translation_incomplete")]
    found = [it for text in segment.texts for it in _of_a_text(segment, text, pairs[text])]
    for was, now in to_compare(segment, pairs):
        bare = (_ADDRESS.sub(" ", was), _ADDRESS.sub(" ", now))
        found += quantities.faults(Text(bare[0], original), Text(bare[1], into))
    found += _of_the_whole(segment, pairs)
    return list({it.message: it for it in found}.values())


def to_compare(segment: Segment, pairs: Pairs) -> list[tuple[str, str]]:
    """Each text, and each with its blanks filled: a new order of words can swap their keys."""
    compared = [(text, pairs[text]) for text in segment.texts]
    say = _saying(pairs)
    gapped, answers = _gaps(segment)
    if answers:
        translated = (
            " ".join(map(say, gapped.split("\n")))
            if isinstance(segment.of, Exercise)
            else say(gapped)
        )
        compared.append((_filled(gapped, answers), _filled(translated, [*map(say, answers)])))
    return compared


def _saying(pairs: Pairs) -> Callable[[str], str]:
    return lambda text: pairs.get(one_line(text), text)


def _gaps(segment: Segment) -> tuple[str, Sequence[str]]:
    """A text with blanks, and what goes in each."""
    match segment.of:
        case Item(item_type="fill_blank") as item:
            return item.question, solution(item)
        case Exercise(type="fill_blank" | "completar_espacios") as original:
            exercise = registry.stored(original.type, original.content, original.solution)
            return exercise.content.gapped_text(), [it for _, it in exercise.solution_lines("en")]
    return "", ()


def _filled(text: str, answers: Sequence[str]) -> str:
    for answer in answers:
        text = answer.join(BLANK_PATTERN.split(text, maxsplit=1))
    return one_line(text)


def _of_a_text(segment: Segment, was: str, now: str) -> Iterator[Notice]:
    asked = segment.kind in ("question", "statements")
    if len(now) > 5 * len(was) + 100 or (asked and len(now) > _LONGEST_IN_A_QUESTION):
        yield _fault("translation_too_long")
    lost_its_letters = _LETTER.search(was) and not any(map(str.isalnum, now))
    if lost_its_letters or (_GARBLED.search(now) and not _GARBLED.search(was)):
        yield _fault("translation_garbled")
    if len(BLANK_PATTERN.findall(was)) != len(BLANK_PATTERN.findall(now)):
        yield _fault("translation_blanks")
    if sorted(_ADDRESS.findall(was)) != sorted(_ADDRESS.findall(now)):
        yield _fault("translation_address")


def _of_the_whole(segment: Segment, pairs: Pairs) -> Iterator[Notice]:
    if isinstance(segment.of, Exercise):
        yield from _of_an_exercise(segment.of, pairs)
        return
    rivals = segment.of.options if segment.of else segment.texts
    say = _saying(pairs)
    if len({_plain(say(it)) for it in rivals}) < len({_plain(it) for it in rivals}):
        yield _fault("translation_alike")
    originals = {_plain(it) for it in rivals}
    if any(_plain(say(it)) in originals - {_plain(it)} for it in rivals if not _is_figure(it)):
        yield _fault("translation_swapped")


def _of_an_exercise(original: Exercise, pairs: Pairs) -> Iterator[Notice]:
    translated = rewording.exercise(original, _saying(pairs))
    try:
        was, now = (
            registry.stored(it.type, it.content, it.solution) for it in (original, translated)
        )
    except ValidationError as invalid:
        broken = registry.faults_in(invalid)
    else:
        broken = list(now.faults())
        if not broken and now.choices() != was.choices():
            yield _fault("translation_alike")
    for fault in broken[:1]:
        yield _fault("translation_unplayable", why=f"{fault.field} {fault.message}.")


def _is_figure(text: str) -> bool:
    """1,500 and 1.500 change places between English and Spanish."""
    return not _LETTER.search(text)


def _plain(text: str) -> str:
    """With its accents, which tell words apart."""
    return one_line(composed(text)).casefold().strip(_PUNCTUATION_AT_ENDS)


def _fault(code: str, **params: str) -> Notice:
    return Notice(code=code, message=_MESSAGES[code].format(**params), params=dict(params))
