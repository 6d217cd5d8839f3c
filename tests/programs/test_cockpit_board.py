"""The board, the outputs and the plasma display, over ptys and loopback."""

import os
import shutil
import time

import pytest

from support.checks import count, has, lacks
from support.devices import DIM, LIT, OFF, Board, OutputsClient, Terminal
from support.files import ROOT, lines, write
from support.processes import run
from support.window import ALONE, COUNTDOWN_TICKS, SMALL, Desktop

pytestmark = pytest.mark.full

ALL_LAMPS = ",".join(f"a.lamp.0x{lamp:02X}" for lamp in range(72))
STANDS_IN = "The keyboard stands in for the board"
ANSWERS = "board answers"
FAILURE_RED = (255, 80, 64)


def await_the_same_lamps(game, board):
    def differences():
        printed = {name.removeprefix("a.lamp."): state for name, state in game.values.items()
                   if name.startswith("a.lamp.") and state != OFF}
        assert printed, "the game has no lamp on"
        return printed.items() ^ board.lamps.items()
    game.sees("no lamp to differ on the board", differences, lambda lamps: not lamps)


def plug_in_later(game, podbay):
    """A game says that its board answers only after it has missed it."""
    game.complains(STANDS_IN)
    board = Board(podbay)
    game.complains(ANSWERS)
    return board


def test_a_mech_is_flown_through_the_board(podbay):
    board = Board(podbay)
    write("keys.map", "key W axis Throttle rate 2\n")
    game = Desktop().play(
        podbay, f"{ALL_LAMPS},a.speed_demand,a.speed,a.twist,a.turn_rate,a.erml1.shots,a.mode",
        "--rio", "port", *ALONE, *SMALL, "--vehicle", "thor", "--mode", "adv",
        "--controls", "keys.map")
    await_the_same_lamps(game, board)
    board.tell("counts throttle 0", "axis stick_x 0.5", "axis left_pedal 1", "press 0x40",
               "press 0x08")
    game.becomes("a.speed", ">", 30)
    game.becomes("a.twist", "<", -10)
    game.becomes("a.turn_rate", ">", 5)
    game.becomes("a.erml1.shots", ">", 0)
    board.shows("0x40", LIT)
    await_the_same_lamps(game, board)

    game.skip_reports()
    board.kill()
    game.becomes("a.lamp.0x40", "==", DIM)
    game.becomes("a.speed_demand", "==", 0)
    game.becomes("a.turn_rate", "==", 0)
    has(STANDS_IN, game.err)
    game.hold("w")
    game.becomes("a.speed_demand", ">", 30)
    game.release("w")

    def await_news(news):
        game.sees(f"the news '{news}'", lambda: game.err.splitlines()[-1], lambda it: news in it)
    board = Board(podbay)
    await_the_same_lamps(game, board)
    await_news(ANSWERS)
    board.tell("axis right_pedal 1")
    game.becomes("a.turn_rate", "<", -5)
    game.skip_reports()
    board.tell("unplug")
    await_news(STANDS_IN)
    game.becomes("a.turn_rate", "==", 0)
    game.skip_reports()
    board.tell("plug")
    await_news(ANSWERS)
    game.becomes("a.turn_rate", "<", -5)
    await_the_same_lamps(game, board)
    game.quit()
    board.shows("0x40", OFF)


def test_a_vtv_is_flown_through_a_noisy_board(podbay):
    board = Board(podbay)
    write("mod/mapping/quark/rio.txt",
          lines("include quark/rio", "keypad pilot 9 send preset with 6 mask flying"))
    board.tell("noise 1")
    game = Desktop().play(podbay, f"{ALL_LAMPS},a.speed,a.preset,a.laser.shots", "--rio", "port",
                          "--game", "vtv", *ALONE, *SMALL, "--time", 0, "--mount", "mod")
    board.shows("0x18", LIT)  # Preset 1.
    board.tell("tap 0x1B")
    game.becomes("a.preset", "==", 4)
    board.shows("0x1B", LIT)
    board.shows("0x18", DIM)
    board.tell("key pilot 9")
    game.becomes("a.preset", "==", 6)
    board.tell("axis throttle 1")  # Last, as it may end in a wreck.
    game.becomes("a.speed", ">", 200)
    await_the_same_lamps(game, board)
    game.close()


def test_no_press_is_lost_as_a_mission_starts(podbay):
    """At one frame a second, the keys come after Start and before the mission is loaded."""
    game = Desktop().open(podbay, "menu", "--rio", "port", *SMALL, "--print", "Pilot.srm1.shots",
                          max_fps=1)
    game.press("Down Return")
    board = plug_in_later(game, podbay)
    game.on_page("setup")
    board.tell("tap 0x40")
    game.on_page("flight")
    game.press("3")
    game.shoot()
    game.becomes("Pilot.srm1.shots", "==", 1)
    game.close()


