"""SQL on the files that records of training carry."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value

Format = Literal["pdf", "jpg", "png"]


class Attachment(Value):
    id: UUID
    filename: str
    format: Format


class AttachedFile(Attachment):
    content: bytes
    # How many people's records carry it.
    holders: int


def insert(
    tx: Tx, filename: str, format_: Format, content: bytes, by: UUID, now: datetime
) -> Attachment:
    return tx.one(
        Attachment,
        """
        INSERT INTO attachments (filename, format, content, uploaded_by, created_at)
        VALUES (%(filename)s, %(format)s, %(content)s, %(by)s, %(now)s)
        RETURNING id, filename, format
        """,
        filename=filename,
        format=format_,
        content=content,
        by=by,
        now=now,
    )


def is_uploaded_by(tx: Tx, attachment_id: UUID, user_id: UUID) -> bool:
    sql = "SELECT true FROM attachments WHERE id = %(id)s AND uploaded_by = %(user_id)s"
    return bool(tx.value(sql, id=attachment_id, user_id=user_id))


def find(tx: Tx, attachment_id: UUID | None) -> AttachedFile | None:
    return tx.first(
        AttachedFile,
        """
        SELECT a.*, (SELECT count(DISTINCT enrollment_id) FROM training_records
                     WHERE attachment_id = a.id) AS holders
        FROM attachments a WHERE id = %(id)s
        """,
        id=attachment_id,
    )


def delete_unused(tx: Tx, before: datetime) -> int:
    return tx.run(
        """
        DELETE FROM attachments a WHERE created_at < %(before)s
        AND NOT EXISTS (SELECT FROM training_records WHERE attachment_id = a.id)
        """,
        before=before,
    )
