import pytest


@pytest.mark.parametrize(
    ("message", "before", "after"),
    [
        ("hola", None, "es"),
        ("ok", None, "en"),
        ("ok", "de", "de"),
        ("ORD-1", "fr", "fr"),
        ("gracias", "en", "en"),
        ("no", "pt", "pt"),
        ("77 Maple Avenue, Dayton, OH 45402", "es", "es"),
        ("8 rue de la Paix, 75002 Paris", "en", "en"),
        ("wer iz my pakage its ben 2 weaks", None, "en"),
        ("Change my name to José María de la Cruz", "en", "en"),
        ("Wo bleibt denn mein Paket?", "en", "de"),
        ("donde esta mi paquete", "en", "es"),
        ("cadê a minha encomenda", "es", "pt"),
        ("Sorry, where is my parcel?", "fr", "en"),
    ],
)
def test_each_message_has_its_language_and_a_short_one_keeps_the_conversations(read, message, before, after):
    assert read(message, language=before).language == after


@pytest.mark.parametrize(
    ("message", "language"),
    [
        ("Ni har dragit pengar två gånger för samma beställning", "sv"),
        ("Gdzie jest moje zamówienie?", "pl"),
        ("где мой заказ ORD-1", "ru"),
        ("注文をキャンセルしたいです", "ja"),
    ],
)
def test_an_unsupported_language_is_named_and_not_guessed_at(read, message, language):
    reading = read(message, language="en")
    assert (reading.language, reading.confident, reading.needs, reading.candidates) == (
        language,
        False,
        (),
        (),
    )
