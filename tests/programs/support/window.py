"""The real window, on an X server of the test's own, worked by xdotool.

    game = Desktop().play(podbay, "a.speed", *ALONE)    # The values that it is to report.
    game.hold("w")
    game.becomes("a.speed", ">", 40)
    game.press("Escape")
    game.on_page("pause")

The game takes keys in order, however slow it is, so a burst of them needs no waiting in between.
"""

import operator
import os
from pathlib import Path

from support.checks import count, wait_until
from support.files import lines, write
from support.namespaces import Network
from support.pictures import Picture
from support.processes import ANY, Process, run, start

ALONE = ("--map", "range", "--bots", 0)
SMALL = ("--size", "640x360", "--detail", "lowest")  # For a test that needs no place or picture.
STEADY = ("--detail", "low")  # For comparing pictures: on a busy machine, `auto` changes them.
FRAMES_PER_SECOND = 30  # At most, so that a game leaves some of the machine to others.
REPORTS_PER_SECOND = 10
COUNTDOWN_TICKS = 180  # Before a race. Until then a VTV neither moves nor fires.
SCREENSHOT = Path("home/screenshots/podbay-0001.png")
COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, ">": operator.gt}

XORG_CONF = lines(
    'Section "Device"', 'Identifier "card"', 'Driver "dummy"', "VideoRam 32768", "EndSection",
    'Section "Screen"', 'Identifier "screen"', 'Device "card"',
    'SubSection "Display"', "Virtual 2720 768", "EndSubSection", "EndSection",
    'Section "ServerFlags"', 'Option "AutoAddDevices" "off"', 'Option "AutoAddGPU" "off"',
    "EndSection")


def xdotool(*words, **options):
    return run("xdotool", *words, **options)


def windows(title):
    """The visible windows whose titles match. The search fails if one closes meanwhile."""
    return xdotool("search", "--onlyvisible", "--name", title, status=(0, 1)).lines


def window_named(title):
    return wait_until(f"the window '{title}'", lambda: windows(f"^{title}$"))[-1]


def place_of(window):
    """(left, top, width, height)"""
    facts = dict(line.strip().split(": ", 1) for line in run("xwininfo", "-id", window).lines
                 if ": " in line)
    return tuple(int(facts[name]) for name in
                 ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))


def grab(left, top, width, height):
    """That part of what the displays show."""
    return Picture.from_xwd(run("xwd", "-silent", "-root").data).cut(left, top, width, height)


class Desktop:
    """An X server, which becomes the test's DISPLAY.

    Its games run in `network`, since the menu's Network page broadcasts.
    """

    def __init__(self, server=("Xvfb", "-screen", 0, "1920x1080x24")):
        self.network = Network()
        # A process's id is a number that no other server has. Left to choose, two servers can take
        # one socket's file, which is the only way to them from another network.
        display = f":{self.network.pid}"
        # Without -noreset, it restarts whenever its last client leaves, and refuses the next.
        server = start(*server, display, "-displayfd", 1, "-nolisten", "tcp", "-noreset")
        server.says(r"^\d+$")
        os.environ["DISPLAY"] = display

    @classmethod
    def with_displays(cls, *sizes):
        """Side by side. Xvfb has only one display, so this is Xorg with its dummy driver."""
        config = write("xorg.conf", XORG_CONF).resolve()
        desktop = cls(("/usr/lib/xorg/Xorg", "-config", config, "-logfile", "xorg.log"))
        layout, left = [], 0
        for number, (width, height) in enumerate(sizes):
            mode, output = f"m{number}", f"DUMMY{number}"
            run("xrandr", "--newmode", mode, 40, width, 1400, 1450, 1500, height, 610, 620, 630)
            run("xrandr", "--addmode", output, mode)
            layout += ["--output", output, "--mode", mode, "--pos", f"{left}x0"]
            left += width
        run("xrandr", *layout)
        run("xrandr")  # Only a new look at them finds them connected.
        return desktop

    def open(self, program, *arguments, **options):
        return Game.open(self.network.inside(program), *arguments, **options)

    def play(self, program, values, *arguments, **options):
        return Game.play(self.network.inside(program), values, *arguments, **options)


