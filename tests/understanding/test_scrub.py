import pytest

from casework.cases.models import Message
from casework.understanding.scrub import CARD, GOVERNMENT_ID, scrub
from tests import worlds


@pytest.mark.parametrize(
    "number",
    [
        "4242424242424242",
        "4242 4242 4242 4242",
        "5555-5555-5555-4444",
        "3782 822463 10005",
        "4242\xa04242\n4242.4242",
    ],
)
@pytest.mark.parametrize("around", ["my card is {}.", "order 88213 {} 12 29 123", "card:{}exp"])
def test_a_card_number_is_removed_however_it_is_typed(number, around):
    assert scrub(around.format(number)) == around.format(CARD)


@pytest.mark.parametrize(
    ("around", "number"),
    [
        ("The Visa on my invoice is {}", "4111111111111111"),
        ("order {} exp 03/30", "4111111111111111"),
        ("Please refund the order {}", "4111 1111 1111 1111"),
        ("Die Nummer für die Rechnung lautet {}", "5105105105105100"),
        ("Pagué el pedido {}", "5105105105105100"),
        ("commande {}, cryptogramme 123", "5105105105105100"),
        ("cartão da fatura: {}", "5105/1051/0510/5100"),
        ("IBAN ES91 2100 0418 4502 0005 1332 {}", "4111 1111 1111 1111"),
        ("Phone: 555 0100\n{}", "4111 1111 1111 1111"),
        ("https://shop.example/pay?card={}", "4111111111111111"),
        ("my card number is {}", "4111 1111 1111 1112"),
        ("order {}", "4242424242424242"),
        ("Rechnung Nr. {} 1229 123", "5105105105105100"),
        ("Refund me on my mobile {}", "4111 1111 1111 1111"),
        ("Forget the tracking. {}", "4111 1111 1111 1111"),
        ("{}x12/29", "4111111111111111"),
        ("{}", "4111*1111*1111*1111"),
        ("{}", "4111    1111    1111    1111"),
        ("card {}", "41111111111111110330"),
        ("{}", "41 11 11 11 11 11 11 11"),
        ("{}", "４１１１１１１１１１１１１１１１"),
    ],
)
def test_no_word_before_a_card_number_keeps_it(around, number):
    assert scrub(around.format(number)) == around.format(CARD)


@pytest.mark.parametrize(
    ("around", "number"),
    [
        ("it is {}", "536-90-4399"),
        ("my SSN is {}", "536904399"),
        ("soy Ana, {}", "12345678Z"),
        ("mi DNI es {}", "12345678"),
        ("tengo el {}", "X2482300W"),
        ("voici {}", "2 95 10 99 126 111 93"),
        ("numéro de sécurité sociale : {}", "295109912611193"),
        ("sou eu, {}", "390.533.447-05"),
        ("meu CPF é {}", "39053344705"),
        ("Steuer-ID: {}", "36 574 261 809"),
        ("mine is {}", "AB 12 34 56 C"),
        ("national insurance {}", "qq123456c"),
    ],
)
def test_a_government_id_is_removed(around, number):
    assert scrub(around.format(number)) == around.format(GOVERNMENT_ID)


@pytest.mark.parametrize(
    "text",
    [
        "ORD-88213 and 536904399",
        "order 4242424242424241",
        "tracking number: 4242 4242 4242 4242",
        "9400 1118 9922 3197 4284 90 and 1Z999AA10123456784",
        "call +49 151 2345 6789 or (614) 555-0100 or 39053344705",
        "4242 4242 4242 4241",
        "112-4455667-1234567, card ending 4242",
        "Where is 9405 4111 1111 1111 1111 07?",
        "Paid by card, and DHL says 4111111111111111",
        "send it to DE95 4111 1111 1111 1111 00 please",
        "see shop.example/orders/4111111111111111?tab=1 or /o/12345678Z",
        "1Z4111111111111111 and JD4111111111111111",
        "The tracking number for my order is 4111111111111111",
        "It says tracking number 4111111111111111 is not valid",
        "4111, 1111, 1111, 1111",
        "gift card 6035 7100 1234 5678",
        "ni idea de AB123456C, es para mi niño",
        "the SSN field rejects order 536904399",
    ],
)
def test_order_tracking_and_phone_numbers_are_left_alone(text):
    assert scrub(text) == text


def test_a_customers_own_reference_is_no_card_but_is_one_from_anybody_else(open_desk):
    desk = open_desk(worlds.world(orders=[worlds.order("4111111111111111")]))
    for customer in (worlds.ANA, worlds.BEN):
        desk.say(customer, "I paid for order 4111111111111111 with 5105105105105100")

    stored = Message.of(desk.tenant.id).filter(author="customer")
    assert [message.text.count(CARD) for message in stored] == [1, 2]
