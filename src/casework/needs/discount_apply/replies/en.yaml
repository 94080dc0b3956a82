need_discount.apply: Apply a code that I forgot
