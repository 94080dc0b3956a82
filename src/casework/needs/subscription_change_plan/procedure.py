from casework.contracts.actions import ChangePlan
from casework.contracts.steps import Answer, Propose, Step
from casework.contracts.turn import Turn


def run(turn: Turn) -> Step:
    subscription = turn.slots.subscription()
    if subscription.cancels_at:
        return Answer("subscription_status", subscriptions=[subscription])
    current, plan = subscription.plan, turn.slots.plan(subscription)
    price = turn.records.plan_change_price(subscription.id, plan.id, turn.now)
    return Propose(
        ChangePlan(
            subscription_id=subscription.id,
            plan_id=plan.id,
            previous_plan_id=current.id,
            prorate_from=turn.now,
        ),
        confirm="confirm_plan",
        then="plan_changed",
        expires_at=subscription.period_ends_at,
        goods=[plan.name],
        previous=current.name,
        plan=plan,
        due_now=price.due_now,
        credit=price.later.amount < 0,
        proration=price.later * (-1 if price.later.amount < 0 else 1),
    )
