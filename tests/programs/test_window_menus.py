"""The menus in the real window, as a new user meets them."""

import os
import re
from pathlib import Path

import pytest

from support.checks import count, has
from support.devices import FULL, VirtualDevices
from support.files import lines, read, write
from support.window import ALONE, COUNTDOWN_TICKS, SMALL, Desktop, place_of

pytestmark = pytest.mark.full

AMBER = (255, 192, 80)
ONE_MISSION = "title setup flight pause leave flight debrief title".split()


def open_menu(desktop, podbay, *arguments):
    """With no command, --max-fps would go straight into a mission."""
    limit = {} if "menu" in arguments else {"max_fps": None}
    game = desktop.open(podbay, *arguments, **limit)
    assert game.pages == ["title"]
    return game


def hint_pixels(game):
    """How much of the hints' amber is in the lower middle of the view."""
    return game.shoot().cut(400, 430, 240, 110).pixels().count(AMBER)


def test_title_setup_mission_pause_debrief_title_by_keyboard(podbay):
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="heard.raw")
    game = open_menu(
        Desktop(), podbay, "menu", "--set", "music_volume=0", "--print",
        "Pilot.speed,Pilot.ppc1.shots,Pilot.turn_rate,Pilot.elevation,Pilot.srm1.shots")
    game.press("Down Return Return")
    game.on_page("flight")
    assert hint_pixels(game) > 2000
    game.hold("w d r")
    game.press("space 3")
    game.becomes("Pilot.speed", ">", 25)
    game.becomes("Pilot.turn_rate", "<", -20)
    game.becomes("Pilot.elevation", ">", 8)
    game.becomes("Pilot.srm1.shots", "==", 1)
    game.release("w d r")
    game.hold("Shift_L")
    game.becomes("Pilot.speed", "<", 0)
    game.release("Shift_L")
    assert hint_pixels(game) == 0
    game.press("Escape Down Return Down Return")
    game.on_page("debrief")
    game.press("Down " * 5 + "Return")
    game.on_page("title")
    game.press("Up Return")
    game.finish()
    assert game.pages == ONE_MISSION
    assert sorted(re.findall("(?m)^(?:missions|mech_learned) .*", read("home/pilots/pilot.txt"))) \
        == ["mech_learned 63", "missions 1"]
    heard = Path("heard.raw").read_bytes()
    assert len(heard) - heard.count(0) > 100000, "nothing was heard"


def test_the_same_by_pad_in_the_other_game():
    pad = VirtualDevices()
    game = open_menu(Desktop(), pad.podbay, "menu", *SMALL,
                     "--print", "Pilot.speed,Pilot.laser.shots,world.tick")
    pad.tap("dpdown dpdown a a")
    game.on_page("flight")
    game.becomes("world.tick", ">", COUNTDOWN_TICKS)
    pad.tap("a")  # Before it moves, as a wreck cannot fire.
    pad.send(f"righttrigger {FULL}")
    game.becomes("Pilot.laser.shots", "==", 1)
    game.becomes("Pilot.speed", ">", 100)
    pad.tap("start")
    game.on_page("pause")
    pad.send(f"lefty {FULL}", "lefty 0")
    pad.tap("a dpdown a")
    game.on_page("debrief")
    pad.tap("b dpup dpup a")
    game.finish()
    assert game.pages == ONE_MISSION


def test_the_mouse_sets_up_a_mission_and_the_pilot_keeps_it(podbay):
    desktop = Desktop()
    game = open_menu(desktop, podbay)  # With no command.
    game.click_at(120, 244)  # Hover race.
    game.on_page("setup")
    game.click_at(440, 197)  # The next vehicle,
    game.click_at(210, 407)  # and one bot fewer.
    game.click_at(320, 512)  # The callsign.
    game.on_page("callsign")
    game.press("BackSpace BackSpace")
    game.type('e "w')
    game.press("Return Escape Up Up Up Return")
    game.finish()
    has('^callsign "Pile ""w"$', read("home/settings.txt"))
    pilot = "home/pilots/pile%20%22w.txt"
    assert re.findall("(?m)^(?:game|vtv_).*", read(pilot)) == [
        "game vtv", 'vtv_vehicle "ripper"', "vtv_bots 6"]

    game = open_menu(desktop, podbay, *SMALL)
    game.press("Down Down Return Down Down Right Escape Up Up Up Return")
    game.finish()
    has('^vtv_vehicle "roach"$', read(pilot))


def test_music_plays_in_the_menus_and_the_debrief_but_not_in_flight(podbay):
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="heard.raw")
    others = [f"--set={bus}_volume=0" for bus in ("effects", "engines", "cockpit", "voice")]

    def is_playing():
        return any(Path("heard.raw").read_bytes()[-40000:])

    game = open_menu(Desktop(), podbay, "menu", *SMALL, *others)
    game.wait_until("the menu's music", is_playing)
    game.press("Down Return Return")
    game.on_page("flight")
    game.wait_until("the music to end", lambda: not is_playing())
    game.press("Escape Down Return Down Return")
    game.on_page("debrief")
    game.wait_until("the debrief's music", is_playing)
    game.close()


