from datetime import timedelta

from tests.worlds import ANA, PAID, order, world


def test_an_order_older_than_the_recent_list_is_found_by_its_number(open_desk):
    recent = [order(f"ORD-{2000 + number}") for number in range(50)]
    desk = open_desk(world(orders=[*recent, order("ORD-1001", placed=PAID - timedelta(days=200))]))

    desk.say(ANA, "Where is order 1001?")

    assert "Here is where order ORD-1001 stands" in desk.replies[0]


def test_a_number_that_is_not_theirs_is_never_taken_for_their_only_order(open_desk):
    desk = open_desk(world(orders=[order(status="processing")]))

    desk.say(ANA, "Please cancel 1002")
    desk.say(ANA, "yes")

    assert "can't find that order" in desk.replies[0]
    assert desk.shop.writes == []
