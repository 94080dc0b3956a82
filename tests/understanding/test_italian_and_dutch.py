"""All that is read by its words, and not by a model."""

import pytest

from casework.contracts import addresses
from casework.contracts.reading import fold
from casework.llm.redaction import Redactor
from casework.replies import checking
from casework.understanding import cues, words
from casework.understanding.letters import is_reaction, own_words
from casework.understanding.scrub import CARD, GOVERNMENT_ID, scrub
from casework.understanding.slots import postal
from casework.understanding.slots.wording import Wording


@pytest.mark.parametrize("language", ["it", "nl"])
def test_they_have_every_list_that_the_other_languages_share(language):
    lists = words.languages()
    shared = set.intersection(*(set(lists[other]) for other in ("es", "de", "fr", "pt")))
    assert shared - set(lists[language]) == set()
    for name in lists[language]:
        assert not words.pattern(name, language).search("")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("subscription", "yes, cancel the piano stool"),
        ("kept", "tengo otra pregunta"),
        ("reservation", "bonjour, ma commande"),
        ("a_thing", "il me faut attendre"),
    ],
)
def test_their_words_do_not_misread_another_language(name, message):
    assert not words.has(name, message)


@pytest.mark.parametrize(
    ("language", "country", "message", "address"),
    [
        ("it", "IT", "Spediscilo in Via Roma 12, 20121 Milano per favore", "Via Roma 12, 20121 Milano"),
        ("it", "IT", "è Corso Italia, 7/B, 50123 Firenze (FI)", "Corso Italia, 7/B, 50123 Firenze"),
        ("it", "IT", "in via 20 Settembre 5 10121 Torino", "via 20 Settembre 5, 10121 Torino"),
        (
            "it",
            "IT",
            "Piazza Dante 3, interno 4, 80135 Napoli NA",
            "Piazza Dante 3, interno 4, 80135 Napoli NA",
        ),
        ("en", "IT", "Send it to Via Verdi 8, 40126 Bologna", "Via Verdi 8, 40126 Bologna"),
        (
            "nl",
            "NL",
            "Stuur het naar Kerkstraat 12-B, 1017 GC Amsterdam",
            "Kerkstraat 12-B, 1017 GC Amsterdam",
        ),
        (
            "nl",
            "NL",
            "Jan van Galenstraat 4 A, 1051KM Amsterdam",
            "Jan van Galenstraat 4 A, 1051KM Amsterdam",
        ),
        ("nl", "NL", "naar de Oude Gracht 9, 3511 AB Utrecht graag", "Oude Gracht 9, 3511 AB Utrecht"),
        ("nl", "NL", "het is Damrak 1, 1012 LG Amsterdam", "Damrak 1, 1012 LG Amsterdam"),
        (
            "nl",
            "NL",
            "Laan van Nieuw Oost-Indië 52, 2593 BV Den Haag",
            "Laan van Nieuw Oost-Indië 52, 2593 BV Den Haag",
        ),
        ("nl", "NL", "Markt 3, 5211 JV 's-Hertogenbosch", "Markt 3, 5211 JV 's-Hertogenbosch"),
    ],
)
def test_an_address_is_found_whole_and_can_be_posted_to(language, country, message, address):
    assert str(postal.find(message, Wording(language))) == address
    assert addresses.read(address, country).street in address


@pytest.mark.parametrize(
    ("language", "message", "address"),
    [
        ("en", "ship it via UPS to 12 Oak Street, Troy, NY 12180", "12 Oak Street, Troy, NY 12180"),
        ("it", "vi ho scritto via email 2 giorni fa", ""),
        ("nl", "het gaat om bestelling 4412, 1017 GC Amsterdam", ""),
    ],
)
def test_what_only_looks_like_a_street_is_none(language, message, address):
    assert str(postal.find(message, Wording(language)) or "") == address


