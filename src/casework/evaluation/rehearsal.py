"""A conversation from the terminal."""

import time
from collections.abc import Iterator
from contextlib import suppress
from uuid import UUID

from casework.cases.models import Contact, Message
from casework.channels import chat
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Unavailable
from casework.identity import senders
from casework.operations import ports, switching
from casework.operations.models import Operation, Status
from casework.runner import worker
from casework.tenants.actors import Actor
from casework.tenants.models import Tenant
from casework.trials.publishing import publish
from casework.workspace.folder import Workspace

WAIT_SECONDS = 60


class Live:
    def __init__(self, tenant_id: UUID, customer_id: str) -> None:
        with suppress(Unavailable):  # the reply will tell of that
            if senders.on_file(tenant_id, customer_id) is None:
                raise CaseworkError(
                    f"Your systems have no customer with the id {customer_id!r}. Give the id that the store "
                    "or Shopify has for them, or with neither Stripe's, and not their name or address."
                )
        self.conversation = chat.start(tenant_id, customer_id)
        self._shown = 0

    def say(self, text: str) -> str:
        chat.post(self.conversation, text)
        self._work()
        lines = chat.read(self.conversation)
        new, self._shown = lines[self._shown :], len(lines)
        return "\n".join(
            [*(line.text for line in new if line.author != Message.Author.CUSTOMER), *self._notes()]
        )

    def _work(self) -> None:
        busy = Contact.objects.filter(id=self.conversation.contact_id).exclude(
            woken=False, unfinished_turns=0
        )
        give_up = time.monotonic() + WAIT_SECONDS
        while busy.exists():
            if time.monotonic() > give_up:
                raise CaseworkError(
                    "The message is stored, but has no answer yet: is `casework worker` running?"
                )
            time.sleep(0.1)

    def _notes(self) -> Iterator[str]:
        return iter(())


class DryRun(Live):
    """It has a throwaway database, in which every tool's switch is thrown and nobody can approve."""

    def __init__(self, workspace: Workspace, customer_id: str) -> None:
        actor = Actor(Tenant.objects.create(slug="dry-run").id, "dry run")
        ports.wired().connect(actor.tenant_id, workspace.config.connections)  # names a missing secret now
        publish(workspace, actor=actor)
        for tool in workspace.catalogue.tools:
            switching.stop(tool, actor=actor)
        super().__init__(actor.tenant_id, customer_id)

    def _work(self) -> None:
        worker.drain()

    def _notes(self) -> Iterator[str]:
        waiting = Operation.of(self.conversation.tenant_id).filter(
            plan__status__in=[Status.HELD, Status.NEEDS_APPROVAL]
        )
        for operation in waiting.order_by("created_at", "position").select_related("plan"):
            assert operation.plan
            roles = ", ".join(operation.plan.approvals.filter(state="waiting").values_list("role", flat=True))
            when = f"Once {roles} approves" if roles else "With no person needed"
            yield f"[dry run] {when}: {operation.call.describe()} ({operation.rule})"
