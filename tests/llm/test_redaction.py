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
        ("Tell Priya Sharma or Helen, and john miller", "Tell [name_1] or [name_2], and [name_3]"),
        (
            "It is addressed to Ngozi Eze, for my aunt ruth",
            "It is addressed to [name_1], for my aunt [name_2]",
        ),
        ("Mi vecina Itziar lo tiene", "Mi vecina [name_1] lo tiene"),
        ("Will the Clara lamp reach Georgia by June?", "Will the Clara lamp reach Georgia by June?"),
        ("I was diagnosed with Marfan and must cancel", "I was [health_1] and must cancel"),
        ("Pause it, I have stage 2 lung cancer", "Pause it, I have [health_1]"),
        ("Ich bin schwanger, bitte stornieren", "Ich bin [health_1], bitte stornieren"),
        ("Je souffre d'une hernie et je veux annuler", "Je [health_1] et je veux annuler"),
        ("Estou no hospital com pneumonia", "Estou no [health_1] com [health_2]"),
        ("I take bisoprolol for my thyroid", "I take [health_1] for my [health_2]"),
        ("Me torcí el tobillo y se rompió la pata", "[health_1] y se rompió la pata"),
        ("Ich habe mir den Arm gebrochen", "Ich habe [health_1]"),
        ("I keep it in a cast iron pot until April", "I keep it in a cast iron pot until April"),
        ("Post it to Haruto Suzuki, not to New York", "Post it to [name_1], not to New York"),
        ("Il est au nom de Sekou Diarra", "Il est au nom de [name_1]"),
        ("Cancel it, my wife has a bad cough", "Cancel it, [health_1]"),
        ("I had FALL30 on me but it was refused", "I had FALL30 on me but it was refused"),
        ("I had COVID19 and missed the van", "I had [health_1] and missed the van"),
        ("Sorry, I had H1N1", "Sorry, [health_1]"),
        ("Sorry, I typed SAVE10 with a bad cough", "Sorry, [health_1]"),
        ("Is this oil safe for eczema?", "Is this oil safe for eczema?"),
        ("My account is disabled and I am sick of it", "My account is disabled and I am sick of it"),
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
