"""An address of this server that a phone can reach."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings


@dataclass(frozen=True)
class Address:
    origin: str
    reachable: bool


def shareable(origin: str) -> Address:
    """`origin` is how the reader reached us. If that is this machine's own name for itself, find better."""
    if settings.PUBLIC_URL:
        return Address(settings.PUBLIC_URL, reachable=True)
    parts = urlsplit(origin)
    if not _only_this_machine(parts.hostname or "localhost"):
        return Address(origin, reachable=True)
    if settings.LISTENS_ON in ("0.0.0.0", "::") and (host := network_address()):
        return Address(f"{parts.scheme}://{host}{f':{parts.port}' if parts.port else ''}", reachable=True)
    return Address(origin, reachable=False)


def network_address() -> str | None:
    """This machine's IPv4 address, preferring the ranges that home routers give out."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in found if not _only_this_machine(ip) and not ip_address(ip).is_link_local]
    return min(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")), default=None)


def _only_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