@pytest.mark.parametrize(
    ("message", "stored"),
    [
        ("il mio codice fiscale è RCCMNL83S18D969H", f"il mio codice fiscale è {GOVERNMENT_ID}"),
        ("mijn BSN is 111222333", f"mijn BSN is {GOVERNMENT_ID}"),
        ("mijn bestelnummer is 111222333", "mijn bestelnummer is 111222333"),
        ("carta di credito 4111 1111 1111 1112", f"carta di credito {CARD}"),
        ("mijn creditcardnummer is 4111 1111 1111 1112", f"mijn creditcardnummer is {CARD}"),
        ("numero di spedizione 4111 1111 1111 1111", "numero di spedizione 4111 1111 1111 1111"),
        ("track & trace: 4111 1111 1111 1111", "track & trace: 4111 1111 1111 1111"),
    ],
)
def test_a_label_says_what_a_number_is(message, stored):
    assert scrub(message) == stored


@pytest.mark.parametrize(
    ("said", "under"),
    [
        ("Dov'è il pacco?", "Cordiali saluti,\nGiulia Di Marco\n\nInviato dal mio iPhone"),
        ("Waar blijft het?", "Met vriendelijke groet,\nSanne van der Berg\n\nVerstuurd vanaf mijn iPhone"),
        ("Sì", "Il giorno 3 mag 2027, alle ore 10:12, Shop <a@shop.example> ha scritto:\n> Procedo?"),
        ("Ja", "Op 3 mei 2027 om 10:12 schreef Shop <a@shop.example>:\n> Zal ik dat doen?"),
    ],
)
def test_signatures_and_quotes_are_not_the_senders_words(said, under):
    assert own_words(f"{said}\n\n{under}")[0] == said


def test_a_form_and_a_reaction_are_known():
    assert (
        own_words("Naam: Piet\nE-mailadres: p@example.com\nBericht: Waar blijft het?")[0]
        == "Waar blijft het?"
    )
    assert is_reaction("👍\nPiet heeft via Gmail gereageerd")


@pytest.mark.parametrize(
    ("message", "secret"),
    [
        ("Sono incinta e non posso uscire", "incinta"),
        ("Mi sono rotta il polso", "polso"),
        ("Mijn moeder heeft borstkanker", "kanker"),
        ("Ik heb mijn enkel gebroken", "enkel"),
        ("Lo ritira mia sorella Ornella Di Pace", "Pace"),
        ("Het is voor mevrouw Van den Akker", "Akker"),
        ("Mijn buurman Sjoerd ter Horst nam het aan", "Horst"),
        ("naar Herengracht 12-B, 1015 BK Amsterdam", "BK"),
    ],
)
def test_a_model_sees_no_ailment_name_or_address(message, secret):
    assert secret not in Redactor(region="NL").hide(message)


@pytest.mark.parametrize(
    "claim", ["Ho rimborsato tutto.", "Ti chiameremo.", "Ik heb het geregeld.", "Het is al terugbetaald."]
)
def test_a_translation_may_add_no_claim(claim):
    assert checking.translation_fault([claim], ["Refunds take a few days."]) == "claim_or_promise"


@pytest.mark.parametrize(
    ("message", "topic"),
    [
        ("mi sono scottata con la teiera", "injury"),
        ("ik heb mijn vinger eraan gesneden", "injury"),
        ("non voglio più vivere", "self_harm"),
        ("ik wil niet meer leven", "self_harm"),
        ("il pacco è rotto, het pakket is kapot", ""),
    ],
)
def test_harm_goes_to_a_person(message, topic):
    assert cues.SensitiveTopics({}).find(fold(message)) == topic


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        ("passami un operatore", True),
        ("non voglio parlare con un operatore", False),
        ("kan ik iemand aan de telefoon spreken", True),
        ("ik hoef geen medewerker te spreken", False),
    ],
)
def test_a_request_for_a_person_is_heard(message, wanted):
    assert cues.wants_person(fold(message), model_says_so=False) is wanted
