"""The revisions that this process read last. Every request of a learner's needs one, whole."""

from functools import lru_cache
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.courses import topics_sql
from skillnet.courses.revisions import Revision

# Of the live revision of the node `n`. Postgres gives a row another with every write to it.
LIVE_VERSION = "(SELECT xmin::text FROM revisions WHERE id = n.live_revision_id)"


def at_version(tx: Tx, revision_id: UUID, version: str) -> Revision:
    """`version` must have been read in this transaction, which shows that the row is unchanged."""
    place = _place_for(tx.org_id, revision_id, version)
    if not place:
        place.append(topics_sql.revision(tx, revision_id))
    return place[0]


@lru_cache(maxsize=64)
def _place_for(org_id: UUID, revision_id: UUID, version: str) -> list[Revision]:
    return []
