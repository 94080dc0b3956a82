"""Django's settings. `casework.site.boot` fills the environment that they read."""

import os
from urllib.parse import urlsplit

import django_stubs_ext
from psycopg.conninfo import conninfo_to_dict

from casework.site.postgres import sessions
from casework.telemetry import logs

django_stubs_ext.monkeypatch()

SECRET_KEY = os.environ.get("CASEWORK_SECRET", "")
DEMO = os.environ.get("CASEWORK_DEMO") == "1"

# The address at which staff reach this installation. Links in mail start with it.
PUBLIC_URL = (os.environ.get("CASEWORK_URL") or "http://127.0.0.1:8000").rstrip("/")
ALLOWED_HOSTS = ["127.0.0.1", "localhost", urlsplit(PUBLIC_URL).hostname or "localhost"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "casework_session", "casework_csrf"
# Plain HTTP is only for trying it out, on an address that no other machine can reach.
ON_THIS_MACHINE = PUBLIC_URL.startswith("http:") and urlsplit(PUBLIC_URL).hostname in (
    "127.0.0.1",
    "localhost",
)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = not ON_THIS_MACHINE
SECURE_PROXY_SSL_HEADER = None if ON_THIS_MACHINE else ("HTTP_X_FORWARDED_PROTO", "https")
SECURE_HSTS_SECONDS, SECURE_HSTS_INCLUDE_SUBDOMAINS = 365 * 24 * 3600, True
# Browsers' preload lists are for the owner of the whole domain to join.
SILENCED_SYSTEM_CHECKS = ["security.W021"]
if ON_THIS_MACHINE:
    SILENCED_SYSTEM_CHECKS += ["security.W008", "security.W012", "security.W016"]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.postgres",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "casework.console",  # before allauth, whose templates it overrides
    *(["casework.demo"] if DEMO else []),
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "django_htmx",
    "ninja",  # serves the API's docs from here, and not from a CDN
    "pgtrigger",
    "procrastinate.contrib.django",
    "casework.tenants",
    "casework.audit",
    "casework.workspace",
    "casework.cases",
    "casework.rollout",
    "casework.operations",
    "casework.knowledge",
    "casework.identity",
    "casework.handoff",
    "casework.review",
    "casework.channels",
    "casework.channels.email",
    "casework.channels.widget",
    "casework.custody",
    "casework.monitoring",
    "casework.api",
    "casework.site",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "casework.console.headers.content_security_policy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "casework.site.urls"
AUTH_USER_MODEL = "tenants.Staff"
TIME_ZONE = "UTC"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["casework.console.tags", "django.templatetags.static"],
        },
    }
]
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

# Sign-in. The throttle counts in the database, so that every web process shares it.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
_validators = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_validators}.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
    {"NAME": f"{_validators}.CommonPasswordValidator"},
]
LOGIN_URL, LOGIN_REDIRECT_URL = "account_login", "console:inbox"
ACCOUNT_LOGOUT_REDIRECT_URL = LOGIN_URL
ACCOUNT_ADAPTER = "casework.console.accounts.Accounts"
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "casework.console.password_links.PasswordLinks"
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Casework] "
ACCOUNT_DEFAULT_HTTP_PROTOCOL = urlsplit(PUBLIC_URL).scheme
ALLAUTH_TRUSTED_PROXY_COUNT = int(os.environ.get("CASEWORK_PROXY_COUNT") or 0)
MFA_TOTP_ISSUER = "Casework"
# Single sign-on admits only someone who is already on the staff, by an address that the provider verified.
SOCIALACCOUNT_EMAIL_AUTHENTICATION = True
_single_sign_on = {
    "provider_id": "sso",
    "name": os.environ.get("CASEWORK_OIDC_NAME") or "Single sign-on",
    "client_id": os.environ.get("CASEWORK_OIDC_CLIENT_ID", ""),
    "secret": os.environ.get("CASEWORK_OIDC_CLIENT_SECRET", ""),
    "settings": {"server_url": os.environ.get("CASEWORK_OIDC_ISSUER", ""), "oauth_pkce_enabled": True},
}
SOCIALACCOUNT_PROVIDERS = {
    "openid_connect": {"APPS": [_single_sign_on] if os.environ.get("CASEWORK_OIDC_ISSUER") else []}
}

# Mail. The demo sends none, and shows on a page what it would have sent.
EMAIL_HOST = os.environ.get("CASEWORK_SMTP_HOST", "")
MAIL_IS_SET_UP = DEMO or bool(EMAIL_HOST)
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if EMAIL_HOST and not DEMO else 'dummy'}.EmailBackend"
if EMAIL_HOST and not DEMO and os.environ.get("CASEWORK_SMTP_TOKEN_URL"):
    EMAIL_BACKEND = "casework.channels.email.backend.OAuthBackend"
EMAIL_PORT = int(os.environ.get("CASEWORK_SMTP_PORT") or 587)
EMAIL_HOST_USER = os.environ.get("CASEWORK_SMTP_USER", "")
EMAIL_HOST_PASSWORD = os.environ.get("CASEWORK_SMTP_PASSWORD", "")
EMAIL_USE_SSL = EMAIL_PORT == 465
EMAIL_USE_TLS = not EMAIL_USE_SSL and os.environ.get("CASEWORK_SMTP_TLS") != "off"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = os.environ.get("CASEWORK_MAIL_FROM") or f"casework@{ALLOWED_HOSTS[-1]}"

_connection = conninfo_to_dict(os.environ.get("DATABASE_URL", ""))
DATABASE_TIMEOUTS = sessions.TIMEOUTS  # for the queue's own connections
# A server that vanishes in a failover closes nothing, and the kernel would wait on it for up to two hours.
_patience = {
    "connect_timeout": 10,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 30_000,
}
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": _connection.pop("dbname", "casework"),
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": _patience
        | _connection
        | {
            "prepare_threshold": 1,  # for `statements.send`
            "pool": {
                "min_size": 1,
                "max_size": 16,
                "timeout": 15,
                "reconnect_timeout": 3,
                "connection_class": sessions.Session,
            },
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
PROCRASTINATE_AUTODISCOVER_MODULE_NAME = ""

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": [logs.without_needless_traceback],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},
}
