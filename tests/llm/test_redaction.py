import pytest

from casework.llm.redaction import Redactor


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("Order 4155550134, phone 415-555-0199", "Order [id_1], phone [phone_1]"),
        ("call +49 30 901820 about #1042 or 88213", "call [phone_1] about [id_1] or [id_2]"),
        ("I paid $1250.00 and 1500 € on March 9, 2027", "I paid $1250.00 and 1500 € on March 9, 2027"),
        ("My name is Priya Nair.\nRegards,\nPriya Nair", "My name is [name_1].\nRegards,\n[name_1]"),
        ("José said that Banana is fine", "[name_1] said that Banana is fine"),
        ("Ship to 221B Baker Street, London NW1 6XE", "Ship to [address_1] [address_2]"),
        ("Bitte an Hauptstraße 12, 10115 Berlin", "Bitte [address_1]"),
        ("Vivo en Calle Mayor 5, 28013 Madrid", "Vivo en [address_1]"),
        ("See https://shop.example/o?token=abc.", "See [link_1]."),
    ],
)
def test_details_become_placeholders_and_come_back(text, hidden):
    redactor = Redactor(region="US", names=["Ana José"], ids=["4155550134"])
    assert redactor.hide(text) == hidden
    assert redactor.restore(hidden) == text


def test_a_customer_cannot_write_a_placeholder():
    redactor = Redactor(region="US")
    assert "example.com" not in redactor.restore(redactor.hide("[email_1] a@example.com").split()[0])
