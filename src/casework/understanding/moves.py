"""The local reader's second half: what a message does, given where the conversation stands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from casework.contracts import references
from casework.contracts.dialogue import (
    IS_THAT_IT,
    OFFER,
    VAGUE,
    Amend,
    Aside,
    Asked,
    AskForPerson,
    Complain,
    Decline,
    Dialogue,
    Entry,
    Fill,
    Move,
    Question,
    Settled,
    Start,
    Unplaced,
    Withdraw,
)
from casework.contracts.needs import QUESTION, SOCIAL, Kind, Need, among
from casework.contracts.reading import Clause, Entities, Part, Reading, Stated, fold
from casework.contracts.slots import READ_BACKS
from casework.contracts.turn import Words
from casework.understanding import consent, words
from casework.understanding.grounding import Ground
from casework.understanding.matters import CERTAIN, CONFIDENT, LIKELY
from casework.understanding.slots import naming, postal, sense
from casework.understanding.slots.wording import Wording

CODE = re.compile(r"(?<![\w#-])(\d{3})[ -]?(\d{3})(?![\w@-])")
_IDLE = ("aside", "keep", "denial", "condition", "answer", "thanks", "greeting")
_NO = {"withdraw": LIKELY, "denial": CONFIDENT, "keep": CONFIDENT}
_UNLIKELY, _A_HINT = 0.4, 0.01
_SHORT, _LONGEST_PICK = 4, 8  # words. An answer this short is taken as one, whatever else it resembles.


@dataclass
class Mover:
    reading: Reading
    dialogue: Dialogue
    ground: Ground

    def __post_init__(self) -> None:
        self.wording, self.text = Wording.of(self.reading.language), self.reading.own
        self.stated = [need for need in self.reading.needs if need.intent not in SOCIAL]
        self.said = self._words(self.reading.clauses, self.reading.entities)

    def moves(self) -> list[Move]:
        if not self.text:
            return []
        person: list[Move] = [AskForPerson()] if self.reading.wants_person else []
        if proof := [*self._proof()]:
            return [*self._withdrawal(), *proof, *person]
        if not person and self.dialogue.question and self.dialogue.current:
            answer = self._answer(self.dialogue.question, self.dialogue.current)
            if answer is not None:  # its "no" is to the question, unless it names something else
                return [*answer, *(move for move in self._withdrawal() if move.records)]
        starts = [*self._starts(self.stated)]
        return [*starts, *self._withdrawal(), *person] if starts or person else [self._remark()]

    def _withdrawal(self) -> list[Withdraw]:
        """Whatever else a message does, it may call off what would otherwise go ahead."""
        clauses = [
            c.model_copy(update={"role": "request"})
            for c in self.reading.clauses
            if (c.act in _NO and self._does(c.act, _NO[c.act]))
            # To keep an item narrows a request, and to keep the order ends it.
            and (c.act != "keep" or self.wording.names(c.text) - {"thing"})
        ]
        if not (clauses and any(entry.goes_ahead for entry in self.dialogue.agenda)):
            return []
        said = self._words(clauses, self.reading.entities)
        return [Withdraw(said, self._names(said), self._records(said))]

    def _records(self, said: Words) -> frozenset[str]:
        """The orders that the words point at. A reference that is nobody's stands for itself."""
        known = [entry.subject for entry in self.dialogue.agenda]
        written = (next((s for s in known if references.names(r, s)), r) for r in said.entities.references)
        return frozenset(written) or frozenset(o.id for o, _ in self.ground.orders(said.text, self.wording))

    def _revised(self, need: Stated, said: Words) -> str:
        """The waiting case that this request takes the place of, as "just refund half" does."""
        narrows = self.wording.has("edit_only", self.text) or words.has("retracts", fold(self.text))
        for entry in reversed(self.dialogue.agenda):
            waits = entry.stage == "prepared" or (entry.stage == "proving" and narrows)
            same = waits and entry.need == need.intent and not any(c.announced for c in need.clauses)
            if same and self._records(said) <= {entry.subject}:
                return entry.case
        return ""

    def _does(self, act: str, least: float = LIKELY) -> bool:
        return self.reading.acts.get(act, 0) >= least

    def _words(self, clauses: Sequence[Clause], entities: Entities) -> Words:
        parts = [c.part("request" if c.act == "detail" else "") for c in clauses]
        whole = len(clauses) == len(self.reading.clauses)
        text = self.text if whole else " ".join(clause.text for clause in clauses)
        # A reference in a signature or a forwarded mail is kept, as something that asks for nothing.
        parts += [Part(text=r, role="set aside") for r in entities.references if r not in self.text]
        text = "\n".join([text, *(r for r in entities.references if r not in self.text)])
        if not whole:
            amounts = tuple(amount for amount in entities.amounts if str(int(amount.value)) in text)
            entities = entities.model_copy(
                update={"references": tuple(r for r in entities.references if r in text), "amounts": amounts}
            )
        after = "".join(topic.id for topic in self.dialogue.focus[:1])
        return Words(text=text, entities=entities, parts=tuple(parts), after=after)

    def _names(self, said: Words, otherwise: Kind = "") -> Kind:
        text = said.told("request", "background")
        named = self.wording.names(text) - {"thing"} | ({"order"} if said.entities.references else set())
        if not named and any(topic.kind == "subscription" for topic in self.dialogue.focus[:1]):
            named = set(self.ground.names(text, self.wording))
        if len(named) == 1:
            return "order" if "order" in named else "subscription"
        return otherwise if named or self.wording.names(text) else ""

    def _starts(self, stated: Sequence[Stated], *, unplaced: bool = True) -> Iterator[Move]:
        for need in stated:
            said = self._words(need.clauses or self.reading.clauses, self.reading.entities)
            said = said if need.clauses else said.model_copy(update={"parts": ()})
            if need.intent == QUESTION:
                # What they say that they do not want would lead the search to just that.
                asking = [clause for clause in need.clauses if clause.act != "denial"]
                yield Question(self._words(asking, self.reading.entities) if asking else said)
            else:
                names, revises = self._names(said, self._need(need.intent).about), self._revised(need, said)
                said = said.model_copy(update={"edit": self._reply().edit}) if revises else said
                sure = (need.sure or bool(revises)) and not self._does("denial")
                yield Start(need.intent, said, names, sure, revises)
        if stated and unplaced and self.reading.unplaced:
            yield Unplaced(self._words(self.reading.unplaced, self.reading.entities))

    def _proof(self) -> Iterator[Move]:
        """What stands beside a code or an address is mostly about that, and is no need of its own."""
        if all(entry.stage != "proving" for entry in self.dialogue.agenda):
            return
        typed = [
            c
            for c in CODE.finditer(self.text)
            if not self.wording.follows("labels_order", self.text, c.start())
        ]
        if typed:
            yield Fill("code", Words(text="".join(typed[-1].groups())))
        elif emails := self.reading.entities.emails:
            yield Fill("email", Words(text=emails[0], entities=Entities(emails=emails), asked="what_email"))
        else:
            return
        asked = {entry.need for entry in self.dialogue.agenda}
        yield from self._starts(
            [n for n in self.stated if n.sure and self._need(n.intent).about and n.intent not in asked]
        )

    def _need(self, name: str) -> Need:
        return self.ground.needs.get(name) or Need()

    def _reply(self, asked: str = "") -> Words:
        """The message as a value for the current need. All of it is to the point, but for what is kept."""
        roles = {
            "keep": "kept",
            "denial": "kept",
            "withdraw": "kept",
            "settled": "kept",
            "condition": "set aside",
        }
        roles = {act: role for act, role in roles.items() if self._does(act, _UNLIKELY)}
        parts = tuple(c.part(roles.get(c.act, "request")) for c in self.reading.clauses)
        edits = (edit for edit in ("remove", "only", "add") if self.wording.has(f"edit_{edit}", self.text))
        return self.said.model_copy(update={"parts": parts, "asked": asked, "edit": next(edits, "replace")})

    def _chosen(self, choices: dict[str, str]) -> str:
        offered, labels = (
            tuple(choices.values()),
            {label.casefold(): value for label, value in choices.items()},
        )
        if chosen := labels.get(self.text.casefold()):
            return chosen
        if self.reading.answer in offered or (self.reading.answer == "yes" and len(offered) == 1):
            return self.reading.answer if self.reading.answer in offered else offered[0]
        if len(offered) < 2 or self.reading.entities.references or len(self.text.split()) > _LONGEST_PICK:
            return ""
        return self.wording.picked(self.text, offered)

    def _answer(self, question: Asked, entry: Entry) -> list[Move] | None:
        """None where the message is no answer to the open question."""
        if question.plan:
            return self._to_a_read_back(question, entry)
        chosen, said = self._chosen(question.choices), self._reply(question.template)
        if question.template == OFFER:
            return [AskForPerson() if chosen == "yes" else Decline()] if chosen and not self.stated else None
        if question.template in VAGUE or entry.need in SOCIAL or entry.stage == "proving":
            return [Fill("asked", said.model_copy(update={"chosen": chosen}))] if chosen else None
        chosen = chosen or self._by_label(question)
        said = said.model_copy(update={"offered": tuple(question.choices.values()), "chosen": chosen})
        answer = Fill("asked", said, sure=not self._does("denial"))
        own, others = self._split(entry)
        short, asks = len(self.text.split()) <= _SHORT, words.has("asks", fold(self.text))
        names_one = short and (self._points_at_a_record() or self._does("detail"))
        if (
            chosen
            or names_one
            or (
                question.template.startswith("what_")
                and not (
                    asks
                    or self._refuses()
                    or self._ends()
                    or (others and not short and not postal.find(self.text, self.wording))
                )
            )
        ):
            return [answer]
        if question.template == IS_THAT_IT and not others:
            return [answer]
        if others and not own:
            return [*[Decline()] * self._refuses(), *self._starts(others)]
        if not (own or self._gives_a_value()):
            return [Decline()] if self._refuses() else None if self._ends() else [answer]
        return [answer, *self._starts(others)]

    def _to_a_read_back(self, question: Asked, entry: Entry) -> list[Move] | None:
        offered = READ_BACKS.get(question.template)
        if offered and self.wording.remedy(self.text) not in ("", offered):
            said = self._reply(question.template)
            return [Amend(said, self._names(said), corrects=True)]
        confirm, taken = consent.confirm(self.reading, question, entry, self.ground.needs)
        if confirm:
            rest = [clause for clause in self.reading.clauses[taken:] if clause.role == "request"]
            further = [
                Stated(intent=c.act, text=c.text, sure=self._does(c.act, CONFIDENT), clauses=(c,))
                for c in rest
            ]
            return [confirm, *self._starts(further)]
        (own, others), no = self._split(entry), self._refuses()
        gives = self._gives_a_value() or self._ends_on_a_name()
        if no and not self._points_at_a_record():  # "don't cancel, just change the colour"
            own, others = (
                [n for n in own if n.intent == entry.need],
                [
                    *others,
                    *(
                        n
                        for n in own
                        if n.intent != entry.need
                        and (n.sure or self._need(n.intent).verb != self._need(entry.need).verb)
                        and self._need(n.intent).verb
                    ),
                ],
            )
        said = self._reply(question.template)
        if details := [clause for clause in self.reading.unplaced if clause.act == "detail"]:
            own = [*own, Stated(intent=entry.need, text="", clauses=tuple(details))]
        if others and not own:
            return [*[Decline()] * no, *self._starts(others)]
        if not (own or gives):
            return [Decline()] if no else None if self._ends() and not self._does("thanks") else [Aside(said)]
        if others:
            mine = self._words([clause for need in own for clause in need.clauses], self.reading.entities)
            said = mine.model_copy(update={"asked": said.asked, "edit": said.edit})
        corrects = gives and not any(words.has(kind, fold(self.text)) for kind in ("yes", "asks"))
        corrects = corrects and (no or not self._only_urges(said, offered))
        return [
            Amend(
                said,
                self._names(said) if own or corrects else "",  # "yes, that's the plan" names none
                corrects=corrects,
                declines=no and not own and not self._does("detail", _UNLIKELY),
            ),
            *self._starts(others, unplaced=not details),
        ]

    def _only_urges(self, said: Words, offered: str | None) -> bool:
        """As "another jar, please" and "they are still boxed" do."""
        if any(marks.wanted for marks in sense.of(said, "request")):
            return False
        return bool(offered and sense.wishes(offered, said)) or not self._does("detail", _A_HINT)

    def _split(self, entry: Entry) -> tuple[list[Stated], list[Stated]]:
        """The needs that only carry on the current one, and the others."""
        need = self._need(entry.need)

        def is_own(name: str) -> bool:
            other = self._need(name)
            # "Just cancel" sounds like the cancellation of an order, whatever is being cancelled.
            kin = need.verb and other.verb == need.verb and other.about != need.about
            return bool(
                (kin and not self._names(self.said, other.about))
                or name == entry.need
                or among(name, need.echoes)
            )

        asking = tuple(clause for clause in self.reading.clauses if clause.role == "request")
        unsure = [Stated(intent=c.act, text=c.text, sure=False, clauses=asking) for c in asking[:1]]
        own = [stated for stated in self.stated or unsure if is_own(stated.intent)]
        asks = words.has("asks", fold(self.text))
        others = [stated for stated in self.stated if not is_own(stated.intent) and (stated.sure or asks)]
        if own:  # beside a correction, a stray clause is no new need
            others = [
                n
                for n in others
                if asks
                or any(clause.announced for clause in n.clauses)
                or self._need(n.intent).about in self.wording.names(n.text)
            ]
        return own, others

    def _by_label(self, question: Asked) -> str:
        """A playbook's own choices are known by their labels. Records and plans have their slots for that."""
        if question.template.startswith(("which_", "what_instead")) or "yes" in question.choices.values():
            return ""
        text, choices = self._reply().told("request"), question.choices.items()
        named = naming.best(
            [(value, naming.mentions([label], text, self.wording)) for label, value in choices]
        )
        return named[0][0] if len(named) == 1 else ""

    def _asks(self) -> bool:
        return any(clause.role == "request" for clause in self.reading.clauses)

    def _refuses(self) -> bool:
        mixed = words.pattern("yes").match(fold(self.text))  # "yes, keep it going" is asked about
        return self.reading.answer == "no" or (not mixed and (self._does("withdraw") or self._does("denial")))

    def _ends(self) -> bool:
        return any(self._does(act, CONFIDENT) for act in ("thanks", "settled", "contest", "unhelpful"))

    def _points_at_a_record(self) -> bool:
        return bool(self.reading.entities.references or self.ground.orders(self.text, self.wording))

    def _gives_a_value(self) -> bool:
        kinds = ("other", "every", "whole", "newest", "oldest", "subscription")
        small_word = any(self.wording.has(kind, self.text) for kind in kinds) or re.search(
            r"\d", self.wording.digits(self.text)
        )
        heard = any(
            clause.marks and (clause.marks.wanted or clause.marks.count) for clause in self.reading.clauses
        )
        return bool(self._does("detail", _UNLIKELY) or heard or small_word or self._points_at_a_record())

    def _ends_on_a_name(self) -> bool:
        """As "that won't be enough. Big Bowl." does. Whether it is a value is for the slots to say."""
        *before, last = self.reading.clauses or [Clause(text="")]
        known = any(words.has(kind, fold(last.text)) for kind in ("yes", "no", "hedge", "courtesy", "asks"))
        names = last.role != "set aside" or self.wording.has("option", last.text)
        return bool(before) and len(last.text.split()) < _SHORT and names and not known

    def _remark(self) -> Move:
        """A message that states no need."""
        reading, entry, said = self.reading, self.dialogue.current, self.said
        follows_on = entry and entry.need not in SOCIAL and not reading.answer
        if self._does("contest") and entry:
            return Complain(said, contests=True)
        if reading.dissatisfied and not (follows_on and self._points_at_a_record()):
            return Complain(said)
        declined = entry and entry.need in ("subscription.pause", "subscription.skip") and not entry.acted
        if declined and self.wording.has("months", self.wording.digits(self.text)):
            whole = self._reply("revision").model_copy(update={"parts": ()})
            return Amend(whole, "")  # "all right, three months is fine"
        acts_on_it = entry and not entry.is_open and any(self._need(n).verb for n in reading.candidates[:1])
        if any(c.role == "request" and (acts_on_it or self._does(c.act, CERTAIN)) for c in reading.clauses):
            return Unplaced(said, reading.candidates)  # whatever else it does, it asks for something
        looked_up = entry and self._need(entry.need).looks_up and not entry.is_open and entry.subject
        if looked_up and not self._does("keep", CERTAIN) and self._records(said) - {looked_up}:
            return Amend(self._reply("revision"), self._names(said))  # "oh, I meant the monitor"
        if self._does("settled"):
            return Settled(by_itself=True)
        if withdrawal := self._withdrawal():
            return withdrawal[0]
        if self._does("withdraw") or self._does("denial", CONFIDENT):
            return Aside(said) if self._does("denial") else Withdraw(said, self._names(said))
        if reading.needs and reading.intent != "thanks":
            return Start(reading.intent, said)
        if reading.needs or (reading.answer == "yes" and entry and not entry.is_open and not self._asks()):
            return Settled()
        brief = len(self.text.split()) <= _LONGEST_PICK and not self._does("keep")
        if follows_on and (
            self._does("detail") or ((brief or reading.dissatisfied) and self._points_at_a_record())
        ):
            return Amend(self._reply("revision"), self._names(said), sure=not self._does("denial"))
        if entry and entry.stage == "prepared" and entry.need in reading.candidates[:1]:
            return Amend(self._reply("revision"), self._names(said), sure=False)
        if "order.change_address" in reading.candidates and postal.find(self.text, self.wording):
            return Start("order.change_address", said.model_copy(update={"parts": ()}), "order", sure=False)
        idle = all(c.act in _IDLE and self._does(c.act, CONFIDENT) for c in reading.clauses)
        if idle and "?" not in self.text:
            return Aside(said)
        return Unplaced(said.model_copy(update={"parts": ()}), reading.candidates)
