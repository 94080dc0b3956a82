"""The local reader's first half: one triage record of all the unread messages of a turn."""

import json
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial

from casework.contracts.needs import OTHER, PERSON, QUESTION, SOCIAL, SPAM, UNCLEAR, Need
from casework.contracts.reading import Reading, Stated, fold
from casework.llm import health
from casework.understanding import clauses, consent, cues, examples, words
from casework.understanding.classifier import CONFIDENT, Classifier, Example, trained
from casework.understanding.entities import find_entities
from casework.understanding.grounding import Ground
from casework.understanding.language import Languages, without_examples
from casework.understanding.letters import own_words
from casework.understanding.matters import CERTAIN, LIKELY, Matter, Odds, Sorter
from casework.understanding.slots.wording import Wording
from casework.understanding.spelling import Speller
from casework.workspace.folder import Workspace

ACTS = frozenset(
    {
        "aside",
        "keep",
        "denial",
        "condition",
        "withdraw",
        "settled",
        "unhelpful",
        "contest",
        "detail",
        "answer",
    }
)
_EASY = 0.95  # from here up the records are not waited for
_CANDIDATES, _WORTH_OFFERING = 3, 0.08
_BARE_WORDS = 8
_GENERAL = (QUESTION, OTHER, "product.question", "product.stock")


@lru_cache(maxsize=32)
def triager(workspace: Workspace) -> "Triager":
    needs = {name: need.model_dump(mode="json") for name, need in workspace.catalogue.needs.items()}
    written = without_examples(workspace)
    return _shared(json.dumps([workspace.own_examples, needs, workspace.config.sensitive_topics, written]))


@lru_cache(maxsize=32)
def _shared(learned: str) -> "Triager":
    """Most releases, and most tenants, have the same examples, and each triager holds some 40 MB."""
    own, needs, topics, written = json.loads(learned)
    return Triager(
        own, {name: Need(**need) for name, need in needs.items()}, sensitive_topics=topics, written=written
    )


