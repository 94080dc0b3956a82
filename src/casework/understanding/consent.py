"""What counts as a yes. Nothing else gives `Confirm`, and no model has a part in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from casework.contracts.dialogue import IS_THAT_IT, Asked, Confirm, Entry
from casework.contracts.needs import REFUND, Need, among
from casework.contracts.reading import Clause, Reading, fold
from casework.contracts.references import names
from casework.contracts.slots import READ_BACKS
from casework.understanding import words
from casework.understanding.added_words import STOPS
from casework.understanding.slots.wording import Wording

_LONGEST_ANSWER = 200  # characters
_ACTS = ("pause", "resume", "skip", "address")  # that a yes may name, and that are no need's verb
_TOKEN = r"\w+(?:[.,-]\d+)*"


def answer(folded: str, references: Sequence[str]) -> Literal["yes", "no"] | None:
    """A yes moves money, so every word of it must be a known one. Anything else is asked again."""
    if len(folded) > _LONGEST_ANSWER:
        return None
    for reference in references:
        folded = folded.replace(fold(reference), "it")
    if words.has("yes", folded) and "?" not in folded and len(references) < 2:
        # One language's yes may be another's no.
        rest, refuses = _unknown(folded), words.has("not_yes", folded) or words.has("no", folded)
        if not (refuses or re.search(rf"[^\s{STOPS}¡:'\"\-–—👍✅🙂😊🙏\ufe0f]", rest)):
            return "yes"
    if words.has("hedge", folded):
        return None
    return "no" if words.has("no", folded) else None


def _unknown(folded: str) -> str:
    """Languages are tried apart too, so that Italian "cambia" does not cut short "cambia la dirección"."""
    known = {
        place
        for language in ("", *words.languages())
        for name in ("yes", "echo", "courtesy")
        for found in words.pattern(name, language).finditer(folded)
        for place in range(*found.span())
    }
    return "".join(letter for place, letter in enumerate(folded) if place not in known)


def _agrees(folded: str, references: Sequence[str], goods: Sequence[str]) -> bool:
    """A clear yes, which may name the `goods` that were read back: "yes, cancel the lamp"."""
    if own := {re.escape(word) for word in re.findall(r"[^\W\d]{3,}", fold(" ".join(goods)))}:
        item = rf"(?:{'|'.join(own)})(?:e?s|ara|e)?"
        named = (
            rf"(?:{words.pattern('article').pattern} )?\b{item}(?: {item})*(?: order| plan| subscription)?\b"
        )
        folded = re.sub(named, "it", folded)
    if len(goods) == 2 or any(good.startswith("2 ") for good in goods):
        folded = words.without("both", folded)
    return answer(folded, references) == "yes"


def _restates(folded: str, asked: str, wording: Wording) -> bool:
    """A yes that goes on only in the words of what was put to them: "yes, two months"."""
    folded = wording.digits(folded)
    opening = words.pattern("yes").match(folded)
    qualifies = ("reservation", "hedge", "no", "kept", "edit_only", "edit_remove", "not_yes")
    if not opening or "?" in folded or any(words.has(kind, folded[opening.end() :]) for kind in qualifies):
        return False
    rest = re.findall(_TOKEN, words.without("courtesy", folded[opening.end() :]))
    return bool(rest) and set(rest) <= set(re.findall(_TOKEN, asked))


def _is_its_no(reading: Reading, asked: Asked | None) -> bool:
    """The word on the question's own button, which may be a yes elsewhere: Albanian's "jo" is German's."""
    refusals = {fold(label) for label, value in asked.choices.items() if value == "no"} if asked else set()
    opening = fold(reading.clauses[0].text if reading.clauses else reading.own)
    said = set(re.findall(_TOKEN, words.without("courtesy", opening)))
    return bool(said) and said <= refusals


