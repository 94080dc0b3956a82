"""How people answer a read-back in each language."""

import pytest

from casework.contracts.dialogue import Asked, Entry
from casework.contracts.needs import Need
from casework.contracts.reading import Clause, Reading, fold
from casework.understanding import consent

NEEDS = {
    "order.cancel": Need(about="order", verb="cancel"),
    "order.return": Need(about="order", verb="return"),
    "order.change_address": Need(about="order"),
    "subscription.cancel": Need(about="subscription", verb="cancel"),
    "subscription.pause": Need(about="subscription"),
}
YES = {
    "es": "sí, adelante, gracias|Sí, por favor, cancélalo|vale, perfecto|sí, eso es, muchas gracias"
    "|de acuerdo, procede|sí, todo bien|sí, puedes cancelarlo|¡Sí, claro!|sí, hazlo porfa|me parece perfecto"
    "|sí, quiero cancelarlo|ok, dale|sí, está perfecto|sí, lo confirmo|venga, sí|sí, estoy segura"
    "|sí, ese mismo|sí, mil gracias|perfecto",
    "de": "ja, passt so|Ja, bitte stornieren|ja, genau so|ja, das passt, danke|Ja gerne, vielen Dank"
    "|jo, mach das|ja, machen Sie das bitte|ja, das ist in Ordnung|alles klar, ja|ja, bitte tun Sie das"
    "|ja, ich bin sicher|ja, Sie können sie stornieren|stimmt so|ja, alles richtig|jep|Ja, danke schön"
    "|ja, bitte die Bestellung stornieren",
    "fr": "oui c'est bien ça|Oui, allez-y, merci|oui, annulez-la s'il vous plaît|c'est parfait"
    "|oui, ça me convient|oui, vous pouvez l'annuler|ça marche|oui je veux bien"
    "|oui, je confirme l'annulation|oui, faites-le|entendu|oui, très bien, merci d'avance"
    "|oui tout est correct|je suis d'accord|oui, c'est celle-là|je valide|ok pour moi",
    "pt": "pode ser|sim, pode cancelar|Sim, por favor, obrigada|isso mesmo, pode prosseguir"
    "|sim, está tudo certo|tá bom|sim, pode avançar|sim, é isso|sim, cancele por favor|claro que sim"
    "|sim, tenho a certeza|beleza, pode sim|sim, confirmo o cancelamento|sim, quero|combinado"
    "|sim, está ótimo|sim, por gentileza|concordo",
    "it": "sì, va bene, procedi pure|Sì, grazie|sì, annullalo pure|certo, confermo|sì esatto|ok, vai pure"
    "|sì dai|sì, procedi con l'annullamento|sì, è tutto corretto, grazie mille|ma certo|sì, sono sicura"
    "|sì, è quello|va benissimo|sì, per favore annulla l'ordine|sì sì|sì, va bene così",
    "nl": "ja, klopt, doe maar|Ja graag|ja hoor, is goed|ja, annuleer hem maar|prima, doe maar"
    "|ja, dat klopt, bedankt|ja, je mag hem annuleren|akkoord|ja, alsjeblieft|ja, graag annuleren"
    "|jazeker, dank je wel|ja, ik weet het zeker|ja, helemaal goed zo|oké, ga maar door|ja, die bedoel ik",
}
NO = {
    "es": "no, gracias|mejor no|no, déjalo así|no lo canceles|al final no|todavía no|prefiero que no"
    "|me la quedo",
    "de": "nein danke|lieber doch nicht|bitte nicht stornieren|nö|auf keinen Fall|lass es|noch nicht"
    "|das stimmt nicht",
    "fr": "non merci|finalement non|n'annulez pas|pas maintenant|je la garde|non c'est bon|ce n'est pas ça"
    "|nan",
    "pt": "não, obrigado|melhor não|não cancela|ainda não|deixe estar|prefiro não|afinal não"
    "|vou ficar com ele",
    "it": "no grazie|meglio di no|lascia stare|non annullarlo|lo tengo|per ora no|ci ho ripensato"
    "|non è giusto",
    "nl": "nee, bedankt|laat maar|toch maar niet|nee hoor|doe maar niet|liever niet|ik hou hem toch"
    "|dat klopt niet",
}
NEITHER = {
    "es": "sí, pero mañana|si puedes|vale, gracias|claro que no|sí, si es gratis|¿seguro?|gracias"
    "|está bien así, gracias",
    "de": "ja, aber erst morgen|passt schon|danke, passt so|ja, wenn es nichts kostet|jein|alles klar, danke"
    "|danke",
    "fr": "oui mais demain|c'est bon, merci|oui si c'est gratuit|bien sûr que non|merci|entendu, merci"
    "|je veux bien voir",
    "pt": "pode ser que sim|sim, mas amanhã|claro que não|tá bom, obrigado|sim, se for grátis|obrigada"
    "|pode ser?",
    "it": "sì, ma domani|va bene così, grazie|certo che no|sì, se è gratis|grazie|ok, prima annulla l'ordine"
    "|magari",
    "nl": "ja, maar morgen|ja maar|het is goed zo|ja, als het gratis is|zeker weten?|dank je|oké, bedankt"
    "|graag later",
}


