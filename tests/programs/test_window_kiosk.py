"""A kiosk, in the real window."""

import re
from pathlib import Path

import pytest

from support.bay import Host, at_home, sheets
from support.checks import has, lacks
from support.console import Site
from support.devices import Board, VirtualDevices
from support.files import CONTENT, read, tree, write
from support.processes import ANY
from support.window import SMALL, Desktop, place_of, xdotool

pytestmark = pytest.mark.full

QUIET = ("--map", "range", "--bots", 1, "--time", 0)
KEY_CODES = " ".join(map(str, range(10, 136)))  # X's, for every key of a full keyboard but Esc.
SHORT_CUTS = "Escape q Down Return alt+Return F11 alt+F4 ctrl+q ctrl+c ctrl+w F12"
PAD_BUTTONS = ("a b x y back guide start leftstick rightstick leftshoulder rightshoulder "
               "dpup dpdown dpleft dpright")
ALLOWED_PAGES = {"kiosk", "flight", "pause", "help", "keypad", "intercom", "debrief"}


def keypad(board, which, keys):
    board.tell(*(f"key {which} {int(key, 16)}" for key in keys))


def test_no_key_or_button_leads_out_of_the_bay(fast_podbay):
    desktop = Desktop()
    write("bay.txt", "wait-for start\n")
    host = Host(desktop.network.inside(fast_podbay), *QUIET, "--bay", "bay.txt", "--wait-for", 9)
    devices = VirtualDevices()
    game = desktop.open(at_home(devices.podbay, "pod"), "join", host.address, "--kiosk",
                        "--pin", "73915", *SMALL, max_fps=120)
    host.says("Pilot joined")
    files, place = tree("pod"), place_of(game.window)

    def try_everything():
        for keys in KEY_CODES, SHORT_CUTS, "Escape Escape Up Return Escape Up Up Return":
            game.press(f"--delay 2 {keys}")
        for button in PAD_BUTTONS.split():
            devices.tap(f"{button} start dpup a")
            devices.send("back 1", f"{button} 1", f"{button} 0", "back 0")
        for button in 1, 2, 3, 4, 5:
            game.click(button)
        xdotool("windowquit", game.window, status=ANY)  # As its close button does.
        devices.catch_up(game, frames=5)
        assert set(game.pages) <= ALLOWED_PAGES and game.status is None

    try_everything()
    host.tell("seat Pilot Ace", "start")
    game.wait_until("the mission", lambda: "flight" in game.pages)
    try_everything()
    host.lists("Ace, .*: flying")
    host.tell("stop")
    game.on_page("debrief")
    try_everything()
    lacks("(Ace|Pilot) left", host.out)

    host.quit()
    game.complains("the host has closed")
    try_everything()
    assert set(game.pages) == ALLOWED_PAGES
    assert (tree("pod"), place_of(game.window)) == (files, place)


