import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")
_django = get_wsgi_application()

from league.config.background import start_background_work  # noqa: E402


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # At a request and not at import, since a thread does not survive the fork of a worker.
    start_background_work()
    return _django(environ, start_response)
