"""Which of a machine's addresses is shown, tried on real adapters in namespaces."""

import json
import sys

import pytest
import zxingcpp

from tests.support.desktops import desktop
from tests.support.namespaces import machine
from tests.support.programs import ROOT, eventually, run

WIFI = ("wlan0", "192.168.1.20/24")
RANK = "import json, net.transport.addresses as a; print(json.dumps(a.own_addresses()))"


def add_adapters(computer, adapters, default):
    computer.ip("link set lo up")
    for number, (name, address) in enumerate(adapters):
        computer.ip(f"link add {name} type veth peer name peer{number}")
        computer.ip(f"address add {address} dev {name}")
        if not name.startswith("off"):
            computer.ip(f"link set peer{number} up")
            computer.ip(f"link set {name} up")
    if default:
        computer.ip(f"route add default dev {default}")


def packets_sent(computer):
    counters = run(*computer.prefix, "cat", "/proc/net/snmp").stdout.splitlines()
    names, values = (line.split() for line in counters if line.startswith("Ip:"))
    return int(values[names.index("OutRequests")])


@pytest.mark.parametrize(
    ("adapters", "default"),
    [
        ([("enp0s8", "10.0.2.15/24"), WIFI], "wlan0"),
        ([("eth0", "10.0.2.15/24"), ("br-lan", WIFI[1])], "br-lan"),
        ([("eth0", "169.254.3.4/16"), ("virtual0", WIFI[1])], None),
        ([("eth0", "169.254.3.4/16"), WIFI], "eth0"),
        ([("off0", "10.0.0.5/24"), WIFI], None),
        ([("tun0", "10.8.0.2/24"), ("docker0", "172.17.0.1/16"), WIFI], "tun0"),
        ([("work", "10.8.0.2/32"), WIFI], "work"),
    ],
    ids=[
        "a virtual machine's",
        "a bridged network",
        "169.254",
        "169.254 with the default route",
        "an adapter that is down",
        "a VPN with the default route",
        "a VPN by any name",
    ],
)
def test_the_rooms_network_comes_first_and_no_packet_is_sent_to_find_out(adapters, default):
    with machine() as computer:
        add_adapters(computer, adapters, default)
        ranked = json.loads(run(*computer.prefix, sys.executable, "-c", RANK, cwd=ROOT).stdout)
        assert packets_sent(computer) == 0
    assert ranked[0] == "192.168.1.20" and len(ranked) == len(adapters)


def test_the_host_picks_another_address_and_the_qr_code_and_the_next_table_follow(tmp_path):
    def scanned():
        return "".join(code.text for code in zxingcpp.read_barcodes(window.picture()))

    table = ["host", "springdell", "--seats", "me,open"]
    with machine() as computer:
        add_adapters(computer, [WIFI, ("eth0", "10.0.0.5/24")], "wlan0")
        python = [*computer.prefix, sys.executable]
        with desktop(tmp_path / "host", *table, python=python) as window:
            window.click("phones")
            eventually(lambda: scanned().startswith("http://192.168.1.20:"))
            window.click("address")
            window.click("10.0.0.5")
            eventually(lambda: scanned().startswith("http://10.0.0.5:"))
            assert window.look()["address"][0] == "10.0.0.5"
        with desktop(tmp_path / "host", *table, python=python) as window:
            assert window.until("LobbyScene")["address"][0] == "10.0.0.5"
