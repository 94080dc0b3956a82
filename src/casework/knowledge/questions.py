"""What the wording of a question says, beyond what the local model makes of it."""

import re
from collections.abc import Callable

from casework.knowledge import languages

ABOUT_A_POLICY = "hi hello please tell explain know like general whats policy work"  # and of no subject
# The model reads a phrasal verb word by word, and so takes "send it back" for a refund.
_TRADE_TERMS = {
    r"(?:send|post|ship|mail|bring|take|give)(?:ing)?((?: (?!money)\w+){0,3}?) back": r"return\1",
    r"money back": "refund",
    # The multilingual encoder knows neither as a shop's word.
    r"(?:res[oi]|retouren?)": r"\g<0> (return)",
    r"call(?:ing)?((?: it| this| that)?) off": r"cancel\1",
}
_GOODS = re.compile(
    r"\b((?:to|i|we) (?:return|exchange)) (?:(?:an?|my|the|this|these|some) )?(\w+)", re.IGNORECASE
)
_GREETING = re.compile(
    r"^\W*(?:hi|hello|hey|hiya|dear|good (?:morning|afternoon|evening))\b"
    r"(?:(?: (?!i\b|we\b)[\w/]+){0,3}?\s*(?:[,.!:\n]|\s[-–—])+)?\s*",
    re.IGNORECASE,
)
_POLITE = frozenset(
    """advance apologies appreciate appreciated best bother cheers grateful hope kind please question regards
    sincerely sorry thank thanks thx urgent wishes""".split()  # noqa: SIM905
)
_FILLER = frozenset(
    """a again all am an and any are be but can day doing for good got great greatly guys have having help i
    i'd i'm i've if in is it it's just lot many me much my of one quick really silly small so the this to very
    warm well would you you're your""".split()  # noqa: SIM905
)
# What a question asks for, and what any answer to it must then hold.
_QUANTITY = r"\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|few|several)\b"
_TIME = (
    rf"\b(?:{'|'.join(languages.PERIODS.values())})\b|\b(?:until|immediate|instant|straight away|any time)"
)
_AMOUNT = (
    r"(?:[$€£]|\b(?:usd|eur|gbp)\b) ?\d[\d.,]*|\d[\d.,]{0,15} ?(?:[$€£%]|(?:usd|eur|euros?|gbp|dollars?)\b)"
)
_FREE = (
    r"\b(?:free|no (?:extra |additional )?(?:charge|cost|fee)|gr[aá]t(?:is|uit\w*)|kostenlos\w*|kosteloos)\b"
)
_PRICE = f"{_AMOUNT}|{_FREE}"
_PAID_OUT = r"limit|maximum|minimum|threshold|credit(?! card)|compensation|discount|voucher|refund(?:ed)?"
_ASKS_THE_COST = (
    rf"\bhow much (?:is|are|for)\b(?!(?: \w+){{0,3}} (?:{_PAID_OUT})\b)"
    r"|\bhow much\b.*\b(?:costs?|fees?|(?:you|i be) charged?|(?:i|we) (?:have to |need to )?pay)\b"
    r"|\bhow (?:expensive|much (?:would|will) (?:\w+ ){1,3}be\W*$)"
    r"|\bwhat\b.*\b(?:costs?|prices?)\W*$|\bwhat (?:does|do|would|will) (?:\w+ ){1,5}cost\b"
    r"|\bwhat (?:do|would|will) (?:you charge|i (?:have to )?pay)\b"
    r"|\bwhat(?:['’]?s| is| are) (?:the|your) (?:\w+ )?(?:cost|price|fee|charge)s?(?: (?:of|for|to)\b|\W*$)"
    r"|\b(?:cu[aá]nto|quanto) (?!t[ie]+mpo|tarda|demora|ci (?:vuole|mett))(?:\w+ ){0,3}"
    r"(?:cuesta|c[ou]st|vale|cobr|pag[ao])|\bquanto (?:viene|fica)\b(?! rimborsat)"
    r"|\b(?:cu[aá]l|qua[il]|quel)\w*(?: \w+){1,2} "
    r"(?:c[ou]st[eio]s?|gastos|precio|pre[cç]o|prezzo|spese|co[uû]t|frais|prix|tarifa?)\b"
    r"|\bcombien\b(?! de (?:temps|jours)).*\b(?:co[uû]te|payer\b)"
    r"|\b(?:was|wie ?viel|wat|hoeveel) (?:\w+ ){0,3}kost(?:et|en)?\b|\b(?:wie teuer|hoe duur)\b"
    r"|\b(?:wie ?viel mu\w+|hoeveel moet)\b.*\b(?:(?:be)?zahlen|betalen)\b"
    r"|\b(?:wie hoch|hoe hoog|wat zijn)\b.*(?:kosten|gebühr|porto)"
)
# Whether there is a cost at all, which a text can say with no price.
_A_COST = (
    r"\b(?:(?<!no-)costs?|fees?|a charge|(?:to|who) pays?|kost(?:et)?|\w*kosten|\w*gebühr\w*|co[uû]te?s?|"
    r"frais|payants?|cuestan?|c[ou]st[aeo]|gastos|spese|a pagamento)\b"
)
_ASKS_IF_IT_COSTS = rf"{_A_COST}|{_FREE}(?: of charge)?\W*$"
# Amounts that are no price: a threshold, or a sum that the customer gets.
_NO_PRICE = re.compile(
    r"\b(?:up to|(?:more|less) than|over|under|above|below|at (?:least|most)|exceeds?|"
    r"(?:limit|maximum|minimum) (?:of|is)|hasta|m[aá]i?s de|bis zu|über|jusqu['’]à|plus de|até|fino a|oltre|"
    rf"tot|boven|meer dan) (?:{_AMOUNT})|"
    rf"(?:{_AMOUNT}) (?:(?:of|in|as) )?(?:store )?(?:off|credit|discount|voucher|refund|back)\b",
    re.IGNORECASE,
)
_CHARGES = re.compile(r"\b(?:fees?|costs?|we charge|you pay)(?: is| of)? up to\b", re.IGNORECASE)
_WHO_PAYS = re.compile(rf"{_A_COST}|\b(?:pays?|covers?|postage|shipping)\b", re.IGNORECASE)
_EXPECTED = {
    _ASKS_THE_COST: _PRICE,
    r"\bhow much (?:is|are|.*\b(?:costs?|charge|pay))\b": _PRICE,
    r"\bhow many (?:hours|days|weeks|months)\b": rf"(?:{_QUANTITY})[\w -]{{0,12}}(?:hour|day|week|month)",
    r"\bhow (?:long|soon|quickly)\b": _TIME,
    r"\b(?:cu[aá]nto (?:tiempo|tarda)|wie lange|combien de (?:temps|jours)|quanto tempo|hoe ?lang)": _TIME,
    r"\b(?:cu[aá]ntos d[ií]as|wie ?viele? \w*tage|quantos dias|quanti giorni|hoeveel \w*dagen)\b": _TIME,
    r"\bwhat\b.*\b(?:limit|maximum|minimum)\b": rf"{_QUANTITY}|unlimited|no limit",
    r"\bhow (?:much|many|big|large)\b": rf"{_QUANTITY}|unlimited|no limit|{_TIME}",
}


