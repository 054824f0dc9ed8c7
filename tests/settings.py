import os
import tempfile

os.environ["YOTAKU_DATA"] = tempfile.gettempdir()
os.environ["YOTAKU_SECRET_KEY"] = "for tests only"
os.environ.pop("YOTAKU_URL", None)
os.environ.pop("YOTAKU_PROXIES", None)

from apps.config.settings import *  # noqa: F403

ROOMS_PER_HOUR = BOT_RUNS_PER_HOUR = WRONG_GUESSES = 1_000_000
PUSH_SERVICE = "https://never-sent.invalid"  # No worker runs in the tests' own process.
WHITENOISE_AUTOREFRESH = True  # Otherwise each test client begins by listing every static file.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"] == "apps.config.sqlite":  # noqa: F405
    # pytest-django assumes this only for Django's own backend, and would give each process a bad file name.
    DATABASES["default"]["TEST"] = {"NAME": ":memory:"}  # noqa: F405
