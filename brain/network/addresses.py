"""The addresses at which other devices can reach this machine."""

from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

Address = IPv4Address | IPv6Address

# Containers, virtual machines and tunnels: real addresses, but seldom the ones a phone can reach.
_VIRTUAL = ("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "tailscale", "tun", "utun",
            "vbox", "virbr", "vmnet", "wg", "zt")  # fmt: skip


def reachable(bound: Address) -> list[Address]:
    """The addresses off loopback that a socket bound to `bound` serves now, likeliest first."""
    if not bound.is_unspecified:
        return [] if bound.is_loopback else [bound]
    virtual: dict[Address, bool] = {}
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            one = ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            if one.version <= bound.version and not (one.is_loopback or one.is_link_local):
                virtual[one] = adapter.name.startswith(_VIRTUAL)
    return sorted(virtual, key=lambda one: (virtual[one], one.version, not one.is_private, one))


def url_of(address: Address, port: int) -> str:
    scheme = "http" if address.is_loopback else "https"
    return (
        f"{scheme}://[{address}]:{port}" if address.version == 6 else f"{scheme}://{address}:{port}"
    )
