"""Low caps on what a capability does with nobody's approval, for its first days of being live."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from uuid import UUID

from casework.contracts import clock
from casework.contracts.money import Money
from casework.rollout.controls import Controls
from casework.rollout.models import Allowance, Staged
from casework.workspace.config import Caps


def exceeded(
    tenant_id: UUID,
    names: Iterable[str],
    amounts: Sequence[Money],
    controls: Controls,
    caps: Caps,
    *,
    reserving: bool,
) -> bool:
    """Whether one more plan would break them. `reserving` is for the transaction that dispatches it."""
    now, began = clock.now(), controls.went_live_at
    starting = [n for n in names if n in began and now < began[n] + timedelta(days=caps.starting_days)]
    if not starting:
        return False
    if reserving:
        # Other customers' turns wait here until this reservation is committed.
        list(Staged.of(tenant_id).filter(capability__in=starting).order_by("id").select_for_update())
    currency = amounts[0].currency if amounts else ""
    more = sum(amount.amount for amount in amounts)
    most = min((cap.amount for cap in caps.starting_payout if cap.currency == currency), default=None)
    if more and caps.starting_payout and most is None:
        return True
    for name in starting:
        today = list(Allowance.of(tenant_id).filter(capability=name, at__gt=now - timedelta(days=1)))
        paid = sum(used.amount for used in today if used.currency == currency)
        if len(today) >= caps.starting_actions or (most is not None and paid + more > most):
            return True
    for name in starting if reserving else ():
        Allowance.objects.create(tenant_id=tenant_id, capability=name, amount=more, currency=currency, at=now)
    return False
