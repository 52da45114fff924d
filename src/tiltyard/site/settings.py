"""Django's settings. They come from the environment variables in docs/reference/hosting.md."""

import os
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from tiltyard.screens.assets import STATIC, own_folders
from tiltyard.site import environment, limits
from tiltyard.words.translation import languages

_HERE = Path(__file__).parent
_CODE = (".py", ".html", ".css", ".js", ".mo")

DATA_FOLDER = environment.data_folder()
PUBLIC_URL = environment.public_url()
SMTP = environment.smtp()
HOURLY_MAIL = environment.hourly_mail()
_HOST = urlsplit(PUBLIC_URL).hostname or ""
_HTTPS = PUBLIC_URL.startswith("https:")

DEBUG = False
SECRET_KEY = environment.secret_key()
ALLOWED_HOSTS = [
    f"[{_HOST}]" if ":" in _HOST else _HOST,
    *("localhost", "127.0.0.1", "[::1]"),
    *os.environ.get("TILTYARD_HOSTS", "").replace(",", " ").split(),
]
DATABASES = {"default": environment.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
ROOT_URLCONF = "tiltyard.site.urls"
INSTALLED_APPS = [
    "tiltyard.site",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "ninja",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "tiltyard.site.web.embeds.embed_middleware",
    "tiltyard.site.web.middleware.content_policy",
    "tiltyard.site.web.capacity.within_capacity",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "tiltyard.site.upkeep.outage_watch.outage_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "tiltyard.site.web.language.language_middleware",
    "tiltyard.site.people.last_seen.last_seen_middleware",
    "tiltyard.site.access.AccessMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "tiltyard.site.web.rate_limits.RateLimitMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [_HERE / "templates"],
        "OPTIONS": {
            "environment": "tiltyard.site.web.rendering.site_environment",
            "context_processors": ["tiltyard.site.web.rendering.frame"],
        },
    },
    # For the API's docs page.
    {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True},
]
USE_TZ = True
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = list(languages().items())
# In the database, so that rate limits hold across processes and restarts.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "site_cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "filters": {"transient": {"()": "tiltyard.site.web.transient_errors.TransientErrorFilter"}},
    "handlers": {
        "terminal": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["transient"]}
    },
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

# Static files' addresses and pages' ETags change with the code, so that no browser keeps an old one.
STATICFILES_DIRS = [_HERE / "static", STATIC, *own_folders("static").items()]
EDITION = sha256(
    b"".join(p.read_bytes() for p in sorted(_HERE.parent.rglob("*")) if p.suffix in _CODE)
).hexdigest()[:12]
STATIC_URL = f"/static/{EDITION}/"
STATIC_ROOT = DATA_FOLDER / "static" / EDITION
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedStaticFilesStorage"}}
WHITENOISE_ROOT = DATA_FOLDER / "public"
WHITENOISE_INDEX_FILE = True
WHITENOISE_MAX_AGE = 0
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/(static|quick)/.+/"
WHITENOISE_ALLOW_ALL_ORIGINS = False

DATA_UPLOAD_MAX_MEMORY_SIZE = limits.MAX_REQUEST
DATA_UPLOAD_MAX_NUMBER_FILES = 2
CSRF_FAILURE_VIEW = "tiltyard.site.web.errors.forged"
CSRF_COOKIE_HTTPONLY = True
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_AGE = 90 * 24 * 3600
if _HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    # Browsers' preload lists take no site with less than a year, so nobody is committed for good.
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    ALLAUTH_TRUSTED_PROXY_COUNT = 1

EMAIL_BACKEND = "tiltyard.site.mail.outbox.Backend"
DEFAULT_FROM_EMAIL = environment.sender(_HOST)

AUTH_USER_MODEL = "site.Account"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "tiltyard.site.people.adapter.Adapter"
ACCOUNT_FORMS = {
    "signup": "tiltyard.site.people.forms.SignupForm",
    "change_password": "tiltyard.site.people.passwords.ChangeForm",
    "reset_password_from_key": "tiltyard.site.people.passwords.ResetForm",
}
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if SMTP else "optional"
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
ACCOUNT_SESSION_REMEMBER = True
# Only those for one account. allauth would refuse a crowd at one address, so `rate_limits` counts those.
ACCOUNT_RATE_LIMITS = {
    "signup": None,
    "login": None,
    "login_failed": "5/5m/key",
    "reset_password": "5/h/key",
    "reset_password_from_key": None,
    "confirm_email": None,  # allauth would drop the mail in silence. The adapter has a limit that says so
}
