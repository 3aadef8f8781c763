import os

from django.core.signals import request_started
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")
application = get_wsgi_application()


def _start_courier(sender: object, **details: object) -> None:
    # Imported here, since it needs the apps that the line above has loaded.
    from league.news.chat.courier import start_courier

    start_courier()


# At a request and not at import, since a thread does not survive the fork of a worker.
request_started.connect(_start_courier, sender=type(application))
