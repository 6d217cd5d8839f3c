"""Time trials, ghosts and cups, in the real window."""

import json
import shutil
from pathlib import Path

import pytest

from support.checks import has
from support.devices import FULL, VirtualDevices
from support.files import DATA, lines, only, read, write
from support.missions import sim
from support.window import SMALL, Desktop

pytestmark = pytest.mark.full

PILOT = "home/pilots/a.txt"
STORED_GHOST = DATA / "stored/serpent.ghost"
TRIAL = ("--game", "vtv", "--map", "dash", "--rules", "trial", "--vehicle", "quark", *SMALL)


@pytest.fixture(autouse=True)
def _a_short_course_and_a_short_cup():
    write("home/mods/short/course/dash.txt", lines(
        "look canal/mars", "start width 70", "straight 800",
        "medals dart gold 3 silver 4 bronze 300"))
    write("home/mods/short/cup/dash.txt", lines(
        "title Dash", "number 1", "race dash time 4", "race dash time 4", "rival Slow barge"))


def test_a_trial_by_keyboard_is_kept_from_the_line_on_and_raced_the_next_time(podbay):
    desktop = Desktop()
    game = desktop.play(podbay, "a.speed,a.split1,a.medal", *TRIAL)
    game.hold("w")
    game.becomes("a.split1", ">", 0)
    game.press("Return")
    game.becomes("a.split1", "==", 0)
    game.release("w")
    game.hold("w")
    game.becomes("a.medal", "==", "bronze")
    game.saves(PILOT, r"^trial dash quark basic bronze \d")
    game.on_page("debrief")
    game.release("w")
    game.close()
    [pilot] = json.loads(read(only("home/results/*.json")))["pilots"]
    assert (pilot["mode"], pilot["medal"]) == ("basic", "bronze")

    ghost = Path("home/ghosts/a/dash.quark.basic.ghost")
    ghost.write_bytes(ghost.read_bytes()[:-1])
    game = desktop.play(podbay, "a.speed", *TRIAL)
    game.complains(r"No ghost\. .*dash.quark.basic.ghost: this ghost is damaged")
    game.close()


@pytest.mark.long
def test_a_trial_by_pad():
    pad = VirtualDevices()
    game = Desktop().play(pad.podbay, "a.split1,a.medal", *TRIAL)
    pad.send(f"righttrigger {FULL}")
    game.becomes("a.split1", ">", 0)
    pad.tap("rightstick")
    game.becomes("a.split1", "==", 0)
    pad.send(f"righttrigger {FULL - 1}")
    game.on_page("debrief")
    game.saves(PILOT, "^trial dash quark basic bronze")
    game.close()


def test_a_friends_ghost_chooses_the_course_and_the_rules(podbay):
    game = Desktop().play(podbay, "a.to_go,a.medal", "--ghost", STORED_GHOST, *SMALL)
    assert game.values["a.to_go"] > 5000 and game.err == ""
    game.close()


def test_a_bad_ghost_is_refused_with_its_cause(podbay):
    shutil.copy(STORED_GHOST, "whole.ghost")
    Path("cut.ghost").write_bytes(STORED_GHOST.read_bytes()[:4000])
    write("text.ghost", "hello\n")
    for pattern, *arguments in [
        ("cut.ghost: this ghost is damaged: it has been cut short", "cut.ghost"),
        ("text.ghost: this is not a ghost", "text.ghost"),
        ("missing.ghost", "missing.ghost"),
        ("this ghost flew 'serpent', and not 'forks'", "whole.ghost", "--map", "forks"),
    ]:
        podbay.refuses(1, pattern, "play", "--ghost", *arguments)


def test_a_script_saves_a_ghost_and_draws_it(podbay):
    trial = lines("game vtv", "map dash", "rules trial", "pilot a quark")
    mod = ("--mount", "home/mods/short")
    sim(podbay, trial + lines("axis a throttle 1", "until world.over == 1", "save_ghost a.ghost"),
        *mod)
    for name, line in ("with", "ghost a.ghost"), ("without", ""):
        sim(podbay, trial + lines(line, "wait 2", f"screenshot a main {name}.png"), *mod)
    assert Path("with.png").read_bytes() != Path("without.png").read_bytes()
    podbay.refuses(1, "a ghost needs a whole trial", "sim",
                   write("early.sim", trial + "save_ghost b.ghost\n"), *mod)


@pytest.mark.long
def test_a_cup_goes_on_after_a_restart_and_ends_on_the_podium(podbay):
    write(PILOT, lines("version 1", "callsign a", "missions 1"))
    desktop = Desktop()
    for places in "1-2", "1-2 1-2":
        game = desktop.open(podbay, "menu", "--callsign", "a", *SMALL)
        game.press("Down Down Down Return Return Return")
        game.has_shown("title cups cup flight")
        game.hold("w")
        game.on_page("debrief")
        game.release("w")
        game.leave_debrief()
        game.on_page("cup")
        game.shoot()
        game.close()
        has(f"^cup_run dash novice quark {places}$", read(PILOT))
    has("^cup dash novice gold 20$", read(PILOT))


@pytest.mark.parametrize("text, complaint", [
    ("race serpnt\nrival a bug\n", "1: .*did you mean 'serpent'"),
    ("race serpent\n", ".*needs a 'race' and a 'rival'"),
    ("race serpent\nrival a bug\nrival A puck\n", "3: .*rival"),
    ("race terraces\nrival a barge\n", ".*cannot climb"),
    ("race serpent\nrival a thor\n", ".*thor"),
])
def test_a_mistake_in_a_cup_is_named(podbay, text, complaint):
    write("mod/cup/bad.txt", text)
    podbay.refuses(1, f"cup/bad.txt:{complaint}", "check-content", "--mount", "mod")