def test_the_keypads_and_what_follows_a_regular(podbay, fast_podbay):
    desktop = Desktop()
    write("bay.txt", "pod Red 127.0.0.2\npod Blue 127.0.0.3\nwait-for start\n")
    write("spy/mapping/thor/rio.txt",
          read(CONTENT / "mapping/thor/rio.txt") + "keypad external 15 send balance\n")
    host = Site(desktop.network, fast_podbay, *QUIET, "--bay", "bay.txt", "--mount", "spy")
    board = Board(fast_podbay)
    board.tell("dead 0x29")

    def open_kiosk(name, address, *options):
        return desktop.open(at_home(podbay, name), "join", host.address, "--bind", address,
                            "--kiosk", "--mount", "spy", *SMALL, *options, max_fps=15)

    def next_mission(game, callsign):
        """Gives the valve that the customer starts with."""
        earlier = len(game.reports)
        host.order("start")
        game.wait_until("a report", lambda: any(
            f"{callsign}." in report for report in game.reports[earlier:]))

    blue = open_kiosk("blue", "127.0.0.3", "--print", "Ace.condenser1.valve")
    host.has_pods("missing", "vacant")
    host.order("seat Blue Ace vehicle=thor mode=adv")
    next_mission(blue, "Ace")
    usual = blue.values["Ace.condenser1.valve"]
    blue.press("KP_End")
    blue.becomes("Ace.condenser1.valve", "!=", usual)
    blue.runs_for(1)
    opened = blue.values["Ace.condenser1.valve"]
    host.order("stop")
    record = Path("home/regulars/ace.txt")
    blue.saves(record, "^valve thor 1")
    number = has(r"^number (\d{6})$", read(record))[1]
    blue.close()
    lacks("Ace|thor", str(tree("blue")))

    red = open_kiosk("red", "127.0.0.2", "--rio", "port", "--pin", "2468",
                     "--print", "Ace.condenser1.valve")
    state = host.becomes("a dead lamp", lambda state: state["pods"][0].get("dead"))
    assert state["pods"][0]["dead"] == ["Lamp 0x29: upper left MFD, top 2"]
    host.has_pods("vacant", "missing")
    keypad(board, "pilot", "2")
    host.becomes("another vehicle", lambda state: state["pods"][0]["vehicle"] == "bhk1")
    keypad(board, "pilot", f"A{number}F")
    host.becomes("Ace in her own", lambda state: state["pods"][0]["vehicle"] == "thor")
    next_mission(red, "Ace")
    assert red.values["Ace.condenser1.valve"] == opened
    keypad(board, "external", "2468F")  # If that reached the world, the valves would be even.
    red.on_page("operator")
    red.press("Return")
    red.runs_for(1)
    assert red.values["Ace.condenser1.valve"] == opened
    host.order("seat Red Bolt vehicle=thor")
    host.order("stop")
    red.on_page("debrief")
    host.order("start")
    host.becomes("Bolt to fly", lambda state: state["phase"] == "mission")
    host.order("stop")
    red.saves("home/regulars/bolt.txt", '^mech_vehicle "thor"')
    lacks("valve|mech_mode", read("home/regulars/bolt.txt"))
    assert [(pilot["callsign"], pilot["pod"], pilot["mode"]) for results in sheets()
            for pilot in results["pilots"] if not pilot["bot"]] == [
        ("Ace", "Blue", "adv"), ("Ace", "Red", "adv"), ("Bolt", "Red", "bas")]

    # The host is gone, so the kiosk is trying to rejoin all the while.
    host.quit()
    red.on_page("kiosk")
    keypad(board, "pilot", "2468F")
    keypad(board, "external", "1357F")
    red.complains("not the PIN")
    assert red.pages.count("operator") == 1
    keypad(board, "external", "99E2468F")
    red.on_page("operator")
    red.complains("no answer")
    red.press("Up Return")
    red.finish()
    assert len(re.findall("not the PIN", red.err)) == 1


def test_a_pin_is_digits_and_cannot_be_tried_for_ever(podbay, fast_podbay):
    podbay.refuses(2, "a PIN is 4 to 12 digits", "join", "127.0.0.1", "--kiosk", "--pin", "12a4")
    podbay.refuses(2, "--pin needs --kiosk", "join", "127.0.0.1", "--pin", "1234")
    write("home/settings.txt", "pin 0042\n")
    game = Desktop().open(fast_podbay, "join", "127.0.0.1", "--kiosk", *SMALL)
    game.press("Return 0 0 4 2 Return")
    game.on_page("operator")
    game.press("Escape")
    for pin in "4 2", "1 1 1 1", "2 2 2 2", "0 0 4 2":
        game.press(f"Return {pin} Return")
    game.complains("Too many wrong PINs")
    assert game.pages.count("operator") == 1


@pytest.mark.long
def test_the_debrief_ends_by_itself(fast_podbay):
    desktop = Desktop()
    host = Host(desktop.network.inside(fast_podbay), *QUIET, "--time", 1)
    game = desktop.open(fast_podbay, "join", host.address, "--kiosk", "--vehicle", "thor", *SMALL)
    game.has_shown("kiosk flight debrief kiosk")
    host.lists("vacant")
