from tests.worlds import ANA, order, payment, refunds, world

CANCEL = "Please cancel ORD-1001"


def unshipped(amount, **paid):
    return world(
        orders=[order(total=amount, status="processing")], payments=[payment("pay_1", amount, **paid)]
    )


def test_an_order_is_not_cancelled_without_a_refund_when_its_hold_was_captured_before_the_yes(open_desk):
    desk = open_desk(unshipped(4900, status="authorised"))
    desk.say(ANA, CANCEL)
    payments = desk.shop.books.payments
    payments["pay_1"] = payments["pay_1"].model_copy(update={"status": "captured"})
    desk.say(ANA, "yes")
    assert (desk.shop.writes, desk.handoffs) == ([], ["state_changed_since_approval"])


def test_an_order_that_ships_while_its_approval_waits_is_handed_off_as_changed(open_desk):
    desk = open_desk(unshipped(21000))
    desk.say(ANA, CANCEL)
    desk.say(ANA, "yes")
    desk.shop.ship("ORD-1001")
    desk.decide("tier2")
    assert (desk.shop.writes, set(desk.handoffs)) == (
        [],
        {"approval_required", "state_changed_since_approval"},
    )
    assert "shipped" in desk.replies[-1]


def test_asking_for_the_refund_of_a_cancellation_that_awaits_approval_joins_its_case(open_desk):
    desk = open_desk(unshipped(21000))
    desk.say(ANA, CANCEL)
    desk.say(ANA, "yes")
    desk.say(ANA, "I want a refund for ORD-1001")
    desk.decide("tier2")
    assert (refunds(desk), [case.state for case in desk.cases]) == ([("pay_1", 21000)], ["RESOLVED"])
