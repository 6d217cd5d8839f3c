"""Tablets as a pod's screens: real browsers, and sockets that speak for them."""

import base64
import os
import shutil
import struct
from pathlib import Path

import pytest

from support.browser import PHONE, TABLET, Browser
from support.checks import has, lacks
from support.files import DATA, read, write
from support.pictures import Picture
from support.processes import run
from support.window import ALONE, SCREENSHOT, SMALL, Desktop, grab, place_of, window_named

pytestmark = pytest.mark.full

LINK = r"^Tablets are at (http://([\d.]+):(\d+)(/\w+/))$"
UPPER_LEFT = 0


class Tablet(Browser):
    def __init__(self, network, link, screen, size):
        super().__init__(network, size)
        self.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.open(link)
        self.tap(f'[data-screen="{screen}"]')
        self.is_live()

    def is_live(self):
        self.shows("#status", [""])

    def _middle(self, key):
        return self.run("const box = document.querySelectorAll('.key')[arguments[0]]"
                        ".getBoundingClientRect(); return {id: arguments[0],"
                        "x: box.x + box.width / 2, y: box.y + box.height / 2}", key)

    def hold(self, *keys):
        self.command("Input.dispatchTouchEvent", type="touchStart",
                     touchPoints=[self._middle(key) for key in keys])

    def lift(self, *keys):
        """With none, every finger."""
        self.command("Input.dispatchTouchEvent", type="touchEnd",
                     touchPoints=[self._middle(key) for key in keys])

    def lamps(self):
        return self.run("return [...document.querySelectorAll('.key')]"
                        ".map((key) => key.dataset.lamp).join('')")

    def picture(self):
        address = self.run("return document.getElementById('picture').toDataURL()")
        return Picture.open(write("tablet.png", base64.b64decode(address.partition(",")[2])))

    def keep_picture(self, name):
        if folder := os.environ.get("PODBAY_PICTURES"):
            self.shoot(Path(folder, name))


def open_socket(network, port, path, **headers):
    """Gives the status, and the connection."""
    connection = network.connect(port)
    wanted = {"Host": "127.0.0.1", "Upgrade": "websocket", "Connection": "Upgrade",
              "Sec-WebSocket-Version": 13, "Sec-WebSocket-Key": "A" * 22 + "==", **headers}
    head = [f"GET {path} HTTP/1.1", *(f"{name}: {it}" for name, it in wanted.items()), "", ""]
    connection.sendall("\r\n".join(head).encode())
    return int(connection.recv(4096).split()[1]), connection


