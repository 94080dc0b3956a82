from datetime import timedelta

from tests.worlds import ANA, NOW, PAID, edited, order, world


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


def test_yesterday_is_the_businesses_own(open_desk, demo_workspace):
    evening = NOW.replace(hour=2)  # 18:00 on the day before, in Los Angeles
    orders = [
        order("ORD-1001", placed=evening - timedelta(hours=6)),
        order("ORD-1002", placed=evening - timedelta(hours=28)),
    ]
    west = edited(demo_workspace, "casework.toml", "", '\n[hours]\ntime_zone = "America/Los_Angeles"\n')
    desk = open_desk(world(now=evening, orders=orders), west)
    desk.say(ANA, "Where is yesterday's order?")
    desk.say(ANA, "I want a person")
    assert "ORD-1002" in desk.replies[0]
    assert "8:00\u202fPM PST" in desk.replies[1]