class Game(Process):
    """Podbay in a window. It tells of itself through --print-pages and --print."""

    def __init__(self, program, *arguments, max_fps=FRAMES_PER_SECOND):
        limit = ("--max-fps", max_fps) if max_fps else ()
        # Left to the clock, the seed would give each run other bots and another start.
        seed = ("--seed", 1) if {"menu", "play", "host"} & set(arguments[:1]) else ()
        super().__init__(*program.command, *arguments, *seed, *limit, "--print-pages",
                         **program.options)
        self.window = None
        self._first_unseen = 0  # Of the reports.

    @classmethod
    def open(cls, program, *arguments, **options):
        """Returns once its first page is open and its window has the focus."""
        others = set(windows("^Podbay$"))
        xdotool("mousemove", 0, 0)  # Over a menu, the pointer would choose a row.
        game = cls(program, *arguments, **options)
        game.wait_until("its first page", lambda: game.pages)
        [game.window] = game.wait_until("its window", lambda: set(windows("^Podbay$")) - others)
        game.point_at(320, 10)
        game.focus()
        return game

    @classmethod
    def play(cls, program, values, *arguments, **options):
        """Returns once the pilot `a` is in a mission."""
        game = cls.open(program, "play", "--callsign", "a", "--print", values,
                        *arguments, **options)
        game.wait_until("its first report", lambda: game.reports)
        return game

    def describe(self):
        return f"{super().describe()}\npages: {self.pages}\nlast report: {self.reports[-1:]}"

    # What it tells.

    @property
    def pages(self):
        return [line.removeprefix("page=") for line in self.lines if line.startswith("page=")]

    @property
    def reports(self):
        return [line for line in self.lines
                if not line.startswith(("page=", "final_hash=", "Tablets "))]

    @property
    def values(self):
        """Those of the last report, by name."""
        return _parse(self.reports[-1])

    def sees(self, what, look, is_wanted):
        """Waits until what `look` gives is wanted, and returns it. A failure shows the last."""
        __tracebackhide__ = True
        seen = None

        def is_seen():
            nonlocal seen
            seen = look()
            return is_wanted(seen)
        try:
            self.wait_until(what, is_seen)
        except AssertionError as failure:
            raise AssertionError(f"{failure}\nlast seen: {seen}") from None
        return seen

    def becomes(self, name, comparison, wanted):
        """Waits for such a report, since the last input and the last report that was waited for.

        It looks at every one, so a slow test cannot miss a value that soon passes.
        """
        __tracebackhide__ = True

        def look():
            reports, value = self.reports, None
            for number in range(self._first_unseen, len(reports)):
                self._first_unseen = number
                value = _parse(reports[number])[name]
                if is_wanted(value):
                    break
            return value

        def is_wanted(value):
            return value is not None and COMPARISONS[comparison](value, wanted)
        self.sees(f"{name} {comparison} {wanted}", look, is_wanted)

    def skip_reports(self):
        """Before an input, so that `becomes` takes no earlier report for its effect."""
        self._first_unseen = len(self.reports)

    def runs_for(self, seconds):
        """Of the mission's own time."""
        __tracebackhide__ = True
        wanted = len(self.reports) + REPORTS_PER_SECOND * seconds
        self.wait_until(f"{seconds} s of the mission", lambda: len(self.reports) >= wanted)

    def on_page(self, page):
        __tracebackhide__ = True
        self.sees(f"the page '{page}'", lambda: self.pages, lambda pages: pages[-1:] == [page])

    def has_shown(self, pages):
        """Waits until those, with spaces between, are all the pages so far."""
        __tracebackhide__ = True
        self.sees(f"the pages '{pages}'", lambda: " ".join(self.pages), pages.__eq__)

    def complains(self, pattern, times=1):
        __tracebackhide__ = True
        self.sees(f"/{pattern}/", lambda: self.err, lambda err: count(pattern, err) >= times)

    def saves(self, path, pattern):
        """Waits for such a line in the file."""
        __tracebackhide__ = True
        path = Path(path)
        self.sees(f"/{pattern}/ in {path}", lambda: path.read_text() if path.exists() else "",
                  lambda text: count(pattern, text))

    # Its keyboard and mouse. Keys have X's names, with spaces between.

    def _work(self, *words):
        self.skip_reports()
        xdotool(*words)

    def focus(self):
        xdotool("windowfocus", "--sync", self.window)

    def press(self, keys):
        self._work("key", *keys.split())

    def hold(self, keys):
        self._work("keydown", *keys.split())

    def release(self, keys):
        self._work("keyup", *keys.split())

    def type(self, text):
        self._work("type", text)

    def point_at(self, x, y):
        xdotool("mousemove", "--window", self.window, x, y)

    def click(self, button=1):
        self._work("click", button)

    def click_at(self, x, y):
        self.point_at(x, y)
        self.click()

    def hold_mouse(self):
        self._work("mousedown", 1)

    def release_mouse(self):
        self._work("mouseup", 1)

    def resize(self, width, height):
        xdotool("windowmove", self.window, 0, 0, "windowsize", "--sync", self.window, width, height)

    def shoot(self):
        """F12's picture. Once there is one, the game has acted on all earlier keys."""
        __tracebackhide__ = True
        saved = r"^podbay: Saved .*\.png$"
        earlier = count(saved, self.err)
        xdotool("key", "F12")
        self.complains(saved, earlier + 1)
        picture = Picture.open(SCREENSHOT)
        SCREENSHOT.unlink()
        return picture

    def leave_debrief(self):
        """By its first row. A debrief that comes suddenly ignores keys for a moment."""
        __tracebackhide__ = True

        def has_left():
            self.press("Return")
            self.shoot()  # A second Return must not reach the next page.
            return self.pages[-1] != "debrief"
        self.on_page("debrief")
        self.wait_until("Enter to leave the debrief", has_left)

    def watch_replay(self):
        """From the debrief, which may be ignoring clicks too."""
        __tracebackhide__ = True

        def has_opened():
            self.click_at(60, 193)
            self.shoot()
            return self.pages[-1] == "review"
        self.on_page("debrief")
        self.wait_until("the replay to open", has_opened)

    def quit(self):
        """From a mission."""
        __tracebackhide__ = True
        self.press("Escape q Down Return")
        self.finish()

    def close(self):
        """As the system does when it shuts down."""
        __tracebackhide__ = True
        assert self.status is None, f"it ended by itself: {self.describe()}"
        self.stop(0)


def press_until_it_ends(process, key):
    """For a window that may not be ready for the key, or not be there yet."""
    def has_ended():
        xdotool("search", "--onlyvisible", "--name", "^Podbay$", "windowfocus", "key", key,
                status=ANY)
        return process.status is not None
    wait_until(f"{key} to end the program", has_ended)


def _parse(report):
    """Decimal numbers become floats. The rest, such as a lamp's 0x3C, stay text."""
    def value_of(text):
        try:
            return float(text)
        except ValueError:
            return text
    return {name: value_of(text) for name, text in (word.split("=", 1) for word in report.split())}
