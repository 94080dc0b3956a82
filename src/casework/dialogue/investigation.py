"""Running one procedure. It only reads, so it runs before we know which case its findings belong to."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial

from casework.assistant import second_opinion
from casework.cases import history
from casework.cases.findings import Finding, Request
from casework.cases.models import Attachment, Case
from casework.cases.notes import Guess
from casework.contracts import clock
from casework.contracts.accounts import Account
from casework.contracts.actions import RefundPayment
from casework.contracts.assurance import Assurance, NeedsAssurance
from casework.contracts.dialogue import IS_THAT_IT
from casework.contracts.goods import Product
from casework.contracts.knowledge import Found
from casework.contracts.limits import Limits, MissingLimit
from casework.contracts.needs import SOCIAL, UNCLEAR, Kind
from casework.contracts.ports import Unavailable
from casework.contracts.reads import Stopped
from casework.contracts.records import Customer, Invoice, Order, Subscription
from casework.contracts.references import names
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Answer, Ask, Choice, HandOff, Propose, Reason, Step
from casework.contracts.turn import Topic, Turn
from casework.dialogue import photos
from casework.handoff import facts
from casework.identity.steps import StepUp, step_for
from casework.knowledge import descriptions
from casework.knowledge.remembering import search
from casework.operations import plans
from casework.operations.reads import Reader, UnknownCustomer
from casework.operations.shift import Shift
from casework.replies import writing
from casework.replies.saying import in_words
from casework.rollout import switches
from casework.telemetry import tracing
from casework.trials import staging
from casework.understanding.slots.given import slots_for

# How long to wait for history that the procedure did not itself need.
HISTORY_SECONDS = 0.25
UNVERIFIED = "The sender is not verified, so no record was read. Establish who they are first."
_KINDS: dict[type, Kind] = {Order: "order", Invoice: "subscription", Subscription: "subscription"}


class Shelf:
    """The `Library` for one sender. Someone who is not known gets the default region."""

    def __init__(self, shift: Shift, records: Reader, request: Request) -> None:
        self._shift, self._records, self._request = shift, records, request
        self._known = request.assurance != Assurance.UNVERIFIED

    def customer(self) -> Customer | None:
        return self._records.customer() if self._known else None

    def limits(self) -> Limits:
        return self._shift.limits(self.customer())

    def search(self, question: str, language: str) -> Found:
        region = self._shift.region(self.customer())
        after = self._request.earlier_question if question == self._request.words.text else ""
        find = partial(search, self._shift.release, region=region, day=clock.now().date(), after=after)
        return second_opinion.search(self._shift, self._request, find, question, language)

    def describes(self, question: str, product: Product) -> bool:
        meant = self._request.meant
        if meant and meant.described and meant.product == product.name:
            return True
        if meant and meant.question:
            return descriptions.answers(meant.question, product)
        return descriptions.answers(question, product, english=self._request.language == "en")


@tracing.span("investigation")
def investigate(shift: Shift, request: Request, cases: Sequence[Case]) -> Finding:
    records, assurance = shift.records(request.assurance), Assurance(request.assurance)
    shelf = Shelf(shift, records, request)
    scans = Attachment.scans(shift.actor.tenant_id, request.files)
    turn = Turn(
        now=clock.now(),
        request=request.words,
        later=request.later,
        language=request.language,
        assurance=assurance,
        records=records,
        library=shelf,
        past_cases=history.past(cases),
        wishes=history.wishes(cases),
        focus=request.focus,
        zone=shift.workspace.config.hours.time_zone,
        candidates=request.candidates,
        files=list(scans.values()),
        documents=[scan for file, scan in scans.items() if request.files[file]],
    )
    step: Step | None = None
    premises = ""
    try:
        try:
            found = _run(shift, request, turn, records)
        except NeedsAssurance:
            found = step_for(turn, records, request.conversation.channel)
        found = _reserved_for_a_person(shift, request, shelf.customer()) or photos.required(
            shift, found, turn
        )
        if isinstance(found, Propose):
            premises = plans.premises(found.calls, shift.records(assurance.once_agreed))
        step = found
    except Stopped as switch:
        step = HandOff(Reason.AUTOMATION_STOPPED, note=f"The switch “{switch}” is thrown.", switch=switch)
    except UnknownCustomer:
        step = HandOff(Reason.AMBIGUOUS_EVIDENCE, note="The store has no customer with this id.")
    except MissingLimit as limit:
        step = HandOff(Reason.NO_GUIDANCE, note=f"No policy in force sets the limit {limit}.")
    except Unavailable:
        pass
    if not isinstance(step, HandOff):
        step = _reserved_for_a_person(shift, request, None) or step
    shift.wave.wait(HISTORY_SECONDS)
    subject = turn.subject.id if turn.subject else ""
    if not subject and (step is None or isinstance(step, StepUp)):
        subject = _named_subject(request, cases)
    finding = Finding(
        request,
        step,
        subject,
        _topic(turn, shift.workspace.catalogue.need(request.intent).about),
        premises,
        facts.about(turn.subject) if turn.subject else [],
        facts.background(records, turn.past_cases, subject),
        turn.cited,
        wishes=turn.noted,
    )
    finding = second_opinion.give(shift, _agreed(shift, finding, turn), turn, cases)
    return staging.judge(shift, finding, partial(_as_if_proved, shift, request, turn), turn.photo_missing)


def _topic(turn: Turn, about: Kind) -> Topic | None:
    record = turn.subject.bill if isinstance(turn.subject, Account) else turn.subject
    if record and (kind := _KINDS.get(type(record))):
        return Topic(id=record.id, kind=kind, lines=turn.lines)
    return turn.topic or (Topic(id="", kind=about) if about else None)


def _agreed(shift: Shift, finding: Finding, turn: Turn) -> Finding:
    """A need that a reader was not sure of is no request of the customer's until they say yes to it."""
    request, step = finding.request, finding.step
    reply = next((words for words in turn.later[-1:] if words.asked == IS_THAT_IT), None)  # not an older yes
    if turn.by_file and (isinstance(step, Propose) or turn.new_way):  # a digit may have been misread
        request = replace(request, guess=request.guess or Guess(intents=(request.intent,)))
    if not request.guess:
        return finding
    if reply and not reply.chosen:
        vague = replace(request, intent=UNCLEAR, family=UNCLEAR, later=(), guess=None)
        return replace(finding, request=vague, step=Ask("clarify"))
    unagreed = _until_agreed(shift, finding, turn)
    if not reply:
        return unagreed
    if _is_what_was_asked(unagreed):
        return replace(finding, request=replace(request, guess=None))
    return replace(unagreed, request=replace(request, later=request.later[:-1]))  # the yes is spent