def test_settings_are_saved_beside_the_users_own_lines(podbay):
    write("home/settings.txt", "version 1\r\n# Mine.\r\nlater 5\r\nFOV = 70\r\n")
    game = open_menu(Desktop(), podbay, "--set", "volume=10", "--size", "640x360")
    game.press("Up Up Return Down Down Right Down Left Down Right Escape Down Return")
    game.finish()
    assert read("home/settings.txt") == lines(
        "version 1", "# Mine.", "later 5", "fov 75", "shake 90", "team_colors colorblind")


def test_full_screen_needs_no_window_manager(podbay):
    game = open_menu(Desktop(), podbay, "--fullscreen")

    def is_at(*wanted):
        game.sees(f"the window at {wanted}", lambda: place_of(game.window), wanted.__eq__)
    is_at(0, 0, 1920, 1080)
    game.press("Up Up Return Right")
    is_at(320, 180, 1280, 720)
    game.press("Right")
    is_at(0, 0, 1920, 1080)
    game.press("Escape Down Return")
    game.finish()


def test_a_control_is_bound_by_moving_it():
    pad = VirtualDevices()
    game = open_menu(Desktop(), pad.podbay, "menu", *SMALL,
                     "--print", "Pilot.speed,Pilot.elevation")
    pad.send(f"lefttrigger {FULL}")  # Held all along, it must not be taken.
    pad.catch_up(game)
    game.press("Down " * 9 + "Return Down Return p Down Down Down Down")
    game.saves("home/CONTROLS.MAP", "^key P axis Throttle rate")
    game.press("Return")
    game.shoot()  # Nor must F12.
    pad.send("lefttrigger 30000", f"righty {FULL}", "righty 0")
    game.saves("home/CONTROLS.MAP", "^padaxis RightStickY axis JoystickY invert")
    has("^key P axis Throttle rate", read("home/CONTROLS.MAP"))
    has("^# The default profile", read("home/CONTROLS.MAP"))
    pad.catch_up(game)
    game.press("Escape " + "Up " * 8 + "Return Return")
    game.on_page("flight")
    game.hold("p")
    pad.send(f"righty {FULL}")
    game.becomes("Pilot.speed", ">", 20)
    game.becomes("Pilot.elevation", ">", 5)
    game.release("p")
    game.quit()


def test_a_set_up_that_cannot_be_flown_comes_back(podbay):
    pilot = write("home/pilots/pilot.txt", lines(
        "version 1", "game vtv", "vtv_map terraces", "vtv_vehicle armadillo", "mech_vehicle gone",
        "mech_map gone"))
    game = open_menu(Desktop(), podbay, *SMALL)
    game.press("Down Down Return Return")
    game.complains("armadillo cannot climb")
    game.has_shown("title setup flight setup")
    game.press("Escape Up Return Return")
    game.on_page("flight")
    game.click(3)
    game.on_page("pause")
    game.press("q Down Return")
    game.finish()
    assert count(" gone$", read(pilot)) == 2


def test_every_size_from_1024x600_to_4k_and_ultrawide(fast_podbay):
    """At each size the picture fills the window, and a click finds its row and its button."""
    game = Desktop(("Xvfb", "-screen", 0, "3840x2160x24")).play(fast_podbay, "a.mode", *ALONE)
    for size, mode_button, resume_row, mode in (((1024, 600), (1008, 216), (100, 115), "mid"),
                                                ((3840, 2160), (3780, 774), (300, 382), "adv"),
                                                ((3440, 1440), (3400, 516), (640, 255), "bas"),
                                                ((1280, 1024), (1260, 410), (100, 279), "mid")):
        game.resize(*size)
        assert game.shoot().size == size
        game.click_at(*mode_button)
        game.becomes("a.mode", "==", mode)
        game.press("Escape")
        game.on_page("pause")
        game.click_at(*resume_row)
        game.on_page("flight")
    game.quit()


def test_a_held_key_frees_the_pointer_and_the_menu_remembers_the_valve(podbay):
    write("home/pilots/pilot.txt", lines("version 1", 'mech_map "range"', "mech_bots 0"))
    values = "Pilot.condenser4.valve,Pilot.ppc1.shots"
    desktop = Desktop()
    game = open_menu(desktop, podbay, "menu", "--print", values, "--detail", "lowest")
    game.press("Down Return Return")
    game.on_page("flight")
    game.press("m")
    game.hold("grave")
    game.shoot()  # By then the pointer is free.
    game.click_at(232, 12)  # LOOP 4.
    game.becomes("Pilot.condenser4.valve", "==", 3)
    assert game.values["Pilot.ppc1.shots"] == 0
    game.release("grave")
    game.shoot()
    game.click()
    game.becomes("Pilot.ppc1.shots", "==", 1)
    game.close()
    has("^valve bhk1 4 3$", read("home/pilots/pilot.txt"))

    game = open_menu(desktop, podbay, "menu", "--print", values, *SMALL)
    game.press("Return Return")
    game.becomes("Pilot.condenser4.valve", "==", 3)
    game.close()
    game = desktop.open(podbay, "play", "--print", values, *ALONE, *SMALL)
    game.becomes("Pilot.condenser4.valve", "==", 2)
    game.close()
