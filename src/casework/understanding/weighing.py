"""The odds for a part of a message, given the rest of it, the conversation and the customer's records."""

from collections.abc import Callable, Mapping
from functools import cache

from casework.contracts.needs import Need
from casework.contracts.reading import fold
from casework.understanding import words
from casework.understanding.grounding import Ground
from casework.understanding.matters import Odds
from casework.understanding.slots.wording import Wording

_EASY = 0.95  # from here up the records are not waited for
_CHANGE_PLAN, _WORTH_A_READ = "subscription.change_plan", 0.02
_BARE_WORDS, _POINTING_WORDS = 8, 4


class Weigher:
    """`names` are the kinds of record that the message has a word for."""

    def __init__(
        self,
        message: str,
        names: set[str],
        needs: Mapping[str, Need],
        wording: Wording,
        ground: Ground | None,
        panel: Callable[[str], Odds],
    ) -> None:
        self._message, self._names, self._needs = message, names, needs
        self._wording, self._ground = wording, ground
        self._heard = cache(lambda folded: ground.in_context(panel(folded)) if ground else panel(folded))
        self.odds = cache(self._odds)

    def expect(self, text: str) -> None:
        """Have the reads of its likeliest need start with the first that is waited for."""
        if self._ground:
            self._ground.expect(_top(self._heard(_gist(text))))

    def _odds(self, text: str) -> Odds:
        """The likeliest first."""
        ground, odds = self._ground, self._heard(folded := _gist(text))
        need = self._needs.get(top := _top(odds), Need())
        either = bool(need.verb and need.about == "order" and not need.looks_up)  # as "cancel" may be about
        kin = [n for n, o in self._needs.items() if o.verb == need.verb and (n == top or o.about != "order")]
        torn = either and len(self._message.split()) <= _BARE_WORDS and not self._names
        if ground and (torn or odds[top] < _EASY):
            ground.expect(top)
            marked = ground.marked(folded, self._wording)
            if marked == folded and odds.get(_CHANGE_PLAN, 0) >= _WORTH_A_READ:
                marked = ground.with_plans(folded)
            if marked != folded:
                again, torn = self._heard(marked), False
                odds = {label: (chance + again[label]) / 2 for label, chance in odds.items()}
        if torn:  # "I want to cancel" does not say what
            odds = _shared_out(odds, dict.fromkeys(kin, 1))
        elif either and len(text.split()) <= _POINTING_WORDS and not self._wording.names(text):
            whole = self._heard(_gist(self._message))  # "cancel it" leaves that to the words around it
            named = [name for name in kin if {self._needs[name].about} == self._names - {"thing"}]
            odds = _shared_out(odds, {name: (name in named) if named else whole.get(name, 0) for name in kin})
        if ground and max(odds.values()) < _EASY and not (torn and ground.dialogue.focus):
            odds = ground.weighed(odds, text, self._names, self._wording)
        return dict(sorted(odds.items(), key=lambda item: -item[1]))


def _shared_out(odds: Odds, shares: Mapping[str, float]) -> Odds:
    pool, whole = sum(odds.get(name, 0) for name in shares), sum(shares.values())
    return odds | {name: pool * share / whole for name, share in shares.items()} if whole else odds


def _top(odds: Odds) -> str:
    return max(odds, key=odds.__getitem__)


def _gist(text: str) -> str:
    return words.without("also", fold(text)).strip(" ,") or fold(text)
