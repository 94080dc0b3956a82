"""Every key comes from the installation's one secret, or is wrapped by a key that does."""

import hashlib
import hmac
import json
import os
from functools import cache, lru_cache
from uuid import UUID, uuid4

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.conf import settings

from casework.contracts.errors import CaseworkError
from casework.tenants.models import Key

_ID, _NONCE = 16, 12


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


@lru_cache(maxsize=4096)
def _cipher(key_id: UUID) -> AESGCM:
    try:
        return AESGCM(_decrypt(AESGCM(derive("wrapping")), bytes(Key.objects.get(id=key_id).wrapped)))
    except InvalidTag:
        raise CaseworkError(
            "This database was written under another secret: restore CASEWORK_SECRET."
        ) from None


def _encrypt(cipher: AESGCM, plain: bytes, key_id: UUID) -> bytes:
    nonce = os.urandom(_NONCE)
    return key_id.bytes + nonce + cipher.encrypt(nonce, plain, key_id.bytes)


def _decrypt(cipher: AESGCM, sealed: bytes) -> bytes:
    return cipher.decrypt(sealed[_ID : _ID + _NONCE], sealed[_ID + _NONCE :], sealed[:_ID])
