"""Guesses a text's language from its letters. It guesses wildly at a few words."""

from functools import cache
from typing import Any

# It also knows dialects and small languages, which draw short texts away from their neighbours.
_DETECTED = (
    "am ar bg bn ca cs da de el en es et fa fi fr gu he hi hr hu hy id is it ja ka km kn ko lt lv ml my nl "
    "no pa pl pt ro ru si sk sl sq sr sv sw ta te th tl tr uk ur vi zh"
)


def guess(text: str) -> tuple[str, float]:
    """The likeliest language, and the chance that it is right."""
    language, chance = _identifier().classify(text)
    return str(language), float(chance)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(_DETECTED.split())
    return identifier
