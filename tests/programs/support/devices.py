"""What can be plugged into the game: pads and sticks, the cockpit's board, and its outputs."""

import os
import re
import struct
import weakref
from pathlib import Path

from support.builds import build
from support.checks import wait_until
from support.files import append, as_text, lines, write
from support.processes import PIPE, Process

LIT, DIM, OFF = "0x3C", "0x14", "0x00"  # A lamp's states, as they are printed.
FULL, FULL_BACK = 32767, -32768  # An axis's ends, in SDL.


def _preloading(library, *variables):
    """The sanitizers allow nothing to be preloaded, so this is the optimised build."""
    path = build("sanitize").folder / f"tests/lib{library}.so"
    return build("gcc-O2").podbay.under("env", f"LD_PRELOAD={path}", *variables)


class VirtualDevices:
    """A pad, and any joysticks that are plugged in, for the game that `podbay` starts.

    tests/virtual_pad.c lists the lines that work them.
    """

    def __init__(self, *first_lines):
        self._script = write("devices", lines(*first_lines)).resolve()
        self.podbay = _preloading("virtual_pad", f"VIRTUAL_PAD={self._script}")

    def send(self, *commands):
        append(self._script, lines(*commands))

    def tap(self, buttons):
        """The pad's, as SDL names them, with spaces between."""
        self.send(*(f"{button} {state}" for button in buttons.split() for state in (1, 0)))

    @property
    def frames(self):
        """How many the game has shown."""
        path = Path("frames")
        return path.stat().st_size if path.exists() else 0

    @property
    def rumbles(self):
        """Each (heavy, light) that the game has asked of the pad."""
        path = Path("rumbles")
        return [(int(heavy), int(light)) for heavy, light in
                re.findall(r"(\d+) (\d+)\n", path.read_text() if path.exists() else "")]

    def catch_up(self, game, frames=0):
        """Waits until the game has acted on all keys and lines so far, and shown so many more."""
        __tracebackhide__ = True
        followed = Path("followed")
        followed.unlink(missing_ok=True)
        # The frame that reads the first line may have looked for keys before the last one came.
        self.send("touch reached", f"touch {followed}")
        game.wait_until("the devices' lines to be followed", followed.exists)
        wanted = self.frames + frames
        game.wait_until(f"{frames} more frames", lambda: self.frames >= wanted)

    def hold_up(self, game, after=()):
        """Stops the game's main thread, in the frame after those lines, until `let_go`."""
        __tracebackhide__ = True
        self.send(*after, "hold held")
        game.wait_until("the game to be held up", Path("held").exists)

    def let_go(self):
        Path("held").unlink()


class Evdev:
    """A Linux input device named Gadget, for the game that `podbay` starts: tests/fake_evdev.c."""

    SYNC, AXIS = 0, 3  # The types of event.

    def __init__(self, *first_values, has_pad_buttons=False):
        path = Path("evdev").resolve()
        os.mkfifo(path)
        self._fifo = os.open(path, os.O_RDWR)  # With no writer, the game would wait to open it.
        weakref.finalize(self, os.close, self._fifo)
        self.podbay = _preloading(
            "fake_evdev", f"SDL_JOYSTICK_DEVICE={path}",
            f"FAKE_AXES={' '.join(map(str, first_values))}", *["FAKE_PAD=1"] * has_pad_buttons)

    def move(self, values):
        """One report, of {axis: value}."""
        events = [(self.AXIS, axis, value) for axis, value in values.items()] + [(self.SYNC, 0, 0)]
        os.write(self._fifo, b"".join(struct.pack("qqHHi", 0, 0, *event) for event in events))


class Board(Process):
    """`podbay rio emulate`, at the link `port`, whichever pty it has. `tell` works it."""

    def __init__(self, podbay, port="port"):
        super().__init__(*podbay.command, "rio", "emulate", input=PIPE, **podbay.options)
        self.says("^/dev/")
        self._port = Path(port)
        self._port.unlink(missing_ok=True)
        self._port.symlink_to(self.lines[0])

    def stop(self, status=0):
        return super().stop(status)

    def kill(self):
        # The next program to ask gets a freed pty's number, and it may be another test's board.
        self._port.unlink()
        return super().kill()

    @property
    def lamps(self):
        """{"0x40": LIT}, for each that is not off."""
        states = dict(re.findall(r"^lamp (\S+) (\S+)\n", self.out, re.MULTILINE))
        return {lamp: state for lamp, state in states.items() if state != OFF}

    def shows(self, lamp, state):
        __tracebackhide__ = True
        self.wait_until(f"lamp {lamp} to be {state}", lambda: self.lamps.get(lamp, OFF) == state)


class Listener:
    """Gathers what comes from a descriptor. Close it, or use it in a `with`."""

    def __init__(self, descriptor):
        self.descriptor = descriptor
        self._heard = b""
        os.set_blocking(descriptor, False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.close(self.descriptor)

    @property
    def text(self):
        try:
            while data := os.read(self.descriptor, 65536):
                self._heard += data
        except BlockingIOError:
            pass
        return as_text(self._heard)


class Terminal(Listener):
    """A pty. A program has `far_end` or opens `path`; the test types and reads `text`."""

    def __init__(self):
        near_end, self.far_end = os.openpty()
        self.path = os.ttyname(self.far_end)
        super().__init__(near_end)

    def __exit__(self, *_):
        os.close(self.far_end)
        super().__exit__()

    def type(self, text):
        os.write(self.descriptor, text.encode())


class OutputsClient(Listener):
    """A client of --outputs."""

    def __init__(self, network, port):
        super().__init__(network.connect(port).detach())

    @property
    def lines(self):
        return self.text.split("\r")[:-1]

    def values_of(self, name):
        """All that it has had, in order."""
        return [int(line.split(" = ")[1]) for line in self.lines if line.startswith(f"{name} = ")]

    def hears(self, pattern):
        """Waits for a whole line that matches."""
        __tracebackhide__ = True
        try:
            wait_until(f"the output /{pattern}/",
                       lambda: any(re.fullmatch(pattern, line) for line in self.lines))
        except AssertionError as failure:
            raise AssertionError(f"{failure}\nlast heard: {self.lines[-20:]}") from None
