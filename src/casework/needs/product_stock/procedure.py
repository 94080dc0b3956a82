from casework.contracts.steps import Step
from casework.contracts.turn import Turn
from casework.needs.product_question.procedure import from_articles, on_sale


def run(turn: Turn) -> Step:
    product = turn.slots.product()
    return on_sale(turn, product) if product else from_articles(turn, "")
