"""podbay host --web: browsers in a bay with native pods, and sockets that are no pod's."""

import contextlib
import json
import os
import re
import shutil
import struct
import zipfile
from io import BytesIO

import pytest

from support.bay import DEDICATED, Host, sheet, start_pod
from support.checks import has, lacks
from support.files import DATA, lines, write
from support.namespaces import Network
from support.processes import Program
from support.web import FIND, LISTENING, PRELUDE, WEBGL, RawSocket, WebGame, web_folder, web_port

pytestmark = pytest.mark.full


class WebHost(Host):
    def __init__(self, podbay, *arguments):
        web_folder()
        self.network = Network()
        self.podbay = self.network.inside(podbay)
        super().__init__(self.podbay, "--web", 0, "--map", "range", *arguments)
        self.web_port = web_port(self)
        self.link = f"http://127.0.0.1:{self.web_port}/?detail=lowest"

    def get(self, path, method="GET", **headers):
        status, _, body = self.network.request(self.web_port, method, path, headers=headers)
        return status, body

    def socket(self, **headers):
        return RawSocket(self.network.connect(self.web_port), **headers)


def test_a_browser_pod_and_a_watcher_finish_a_mission_with_a_native_pod(fast_podbay):
    """The mod reaches them from the host, and the watcher does it all in a hidden tab."""
    shutil.copytree(DATA / "stored/mod", "home/mods/sprinter")
    host = WebHost(fast_podbay, "--bots", 2, "--time", 15, "--wait-for", 3, "--password", "open up")
    native = start_pod(host.podbay, host.address, "Native", "--bot", 2, "--password", "open up")
    game = WebGame(host.network)

    def give_password():
        game.on_page("text")
        game.press("KeyO KeyP KeyE KeyN Space KeyU KeyP Enter")
        game.on_page("lobby")
    game.visit(f"{host.link}&watch&callsign=Eye&print=Ada.speed")
    give_password()
    watcher = game.open_tab()
    game.open(f"{host.link}&vehicle=sprinter")
    game.type("#callsign", "Ada\n")
    give_password()
    host.lists(r"Ada, 127.0.0.1:web")
    host.tell("start")
    game.on_page("flight")
    game.hold("KeyW")
    game.on_page("debrief")
    native.finish()
    assert native.lines == [host.final_hash]
    ours = json.loads(game.stored_one(r"results/\w.*\.json"))
    assert ours["final_hash"] == sheet()["final_hash"]
    assert ("Ada", "sprinter") in [(it["callsign"], it["vehicle"]) for it in ours["pilots"]]
    assert host.final_hash in game.reports
    has('callsign "Ada"', game.stored_one("settings.txt").decode())
    game.show_tab(watcher)
    game.until("the watcher's hash", lambda: host.final_hash in game.reports)
    speeds = re.findall(r"Ada.speed=([\d.]+)", game.run("return printed.join()"))
    assert max(map(float, speeds)) > 30
    lacks("out of step", host.out)
    assert game.errors() == []


@pytest.mark.long
def test_the_microphone_is_open_only_while_the_button_is_held(fast_podbay):
    host = WebHost(fast_podbay, "--wait-for", 3)
    with_microphone = (*WEBGL, "--use-fake-device-for-media-stream",
                       "--use-fake-ui-for-media-stream")
    ann = WebGame(host.network, options=with_microphone, prelude=PRELUDE + """
        window.tracks = [];
        const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
        navigator.mediaDevices.getUserMedia = async (wanted) => {
          const stream = await ask(wanted);
          tracks.push(...stream.getTracks());
          await window.permission;
          return stream;
        };""")
    bob = WebGame(host.network, prelude=PRELUDE + LISTENING)
    for game, callsign in (ann, "Ann"), (bob, "Bob"):
        game.visit(f"{host.link}&callsign={callsign}")
        game.on_page("lobby")
    bob.drop(write("settings.txt", lines("version 1", "music_volume 0", "effects_volume 0",
                                         "engines_volume 0", "cockpit_volume 0")))
    bob.stored_one("settings.txt")
    bob.visit(f"{host.link}&callsign=Bob")
    bob.on_page("lobby")
    bob.press("KeyX")

    def microphones_become(*states):
        ann.until(f"microphones {states}",
                  lambda: ann.run("return tracks.map((it) => it.readyState)") == list(states))
    assert bob.run("return loudest") == 0
    ann.hold("Period")
    microphones_become("live")
    bob.until("Ann to be heard", lambda: bob.run("return loudest") > 0.01)
    ann.release("Period")
    microphones_become("ended")

    ann.run("window.permission = new Promise((resolve) => window.allow = resolve)")
    ann.hold("Period")
    microphones_become("ended", "live")
    ann.release("Period")
    ann.await_frames()
    ann.run("allow()")
    microphones_become("ended", "ended")
    assert ann.errors() == bob.errors() == []


