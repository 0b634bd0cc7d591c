"""What the manuals have on a question: the search's hits, and what a model gets to read."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.languages import primary, ruled, same_language
from skillnet.base.llm.interface import Embeddings, Model, ModelFailed, NoModel
from skillnet.base.text import is_word, words
from skillnet.base.values import Language
from skillnet.documents import search
from skillnet.documents.search import Hit, Match, Passage, Query
from skillnet.learning.tutor.prompts import translation_prompt
from skillnet.learning.tutor.replies import Test
from skillnet.learning.tutor.speaking import plain
from skillnet.learning.tutor.withholding import Withheld

SHOWN = 3
# In characters. The demo's handbook has 10,000.
SMALL_MANUAL = 16_000
MOST_OF_SMALL_MANUALS = 32_000
MOST_OF_TOPIC = 40_000
_HITS_OFFERED = 8
# A mark has three digits.
_MOST_OFFERED = 999
_MOST_TRANSLATIONS = 3


def is_foreign(question: str, asker: Language, manual: Language) -> bool:
    """People do not always write in their account's language, so a dictionary decides."""
    if not ruled(manual):
        return not same_language(asker, manual)
    telling = [word for word in words(question) if len(word) > 2 and word.isalpha()]
    unknown = sum(not is_word(word, manual) for word in telling[:30])
    return unknown > 0 and 2 * unknown >= len(telling[:30])


def queries(
    model: Model, question: str, asker: Language, manuals: Mapping[UUID, Language]
) -> list[Query]:
    """One for each language of the manuals, and in that language if a model can put it so."""
    languages = list(dict.fromkeys(map(primary, manuals.values())))
    texts = dict.fromkeys(languages, question)
    with suppress(NoModel, ModelFailed):
        foreign = [each for each in languages if is_foreign(question, asker, each)]
        for language in foreign[:_MOST_TRANSLATIONS]:
            translated = model.complete(translation_prompt(question, language)).text
            texts[language] = plain(translated) or question
    vectors: dict[str, Embeddings] = {}
    # Without a vector the search goes by words alone.
    with suppress(NoModel, ModelFailed):
        for text in dict.fromkeys(texts.values()):
            vectors[text] = model.embed_query(text)
    return [
        Query(
            text,
            language,
            [each for each, its in manuals.items() if same_language(its, language)],
            vectors.get(text),
        )
        for language, text in texts.items()
    ]


@dataclass(frozen=True)
class Findings:
    all_hits: Sequence[Hit]
    # The open topic's passages, in the manual's order.
    topic: Sequence[Passage]
    withheld: Withheld

    @property
    def hits(self) -> list[Hit]:
        return [hit for hit in self.all_hits if not self.withheld.by(hit.passage)]

    @property
    def best(self) -> list[Passage]:
        return [hit.passage for hit in self.hits[:SHOWN]]

    @property
    def best_of_topic(self) -> list[Passage]:
        ranked = [hit.passage for hit in self.hits if hit.passage in self.topic]
        return self._open([*ranked, *self.topic])[:SHOWN]

    @property
    def match(self) -> Match:
        return max((hit.match for hit in self.hits[:SHOWN]), default=Match.NONE)

    def test_among(self, first: int, least: Match) -> Test | None:
        """One that withholds any of the first so many hits, if it matches that well."""
        near = (hit.passage for hit in self.all_hits[:first] if hit.match >= least)
        return next(filter(None, map(self.withheld.by, near)), None)

    def offered(self, tx: Tx, earlier: Sequence[Passage], manuals: Sequence[UUID]) -> list[Passage]:
        """The best hits first, so that citations in the order of their numbers are best first."""
        best = [hit.passage for hit in self.hits[:_HITS_OFFERED]]
        nearest_first = [each.document_id for each in (*self.topic, *best)] + list(manuals)
        small = search.of_small_manuals(
            tx, list(dict.fromkeys(nearest_first)), SMALL_MANUAL, MOST_OF_SMALL_MANUALS
        )
        return self._open([*best, *self.topic, *earlier, *small])[:_MOST_OFFERED]

    def _open(self, passages: Sequence[Passage]) -> list[Passage]:
        return [each for each in dict.fromkeys(passages) if not self.withheld.by(each)]
