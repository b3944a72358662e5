"""Where tables are: typed addresses, and this machine's own."""

import os
import socket
from ipaddress import AddressValueError, IPv4Address, IPv4Interface
from typing import NamedTuple, Self

import ifaddr

from net.protocol.errors import NetError
from net.protocol.reasons import because

DEFAULT_PORT = 26262
LOOPBACK = "127.0.0.1"

# Any address beyond the local network would do: this one is set aside for examples.
_FAR_AWAY = "192.0.2.1"
# A VPN often takes the default route, though nobody in the room is behind it.
_TUNNELS = ("tun", "tap", "ppp", "wg", "vpn", "wireguard", "tailscale", "zerotier")
_VIRTUAL = ("docker", "br-", "bridge", "virbr", "vmnet", "vbox", "virtual")


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def short(self) -> str:
        """The least that a guest has to type."""
        return self.host if self.port == DEFAULT_PORT else str(self)

    @classmethod
    def parse(cls, text: str) -> Self:
        host, colon, port = (part.strip() for part in text.partition(":"))
        valid_port = not colon or (port.isdecimal() and len(port) < 6 and 0 < int(port) < 2**16)
        if not (host and host.isprintable() and " " not in host and valid_port):
            raise NetError(because("bad_address", address=text, port=DEFAULT_PORT))
        return cls(host, int(port) if colon else DEFAULT_PORT)


def bound_address() -> str | None:
    """The one address that FIRESIDE_BIND confines listening and discovery to."""
    text = os.environ.get("FIRESIDE_BIND", "").strip()
    try:
        return str(IPv4Address(text)) if text else None
    except AddressValueError as error:
        raise NetError(because("bad_bind_address", address=text)) from error


def own_addresses() -> list[str]:
    """The addresses that guests could use, likeliest first. Loopback only if there is no other."""
    if bound := bound_address():
        return [bound]
    default = _source_towards(_FAR_AWAY)
    ranks = {
        ip.ip: _rank(IPv4Interface((ip.ip, ip.network_prefix)), adapter.nice_name.lower(), default)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    }
    return sorted(ranks, key=lambda address: (ranks[address], address)) or [LOOPBACK]


def _rank(interface: IPv4Interface, name: str, default: str | None) -> tuple[bool, ...]:
    """What speaks against an address, weightiest first. Names decide only what routes cannot."""
    address, network = str(interface.ip), interface.network
    alone = network.num_addresses <= 2
    neighbour = next((str(host) for host in network.hosts() if host != interface.ip), address)
    down = address != default and _source_towards(neighbour) != address
    tunnel = alone or any(word in name for word in _TUNNELS)
    virtual = address != default and any(word in name for word in _VIRTUAL)
    return interface.is_link_local, down, virtual, tunnel, address != default


def _source_towards(destination: str) -> str | None:
    """Connecting a UDP socket looks its route up, and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((destination, DEFAULT_PORT))
            return str(probe.getsockname()[0])
    except OSError:
        return None
