from django.db import models
from pgvector.django import VectorField

from casework.tenants.models import Owned
from casework.workspace.models import Release


class Chunk(Owned):
    """One passage of one release, with all that decides who may be shown it."""

    release = models.ForeignKey(Release, models.PROTECT, related_name="+")
    passage = models.JSONField()
    document = models.CharField(max_length=500)
    section = models.CharField(max_length=100)
    region = models.CharField(max_length=50)
    audience = models.CharField(max_length=20)
    status = models.CharField(max_length=20)
    effective_from = models.DateField()
    effective_until = models.DateField()
    embedding = VectorField(dimensions=384)
