"""Who approved the translations that a requirement was served in."""

from collections.abc import Iterable
from datetime import datetime

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.courses.translations.translation import Approval
from skillnet.people import people


class SignedApproval(Value):
    # None once that person has been erased.
    by_name: str | None
    at: datetime


def signed(tx: Tx, approvals: Iterable[Approval]) -> list[SignedApproval]:
    return [SignedApproval(by_name=people.name_on(tx, it.by, it.at), at=it.at) for it in approvals]
