"""Writing to the customer, from approved templates and verified values."""