def test_it_serves_the_build_and_the_mods_and_nothing_else(podbay):
    shutil.copytree(DATA / "stored/packed-mod", "home/mods/packed")
    write("home/mods/notes/README.txt", "Private.")
    host = WebHost(podbay, "--console", 0)
    secret = has(r"The console is at http://[\d.:]+(/\w+/)", host.out)[1]
    assert host.get("/") == (200, (web_folder() / "index.html").read_bytes())
    [mod] = json.loads(host.get("/bay.json")[1])["mods"]
    with zipfile.ZipFile(BytesIO(host.get("/" + mod["name"])[1])) as archive:
        assert archive.testzip() is None
        assert sorted(archive.namelist()) == ["panel/sprinter.txt", "vehicle/sprinter.txt"]
    for path in (secret, f"{secret}api/state", "/api/state", "/../sanitize/podbay", "/radio",
                 "/%2e%2e/%2e%2e/LICENSE", "/radio/../../../LICENSE", "/key.txt"):
        assert host.get(path)[0] == 404, path
    assert host.get("/", "POST")[0] == 405
    assert host.get("/bay.json", Origin="http://other.example")[0] == 403
    assert host.get("/", Host="rebound.example")[0] == 403
    with host.socket(Origin="http://other.example") as stranger:
        assert stranger.status == 403
    with host.socket(Host="bay.example", Origin="https://bay.example",
                     X_Forwarded_For="192.0.2.7") as proxied:
        assert proxied.status == 101


def test_it_is_off_by_default_and_says_what_it_lacks(podbay):
    network = Network()
    Host(network.inside(podbay))
    assert network.run("ss", "--tcp", "--listening", "--no-header").out == ""
    os.mkdir("bin")
    shutil.copy(podbay.path, "bin")
    os.symlink(podbay.path.parent / "content", "bin/content")
    alone = network.inside(Program("bin/podbay"))
    alone.fails(1, "--web: the browser build is missing", *DEDICATED, "--web", 0)


def test_a_socket_that_sends_what_no_pod_would_is_shut(podbay):
    host = WebHost(podbay, "--wait-for", 2)
    with host.socket() as good:
        for byte in good.frame(b"hello", kind=0x89) + good.frame(FIND):
            good.connection.sendall(bytes([byte]))
        assert good.receive() == (0x8A, b"hello")
        kind, answer = good.receive()
        assert (kind, answer[:4]) == (0x82, b"PBAY")
    for data in (b"\x82\xFF" + struct.pack(">Q", 1 << 30) + bytes(4), RawSocket.frame(bytes(1201)),
                 RawSocket.frame(b"text", kind=0x81), RawSocket.frame(FIND, kind=0x02),
                 b"\x82\x04bare"):
        with host.socket() as bad:
            bad.connection.sendall(data)
            with pytest.raises((AssertionError, ConnectionResetError)):
                bad.receive()


def test_stalled_and_flooding_sockets_hold_up_no_tick_and_move_no_pilot(fast_podbay):
    """Every line is taken: by those that never read, never finish a frame, or never stop."""
    host = WebHost(fast_podbay, "--bots", 0, "--time", 4, "--wait-for", 2)
    pod = start_pod(host.podbay, host.address, "Still")
    host.lists("Still")
    with contextlib.ExitStack() as stack:
        def connect(address):
            steps = f"198.51.100.1, 192.0.2.{address}"
            return stack.enter_context(host.socket(X_Forwarded_For=steps))
        crowd = [connect(1) for _ in range(25)]
        host.wait_until("one address to be held to 24",
                        lambda: sum(it.is_shut() for it in crowd) == 1)
        crowd = [it for it in crowd if not it.is_shut()] + [connect(2 + i // 20) for i in range(40)]
        floods = [RawSocket.frame(FIND) * 50, RawSocket.frame(b"ping", kind=0x89) * 500,
                  b"".join(RawSocket.frame(os.urandom(size)) for size in range(1, 200)), b""]
        unsent = {it: b"" for it in crowd}
        for it in crowd[3::4]:
            it.connection.sendall(RawSocket.frame(FIND)[:50])
        host.tell("start")

        def flood():
            for number, it in enumerate(crowd):
                it.connection.setblocking(False)
                with contextlib.suppress(BlockingIOError, ConnectionError):
                    data = unsent[it] or floods[number % 4]
                    unsent[it] = data[it.connection.send(data):]
            return pod.status is not None
        host.wait_until("the mission to end", flood)
        pod.finish()
        host.wait_until("those that it never answered to be shut",
                        lambda: all(it.is_shut() for it in crowd[3::4]))
    assert pod.lines == [host.final_hash]
    assert not re.search("out of step|behind|connected from .*:web", host.out)

    flooded = sheet()
    shutil.rmtree("home/results")
    calm = Host(host.podbay, "--map", "range", "--bots", 0, "--time", 4, "--missions", 1, "--fresh")
    calm.ends_alike(start_pod(host.podbay, calm.address, "Still"))
    assert (flooded["seconds"], flooded["pilots"]) == (4, sheet()["pilots"])
