"""Lessons, missions and the career, in the real window."""

import pytest

from support.bay import Host, sheet, sheets, start_pod
from support.checks import has, lacks
from support.devices import FULL_BACK, VirtualDevices
from support.files import lines, read, write
from support.window import SMALL, Desktop

pytestmark = pytest.mark.full

PILOT = "home/pilots/pilot.txt"
PRINT = ("--print", "world.outcome,world.tick")


def shorten(name, *more):
    """Replaces one of the game's missions with a walk of a few steps."""
    write(f"home/mods/short/mission/{name}.txt", lines(
        "map range", *more, "nav Gate at 0 25 radius 10", "player thor at 0 0 mode mid",
        "mate Tarn loki at 60 0", 'objective go "Walk to the Gate" reach Gate',
        "when player.reverse > 0", 'lose "The wrong way."'))


class Keyboard:
    def __init__(self, podbay):
        self.podbay = podbay

    def tap(self, game, buttons):
        keys = {"a": "Return", "b": "Escape", "dpdown": "Down"}
        game.press(" ".join(keys[button] for button in buttons.split()))

    def walk(self, game):
        game.hold("w")
        game.becomes("world.outcome", "==", "won")
        game.release("w")

    def reverse(self, game):
        game.hold("Shift_L")
        game.becomes("world.outcome", "==", "lost")
        game.release("Shift_L")


class Pad:
    def __init__(self, _podbay):
        self.devices = VirtualDevices()
        self.podbay = self.devices.podbay

    def tap(self, game, buttons):
        self.devices.tap(buttons)
        self.devices.catch_up(game)

    def walk(self, game):
        game.skip_reports()
        self.devices.send(f"righty {FULL_BACK}")
        game.becomes("world.outcome", "==", "won")
        self.devices.send("righty 0")

    def reverse(self, game):
        game.skip_reports()
        self.devices.send("leftshoulder 1")
        game.becomes("world.outcome", "==", "lost")
        self.devices.send("leftshoulder 0")


def leave_debrief(game, hands, button):
    """A debrief that comes by itself ignores presses for a moment."""
    def has_left():
        hands.tap(game, button)
        game.shoot()
        return game.pages[-1] != "debrief"
    game.on_page("debrief")
    game.wait_until("the debrief to be left", has_left)


@pytest.mark.parametrize("device", [Keyboard, pytest.param(Pad, marks=pytest.mark.long)])
def test_a_new_pilot_goes_from_the_title_through_a_lesson_and_a_mission(podbay, device):
    shorten("walking", "lesson 1")
    shorten("first_notice", "campaign 1")
    desktop, hands = Desktop(), device(podbay)
    game = desktop.open(hands.podbay, "menu", *SMALL, *PRINT)
    hands.tap(game, "a a")
    game.on_page("flight")
    hands.walk(game)
    leave_debrief(game, hands, "b")
    hands.tap(game, "dpdown dpdown a a a")
    game.on_page("flight")
    hands.reverse(game)
    leave_debrief(game, hands, "a")
    hands.walk(game)
    game.has_shown("title briefing flight debrief title campaign briefing flight debrief flight "
                   "debrief")
    game.close()
    has(r"^lesson walking gold \d+ \d+$", read(PILOT))
    has(r"^campaign first_notice normal gold \d+ \d+$", read(PILOT))

    hands = device(podbay)
    game = desktop.open(hands.podbay, "menu", *SMALL, *PRINT)
    hands.tap(game, "dpdown dpdown a a a")
    game.has_shown("title campaign briefing flight")
    game.becomes("world.tick", ">", 0)
    game.close()
    assert "tamarack_road" in [results["mission"] for results in sheets()]


def test_play_takes_a_mission_s_file_and_keeps_the_pilot_s_own_set_up(podbay):
    shorten("mine")
    write(PILOT, lines("version 1", 'mech_map "city"'))
    game = Desktop().open(podbay, "play", "--no-mods", "--mission",
                          "home/mods/short/mission/mine.txt", "--vehicle", "owens",
                          "--difficulty", "hard", *SMALL, *PRINT)
    Keyboard(podbay).walk(game)
    game.on_page("debrief")
    game.close()
    results = sheet()
    assert [results[name] for name in ("mission", "outcome", "difficulty")] == [
        "mine", "won", "hard"]
    assert {pilot["vehicle"] for pilot in results["pilots"]} == {"owens", "loki"}
    has('^mech_map "city"$', read(PILOT))
    lacks("^difficulty", read(PILOT))


@pytest.mark.long
def test_a_friend_s_win_in_a_bay_goes_into_the_career(podbay):
    shorten("first_notice", "campaign 1")
    desktop = Desktop()
    inside = desktop.network.inside(podbay)
    host = Host(inside, "--mission", "first_notice", "--wait-for", 2, "--missions", 1)
    game = desktop.open(podbay, "join", host.address, "--vehicle", "thor", *SMALL)
    friend = start_pod(inside, host.address, "friend", "--bot", 2)
    game.on_page("debrief")
    host.ends_alike(friend)
    game.close()
    has("^campaign first_notice normal gold ", read(PILOT))
