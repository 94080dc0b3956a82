"""Products, codes and returns on each system, and without what is optional."""

from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from casework import needs
from casework.contracts import owed
from casework.contracts.accounts import Account
from casework.contracts.goods import Discount
from casework.contracts.money import Money
from casework.contracts.records import Payment
from casework.contracts.worth import Worth
from casework.evaluation import scenarios
from casework.sandbox import world as worlds
from casework.sandbox.orders import order_of
from casework.understanding.slots import phrases
from casework.understanding.slots.wording import Wording
from casework.workspace import folder
from tests.worlds import NOW, edited

WORLD = scenarios.load(Path(needs.__file__).parent / "product_question/scenarios.yaml").world


@pytest.fixture
def desk_on(stage, demo_workspace):
    with ExitStack() as stack:
        yield lambda *systems, world=WORLD, workspace=demo_workspace: stack.enter_context(
            replace(stage, systems=systems).run(world, workspace)
        )


def written(desk):
    return [(write.tool, write.amount or write.details.get("option") or None) for write in desk.shop.writes]


def test_shopify_exchanges_calls_off_and_applies_a_code(desk_on):
    desk = desk_on("shopify")
    desk.say("lena", "I'd like to exchange the slippers for size 40")
    desk.agree("yes", "")
    desk.say("lena", "please cancel my return of the rug")
    desk.agree("yes", "")
    desk.say("lena", "I forgot to enter the code SPRING10 on FH-101, can you apply it?")

    assert written(desk) == [("create_exchange", "40"), ("cancel_return", None), ("refund_payment", 300)]


def test_without_the_scopes_a_person_gets_what_was_found(desk_on):
    desk = desk_on("shopify")
    desk.shop.app.scopes -= {"read_products", "read_discounts"}
    desk.say("lena", "I forgot to enter the code SPRING10 on FH-101, can you apply it?")
    desk.say("lena", "the kettle has dropped in price, can I have the difference back")

    assert [(case.state, case.subject) for case in desk.cases] == [
        ("WAITING_FOR_HUMAN", "FH-101"),
        ("WAITING_FOR_HUMAN", "FH-102"),
    ]
    assert written(desk) == []


def test_an_exchange_whose_prices_cannot_be_compared_goes_to_a_person(desk_on):
    dearer = worlds.Product(
        name="Felt slippers", price=4000, variants=[{"option": "36"}, {"option": "40", "price": 4600}]
    )
    desk = desk_on("store", "stripe", world=WORLD.model_copy(update={"products": [dearer]}))
    desk.say("lena", "I'd like to exchange the slippers for size 40")
    desk.agree("yes", "")

    assert (written(desk), desk.handoffs) == ([], ["no_guidance"])


@pytest.mark.parametrize(
    "words",
    [
        "the kettle has dropped in price, can I have the difference back",
        "I forgot to enter the code SPRING10 on FH-101, can you apply it?",
    ],
)
def test_a_policy_without_the_window_offers_no_money_back(desk_on, demo_workspace, words):
    files = {name: text for name, text in demo_workspace.files.items() if name != "rules/prices.cedar"}
    files["policies/prices.md"] = files["policies/prices.md"].replace("_window_days", "_days")
    files["rules/own.cedar"] = (
        '@policy("POL-REF-017#3")\n@auto\npermit (principal, action == Action::"refund_payment", resource);'
    )
    desk = desk_on("store", "stripe", workspace=folder.parse(files))
    desk.say("lena", words)

    assert (written(desk), desk.handoffs) == ([], ["no_guidance"])


def test_a_policy_that_is_silent_has_no_return_watched(desk_on, demo_workspace):
    silent = edited(demo_workspace, "policies/returns.md", "  return_watch_days: 60\n", "")
    desk = desk_on("store", "stripe", workspace=silent)
    desk.say("lena", "I'd like to return the slippers")
    desk.agree("yes", "")
    desk.shop.receive_return("FH-102")
    desk.wait(timedelta(days=1))

    assert (written(desk), len(desk.cases)) == ([("create_return", None)], 1)


def worth(*items):
    total = sum(item["price"] * item.get("quantity", 1) + item.get("tax", 0) for item in items)
    order = order_of(worlds.Order(id="A", customer="c", placed=NOW, total=total, items=items), {})
    paid = Payment(id="p", gateway="g", customer_id="c", amount=order.total, status="captured", at=NOW)
    return Worth.of(Account(order, (paid,)), [])


def test_a_price_drop_comes_with_its_tax():
    (part,) = owed.price_drops(
        worth({"name": "Jug", "price": 5000, "quantity": 2, "tax": 1000}), {"line_1": Money(4000, "USD")}
    )
    assert part.amount == Money(2200, "USD")


@pytest.mark.parametrize(
    ("terms", "shares"),
    [
        ({"percent": 15}, [149, 151]),
        ({"amount": Money(100, "USD")}, [49, 51]),
        ({"amount": Money(9000, "USD")}, [999, 1001]),
    ],
)
def test_a_code_is_shared_among_the_lines_to_the_cent(terms, shares):
    parts = owed.taken_off(
        worth({"name": "Jug", "price": 999}, {"name": "Cup", "price": 1001}), Discount(code="X", **terms)
    )
    assert [part.amount.amount for part in parts] == shares


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("PLEASE add autumn2027 to FHX-101", "AUTUMN2027"),
        ("the coupon WELCOME was not used on order 4411", "WELCOME"),
        ("I FORGOT MY COUPON", ""),
        ("it was worth 20dollars, on FHX-101", ""),
    ],
)
def test_a_code_is_told_from_loud_words_and_order_numbers(text, code):
    assert phrases.code(text, Wording("en"), asked=False, apart_from=["FHX-101"]) == code


def test_shopify_gives_a_restock_date(desk_on):
    desk = desk_on("shopify")
    desk.say("lena", "when will the apron be back in stock in ink?")
    assert "May 3, 2027" in desk.replies[-1]


def test_shopify_knows_a_vip_and_a_final_sale_by_their_tags(desk_on):
    rug = worlds.Product(name="Wool rug", price=100, tags=["Final Sale"])
    vip = WORLD.customers[0].model_copy(update={"tier": "vip"})
    desk = desk_on("shopify", world=WORLD.model_copy(update={"products": [rug], "customers": [vip]}))
    systems = desk.connect(desk.tenant.id)

    assert systems.customers.customer("lena").tier == "vip"
    assert systems.orders.order("lena", "FH-104").lines[0].tags == ("final_sale",)
