"""The scripts' messages. As with a static file, the address changes with the content."""

from functools import cache
from hashlib import sha256

import django
from django.urls import reverse

from league.core.rules.translation import LOCALE


@cache
def messages_version(language: str) -> str:
    files = (LOCALE / language).glob("*/djangojs.mo")
    parts = (django.__version__.encode(), *(file.read_bytes() for file in files))
    return sha256(b"".join(parts)).hexdigest()[:10]


def messages_address(language: str) -> str:
    return reverse("script_messages", args=[language, messages_version(language)])
