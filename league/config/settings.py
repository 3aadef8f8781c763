"""Settings, all of which follow from the environment variables in docs/hosting.md."""

from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.contrib.messages import constants as messages
from django.http.request import split_domain_port

from league.config import environment
from league.core.rules import translation

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates and static files inside the package; a checkout has them at its root.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

DATA_DIR, SECRET_KEY = environment.data_folder()
PUBLIC_URL = environment.public_url()
# This machine's address for the phones around it; `serve --lan` sets it.
LAN_URL = ""
CHAT_HOSTS = environment.chat_hosts()

DEBUG = False
LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = [*LOCAL_HOSTS]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(PUBLIC_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

# Turfwar speaks no TLS itself, so an https address means a proxy, whose headers are believed.
BEHIND_PROXY = PUBLIC_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = BEHIND_PROXY
if BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Entering a domain in the browsers' preload list is for good, and is its owner's decision.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]

# The largest upload is an archive of 50 MB; the rest is room for the form around it.
LARGEST_REQUEST = 51 * 2**20
# A season's form has a field for each team, and one import can bring 2,000 teams.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

INSTALLED_APPS = [
    "league.office",
    "matches",
    "pitches",
    "league.teams",
    "league.rulebooks",
    "league.core",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]

MIDDLEWARE = [
    "league.config.logs.RequestLog",
    "league.config.marking.mark_as_ours",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "league.config.static.Middleware",
    "csp.middleware.CSPMiddleware",
    "league.config.languages.in_the_readers_language",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "league.config.guards.Guards",
]

ROOT_URLCONF = "league.config.urls"
WSGI_APPLICATION = "league.config.wsgi.application"
WEB_SERVER = "league.config.server.web_server"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "loaders": [
                (
                    "django.template.loaders.cached.Loader",
                    [
                        "league.config.template_loader.Loader",
                        "django.template.loaders.app_directories.Loader",
                    ],
                )
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "league.core.templatetags.turfwar",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "league.pages.navigation.league_context",
            ],
        },
    }
]

# The level of a message is the class of its notice.
MESSAGE_TAGS = {messages.ERROR: "bad", messages.SUCCESS: "good", messages.INFO: ""}
FORM_RENDERER = "league.core.forms.Renderer"

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "core.User"
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
# A coach may play once a month, and should not need a password at the table.
SESSION_COOKIE_AGE = 180 * 24 * 3600
CSRF_FAILURE_VIEW = "league.config.errors.csrf_failure"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LANGUAGE_CODE = translation.ENGLISH
LANGUAGES = list(translation.LANGUAGES.items())
LOCALE_PATHS = [translation.LOCALE]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
USE_I18N = True
USE_TZ = True
TIME_ZONE = "UTC"
FORMAT_MODULE_PATH = "league.config.formats"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "league.config.static.Storage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "()": "league.config.logs.Formatter",
            "fmt": "%(asctime)s %(levelname)s %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Refused requests already have their line in the request log.
        "django.request": {"level": "ERROR"},
        "turfwar": {"level": "INFO"},
        # It repeats every failed reconnection; an outage has its line for each request.
        "psycopg.pool": {"level": "ERROR"},
        # It warns whenever a request waits for a thread, which is no fault.
        "waitress.queue": {"level": "ERROR"},
    },
}
