need: product.stock
describe: Learn whether a product is in stock
urgency: low
looks_up: true
covers: [product.question]
