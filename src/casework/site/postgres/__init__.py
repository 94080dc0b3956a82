"""PostgreSQL for Casework: the operator's own server, or an embedded one that needs no setup."""

from casework.site.postgres.databases import database, scratch_database
from casework.site.postgres.programs import install
from casework.site.postgres.server import Server

__all__ = ["Server", "database", "install", "scratch_database"]
