"""This machine's place on the network, for `serve`."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr

from league.core.rules.refusal import Refusal

DEFAULT_PORT = 8000
# Containers, virtual machines and tunnels, which the phones at the table cannot reach.
VIRTUAL = ("docker", "br-", "veth", "vir", "vmnet", "vbox", "tun", "utun", "wg", "tail", "hyper-v")


def listen(host: str, port: int) -> socket.socket:
    if not 0 < port < 2**16:
        raise Refusal("The port must be a number from 1 to 65535.")
    try:
        return socket.create_server((host, port))
    except OSError as error:
        why = "is already in use" if error.errno == errno.EADDRINUSE else "is not ours to use"
        raise Refusal(f"Port {port} {why}: choose another with --port.") from error


def own_addresses() -> list[str]:
    """Those that another device could use, the likeliest first."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return [name, short, f"{short}.local"]
