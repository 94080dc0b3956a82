"""Running one procedure. It only reads, so it runs before we know which case its findings belong to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pydantic_core import to_jsonable_python

from casework.assistant import second_opinion
from casework.cases import history
from casework.cases.models import Case, Conversation, Message
from casework.cases.notes import Fact, Guess
from casework.contracts import clock
from casework.contracts.assurance import Assurance, NeedsAssurance
from casework.contracts.catalogue import Catalogue
from casework.contracts.knowledge import Found, Passage, follows_up
from casework.contracts.limits import Limits, MissingLimit
from casework.contracts.ports import Unavailable
from casework.contracts.records import Customer
from casework.contracts.steps import HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn, Words
from casework.handoff import facts
from casework.identity.steps import StepUp, step_for
from casework.knowledge.search import search
from casework.operations import plans
from casework.operations.reads import Reader, Stopped, UnknownCustomer
from casework.operations.shift import Shift
from casework.rollout import switches
from casework.telemetry import tracing
from casework.tenants import keys
from casework.trials import staging

# How long to wait for history that the procedure did not itself need.
HISTORY_SECONDS = 0.25
FOLLOW_UPS_IN_A_ROW = 5


@dataclass
class Request:
    catalogue: Catalogue
    intent: str
    words: Words
    conversation: Conversation
    assurance: str
    language: str
    answers: dict[str, Words] = field(default_factory=dict)
    case: Case | None = None  # the case that it continues, when that is known
    topic: str = ""
    candidates: Sequence[str] = ()
    sensitive_topic: str = ""
    guess: Guess | None = None  # set while the need is one that the language model chose

    def __post_init__(self) -> None:
        if (guess := self.conversation.guess) and (guess.language or self.intent in guess.intents):
            self.guess = guess

    @classmethod
    def saved_in(cls, case: Case, shift: Shift) -> "Request":
        notes, conversation = case.notes, shift.conversation(case.conversation_id)
        return cls(
            shift.workspace.catalogue,
            case.intent,
            notes.request,
            conversation,
            case.assurance,
            case.language,
            dict(notes.answers),
            case,
            case.subject,
            guess=notes.guess,
        )

    @property
    def earlier_question(self) -> str:
        """What was asked before in this conversation, if the request makes no sense without it."""
        if not follows_up(self.words.text):
            return ""
        read = self.conversation.messages.filter(author=Message.Author.CUSTOMER, unread=False)
        texts = (message.text for message in read.reverse()[:FOLLOW_UPS_IN_A_ROW])
        return next((text for text in texts if not follows_up(text) and len(text.split()) > 2), "")

    @property
    def family(self) -> str:
        return self.catalogue.family(self.intent)


@dataclass
class Finding:
    request: Request
    step: Step | None  # None in an outage
    subject: str = ""
    premises: str = ""
    facts: list[Fact] = field(default_factory=list)
    history: list[Fact] = field(default_factory=list)
    cited: list[Passage] = field(default_factory=list)
    draft: str = ""
    staged: staging.Staged | None = None

    @property
    def digest(self) -> str:
        """Equal for two findings when the second is no progress on the first."""
        match self.step:
            case None:
                return ""
            case Propose(calls=calls):
                return keys.digest("step", [call.describe() for call in calls])
            case HandOff(reason=reason):
                return keys.digest("step", reason)
        return keys.digest("step", [self.step.template, to_jsonable_python(self.step.values)])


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


@tracing.span("investigation")
def investigate(shift: Shift, request: Request, cases: Sequence[Case]) -> Finding:
    records, assurance = shift.records(request.assurance), Assurance(request.assurance)
    shelf = Shelf(shift, records, request)
    turn = Turn(
        now=clock.now(),
        request=request.words,
        answers=request.answers,
        language=request.language,
        assurance=assurance,
        records=records,
        library=shelf,
        past_cases=history.past(cases),
        topic=request.topic,
        candidates=request.candidates,
    )
    finding = Finding(request, None)
    try:
        try:
            step = _run(shift, request, turn, records)
        except NeedsAssurance:
            step = step_for(turn, records, request.conversation.channel)
        step = _reserved_for_a_person(shift, request, shelf.customer()) or step
        if isinstance(step, Propose):
            finding.premises = plans.premises(step.calls, records)
        finding.step = step
    except Stopped as switch:
        finding.step = HandOff(Reason.AUTOMATION_STOPPED, note=f"The switch “{switch}” is thrown.")
    except UnknownCustomer:
        finding.step = HandOff(Reason.AMBIGUOUS_EVIDENCE, note="The store has no customer with this id.")
    except MissingLimit as limit:
        finding.step = HandOff(Reason.NO_GUIDANCE, note=f"No policy in force sets the limit {limit}.")
    except Unavailable:
        pass
    if not isinstance(finding.step, HandOff):
        finding.step = _reserved_for_a_person(shift, request, None) or finding.step

    shift.wave.wait(HISTORY_SECONDS)
    finding.cited = turn.cited
    if turn.subject:
        finding.subject, finding.facts = turn.subject.id, facts.about(turn.subject)
    elif finding.step is None or isinstance(finding.step, StepUp):
        finding.subject = _named_subject(request, cases)
    finding.history = facts.background(records, turn.past_cases, finding.subject)
    second_opinion.give(shift, finding, turn, cases)
    finding.staged = staging.judge(shift, finding, partial(_as_if_proved, shift, request, turn))
    return finding


def _as_if_proved(shift: Shift, request: Request, turn: Turn, records: Reader) -> Step:
    request = replace(request, assurance=Assurance.AUTHENTICATED)
    shelf = Shelf(shift, records, request)
    proved = replace(turn, assurance=Assurance.AUTHENTICATED, records=records, library=shelf, cited=[])
    return _reserved_for_a_person(shift, request, shelf.customer()) or _run(shift, request, proved, records)


def _run(shift: Shift, request: Request, turn: Turn, records: Reader) -> Step:
    procedure = request.catalogue.procedures.get(request.intent)
    if switch := switches.holding(shift.thrown, request.intent):
        raise Stopped(switch)
    # The procedure's own reads leave first, because it is those that it will wait for.
    records.prefetch(*(procedure.reads if procedure else ()), "customer", "orders", "incidents")
    if procedure is None:
        return HandOff(Reason.NO_GUIDANCE, note=f"No procedure covers {request.intent}.")
    step = procedure.run(turn)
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
        return HandOff(Reason.REGULATED_ACTION, note=note, urgent=request.sensitive_topic == "injury")
    reserved = {tag.casefold() for tag in shift.workspace.config.handoff.customer_tags}
    if tags := [tag for tag in (customer.tags if customer else ()) if tag.casefold() in reserved]:
        return HandOff(Reason.REGULATED_ACTION, note=f"Customers tagged “{tags[0]}” always get a person.")
    return None


def _named_subject(request: Request, cases: Sequence[Case]) -> str:
    """With no record to go by, a reference can still lead to the case that this customer has about it."""

    def plain(reference: str) -> str:
        return re.sub(r"\W|_", "", reference).casefold()

    named = {plain(reference) for reference in request.words.entities.references}
    for case in cases:
        if case.subject and {plain(case.subject), re.sub(r"\D", "", case.subject)} & named:
            return case.subject
    return ""
