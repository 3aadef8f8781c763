"""Slowing down password guessing without giving anyone a way to lock a coach out.

Tries are counted by where they come from, never by account alone. A browser in which the account
has signed in before counts as a place of its own, so not even a rival on the same pub's network
can keep its owner out. The counts are in the database, where every worker sees them.
"""

import secrets
from contextlib import suppress
from datetime import datetime, timedelta
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from league.accounts.models import SignInAttempt

WINDOW = timedelta(minutes=5)
TRIES_AT_AN_ACCOUNT = 5
TRIES_AT_ALL_ACCOUNTS = 50
DEVICE_COOKIE = "device"
DEVICE_LASTS = timedelta(days=365)


def admit(request: HttpRequest, username: str, now: datetime) -> bool:
    """Count a try at this account's password, unless there have been too many."""
    SignInAttempt.objects.filter(at__lte=now - WINDOW).delete()
    source, account = _source(request, username), _hashed(username)
    # Written before it is counted, so that tries sent all at once see each other.
    attempt = SignInAttempt.objects.create(source=source, account=account, at=now)
    tried = list(SignInAttempt.objects.filter(source=source).values_list("account", flat=True))
    if tried.count(account) <= TRIES_AT_AN_ACCOUNT and len(tried) <= TRIES_AT_ALL_ACCOUNTS:
        return True
    # A refused try does not lengthen the wait.
    attempt.delete()
    return False


def forgive(request: HttpRequest, username: str) -> None:
    source = _source(request, username)
    SignInAttempt.objects.filter(source=source, account=_hashed(username)).delete()


def remember_device(response: HttpResponse, username: str) -> None:
    response.set_signed_cookie(
        DEVICE_COOKIE,
        secrets.token_hex(16),
        salt=_hashed(username),
        max_age=DEVICE_LASTS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _source(request: HttpRequest, username: str) -> str:
    device = request.get_signed_cookie(DEVICE_COOKIE, None, _hashed(username), DEVICE_LASTS)
    return _hashed(device or _network(request))


def _network(request: HttpRequest) -> str:
    address: str = request.META.get("REMOTE_ADDR", "")
    if settings.BEHIND_PROXY:
        # The last entry is our own proxy's; those before it are whatever the client claimed.
        address = request.headers.get("X-Forwarded-For", address).rpartition(",")[2].strip()
    with suppress(ValueError):
        parsed = ip_address(address)
        if isinstance(parsed, IPv6Address):
            # One household has a whole /64 to choose from.
            return str(parsed.ipv4_mapped or IPv6Network((parsed, 64), strict=False))
    return address


def _hashed(text: str) -> str:
    return salted_hmac("turfwar.throttle", text.lower(), algorithm="sha256").hexdigest()
