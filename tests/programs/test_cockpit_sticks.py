"""Separate sticks, throttles and pedals, as SDL's virtual joysticks and as Linux's devices."""

import re
from pathlib import Path

import pytest

from support.checks import count, has
from support.devices import DIM, FULL, FULL_BACK, LIT, Evdev, VirtualDevices
from support.files import lines, read, write
from support.processes import run
from support.window import ALONE, FRAMES_PER_SECOND, SMALL, Desktop, xdotool

pytestmark = pytest.mark.full

CONTROLS = "home/CONTROLS.MAP"
MOTION = "a.turn_rate,a.speed_demand"
CENTRE, END = 8192, 16383  # Of an Evdev's axis.


def test_a_stick_a_throttle_and_pedals_work_together():
    write("hotas.map", lines(
        'joyaxis "Twin Stick" 0 axis JoystickX',
        'joy "Twin Stick" 100 button 0x40',
        'joy "Twin Stick" Hat1Left button 0x43',
        'joyaxis "Twin Stick#2" 0 axis Throttle invert',
        'joy "Twin Stick#2" 7 button 0x14 switch',
        'joy "Twin Stick#2" 8 button 0x3F',
        "joyaxis Rudder 2 axis Pedals deadzone 0.1",
        "joy Rudder Axis0+ button 0x47",
        "key Space button 0x45"))
    devices = VirtualDevices("plug 1 Twin Stick", "plug 2 Twin Stick", "plug 3 Rudder",
                             f"axis 2 0 {FULL}")
    lamps = ",".join(f"a.lamp.0x{lamp}" for lamp in ("40", "43", "45", "47", "14", "3F"))
    game = Desktop().play(devices.podbay, f"{MOTION},a.twist,{lamps}", "--controls", "hotas.map",
                          *ALONE, *SMALL, "--vehicle", "thor", "--mode", "adv")

    def unplug_and_resume(*slots):
        devices.send(*(f"unplug {slot}" for slot in slots))
        devices.catch_up(game)
        game.on_page("pause")
        game.focus()
        game.press("Escape")
        game.on_page("flight")

    devices.send("axis 1 0 20000", f"axis 2 0 {FULL_BACK}", "axis 3 2 -30000", "button 1 100 1",
                 "hat 1 0 8", "axis 3 0 32000", "button 2 7 1")
    game.becomes("a.speed_demand", ">", 55)
    for lamp in ("0x40", "0x43", "0x47", "0x14"):
        game.becomes(f"a.lamp.{lamp}", "==", LIT)
    game.becomes("a.twist", "<", -10)
    game.becomes("a.turn_rate", ">", 5)
    game.skip_reports()
    devices.send("button 2 7 0")
    game.becomes("a.lamp.0x14", "==", DIM)

    game.hold("space")
    game.becomes("a.lamp.0x45", "==", LIT)
    xdotool("windowfocus", has(r"Window id: (\w+)", run("xwininfo", "-root").out)[1])
    game.becomes("a.lamp.0x45", "==", DIM)
    game.release("space")
    devices.send("button 2 8 1")
    game.becomes("a.speed_demand", "<", -10)
    assert game.values["a.lamp.0x40"] == LIT, "the focus took the trigger with it"

    unplug_and_resume(1, 3)
    for lamp in ("0x40", "0x43", "0x47"):
        game.becomes(f"a.lamp.{lamp}", "==", DIM)
    game.becomes("a.turn_rate", "==", 0)
    assert game.values["a.speed_demand"] < -10, "the twin was mistaken for the stick"
    devices.send("plug 1 Twin Stick", "button 1 100 1")
    game.becomes("a.lamp.0x40", "==", LIT)
    unplug_and_resume(2)
    game.becomes("a.speed_demand", "==", 0)
    game.becomes("a.lamp.0x3F", "==", DIM)
    game.close()


