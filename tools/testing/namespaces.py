"""Machines of our own: network namespaces, joined by a bridge that reaches nothing else."""

import contextlib
import os
import secrets
import subprocess
from collections.abc import Iterator


def _ip(*words: str) -> None:
    subprocess.run(["ip", *words], check=True, capture_output=True, timeout=60)


class Machine:
    def __init__(self, name: str) -> None:
        self.name = name
        # Only in here is the default, which uses every interface, safe to try.
        self.prefix = ["ip", "netns", "exec", name, "env", "-u", "FIRESIDE_BIND"]

    def drop(self, rule: str) -> None:
        """Drop the incoming packets that match an nftables rule, and no others."""
        chain = (
            f"chain in {{ type filter hook input priority 0; {rule and f'iif eth0 {rule} drop;'} }}"
        )
        rules = f"flush ruleset\ntable inet faults {{ {chain}; }}\n"
        subprocess.run([*self.prefix, "nft", "-f", "-"], input=rules.encode(), check=True)

    def ip(self, command: str) -> None:
        _ip("-n", self.name, *command.split())


@contextlib.contextmanager
def machine() -> Iterator[Machine]:
    """It needs root."""
    _ip("netns", "add", name := f"fireside-{os.getpid()}-{secrets.token_hex(3)}")
    try:
        yield Machine(name)
    finally:
        _ip("netns", "delete", name)


@contextlib.contextmanager
def lan(count: int) -> Iterator[list[Machine]]:
    """Machines at 10.77.0.1, 10.77.0.2 and so on."""
    with contextlib.ExitStack() as stack:
        switch, *machines = (stack.enter_context(machine()) for _ in range(count + 1))
        switch.ip("link add bridge0 up type bridge mcast_snooping 0")
        for number, member in enumerate(machines, start=1):
            switch.ip(f"link add port{number} type veth peer name eth0 netns {member.name}")
            switch.ip(f"link set port{number} master bridge0 up")
            member.ip(f"address add 10.77.0.{number}/24 dev eth0")
            member.ip("link set eth0 up")
            member.ip("link set lo up")
        yield machines
