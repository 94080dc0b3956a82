from django.db import models


class Tally(models.Model):
    """How much of one limit is used. Its name is a keyed hash, which covers the tenant and the sender."""

    name = models.CharField(primary_key=True, max_length=64)
    used = models.BigIntegerField()
    ends_at = models.DateTimeField()