class Triager:
    """Safe to share between threads."""

    def __init__(
        self,
        own: examples.ByLanguage,
        needs: Mapping[str, Need],
        *,
        sensitive_topics: Mapping[str, Sequence[str]] = {},
        written: Mapping[str, str] = {},
    ) -> None:
        self._own, self._needs = own, needs
        messages: dict[str, list[str]] = {}
        for language, labels in (*examples.built_in().items(), *own.items()):
            messages.setdefault(language, []).extend(text for texts in labels.values() for text in texts)
        self._speller = Speller(text for texts in messages.values() for text in texts)
        self._languages = Languages(messages, self._speller, written)
        self._sensitive = cues.SensitiveTopics(sensitive_topics)
        self._training = threading.Lock()
        self._classifiers: dict[bool, Classifier] = {}

    def prepare(self) -> None:
        """Train or load the models now, so that the first customer does not wait for them."""
        for english in (True, False):
            self._classifier(english)

    def _classifier(self, english: bool) -> Classifier:
        with self._training:
            if english not in self._classifiers:
                chosen = list(examples.chosen(self._own, self._needs, english=english))
                self._classifiers[english] = trained(chosen, tuned=True)
            return self._classifiers[english]

    def language(self, text: str, usual: str | None = None) -> str:
        return self._languages.detect(words.tidy(text), usual)

    def read(
        self,
        messages: Sequence[str],
        *,
        language: str | None = None,
        sender: str = "",
        ground: Ground | None = None,
    ) -> Reading:
        own, around = zip(*(own_words(message, sender) for message in messages or [""]), strict=True)
        text = words.tidy("\n".join(own))
        folded, entities = fold(text), find_entities(text)
        if not entities.references:
            entities = entities.model_copy(
                update={"references": find_entities(words.tidy("\n".join(around))).references}
            )
        language = self._languages.detect(text, language)
        topic, wording = self._sensitive.find(folded), Wording.of(language)

        def things(said: str) -> set[str]:
            named = {order.id for order, _ in ground.orders(said, wording)} if ground else set()
            return named or set(find_entities(said).references)

        names = wording.names(text) | ({"order"} if entities.references else set())
        bare = len(text.split()) <= _BARE_WORDS and not names
        odds_of = cache(partial(self._odds, english=language == "en"))
        classify = cache(lambda said: self._classify(said, odds_of, wording, ground, names, bare=bare))
        sorter = Sorter(self._needs, ACTS | SOCIAL, classify, things)
        parts = clauses.split(text) if self._languages.supports(language) else []
        if ground:
            for clause in parts:
                ground.expect(next(iter(odds_of(_gist(clause.text)))))
        reads = sorter.standing([sorter.read(clause) for clause in parts])
        matters, unplaced = sorter.matters(reads)
        acts = {read.clause.act: read.confidence for read in sorted(reads, key=lambda read: read.confidence)}
        wants_person = cues.wants_person(folded, language, model_says_so=acts.get(PERSON, 0) >= CONFIDENT)
        dissatisfied = acts.get("unhelpful", 0) >= LIKELY
        mood = cues.sentiment(folded, shouted=cues.is_shouted(text))
        mood = "frustrated" if dissatisfied and mood != "angry" else mood

        if (
            reads and not topic and classify(text)[SPAM] >= CERTAIN
            if len(reads) > 1 and SPAM in acts
            else False
        ):
            matters = []
        found = [
            matter for matter in matters if matter.confidence >= LIKELY and matter.intent not in ACTS | SOCIAL
        ]
        if wants_person:
            found.append(Matter(odds={PERSON: max(acts.get(PERSON, 0), CERTAIN)}))
        whole = Matter(odds=classify(text) if reads and not found else {UNCLEAR: 0.0})
        # The phrase lists overrule the model: sarcasm is not thanks, and someone hurt is not spam.
        least = {
            "greeting": CONFIDENT,
            "thanks": 2 if mood in ("angry", "frustrated") else CONFIDENT,
            SPAM: 2 if topic else CERTAIN,
        }
        if (
            not found
            and whole.confidence >= least.get(whole.intent, 2)
            and (whole.intent == SPAM or not any(m.stated for m in matters))
        ):
            found = [whole]
        general = sum(whole.odds.get(name, 0) for name in _GENERAL)
        if not found and general >= CONFIDENT:  # whichever it is, an article or a person is the way on
            found = [Matter(odds={QUESTION: general})]
        main = (found or [m for m in matters if m.stated] or [whole])[0]
        likely = [
            i for i, chance in main.odds.items() if chance >= _WORTH_OFFERING and i not in ACTS | SOCIAL
        ]
        if not topic and any(matter.intent == "order.damaged" for matter in found):
            # Faulty goods and somebody's health: a replacement is not the whole answer.
            topic = "health" if any(health.details(text)) or any(health.implied(text)) else ""
        levels = [self._needs.get(matter.intent, Need()).urgency for matter in found] or ["normal"]
        return Reading(
            intent=main.intent if found or main.intent not in ACTS | SOCIAL else UNCLEAR,
            confidence=round(min(main.confidence, 1), 3),
            confident=bool(found) and main.confidence >= CONFIDENT,
            needs=tuple(
                Stated(
                    intent=m.intent,
                    text=" ".join(c.text for c in m.clauses if c.role != "set aside"),
                    sure=m.confidence >= CONFIDENT,
                    clauses=tuple(m.clauses),
                )
                for m in found
            ),
            candidates=() if found and main.confidence >= CONFIDENT else tuple(likely[:_CANDIDATES]),
            entities=entities,
            language=language,
            urgency="low"
            if main.intent == SPAM and found
            else cues.urgency(folded, levels, mood, bool(topic)),
            sentiment=mood,
            wants_person=wants_person,
            answer=consent.answer(folded, entities.references),
            dissatisfied=dissatisfied,
            sensitive_topic=topic,
            own=text,
            clauses=tuple(read.clause for read in reads),
            acts=acts,
            unplaced=tuple(unplaced),
        )

    def _classify(
        self,
        text: str,
        odds_of: Callable[[str], Odds],
        wording: Wording,
        ground: Ground | None,
        names: set[str],
        *,
        bare: bool,
    ) -> Odds:
        odds = odds_of(folded := _gist(text))
        top = next(iter(odds))
        need = self._needs.get(top, Need())
        torn = bare and need.verb and need.about == "order" and not need.looks_up
        if ground and (torn or odds[top] < _EASY):
            ground.expect(top)
            if (marked := ground.marked(folded, wording)) != folded:
                again, torn = odds_of(marked), False
                odds = {label: (chance + 2 * again[label]) / 3 for label, chance in odds.items()}
        if torn:  # "I want to cancel" does not say what
            kin = [
                name
                for name, other in self._needs.items()
                if other.verb == need.verb and (name == top or other.about != "order")
            ]
            odds = odds | dict.fromkeys(kin, sum(odds.get(name, 0) for name in kin) / len(kin))
        if ground and max(odds.values()) < _EASY and not (torn and ground.in_focus):
            odds = ground.weighed(odds, text, names, wording)
        return dict(sorted(odds.items(), key=lambda item: -item[1]))

    def _odds(self, folded: str, english: bool) -> Odds:
        # Beside a need, the words that ask for a person would drown it.
        return self._classifier(english).probabilities(self._speller.mend(cues.without_person(folded)))


def _gist(text: str) -> str:
    return words.without("also", fold(text)).strip(" ,") or fold(text)


def plain_reader(labelled: Sequence[tuple[str, str]]) -> Callable[[str], Reading]:
    """Reads with any labels in any language: the classifier alone, without what is known of support needs."""
    classifier = trained([Example(text, label) for text, label in labelled])
    # The file does not say what language it is in, so its words are no evidence of one.
    speller = Speller(text for text, _ in labelled)
    languages = Languages(
        {language: labels["aside"] for language, labels in examples.built_in().items()}, speller
    )

    def read(text: str) -> Reading:
        intent, confidence = next(iter(classifier.probabilities(speller.mend(fold(text))).items()))
        return Reading(
            intent=intent,
            confidence=round(confidence, 3),
            confident=confidence >= CONFIDENT,
            language=languages.detect(text, None),
        )

    return read
