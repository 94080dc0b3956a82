from typing import Self
from uuid import UUID, uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.postgres.fields import ArrayField
from django.db import models

from casework.tenants.actors import Actor


class Tenant(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    slug = models.SlugField(unique=True)


class Owned(models.Model):
    """A row that belongs to one tenant. A query starts from `of`, or from a row that did."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="+", db_index=False)

    class Meta:
        abstract = True

    @classmethod
    def of(cls, tenant_id: UUID) -> models.QuerySet[Self]:
        return cls._default_manager.filter(tenant_id=tenant_id)


class Keyring(models.Model):
    """The one row that the installation's secret opens."""

    sealed = models.BinaryField()


class Key(Owned):
    """Encrypts one person's data. Without it, the log and amounts are whole but say nothing of them."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    wrapped = models.BinaryField()


class Staff(Owned, AbstractBaseUser):
    email = models.EmailField(unique=True)
    name = models.CharField(max_length=200)
    roles = ArrayField(models.CharField(max_length=100), default=list)
    is_active = models.BooleanField(default=True)
    # Raised when they are deactivated or let back in. Sessions and password links of an earlier one are void.
    tenure = models.IntegerField(default=0)
    wants_mail = models.BooleanField(default=True)  # when a case needs them

    objects = BaseUserManager()
    USERNAME_FIELD = "email"

    def get_session_auth_hash(self) -> str:
        return f"{super().get_session_auth_hash()}{self.tenure or ''}"

    @property
    def actor(self) -> Actor:
        roles = frozenset(self.roles if self.is_active else ())
        return Actor(self.tenant_id, f"staff:{self.pk}", roles, staff_id=self.pk)
