"""The browser build, in headless Chromium with WebGL drawn in software.

    site = Site()                                     # build/web, served within its own network.
    game = site.visit("map=range&bots=0&print=a.speed&callsign=a")
    game.hold("KeyW")
    game.becomes("a.speed", ">", 40)
"""

import base64
import os
import re
import socket
import struct
from pathlib import Path

from support.browser import Browser
from support.builds import once
from support.checks import has, wait_until
from support.files import ROOT
from support.namespaces import Network
from support.pictures import Picture
from support.processes import Program
from support.window import COMPARISONS

WEBGL = ("--use-angle=swiftshader", "--enable-unsafe-swiftshader")
SMALL = (640, 360)
KEYS = {"Enter": "Enter", "Escape": "Escape", "Tab": "Tab", "Space": " ", "ShiftLeft": "Shift",
        "ControlLeft": "Control", "Backspace": "Backspace"}

# Any host answers this, whatever its version.
FIND = (b"PBAY" + bytes(3)).ljust(320, b"\0")

# Before the page's own scripts: it keeps what the game prints, and gives it at most 20 frames a
# second, so that it leaves some of the machine to others.
PRELUDE = """
window.printed = [];
console.log = (line) => printed.push(line);
const askForFrame = requestAnimationFrame;
window.requestAnimationFrame = (work) => setTimeout(() => askForFrame(work), 35);
"""

# `loudest` is then the highest sample that the game has played, and `speakers` all that it opened.
LISTENING = """
window.loudest = 0;
window.speakers = [];
const make = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...how) {
  const node = make.apply(this, how);
  speakers.push(node);
  setTimeout(() => node.addEventListener("audioprocess", (event) =>
    loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0))));
  return node;
};
"""


def web_folder():
    status, output = once("web", "scripts/build-web", env={"PODBAY_NATIVE": "gcc-O2"})
    assert status == 0, f"the browser build fails:\n{output}"
    return ROOT / "build/web"


def web_port(host):
    return int(has(r"Browsers can join at http://[\d.]+:(\d+)/$", host.out)[1])


class Site:
    """A plain web server, with the build in a folder below its root."""

    def __init__(self, folder=None):
        self.network = Network()
        Path("site/games").mkdir(parents=True)
        Path("site/games/pod bay").symlink_to(folder or web_folder())
        server = self.network.inside(Program(ROOT / "scripts/serve-web")).start("site", 0)
        server.says("Podbay is at")
        self.link = has(r"at (\S+)", server.out)[1] + "games/pod%20bay/"

    def visit(self, query="", **options):
        game = WebGame(self.network, **options)
        game.visit(f"{self.link}?detail=lowest&{query}")
        return game


