"""Network namespaces, or a skip where they cannot be made."""

import subprocess

from tests.support.programs import require, unavailable
from tools.testing import namespaces


def require_namespaces():
    require("ip", "nft")
    try:
        with namespaces.machine():
            pass
    except subprocess.CalledProcessError:
        unavailable("making network namespaces needs root")


def machine():
    require_namespaces()
    return namespaces.machine()


def lan(count):
    require_namespaces()
    return namespaces.lan(count)
