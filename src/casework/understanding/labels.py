"""What the words beside a number say that it is, in every language at once. All match folded text."""

import re

_LINKING = (
    r"(?:[ _-]?(?:number|num|no|nr|n[°º]?|id|code|nummer|numero|codigo|codice|is|was|ist|lautet|es|est|e)\b)*"
)
_END = rf"{_LINKING}[\s:#.=_(-]*\Z"
# "The card for my order is ..." names no order.
_OF_SOMETHING_ELSE = re.compile(
    r"\b(for|on|fur|para|pour|pra|per( il)?|voor)([ ']\w+){1,2} (is|was|ist|lautet|es|est|e)\W*\Z"
)
_TRACKING_OF = re.compile(
    rf"\b(tracking|sendungsnummer|seguimiento|suivi|rastre[ia]\w+|tracciamento|trace){_LINKING}"
    rf" (for|of|fur|d[aeou]|del|pour|para|dell|van|voor)([ ']\w+){{1,2}}{_END}"
)
_CARRIED = re.compile(
    r"\b(tracking|track|waybill|awb|consignment|ups|usps|fedex|dhl|dpd|gls|evri|hermes|colissimo|correi?os"
    r"|sendungs\w+|paketnummer|seguimiento|rastreo|suivi|rastre[ia]\w+|iban|imei|serial|seriennummer"
    r"|(shipment|parcel|package) (number|no|id)|numero d[eoui] (envio|colis|spedizione|serie)"
    r"|tracciamento|brt|sda|postnl|bpost|trace|zendings?nummer|pakketnummer|serienummer)"
    rf"(?!\.\s)( (says|shows|with|gave me))?{_END}"  # a full stop ends what the word is about
)
_PHONE = re.compile(
    rf"\b((tele)?phone|tel|mobile|telefon\w*|handy\w*|movil|portable|celular|telemovel|call me (on|at)"
    rf"|cellulare|telefoon\w*|mobiel){_END}"
)
_RECORD = re.compile(
    r"\b(order|ord|invoice|inv|shipment|parcel|package|reference|ref|case|ticket|bestell\w*|rechnung\w*"
    r"|sendung|paket|auftrag\w*|referenz\w*|pedido|fac?tura|envio|paquete|referencia"
    rf"|commande|facture|colis|encomenda|ordine|fattura|spedizione|pacco|riferimento|pratica"
    rf"|bestelnummer|factuur|zending|pakket|kenmerk|referentie){_END}"
)
_CARD = (
    r"(?<![a-z])(?<!gift )(?<!loyalty )(card|cc|pan|visa|master ?card|maestro|amex|american express|discover"
    r"|diners|debit|credit|(kredit|bank|debit)?karten?(nummer|nr)?|tarjeta|carte|cb|cartao"
    r"|carta( di (credito|debito))?"
    r"|(bank|betaal)?kaart(nummer)?|creditcard(nummer)?|(bank|pin)pas|pasnummer|karta)"
    r"(?![a-z])(?! (de )?(regalo|cadeau|presente))"
)
_NAMED_CARD = re.compile(_CARD + _END)
_PAYING = re.compile(
    rf"{_CARD}|\b(paid|pay|charg|bezahl|zahl|belast|abgebucht|pag[aoeu]|cobr|pai?y?e|debit|addebit|betaa?l"
    r"|afgeschreven)"
)
_EXPIRY = re.compile(
    r"\W{0,4}(\w+\W{1,3}){0,2}?(exp(?!ect|ress|edi|lai)|cv[vc]|valid|gultig|ablauf|venc|caduc|crypto"
    r"|scad|geldig|verval|security code)[^\d\n]{0,15}\d\d|[\Wx]{1,4}(0[1-9]|1[0-2]) ?/ ?(20)?[23]\d(?![/\d])"
)
IDS = {
    name: re.compile(rf"(?<!\w)({words})(?!\w)")
    for name, words in {
        "ssn": r"ssn|ss#|social security|my social|itin|tax ?(payer )?id",
        "dni": r"dni|nie(?=:| es| [xyz])|nif|documento de identidad",
        "nir": r"securite sociale|secu|nir|insee|carte vitale",
        "cpf": r"cpf",
        "codice_fiscale": r"codice fiscale|c\.?f",
        "bsn": r"bsn|burgerservicenummer|sofi-?nummer",
        "tax_id": r"tax (id|identification|number)|steuer-?(id\w*|nummer)|steuerliche"
        r"|identifikationsnummer|idnr",
        "national_insurance": r"national insurance|ni(no)?(?=:| is| number| no\.)",
    }.items()
}


def is_carried(before: str) -> bool:
    """A tracking, account or serial number, which is often printed in groups as a card's is."""
    named = _CARRIED.search(before) and not _OF_SOMETHING_ELSE.search(before)
    return bool(named or _TRACKING_OF.search(before))


def is_phone(before: str) -> bool:
    return bool(_PHONE.search(before)) and not _OF_SOMETHING_ELSE.search(before)


def is_record(before: str) -> bool:
    return bool(_RECORD.search(before)) and not _OF_SOMETHING_ELSE.search(before)


def is_card(before: str, after: str) -> bool:
    return bool(_NAMED_CARD.search(before) or _EXPIRY.match(after))


def speaks_of_paying(around: str) -> bool:
    return bool(_PAYING.search(around))
