"""Tells a passage's language by its small words, and by the detector where they are not plainly English."""

import re
from functools import lru_cache

from casework.contracts.knowledge import Passage
from casework.encoder import detector
from casework.knowledge import cutting, plain

ENGLISH = "en"  # the only one that the sentence encoder and the reader know
_SMALL_WORDS = {
    ENGLISH: "the a an and or of to in on at for with from by is are was be can cannot will not no do does "
    "you your we our it this that as if any all how what when after within",
    "es": "el la los las un una y o de del a al en por para con sin es son está puede puedes no se que tu "
    "tus su sus te lo si más hasta desde cómo cuando nuestro nuestra nuestros días",
    "de": "der die das den dem des ein eine einen einem und oder von zu zum zur in im an am auf für mit bei "
    "ist sind wird werden kann können kannst nicht sie du wir ihr ihre wenn wie nach bis ab uns tage tagen",
    "fr": "le la les l un une et ou de du des d à au aux en dans sur par pour avec sans est sont peut pouvez "
    "ne pas que qui vous votre vos nous nos notre si ce sous jours",
    "pt": "o a os as um uma e ou de do da dos das ao à em no na nos por pelo para com sem é são está pode "
    "não se que seu sua até após mais como quando nosso nossa dias",
    "it": "il lo la i gli le l un una e o di del della dei dal dalla a al alla in nel da su per con senza è "
    "sono può puoi non si che tuo tua se entro più come nostro nostri giorni",
    "nl": "de het een en of van te in op aan voor met bij naar is zijn wordt worden kan kun kunt niet geen "
    "je jouw u uw we wij ons onze dat als binnen na tot hoe dagen",
}
KNOWN = {language: frozenset(words.split()) for language, words in _SMALL_WORDS.items()}
PERIODS = {
    "second": "seconds?|segundos?|sekunden?|secondes?|secondi|seconden",
    "minute": "minutes?|minutos?|minuten|minut[io]|minuut",
    "hour": "hours?|horas?|stunden?|heures?|or[ae]|uur|uren",
    "day": "days?|d[ií]as?|(?:werk|arbeits|kalender)?(?:tag(?:en?)?|dag(?:en)?)|jours?|giorn[oi]",
    "week": "weeks?|semanas?|wochen?|semaines?|settiman[ae]|weken",
    "month": "months?|m[eê]s(?:es|e|i)?|monat(?:en?)?|mois|maand(?:en)?",
    "year": "years?|a[ñn]os?|jahr(?:en?)?|ans|ann[oi]|jaar|jaren",
}
_ADDRESS = re.compile(r"\w[./@]\w")
_NAME = re.compile(r"(?<=[\w,] )[A-Z]\w*")  # such as Los Angeles
_ACCENTED = 0.1  # the share of its words, beyond which a text is not English
_FAMILIAR = 0.15  # the share of small words that prose has at least
_PLAINLY_ENGLISH = 0.25  # the share of them at which the detector is not asked
_SURE, _EITHER = 0.9, 0.5  # the detector's chance of being right
_PHRASE, _SENTENCE = 4, 10  # words


@lru_cache(maxsize=4096)
def of(passage: Passage) -> str:
    """Empty if it cannot be told. Names and tables alone count as English."""
    text = plain.without_links(f"{passage.title}\n{passage.text.partition(cutting.APPLIES_TO)[0]}")
    prose = " ".join(word for word in _NAME.sub("", text).casefold().split() if not _ADDRESS.search(word))
    words = re.findall(r"[^\W\d_]+", prose)
    counts = {language: sum(word in small for word in words) for language, small in KNOWN.items()}
    best = max(counts, key=counts.__getitem__)
    accented = {word for word in words if not word.isascii()}
    plain_letters = len(accented) <= max(1, _ACCENTED * len(words))
    plainly_english = best == ENGLISH and plain_letters and counts[best] >= _PLAINLY_ENGLISH * len(words)
    if (counts[best] or accented) and len(words) >= _PHRASE and not plainly_english:
        # Small words alone take Polish for Portuguese, and Swedish for French.
        likeliest, chance = detector.guess(prose)
        if chance >= _SURE:
            return likeliest
        if likeliest not in KNOWN and chance >= _EITHER and len(words) >= _SENTENCE:
            return ""  # such as Danish or Norwegian
    if best != ENGLISH and counts[best] >= max(2, _FAMILIAR * len(words)):
        return best
    return ENGLISH if plain_letters or counts[ENGLISH] >= _FAMILIAR * len(words) else ""
