"""Who is asking."""

from typing import Literal
from uuid import UUID

from skillnet.base.errors import Forbidden
from skillnet.base.values import Value

Role = Literal["admin", "manager", "employee", "auditor"]


class ReadOnly(Forbidden):
    def __init__(self) -> None:
        super().__init__("read_only", "An auditor can only read.")


class Actor(Value):
    id: UUID
    org_id: UUID
    role: Role
    session_id: UUID
    # Set when an API token acts for this admin. It then stands for the session too.
    token_id: UUID | None = None

    def must_write(self) -> None:
        if self.role == "auditor":
            raise ReadOnly

    def must_be(self, *roles: Role) -> None:
        if self.role not in roles:
            raise Forbidden("wrong_role", f"This needs the {' or '.join(roles)} role.")
