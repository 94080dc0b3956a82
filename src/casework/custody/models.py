from uuid import uuid4

from django.contrib.postgres.fields import ArrayField
from django.db import models

from casework.tenants.models import Owned

WAITING = models.Q(done_at=None, called_off_at=None)


class Erasure(Owned):
    """One request to erase a person. It holds random ids and keyed hashes, so it can be kept for ever."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    contacts = ArrayField(models.UUIDField())
    mails = ArrayField(
        models.CharField(max_length=36), default=list
    )  # fingerprints, of mail not to read again
    asked_by = models.CharField(max_length=100)
    asked_at = models.DateTimeField()
    done_at = models.DateTimeField(null=True)
    called_off_at = models.DateTimeField(null=True)

    @property
    def waits(self) -> bool:
        return not (self.done_at or self.called_off_at)


class BackupFolder(models.Model):
    """A folder that backups are written to. The record of erasures is kept up to date there too."""

    path = models.TextField(unique=True)
