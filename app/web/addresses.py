"""The addresses at which phones can reach this laptop. They are read from its interfaces, never by connecting out."""

from dataclasses import dataclass, field
from ipaddress import IPv4Address
from time import monotonic

import ifaddr

_REMEMBERED_SECONDS = 5
_EVERY_INTERFACE = ("0.0.0.0", "::", "")
# A venue's router hands out 192.168.x.x or 10.x.x.x; 172.x.x.x is nearly always a virtual machine's network.
_LIKELIEST = ("192.168.", "10.")


@dataclass(frozen=True, slots=True)
class Address:
    url: str
    interface: str
    reachable: bool
    """False if only this laptop can open it."""


@dataclass
class Addresses:
    host: str
    port: int
    _known: list[Address] = field(default_factory=list)
    _known_until: float = 0

    @property
    def own(self) -> str:
        """For the laptop's own browser."""
        return self._url("127.0.0.1" if self.host in _EVERY_INTERFACE else self.host)

    def all(self) -> list[Address]:
        """The likeliest first. Asking the system can be slow, and every push to a desk wants to know."""
        if monotonic() >= self._known_until:
            self._known, self._known_until = self._read(), monotonic() + _REMEMBERED_SECONDS
        return self._known

    def _read(self) -> list[Address]:
        found = {
            ip.ip: adapter.nice_name
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        }
        if self.host not in _EVERY_INTERFACE:
            return [Address(self.own, found.get(self.host, ""), not self.host.startswith(("127.", "::1", "localhost")))]
        ips = sorted(found, key=_unlikeliness)
        return [Address(self._url(ip), found[ip], not IPv4Address(ip).is_loopback) for ip in ips]

    def current(self, chosen: str | None) -> Address:
        """The moderator's choice, as long as the laptop still has it."""
        addresses = self.all() or [Address(self.own, "", reachable=False)]
        return next((address for address in addresses if address.url == chosen), addresses[0])

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"


def _unlikeliness(ip: str) -> tuple[bool, ...]:
    address = IPv4Address(ip)
    return address.is_loopback, address.is_link_local, *(not ip.startswith(start) for start in _LIKELIEST)