def _until_agreed(shift: Shift, finding: Finding, turn: Turn) -> Finding:
    request, step = finding.request, finding.step
    workspace, language = shift.workspace, request.language
    calls = step.calls if isinstance(step, Propose) else ()
    others = [in_words(workspace, language, call) for call in calls if not isinstance(call, RefundPayment)]
    # How a return is to be paid is a write to come, so neither a model nor a file settles it.
    if turn.new_way and (request.meant or turn.by_file):
        finding = replace(finding, wishes=())
        way = f"{finding.subject}: {writing.write(workspace, language, turn.new_way, {})}"
        others += [way] * isinstance(step, Answer)
    if not (calls or others) or any(call.needs_yes_at(turn.assurance) for call in calls):
        return finding
    question = Ask(
        IS_THAT_IT,
        choices=[Choice(value="yes", template="choice_yes")],
        need=writing.write(workspace, language, f"need_{request.intent}", {})
        + "".join(f" ({line})" for line in others),
        refunds=[call for call in calls if isinstance(call, RefundPayment)],
    )
    return replace(finding, step=question)


def _is_what_was_asked(finding: Finding) -> bool:
    """A file that came with the yes, or a record that has changed, may have made something else of it."""
    case, step = finding.request.case, finding.step
    if not (case and isinstance(step, Ask) and step.template == IS_THAT_IT):
        return True
    return finding.subject in ("", case.subject) and (
        not case.notes.question or finding.digest == case.notes.last_step
    )


def _as_if_proved(shift: Shift, request: Request, turn: Turn, records: Reader) -> Step:
    request = replace(request, assurance=Assurance.AUTHENTICATED)
    shelf = Shelf(shift, records, request)
    proved = replace(
        turn, assurance=Assurance.AUTHENTICATED, records=records, library=shelf, cited=[], noted=[]
    )
    return _reserved_for_a_person(shift, request, shelf.customer()) or _run(shift, request, proved, records)


def _run(shift: Shift, request: Request, turn: Turn, records: Reader) -> Step:
    catalogue = shift.workspace.catalogue
    need, procedure = catalogue.need(request.intent), catalogue.procedures.get(request.intent)
    if switch := switches.holding(shift.thrown, request.intent):
        raise Stopped(switch)
    # The procedure's own reads leave first, because it is those that it will wait for.
    records.prefetch(*need.reads, "customer", "orders", "incidents")
    if procedure is None:
        return HandOff(Reason.NO_GUIDANCE, note=f"No procedure covers {request.intent}.")
    turn.slots, unknown = slots_for(turn), turn.assurance == Assurance.UNVERIFIED
    try:
        step = procedure(turn)
    except Unfilled as slot:
        step = slot.step
    except NeedsAssurance:
        if need.proof or not unknown:
            raise
        step = HandOff(Reason.AMBIGUOUS_EVIDENCE, note=f"The customer wants this: {need.describe}.")
    if isinstance(step, HandOff):
        step.note += f" {UNVERIFIED}" * (unknown and request.intent not in SOCIAL and not turn.cited)
    elif isinstance(step, Ask | Propose) and need.expires_in_hours and not step.expires_at:
        step.expires_at = turn.now + timedelta(hours=need.expires_in_hours)
    for call in step.calls if isinstance(step, Propose) else ():
        turn.require(type(call))
    return step


def _reserved_for_a_person(shift: Shift, request: Request, customer: Customer | None) -> HandOff | None:
    if request.sensitive_topic == "self_harm":
        return HandOff(
            Reason.DISTRESSED_CUSTOMER, note="The customer may be at risk.", say="self_harm", urgent=True
        )
    if request.sensitive_topic:
        note = f"The topic “{request.sensitive_topic}” always goes to a person."
        hurt = request.sensitive_topic == "injury"
        return HandOff(Reason.REGULATED_ACTION, note=note, say="injury" if hurt else "", urgent=hurt)
    reserved = {tag.casefold() for tag in shift.workspace.config.handoff.customer_tags}
    if tags := [tag for tag in (customer.tags if customer else ()) if tag.casefold() in reserved]:
        return HandOff(Reason.REGULATED_ACTION, note=f"Customers tagged “{tags[0]}” always get a person.")
    return None


def _named_subject(request: Request, cases: Sequence[Case]) -> str:
    """With no record to go by, a reference can still lead to the case that this customer has about it."""

    written = request.words.entities.references
    return next((c.subject for c in cases if c.subject and any(names(r, c.subject) for r in written)), "")
