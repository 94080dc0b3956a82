"""How people give values in the languages other than English."""

from datetime import date

import pytest

from casework.understanding.slots import periods, phrases, postal
from casework.understanding.slots.wording import Wording

TODAY = date(2027, 4, 14)


def misread(read, table):
    """Each row is a language, and what its phrases mean."""
    found = {(code, said): read(said, Wording(code)) for code, row in table.items() for said in row}
    return {key: value for key, value in found.items() if value != table[key[0]][key[1]]}


def test_periods():
    table = {
        "es": {
            "un mesecito": 1,
            "un trimestre": 3,
            "hasta el mes de julio": 3,
            "desde hace 5 meses": 0,
            "una semana": 1,
        },
        "de": {
            "einen Monat": 1,
            "ein Vierteljahr": 3,
            "bis Anfang Juli": 3,
            "Pause von zwei Monaten": 2,
            "seit 5 Monaten": 0,
        },
        "fr": {
            "un semestre": 6,
            "jusqu'au mois d'août": 4,
            "une année": 12,
            "quinze jours": 1,
            "ça fait 5 mois": 0,
        },
        "pt": {
            "uns dois meses": 2,
            "um par de meses": 2,
            "até ao mês de julho": 3,
            "duas semanas": 1,
            "há 5 meses": 0,
        },
        "it": {
            "un mese": 1,
            "sei mesi": 6,
            "un paio di mesi": 2,
            "fino ad agosto": 4,
            "5 mesi fa": 0,
            "un anno": 12,
        },
        "nl": {
            "een maandje": 1,
            "een half jaar": 6,
            "een kwartaal": 3,
            "tot juli": 3,
            "al 5 maanden": 0,
            "zes weken": 2,
        },
    }
    assert misread(lambda said, wording: periods.months(said, wording, TODAY), table) == {}


def test_counts():
    table = {
        "es": {
            "solo uno": 1,
            "una sola": 1,
            "dos unidades": 2,
            "tres, gracias": 3,
            "una nada más": 1,
            "talla 40": None,
        },
        "de": {
            "nur eins": 1,
            "nur einen": 1,
            "eine davon": 1,
            "zwei Stück": 2,
            "zwei von den drei": 2,
            "Größe 40": None,
        },
        "fr": {
            "juste un": 1,
            "une seule": 1,
            "deux exemplaires": 2,
            "deux sur trois": 2,
            "2 svp": 2,
            "taille 40": None,
        },
        "pt": {
            "só um": 1,
            "apenas uma": 1,
            "duas unidades": 2,
            "dois dos três": 2,
            "uma só": 1,
            "tamanho 40": None,
        },
        "it": {
            "solo uno": 1,
            "una sola": 1,
            "due pezzi": 2,
            "due su tre": 2,
            "tre grazie": 3,
            "taglia 40": None,
        },
        "nl": {
            "eentje": 1,
            "maar één": 1,
            "twee stuks": 2,
            "twee van de drie": 2,
            "3 graag": 3,
            "maat 40": None,
        },
    }
    assert misread(lambda said, wording: wording.count(said), table) == {}


def test_remedies():
    back, again, credit = "refund", "replacement", "credit"
    table = {
        "es": {
            "que me devuelvan el importe": back,
            "mándenme otra": again,
            "el saldo no me sirve, quiero mi dinero": back,
        },
        "de": {
            "lieber eine Rückzahlung": back,
            "schicken Sie mir ein neues": again,
            "Gutschein will ich nicht, Geld": back,
        },
        "fr": {
            "je ne veux pas d'un avoir, remboursez-moi": back,
            "renvoyez-m'en un": again,
            "un bon d'achat": credit,
            "remboursez ma carte de crédit": back,
        },
        "en": {
            "a refund please, not store credit": back,
            "I don't want a gift voucher, just my money": back,
            "please credit it back to my card": "",
            "store credit is fine": credit,
        },
        "pt": {"quero o valor de volta": back, "podem enviar outro": again, "prefiro um voucher": credit},
        "it": {
            "rivoglio i soldi": back,
            "mandatemene un altro": again,
            "il credito non mi serve, sostituitelo": again,
        },
        "nl": {
            "ik heb nog geld tegoed": back,
            "stuur maar een nieuwe": again,
            "tegoed hoef ik niet, geld terug": back,
        },
    }
    assert misread(lambda said, wording: wording.remedy(said), table) == {}


