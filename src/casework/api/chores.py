"""What each worker does for the API and the widget, and how many seconds apart."""

from casework.api import delivering, guard
from casework.channels import rates
from casework.runner.upkeep import Chore


def forget_old() -> None:
    delivering.forget_old()
    guard.forget_old()
    rates.forget_old()


ALL: list[Chore] = [(delivering.send_due, 1), (forget_old, 600)]
