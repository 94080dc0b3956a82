"""What holds for every message, whoever writes it and on whichever channel."""

MAX_CHARACTERS = 20_000
# The name under which a reply stands in the ledger, and of the switch that holds replies.
SEND_REPLY = "send_reply"
# Stands for a read-back's link in all that is stored or shown. Only the customer's own copy has the link.
LINK = "[link]"
