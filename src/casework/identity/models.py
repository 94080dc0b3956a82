from uuid import uuid4

from django.db import models

from casework.cases.models import Case
from casework.operations.models import Plan
from casework.tenants.sealed import Personal, Sealed


class Challenge(Personal):
    """One code or link for one request. An unknown address gets one too, which nothing can pass."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    case = models.ForeignKey(Case, models.PROTECT, related_name="challenges")
    plan = models.ForeignKey(Plan, models.PROTECT, null=True, related_name="+")  # that a link says yes to
    by_link = models.BooleanField()
    anonymous = models.BooleanField()  # asked for by someone whom no channel had vouched for
    customer_id = models.CharField(max_length=255, blank=True)
    address = models.CharField(max_length=64)  # a keyed hash, for the limits
    secret = models.CharField(max_length=64, db_index=True)  # a keyed hash
    request: Sealed[str] = Sealed(str)  # what a link allows, in the words that its page shows
    reply = models.UUIDField(null=True)  # the public id of the customer's mail that returned the secret
    wrong_tries = models.IntegerField(default=0)
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField()  # brought forward when it is used or replaced

    class Meta:
        indexes = [models.Index(fields=["tenant", "address", "created_at"], name="challenge_address")]
