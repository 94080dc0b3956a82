"""Makes one triage record of all the unread messages of a turn."""

import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from casework.contracts.reading import Need, Reading
from casework.triage import cues, words
from casework.triage.classifier import CONFIDENT, Classifier, Example, trained
from casework.triage.clauses import standing_clauses
from casework.triage.entities import find_entities
from casework.triage.language import DEFAULT, Languages
from casework.triage.needs import ASIDE, NO_NEED, PERSON, Matter, find_matters

UNCLEAR = "unclear"
_CANDIDATES = 3
_WORTH_OFFERING = 0.05
_BY_RULE = 0.95  # the confidence given to a reading that a phrase list settles


class Triager:
    """Safe to share between threads. `examples` is language -> intent -> messages."""

    def __init__(
        self,
        examples: Mapping[str, Mapping[str, Sequence[str]]],
        *,
        sensitive_topics: Mapping[str, Sequence[str]] = {},
    ) -> None:
        labelled = {
            language: [(text, intent) for intent, texts in intents.items() for text in texts]
            + _asides(language)
            for language, intents in examples.items()
        }
        self._examples = [example for some in labelled.values() for example in some]
        self._languages = Languages({lang: [text for text, _ in some] for lang, some in labelled.items()})
        self._sensitive = cues.SensitiveTopics(sensitive_topics)
        self._training = threading.Lock()
        self._classifier: Classifier | None = None

    def prepare(self) -> Classifier:
        """Train or load the model now, so that the first customer does not wait for it."""
        with self._training:
            self._classifier = self._classifier or trained(self._examples)
            return self._classifier

    def read(self, messages: Sequence[str], *, language: str | None = None) -> Reading:
        text = words.tidy("\n".join(messages))
        folded = words.fold(text)
        entities = find_entities(text)
        language = self._languages.detect(text, language)
        supported = self._languages.supports(language)
        wants_person = cues.wants_person(folded)
        dissatisfied = words.has("dissatisfied", folded)
        topic = self._sensitive.find(folded)
        mood = cues.sentiment(folded, shouted=cues.is_shouted(text))

        matters = find_matters(standing_clauses(text), self.prepare()) if supported else []
        if not wants_person and any(m.intent == PERSON and m.confidence >= 0.9 for m in matters):
            wants_person = not words.has("not_wants_person", folded)
        matters = [
            m for m in matters if _stands(m, wants_person, upset=mood in ("frustrated", "angry"), topic=topic)
        ]
        if wants_person:
            matters = [m for m in matters if m.confident] + [Matter(text, {PERSON: _BY_RULE})]
        sure = [matter for matter in matters if matter.confident and supported]
        main = (sure or matters or [Matter(text, {UNCLEAR: 0.0})])[0]
        guesses = {intent: chance for intent, chance in main.odds.items() if intent != ASIDE}
        intent = UNCLEAR if main.intent == ASIDE else main.intent
        likely = [i for i, chance in guesses.items() if chance >= _WORTH_OFFERING and i not in NO_NEED]

        return Reading(
            intent=intent,
            confidence=round(guesses.get(intent, 0.0), 3),
            confident=bool(sure),
            needs=_needs(sure),
            candidates=() if sure else tuple(likely[:_CANDIDATES]),
            entities=entities,
            language=language,
            urgency=cues.urgency(folded, [m.intent for m in sure] or [UNCLEAR], mood, bool(topic)),
            sentiment=mood,
            wants_person=wants_person,
            answer=cues.answer(folded, entities.references),
            dissatisfied=dissatisfied,
            sensitive_topic=topic,
        )


def plain_reader(examples: Sequence[Example]) -> Callable[[str], Reading]:
    """Reads with any labels in any language: the classifier alone, without the rules about support needs."""
    classifier = trained(examples)
    languages = Languages({DEFAULT: [text for text, _ in examples]})

    def read(text: str) -> Reading:
        intent, confidence = next(iter(classifier.probabilities(text).items()))
        return Reading(
            intent=intent,
            confidence=round(confidence, 3),
            confident=confidence >= CONFIDENT,
            language=languages.detect(text, None),
        )

    return read


def _stands(matter: Matter, wants_person: bool, *, upset: bool, topic: str) -> bool:
    """Whether the model's reading survives what the phrase lists found."""
    if matter.intent in NO_NEED and wants_person:
        return False
    if matter.intent == "thanks":
        return not upset
    return matter.intent != PERSON and not (topic and matter.intent == "not_support")


def _needs(matters: list[Matter]) -> tuple[Need, ...]:
    return tuple(Need(intent=matter.intent, text=matter.text) for matter in matters)


def _asides(language: str) -> list[tuple[str, str]]:
    files = {path.stem: path for path in (Path(__file__).parent / "asides").glob("*.txt")}
    lines = files[language].read_text(encoding="utf-8").splitlines() if language in files else []
    return [(line, ASIDE) for line in lines if line and not line.startswith("#")]