@pytest.mark.parametrize(
    ("language", "messages"),
    [
        ("es", ["mi última compra", "el último que hice", "el pedido más nuevo"]),
        (
            "de",
            [
                "mein letzter Auftrag",
                "die jüngste",
                "was ich gerade bestellt habe",
                "was ich zuletzt gekauft habe",
            ],
        ),
        ("fr", ["mon dernier achat", "la dernière que j'ai passée", "celle que je viens de passer"]),
        ("pt", ["a minha última encomenda", "o último que fiz", "o que acabo de fazer"]),
        ("it", ["l'ultimo ordine", "l'ultimo che ho fatto", "quello più recente"]),
        ("nl", ["mijn laatste bestelling", "wat ik net heb besteld", "de laatste die ik heb geplaatst"]),
    ],
)
def test_the_last_order(language, messages):
    assert [said for said in messages if not Wording(language).has("newest", said)] == []


def test_days():
    table = {
        "es": {"lo pedí anteayer": [12], "hace una semana": [*range(3, 12)], "el 3 de abril": [3]},
        "de": {"von vorgestern": [12], "vor einer Woche": [*range(3, 12)], "vom 3. April": [3]},
        "fr": {"celle d'avant-hier": [12], "il y a une semaine": [*range(3, 12)], "du 1er avril": [1]},
        "pt": {"a de anteontem": [12], "há uma semana": [*range(3, 12)], "de 3 de abril": [3]},
        "it": {"dell'altro ieri": [12], "una settimana fa": [*range(3, 12)], "del 3 aprile": [3]},
        "nl": {"van eergisteren": [12], "een week geleden": [*range(3, 12)], "in maat 12": []},
    }
    assert misread(lambda said, wording: sorted(day.day for day in wording.days(said, TODAY)), table) == {}


def test_codes():
    table = {
        "es": {"el código era verano": "VERANO", "ni idea": "", "ninguno": ""},
        "de": {"der Code lautet sommer": "SOMMER", "vergessen": ""},
        "fr": {"c'était bienvenue": "BIENVENUE", "le code est soleil": "SOLEIL", "aucun": ""},
        "pt": {"o cupão era verao": "VERAO", "esqueci": ""},
        "it": {"il codice era estate": "ESTATE", "nessuno": ""},
        "nl": {"de code was zomer": "ZOMER", "vergeten": ""},
    }
    assert misread(lambda said, wording: phrases.code(said, wording, asked=True, apart_from=()), table) == {}


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("es", "Envíalo a [Calle Mayor 5, 3º B, 28013 Madrid], gracias"),
        ("es", "es [Avda. de la Constitución, 12, 41001 Sevilla]"),
        ("es", "a [Gran Vía 28, 28013 Madrid]"),
        ("es", "[C/ Luna 8, 28004 Madrid]"),
        ("es", "a [Calle Sol 2, 28801 Alcalá de Henares]"),
        ("es", "[Carrer de Mallorca 401, 08013 Barcelona]"),
        ("de", "Bitte an [Am Markt 3, 20095 Hamburg] liefern"),
        ("de", "Neue Adresse: [Unter den Linden 10, 10117 Berlin]"),
        ("de", "in die [Alte Poststraße 5a, 60311 Frankfurt am Main]"),
        ("de", "an [Karl-Marx-Allee 12 b, 10178 Berlin]"),
        ("de", "nach [Konrad Adenauer Straße 7, 50668 Köln]"),
        ("de", "[An der Alster 4, 20099 Hamburg]"),
        ("de", "[Straße des 17. Juni 135, 10623 Berlin]"),
        ("fr", "au [12 bis rue de la Paix, 75002 Paris] svp"),
        ("fr", "c'est [8 boulevard Voltaire, 75011 Paris]"),
        ("fr", "[5 route de Lyon, 13100 Aix-en-Provence]"),
        ("fr", "au [3, place de l'Église, 17000 La Rochelle]"),
        ("pt", "para a [Rua Augusta 100, 2º Esq, 1100-053 Lisboa]"),
        ("pt", "[Avenida da Liberdade, nº 10, 4400-001 Vila Nova de Gaia]"),
        ("pt", "[Rua 25 de Abril 14, 2800-299 Almada]"),
        ("pt", "é [Rua das Flores 3, 2500-100 Caldas da Rainha], obrigada"),
        ("it", "in [Via dell'Orso 2, 42121 Reggio nell'Emilia]"),
        ("nl", "naar [Dorpsstraat 1, 2405 AA Alphen aan den Rijn] graag"),
    ],
)
def test_an_address_is_found_whole(language, message):
    address = message[message.index("[") + 1 : message.index("]")]
    assert str(postal.find(message.replace("[", "").replace("]", ""), Wording(language))) == address
