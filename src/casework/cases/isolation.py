"""Keeping the items of a chore apart."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError, connection

logger = logging.getLogger(__name__)


@contextmanager
def by_itself(what: str) -> Iterator[None]:
    """For each item of a chore: one that fails every time, or is locked, must not keep the others waiting."""
    try:
        yield
    except Exception as error:
        if isinstance(error, OperationalError) and not connection.is_usable():
            raise
        logger.exception("%s failed, and will be tried again", what)
