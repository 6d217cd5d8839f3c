"""A pod's displays and screens' own windows."""

import os

import pytest

from support.checks import has
from support.files import append, lines, read, write
from support.pictures import BLUE, GREEN, RED, Picture
from support.window import ALONE, SMALL, Desktop, grab, place_of, window_named, xdotool

pytestmark = pytest.mark.full

SCREENS = ("upper-left", "upper-center", "upper-right", "lower-left", "lower-right", "radar")
MOST_UNLIKE = 11  # Thousandths of an MFD's pixels.


@pytest.fixture(autouse=True)
def no_real_serial_port(folder):
    os.environ["L4CONTROLS"] = "KEYBOARD"


@pytest.fixture
def references(podbay):
    """Pictures of each screen at a mission's start, from a script."""
    podbay("sim", "-", input=lines("map range", "pilot a bhk1", "wait 2",
                                   *(f"screenshot a {name} {name}.png" for name in SCREENS)))
    return {name: Picture.open(f"{name}.png") for name in SCREENS}


def unlike(display, channel, mfd):
    """Thousandths of pixels that are on in that channel and off in the MFD, or the other way."""
    return display.channel(channel).thousandths_unlike(mfd.channel(GREEN), by=128)


def await_mfds(game, references, left, mfds):
    """Until the 640x480 pixels from there have {channel: name}."""
    def look():
        display = grab(left, 0, 640, 480)
        return {name: unlike(display, channel, references[name]) for channel, name in mfds.items()}
    game.sees(f"the MFDs at {left} to differ by at most {MOST_UNLIKE} pixels in 1000", look,
              lambda shares: max(shares.values()) <= MOST_UNLIKE)


def await_radar(game, radar, left, top):
    game.sees("the radar to differ by less than 5 pixels in 1000",
              lambda: grab(left, top, 640, 480).grey().thousandths_unlike(radar.grey(), by=24),
              lambda share: share < 5)


def test_a_pod_has_three_displays_and_each_mfd_its_channel(podbay, references):
    desktop = Desktop.with_displays((800, 600), (640, 480), (1280, 480))
    os.environ.update(BT_PLATFORM="pod", PRIMGAUGE="0", SECGAUGE="1", MFDGAUGE="2")
    game = desktop.play(podbay, "world.time", *ALONE)
    game.becomes("world.time", ">", 2)
    await_mfds(game, references, 1440,
               {RED: "upper-left", GREEN: "upper-center", BLUE: "upper-right"})
    await_mfds(game, references, 2080, {RED: "lower-left", GREEN: "lower-right"})
    assert unlike(grab(1440, 0, 640, 480), GREEN, references["upper-left"]) > MOST_UNLIKE, \
        "the comparison cannot fail"
    assert grab(2080, 0, 640, 480).channel(BLUE).count_above(0) == 0
    await_radar(game, references["radar"].flipped("-r90"), 800, 0)
    assert game.shoot().size == (800, 600)
    game.close()
    assert game.err == f"podbay: Saved {os.environ['PODBAY_HOME']}/screenshots/podbay-0001.png\n"


def test_without_the_span_and_with_other_channels(podbay, references):
    desktop = Desktop.with_displays((800, 600), (640, 480), (640, 480))
    write("home/settings.txt", lines("version 1", "mfd_display 7", "radar_display 5",
                                     "mfd_channels lower-right,none,upper-left,none,upper-right"))
    os.environ.update(L4GAUGE="640x480x16", SPANDISABLE="1", MFDGAUGE="1", SECGAUGE="4")
    game = desktop.play(podbay, "world.time", *ALONE, "--set", "radar_display=3",
                        "--size", "800x600")
    game.becomes("world.time", ">", 2)
    await_mfds(game, references, 800, {RED: "lower-right", BLUE: "upper-left"})
    await_mfds(game, references, 1440, {GREEN: "upper-right"})
    has("too few displays: the radar should be on display 3", game.err)
    game.close()


def test_with_one_display_it_says_so_and_runs(podbay):
    displays = {"PRIMGAUGE": 0, "SECGAUGE": 1, "MFDGAUGE": "two"}
    game = Desktop(("Xvfb", "-screen", 0, "800x600x24")).play(
        podbay.under(env=displays), "a.speed", "--platform", "pod", *ALONE)
    game.hold("w")
    game.becomes("a.speed", ">", 10)
    has("too few displays: the radar", game.err)
    has("MFDGAUGE is ignored", game.err)
    assert xdotool("search", "--name", "^Podbay").lines == [game.window]
    game.close()
    podbay.fails(2, "BT_PLATFORM: unknown platform 'pood'", "play", env={"BT_PLATFORM": "pood"})


def test_a_screens_own_window_returns_to_its_place(podbay, references):
    desktop, screens = Desktop(), "home/screens.txt"
    game = desktop.open(podbay, "menu", *SMALL)
    game.press("Up Up Return Up Up Return")
    game.on_page("cockpit")
    game.press("Left Left Left Down Return Down Right Down Right")
    game.saves(screens, "radar on .*turn 90 mirror")
    radar = window_named("Podbay radar")
    xdotool("windowmove", radar, 1270, 40, "windowsize", radar, 640, 480)
    game.saves(screens, "radar on at 1270 40 size 640 480")
    game.close()

    append(screens, lines("# Mine.", "main on at 10 20 size 600 800 turn 270"))
    game = desktop.play(podbay, "world.time", *ALONE, "--window", "lower-left")
    game.becomes("world.time", ">", 2)
    assert place_of(window_named("Podbay radar")) == (1270, 40, 640, 480)
    assert place_of(game.window) == (10, 20, 600, 800)
    lower_left = window_named("Podbay lower-left")
    assert place_of(lower_left)[2:] == (640, 480)
    xdotool("windowmove", lower_left, 700, 590)
    await_radar(game, references["radar"].flipped("-transpose"), 1270, 40)  # Turned and mirrored.
    game.saves(screens, "lower-left off at 700 590")  # The flag does not switch it on for good.
    has("^# Mine", read(screens))
    game.close()
