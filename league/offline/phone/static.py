from django.core.files.storage import Storage as BaseStorage

from league.offline.phone.settings import SITE


class KeptFilesStorage(BaseStorage):
    """Gives the server's addresses, under which the phone has kept the files."""

    def url(self, name: str | None) -> str:
        return str(SITE["assets"].get(name, f"{SITE['settings']['STATIC_URL']}{name}"))
