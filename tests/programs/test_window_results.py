"""In the real window, no way of leaving a mission loses it."""

import os
import re
import signal

import pytest

from support.bay import (Host, at_home, await_draft, find_bay, finished, hash_line, make_pit, sheet,
                         sheets, start_pod)
from support.checks import has
from support.files import lines, read, write
from support.window import SMALL, Desktop

pytestmark = pytest.mark.full

ENDLESS = ("--map", "range", "--time", 0)
AS_A = ("--bind", "127.0.0.1", "--callsign", "a", "--vehicle", "thor", "--print", "world.time")
ACE, ACES_FILE = "=VX=Ace", "%3dvx%3dace"


def fly_alone(desktop, podbay, *arguments):
    game = desktop.play(podbay, "world.time", *ENDLESS, "--bots", 1, *SMALL, *arguments)
    game.becomes("world.time", ">", 0.3)
    return game


def record(pilot):
    return sorted(re.findall("(?m)^(?:missions|wins) .*", read(f"home/pilots/{pilot}.txt")))


def test_leaving_asks_first(podbay):
    game = fly_alone(Desktop(), podbay)
    game.press("Escape q q q Return")  # The twist key, and then Stay.
    game.has_shown("flight pause leave pause")
    game.press("Down Down Return")
    game.on_page("leave")
    game.press("Escape Return Down Return")  # Start again: no, and then yes.
    game.has_shown("flight pause leave pause leave pause leave flight")
    game.wait_until("the first one's sheet", sheets)
    game.becomes("world.time", ">", 0.3)
    game.press("Escape Up Up Return Down Return")
    game.on_page("title")
    game.press("Up Return")
    game.finish()
    assert finished() == [False, False]
    assert record("a") == ["missions 2"]


def test_a_signal_saves_the_sheet_and_a_kill_leaves_one_to_recover(podbay):
    desktop = Desktop()
    for number in (signal.SIGTERM, signal.SIGHUP):
        game = fly_alone(desktop, podbay)
        game.send_signal(number)
        game.finish()
    assert finished() == [False, False]
    assert record("a") == ["missions 2"]
    game = fly_alone(desktop, podbay)
    await_draft(game)
    game.kill()
    game = desktop.open(podbay, "menu", *SMALL)
    has("Recovered the score sheet", game.err)
    assert finished() == [False, False, False]
    game.close()


def test_a_window_exits_1_if_a_sheet_was_refused(podbay):
    game = fly_alone(Desktop(), podbay, "--results", "sheets")
    await_draft(game, folder="sheets")  # It then leaves the folder alone for a while.
    os.rename("sheets", "gone")
    write("sheets", "")
    has("the score sheet was not saved", game.stop(1).err)
    assert finished() == [False]


def test_two_windows_in_one_folder_both_count(podbay):
    desktop = Desktop()
    games = [fly_alone(desktop, podbay, "--callsign", ACE) for _ in range(2)]
    for game in games:
        game.send_signal(signal.SIGTERM)
    for game in games:
        game.finish()
    assert record(ACES_FILE) == ["missions 2"]
    assert finished() == [False, False]


def test_typing_a_known_callsign_again_keeps_its_record(podbay):
    write(f"home/pilots/{ACES_FILE}.txt",
          lines("version 1", f'callsign "{ACE}"', "missions 12", "wins 4"))
    write("home/settings.txt", lines("volume 50%", f'callsign "{ACE}"'))
    write("home/CONTROLS.MAP", "key W buton 1\n")
    game = Desktop().open(podbay, "menu")
    game.click_at(120, 209)  # Hover race.
    game.on_page("setup")
    game.click_at(320, 512)
    game.on_page("callsign")
    game.press("Return Escape Up Up Return")
    game.finish()
    assert record(ACES_FILE) == ["missions 12", "wins 4"]
    assert [name for name in os.listdir("home/pilots") if name[0] != "."] == [f"{ACES_FILE}.txt"]
    has("settings.txt:1: volume must be a number, not '50%'; that line is ignored", game.err)
    has("CONTROLS.MAP:1: unknown target 'buton'", game.err)
    has("^volume 50%$", read("home/settings.txt"))


def test_a_pod_that_loses_its_host_keeps_the_part_that_was_flown(podbay):
    desktop = Desktop()
    host = Host(at_home(desktop.network.inside(podbay), "host"), *ENDLESS, "--bots", 1)
    game = desktop.open(podbay, "join", host.address, *AS_A, *SMALL)
    game.becomes("world.time", ">", 1)
    host.kill()
    game.on_page("network")
    has("What was flown has a score sheet", game.err)
    assert (finished(), record("a")) == ([False], ["missions 1"])
    game.close()


def test_the_record_gives_no_win_that_the_sheet_gives_to_one_who_left(podbay):
    desktop, pit = Desktop(), make_pit()
    headless = desktop.network.inside(podbay)
    host = Host(at_home(headless, "host"), *pit, *ENDLESS, "--bots", 0, "--wait-for", 2)
    game = desktop.open(podbay, "join", host.address, *pit, *AS_A, *SMALL)
    ace = start_pod(headless, host.address, "ace", *pit, "--bot", 3, "--vehicle", "thor")
    game.on_page("flight")
    host.lists("ace, .*score [1-9]")
    ace.stop(0)
    host.says("ace left")
    host.tell("stop")
    game.on_page("debrief")
    assert (sheet()["winner"], record("a")) == ("ace", ["missions 1"])
    game.close()
    host.quit()


def test_a_host_that_is_closed_ends_its_mission_for_all(podbay):
    desktop = Desktop()
    headless = desktop.network.inside(podbay)
    game = desktop.open(podbay, "host", "--port", 0, "--name", "Ours", *ENDLESS, "--bots", 0,
                        "--wait-for", 2, *AS_A, *SMALL)
    guest = start_pod(headless, find_bay(headless, "Ours"), "guest")
    game.becomes("world.time", ">", 1)
    game.close()
    guest.finish()
    assert (finished(), record("a")) == ([True], ["missions 1"])
    assert guest.lines == [hash_line(sheet())]
