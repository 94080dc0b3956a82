"""Each round shows the examples anew: about other goods, mistyped, in other contexts and run together."""

import random
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from marks import COUNTS, EXACT, GOODS, HERE, NAMES, ROLES, STAGES, WISHES, Example, Stretch, examples, lines

COLUMNS = ("en", "en", "es", "de", "fr", "pt", "it", "nl")  # of goods.txt
REPLIES = ("detail", "answer", "contest", "unhelpful", "withdraw", "settled")  # these follow something
ALONE = ("detail", "answer", "greeting", "thanks", "unclear")  # beside other words, these are something else
STORY = ("aside", "keep", "denial", "condition")
WHOLE = ("not_support", "thanks", "greeting")  # all of such a message has its label
NO_REQUESTS = (*REPLIES, *ALONE, *STORY, "not_support")
AND = {"en": "and", "es": "y", "de": "und", "fr": "et", "pt": "e", "it": "e", "nl": "en"}
UNACCENTED = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x250)}
UNKNOWN = -1
ONE_CLAUSE = 9  # words. A longer line with one label may hold a story as well.
TURN_SHOWINGS = 3  # in a round, since a sentence teaches less


class Word(NamedTuple):
    """What is to be learnt of it."""

    text: str
    label: str
    stretch: int  # which one it is in, if only some of that need have the label
    begins: int  # a stretch begins with it
    opens: int  # a matter does
    names: int  # it is part of a product's name
    role: int
    count: int
    wishes: int  # a bit for each


def plain(text: str) -> str:
    """As casework.contracts.reading gives it."""
    return re.sub(r"\d[\d.,]*\d", "10", text.translate(UNACCENTED).replace("’", "'").lower())


def context(after: str | None) -> list[str]:
    """As casework.encoder.tagger gives it."""
    return re.findall(r"[a-z]+", after or "")


def _marks(text: str) -> Iterator[tuple[str, str, str]]:
    """Each word, with its bracket and its count."""
    bare, marks, last = "", {}, 0
    for found in GOODS.finditer(text):
        bare += text[last : found.start()]
        marks |= dict.fromkeys(range(len(bare), len(bare) + len(found[2])), (found[1], found[3] or ""))
        bare, last = bare + found[2], found.end()
    for word in re.finditer(r"\S+", bare + text[last:]):
        yield word[0], *next((marks[place] for place in range(*word.span()) if place in marks), ("", ""))


def words(example: Example) -> list[Word]:
    matters: list[list[Stretch]] = []
    for stretch in example.stretches:
        matters += [[]] * stretch.opens
        matters[-1] = [*matters[-1], stretch]
    told: list[Word] = []
    for matter in matters:
        wishes = sum(1 << n for n, wish in enumerate(WISHES) if any(wish in one.wishes for one in matter))
        wishes = wishes if any(one.marked > NAMES for one in matter) else UNKNOWN
        for stretch in matter:
            marks, start = list(_marks(plain(stretch.text.replace(" ¶", ".")))), len(told)
            exact = stretch.marked == EXACT or len(marks) <= ONE_CLAUSE or stretch.label in WHOLE
            bracketed = (
                stretch.marked > NAMES or "[" in stretch.text
            )  # else its writer may have left them out
            for place, (text, bracket, count) in enumerate(marks):
                count = count or stretch.count * (bracket in ("", "["))
                known = bool(bracket) and stretch.marked > NAMES
                told.append(
                    Word(
                        text,
                        stretch.label,
                        UNKNOWN if exact else start,
                        int(not place) if exact or not place else UNKNOWN,
                        int(stretch.opens and not place),
                        int(bracket not in ("", "~")) if bracketed else UNKNOWN,
                        list(ROLES).index(bracket) if known or stretch.marked == EXACT else UNKNOWN,
                        COUNTS.index(count if count in COUNTS else "many")
                        if stretch.marked == EXACT
                        else UNKNOWN,
                        wishes,
                    )
                )
    return told


