from dataclasses import dataclass
from uuid import UUID

from casework.contracts.errors import CaseworkError

ADMIN = "admin"
# Roles that look, or look after content, and do not work cases. Any other role does.
ONLOOKERS = frozenset({"auditor", "reviewer", "knowledge_owner"})


class NotAllowed(CaseworkError):
    pass


@dataclass(frozen=True)
class Actor:
    """Who acts: a member of staff, or a named part of the system."""

    tenant_id: UUID
    name: str
    roles: frozenset[str] = frozenset()
    staff_id: int | None = None

    @property
    def works_cases(self) -> bool:
        return bool(self.roles - ONLOOKERS)

    def require_role(self, role: str) -> None:
        if role not in self.roles:
            raise NotAllowed(f"This needs the role {role}, which you do not have.")

    def require_case_worker(self) -> None:
        if not self.works_cases:
            raise NotAllowed("Your roles let you read cases, but not work on them.")
