"""What the model does for the person who gets a case: translations, and a draft from the cited passages."""

from casework.assistant import composing
from casework.assistant.consulting import MAX_CHARACTERS, Consultant
from casework.cases import budgets
from casework.cases.models import Case, ModelCall, State
from casework.contracts.steps import Reason
from casework.operations.shift import Shift
from casework.rollout.stages import Treatment
from casework.understanding.triager import Triager

_FAILED = (ModelCall.Outcome.UNUSABLE, ModelCall.Outcome.UNAVAILABLE)
_MOST_FAILURES = 2


def brief(shift: Shift, local: Triager) -> None:
    for case in map(shift.lease.keep, shift.contact.cases.filter(state=State.WAITING_FOR_HUMAN)):
        model = Consultant(shift, case, case.assurance)
        if case.calls.filter(purpose="translate", outcome__in=_FAILED).count() < _MOST_FAILURES:
            _translate(model, case, local)
        _draft(model, case)
        with shift.write(case):
            budgets.charge(case, actor=shift.actor)


def _translate(model: Consultant, case: Case, local: Triager) -> None:
    """The newest first, as many as one reply can hold."""
    messages, room = [], MAX_CHARACTERS
    for message in case.messages.order_by("-id"):
        if room <= 0 or message.translation:
            continue
        if local.language(message.text, case.language) != model.settings.language:
            messages.append(message)
            room -= len(message.text)
    if messages:
        translations = composing.translate(model, [message.text for message in messages])
        with model.shift.lease.write():
            for message, translation in zip(messages, translations, strict=False):
                message.translation = translation
                message.save(update_fields=["translation"])


def _draft(model: Consultant, case: Case) -> None:
    notes = case.notes
    if case.intent != "question" or not notes.cited or notes.draft or case.owner_id:
        return
    if Treatment(notes.treatment).by_people:
        return
    if case.calls.filter(purpose="write").exists() or case.handoffs.filter(reason=Reason.POLICY_CONFLICT):
        return
    if text := composing.draft(model, notes.request.text, notes.cited, case.language):
        with model.shift.lease.write():
            notes.draft = text
            case.save(update_fields=["notes"])
