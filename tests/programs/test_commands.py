"""The command line."""

import json
import re

import pytest

from support.checks import count, has
from support.files import CONTENT, write
from support.missions import COURSES, MAPS, MECHS, listed, sim


def test_help_and_version(podbay):
    has("^Usage: podbay ", podbay("--help").out)
    for command in "play", "sim", "list", "controls", "bench":
        has(f"^Usage: podbay {command}", podbay(command, "--help").out)
    assert re.fullmatch(r"podbay [0-9.]+\n", podbay("--version").out)


def test_wrong_usage(podbay):
    podbay.refuses(2, "unknown command 'plya'; did you mean 'play'", "plya")
    podbay.refuses(2, "did you mean '--bots'", "play", "--bot", 3)
    podbay.refuses(2, "--bots must be from 0 to 63, not 64", "play", "--bots", 64)
    podbay.refuses(2, "--seed needs a value", "play", "--seed")
    podbay.refuses(2, "such as 1280x720", "play", "--size", "big")
    podbay.refuses(2, "--bots is not an option of 'sim'", "sim", "-", "--bots", 2)
    podbay.refuses(2, "usage: podbay sim FILE", "sim")
    podbay.refuses(2, "unexpected 'b'", "sim", "a", "b")
    podbay.refuses(2, "did you mean 'maps'", "list", "map")
    podbay.refuses(2, "did you mean 'check'", "controls", "chek", "wasd")
    podbay.refuses(2, "pilot's name", "play", "--callsign", "a\x1b[2J")


def test_play_without_a_display(podbay):
    advice = "no display.*podbay sim"
    podbay.refuses(1, advice, "play")
    podbay.refuses(1, advice)
    podbay.refuses(1, advice, "play", env={"DISPLAY": "/nowhere:0"})


def test_play_checks_its_mission_first(podbay):
    for status, pattern, options in [
        (1, "unknown vehicle 'madcta'; did you mean 'madcat'", "--vehicle madcta"),
        (1, "unknown map 'moon'; choose from: basin, caldera, city", "--map moon"),
        (1, "vehicle 'thor' is of the mech game", "--game vtv --vehicle thor"),
        (1, "map 'basin' is of the mech game", "--vehicle puck --map basin"),
        (1, "armadillo cannot climb the 8 m step", "--vehicle armadillo --map terraces"),
        (1, "a role needs the rules 'football'", "--rules race --role runner"),
        (2, "mode 'adv' is of the mech game", "--mode adv --game vtv"),
        (1, "no such folder", "--mount nowhere"),
    ]:
        podbay.refuses(status, pattern, "play", *options.split())
    write("home/CONTROLS.MAP", "key W buton 1\n")
    podbay.refuses(1, "home/CONTROLS.MAP:1: unknown target 'buton'", "play")
    sim(podbay, "print world.time\n")  # Scripts ignore the user's settings.


def test_list(podbay):
    assert listed(podbay, "vehicles", "--game", "mech") == sorted(MECHS)
    assert listed(podbay, "maps", "--game", "mech") == MAPS
    assert listed(podbay, "maps", "--game", "vtv") == COURSES
    assert len(listed(podbay, "maps")) == len(MAPS + COURSES)
    assert count("^[a-z]* *vtv ", podbay("list", "vehicles", "--game", "vtv").out) == 38
    assert len(listed(podbay, "vehicles")) == 46


def test_controls_check(podbay):
    check = ("controls", "check")
    write("a.map", "\ufeff[MECH]\r\nKEY numpad8 AXIS throttle RATE 0,5 # up\r\n"
                   "[all]\r\npad a button 64\r\n")
    assert podbay(*check, "a.map").lines == [
        "pad A button 0x40", "[mech]", "key NumPad8 axis Throttle rate 0.5"]
    for profile in "wasd", "numpad":
        once = podbay(*check, CONTENT / f"controls/{profile}.map", stdout="once.map").out
        has("^key ", once)
        assert podbay(*check, "once.map").out == once
        assert podbay(*check, profile).out == once
    write("bad.map", "key W button 1\n\nkey Spcae button 2\n")
    podbay.refuses(1, "bad.map:3: unknown key 'Spcae'; did you mean 'Space'", *check, "bad.map")
    podbay.refuses(1, "bad.map:3:", "sim", "-", "--controls", "bad.map")
    podbay.refuses(1, "missing.map: cannot open", *check, "missing.map")


def test_script_uses_given_bindings(podbay):
    write("s.sim", "pilot a bhk1\nkey a NumPadPlus down\nwait 2\nprint a.speed_demand\n")
    assert podbay("sim", "s.sim", "--controls", "numpad").lines == ["a.speed_demand=61.500"]
    assert podbay("sim", "s.sim").lines == ["a.speed_demand=0.000"]


@pytest.mark.long
def test_bench(fast_podbay):
    figures = json.loads(fast_podbay("bench", "--json", "--size", "640x360").out)
    for name in ("sim_16_ms", "sim_64_ms", "frame_ms", "frame_p99_ms", "frames_per_second",
                 "triangles", "host_16_mb", "own_frame_ms", "expand_ms", "launch_s",
                 "replay_mb", "replay_open_ms", "replay_seek_ms", "consoles_ms", "league_s",
                 "talk_ms", "talk_kb_s", "tablet_touch_ms", "tablet_kb_s",
                 "key_ms", "high_16_ms", "high_64_ms", "high_16_draws", "high_64_draws"):
        assert figures[name] > 0, name


def test_a_full_output_is_an_error(podbay):
    with open("/dev/full", "wb") as full:
        podbay.fails(1, "cannot write the output", "list", "maps", stdout=full.fileno())
