"""The local sentence encoder, shared by triage and knowledge search."""

from casework.encoder.download import MODEL, cache_dir, fetch
from casework.encoder.vectors import DIMENSIONS, encode

__all__ = ["DIMENSIONS", "MODEL", "cache_dir", "encode", "fetch"]
