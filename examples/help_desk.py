"""Casework behind a help desk that you already have.

The help desk keeps its tickets and its mail. This bridge hands each customer's comment to Casework, and puts
Casework's replies and handoff packets on the ticket. It needs `httpx2` and `standardwebhooks`, and:

    casework keys add help-desk --scope read,post:authenticated_session,approve
    casework webhooks add help-desk https://bridge.example.com/casework

Implement `HelpDesk` with your help desk's API. Call `customer_wrote` and `staff_decided` from its triggers,
and `casework_sent` from the route that you gave to `webhooks add`.
"""

from collections.abc import Mapping, MutableMapping
from typing import Any, Protocol

import httpx2
from standardwebhooks import Webhook


class HelpDesk(Protocol):
    """An event may arrive twice, so a second comment with the same `once` must be ignored."""

    def answer(self, ticket: str, text: str, *, once: str) -> None: ...

    def note(self, ticket: str, text: str, *, once: str) -> None:
        """A comment that only staff see."""


class Bridge:
    def __init__(
        self, url: str, key: str, secret: str, desk: HelpDesk, kept: MutableMapping[str, str]
    ) -> None:
        """`kept` pairs tickets with conversations. Use something that lasts, such as a `shelve`."""
        self.casework = httpx2.Client(base_url=f"{url}/api/v1", headers={"Authorization": f"Bearer {key}"})
        self.webhook, self.desk, self.kept = Webhook(secret), desk, kept

    def customer_wrote(self, ticket: str, comment: str, text: str, signed_in_as: str = "") -> None:
        """Vouch only for someone who has signed in. Anyone else is asked for a code where it matters."""
        if f"comment {comment}" in self.kept:
            return
        message = {"text": text, "conversation_id": self.kept.get(f"ticket {ticket}")}
        if signed_in_as:
            message |= {"customer_id": signed_in_as, "assurance": "authenticated_session"}
        response = self._post("/messages", message, once=comment)
        if response.status_code == httpx2.codes.CONFLICT and message["conversation_id"]:
            # The sender is not the one whom this conversation knows, or their code was too long ago.
            response = self._post("/messages", message | {"conversation_id": None}, once=comment)
        conversation = response.raise_for_status().json()["conversation_id"]
        self.kept[f"conversation {conversation}"] = ticket
        self.kept[f"ticket {ticket}"] = self.kept[f"comment {comment}"] = conversation

    def staff_decided(self, approval: str, staff: str, *, approve: bool, reason: str = "") -> None:
        decision = {"staff": staff, "approve": approve, "reason": reason}
        self._post(f"/approvals/{approval}/decision", decision, once=approval).raise_for_status()

    def casework_sent(self, body: bytes, headers: Mapping[str, str]) -> None:
        """If this raises, answer with an error, and Casework sends the event again."""
        event = self.webhook.verify(body, dict(headers))
        data, once = event["data"], headers["webhook-id"]
        if event["type"] == "message.created" and data["author"] != "customer":
            if ticket := self._ticket(data["conversation_id"]):
                self.desk.answer(ticket, self._get(f"/messages/{data['message_id']}")["text"], once=once)
        elif event["type"] == "handoff.raised":
            packet = self._get(f"/cases/{data['case_id']}/packet")
            if ticket := self._ticket(packet["case"]["conversation_id"]):
                facts = [f"- {fact['fact']} ({fact['source']})" for fact in packet["facts"]]
                approvals = [f"Approval {one['id']} needs a {one['role']}." for one in packet["approvals"]]
                lines = [packet["summary"], *facts, packet["decision"], *approvals]
                self.desk.note(ticket, "\n".join(lines), once=once)

    def _ticket(self, conversation: str) -> str | None:
        """None for chat and email. A reply that outran `customer_wrote` raises, and so comes again."""
        if self._get(f"/conversations/{conversation}")["channel"] != "api":
            return None
        return self.kept[f"conversation {conversation}"]

    def _get(self, path: str) -> Any:
        return self.casework.get(path).raise_for_status().json()

    def _post(self, path: str, body: Mapping[str, object], *, once: str) -> httpx2.Response:
        return self.casework.post(path, json=body, headers={"Idempotency-Key": once})
