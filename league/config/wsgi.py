import os
from typing import Any

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")
_site = get_wsgi_application()

from league.news.chat.courier import start_courier  # noqa: E402


def application(environ: Any, start_response: Any) -> Any:
    # At a request and not at import, since a thread does not survive the fork of a worker.
    start_courier()
    return _site(environ, start_response)
