"""This computer's addresses, from the system's list of interfaces. No packet is sent to find one."""

import re
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

NO_NETWORK = "This computer is on no private network. Join the Wi-Fi that your phone is on, or the phone’s own hotspot."
IF_IT_FAILS = (
    "Join the phone to the same Wi-Fi, with any VPN off.",
    "A guest, hotel or office network often keeps devices apart. Join this computer to the phone’s hotspot instead.",
    "Let Strands GUI, or the port in the address, through this computer’s firewall.",
)
_NOT_A_PHONES = re.compile(
    r"docker|br-|bridge|v?eth[0-9a-f]{6}|virbr|vmnet|vbox|vEthernet|Virtual|VMware|u?tun|tap|wg|zt"
)


class Address(NamedTuple):
    host: str
    interface: str

    @property
    def is_private(self) -> bool:
        """Only such a one is used unasked, as the whole internet may reach another."""
        return IPv4Address(self.host).is_private and not _NOT_A_PHONES.match(self.interface)


def local_addresses() -> list[Address]:
    """The likeliest to be on the phone's network comes first."""
    import psutil

    is_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    listed = ((name, each) for name, found in psutil.net_if_addrs().items() if name in is_up for each in found)
    return ranked([Address(each.address, name) for name, each in listed if each.family == socket.AF_INET])


def ranked(addresses: list[Address]) -> list[Address]:
    usable = (each for each in addresses if not ((ip := IPv4Address(each.host)).is_loopback or ip.is_link_local))
    return sorted(usable, key=lambda each: (not each.is_private, not each.host.startswith("192.168.")))


def usual_host(addresses: list[Address], remembered: str = "") -> str | None:
    hosts = [each.host for each in addresses]
    return remembered if remembered in hosts else next((each.host for each in addresses if each.is_private), None)