def without_courtesy(question: str) -> str:
    """A greeting, an apology or a signature has words that no article speaks to, as a near miss has."""
    sentences = re.split(r"(?<=[.!?])\s+|\n+", _GREETING.sub("", question))
    while len(sentences) > 1 and _is_courtesy(sentences[0]):
        sentences.pop(0)
    for place, sentence in enumerate(sentences[1:], 1):
        if _is_courtesy(sentence) and all(map(_says_nothing, sentences[place:])):
            del sentences[place:]
            break
    return " ".join(sentences).strip() or question


def _is_courtesy(sentence: str) -> bool:
    """Only one that has nothing else in it, but for a name after a comma."""
    words = re.findall(
        r"[\w']+", re.sub(r", [A-Z]\w+(?: [A-Z]\w+)?\W*$", "", sentence).replace("’", "'").lower()
    )
    return not _POLITE.isdisjoint(words) and set(words) <= _POLITE | _FILLER


def _says_nothing(line: str) -> bool:
    return _is_courtesy(line) or (line.istitle() and "?" not in line and len(line.split()) <= 3) or not line


def in_trade_terms(question: str) -> str:
    for phrase, term in _TRADE_TERMS.items():
        question = re.sub(rf"\b{phrase}\b", term, question, flags=re.IGNORECASE)
    return question


def about_any_item(question: str, is_unknown: Callable[[str], bool]) -> str:
    """A policy speaks of items, so goods that no passage names must not draw the question away from it."""
    return _GOODS.sub(lambda found: f"{found[1]} an item" if is_unknown(found[2]) else found[0], question)


def misleads(question: str, text: str) -> bool:
    """Whether a cost is asked for, and the text's only amounts are limits or sums that are paid out."""
    asks = re.search(_ASKS_THE_COST, question, re.IGNORECASE) or (
        re.search(_ASKS_IF_IT_COSTS, question, re.IGNORECASE) and not _WHO_PAYS.search(text)
    )
    if not (asks and _NO_PRICE.search(text)):
        return False
    return not (_CHARGES.search(text) or re.search(_PRICE, _NO_PRICE.sub("", text), re.IGNORECASE))


def is_silent_on_cost(question: str, text: str) -> bool:
    """Whether a cost is asked about, and the text has neither a price nor a word on who pays."""
    asks = re.search(f"{_ASKS_THE_COST}|{_ASKS_IF_IT_COSTS}", question, re.IGNORECASE)
    return bool(asks) and not (_WHO_PAYS.search(text) or re.search(_PRICE, text, re.IGNORECASE))


def could_answer(question: str, text: str) -> bool:
    """A passage with no price in it does not say what something costs, however close its subject."""
    for asks, holds in _EXPECTED.items():
        if re.search(asks, question, re.IGNORECASE):
            return bool(re.search(holds, text, re.IGNORECASE))
    return True