def frame(payload):
    return bytes([0x82, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def fingers(screen, held):
    return frame(struct.pack("<BHB", screen, held, 0))


def test_two_tablets_work_valves_and_generators_and_show_the_games_screens(fast_podbay):
    desktop = Desktop()
    desktop.network.run("ip", "address", "add", "10.0.0.1", "dev", "lo")  # Loopback has privileges.
    write("home/screens.txt",
          "upper-left on at 0 0 size 640 480\nradar on at 1400 0 size 480 640\n")
    values = "a.condenser6.valve,a.condenser1.valve,a.generator_b.online,a.flush"
    play = (values, *ALONE, *SMALL, "--tablets", "10.0.0.1:8080")
    game = desktop.play(fast_podbay, *play)
    link = has(LINK, game.out)[1]
    coolant = Tablet(desktop.network, link, "upper-left", TABLET)
    radar = Tablet(desktop.network, link, "radar", PHONE)

    coolant.hold(4, 1)  # The flush and a valve together, and then another valve.
    game.becomes("a.condenser6.valve", "==", 3)
    coolant.lift(1)
    coolant.hold(4, 7)
    game.becomes("a.condenser1.valve", "==", 3)
    game.becomes("a.flush", ">", 0)
    game.sees("their lamps", coolant.lamps, "11112112".__eq__)
    coolant.keep_picture("tablet.png")
    coolant.lift()
    game.becomes("a.flush", "<", 1)
    radar.hold(9)
    radar.lift()
    game.becomes("a.generator_b.online", "==", 0)
    radar.keep_picture("phone.png")
    game.wait_until("it to fill the display, and to play what keeps that on", lambda: radar.run(
        "return document.fullscreenElement && document.getElementById('awake').currentTime > 0"))

    game.press("Escape")  # So that the screens stand still.
    game.on_page("pause")
    for tablet, name in (coolant, "upper-left"), (radar, "radar"):
        place = place_of(window_named(f"Podbay.*{name}"))
        assert grab(*place).count_above(100) > 2000
        game.sees(f"the same {name}",
                  lambda: tablet.picture().thousandths_unlike(grab(*place), by=0),
                  lambda share: share == 0)
    game.press("Escape")
    game.on_page("flight")

    coolant.hold(4)
    game.becomes("a.flush", ">", 0)
    coolant.command("Page.setWebLifecycleState", state="frozen")
    game.becomes("a.flush", "<", 1)
    coolant.command("Page.setWebLifecycleState", state="active")

    game.close()
    radar.shows("#status", "Looking for the pod")
    game = desktop.play(fast_podbay, *play)
    radar.is_live()
    radar.open(link)  # With no screen in its address.
    radar.is_live()
    radar.hold(9)
    game.becomes("a.generator_b.online", "==", 0)
    assert radar.errors() == coolant.errors() == []
    game.close()


def test_only_the_pods_own_secret_works_and_only_its_panel(podbay):
    desktop = Desktop()
    network = desktop.network
    write("home/tablets.txt", read(DATA / "stored/tablets.txt"))
    game = desktop.play(podbay, "a.flush,a.condenser6.valve,a.ppc1.shots,a.deaths", *ALONE, *SMALL,
                        "--tablets", 0)
    _, address, port, root = has(LINK, game.out).groups()
    assert (address, root) == ("127.0.0.1", "/0f1e2d3c4b5a69788796a5b4c3d2e1f0/")
    port = int(port)
    valve = fingers(UPPER_LEFT, 1 << 1) + fingers(UPPER_LEFT, 0)
    for path, headers in (("/socket", {}), (f"/{'0' * 32}/socket", {}), (f"{root}x/socket", {}),
                          (f"{root}socket", {"Origin": "http://example.com"}),
                          (f"{root}socket", {"Host": "example.com"})):
        status, connection = open_socket(network, port, path, **headers)
        with connection:
            assert status == 403
            connection.sendall(valve)
    for path in "api/state", "../tablets.txt", "socket":
        assert network.request(port, "GET", root + path)[0] in (403, 404)
    for nonsense in fingers(6, 2), frame(b"\0\2"), frame(b"\0\2\0\0\0"):
        _, connection = open_socket(network, port, f"{root}socket")
        with connection:
            connection.sendall(nonsense)
            while connection.recv(4096):  # Until it is shut.
                pass
    game.runs_for(1)
    assert game.values["a.condenser6.valve"] == 2

    status, connection = open_socket(network, port, f"{root}socket")
    with connection:
        assert status == 101
        connection.sendall(2 * valve + fingers(UPPER_LEFT, 0xFF10))  # Both taps count.
        game.becomes("a.flush", ">", 0)
        game.becomes("a.flush", "<", 1)  # It has fallen silent.
    assert game.values | {"a.flush": 0} == {
        "a.flush": 0, "a.condenser6.valve": 4, "a.ppc1.shots": 0, "a.deaths": 0}
    network.inside(podbay).refuses(1, "the tablets: .*in use", "play", "--tablets", port)
    game.close()


def test_the_cockpit_page_switches_them_on_and_shows_a_code(fast_podbay):
    desktop = Desktop()
    desktop.network.run("ip", "address", "add", "192.168.1.20/24", "dev", "lo")
    game = desktop.play(fast_podbay, "a.speed", *ALONE, "--detail", "lowest")
    lacks("LISTEN", desktop.network.run("ss", "-tln").out)
    game.press("Escape Down Down Down Down Return Up Up Return Up Up Return")
    game.says(LINK)
    link = has(LINK, game.out)[1]
    assert link.startswith("http://192.168.1.20:19951/")
    game.shoot()
    game.press("F12")
    game.complains("Saved", 2)
    assert run("zbarimg", "--quiet", "--raw", "--nodbus", SCREENSHOT).lines == [link]
    if folder := os.environ.get("PODBAY_PICTURES"):
        shutil.copy(SCREENSHOT, Path(folder, "cockpit.png"))
    has('^tablets "0.0.0.0:19951"$', read("home/settings.txt"))
    game.press("Return")
    game.sees("the port to shut", lambda: desktop.network.run("ss", "-tln").out,
              lambda listed: "LISTEN" not in listed)
    game.close()
