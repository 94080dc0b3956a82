from casework.contracts.steps import Answer, Step
from casework.contracts.turn import Turn, procedure


@procedure("subscription.status", reads=("subscriptions",))
def subscription_status(turn: Turn) -> Step:
    subscriptions = [s for s in turn.records.subscriptions() if s.status != "cancelled"]
    if not subscriptions:
        return Answer("no_subscription", offers_person=True)
    turn.about(subscriptions[0])
    return Answer("subscription_status", subscriptions=subscriptions)
