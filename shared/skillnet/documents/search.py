"""Finding passages, by meaning and by stemmed words together. The search is exact."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.languages import same_language
from skillnet.base.llm.fixtures import is_fixture
from skillnet.base.llm.interface import Embeddings
from skillnet.base.settings import ModelSettings
from skillnet.base.values import Language
from skillnet.documents import ranking, search_sql
from skillnet.documents.ranking import Hit, Match, Passage
from skillnet.documents.search_sql import of_sections, of_small_manuals

__all__ = ["Hit", "Match", "Passage", "of_sections", "of_small_manuals"]

# Enough to settle a near tie.
_FAVOUR = 0.05


class Query(NamedTuple):
    """A question for manuals of one language."""

    text: str
    language: Language
    document_ids: Sequence[UUID]
    embedded: Embeddings | None = None


def hits(
    tx: Tx, settings: ModelSettings, queries: Sequence[Query], favoured: Sequence[Passage] = ()
) -> list[Hit]:
    """The best first. Even that one may match nothing."""
    found = []
    for text, language, document_ids, embedded in queries:
        weights = ranking.BY_MEANING if _is_known(language, settings) else ranking.BY_WORDS
        near = search_sql.measured(
            tx, document_ids, language, text, embedded, weights.words / weights.meaning
        )
        found += [ranking.judged(each, weights) for each in near]
    liked = set(favoured)
    return sorted(
        found, key=lambda hit: (-hit.score - _FAVOUR * (hit.passage in liked), hit.passage.position)
    )


def _is_known(language: Language, settings: ModelSettings) -> bool:
    """To the embedding model. Hashed words know no language."""
    known = (settings.embedding_languages or "").replace(",", " ").split()
    listed = not known or any(same_language(language, each) for each in known)
    return listed and not is_fixture(settings.embedding_model)
