"""Makes one triage record of all the unread messages of a turn."""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from casework.contracts.reading import Need, Reading
from casework.understanding import cues, words
from casework.understanding.classifier import CONFIDENT, Classifier, Example, trained
from casework.understanding.clauses import standing_clauses
from casework.understanding.entities import find_entities
from casework.understanding.language import Languages
from casework.understanding.needs import ASIDE, CERTAIN, NO_NEED, PERSON, SPAM, Matter, find_matters
from casework.understanding.spelling import Speller

UNCLEAR, QUESTION = "unclear", "question"
_ASIDES = Path(__file__).parent / "asides"
_CANDIDATES = 3
_OVERRULES = 0.95
_ABOUT_ORDERS = ("order.", "refund.", "billing.")
_WORTH_OFFERING = 0.05


class Triager:
    """Safe to share between threads. `examples` is language -> intent -> messages."""

    def __init__(
        self,
        examples: Mapping[str, Mapping[str, Sequence[str]]],
        *,
        sensitive_topics: Mapping[str, Sequence[str]] = {},
    ) -> None:
        labelled = {
            language: [(text, intent) for intent in intents for text in intents[intent]] + _asides(language)
            for language, intents in examples.items()
        }
        self._examples = [example for some in labelled.values() for example in some]
        self._speller = Speller(text for text, _ in self._examples)
        messages = {language: [text for text, _ in some] for language, some in labelled.items()}
        self._languages = Languages(messages, self._speller)
        self._sensitive = cues.SensitiveTopics(sensitive_topics)
        self._training = threading.Lock()
        self._classifier: Classifier | None = None

    def prepare(self) -> Classifier:
        """Train or load the model now, so that the first customer does not wait for it."""
        with self._training:
            self._classifier = self._classifier or trained(self._examples)
            return self._classifier

    def language(self, text: str) -> str:
        return self._languages.detect(words.tidy(text), None)

    def read(
        self, messages: Sequence[str], *, language: str | None = None, plainer: Callable[[str], str] = str
    ) -> Reading:
        """`plainer` rewrites folded text with what is known of the customer: "the shelf" as "my order"."""
        text = words.tidy("\n".join(messages))
        folded = words.fold(text)
        entities = find_entities(text)
        language = self._languages.detect(text, language)
        supported = self._languages.supports(language)
        topic = self._sensitive.find(folded)
        mood = cues.sentiment(folded, shouted=cues.is_shouted(text))

        matters = find_matters(standing_clauses(text), partial(self._classify, plainer)) if supported else []
        asks_for_person = any(m.intent == PERSON and m.confidence >= CERTAIN for m in matters)
        wants_person = cues.wants_person(folded, model_says_so=asks_for_person)
        # The phrase lists overrule the model: sarcasm is not thanks, and someone hurt is not spam.
        ruled_out = {PERSON: True, "thanks": cues.is_thankless(folded), SPAM: bool(topic)}
        matters = [matter for matter in matters if not ruled_out.get(matter.intent)]
        if wants_person:
            matters = [m for m in matters if m.intent not in NO_NEED] + [Matter(text, {PERSON: CERTAIN})]

        sure = [matter for matter in matters if matter.confident and supported]
        main = (sure or matters or [Matter(text, {UNCLEAR: 0.0})])[0]
        intent = UNCLEAR if main.intent == ASIDE else main.intent
        likely = [i for i, chance in main.odds.items() if chance >= _WORTH_OFFERING and i not in NO_NEED]
        return Reading(
            intent=intent,
            confidence=round(main.odds.get(intent, 0.0), 3),
            confident=bool(sure),
            needs=tuple(Need(intent=matter.intent, text=matter.text) for matter in sure),
            candidates=() if sure else tuple(likely[:_CANDIDATES]),
            entities=entities,
            language=language,
            urgency=cues.urgency(folded, [m.intent for m in sure] or [UNCLEAR], mood, bool(topic)),
            sentiment=mood,
            wants_person=wants_person,
            answer=cues.answer(folded, entities.references),
            dissatisfied=words.has("dissatisfied", folded),
            sensitive_topic=topic,
        )

    def _classify(self, plainer: Callable[[str], str], folded: str) -> dict[str, float]:
        first = Matter(folded, self._odds(folded))
        if (first.confident and first.intent != QUESTION) or plainer(folded) == folded:
            return first.odds
        second = Matter(folded, self._odds(plainer(folded)))
        # "Is the pan oven safe?" is still a question, however it reads with "my order" in it.
        sure = second.confidence >= (_OVERRULES if first.confident else CONFIDENT)
        return second.odds if sure and second.intent.startswith(_ABOUT_ORDERS) else first.odds

    def _odds(self, folded: str) -> dict[str, float]:
        # Beside a need, the words that ask for a person would drown it.
        return self.prepare().probabilities(self._speller.mend(cues.without_person(folded)))


def plain_reader(examples: Sequence[Example]) -> Callable[[str], Reading]:
    """Reads with any labels in any language: the classifier alone, without the rules about support needs."""
    classifier = trained(examples)
    # The file does not say what language it is in, so its words are no evidence of one.
    known = {path.stem: [text for text, _ in _asides(path.stem)] for path in _ASIDES.glob("*.txt")}
    speller = Speller(text for text, _ in examples)
    languages = Languages(known, speller)

    def read(text: str) -> Reading:
        intent, confidence = next(iter(classifier.probabilities(speller.mend(words.fold(text))).items()))
        return Reading(
            intent=intent,
            confidence=round(confidence, 3),
            confident=confidence >= CONFIDENT,
            language=languages.detect(text, None),
        )

    return read


def _asides(language: str) -> list[Example]:
    files = {path.stem: path for path in _ASIDES.glob("*.txt")}
    lines = files[language].read_text(encoding="utf-8").splitlines() if language in files else []
    return [(line, ASIDE) for line in lines if line and not line.startswith("#")]
