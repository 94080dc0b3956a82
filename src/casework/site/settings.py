"""Django's settings. `casework.site.boot` fills the environment that they read."""

import os

import django_stubs_ext
from psycopg.conninfo import conninfo_to_dict

django_stubs_ext.monkeypatch()

SECRET_KEY = os.environ.get("CASEWORK_SECRET", "")
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.postgres",
    "pgtrigger",
    "procrastinate.contrib.django",
    "casework.tenants",
    "casework.audit",
    "casework.workspace",
    "casework.cases",
    "casework.rollout",
    "casework.operations",
    "casework.knowledge",
    "casework.handoff",
    "casework.site",
]
MIDDLEWARE = ["django.middleware.security.SecurityMiddleware"]
ROOT_URLCONF = "casework.site.urls"
AUTH_USER_MODEL = "tenants.Staff"
TIME_ZONE = "UTC"

_connection = conninfo_to_dict(os.environ.get("DATABASE_URL", ""))
# A frozen worker must not keep its locks, and nobody waits for one for ever.
_timeouts = "-c idle_in_transaction_session_timeout=8s -c lock_timeout=12s"
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": _connection.pop("dbname", "casework"),
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": _connection
        | {
            "options": f"{_connection.get('options', '')} {_timeouts}",
            "pool": {"min_size": 1, "max_size": 16, "timeout": 15, "reconnect_timeout": 3},
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
PROCRASTINATE_AUTODISCOVER_MODULE_NAME = ""

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},
}
