"""A VTV in the real window."""

import re

import pytest

from support.checks import has
from support.devices import FULL, FULL_BACK, LIT, VirtualDevices
from support.files import lines, read, write
from support.window import ALONE, SMALL, Desktop, press_until_it_ends

pytestmark = pytest.mark.full

TRAINER = ("--game", "vtv", "--map", "trainer")  # It is straight, and a wall turns a VTV back.


@pytest.mark.long
def test_a_whole_race_by_keyboard(podbay):
    game = Desktop().play(
        podbay,
        "a.speed,a.runs,a.score,a.turn_rate,a.booster1.shots,a.preset,Brick.runs,world.over",
        *TRAINER, *SMALL, "--vehicle", "blkdrg", "--time", 60)  # Both first runs take about 40 s.
    game.hold("w")
    game.becomes("a.speed", ">", 200)
    game.release("w")
    game.press("g")
    game.becomes("a.booster1.shots", "==", 1)
    game.press("5")
    game.becomes("a.preset", "==", 5)
    game.becomes("a.runs", "==", 1)
    game.becomes("a.score", ">", 100)
    game.becomes("Brick.runs", "==", 1)
    game.press("x")
    game.hold("Left")
    game.becomes("a.turn_rate", ">", 20)
    game.release("Left")
    game.becomes("world.over", "==", 1)
    game.on_page("debrief")
    press_until_it_ends(game, "q")
    game.finish()


@pytest.mark.long
def test_a_run_by_pad():
    pad = VirtualDevices()
    game = Desktop().play(pad.podbay, "a.speed,a.runs,a.turn_rate,a.laser.shots,a.preset,a.mode",
                          *TRAINER, *SMALL, "--time", 0)
    pad.send(f"righttrigger {FULL}")
    game.becomes("a.speed", ">", 200)
    pad.tap("a dpright dpright")
    game.becomes("a.laser.shots", "==", 1)
    game.becomes("a.preset", "==", 3)
    game.becomes("a.runs", "==", 1)
    pad.send(f"righttrigger {FULL_BACK}")
    pad.tap("dpup")
    game.becomes("a.mode", "==", "standard")
    game.skip_reports()
    pad.send(f"leftx {FULL}")
    game.becomes("a.turn_rate", "<", -20)
    pad.send("leftx 0")
    pad.tap("start back dpdown a")
    game.finish()


def test_an_edit_survives_a_restart_and_can_be_reset(podbay):
    desktop = Desktop()
    before = lines("version 1", "# Mine.", "future thing", "edit lepton 1 trigger warp on",
                   "edit lepton 1 pinky chute on")
    pilot = write("home/pilots/a.txt", before)

    def fly_lepton():
        return desktop.play(podbay, "a.preset,a.mode_mask,a.bound.0x40,a.bound.0x45,a.lamp.0x2F",
                            "--vehicle", "lepton", "--mode", "veteran", *ALONE)

    def pilots_choices():
        return re.sub("(?m)^(callsign|vtv_learned|missions).*\n", "", read(pilot))

    game = fly_lepton()
    has("pilots/a.txt:4: lepton has no system 'warp'; this edit is kept", game.err)
    game.becomes("a.bound.0x45", "==", "chute")
    game.press("3 o")
    game.becomes("a.mode_mask", "==", "0x402")
    game.click_at(232, 221)  # SET HORN, under the upper-left MFD.
    game.becomes("a.lamp.0x2F", "==", LIT)
    game.press("space o")
    game.becomes("a.mode_mask", "==", "0x421")
    game.becomes("a.bound.0x40", "==", "booster1,horn")
    game.quit()
    assert pilots_choices() == before + "edit lepton 3 trigger horn on\n"

    game = fly_lepton()
    game.becomes("a.bound.0x40", "==", "booster1")
    game.click_at(1260, 342)  # PRESET 3.
    game.becomes("a.bound.0x40", "==", "booster1,horn")
    game.hold_mouse()
    game.becomes("a.bound.0x40", "==", "booster1")
    game.release_mouse()
    game.quit()
    assert pilots_choices() == before
