"""Every key comes from the installation's one secret, or is wrapped by a key that does."""

import hashlib
import hmac
import json
import os
from collections.abc import Iterable
from functools import cache
from uuid import UUID, uuid4

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.conf import settings

from casework.contracts.errors import CaseworkError
from casework.tenants.models import Key

_ID, _NONCE = 16, 12
_KEPT = 4096
_ciphers: dict[UUID, AESGCM] = {}


@cache
def derive(purpose: str) -> bytes:
    return HKDF(SHA256(), 32, salt=None, info=f"casework {purpose}".encode()).derive(
        settings.SECRET_KEY.encode()
    )


def canonical(value: object) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()


def digest(purpose: str, value: object) -> str:
    """A keyed hash of plain data, so that nobody can find the data by guessing at it."""
    return hmac.new(derive(purpose), canonical(value), hashlib.sha256).hexdigest()


def create(tenant_id: UUID) -> Key:
    key_id = uuid4()
    wrapped = _encrypt(AESGCM(derive("wrapping")), AESGCM.generate_key(256), key_id)
    return Key.objects.create(id=key_id, tenant_id=tenant_id, wrapped=wrapped)


def seal(key_id: UUID, plain: bytes) -> bytes:
    return _encrypt(_cipher(key_id), plain, key_id)


def unseal(sealed: bytes) -> bytes:
    return _decrypt(_cipher(UUID(bytes=sealed[:_ID])), sealed)


def load(key_ids: Iterable[UUID]) -> dict[UUID, AESGCM]:
    """Have these keys ready. A list of many people's rows calls this first, and so needs one query."""
    ciphers = {key_id: _ciphers.get(key_id) for key_id in key_ids}
    missing = [key_id for key_id, cipher in ciphers.items() if cipher is None]
    try:
        for key in Key.objects.filter(id__in=missing) if missing else ():
            ciphers[key.id] = AESGCM(_decrypt(AESGCM(derive("wrapping")), bytes(key.wrapped)))
    except InvalidTag:
        raise CaseworkError(
            "This database was written under another secret: restore CASEWORK_SECRET."
        ) from None
    found = {key_id: cipher for key_id, cipher in ciphers.items() if cipher}
    if len(_ciphers) > _KEPT:
        _ciphers.clear()
    _ciphers.update(found)
    return found


def _cipher(key_id: UUID) -> AESGCM:
    return _ciphers.get(key_id) or load([key_id])[key_id]


def _encrypt(cipher: AESGCM, plain: bytes, key_id: UUID) -> bytes:
    nonce = os.urandom(_NONCE)
    return key_id.bytes + nonce + cipher.encrypt(nonce, plain, key_id.bytes)


def _decrypt(cipher: AESGCM, sealed: bytes) -> bytes:
    return cipher.decrypt(sealed[_ID : _ID + _NONCE], sealed[_ID + _NONCE :], sealed[:_ID])
