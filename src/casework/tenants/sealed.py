from typing import Any, TypeVar
from uuid import UUID

from django.db import models
from pydantic import TypeAdapter

from casework.contracts.errors import CaseworkError
from casework.tenants import keys
from casework.tenants.models import Key, Owned
from casework.tenants.statements import QuicklySaved

T = TypeVar("T")


class Personal(Owned, QuicklySaved):
    """A row with sealed fields, and the key of the person that they are about."""

    key = models.ForeignKey(Key, models.PROTECT, related_name="+")  # indexed, for erasure

    class Meta:
        abstract = True

    @property
    def erased(self) -> bool:
        return self.key_id == self.tenant_id  # see `keys.for_erased`


class _Ciphertext(bytes):
    pass


class Sealed(models.Field[T, T]):
    """A value of the given shape, stored as JSON encrypted under its row's key."""

    empty_strings_allowed = False

    def __init__(self, shape: Any = Any, **options: Any) -> None:
        self.adapter: TypeAdapter[T] = TypeAdapter(shape)
        super().__init__(**options)

    def get_internal_type(self) -> str:
        return "BinaryField"

    def pre_save(self, model_instance: Any, add: bool) -> bytes:
        if add and model_instance.erased:
            raise CaseworkError("This has been erased, so nothing can be added to it.")
        return self.seal(model_instance.key_id, getattr(model_instance, self.attname))

    def seal(self, key_id: UUID, value: T) -> bytes:
        return _Ciphertext(keys.seal(key_id, self.adapter.dump_json(value)))

    def get_prep_value(self, value: object) -> bytes | None:
        if value is None and self.null:  # in the rows that are older than the column
            return None
        if not isinstance(value, _Ciphertext):
            raise TypeError("a sealed field is written by save() alone, and cannot be searched")
        return bytes(value)

    def from_db_value(self, value: bytes | None, *_: object) -> T | None:
        return None if value is None else self.adapter.validate_json(keys.unseal(bytes(value)))
