"""Finds people's names that no record holds: by the words before them, or by a list of first names."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import resources

from casework.contracts.reading import fold

# First names that are as often a word, a month or a place. They count only with a surname after them.
_ALSO_WORDS = frozenset(
    """abril alba alexa alexandria alma alta amber angel april art asia august aura aurora austin autumn
    bill blanca bob bonito brandy brittany brooke candy carolina chad charlotte chase chelsea cliff
    consuelo cord corona cruz crystal daisy dakota dale dalia dawn dean del dev diamond dolores domingo
    don drew durante edit else ernst esperanza estrella eta faith fern flor flora florence florida
    france frank gene georgia ginger gloria grace grant guy hardy harm hazel heather holly hope hunter
    india iris israel ivy jack jade jan jasmine jean job jordan joy julio june kai lance lily lourdes
    luna luz madison mar marco marina marine mark mason mats max maxi maximo may melody mercedes meta
    mia miles misty morgan nada nova olive page paris pat paz pearl penny pero pierre ray reinhold rich
    rio robin roman rosa rose ruby salvador sandy santiago savannah sierra sky sol sole sue summer
    sydney theres till una valencia victoria violet virginia wade will wolf""".split()  # noqa: SIM905
)
_WORD = r"[A-ZÀ-ÞА-Я](?:['’][A-Z])?[^\W\d_]+"
NAME = rf"{_WORD}(?:[ '-]{_WORD}){{0,3}}"
_PARTICLE = r"(?:van(?: de[nr]?)?|de[ln]?|d[ai]|dos|von|te[nr])"
_RELATION = (
    r"wife|husband|partner|(?:boy|girl)?friend|fianc[eé]e?|ex"
    r"|(?:grand|step)?(?:son|daughter|mother|father|child)|mum|mom|dad|grand[mp]a|sister|brother|aunt|uncle"
    r"|cousin|niece|nephew|neighbou?r|colleague|co-?worker|boss|(?:room|flat|house)mate|landlord|carer"
    r"|assistant|mann|tochter|sohn|mutter|vater|schwester|bruder|freund(?:in)?|nachbar(?:in)?"
    r"|kolleg(?:e|in)|espos[oa]|marido|mujer|hij[oa]|madre|padre|herman[oa]|amig[oa]|vecin[oa]|novi[oa]"
    r"|mari|femme|fils|fille|mère|père|s(?:œ|oe)ur|frère|amie?|voisine?|collègue|mulher|filh[oa]|mãe|pai"
    r"|irmão?|vizinh[oa]|colega|step(?:mum|mom|dad)|granny|nan|o[mp]a|tante|onkel|enkel(?:in)?|nichte|neffe"
    r"|schwieger\w+|familie|t[ií][oa]|prima|primo|abuel[oa]|sobrin[oa]|niet[oa]|cuñad[oa]|suegr[oa]|oncle"
    r"|neveu|nièce|cousine|copain|copine|av[óô]|net[oa]|sobrinh[oa]|cunhad[oa]|sogr[oa]|namorad[oa]"
    r"|moglie|marito|figli[oa]|sorella|fratello|mamma|papà|nonn[oa]|zi[oa]|cugin[oa]|nipote|amic[oa]|collega"
    r"|vicin[oa]|fidanzat[oa]|compagn[oa]|suocer[oa]|cognat[oa]|vrouw|(?<=mijn )man"
    r"|(?:klein)?(?:dochter|zoon)"
    r"|(?:schoon)?(?:moeder|vader|zus)|broer|vriend(?:in)?|buur(?:man|vrouw)|oom|neef|(?<=mijn )nicht"
)
_RELATIVE = rf"\b(?i:(?:{_RELATION})(?:-in-law)?(?:'s name is| is called| is|,)?)"
_INTRODUCED = re.compile(
    r"(?:\b(?i:(?:my |mein )?name(?: is| ist|:)|i am|i'm|this is|named|mrs?\.?|ms\.?|miss|dr\.?|herrn?|frau"
    r"|sra?\.?|señora?|senhora?|madame|monsieur|mme|me llamo|se llama|soy|ich hei(?:ß|ss)e"
    r"|[ms]'appelle|chamo-me|nome é|mi chiamo|si chiama|sono|signor[ae]?|sig\.(?:ra)?|a nome di"
    r"|ik ben|ik heet|naam is|op naam van|meneer|mevrouw|dhr\.|mevr\.|t\.a\.v\.|меня зовут|c/o|attn:?"
    r"|(?:addressed|belongs) to|signed (?:for )?by"
    r"|(?:spoke|talked|gave it) (?:to|with)|left (?:it )?with|(?:was meant|bought (?:it|this)) for"
    r"|(?:gift|present|geschenk|regalo|cadeau|presente) (?:for|für|para|pour|per|voor)"
    r"|(?:on behalf|in the name) of"
    r"|name (?:to|should be)|address(?:ed)? (?:it|this) to|(?:hand|give) it to|au nom de|a nombre de"
    r"|(?:em|no) nome de|auf den namen"
    r"|(?:regards|sincerely|thanks|thank you|cheers|saludos|grüße|cordialement|cumprimentos|saluti"
    r"|groet(?:en)?),)"
    rf"|{_RELATIVE})\s+(?P<name>(?:{_PARTICLE} )?{NAME}(?: {_PARTICLE} {NAME})?)"
    rf"|\b(?!The|Your|My|Customer|Royal)(?P<acting>{_WORD} {_WORD})"
    r"(?= (?:signed for|told me|ordered|lives)\b)"
)
_TWO_WORDS = re.compile(
    r"\b(?i:to|for|from|put|says|reads|für|bei|auf|para|pour|per|voor|aan|[aà])"
    r" (?!New |San |The |Saint |North |South )"
    rf"(?P<name>{_WORD}(?: {_WORD}){{1,2}})"
)
_AFTER_RELATIVE = re.compile(rf"{_RELATIVE} \Z")
_NOT_A_PERSON = re.compile(r"\b(the|an?|your|our|in|en|em|nach|san|santa|sao|saint|st\.?) \Z")
_ANY_WORD = re.compile(r"(?<![\w\[/@.-])[^\W\d_]{3,}(?![\w@])")
_SURNAMES = re.compile(rf"(?:(?: {_PARTICLE})?[ -]{_WORD}){{1,3}}")


def introduced(text: str) -> Iterator[tuple[int, int]]:
    return (found.span(found.lastgroup or 0) for found in _INTRODUCED.finditer(text))


def addressed(text: str) -> Iterator[tuple[int, int]]:
    """Whoever something is to, for or from, where only the surname is a known one."""
    for found in _TWO_WORDS.finditer(text):
        if fold(found["name"].split()[-1]) in _known("last_names"):
            yield found.span("name")


def listed(text: str) -> Iterator[tuple[int, int]]:
    """Each known first name, with the surnames after it."""
    done = 0
    for word in _ANY_WORD.finditer(text):
        start, end = word.span()
        first = fold(word[0])
        if start < done or first not in _known("first_names"):
            continue
        before, plain = text[max(0, start - 40) : start], first not in _ALSO_WORDS
        if word[0].islower():
            following = re.match(r" (\w+)", text[end : end + 30])
            surname = following and fold(following[1]) in _known("last_names")
            is_name = plain and bool(surname or _AFTER_RELATIVE.search(before))
            end += following.end() if following and surname else 0
        else:
            surnames = _SURNAMES.match(text, end)
            known = surnames and fold(surnames[0].split()[-1]) in _known("last_names")
            # "The Emma mattress" is a product, and "in Adelaide" a place.
            is_name = bool(known or (plain and not _NOT_A_PERSON.search(fold(before))))
            end = surnames.end() if surnames else end
        if is_name:
            done = end
            yield start, end


def is_a_word(name: str) -> bool:
    """Whether a name, written like this, is more likely an ordinary word."""
    first = fold(name).partition(" ")[0]
    return name.islower() and (first in _ALSO_WORDS or first not in _known("first_names"))


@cache
def _known(kind: str) -> frozenset[str]:
    return frozenset((resources.files("casework.llm") / "people" / f"{kind}.txt").read_text("utf-8").split())
