"""Settings. The environment variables are listed in docs/hosting.md."""

import os
import secrets
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from platformdirs import user_data_path

GAMES = [
    "apps.mobamas",
]

INSTALLED_APPS = ["django.contrib.staticfiles", "django_htmx", "apps.lobby", "apps.play", *GAMES]

APPS_DIR = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
SITE_DIR = APPS_DIR if (APPS_DIR / "templates").is_dir() else APPS_DIR.parent
DATA_DIR = Path(os.environ.get("YOTAKU_DATA") or user_data_path("yotaku", appauthor=False)).resolve()

DEBUG = os.environ.get("YOTAKU_DEBUG") == "1"

# Commands that store nothing run on a throwaway key. Those that do keep it in this file first.
SECRET_KEY_FILE = DATA_DIR / "secret-key"
SECRET_KEY = os.environ.get("YOTAKU_SECRET_KEY") or (
    SECRET_KEY_FILE.read_text().strip() if SECRET_KEY_FILE.exists() else secrets.token_urlsafe(50)
)

PUBLIC_URL = os.environ.get("YOTAKU_URL", "").rstrip("/")
# On a home network the server is reached by whatever address the router gave it.
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "", "localhost", "127.0.0.1"] if PUBLIC_URL else ["*"]
LISTENS_ON = ""
"""The interface that `serve` bound, which decides whether phones can reach it."""

DATABASES: dict[str, Any]
if os.environ.get("DATABASE_URL"):
    DATABASES = {"default": {**dj_database_url.config(), "OPTIONS": {"pool": {"max_size": 16}}}}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "yotaku.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                # FULL, so that an acknowledged move survives a power cut too.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
if os.environ.get("REDIS_URL"):
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [os.environ["REDIS_URL"]]},
    }

ROOT_URLCONF = "apps.config.urls"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "apps.lobby.middleware.language_link",
    "apps.lobby.middleware.strict_headers",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "apps.lobby.middleware.RefusalMiddleware",
]
CSRF_FAILURE_VIEW = "apps.lobby.views.stale_form"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [SITE_DIR / "templates"],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "apps.lobby.templatetags.yotaku",
            ],
            "context_processors": ["django.template.context_processors.request"],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [SITE_DIR / "static"]
WHITENOISE_USE_FINDERS = True
# WhiteNoise reads files synchronously, which Django warns of under ASGI. The files are small.
warnings.filterwarnings("ignore", message="StreamingHttpResponse must consume synchronous iterators")

LANGUAGE_CODE = "en"
LANGUAGES = [("ja", "日本語"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Below ERROR, Django logs the path of each refused request, and a path may be a private link.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