def test_the_stick_works_the_menus_and_dead_lamps_show(podbay):
    def has_left_the_title():
        board.tell("tap 0x40")  # One that comes before the game has found the board is lost.
        game.shoot()
        return "briefing" in game.pages
    board = Board(podbay)
    board.tell("dead 0x29")
    game = Desktop().open(podbay, "menu", "--rio", "port")
    game.wait_until("the trigger to be heard", has_left_the_title)
    board.tell("tap 0x40")
    game.on_page("flight")
    assert game.pages == ["title", "briefing", "flight"]
    game.wait_until("the failure page's heading",
                    lambda: FAILURE_RED in game.shoot().cut(290, 60, 250, 40).pixels())
    game.close()


def test_the_tools_monitor_and_test_a_board(podbay):
    board = Board(podbay)
    board.tell("dead 0x29", "dead 0x45", "prss 3", "press 99", "axis throttle 400")
    board.wait_until("its last complaint", lambda: "'counts' takes raw" in board.err)
    has("did you mean 'press'", board.err)
    has("0x00 to 0x47", board.err)

    report = podbay.fails(1, "reports 2 dead", "rio", "test", "port")
    assert [line for line in report.lines if "Dead" in line] == [
        "Dead: Lamp 0x29: upper left MFD, top 2", "Dead: Lamp 0x45: pinky"]
    assert count(f"{LIT}$", board.out) == 66
    lacks("lamp 0x1[67EF]", board.out)  # The relays.

    monitor = podbay.start("rio", "monitor", "port")
    monitor.says("version reply 1 0")
    board.tell("tap 0x1B", "counts stick_y -300")
    monitor.says("analog throttle=800 .* stick_y=-300")
    monitor.says(r"< 88 1B 23 +button down 0x1B \(radar, right 4\)")
    podbay.refuses(1, "port: another program has this port", "rio", "test", "port")
    monitor.stop(0)
    board.tell("unplug")
    podbay.fails(1, "no board answers", "rio", "test", "port")
    board.stop(0)


def test_a_virtual_board_waits_when_it_is_told_to(podbay):
    board = Board(podbay)
    began = time.monotonic()
    board.tell("wait 0.5", "quit")
    assert board.finish().err == ""
    assert time.monotonic() - began >= 0.5


def test_a_bad_port_says_what_to_do(podbay):
    podbay.refuses(1, "nowhere: there is no such port; plug it in", "rio", "test", "nowhere")
    write("plain", "")
    podbay.refuses(1, "plain: this is no serial port", "rio", "monitor", "plain")
    os.chmod("plain", 0)
    podbay.under("unshare", "--user").fails(
        1, "plain: you may not use this port.*dialout", "rio", "monitor", "plain")
    podbay.refuses(2, "did you mean 'emulate'", "rio", "emulat", "x")

    game = Desktop().play(podbay, "a.speed", "--rio", "nowhere", "--plasma", "nowhere2", *ALONE,
                          *SMALL)
    game.hold("w")
    game.becomes("a.speed", ">", 10)
    game.complains("stands in.*nowhere: there is no such port")
    game.close()
    assert count("plasma display: nowhere2: there is no such port", game.err) == 1


def test_the_boards_end_is_freestanding():
    for name in ("frame.c", "frame.h", "board.c", "board.h"):
        shutil.copy(ROOT / "src/rio" / name, name)
    [compilers_headers] = run("gcc", "-print-file-name=include").lines
    run("gcc", "-std=c99", "-Os", "-ffreestanding", "-nostdinc", "-isystem", compilers_headers,
        "-fno-stack-protector", "-Wall", "-Wextra", "-Werror", "-nostdlib", "-r",
        "frame.c", "board.c", "-o", "board.o")
    assert run("nm", "--undefined-only", "board.o").out == ""


def test_outputs_and_the_plasma_display(podbay):
    desktop, port = Desktop(), 8000
    with Terminal() as plasma:
        game = desktop.play(podbay, "a.speed,world.tick", "--game", "vtv", "--map", "range", *SMALL,
                            "--bots", 1, "--time", 0, "--outputs", port, "--plasma", plasma.path)
        shown = game.sees("three lines on the plasma display", lambda: plasma.text.split("\r\n"),
                          lambda parts: len(parts) > 3)
        has("^a SCORE 0 RANK [12]/2$", " ".join(shown[:3]))

        # The second client never reads.
        with OutputsClient(desktop.network, port) as first, desktop.network.connect(port):
            first.hears("hit = 0")
            assert [first.lines[number] for number in (0, 1, 25, 73)] == [
                "mame_start = podbay", "lamp0 = 0", "lamp24 = 2", "speed = 0"]
            game.press("4")
            first.hears("lamp27 = 2")
            first.hears("lamp24 = 1")
            game.becomes("world.tick", ">", COUNTDOWN_TICKS)
            game.press("1 space")
            first.hears("recoil = 1")
            game.hold("w")
            game.becomes("a.speed", ">", 50)
            game.release("w")
            first.hears("speed = [1-9][0-9]")
            with OutputsClient(desktop.network, port) as late:
                late.hears("lamp71 = [012]")
            desktop.network.inside(podbay).fails(1, f"the outputs: port {port} is in use",
                                                 "play", "--outputs", f"127.0.0.1:{port}", *SMALL)
            game.focus()  # The second game took it.
            game.quit()
            first.hears("mame_stop = 1")
            assert "\n" not in first.text
