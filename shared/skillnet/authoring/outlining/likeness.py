"""How far two texts of one manual are about the same thing, by the words that they share."""

import math
from collections import Counter
from collections.abc import Iterable

from skillnet.authoring.rules.headings import is_generic, plain
from skillnet.authoring.rules.signs import listed
from skillnet.base.text import stem, words
from skillnet.base.values import Language

# Words that any workplace's manual has on any subject. Shorter ones are passed over anyway.
_COMMON = listed("""about after also always another area been before being between both company
    could does done during each either employee employees employer employers ensure every example
    following from general have include including information into least made make manager many
    more most must need needed needs never only other over people person policy provide required
    rule rules same section shall should some staff such supervisor take than that their them then
    there these they this those through time times under until used using very were what when where
    which while will with within without work worker workers would your
    ademas antes cada caso como cual cualquier cuando debe deben debera deberan desde despues donde
    durante ejemplo empleado empleados empresa encargado entre esta estan estar estas este esto
    estos forma hacer hasta mismo norma normas nunca otra otras otro otros para parte pero persona
    personal personas puede pueden segun sera siempre sobre solo tambien tener tiene tienen toda
    todas todo todos trabajador trabajadores trabajo""")
# A heading of these alone names one side of some subject, and not the subject.
_ASPECTS = listed("""additional applicable general further training requirements records
    responsibilities exceptions adicionales aplicables generales formacion requisitos registros
    responsabilidades excepciones""")
_SHORTEST = 4
_RECURRING = 3

Vector = dict[str, float]


def telling_words(text: str) -> list[str]:
    return [w for w in words(text) if len(w) >= _SHORTEST and w not in _COMMON and w.isalpha()]


class Vocabulary:
    """Of one manual: a word counts for more, the fewer of its texts have it."""

    def __init__(self, texts: Iterable[str], headings: Iterable[str], language: Language) -> None:
        self._language: Language = language
        held = [set(self.stems(text)) for text in texts]
        self._headings = Counter(map(plain, headings))
        self._texts = len(held)
        self._spread = Counter(each for stems in held for each in stems)

    def names_a_subject(self, heading: str) -> bool:
        """Not so "Notes", nor a heading that comes back in chapter after chapter."""
        said = telling_words(plain(heading))
        an_aspect = bool(said) and _ASPECTS.issuperset(said)
        return not (
            an_aspect or is_generic(heading) or self._headings[plain(heading)] >= _RECURRING
        )

    def stems(self, text: str) -> list[str]:
        return [stem(word, self._language) for word in telling_words(text)]

    def rarity(self, word_stem: str) -> float:
        return math.log(1 + self._texts / max(self._spread[word_stem], 1))

    def vector(self, text: str) -> Vector:
        counts = Counter(self.stems(text))
        raw = {each: (1 + math.log(n)) * self.rarity(each) for each, n in counts.items()}
        length = math.hypot(*raw.values())
        return {each: weight / length for each, weight in raw.items()}


def likeness(one: Vector, other: Vector) -> float:
    """From 0 to 1."""
    return sum(weight * other.get(each, 0) for each, weight in one.items())
