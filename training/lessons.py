"""The examples that triage learns from, and the ways in which they are varied."""

import random
import re
import unicodedata
import zlib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
SOURCE = HERE.parent / "src/casework"
BATCH = 48
COLUMNS = ("en", "en", "es", "de", "fr", "pt", "it", "nl")  # of goods.txt
# As in casework/encoder/multilingual.py
WISHES = ("refund", "replacement", "credit", "whole", "remove", "add", "price", "retry")
ROLES = "[{<"  # the product that is meant, one that is fine as it is, and one that is only spoken of
PRODUCT = re.compile(r"([\[{<])(.*?)([]}>])")
NEXT = "\u241e"  # stands where one example ends and another begins
ALONE = ("detail", "answer", "greeting", "thanks", "unclear")  # beside other words, these are something else
STORY = ("aside", "keep", "denial", "condition")
AND = {"en": "and", "es": "y", "de": "und", "fr": "et", "pt": "e", "it": "e", "nl": "en"}
UNACCENTED = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x250)}


class Example(NamedTuple):
    language: str
    text: str
    labels: tuple[str, ...]  # several only where examples have been joined
    wishes: tuple[str, ...] | None = None  # None where neither these nor the products' roles are marked

    @property
    def held_out(self) -> bool:
        return zlib.crc32(self.text.encode()) % 20 == 0  # as in casework/understanding/examples.py


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def examples() -> list[Example]:
    files = {path: (path.parent.name, path.stem) for path in SOURCE.glob("understanding/acts/*/*.txt")}
    for book in SOURCE.glob("needs/*/playbook.yaml"):
        (need,) = re.findall(r"^need: (\S+)", book.read_text("utf-8"), re.M)
        files |= {path: (path.stem, need) for path in book.parent.glob("examples/*.txt")}
    known = [
        Example(language, line, (label,))
        for path, (language, label) in sorted(files.items())
        for line in _lines(path)
    ]
    for language, label, wishes, text in (line.split("|") for line in _lines(HERE / "roles.txt")):
        known.append(Example(language, text, (label,), tuple(filter(None, wishes.split(",")))))
    return known


def plain(text: str) -> str:
    """As casework.understanding.classifier gives it."""
    return re.sub(r"\d[\d.,]*\d", "10", text.translate(UNACCENTED).replace("’", "'").lower())


def unmarked(text: str) -> str:
    return PRODUCT.sub(r"\2", text).replace(NEXT, "")


class Lessons:
    """Each round shows the examples anew: about other goods, mistyped, and several to a message."""

    def __init__(self, *, english: bool) -> None:
        self.examples = [e for e in examples() if not e.held_out and (e.language == "en" or not english)]
        self.english = english
        self.goods: dict[str, list[str]] = defaultdict(list)
        for line in _lines(HERE / "goods.txt"):
            for language, names in zip(COLUMNS, line.split("|"), strict=True):
                self.goods[language] += filter(None, names.split("/"))
        self.goods["en"] += (
            line.split("|")[1] for line in _lines(SOURCE / "understanding/slots/purposes.txt")
        )
        self.asides = defaultdict(list)
        for example in self.examples:
            if example.labels == ("aside",) and len(example.text) < 90:
                self.asides[example.language].append(example)

    def varied(self, example: Example) -> Example:
        text, chance = example.text, random.random()
        if chance < 0.1 and example.wishes is None:
            text = PRODUCT.sub("item", text)  # as triage marks what the customer has bought
        elif chance < 0.5:
            # Shops in any country have English names for their goods.
            names = self.goods[example.language if random.random() < 0.75 else "en"]
            text = PRODUCT.sub(lambda found: found[1] + random.choice(names) + found[3], text)
        text = plain(text)
        if (chance := random.random()) < 0.15:
            text = re.sub(r"[.,!?']", "", text) or text
        elif chance < 0.45 and text[-1] not in ".!?":
            text += "."
        if random.random() < 0.15 and len(text) > 12:
            at = random.randrange(1, len(text) - 2)
            if text[at : at + 2].isalpha():
                text = text[:at] + random.choice([text[at + 1], text[at + 1] + text[at]]) + text[at + 2 :]
        return example._replace(text=text)

    def joined(self, some: list[Example]) -> Example:
        first, *others = random.sample(some, len(some))
        text, joint = first.text, f"{NEXT}{AND[first.language]} "
        for other in others:
            ended = text[-1] in ".!?"
            joints = [f" {NEXT}"] * 5 if ended else [f". {NEXT}", f". {NEXT}", f", {NEXT}", f" {NEXT}"]
            text += random.choice([*joints, f" {joint}"]) + other.text
        labels = tuple(example.labels[0] for example in some)
        return Example(first.language, text, tuple(n for n in labels if n not in STORY) or labels)

    def messages(self) -> list[Example]:
        """The English encoder is never asked where one request ends, so it is shown only one at a time."""
        messages, waiting = [], defaultdict(list)
        # Those with roles are few, and so are shown twice.
        shown = [*self.examples, *(e for e in self.examples if e.wishes is not None and not self.english)]
        for example in map(self.varied, random.sample(shown, len(shown))):
            chance, some = random.random(), waiting[example.language]
            if example.labels[0] in ALONE or example.wishes is not None or chance > 0.4:
                messages.append(example)
            elif chance < 0.1:
                aside = self.varied(random.choice(self.asides[example.language]))
                messages.append(self.joined([example, aside]))
            elif self.english:
                messages.append(example)
            elif some.append(example) or len(some) >= random.choice([2, 2, 2, 3]):
                messages.append(self.joined(waiting.pop(example.language)))
        return messages

    def batches(self) -> list[list[Example]]:
        """Those of a batch are of like length, so that little is padding."""
        some = sorted(self.messages(), key=lambda e: len(e.text) + random.uniform(0, 8))
        batches = [some[start : start + BATCH] for start in range(0, len(some), BATCH)]
        return random.sample(batches, len(batches))
