import os
from typing import Any

import django
from django.core.handlers.wsgi import WSGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")
django.setup(set_prefix=False)

from league.news.chat.courier import start_courier  # noqa: E402


class _Site(WSGIHandler):
    def __call__(self, *request: Any) -> Any:
        # At a request and not at import, since a thread does not survive the fork of a worker.
        start_courier()
        return super().__call__(*request)


application = _Site()
