"""This machine's place on the network, for `serve`."""

import errno
import socket
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

from league.core.rules.refusal import Refusal

DEFAULT_PORT = 8000
# The phones at the table can reach neither. A VPN's tunnel may hold the default route all the same.
TUNNELS = ("tun", "utun", "wg", "tail", "wireguard", "tap-")
VIRTUAL = ("docker", "br-", "veth", "vir", "vmnet", "vmware", "vbox", "hyper-v")
# Kept for documentation by RFC 5737, so only the default route leads there.
NOWHERE = ("192.0.2.1", 9)


def listen(host: str, port: int) -> socket.socket:
    if not 0 < port < 2**16:
        raise Refusal("The port must be a number from 1 to 65535.")
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
            raise Refusal(f"{host} is not an IPv4 address of this machine.") from error
        why = "is already in use" if error.errno == errno.EADDRINUSE else "is not ours to use"
        raise Refusal(f"Port {port} {why}: choose another with --port.") from error


def default_route_address() -> str:
    """The address of this machine's default route; empty if there is none.

    Connecting a UDP socket chooses a route, and sends nothing.
    """
    with socket.socket(type=socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(NOWHERE)
        return str(probe.getsockname()[0])
    return ""


def own_addresses() -> list[str]:
    """This machine's LAN addresses, with the default route's first."""
    default = default_route_address()

    def doubts(name: str, address: IPv4Address) -> tuple[bool, ...]:
        is_tunnel, is_virtual = name.startswith(TUNNELS), name.startswith(VIRTUAL)
        is_aside = str(address) != default
        return is_tunnel, is_aside, is_virtual, address.is_link_local, not address.is_private

    found = [
        (adapter.nice_name.lower(), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda pair: doubts(*pair))
    return [str(address) for _, address in found if not address.is_loopback]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return [name, short, f"{short}.local"]
