from django.db import models

from casework.cases.models import Case, Conversation
from casework.identity.models import Challenge
from casework.tenants.models import Owned


class Visitor(Owned):
    """A browser's hold on the one conversation that it began without signing in."""

    token = models.CharField(primary_key=True, max_length=64)  # a keyed hash
    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="+")
    # The latest code that it asked for to unlock the chat, and when it last typed such a code.
    challenge = models.ForeignKey(Challenge, models.SET_NULL, null=True)
    proved_again_at = models.DateTimeField(null=True)


class Rating(Owned):
    """The customer's answer to "did this solve it?", once for each time that a case is resolved."""

    case = models.ForeignKey(Case, models.PROTECT, related_name="ratings")
    conversation = models.ForeignKey(Conversation, models.PROTECT, related_name="+", db_index=False)
    solved = models.BooleanField()
    score = models.SmallIntegerField(null=True)  # 1 to 5
    at = models.DateTimeField()
