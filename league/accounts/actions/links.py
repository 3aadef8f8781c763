"""Secret links: hashed, expiring, and spent only by a POST."""

import secrets
from base64 import urlsafe_b64encode
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any

from django.db.models import F
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_noop

from league.accounts.models import Link, Purpose
from league.core.rules.refusal import Refusal

ONE_DAY = timedelta(days=1)
DEAD_LINK = gettext_noop("This link has been used, has expired or was withdrawn.")


def new_token(seed: str = "") -> str:
    """The same seed gives the same token, so that a form sent twice shows the same link."""
    mac = salted_hmac("turfwar.link", seed or secrets.token_hex(32), algorithm="sha256")
    return urlsafe_b64encode(mac.digest()[:24]).decode()


def digest_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def make_link(
    purpose: Purpose, token: str, now: datetime, lasts: timedelta = ONE_DAY, **details: Any
) -> Link:
    fields = {"purpose": purpose, "made_at": now, "expires_at": now + lasts, **details}
    return Link.objects.get_or_create(digest=digest_of(token), defaults=fields)[0]


def find_link(purpose: Purpose, token: str, now: datetime) -> Link | None:
    links = Link.objects.open(now).select_related("league", "maker", "person", "team")
    return links.filter(purpose=purpose, digest=digest_of(token)).first()


def spend(link: Link, now: datetime) -> None:
    """Call inside the transaction that the link pays for. Of two at once, one is refused."""
    row = Link.objects.filter(pk=link.pk, closed=False)
    still_open = row.open(now).exists()
    if not (still_open and row.update(uses=F("uses") + 1, closed=not link.for_many)):
        raise Refusal(DEAD_LINK)
