from casework.cases.models import Case
from casework.workspace.config import Budgets


def exhausted(case: Case, budgets: Budgets) -> str:
    """The name of a budget that the case has overspent, if any.

    The language model's budgets are not here: running out of those only ends the use of the model.
    """
    return next(
        (name for name in ("turns", "tool_calls") if getattr(case, name) > getattr(budgets, name)), ""
    )
