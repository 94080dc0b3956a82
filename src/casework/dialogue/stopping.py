"""The local reader's one veto over the model: what it is sure was called off does not go ahead."""

from collections.abc import Sequence

from casework.contracts.dialogue import (
    Amend,
    Aside,
    Complain,
    Decline,
    Dialogue,
    Fill,
    Move,
    Settled,
    Start,
    Unplaced,
    Withdraw,
)
from casework.contracts.needs import SOCIAL
from casework.contracts.reading import Reading
from casework.contracts.turn import Words
from casework.dialogue.decide import Do, Needs, decide
from casework.understanding.matters import CONFIDENT

_CALLING_OFF = ("withdraw", "denial", "keep", "settled")


def upheld(
    dialogue: Dialogue, needs: Needs, reading: Reading, local: Sequence[Move], by_model: list[Move]
) -> list[Move]:
    """The model's moves, after a withdrawal of each waiting plan that only the `local` ones would stop."""

    def dropped(moves: Sequence[Move]) -> set[str]:
        return {d.case for d in decide(dialogue, moves, needs) if isinstance(d, Do) and d.what == "drop"}

    if not any(reading.acts.get(act, 0) >= CONFIDENT for act in _CALLING_OFF):
        local = [move for move in local if isinstance(move, Start) and move.sure]  # as "keep my plan" is
    ignored = dropped(local) - dropped(by_model)
    cases = [entry.case for entry in dialogue.agenda if entry.goes_ahead and entry.case in ignored]
    if not cases:
        return by_model
    current_stops = dialogue.current is not None and dialogue.current.case in cases

    def stands(move: Move) -> bool:
        """A remark was the model's reading of those same words, and an answer would revive the plan."""
        match move:
            case Aside() | Unplaced() | Settled() | Complain(contests=False):
                return False
            case Amend() | Decline() | Fill("asked"):
                return not current_stops
        return not (isinstance(move, Start) and move.need in SOCIAL)

    return [*(Withdraw(Words(text=reading.own), case=case) for case in cases), *filter(stands, by_model)]