class Lessons:
    def __init__(self, *, english: bool) -> None:
        self.examples = [e for e in examples() if not e.held_out and (e.language == "en" or not english)]
        self.goods: dict[str, list[str]] = defaultdict(list)
        for line in lines(HERE / "goods.txt"):
            for language, names in zip(COLUMNS, line.split("|"), strict=True):
                self.goods[language] += filter(None, names.split("/"))
        for line in lines(HERE / "called.txt"):
            self.goods["en"] += re.split(r"[|/]", line)[:3]
        self.contexts = [example.after for example in self.examples if example.after]
        self.asides: dict[str, list[Stretch]] = defaultdict(list)
        self.takings: dict[str, list[Stretch]] = defaultdict(list)
        for example in self.examples:
            for stretch in example.stretches:
                if (
                    stretch.label == "withdraw"
                    and len(stretch.text.split()) < 5
                    and not GOODS.search(stretch.text)
                ):
                    self.takings[example.language].append(stretch)
                if stretch.label == "aside" and 20 < len(stretch.text) < 200 and "¶" not in stretch.text:
                    text = GOODS.sub(r"<\2>", stretch.text)
                    self.asides[example.language].append(stretch._replace(text=text, wishes=(), count=""))

    def _other_goods(self, example: Example) -> Example:
        # Shops in any country have English names for their goods.
        names, chosen = self.goods[example.language if random.random() < 0.75 else "en"], {}

        def another(found: re.Match[str]) -> str:
            if found[1] == "~":
                return found[0]
            name = chosen.setdefault(found[2].lower().removesuffix("s"), random.choice(names))
            if example.language == "en" and len(name.split()) < 4:
                name = name.removesuffix("s") + "s" * found[2].endswith("s")
            return found[0].replace(found[2], name, 1)

        changed = (one._replace(text=GOODS.sub(another, one.text)) for one in example.stretches)
        return example._replace(stretches=tuple(changed))

    def _varied(self, example: Example) -> Example:
        example = self._other_goods(example) if random.random() < 0.4 else example
        texts, chance = [stretch.text for stretch in example.stretches], random.random()
        if chance < 0.15:
            texts = [re.sub(r"[.,!?']", "", text).strip() or text for text in texts]
        elif chance < 0.45:
            texts[-1] = texts[-1].rstrip(".") + "." * (texts[-1][-1] not in ".!?") or texts[-1]
        for place, text in enumerate(texts):
            at = random.randrange(len(text)) + 2
            if random.random() < 0.2 and re.fullmatch(r"[^\W\d]{5}", text[at - 2 : at + 3]):
                slip = random.choice([text[at + 1 : at + 2], text[at : at + 2][::-1]])
                texts[place] = text[:at] + slip + text[at + 2 :]
        changed = (one._replace(text=text) for one, text in zip(example.stretches, texts, strict=True))
        return example._replace(stretches=tuple(changed), after=self._after(example))

    def _after(self, example: Example) -> str:
        """A message that stands by itself means the same after anything. A short one may not."""
        first, other = example.stretches[0], random.choice(self.contexts)
        if example.after:
            need = example.after.partition(":")[0]
            return example.after if random.random() < 0.85 else f"{need}:{random.choice(STAGES)}"
        if first.label in REPLIES and example.after is None:
            return other if random.random() < 0.7 else ""
        stands = sum(len(one.text.split()) for one in example.stretches) > 6
        if any(other.startswith(f"{one.label}:") for one in example.stretches):
            return ""  # there it might only be a detail
        return other if stands and random.random() < 0.25 else ""

    def _joined(self, some: list[Example], *, one_matter: bool = False) -> Example:
        stretches = list(some[0].stretches)
        for other in some[1:]:
            last, (first, *rest) = stretches.pop(), other.stretches
            end = "" if last.text[-1] in ".!?," else random.choice([".", ".", ".", ",", ""])
            joint = f"{AND[other.language]} " * (not one_matter and random.random() < 0.2)
            stretches += [last._replace(text=last.text + end)]
            stretches += [first._replace(text=joint + first.text, opens=not one_matter), *rest]
        return some[0]._replace(stretches=tuple(stretches))

    def _with_a_story(self, example: Example) -> Example:
        asides = random.sample(self.asides[example.language], random.choice([1, 1, 1, 2, 3, 5]))
        some = [example._replace(stretches=(aside._replace(opens=True),)) for aside in asides]
        some.insert(random.randint(0, len(some)), example)
        return self._joined(some, one_matter=True)

    def _taken_back(self, example: Example) -> Example:
        """With or without another request in its place."""
        spent = (one._replace(label="denial", wishes=(), marked=NAMES) for one in example.stretches)
        taking = random.choice(self.takings[example.language])
        some = [example._replace(stretches=tuple(spent)), example._replace(stretches=(taking,))]
        other = random.choice(self.examples)
        if other.language == example.language and not (
            other.after or other.stretches[0].label in NO_REQUESTS
        ):
            some.append(self._varied(other))
        return self._joined(some, one_matter=True)

    def round(self) -> list[Example]:
        shown = [e for e in self.examples for _ in range(1 if e.after is None else TURN_SHOWINGS)]
        messages, waiting = [], defaultdict(list)
        for written in random.sample(shown, len(shown)):
            example, chance = self._varied(written), random.random()
            own = {stretch.label for stretch in example.stretches}
            if written.after or own & {*ALONE, *REPLIES, "not_support"} or chance > 0.35:
                messages.append(example)
            elif chance < 0.012 and len(own) == 1 and not own & set(NO_REQUESTS):
                messages.append(self._taken_back(example))
            elif chance < 0.12 or own <= set(STORY):
                messages.append(self._with_a_story(example))
            elif any(own & {one.label for one in e.stretches} - {*STORY} for e in waiting[example.language]):
                messages.append(example)
            elif len(waiting[example.language]) + 1 >= random.choice([2, 2, 2, 3]):
                messages.append(self._joined([*waiting.pop(example.language), example]))
            else:
                waiting[example.language].append(example)
        return messages
