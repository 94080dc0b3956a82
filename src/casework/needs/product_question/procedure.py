"""From the catalogue or the plans, then from an article, and else from a person."""

from casework.contracts.assurance import Assurance
from casework.contracts.goods import Product
from casework.contracts.records import Plan
from casework.contracts.steps import Answer, HandOff, Reason, Step
from casework.contracts.turn import Turn


def run(turn: Turn) -> Step:
    question, aspect, product = turn.slots.text(), turn.slots.aspect(), turn.slots.product()
    hints = not aspect and turn.slots.hints_at_price()
    if (aspect == "price" or hints) and (plans := turn.slots.plans()):
        return Answer("plan_prices", plans=_in_their_currency(turn, plans))
    described = product and turn.library.describes(question, product)
    if product and (aspect or hints):
        return on_sale(turn, product, product.description if described else "")
    if product and described:
        return Answer("product_described", product=product.name, description=product.description)
    return from_articles(turn, f"The catalogue's entry for {product.name} does not say." if product else "")


def on_sale(turn: Turn, product: Product, description: str = "") -> Answer:
    named = turn.slots.offers(product)
    others = [offer.option for offer in product.offers if offer not in named and offer.stock != 0]
    return Answer(
        "product_on_sale", product=product.name, offers=named, others=others, description=description
    )


def from_articles(turn: Turn, finding: str) -> Step:
    found = turn.search(turn.slots.text())
    if found.answer and not found.answer.is_policy:
        return Answer("cited_answer", passage=found.answer)
    note = f"No approved text answers this question. {finding or 'No product in the catalogue matches it.'}"
    return HandOff(Reason.NO_GUIDANCE, say="no_guidance", note=note)


def _in_their_currency(turn: Turn, plans: list[Plan]) -> list[Plan]:
    known = turn.assurance != Assurance.UNVERIFIED and any(plan.other_prices for plan in plans)
    own = turn.records.subscriptions() if known else []
    return [(plan.priced_in(own[0].plan.price.currency) if own else None) or plan for plan in plans]
