need: product.question
describe: Learn a fact about a product, or the price of a plan
urgency: low
placeholder: true
steps:
  - when: found.answer and not found.answer.is_policy
    answer: cited_answer
    with: {passage: found.answer}
  - hand_off: no_guidance
    say: no_guidance
    note: No approved text answers this question about a product.
