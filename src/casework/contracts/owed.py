"""What a price drop, a forgotten code or an exchange comes to, for a need and again for its validation."""

from decimal import ROUND_HALF_UP, Decimal
from itertools import accumulate, pairwise
from typing import Literal

from casework.contracts.goods import Discount
from casework.contracts.money import Money
from casework.contracts.reads import Records
from casework.contracts.records import Order, OrderLine, Part
from casework.contracts.worth import Worth

Objection = Literal["", "code_used", "code_ended", "code_not_started", "code_minimum", "undecidable"]


def prices_today(order: Order, records: Records) -> dict[str, Money]:
    """By line, for those that are on sale in the variant that was bought and in the order's currency."""
    words = dict.fromkeys(word for line in order.lines for word in line.listed_as.split())
    products = records.products(list(words)) or []
    found = {}
    for line in order.lines:
        offers = [offer for product in products if product.name == line.listed_as for offer in product.offers]
        bought = [offer for offer in offers if offer.option.casefold() == line.option.casefold()]
        any_will_do = not line.option or [offer.option for offer in offers] == [""]
        prices = {offer.price for offer in bought or (offers if any_will_do else ())}
        if len(prices) == 1 and (price := prices.pop()) and price.currency == line.price.currency:
            found[line.id] = price
    return found


def _taxed(line: OrderLine, amount: Money) -> Money:
    """With the tax that the line was charged, at its rate."""
    net = (line.price * line.quantity - line.discount).amount
    return amount + Money(-(-line.tax.amount * amount.amount // net) if net > 0 else 0, amount.currency)


def price_drops(worth: Worth, today: dict[str, Money]) -> list[Part]:
    """What is left of the price of the units that are kept, less what they would cost today."""
    parts = (
        Part(
            line_id=line.id,
            quantity=kept,
            amount=worth.value({line.id: kept}) - _taxed(line, today[line.id] * kept),
        )
        for line in worth.order.lines
        if (kept := worth.as_bought[line.id]) and line.id in today and today[line.id] < line.price
    )
    return [part for part in parts if part.amount.amount > 0]


def has_had_a_code(worth: Worth) -> bool:
    return bool(worth.order.discount_codes) or any(payout.basis == "code" for payout in worth.payouts)


def swap_difference(worth: Worth, line: OrderLine, count: int, wanted: str) -> Money | None:
    """With its tax, and never more back than is left of what was paid. None where it cannot be told."""
    gap, left = line.dearer_by(wanted), worth.value({line.id: count})
    if not gap:
        return gap
    # It costs what they have paid, so the gap is only a later change in the price of their own variant.
    if (variant := line.variant(wanted)) and variant.price == line.price and left >= line.paid_for(count):
        return gap * 0
    # Nothing says whether a discount carries over, and the whole gap might give the goods away.
    if gap.amount < 0 and (line.discount or has_had_a_code(worth)):
        return None
    return max(_taxed(line, gap * count), left * -1)


def objection(worth: Worth, discount: Discount) -> Objection:
    """Why the code would not have applied to this order."""
    order, currency = worth.order, worth.order.total.currency
    if has_had_a_code(worth):
        return "code_used"
    if discount.ends_at and discount.ends_at < order.placed_at:
        return "code_ended"
    if discount.starts_at and discount.starts_at > order.placed_at:
        return "code_not_started"
    if any(money and money.currency != currency for money in (discount.amount, discount.minimum)):
        return "undecidable"
    goods = Money.sum((line.price * worth.kept[line.id] for line in order.lines), currency)
    if discount.minimum and goods < discount.minimum:
        return "code_minimum"
    # Nothing says whether a code adds to another discount.
    return "undecidable" if discount.restricted or any(line.discount for line in order.lines) else ""


def taken_off(worth: Worth, discount: Discount) -> list[Part]:
    """What the code would have saved on the units that are kept, shared among them by their worth."""
    kept, currency = worth.kept, worth.order.total.currency
    if not (whole := worth.value(kept).amount):
        return []
    share = (whole * Decimal(str(discount.percent)) / 100).to_integral_value(ROUND_HALF_UP)
    off = min(discount.amount.amount if discount.amount else int(share), whole)
    values = (worth.value({line_id: count}).amount for line_id, count in kept.items())
    marks = pairwise(off * so_far // whole for so_far in accumulate(values, initial=0))
    return [
        Part(line_id=line_id, quantity=count, amount=Money(end - start, currency))
        for (line_id, count), (start, end) in zip(kept.items(), marks, strict=True)
        if end > start
    ]
