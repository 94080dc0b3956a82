import pytest

from casework.understanding.slots import glossary, naming
from casework.understanding.slots.wording import Wording

BOUGHT = ["Merino Sweater", "Aurora Bike Pump", "Leather Wallet", "Hand Cream", "Olive Tree"]


def meant(text, language="en"):
    described = naming.described([(name, [name]) for name in BOUGHT], text, Wording.of(language))
    return [name for name, _ in naming.best(described)]


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("en", "I want to send the jumper back", "Merino Sweater"),
        ("en", "the thing that inflates my tyres is broken", "Aurora Bike Pump"),
        ("es", "quiero devolver la cartera", "Leather Wallet"),
        ("es", "¿dónde está mi olivo?", "Olive Tree"),
        ("de", "Der Wollpullover hat ein Loch", "Merino Sweater"),
        ("fr", "le portefeuille est arrivé abîmé", "Leather Wallet"),
        ("pt", "a bomba de ar não funciona", "Aurora Bike Pump"),
        ("it", "vorrei restituire il maglione", "Merino Sweater"),
        ("nl", "waar blijft mijn portemonnee?", "Leather Wallet"),
    ],
)
def test_an_item_is_found_by_what_the_customer_calls_it(language, text, name):
    assert meant(text, language) == [name]


@pytest.mark.parametrize(
    ("language", "text"), [("en", "I want to send the umbrella back"), ("de", "Der Toaster ist kaputt")]
)
def test_something_that_they_have_not_bought_is_not_the_nearest_item(language, text):
    assert meant(text, language) == []


def test_a_word_in_its_everyday_sense_names_no_item():
    assert meant("on the other hand the wallet is too small") == ["Leather Wallet"]


def test_a_catalogue_is_searched_by_the_english_words_too():
    assert "sweater" in naming.search_words("quanto costa il maglione?", Wording.of("it"))


@pytest.mark.parametrize("kind", ["goods", "options"])
def test_each_column_of_a_glossary_has_words(kind):
    assert all(len(glossary.of(kind, language).terms) > 100 for language in glossary.COLUMNS)
    assert glossary.of(kind, "pl").terms == {}
