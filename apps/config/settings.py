"""Settings. The environment variables are listed in docs/hosting.md."""

import os
import secrets
import warnings
from pathlib import Path
from urllib.parse import urlsplit

from django.http.request import split_domain_port
from platformdirs import user_data_path

from apps.config import environment

GAMES = [
    "apps.mobamas",
    "apps.dogvillage",
    "apps.investigation",
    "apps.drifters",
]

INSTALLED_APPS = [
    "django.contrib.staticfiles",
    "django_htmx",
    "apps.lobby",
    "apps.hosting",
    "apps.play",
    "apps.bench",
    *GAMES,
]

APPS_DIR = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
SITE_DIR = APPS_DIR if (APPS_DIR / "templates").is_dir() else APPS_DIR.parent
DATA_DIR = Path(os.environ.get("YOTAKU_DATA") or user_data_path("yotaku", appauthor=False)).resolve()

DEBUG = os.environ.get("YOTAKU_DEBUG") == "1"

# Commands that store nothing run on a throwaway key. Those that do keep it in this file first.
SECRET_KEY_FILE = DATA_DIR / "secret-key"
_kept_key = SECRET_KEY_FILE.read_text().partition("\n")[0] if SECRET_KEY_FILE.exists() else ""
SECRET_KEY = os.environ.get("YOTAKU_SECRET_KEY") or _kept_key or secrets.token_urlsafe(50)

PUBLIC_URL = environment.origin("YOTAKU_URL")
_public_host, _port = split_domain_port(urlsplit(PUBLIC_URL).netloc)
# On a home network the server is reached by whatever address the router gave it.
ALLOWED_HOSTS = [_public_host, "localhost", "127.0.0.1"] if PUBLIC_URL else ["*"]
LISTENS_ON = ""
"""The interface that `serve` bound, which decides whether phones can reach it."""
TUNNEL_PORT: int | None = None
"""The port that `serve --share` opened for its tunnel. It sets `PUBLIC_URL` too, and nothing below."""

# An https address turns on all that needs TLS. Without one, plain HTTP works on a home network.
_https = PUBLIC_URL.startswith("https:")
SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _https
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
# Yotaku speaks no TLS itself, so an https address means a proxy. Unless told, it is on this machine.
PROXIES = environment.networks("YOTAKU_PROXIES", "127.0.0.1 ::1" if _https else "")

ACTIONS_PER_SECOND = environment.limit("YOTAKU_ACTIONS_PER_SECOND", 5)
ROOMS_PER_HOUR = environment.limit("YOTAKU_ROOMS_PER_HOUR", 120)
BOT_RUNS_PER_HOUR = environment.limit("YOTAKU_BOT_RUNS_PER_HOUR", 60)
STOPPED_CHECKS = 10
WRONG_GUESSES = environment.limit("YOTAKU_WRONG_GUESSES", 60)
SOCKETS_PER_SEAT = environment.limit("YOTAKU_SOCKETS_PER_SEAT", 8)
WATCHERS_PER_ROOM = environment.limit("YOTAKU_WATCHERS_PER_ROOM", 200)
PICTURES = environment.limit("YOTAKU_PICTURES", 20_000, least=0)
"""How many uploaded faces the server keeps. With 0 it takes none."""
PICTURES_PER_HOUR = environment.limit("YOTAKU_PICTURES_PER_HOUR", 120)
PUBLISHED_LOGS = environment.limit("YOTAKU_PUBLISHED_LOGS", 10_000, least=0)
PUBLIC_LIST = os.environ.get("YOTAKU_PUBLIC_LIST") == "1"
PUSH_SERVICE = environment.origin("YOTAKU_PUSH_SERVICE")
"""One that pushes may go to, besides those of the browsers' makers."""

# How many requests may do each kind of work at a time. A second turn at work that only computes would just
# crowd out live play. The debrief relies on there being one heavy turn and one reading turn.
TURNS = {"pages": 8, "opening": 1, "reading": 1, "heavy": 1, "passwords": 1}
ROOM_THREADS = 4
DEADLINE_THREADS = 2
BOT_THREADS = 2
OPENING_THREADS = 1
# A connection for every turn and thread: whoever holds a room's lock must not wait for one.
# The last two are for the health check's write, and to spare.
_connections = sum(TURNS.values()) + ROOM_THREADS + DEADLINE_THREADS + BOT_THREADS + OPENING_THREADS + 2
DATABASES = {"default": environment.database("DATABASE_URL", DATA_DIR, _connections)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = {"default": environment.channel_layer("REDIS_URL")}

ASGI_APPLICATION = "apps.config.asgi.application"
ROOT_URLCONF = "apps.config.urls"
MIDDLEWARE = [
    "apps.hosting.middleware.page_turns",
    "apps.hosting.sharing.visitors.https_in_tunnel",
    "django.middleware.security.SecurityMiddleware",
    "apps.lobby.assets.VersionedFiles",
    "django.middleware.locale.LocaleMiddleware",
    "apps.lobby.middleware.language_link",
    "apps.lobby.middleware.strict_headers",
    "apps.hosting.middleware.bounded_requests",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "apps.lobby.tails.drop_tails",
    "apps.lobby.middleware.RefusalMiddleware",
    "apps.hosting.middleware.GuessedCodes",
]
CSRF_FAILURE_VIEW = "apps.lobby.stale_form.stale_form"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [SITE_DIR / "templates"],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "apps.lobby.templatetags.yotaku",
                "apps.play.page.pads",
                "apps.play.page.rows",
            ],
            "context_processors": ["django.template.context_processors.request"],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [SITE_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "apps.lobby.assets.VersionedStorage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_MIMETYPES = {"license": "text/plain"}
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
    "formatters": {
        "plain": {
            "class": "apps.config.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "apps": {"level": "INFO"},
        # Below ERROR, Django logs every refused request.
        "django": {"handlers": [], "level": "ERROR"},
        # These report an outage every second. The worker reports its start and its end.
        "channels_redis": {"level": "CRITICAL"},
        "psycopg": {"level": "ERROR"},
    },
}
