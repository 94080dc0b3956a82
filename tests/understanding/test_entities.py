import pytest

from casework.understanding.entities import find_entities


@pytest.mark.parametrize(
    ("text", "references"),
    [
        ("ORD-88213, ord 88214 and #1042", ("ORD-88213", "ord 88214", "#1042")),
        ("inv_83 or pay_7F22 or ORD88213", ("inv_83", "pay_7F22", "ORD88213")),
        ("it's 88213.", ("88213",)),
        ("order 512", ("512",)),
        ("order number 7", ("7",)),
        ("I want to order 2 lamps", ()),
        ("on 2026-10-23 at 14:30, card ending 4242, I paid $1200", ()),
        ("call +1 614 555 0100 or 614-555-0100, or write to a1234@example.com", ()),
        ("send ORD-5 to 1400 Pine Avenue, Columbus, OH 43215", ("ORD-5",)),
    ],
)
def test_references_are_told_from_other_numbers(text, references):
    assert find_entities(text).references == references


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("my $40 payment", [("40", "")]),
        ("49,50 € y 40 dollars", [("49.50", "EUR"), ("40", "")]),
        ("$1,299.99 or 1.299,99 EUR", [("1299.99", ""), ("1299.99", "EUR")]),
        ("R$ 1.200 and £5.", [("1200", "BRL"), ("5", "GBP")]),
        ("order 88213 $40", [("40", "")]),
        ("ORD-12 €5", [("5", "EUR")]),
        ("2 European lamps", []),
    ],
)
def test_amounts_are_read_as_each_country_writes_them(text, amounts):
    assert [(str(amount.value), amount.currency) for amount in find_entities(text).amounts] == amounts


def test_an_email_address_is_found_without_the_full_stop_after_it():
    assert find_entities("Use Jo.B+shop@example.co.uk.").emails == ("Jo.B+shop@example.co.uk",)
