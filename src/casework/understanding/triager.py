"""The local reader's first half: one triage record of all the unread messages of a turn."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from casework.contracts.needs import OTHER, PERSON, QUESTION, SOCIAL, SPAM, UNCLEAR, Need
from casework.contracts.reading import Reading, Stated, fold
from casework.encoder import tagger
from casework.llm import health
from casework.understanding import clauses, consent, cues, examples, words
from casework.understanding.classifier import Example, trained
from casework.understanding.entities import find_entities
from casework.understanding.grounding import Ground
from casework.understanding.language import Languages, without_examples
from casework.understanding.letters import own_words
from casework.understanding.matters import CERTAIN, CONFIDENT, GENERAL, LIKELY, Matter, Read, Sorter, pooled
from casework.understanding.slots import likeness
from casework.understanding.slots.wording import Wording
from casework.understanding.spelling import Speller
from casework.understanding.tags import Odds
from casework.understanding.taught import Taught
from casework.understanding.weighing import Weigher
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
_HOLDING_BACK = ("denial", "condition", "keep", "settled", "withdraw")
_NEVER_MIND = 5  # words
_CANDIDATES, _WORTH_OFFERING, _A_HINT = 3, 0.08, 0.02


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
        self._needs = needs
        messages: dict[str, list[str]] = {}
        for language, labels in (*examples.built_in().items(), *own.items()):
            messages.setdefault(language, []).extend(text for texts in labels.values() for text in texts)
        self._speller = Speller(text for texts in messages.values() for text in texts)
        self._languages = Languages(messages, self._speller, written)
        self._sensitive = cues.SensitiveTopics(sensitive_topics)
        self._taught = Taught(own, needs)

    def prepare(self) -> None:
        """Load the models now, so that the first customer does not wait for them."""
        likeness.likeness("cup", "mug", "en")
        tagger.scores(("hello",), deep=True)
        self.read(["Could somebody kindly trace my missing parcel?"])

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
        weigher = Weigher(text, names, self._needs, wording, ground, self._taught)
        sorter = Sorter(self._needs, ACTS | SOCIAL, ground.after if ground else "", weigher.odds, things)
        reads = self._reads(text, language, sorter, ground) if self._languages.supports(language) else []
        matters, unplaced = sorter.matters(reads)
        acts = {read.clause.act: read.confidence for read in sorted(reads, key=lambda read: read.confidence)}
        wants_person = cues.wants_person(folded, language, model_says_so=acts.get(PERSON, 0) >= CONFIDENT)
        dissatisfied = acts.get("unhelpful", 0) >= LIKELY
        mood = cues.sentiment(folded, shouted=cues.is_shouted(text))
        mood = "frustrated" if dissatisfied and mood != "angry" else mood

        def whole() -> Odds:
            return weigher.odds(text, pooled(reads)) if reads and not wants_person else {UNCLEAR: 0.0}

        pitches = len(reads) > 1 and any(read.odds[SPAM] >= _A_HINT for read in reads)
        if pitches and not topic and whole().get(SPAM, 0) >= CERTAIN:
            matters = []
        if (
            ground and not ground.may_withdraw
        ):  # then "undo that" is about the records, and asks for something
            most = LIKELY if len(text.split()) <= _NEVER_MIND else _A_HINT
            acts = {act: min(chance, most) if act == "withdraw" else chance for act, chance in acts.items()}
        found, main = _found(
            matters, acts, whole, cross=mood in ("angry", "frustrated"), sensitive=bool(topic)
        )
        if wants_person:
            found.append(Matter(odds={PERSON: max(acts.get(PERSON, 0), CERTAIN)}))
            main = found[0]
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

    def _reads(self, text: str, language: str, sorter: Sorter, ground: Ground | None) -> list[Read]:
        def after(last: str, said: str = text) -> list[Read]:
            parts = clauses.split(said, last, self._speller.mend, english=language == "en")
            return [
                sorter.read(c, own, ground.in_context(own.odds) if ground else own.odds) for c, own in parts
            ]

        reads = after(sorter.after)
        if reads and all(read.clause.role == "background" for read in reads):
            # A mere remark to the encoders may be what the workspace's own examples teach.
            odds = self._taught.sway(pooled(reads), text)
            if next(iter(odds)) not in sorter.acts and max(odds.values()) >= CONFIDENT:
                return [sorter.read(read.clause, read.tags, odds) for read in reads]
        current = self._needs.get(sorter.after.partition(":")[0], Need())
        if current.verb and reads and all(read.clause.act == "detail" for read in reads):
            # "Exchange them instead" sounds like a correction, and by itself asks for something else.
            name, chance = next(iter(pooled(alone := after("")).items()))
            other = self._needs.get(name, current)
            if (
                chance >= CERTAIN
                and other != current
                and (other.verb, other.about) == (current.verb, current.about)
            ):
                reads = alone
        asking = [read for read in reads if read.clause.role == "request"]
        if 1 < len(asking) <= _CANDIDATES and max(read.confidence for read in asking) < CONFIDENT:
            # Words around it may blur a clause that is plain by itself.
            each = (pooled(after(sorter.after, read.clause.text)) for read in asking)
            runners = list(pooled(asking))[:2]
            if (
                len(sure := [odds for odds in each if max(odds.get(one, 0) for one in runners) >= CERTAIN])
                == 1
            ):
                reads = [sorter.read(r.clause, r.tags, sure[0]) if r in asking else r for r in reads]
        if ground:
            for read in reads:
                ground.expect(read.clause.act)
        return reads


def _found(
    matters: list[Matter],
    acts: Mapping[str, float],
    whole: Callable[[], Odds],
    *,
    cross: bool,
    sensitive: bool,
) -> tuple[list[Matter], Matter]:
    """The needs that a message states, and else the best guess at one."""
    if found := [m for m in matters if m.confidence >= LIKELY and m.intent not in ACTS | SOCIAL]:
        return found, found[0]
    guess, stated = Matter(odds=whole()), [matter for matter in matters if matter.stated]
    # The phrase lists overrule the model: sarcasm is not thanks, and someone hurt is not spam.
    least = {"greeting": CONFIDENT, "thanks": 2 if cross else CONFIDENT, SPAM: 2 if sensitive else CERTAIN}
    holds_back = any(acts.get(act, 0) >= CERTAIN for act in _HOLDING_BACK)
    if guess.confidence >= least.get(guess.intent, 2) and (guess.intent == SPAM or not stated):
        found = [guess]
    elif guess.confidence >= CONFIDENT and guess.intent not in ACTS | SOCIAL and not holds_back:
        found = [Matter(odds={guess.intent: LIKELY})]  # no one clause asks for it
    elif (general := sum(guess.odds.get(name, 0) for name in (*GENERAL, OTHER))) >= CONFIDENT:
        found = [Matter(odds={QUESTION: general})]  # whichever it is, an article or a person is the way on
    return found, [*found, *stated, guess][0]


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
