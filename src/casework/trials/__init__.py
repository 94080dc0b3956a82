"""Shadow and assist: steps that are only proposed, and what people made of them."""
