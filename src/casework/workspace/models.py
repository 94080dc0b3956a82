import pgtrigger
from django.db import models

from casework.tenants.models import Owned


class Release(Owned):
    """A checked workspace, as it was when it was released. Only whether it is live ever changes."""

    digest = models.CharField(max_length=64)
    files = models.JSONField()
    seal = models.CharField(max_length=64)  # a keyed hash of the files
    at = models.DateTimeField()
    live = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tenant", "digest"], name="release_digest"),
            models.UniqueConstraint(
                fields=["tenant"], condition=models.Q(live=True), name="one_live_release"
            ),
        ]
        triggers = [
            pgtrigger.ReadOnly(name="immutable", exclude=["live"]),
            pgtrigger.Protect(name="kept", operation=pgtrigger.Delete),
        ]

    @property
    def name(self) -> str:
        return self.digest[:12]
