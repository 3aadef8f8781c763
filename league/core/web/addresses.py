"""Absolute addresses, for links that leave this browser."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def public_address(request: HttpRequest, path: str) -> str:
    """The whole address, for a link or QR code that leaves this browser."""
    site = settings.PUBLIC_URL or (settings.LAN_URL if on_this_machine(request) else "")
    return site + path if site else request.build_absolute_uri(path)


def on_this_machine(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in settings.LOCAL_HOSTS
