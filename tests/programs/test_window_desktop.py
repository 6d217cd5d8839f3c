"""The game among other programs: minimised, held up, under Wayland, and with a sound server."""

import os
import re
import signal
from collections import Counter
from pathlib import Path

import pytest

from support.bay import Host
from support.checks import count, has, lacks
from support.devices import OutputsClient, VirtualDevices
from support.files import lines, read, write
from support.processes import run, start
from support.sound import start_sound_server, use_own_sound_server
from support.window import ALONE, SMALL, Desktop, Game, place_of, xdotool

pytestmark = pytest.mark.full


def test_outputs_go_on_while_nothing_can_be_drawn():
    desktop, devices = Desktop(), VirtualDevices()
    game = desktop.play(devices.podbay, "a.speed", *ALONE, *SMALL, "--outputs", 8000)
    with OutputsClient(desktop.network, 8000) as outputs:
        def sees_pulses_end(what, times):
            game.sees(what, lambda: outputs.values_of("recoil"),
                      lambda recoil: recoil.count(1) >= times and recoil[-1] == 0)
        outputs.hears(r"lit71 = \d")
        devices.send("lose 1", "x 1", "x 0")
        sees_pulses_end("a pulse with no device", 1)
        game.hold("w")
        game.becomes("a.speed", ">", 20)
        outputs.hears("speed = [2-9][0-9]")
        devices.hold_up(game, after=("lose 0", "a 1", "a 0"))
        sees_pulses_end("a pulse to end while the game is held", 2)
        game.sees("the fans to stop", lambda: outputs.values_of("speed")[-1],
                  lambda speed: speed == 0)
        devices.let_go()
        game.runs_for(1)
    game.close()


@pytest.mark.long
def test_a_pod_that_is_held_up_stays_in_its_mission(podbay):
    desktop, devices = Desktop(), VirtualDevices()
    host = Host(desktop.network.inside(podbay), "--map", "range", "--wait-for", 1, "--bots", 1,
                "--time", 20, "--missions", 1)
    game = desktop.open(devices.podbay, "join", host.address, "--callsign", "a",
                        "--vehicle", "bhk1", "--print", "a.speed", *SMALL)
    game.on_page("flight")
    devices.hold_up(game)
    game.runs_for(8)  # Longer than a host waits for a silent pod.
    host.says("final_hash")
    devices.let_go()
    host.finish()
    game.says("final_hash")
    assert [line for line in game.lines if "final_hash" in line] == [host.final_hash]
    assert count("a joined", host.out) == 1
    lacks("lost|out of step", host.out)
    game.close()


def test_a_minimised_mission_pauses_and_draws_nothing():
    devices = VirtualDevices()
    game = Desktop().play(devices.podbay, "a.speed", *ALONE, *SMALL)
    xdotool("windowunmap", game.window)
    game.on_page("pause")
    shown = devices.frames
    devices.tap("a b")
    devices.catch_up(game)
    assert 0 < devices.frames <= shown + 1, "it drew while minimised"
    xdotool("windowmap", game.window)
    devices.catch_up(game, frames=5)
    assert game.pages == ["flight", "pause"]
    game.close()


def test_f11_and_alt_enter_switch_full_screen(podbay):
    game = Desktop().open(podbay, "menu")

    def is_wide(wanted):
        game.sees(f"a width of {wanted}", lambda: place_of(game.window)[2], wanted.__eq__)
    game.press("F11")
    is_wide(1920)
    game.saves("home/settings.txt", "^fullscreen on")
    game.press("alt+Return")
    is_wide(1280)
    game.close()
    assert game.pages == ["title"]


def test_hints_name_the_player_s_own_keys(podbay):
    """The key where a US keyboard has W is Z on a French one."""
    desktop = Desktop()

    def consoles_list_of_keys(layout, key):
        run("setxkbmap", layout)
        write("keys.map", f"key {key} axis Throttle rate 1\n")
        game = desktop.play(podbay, "a.speed", *ALONE, "--controls", "keys.map")
        picture = game.shoot().cut(440, 570, 330, 110)
        game.close()
        return picture
    french = consoles_list_of_keys("fr", "W")
    assert french.difference(consoles_list_of_keys("us", "Z")).count_above(0) == 0
    assert french.difference(consoles_list_of_keys("us", "W")).count_above(0) > 0


def test_a_system_font_draws_what_ours_lack(podbay):
    def radar_with(callsign):
        podbay("sim", "-", input=lines("pilot a bhk1 x=0 y=0 heading=0",
                                       f"pilot {callsign} bhk1 x=0 y=150",
                                       "wait 1", "screenshot a radar radar.png"))
        return Path("radar.png").read_bytes()
    assert len({radar_with(callsign) for callsign in ("日本", "中文", "??")}) == 3


def test_the_mods_page_switches_a_mod_off_and_on(podbay):
    write("home/mods/broken/vehicle/readme.txt", "nonsense\n")
    for kind in ("vehicle", "panel"):
        write(f"home/mods/fast/{kind}/sprinter.txt", "include bhk1\n")
    game = Desktop().open(podbay, "menu", *SMALL)
    has("broken/vehicle/readme.txt:1: ", game.err)
    game.press("Up Up Up Return")
    game.on_page("mods")
    game.press("Return Down Return")
    game.saves("home/mods.txt", '^off "fast"$')
    podbay.refuses(1, "unknown vehicle 'sprinter'", "sim", "-", input="pilot a sprinter\n")
    game.press("Return Escape Down Down Return")
    game.finish()
    assert re.findall("(?m)^off.*", read("home/mods.txt")) == ['off "broken"']


def test_a_screen_has_its_own_window_under_wayland(fast_podbay):
    Desktop()  # Without a keyboard and a mouse, as in a headless Weston, SDL crashes.
    Path("run").mkdir(mode=0o700)
    os.environ["XDG_RUNTIME_DIR"] = os.path.abspath("run")
    weston = start("weston", "--backend=x11-backend.so", "--use-pixman", "--socket=test",
                   "--idle-time=0")
    weston.wait_until("its socket", Path("run/test").is_socket)
    wayland = {"WAYLAND_DISPLAY": "test", "SDL_VIDEODRIVER": "wayland", "WAYLAND_DEBUG": "client"}
    # The radar is painted only when it changes, so there are bots to move about on it.
    game = Game(fast_podbay.under(env=wayland), "play", "--map", "range", "--bots", 7,
                *SMALL, "--window", "radar", "--print", "Pilot.speed")
    game.sees("two windows to be given two pictures each",
              lambda: Counter(re.findall(r"(wl_surface@\d+)\.attach\(wl_buffer", game.err)),
              lambda pictures: sum(number >= 2 for number in pictures.values()) >= 2)
    game.runs_for(1)
    game.close()
    lacks("^podbay:", game.err)
    weston.send_signal(signal.SIGTERM)  # To it alone: it fails if its own clients end first.
    weston.finish()


@pytest.mark.long
def test_sound_returns_with_its_server(fast_podbay):
    use_own_sound_server()
    game = Desktop().play(fast_podbay, "a.speed", *ALONE, *SMALL)
    game.runs_for(7)  # Several tries fail first.
    for end in (signal.SIGTERM, signal.SIGKILL, signal.SIGTERM):
        server = start_sound_server()
        recorder = start("parec", "--device=null.monitor", "--latency-msec=50")
        recorder.wait_until("the game's sound", lambda: any(recorder.data))
        recorder.stop()
        server.send_signal(end)
        server.finish((0, -end))
        game.runs_for(1)
    game.quit()