class WebGame(Browser):
    def __init__(self, network, size=SMALL, options=WEBGL, prelude=PRELUDE, **more):
        super().__init__(network, size, options, **more)
        self.command("Page.addScriptToEvaluateOnNewDocument", source=prelude)
        self.command("Browser.setDownloadBehavior", behavior="allow",
                     downloadPath=str(Path("downloads").resolve()))

    def resize(self, size):
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                     deviceScaleFactor=1, mobile=False)

    def visit(self, link):
        """Returns once the game is on show."""
        self.open(link)
        self.is_up()

    def is_up(self):
        __tracebackhide__ = True
        self.shows("#cover", [])

    def until(self, what, condition):
        __tracebackhide__ = True
        try:
            return wait_until(what, condition)
        except AssertionError as failure:
            seen = self.page, self.reports[-1:], self.texts("#status, #notices p"), self.errors()
            raise AssertionError(f"{failure}\n{seen}") from None

    # What it tells.

    @property
    def page(self):
        return self.run("return document.body.dataset.page")

    def on_page(self, name):
        __tracebackhide__ = True
        self.until(f"the page '{name}'", lambda: self.page == name)

    @property
    def reports(self):
        return self.run("return printed.slice(-20)")

    def value(self, name):
        """The latest of one that the link's `print` names."""
        pattern = rf"(?:^| ){name}=(\S+)"
        found = self.until(name, lambda: re.findall(pattern, " ".join(self.reports)))
        return float(found[-1]) if re.fullmatch(r"[-.\d]+", found[-1]) else found[-1]

    def becomes(self, name, comparison, wanted):
        __tracebackhide__ = True
        self.until(f"{name} {comparison} {wanted}",
                   lambda: COMPARISONS[comparison](self.value(name), wanted))

    def await_frames(self, count=2):
        self._ask("/execute/async", args=[count], script="""
            let [left, done] = arguments;
            const next = () => left-- ? requestAnimationFrame(next) : done();
            next();""")

    def picture(self):
        self.shoot("browser.png")
        return Picture.open("browser.png")

    def stored(self):
        """What IndexedDB has, as bytes by name."""
        files = self._ask("/execute/async", args=[], script="""
            const done = arguments[0];
            const asText = (bytes) => Array.from(bytes, (it) => String.fromCharCode(it)).join("");
            indexedDB.open("podbay").onsuccess = ({target}) =>
              target.result.transaction("files").objectStore("files").getAll().onsuccess = (all) =>
                done(all.target.result.map((it) => [it.name, btoa(asText(it.bytes))]));""")
        return {name: base64.b64decode(data) for name, data in files}

    def stored_one(self, pattern):
        """Waits for a file whose name matches, and gives its bytes."""
        __tracebackhide__ = True
        return self.until(f"a stored /{pattern}/", lambda: next(
            (data for name, data in self.stored().items() if re.fullmatch(pattern, name)), None))

    # What is done to it. A key goes by its code, such as KeyW or ArrowDown.

    def _key(self, kind, code):
        key = KEYS.get(code) or (code[-1].lower() if code.startswith(("Key", "Digit")) else code)
        text = {"text": key} if kind == "keyDown" and len(key) == 1 else {}
        self.command("Input.dispatchKeyEvent", type=kind, code=code, key=key, **text)

    def hold(self, code):
        self._key("keyDown", code)

    def release(self, code):
        self._key("keyUp", code)

    def press(self, codes):
        for code in codes.split():
            self.hold(code)
            self.release(code)

    def drop(self, *paths):
        data = {"items": [], "files": [str(Path(path).resolve()) for path in paths],
                "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.command("Input.dispatchDragEvent", type=kind, x=300, y=300, data=data)

    def touch(self, *places):
        """Each is a selector, and how far across and down that. With none, every finger lifts."""
        points = [self.run("""
            const [number, selector, across, down] = arguments;
            const box = document.querySelector(selector).getBoundingClientRect();
            return {id: number, x: box.x + across * box.width, y: box.y + down * box.height};""",
                           number, *place) for number, place in enumerate(places)]
        self.command("Input.dispatchTouchEvent", type="touchStart" if places else "touchEnd",
                     touchPoints=points)

    def touch_once(self, selector, across=0.5, down=0.5):
        self.touch((selector, across, down))
        self.await_frames()
        self.touch()

    def flick(self, selector):
        """Down and up between two frames. On a busy machine a real touch lasts, and so repeats."""
        self.run("""
            const button = document.querySelector(arguments[0]);
            button.setPointerCapture = () => {};  // It would refuse a finger that is not there.
            for (const type of ["pointerdown", "pointerup"]) {
              button.dispatchEvent(new PointerEvent(type, {pointerId: 9, pointerType: "touch"}));
            }""", selector)
        self.await_frames()

    def open_tab(self):
        """A new one, in front. Gives the name of the one that it hides."""
        old = self._ask("/window", "GET")
        self.show_tab(self._ask("/window/new", type="tab")["handle"])
        self.command("Page.addScriptToEvaluateOnNewDocument", source=PRELUDE)
        self.resize(SMALL)
        return old

    def show_tab(self, name):
        self._ask("/window", handle=name)

    def run_script(self, path):
        """Gives what a mission script prints."""
        self.drop(path)
        self.shows("#printed h2", "printed")
        [text] = self.texts("#printed-text")
        self.tap("#printed button")
        return text


class RawSocket:
    """A WebSocket that sends whatever it is told to."""

    def __init__(self, connection, path="/socket", **headers):
        self.connection = connection
        port = connection.getpeername()[1]
        headers = {"Host": f"127.0.0.1:{port}", "Upgrade": "websocket", "Connection": "Upgrade",
                   "Sec-WebSocket-Version": 13,
                   "Sec-WebSocket-Key": base64.b64encode(os.urandom(16)).decode(),
                   **{name.replace("_", "-"): value for name, value in headers.items()}}
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self.connection.sendall(f"GET {path} HTTP/1.1\r\n{head}\r\n".encode())
        answer = b""
        while not answer.endswith(b"\r\n\r\n"):
            answer += self.read(1)
        self.status = int(answer.split()[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    @staticmethod
    def frame(body, kind=0x82):
        mask = os.urandom(4)
        size = len(body)
        head = bytes([kind, 0x80 | size]) if size < 126 else struct.pack(">BBH", kind, 0xFE, size)
        return head + mask + bytes(byte ^ mask[i % 4] for i, byte in enumerate(body))

    def read(self, size):
        data = self.connection.recv(size, socket.MSG_WAITALL)
        assert len(data) == size, "the host has shut the socket"
        return data

    def receive(self):
        """(kind, body)"""
        kind, size = self.read(2)
        return kind, self.read(struct.unpack(">H", self.read(2))[0] if size == 126 else size)

    def is_shut(self):
        """Without waiting. What has come before that is thrown away."""
        try:
            while self.connection.recv(1 << 16, socket.MSG_DONTWAIT):
                pass
        except BlockingIOError:
            return False
        except ConnectionResetError:
            pass
        return True