def test_the_menu_binds_by_movement_tunes_and_ignores(podbay):
    desktop = Desktop()
    menu = ("menu", *SMALL, "--print", "Pilot.speed_demand,Pilot.lamp.0x40")
    write(CONTROLS, lines("# My own.", "key Space button 0x40 # Thumb hurts",
                          "joy Old 3 button 0x40 # The old stick"))
    devices = VirtualDevices("plug 1 Quadrant", "plug 2 Quadrant", f"axis 2 1 {FULL}",
                             f"axis 1 4 {FULL_BACK}", "button 1 9 1")
    game = desktop.open(devices.podbay, *menu)

    def binds(line, *movements):
        game.press("Return")
        devices.catch_up(game)
        devices.send(*movements)
        game.saves(CONTROLS, f"^{re.escape(line)}$")
        devices.catch_up(game)

    # A new stick works no menu for half a second, which is less than so many frames can take.
    devices.catch_up(game, frames=FRAMES_PER_SECOND * 2 // 3)
    devices.send(*["hat 1 0 4", "hat 1 0 0"] * 9, "button 1 1 1", "button 1 1 0")
    game.on_page("controls")
    game.press("Down")
    binds('joyaxis "Quadrant#2" 1 axis Throttle invert deadzone 0.02',
          "axis 1 4 -30000", "axis 2 1 0")
    game.press("Down " * 8)
    binds('joy "Quadrant#1" 40 button 0x40', "button 1 40 1", "button 1 40 0")
    game.press("Down")
    binds('joy "Quadrant#1" Axis4+ button 0x47', "axis 1 4 30000")
    write(CONTROLS, read(CONTROLS).replace("deadzone 0.02", "deadzone 0.02 # Left hand"))
    game.close()

    devices = VirtualDevices("plug 1 Quadrant", "plug 2 Quadrant")
    game = desktop.open(devices.podbay, *menu)
    devices.catch_up(game)
    game.press("Down " * 9 + "Return Up Up Up Return")
    game.on_page("axes")
    game.press("Down Right Right Down Right Down Right Down Down Right")
    game.saves(CONTROLS, '^ignore "Quadrant#1"$')
    has('^joyaxis "Quadrant#2" 1 axis Throttle deadzone 0.04 curve 1.1 # Left hand$',
        read(CONTROLS))
    assert count("# (My own|Thumb hurts|The old stick)", read(CONTROLS)) == 4
    has('ignore "Quadrant#1"', podbay("controls", "check", CONTROLS).out)
    game.press("Escape Escape " + "Up " * 8 + "Return Return")
    game.on_page("flight")
    devices.send("button 1 40 1", f"axis 2 1 {FULL}")
    game.becomes("Pilot.speed_demand", ">", 55)
    assert game.values["Pilot.lamp.0x40"] == DIM, "the ignored stick was heeded"
    game.close()


def stands_still(game):
    game.runs_for(1)
    assert set(game.reports[-8:]) == {"a.turn_rate=0.000 a.speed_demand=0.000"}
    game.skip_reports()


def test_a_stick_that_has_not_reported_is_not_at_its_end():
    stick = Evdev(0, 0, 0)
    write("stick.map", lines("joyaxis Gadget 0 axis Turn deadzone 0.05",
                             "joyaxis Gadget 2 axis Throttle invert deadzone 0.02"))
    game = Desktop().play(stick.podbay, MOTION, "--controls", "stick.map", *ALONE, *SMALL)
    stands_still(game)
    stick.move({0: CENTRE, 1: CENTRE, 2: END})
    stands_still(game)
    stick.move({0: 0, 2: 0})
    game.becomes("a.turn_rate", ">", 20)
    game.becomes("a.speed_demand", ">", 50)
    game.close()


def test_pedals_that_declare_a_pad_s_buttons_are_no_pad():
    desktop, pedals = Desktop(), Evdev(0, 0, CENTRE, has_pad_buttons=True)
    game = desktop.play(pedals.podbay, MOTION, *ALONE, *SMALL)
    for value in (3000, CENTRE, END, 0):
        pedals.move({0: value})
        pedals.move({1: value})
        stands_still(game)
    game.close()

    game = desktop.open(pedals.podbay, "menu", *SMALL)
    for value in (END, 0):  # On a pad, that would move the cursor.
        game.shoot()
        pedals.move({1: value})
    game.shoot()
    game.press("Down " * 9 + "Return")
    game.on_page("controls")
    game.close()


def test_a_pad_without_a_d_pad_is_still_a_pad():
    pad = Evdev(0, 0, 0, has_pad_buttons=True)
    game = Desktop().play(pad.podbay, MOTION, *ALONE, *SMALL)
    pad.move({0: CENTRE, 1: CENTRE})
    stands_still(game)
    pad.move({0: 0})
    game.becomes("a.turn_rate", ">", 20)
    game.close()


def test_a_flight_stick_flies_with_no_bindings():
    stick = Evdev(CENTRE, CENTRE, 3000, CENTRE)
    game = Desktop().play(stick.podbay, MOTION, *ALONE, *SMALL)
    stands_still(game)
    stick.move({2: 0, 0: END})
    game.becomes("a.speed_demand", ">", 50)
    game.becomes("a.turn_rate", "<", -10)
    stick.move({0: CENTRE, 3: 0})
    game.becomes("a.turn_rate", ">", 10)
    game.close()
    assert not Path(CONTROLS).exists(), "a guess was saved"


def test_the_guide_sets_up_a_new_device(podbay):
    devices = VirtualDevices("plug 1 Old Rudder", f"axis 1 2 {FULL}", f"axis 1 3 {FULL_BACK}",
                             f"axis 1 4 {FULL_BACK}")
    game = Desktop().open(devices.podbay, "menu", *SMALL)
    devices.catch_up(game)
    game.press("Up Up Up Up Return")
    game.on_page("guide")
    game.press("Return")
    devices.catch_up(game)
    devices.send("axis 1 1 -30000", "axis 1 1 0", "axis 1 0 30000", f"axis 1 2 {FULL_BACK}",
                 f"axis 1 4 {FULL}", f"axis 1 3 {FULL}",
                 "button 1 9 1", "button 1 9 0", "button 1 9 1", "button 1 2 1")
    devices.catch_up(game)
    game.press("Down Return")
    game.on_page("title")
    game.close()
    for_mechs = podbay("controls", "check", CONTROLS).out.partition("\n[vtv")[0]
    bound = re.findall(r'(?m)^joy[a-z]* "Old Rudder" (?!.*Hat)(.*?)(?: deadzone.*)?$', for_mechs)
    assert bound == ["1 axis JoystickX invert", "0 axis JoystickY", "2 axis Throttle invert",
                     "4 axis RightPedal", "3 axis LeftPedal", "9 button 0x40", "2 button 0x47"]


def test_unplugging_a_controller_pauses_a_mission_alone():
    devices = VirtualDevices("plug 1 Stick", "plug 2 Button Box")
    game = Desktop().play(devices.podbay, "a.speed", *ALONE, *SMALL)
    devices.send("unplug 2")
    devices.catch_up(game, frames=5)
    assert game.pages == ["flight"], "a device that did nothing paused it"
    devices.send("unplug 1")
    game.on_page("pause")
    game.close()


def test_a_pad_s_chords_work_the_rest_of_the_panel():
    pad = VirtualDevices()
    game = Desktop().play(pad.podbay, "a.lamp.0x12,a.lamp.0x14,a.lamp.0x46", *ALONE, *SMALL)
    pad.send("back 1", "x 1", "x 0", "a 1", "back 0")
    game.becomes("a.lamp.0x14", "==", LIT)
    game.becomes("a.lamp.0x12", "==", LIT)
    assert game.values["a.lamp.0x46"] == DIM, "the chord fired too"
    pad.send("a 0")
    pad.tap("back")
    game.on_page("help")
    pad.tap("back")
    game.on_page("flight")
    pad.catch_up(game, frames=5)
    assert game.pages == ["flight", "help", "flight"]
    game.close()


def test_a_pad_works_the_valves_and_the_routing():
    pad = VirtualDevices()
    game = Desktop().play(pad.podbay, "a.condenser2.valve,a.ppc1.generator", *ALONE, *SMALL)
    pad.send("back 1")
    for button in "leftshoulder", "leftshoulder", "rightshoulder", "rightstick":
        pad.send(f"{button} 1", f"{button} 0")
    pad.send("back 0")
    game.becomes("a.ppc1.generator", "==", "b")
    assert game.values["a.condenser2.valve"] == 3
    assert game.pages == ["flight"]
    game.close()
