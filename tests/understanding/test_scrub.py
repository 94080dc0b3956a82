import pytest

from casework.understanding.scrub import CARD, GOVERNMENT_ID, scrub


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
        "order 4242424242424242",
        "tracking number: 4242 4242 4242 4242",
        "9400 1118 9922 3197 4284 90 and 1Z999AA10123456784",
        "call +49 151 2345 6789 or (614) 555-0100 or 39053344705",
        "4242 4242 4242 4241",
        "112-4455667-1234567, card ending 4242",
        "the SSN field rejects order 536904399",
    ],
)
def test_order_tracking_and_phone_numbers_are_left_alone(text):
    assert scrub(text) == text
