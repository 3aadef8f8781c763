from django.apps import AppConfig
from django.utils.translation import get_language

from league.core.rules import translation


class CoreConfig(AppConfig):
    name = "league.core"

    def ready(self) -> None:
        translation.follow(get_language)
