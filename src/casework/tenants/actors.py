from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from casework.contracts.errors import CaseworkError

ADMIN = "admin"
# Roles that look, or look after content, and do not work cases. Any other role does.
ONLOOKERS = frozenset({"auditor", "reviewer", "knowledge_owner"})


def roles(approvers: Iterable[str]) -> list[str]:
    """Every role that staff can hold: the built-in ones, and those that the rules name as approvers."""
    return list(dict.fromkeys(["agent", *approvers, "finance", *sorted(ONLOOKERS), ADMIN]))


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
