need: product.stock
describe: Learn whether a product is in stock
urgency: low
covers: [product.question]
placeholder: true
steps:
  - hand_off: no_guidance
    say: for_a_colleague
