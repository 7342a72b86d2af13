"""Settings, all from the environment. `docs/deploying.md` lists the variables."""

import os
from importlib.util import find_spec
from pathlib import Path

import dj_database_url
import font_roboto

import webmail
from mailyard.errors import MailyardError
from mailyard.server.secrets import data_folder, secret
from webmail import limits
from webmail.durations import parse_duration

DATA_DIR = data_folder()
SECRET_KEY = secret("secret-key")
CONTROL_TOKEN = os.environ.get("MAILYARD_TOKEN") or secret("control-token")
PUBLIC_URL = os.environ.get("MAILYARD_PUBLIC_URL", "").rstrip("/")
OPENENV = os.environ.get("MAILYARD_OPENENV") == "1"

try:
    IDLE_SECONDS = parse_duration(os.environ.get("MAILYARD_IDLE_TIME") or limits.IDLE_TIME)
except ValueError as error:
    raise MailyardError(f"MAILYARD_IDLE_TIME: {error}.") from None
_max_episodes = os.environ.get("MAILYARD_MAX_EPISODES") or str(limits.MAX_EPISODES)
if not _max_episodes.isdecimal() or not int(_max_episodes):
    raise MailyardError(f"MAILYARD_MAX_EPISODES: {_max_episodes!r} is not a whole number of 1 or more.")
MAX_EPISODES = int(_max_episodes)

DEBUG = False
# Django's list can't say "any IP address", so `mailyard.server.sites` checks the Host header instead.
ALLOWED_HOSTS = ["*"]
# A Hugging Face Space is told its own names in SPACE_HOST.
_names = ",".join(os.environ.get(variable, "") for variable in ("MAILYARD_ALLOWED_HOSTS", "SPACE_HOST"))
HOST_NAMES = _names.replace(",", " ").split()
LOGOUT_REDIRECT_URL = "launcher"
ROOT_URLCONF = "mailyard.server.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "ninja",
    "webmail.config.WebmailConfig",
    "mailyard.server",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "mailyard.server.sites.refuse_other_sites",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "mailyard.server.csrf.PublicUrlCsrfMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "mailyard.server.runs.trail.record_views",
    "mailyard.server.faults.FaultMiddleware",
]

_database_url = os.environ.get("DATABASE_URL")
DATABASES = {
    "default": dj_database_url.parse(_database_url, conn_health_checks=True)
    if _database_url
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_DIR / "mailyard.sqlite3")}
}
DATABASES["default"]["CONN_MAX_AGE"] = None
if DATABASES["default"]["ENGINE"].endswith("postgresql") and not find_spec("psycopg"):
    raise MailyardError("DATABASE_URL names a PostgreSQL database, which needs: pip install 'mailyard[postgres]'")
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # With Django's defaults, concurrent writers fail with "database is locked" instead of waiting their turn.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
        # A new seed writes some 400 pages, so the default of 1,000 would wait for the disk at every third reset.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA wal_autocheckpoint=8000; "
        f"PRAGMA journal_size_limit={64 << 20};",
    }

# A wheel carries static/ and templates/ inside the webmail package; a checkout has them beside it.
_package = Path(webmail.__file__).parent
_checkout = [] if (_package / "templates").is_dir() else [_package.parent]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [root / "templates" for root in _checkout],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.static", "webmail.templatetags.ui"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [root / "templates" for root in _checkout or [_package]],
        "OPTIONS": {"environment": "webmail.web.jinja.environment"},
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    *(root / "static" for root in _checkout),
    ("fonts", Path(font_roboto.__file__).parent / "files"),
]
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/fonts/"

# "Select all" posts a field for each conversation.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 100_000
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.MAX_REQUEST_BYTES
DATA_UPLOAD_MAX_NUMBER_FILES = limits.MAX_UPLOADED_FILES

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "loggers": {"django": {"handlers": ["stderr"], "level": "ERROR"}},
}
