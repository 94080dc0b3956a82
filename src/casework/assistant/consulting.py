"""The one way to the language model: switches, budget, redaction, the call and its record."""

import json
import logging
import time
from contextlib import suppress
from datetime import timedelta
from functools import cached_property
from typing import TypeVar

from pydantic import BaseModel

from casework.cases import budgets
from casework.cases.models import Case, ModelCall
from casework.contracts import clock
from casework.contracts.assurance import NeedsAssurance
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Unavailable
from casework.contracts.reads import Stopped
from casework.llm import model_log
from casework.llm.completion import Completion, NoCompletion
from casework.llm.redaction import Hidden, Redactor
from casework.operations.reads import UnknownCustomer
from casework.operations.shift import Shift
from casework.operations.wave import leave_database
from casework.rollout import switches
from casework.telemetry import tracing, vitals

logger = logging.getLogger(__name__)
Shape = TypeVar("Shape", bound=BaseModel)

UNREADABLE = (NeedsAssurance, Stopped, Unavailable, UnknownCustomer)
# Of a customer's text, this much is shown to the model.
MAX_CHARACTERS = 3_000
# A customer waits for one timeout, and not for one at every step of their turn.
COOLING = timedelta(seconds=30)
# A turn that runs for two minutes counts as hung, so a slow model gets only so much of them.
SLOW_WINDOW, SLOW_MS = timedelta(minutes=2), 45_000
_MOST_TOKENS = 10_000_000


class Consultant:
    """The model, for one customer's case. Without a case, calls are charged to the next one to be filed."""

    def __init__(self, shift: Shift, case: Case | None, assurance: str) -> None:
        settings = shift.workspace.config.language_model
        assert settings, "callers first check that there is a model"
        self.shift, self.case, self.assurance, self.settings = shift, case, assurance, settings

    @cached_property
    def redactor(self) -> Redactor:
        records, customer, orders = self.shift.records(self.assurance), self.shift.contact.profile, []
        records.prefetch("customer", "orders")
        with suppress(*UNREADABLE):
            customer = records.customer()
            orders = records.orders()
        return Redactor(
            region=self.shift.region(customer),
            names=[customer.name] if customer else [],
            addresses=[order.address for order in orders],
            ids=[
                self.shift.contact.customer_id,
                *(order.id for order in orders),
                *(shipment.tracking_number for order in orders for shipment in order.shipments),
            ],
        )

    def ask(self, purpose: str, shape: type[Shape], fixed: str = "", /, **data: object) -> Shape | None:
        """The data goes as JSON, after the instructions and what else is `fixed` for the release.

        None means: carry on without the model.
        """
        prompt = self.shift.workspace.prompts[purpose]
        instructions = f"{prompt.text}\n\n{fixed}".strip()
        quoted = json.dumps(self._hidden(data), ensure_ascii=False, separators=(",", ":"))
        call = ModelCall(
            tenant_id=self.shift.actor.tenant_id,
            contact=self.shift.contact,
            anonymous=not self.shift.contact.customer_id,
            purpose=purpose,
            prompt=prompt.version,
            model=self.settings.model,
            prompt_tokens=len((instructions + quoted).encode()) // 3,
            reply_tokens=self.settings.max_reply_tokens,
            at=clock.now(),
        )
        self._price(call, 0)
        with self.shift.lease.write():
            if obstacle := self._obstacle(call):
                self.shift.note("model.skipped", "agent", purpose=purpose, why=obstacle)
                return None
            call.save()
        leave_database()
        answer = self._make(call, instructions, quoted, shape)
        call.save(update_fields=["outcome", "prompt_tokens", "reply_tokens", "cost_usd", "ms"])
        return answer

    def _obstacle(self, call: ModelCall) -> str:
        if switches.holding(switches.thrown(call.tenant_id)):
            return "switch"
        lately = ModelCall.of(call.tenant_id).filter(contact=call.contact, at__gt=call.at - SLOW_WINDOW)
        failed = (call.Outcome.UNAVAILABLE, call.Outcome.INTERRUPTED)
        cooling = any(earlier.outcome in failed and earlier.at > call.at - COOLING for earlier in lately)
        if cooling and not model_log.current:  # a log is to hold every call
            return "unavailable"
        if sum(earlier.ms for earlier in lately) > SLOW_MS:
            return "slow"
        return budgets.model_limit(call.contact, self.case, self.shift.workspace.config.budgets, call.tokens)

    def _make(self, call: ModelCall, instructions: str, data: str, shape: type[Shape]) -> Shape | None:
        def ask() -> Completion:
            from casework.llm.providers import complete

            return complete(self.settings, instructions, data, shape, self.settings.max_reply_tokens)

        log, began = model_log.current, time.monotonic()
        try:
            with tracing.span("language_model", purpose=call.purpose):
                completion = log.complete(f"{instructions}\n\n{data}", shape, ask) if log else ask()
        except (NoCompletion, CaseworkError) as error:
            logger.error("The language model gave no answer, so the local path goes on: %s", error)
            vitals.failed(call.tenant_id, "language model", str(error))
            call.outcome, call.reply_tokens = call.Outcome.UNAVAILABLE, 0
            self._price(call, 0)
            return None
        finally:
            call.ms = round((time.monotonic() - began) * 1000)
        vitals.answered(call.tenant_id, "language model")
        self._count(call, completion)
        answer = completion.read(shape)
        call.outcome = call.Outcome.UNUSABLE if answer is None else call.Outcome.ANSWERED
        return answer

    def _count(self, call: ModelCall, completion: Completion) -> None:
        def believed(tokens: int, estimate: int) -> int:
            return min(tokens, _MOST_TOKENS) if tokens > 0 else estimate

        call.prompt_tokens = believed(completion.prompt_tokens, call.prompt_tokens)
        call.reply_tokens = believed(completion.reply_tokens, len(completion.text) // 3)
        self._price(call, max(completion.cost_usd, 0))

    def _price(self, call: ModelCall, published: float) -> None:
        call.cost_usd = published
        if prices := self.settings.usd_per_million_tokens:
            call.cost_usd = (call.prompt_tokens * prices.input + call.reply_tokens * prices.output) / 1e6

    def _hidden(self, data: object) -> object:
        match data:
            case Hidden():
                return data
            case str():
                return self.redactor.hide(data)[:MAX_CHARACTERS]
            case dict():
                return {name: self._hidden(value) for name, value in data.items()}
            case list():
                return [self._hidden(value) for value in data]
        return data
