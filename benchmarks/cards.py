"""Measures what intake removes, on generated numbers: `uv run python benchmarks/cards.py`."""

import argparse
import random
import uuid

from stdnum import iban, luhn

from casework.understanding.scrub import scrub

CARD_SENTENCES = [
    "{}",
    "The card for my order is {} exp 12/29",
    "Please refund my order to {}",
    "I paid the invoice {} with that Visa",
    "order {}",
    "Rechnung Nr. {}",
    "order 88213 {} 12 29 123",
    "My parcel is lost. Refund {} please",
    "card:{}exp1229",
    "Die Karte für meine Bestellung ist {}",
    "Kreditkarte zur Rechnung: {}, gültig bis 03/30",
    "La tarjeta de mi pedido es {}",
    "La carte de ma commande est {}",
    "O cartão da minha encomenda é {}",
    "The number on my invoice is {}",
    "Phone: 555 0100\n{}",
]
TRACKING_SENTENCES = [
    "My tracking number is {}",
    "Tracking: {}. I paid by card.",
    "FedEx says {} was delivered",
    "Sendungsnummer {}",
    "El número de seguimiento es {}",
    "Mon numéro de suivi : {}",
    "Código de rastreio {}",
]
BARE_SENTENCES = ["{}", "Where is {}?", "It still shows nothing for {}, can you check", "Ni idea de {}"]


def digits(count):
    return "".join(random.choices("0123456789", k=count))


def letters(count, of="ABCEGHJKLMNPRSTWXYZ"):
    return "".join(random.choices(of, k=count))


def grouped(number, gap=" "):
    return gap.join(number[at : at + 4] for at in range(0, len(number), 4))


def card():
    start, length = random.choice(
        [("4", 16), ("51", 16), ("55", 16), ("2221", 16), ("37", 15), ("6011", 16), ("3530", 16), ("36", 14)]
    )
    number = start + digits(length - len(start) - 1)
    number += luhn.calc_check_digit(number)
    gap = random.choice(["", " ", "-", ".", " - "])
    return grouped(number, gap) if length == 16 else gap.join([number[:4], number[4:10], number[10:]])


def tracking():
    """USPS, UPS, FedEx, DPD, Canada Post or Evri, DHL, and the world's post offices."""
    usps = "94" + digits(20)
    plain = [digits(length) for length in (10, 12, 14, 15, 16, 20)]
    coded = ["1Z" + digits(16), "JD" + digits(18), f"{letters(2)}{digits(9)}GB"]
    return random.choice([usps, grouped(usps), grouped(digits(12)), *plain, *coded])


def account():
    country, rest = random.choice(
        [
            ("DE", digits(18)),
            ("ES", digits(20)),
            ("FR", digits(23)),
            ("PT", digits(21)),
            ("GB", "NWBK" + digits(14)),
        ]
    )
    number = country + iban.calc_check_digits(f"{country}00{rest}") + rest
    return random.choice([number, grouped(number)])


def link():
    id = random.choice([digits(13), digits(16), digits(19), uuid.UUID(int=random.getrandbits(128))])
    return random.choice(["https://shop.example/orders/{}", "shop.example/t?id={}&x=1"]).format(id)


KINDS = {
    "Cards": (card, CARD_SENTENCES),
    "Tracking numbers, called so": (tracking, TRACKING_SENTENCES),
    "Tracking numbers, bare": (tracking, BARE_SENTENCES),
    "IBANs": (account, ["Please pay it to {} thanks", "IBAN: {}", *BARE_SENTENCES]),
    "Ids in links": (link, ["I paid by card at {}", *BARE_SENTENCES]),
    "References such as AB123456C": (lambda: letters(2) + digits(6) + letters(1, "ABCD"), BARE_SENTENCES),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=20_000, help="Of each kind.")
    count = parser.parse_args().count
    random.seed(1)
    for kind, (make, sentences) in KINDS.items():
        texts = [(random.choice(sentences), make()) for _ in range(count)]
        kept = sum(number in scrub(sentence.format(number)) for sentence, number in texts)
        print(f"{kind}: {kept:,} kept and {count - kept:,} removed ({1 - kept / count:.2%})")


if __name__ == "__main__":
    main()
