"""A topic that asks no questions, met by reading its lesson and saying so."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.records.requirements.kind import Kind
from skillnet.records.requirements.topic import TopicEvidence, proved_by

KIND = Kind(name="confirmation", delivery="dynamic", carries_over=True, asked=proved_by("confirm"))


class ManualRead(Value):
    document_id: UUID
    version: int
    sha256: str | None


class ConfirmationEvidence(TopicEvidence):
    manual: ManualRead | None


def with_manual(tx: Tx, evidence: TopicEvidence) -> ConfirmationEvidence:
    manual = tx.first(
        ManualRead,
        """
        SELECT d.id AS document_id, d.version, d.sha256
        FROM revisions v JOIN documents d ON d.id = v.source_document_id WHERE v.id = %(id)s
        """,
        id=evidence.revision_id,
    )
    return ConfirmationEvidence(**dict(evidence), manual=manual)
