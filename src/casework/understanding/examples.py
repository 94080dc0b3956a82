"""The examples that triage learns from: each need's, the workspace's own, and those of the other acts."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from casework.contracts.needs import QUESTION, Need
from casework.understanding.classifier import Example
from casework.workspace import folder

ByLanguage = Mapping[str, Mapping[str, Sequence[str]]]  # then by label

ITEM = "item"  # stands for something that the customer has bought
# The tuned encoder has learnt from them all, so the classifier needs only this many for a label.
_ENOUGH = {True: 150, False: 36}  # in English, and in each other language


@cache
def built_in() -> ByLanguage:
    known = {language: dict(needs) for language, needs in folder.built_in_examples().items()}
    for path in sorted(Path(__file__).parent.glob("acts/*/*.txt")):
        known[path.parent.name][path.stem] = folder.example_lines(path.read_text("utf-8"))
    return known


def chosen(own: ByLanguage, needs: Mapping[str, Need], *, english: bool) -> Iterator[Example]:
    for language, labels in built_in().items():
        for label, texts in labels.items() if (language == "en") == english else ():
            enough = _ENOUGH[english] * (4 if label in (QUESTION, "aside") else 1)  # they have any subject
            yields = label in needs and needs[label].placeholder
            # Those held out from tuning come first, since they show how sure to be.
            for text in sorted(texts, key=lambda text: (_hash(text) % 10 > 0, _hash(text)))[:enough]:
                marked = re.sub(r"\[(.*?)\]", ITEM if _hash(text) // 10 % 2 else r"\1", text)
                yield Example(marked, label, seen=_hash(text) % 10 > 0, yields=yields)
    for language, labels in own.items():
        for label, texts in labels.items() if (language == "en") == english else ():
            is_new = label not in built_in()["en"]
            yield from (Example(text, label, own=is_new) for text in texts)


def _hash(text: str) -> int:
    return zlib.crc32(text.encode())
