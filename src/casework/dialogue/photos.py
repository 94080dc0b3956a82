"""Asking for a photo where the rules would allow a plan with one, and not without."""

from casework.contracts.slots import Unfilled
from casework.contracts.steps import Propose, Step
from casework.contracts.turn import Turn
from casework.operations.shift import Shift
from casework.trials import previews


def required(shift: Shift, step: Step, turn: Turn) -> Step:
    if not (isinstance(step, Propose) and turn.photo_missing and shift.workspace.rules.mind_photos):
        return step

    def allowed(photo_missing: bool) -> bool:
        preview = previews.of(shift, step, turn.assurance, photo_missing=photo_missing)
        return not (preview.denial or preview.obstacle)

    try:
        if allowed(photo_missing=False) and not allowed(photo_missing=True):
            turn.photos()
    except Unfilled as lacking:
        return lacking.step
    return step
