import pytest

from casework.contracts.money import CurrencyMismatch, Money


@pytest.mark.parametrize(
    ("text", "amount"),
    [("USD 75.00", 7500), ("usd 75", 7500), ("JPY 500", 500), ("HUF 12.50", 1250), ("KWD 1.250", 1250)],
)
def test_an_amount_is_read_in_its_currencys_minor_units(text, amount):
    assert Money.parse(text) == Money(amount, text[:3].upper())


@pytest.mark.parametrize("text", ["75.00", "USD 75.001", "JPY 5.5", "USD 1,000", "ZZZ 5", "USD -5"])
def test_an_amount_that_could_be_misread_is_refused(text):
    with pytest.raises(ValueError, match=r"amount|decimals"):
        Money.parse(text)


def test_two_currencies_are_never_added_or_compared():
    with pytest.raises(CurrencyMismatch):
        Money(1, "USD") + Money(1, "EUR")
    with pytest.raises(CurrencyMismatch):
        assert Money(2, "USD") > Money(1, "EUR")
