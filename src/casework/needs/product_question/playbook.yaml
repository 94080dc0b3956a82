need: product.question
describe: Learn a fact about a product, or the price of a plan
urgency: low
