"""How long a code keeps vouching for whoever holds the conversation that it was typed into."""

from datetime import datetime, timedelta

from casework.cases.models import Conversation, Message
from casework.contracts import clock
from casework.contracts.assurance import Assurance

IDLE = timedelta(minutes=30)
LONGEST = timedelta(hours=2)


def is_fresh(conversation: Conversation, proved_again: datetime | None = None) -> bool:
    """The code is the last thing that was written before the sender was known."""
    written = conversation.messages.filter(author=Message.Author.CUSTOMER).values_list("at", flat=True)
    proved, latest = proved_again or written.filter(assurance=Assurance.UNVERIFIED).last(), written.last()
    return bool(proved and clock.now() < min(proved + LONGEST, max(proved, latest or proved) + IDLE))
