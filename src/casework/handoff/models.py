from django.db import models

from casework.cases.models import Case
from casework.tenants.sealed import Personal, Sealed


class Handoff(Personal):
    """One reason why a case needs a person. It is open until that reason is dealt with."""

    case = models.ForeignKey(Case, models.PROTECT, related_name="handoffs")
    reason = models.CharField(max_length=40)
    note: Sealed[str] = Sealed(str, default=str)  # what there is to decide
    queue = models.CharField(max_length=100)
    # Whether the agent may close it alone, because its cause can pass: an outage, a switch, an approval.
    passing = models.BooleanField(default=False)
    raised_at = models.DateTimeField()
    respond_by = models.DateTimeField()
    closed_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(
                fields=["tenant", "respond_by"], condition=models.Q(closed_at=None), name="handoff_open"
            )
        ]
