"""Approved replies, in translation, for a customer whose language has none."""

from casework.assistant import composing
from casework.assistant.consulting import Consultant
from casework.cases import budgets
from casework.cases.models import Case
from casework.contracts.dialogue import IS_THAT_IT
from casework.contracts.steps import Reason
from casework.handoff import triggers
from casework.operations import outbox
from casework.operations.models import Operation
from casework.operations.shift import Shift

_FAILED = "The reply “{}” could not be translated ({}). Answer the customer."


def translate_replies(shift: Shift) -> None:
    """Each that is about to be sent, once."""
    settings = shift.workspace.config.language_model
    if not (settings and "translations" in settings.promote):
        return
    while waiting := [o for o in outbox.undelivered(shift.contact) if _is_due(shift, o)]:
        _translate(shift, shift.case(waiting[0].case_id), waiting[0])


def _is_due(shift: Shift, operation: Operation) -> bool:
    part, language = outbox.part(operation), shift.case(operation.case_id).language
    return not (
        operation.attempts or part.goes_alone or part.language or language in shift.workspace.templates
    )


def _translate(shift: Shift, case: Case, operation: Operation) -> None:
    part, question = outbox.part(operation), case.notes.question
    model = Consultant(shift, case, case.assurance)
    for words in (case.notes.request, *case.notes.answers):
        model.redactor.hide(words.text)  # so that it knows the names in them
    text = composing.translate_reply(model, part.text, case.language)
    asks_for_yes = question and (question.plan_id or question.template == IS_THAT_IT)
    if text and question and asks_for_yes and part.template == question.template:
        # No word of a translation can be checked, so what is agreed to stands beside it as it was approved.
        text = f"{text} ({' / '.join(part.choices)})\n\n{part.text}"
    with shift.write(case):
        budgets.charge(case, actor=shift.actor)
        operation.arguments |= {"text": text or part.text, "language": case.language if text else "en"}
        operation.save(update_fields=["arguments"])
        if text or triggers.with_person(case):
            return
        if not part.claims:  # that something was done is better told in English than not at all
            outbox.withdraw(shift, [operation], "not_translated")
        note = _FAILED.format(part.template, case.language)
        triggers.hand_off(shift, triggers.workable(shift, case), Reason.REPLY_OWED, note)
