from datetime import date
from uuid import uuid4

import pgtrigger
from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVector, SearchVectorField
from django.db import models
from pgvector.django import HalfVectorField, HnswIndex

from casework.cases.models import Case
from casework.encoder import DIMENSIONS
from casework.tenants.models import Owned
from casework.tenants.sealed import Personal, Sealed
from casework.workspace.models import Release


class Embedding(Owned):
    """What a passage is found by. Every release that holds the same text shares one."""

    digest = models.CharField(max_length=64)
    text = models.TextField()
    words = models.GeneratedField(
        expression=SearchVector("text", config="english"), output_field=SearchVectorField(), db_persist=True
    )
    vector = HalfVectorField(dimensions=DIMENSIONS)
    keys = models.BinaryField()  # float16 vectors: its heading, then each sentence and example question
    # The same two by the multilingual encoder. Workers fill them in for what the first release stored.
    meaning = HalfVectorField(dimensions=DIMENSIONS, null=True)
    meaning_keys = models.BinaryField(null=True)
    # Only large releases enter the approximate index. The others are searched exactly, and never crowd it.
    approximate = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "digest"], name="one_embedding")]
        indexes = [
            GinIndex(fields=["words"], name="embedding_words"),
            HnswIndex(
                fields=["vector"],
                opclasses=["halfvec_ip_ops"],
                condition=models.Q(approximate=True),
                name="embedding_nearest",
            ),
            HnswIndex(
                fields=["meaning"],
                opclasses=["halfvec_ip_ops"],
                condition=models.Q(approximate=True),
                name="embedding_nearest_meaning",
            ),
            models.Index(
                fields=["tenant"], condition=models.Q(meaning__isnull=True), name="embedding_unfilled"
            ),
        ]


class Chunk(Owned):
    """One passage, with all that decides who may be shown it. Published guidance belongs to no release."""

    release = models.ForeignKey(Release, models.PROTECT, null=True, related_name="+", db_index=False)
    embedding = models.ForeignKey(Embedding, models.PROTECT, related_name="+")
    passage = models.JSONField()
    document = models.TextField()
    section = models.CharField(max_length=100)
    region = models.TextField()
    audience = models.CharField(max_length=20)
    status = models.CharField(max_length=20)
    effective_from = models.DateField(default=date.min)
    effective_until = models.DateField(default=date.max)
    guidance = models.UUIDField(null=True)
    guidance_version = models.IntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["tenant", "release", "region"], name="chunk_release"),
            models.Index(
                fields=["guidance"], condition=models.Q(guidance__isnull=False), name="chunk_guidance"
            ),
        ]


class Vocabulary(Owned):
    """How many passages a release has, and how many of them hold each word."""

    release = models.OneToOneField(Release, models.PROTECT, related_name="+")
    passages = models.IntegerField()
    frequencies = models.JSONField()


class Wording(models.Model):
    title = models.TextField()
    text = models.TextField()
    applies_to = models.TextField(blank=True)
    questions = models.JSONField(default=list)
    region = models.TextField()

    class Meta:
        abstract = True


class Guidance(Owned, Wording):
    """An answer that staff wrote after a case. Its wording is the working copy, which no customer sees."""

    class State(models.TextChoices):
        SUBMITTED = "submitted"
        PUBLISHED = "published"
        WITHDRAWN = "withdrawn"

    id = models.UUIDField(primary_key=True, default=uuid4)
    case = models.ForeignKey(Case, models.PROTECT, related_name="+")
    state = models.CharField(max_length=20, choices=State, default=State.SUBMITTED)
    version = models.IntegerField(default=0)  # the last that was published
    # Details in it that a knowledge owner says are the business's own, and no customer's.
    vouched = models.JSONField(default=list)
    submitted_by = models.CharField(max_length=100)
    changed_at = models.DateTimeField()


class GuidanceVersion(Owned, Wording):
    """Guidance as it was published, so that a citation in the log can always be read again."""

    guidance = models.ForeignKey(Guidance, models.PROTECT, related_name="versions", db_index=False)
    number = models.IntegerField()
    published_by = models.CharField(max_length=100)
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["guidance", "number"], name="one_guidance_version")]
        triggers = [pgtrigger.Protect(name="kept", operation=pgtrigger.Update | pgtrigger.Delete)]


class Unanswered(Personal):
    """A question that no approved text answered."""

    case = models.OneToOneField(Case, models.PROTECT, related_name="+")
    text: Sealed[str] = Sealed(str)
    vector: Sealed[list[float]] = Sealed(list[float])  # sealed too, as it gives away what was asked
    region = models.TextField()
    at = models.DateTimeField()
    answered_by = models.ForeignKey(Guidance, models.PROTECT, null=True, related_name="answered")
    dismissed = models.BooleanField(default=False)
    cleaned = models.BooleanField(default=True)  # the first release kept names and health details

    class Meta:
        indexes = [models.Index(fields=["tenant", "at"], name="unanswered_at")]
