"""What the tests of a person's part share."""

from casework.handoff.models import Handoff
from tests.worlds import ANA, BEN, order, payment, world

PERSON = "I want to talk to a person"


def shop(total=4900):
    """Ana was charged twice for ORD-1001, and ORD-1002 has not shipped. ORD-2001 is Ben's."""
    orders = [
        order(total=total),
        order("ORD-1002", 3000, status="processing", address="14 Alder Road, Salem"),
        order("ORD-2001", customer=BEN, address="77 Quarry Lane, Leeds"),
    ]
    payments = [
        payment("pay_1", total),
        payment("pay_2", total, 4),
        payment("pay_3", 3000, order="ORD-1002"),
        payment("pay_b", order="ORD-2001", customer=BEN),
    ]
    return world(orders=orders, payments=payments)


def deadlines(desk):
    """Why cases are in the inbox with a time running."""
    waiting = Handoff.of(desk.tenant.id).filter(closed_at=None, answered=False)
    return [handoff.reason for handoff in waiting]


def in_chat(desk, channel="chat"):
    return [message.text for message in desk.conversation(ANA, channel).messages.exclude(author="customer")]
