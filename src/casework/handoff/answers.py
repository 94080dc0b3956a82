"""A customer's answer to a person is that person's to act on, also once the case has been resolved."""

from collections.abc import Sequence

from casework.audit import log
from casework.cases.models import Case, Message, State
from casework.contracts.needs import PERSON, SOCIAL
from casework.contracts.reading import Reading, fold
from casework.handoff import triggers
from casework.operations.shift import Shift
from casework.understanding import consent, words


def _only_thanks(reading: Reading) -> bool:
    return reading.confident and reading.intent == "thanks" and not reading.dissatisfied


def _has_a_need(reading: Reading) -> bool:
    return any(need.intent not in SOCIAL or need.intent == PERSON for need in reading.needs)


def _our_last(case: Case) -> Message | None:
    return case.messages.exclude(author=Message.Author.CUSTOMER).last()


def asked_elsewhere(cases: Sequence[Case], reading: Reading) -> Case | None:
    """The open case whose question, put by a person in another conversation, this answers: the latest."""
    opener = reading.intent == "greeting" and reading.confident and not reading.answer
    if opener or reading.sensitive_topic or reading.wants_person or _has_a_need(reading):
        return None
    asking = [c for c in cases if c.state == State.WAITING_FOR_HUMAN and is_for_a_person(c, reading)]
    return max(asking, key=lambda case: ours.id if (ours := _our_last(case)) else 0, default=None)


def is_for_a_person(case: Case, reading: Reading) -> bool:
    """Whether a person wrote last, and this responds to them: the agent does not know what they offered."""
    ours = _our_last(case)
    if not ours or ours.author != Message.Author.STAFF:
        return False
    asked, opening = "?" in ours.text, fold(reading.clauses[0].text) if reading.clauses else ""
    if consent.answer(opening, ()) == "yes" and (asked or words.has("requesting", opening)):
        return True  # whatever else follows
    if _has_a_need(reading):
        return False
    responds = asked and all(clause.role != "request" for clause in reading.clauses)
    if case.is_open:
        return responds or bool(reading.answer)
    # "Anything else?" is how a person ends a case, and "No, thanks" leaves it ended.
    declines = reading.answer == "no" and words.has("courtesy", fold(reading.own))
    return responds and not (declines or _only_thanks(reading) or reading.intent == "greeting")


def customer_wrote(shift: Shift, case: Case, messages: Sequence[Message], reading: Reading) -> None:
    """Messages were filed under a case that people have."""
    staff = Message.objects.filter(conversation=messages[-1].conversation_id, author=Message.Author.STAFF)
    if staff.filter(id__gt=messages[-1].id).exists():
        return  # answered already, from their own mail program
    if for_staff := is_for_a_person(case, reading):
        ids = [str(message.public_id) for message in messages]
        log.record(case.id, "message.for_staff", actor=shift.actor, messages=ids)
    if for_staff or not _only_thanks(reading):
        triggers.promise_again(shift, case)