def confirms(language, *said, need="order.cancel"):
    clauses = tuple(Clause(text=text, act="aside", role="background") for text in said)
    reading = Reading(
        intent="unclear",
        confidence=0,
        confident=False,
        language=language,
        own=" ".join(said),
        clauses=clauses,
    )
    entry = Entry(case="C-1", need=need, stage="prepared")
    return bool(consent.confirm(reading, Asked(template="confirm", plan="p"), entry, NEEDS)[0])


@pytest.mark.parametrize("language", YES)
def test_a_natural_yes_is_consent(language):
    assert [said for said in YES[language].split("|") if not confirms(language, said)] == []


@pytest.mark.parametrize("language", NO)
def test_a_natural_no_is_a_no(language):
    assert [said for said in NO[language].split("|") if consent.answer(fold(said), ()) != "no"] == []


@pytest.mark.parametrize("language", NEITHER)
def test_a_condition_a_doubt_or_a_goodbye_is_no_consent(language):
    assert [said for said in NEITHER[language].split("|") if confirms(language, said)] == []


@pytest.mark.parametrize(
    ("language", "yes", "more"),
    [
        ("es", "Sí.", "Siempre que sea gratis."),
        ("de", "Ja.", "Wenn es nichts kostet."),
        ("fr", "Oui.", "À condition que ce soit gratuit."),
        ("pt", "Sim.", "Desde que seja grátis."),
        ("it", "Sì.", "Se è gratis."),
        ("nl", "Ja.", "Als het gratis is."),
    ],
)
def test_a_condition_in_the_next_sentence_holds_it_back(language, yes, more):
    assert confirms(language, yes)
    assert not confirms(language, yes, more)


@pytest.mark.parametrize(
    ("language", "said", "fitting", "other"),
    [
        ("en", "ok, change the address", "order.change_address", "order.cancel"),
        ("es", "sí, cambia la dirección", "order.change_address", "order.cancel"),
        ("en", "ok, send it", "order.change_address", "order.cancel"),
        ("es", "sí, envíalo", "order.change_address", "order.cancel"),
        ("nl", "ja, stuur hem maar", "order.change_address", "order.cancel"),
        ("es", "sí, páusala", "subscription.pause", "subscription.cancel"),
        ("de", "ja, bitte pausieren", "subscription.pause", "subscription.cancel"),
        ("de", "ja, zurückschicken", "order.return", "order.cancel"),
        ("fr", "oui, mettez-le en pause", "subscription.pause", "subscription.cancel"),
        ("fr", "oui, je veux le retourner", "order.return", "order.cancel"),
        ("pt", "sim, pode cancelar", "subscription.cancel", "subscription.pause"),
        ("it", "sì, sospendilo", "subscription.pause", "subscription.cancel"),
        ("nl", "ja, pauzeer het maar", "subscription.pause", "subscription.cancel"),
        ("nl", "ja, zeg maar op", "subscription.cancel", "subscription.pause"),
    ],
)
def test_a_yes_that_names_another_action_is_none(language, said, fitting, other):
    assert confirms(language, said, need=fitting)
    assert not confirms(language, said, need=other)


REPLACING = Asked(template="confirm_replacement", plan="plan", text="Shall I send Desk Lamp again?")
REMOVING = Asked(template="confirm_change", plan="plan", text="Shall I change it?\n- Remove Desk Lamp")
SWAPPING = Asked(template="confirm_change", plan="plan", text="Shall I change it?\n- 1 × Desk Lamp, in Red")


@pytest.mark.parametrize(
    ("language", "said", "fitting"),
    [
        ("en", "yes, ship me a new one", REPLACING),
        ("es", "sí, envíenmela otra vez", REPLACING),
        ("de", "ja, bitte neu schicken", REPLACING),
        ("fr", "oui, renvoyez-la", REPLACING),
        ("it", "sì, rimandatela pure", REPLACING),
        ("nl", "ja, stuur maar op", REPLACING),
        ("en", "yeah take it off", REMOVING),
        ("pt", "sim, pode remover", REMOVING),
    ],
)
def test_a_yes_may_urge_only_the_action_that_was_read_back(language, said, fitting):
    reading = Reading(
        intent="unclear",
        confidence=0,
        confident=False,
        language=language,
        own=said,
        clauses=[Clause(text=said)],
    )
    entry = Entry(case="case", need="order.change", stage="asking")
    asks = (REPLACING, REMOVING, SWAPPING)
    assert [asked for asked in asks if consent.confirm(reading, asked, entry, NEEDS)[0]] == [fitting]


@pytest.mark.parametrize("said", ["ok, drop it", "ok, drop the change"])
def test_to_drop_a_removal_is_not_to_agree_to_it(said):
    reading = Reading(intent="unclear", confidence=0, confident=False, own=said, clauses=[Clause(text=said)])
    entry = Entry(case="case", need="order.change", stage="asking")
    assert consent.confirm(reading, REMOVING, entry, NEEDS)[0] is None
