"""The odds for a request, given the rest of its message and the customer's records."""

from collections.abc import Mapping
from dataclasses import dataclass

from casework.contracts.needs import Need
from casework.understanding.grounding import Ground
from casework.understanding.slots.wording import Wording
from casework.understanding.tags import Odds
from casework.understanding.taught import Taught

_EASY = 0.9  # from here up the records are not waited for
_BARE_WORDS, _POINTING_WORDS = 8, 4


@dataclass
class Weigher:
    message: str
    names: set[str]  # the kinds of record that the message has a word for
    needs: Mapping[str, Need]
    wording: Wording
    ground: Ground | None
    taught: Taught

    def odds(self, text: str, heard: Odds) -> Odds:
        """The likeliest first."""
        ground, odds = self.ground, self.taught.sway(heard, text)
        need = self.needs.get(top := max(odds, key=odds.__getitem__), Need())
        if ground:
            ground.expect(top)
        either = need.verb and need.about == "order" and not need.looks_up  # as "cancel" may be about
        torn = either and len(self.message.split()) <= _BARE_WORDS and not self.names
        if torn := torn and not (ground and ground.orders(text, self.wording)):  # "I want to cancel"
            kin = [
                n for n, o in self.needs.items() if o.verb == need.verb and (n == top or o.about != "order")
            ]
            odds = odds | dict.fromkeys(kin, sum(odds.get(name, 0) for name in kin) / len(kin))
        elif either and self.names - {"thing"} == {"subscription"} and len(text.split()) <= _POINTING_WORDS:
            same = (n for n, o in self.needs.items() if (o.verb, o.about) == (need.verb, "subscription"))
            name = next(same, top)  # "cancel it" leaves that to the words around it
            odds = odds | {top: 0} | {name: sum(odds.get(one, 0) for one in {top, name})}
        if ground and max(odds.values()) < _EASY and not (torn and ground.dialogue.focus):
            odds = ground.weighed(odds, text, self.names, self.wording)
        return dict(sorted(odds.items(), key=lambda item: -item[1]))
