"""Which product of the catalogue a customer means, and which of its variants."""

import re
from collections.abc import Sequence

from casework.contracts.goods import Product
from casework.contracts.reading import fold
from casework.contracts.records import Variant
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Ask, Choice
from casework.contracts.turn import Topic, Turn, Words
from casework.understanding.slots import naming, options, sense
from casework.understanding.slots.wording import Wording

WHICH = "which_product"
_MOST_CHOICES = 5


def product(turn: Turn, wording: Wording) -> Product | None:
    spoken = next((topic.product for topic in turn.focus[:1] if topic.product), "")
    for words in turn.said:
        if words.asked == WHICH and words.chosen:
            return listed(turn, words.chosen)
        text = words.told("request", "background")
        found = turn.records.products(naming.search_words(text, wording)) or []
        # In "does it come with a lid?", the lid is not what is asked about.
        pointing = bool(spoken) and wording.has("it", text)
        named = _named(words, [p for p in found if not words.offered or p.name in words.offered], wording)
        named = [p for p in named if not pointing or _called(p, text, wording)]
        if named := [p for p in named if p.name == spoken] or named:
            if len(named) == 1:
                return named[0]
            choices = [Choice(value=p.name, template="choice_name", name=p.name) for p in named]
            raise Unfilled(Ask(WHICH, choices=choices[:_MOST_CHOICES]))
    # "And do you sell hammocks?" is not about the last product, though the catalogue has none.
    text = turn.request.told("request")
    follows = wording.has("it", text) or not naming.telling_words(
        " ".join(one.text for one in sense.goods(text)), wording
    )
    return listed(turn, spoken) if spoken and follows else None


def listed(turn: Turn, name: str) -> Product | None:
    return next((p for p in turn.records.products(name.split()) or () if p.name == name), None)


def _called(product: Product, text: str, wording: Wording) -> bool:
    said, articles = naming.mentions([product.name], text, wording), wording.pattern("article").pattern
    return len(said) > 1 or any(re.search(rf"{articles} {word}\b", fold(text)) for word in said)


def _named(words: Words, found: Sequence[Product], wording: Wording) -> list[Product]:
    """Those with most of their name said. One word counts if it says what the thing is, or is a name."""
    for text in (words.told("request"), words.told("background")):
        fits = {}
        for one in found:
            names = one.name, naming.kind(one.name)
            said, kind = (naming.mentions([name], text, wording) for name in names)
            named = any(re.search(rf"(?<=\w ){word.title()}\b(?! [A-Z])", text) for word in said)
            named = named or any(said & set(goods.text.split()) for goods in sense.meant(words))
            if kind or len(said) > 1 or named or (said and words.offered):
                fits[one] = (len(said), bool(kind))
        if fits:
            return [one for one, fit in fits.items() if fit == max(fits.values())]
        meant = naming.best(naming.described([(one, [one.name]) for one in found], text, wording))
        if by_meaning := [one for one, said in meant if said - naming.mentions([one.name], text, wording)]:
            return by_meaning
    return []


def offers(turn: Turn, product: Product, wording: Wording) -> list[Variant]:
    own = options.terms(product.name)
    for words in turn.said:
        wanted = " ".join(marks.wanted for marks in sense.of(words, "request"))
        for text in (wanted, words.told("request", "background")):
            spoken = options.spoken(re.sub(r"'\w+", "", wording.digits(text)), wording)
            said = {term for _, meant in spoken for term in meant} - own
            fits = [(offer, options.terms(offer.option) & said) for offer in product.offers]
            if named := [offer for offer, _ in naming.best(fits)]:
                return named
    return product.offers


def topic(product: Product, named: Sequence[Variant]) -> Topic:
    option = named[0].option if len(named) == 1 else ""
    return Topic(id=f"product {product.name}", kind="order", product=product.name, option=option)
