from django.db import models

from casework.tenants.models import Tenant


class Switch(models.Model):
    """A kill switch that is thrown. With no tenant, it holds for all of them."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, null=True, related_name="+")
    name = models.CharField(max_length=100)  # a tool, an intent, or "all"
    reason = models.CharField(max_length=500, blank=True)
    thrown_by = models.CharField(max_length=100)
    at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tenant", "name"], nulls_distinct=False, name="one_switch")
        ]
