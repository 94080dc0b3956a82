"""What can be made to go wrong, and the trouble that is waiting for a shop's next calls."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from casework.contracts.errors import CaseworkError
from casework.contracts.files import suggest

CALLS = (
    "refund",
    "read_refunds",
    "read_payments",
    "read_orders",
    "read_customer",
    "read_billing",
    "read_incidents",
    "read_products",
    "read_discounts",
    "read_receipt",
    "cancel_order",
    "change_address",
    "change_items",
    "create_return",
    "cancel_return",
    "create_exchange",
    "reship_items",
    "issue_credit",
    "cancel_subscription",
    "change_plan",
    "pause_subscription",
    "skip_renewal",
    "resume_subscription",
    "change_subscription_address",
    "retry_invoice",
    "update_profile",
    "stop_marketing",
)
KINDS = (
    "timeout_after_effect",
    "timeout_before_effect",
    "error_500",
    "down",
    "stored_500",
    "stored_500_after_effect",
    "conflict_409",
    "rate_limit_429",
    "refused",
)


@dataclass
class _Fault:
    kind: str
    left: int | None


def _one_of(word: str, known: Sequence[str], noun: str) -> str:
    if word not in known:
        hint = suggest(word, known) or f"; use one of {', '.join(known)}."
        raise CaseworkError(f"The sandbox has no {noun} {word!r}{hint}")
    return word


class Trouble:
    """A request may count as several calls; the lookups here take their names, most specific first."""

    def __init__(self) -> None:
        self._faults: dict[str, list[_Fault]] = defaultdict(list)
        self._delays: dict[str, float] = {}
        self._actions: dict[str, list[Callable[[], object]]] = defaultdict(list)

    def inject(self, call: str, kind: str, times: int | None) -> None:
        if times is not None and times < 1:
            raise CaseworkError("A fault must happen at least once; give `times` of 1 or more.")
        self._faults[_one_of(call, CALLS, "call")].append(_Fault(_one_of(kind, KINDS, "fault"), times))

    def clear_faults(self) -> None:
        self._faults.clear()

    def delay(self, call: str, seconds: float) -> None:
        self._delays[_one_of(call, CALLS, "call")] = seconds

    def before(self, call: str, action: Callable[[], object]) -> None:
        self._actions[_one_of(call, CALLS, "call")].append(action)

    def take_fault(self, calls: Sequence[str]) -> str:
        for call in calls:
            if waiting := self._faults[call]:
                fault = waiting[0]
                if fault.left is not None:
                    fault.left -= 1
                if fault.left == 0:
                    waiting.pop(0)
                return fault.kind
        return ""

    def take_actions(self, calls: Sequence[str]) -> list[Callable[[], object]]:
        return [action for call in calls for action in self._actions.pop(call, [])]

    def delay_of(self, calls: Sequence[str]) -> float:
        return next((self._delays[call] for call in calls if call in self._delays), 0)