def in_answer_to(asked: Asked | None, reading: Reading) -> Reading:
    """The message's yes or no, as it is meant in its own language and to this question."""
    if reading.answer == "yes":
        with words.only(reading.language):  # a Pole's yes is a Dane's thanks
            meant = answer(fold(reading.own), reading.entities.references)
        reading = reading.model_copy(update={"answer": "no" if _is_its_no(reading, asked) else meant})
    # `IS_THAT_IT` has no plan, and names its action in brackets. A yes may go on in those words.
    if not (asked and asked.template == IS_THAT_IT):
        return reading
    actions = re.findall(r"\((?:[^()]|\([^()]*\))*\)", fold(asked.text))
    # Of several, to name one may be to leave out the others.
    agrees = len(actions) == 1 and _restates(fold(reading.own), actions[0], Wording.of(reading.language))
    return reading.model_copy(update={"answer": "yes"}) if agrees else reading


def confirm(
    reading: Reading, asked: Asked, entry: Entry, needs: Mapping[str, Need]
) -> tuple[Confirm | None, int]:
    """A clear yes to what was read back, and how many clauses it takes. The rest must not qualify it."""
    if _is_its_no(reading, asked):
        return None, 0
    need, clauses = needs.get(entry.need) or Need(), reading.clauses
    buttons = {label.casefold(): value for label, value in asked.choices.items()}
    plain = not clauses and reading.answer == "yes" and not reading.entities.references
    if plain or buttons.get(reading.own.casefold().rstrip(".!。")) == "yes":  # in any language
        return Confirm(asked.plan), len(clauses)
    verbs = {own.verb for name, own in needs.items() if name == entry.need or among(name, need.echoes)}
    others = [f"says_{verb}" for verb in {other.verb for other in needs.values()} - verbs]
    offered = fold(asked.text)
    others += [
        f"says_{act}" for act in _ACTS if act not in entry.need and not words.has(f"says_{act}", offered)
    ]
    others += ["says_send"] if need.verb == "cancel" else []
    others.append("order" if need.about == "subscription" else "subscription")
    # Of several goods, to name one may be to leave out the others.
    put = re.findall(r"[^.!?\n]*\?|^- .*", offered, re.M)  # not its explanations
    read_back, wording = "\n".join(put) if len(asked.goods) < 2 else "", Wording.of(reading.language)
    for count in range(len(clauses), 0, -1):
        text = fold(" ".join(clause.text for clause in clauses[:count]))
        named = [reference for reference in reading.entities.references if fold(reference) in text]
        uncounted = need.about == "subscription" or (entry.need == REFUND and not asked.goods)
        if uncounted and not re.search(r"\d", wording.digits(text)):
            text = words.without("both", text)  # of two requests. Each has a read-back of its own.
        for urging in _urgings(asked):
            text = words.without(urging, text)
        if (
            all(_leaves_it_alone(clause, entry.need, need, wording) for clause in clauses[count:])
            and all(names(reference, entry.subject) for reference in named)
            and not any(words.has(other, text) for other in others)
        ):
            with words.only(reading.language):
                if _agrees(text, named, asked.goods) or _restates(text, read_back, wording):
                    return Confirm(asked.plan), count
    return None, 0


def _urgings(asked: Asked) -> Iterator[str]:
    """The lists of words that say again what was read back, and would ask for something else elsewhere."""
    if READ_BACKS.get(asked.template) == "replacement":
        yield "urges_replacement"
    changes = re.findall(r"^- .*", fold(asked.text), re.M)
    if len(changes) == 1 and "×" not in changes[0] and words.has("urges_removal", changes[0]):
        yield "urges_removal"


def _leaves_it_alone(clause: Clause, name: str, need: Need, wording: Wording) -> bool:
    """As a reason does, or another request that is brought in with "and" or "also"."""
    text = fold(clause.text)
    if any(words.has(kind, text) for kind in ("reservation", "hedge", "no")):
        return False
    if not (wording.knows("reservation", "hedge") or (clause.announced and clause.role == "request")):
        return False  # it may hold a "but" or an "if"
    if clause.role == "request":
        another = clause.act != name and not among(clause.act, need.echoes)
        brought_in = clause.announced or words.has("asks", text) or words.pattern("joined").match(text)
        return another and bool(brought_in)
    return clause.act in ("aside", "thanks") and not re.search(r"[\d?]", text)
