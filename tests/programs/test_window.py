"""A mech in the real window."""

import pytest

from support.checks import has
from support.devices import LIT
from support.files import read, write
from support.window import ALONE, SMALL, Desktop, press_until_it_ends, window_named, xdotool

pytestmark = pytest.mark.full


def test_crouch_night_aids_and_eject(podbay):
    game = Desktop().play(podbay, "a.gait,a.thermal.active,a.searchlight.active,a.ejected",
                          "--vehicle", "thor", "--light", "night", "--bots", 0)
    game.press("u")
    game.becomes("a.gait", "==", "crouch")
    game.press("l")
    game.becomes("a.searchlight.active", "==", 1)
    game.click_at(1028, 342)  # IR SIGHT, beside the radar.
    game.becomes("a.thermal.active", "==", 1)
    game.hold("BackSpace")
    game.becomes("a.ejected", "==", 1)
    game.release("BackSpace")
    game.quit()


def test_throttle_turn_fire_and_click(podbay):
    game = Desktop().play(
        podbay, "a.speed,a.heading,a.turn_rate,a.ppc1.shots,a.mode,a.lamp.0x2C,a.reservoir.active",
        *ALONE, max_fps=None)
    game.becomes("a.speed", "==", 0)

    game.hold("w")
    game.becomes("a.speed", ">", 40)
    game.release("w")
    game.press("x")
    game.becomes("a.speed", "==", 0)

    assert game.values["a.heading"] == 0, "it turned by itself"
    game.hold("d")
    game.becomes("a.turn_rate", "<", -20)
    game.release("d")
    game.becomes("a.heading", "!=", 0)

    assert game.values["a.ppc1.shots"] == 0, "it fired by itself"
    game.press("space")
    game.becomes("a.ppc1.shots", "==", 1)

    assert game.values["a.mode"] == "bas"
    game.click_at(1260, 258)  # CTRL MODE, beside the radar.
    game.becomes("a.mode", "==", "mid")

    game.point_at(40, 221)  # FLUSH, under the upper-left MFD.
    game.hold_mouse()
    game.becomes("a.reservoir.active", "==", 1)
    game.becomes("a.lamp.0x2C", "==", LIT)
    game.release_mouse()
    game.becomes("a.reservoir.active", "==", 0)

    assert game.shoot().size == (1280, 720)
    game.quit()


def test_bots_attack_and_the_mission_restarts(podbay):
    game = Desktop().play(podbay, "world.time,a.damage_taken", "--skill", 3, "--time", 8, *SMALL)
    game.on_page("debrief")
    has(r"^world.time=8.000 a.damage_taken=[1-9]", game.out)
    game.leave_debrief()
    game.says(r"^world.time=0.100 a.damage_taken=0.000", 2)
    game.quit()


def test_resizing_moves_the_buttons(podbay):
    game = Desktop().play(podbay, "a.mode", *ALONE)
    game.resize(1920, 1080)
    assert game.shoot().size == (1920, 1080)
    game.click_at(1890, 387)
    game.becomes("a.mode", "==", "mid")
    game.quit()


def test_mouse_aim(podbay):
    game = Desktop().play(podbay, "a.twist,a.elevation,a.ac1.shots", *ALONE, *SMALL,
                          "--vehicle", "madcat", "--mode", "adv")

    def twist_after_a_nudge():
        xdotool("mousemove_relative", "--", 20, -10)
        return game.values["a.twist"]
    game.press("m")
    game.sees("the torso to twist right", twist_after_a_nudge, lambda twist: twist < -3)
    game.becomes("a.elevation", ">", 1)
    game.click()
    game.becomes("a.ac1.shots", "==", 1)
    game.quit()


def test_a_misspelt_setting_is_named_and_a_fatal_error_gets_a_box(podbay):
    write("home/settings.txt", "fvo 70\n")
    write("mine.map", "key W buton 1\n")
    game = Desktop().network.inside(podbay).start("--controls", "mine.map", "--error-box")
    window_named("Podbay")
    press_until_it_ends(game, "Return")
    game.finish(1)
    has("settings.txt:1: unknown setting 'fvo'; did you mean 'fov'", game.err)
    has("mine.map:1: unknown target", game.err)
    assert read("home/settings.txt") == "fvo 70\n"
