"""Replays and the lobby's TV, in the real window."""

from pathlib import Path

import pytest

from support.bay import Host, at_home, start_pod
from support.checks import has
from support.devices import VirtualDevices
from support.files import DATA, lines, only, read, write
from support.missions import sim
from support.window import ALONE, SMALL, STEADY, Desktop

pytestmark = pytest.mark.full

STORED = DATA / "stored/mech.replay"


def test_the_debrief_and_the_replays_page_open_a_mission_that_was_just_flown(podbay):
    game = Desktop().play(podbay, "world.time", *ALONE, *SMALL)
    game.becomes("world.time", ">", 1)
    game.press("Escape Down Return Down Return")
    game.on_page("debrief")
    game.press("Down Down Return")
    game.on_page("review")
    game.press("Escape")
    game.on_page("debrief")
    game.press("Escape")
    game.on_page("title")
    game.press("Up " * 5 + "Return Return Escape")
    game.has_shown("flight pause leave flight debrief review debrief title replays review replays")
    game.close()
    assert only("home/results/*.html").with_suffix(".replay").exists()
    assert game.err == ""


def test_a_pod_stays_in_its_replay_when_the_host_goes(podbay):
    desktop = Desktop()
    host = Host(at_home(desktop.network.inside(podbay), "host"), "--map", "range", "--time", 1)
    game = desktop.open(podbay, "join", host.address, "--vehicle", "thor", *SMALL)
    game.watch_replay()
    host.quit()
    game.complains("closed")
    game.press("Escape")
    game.has_shown("lobby flight debrief review debrief")
    game.close()


def field_of(game):
    """The picture above the bar, in a window of 1280x720."""
    return game.shoot().cut(0, 0, 1280, 600).samples


def test_keys_pad_and_mouse_come_to_the_same_picture():
    pad = VirtualDevices()
    desktop = Desktop(("Xvfb", "-screen", 0, "1280x720x24"))  # So it opens under the pointer.
    game = desktop.open(pad.podbay, "review", STORED, "--camera", "chase", *STEADY)
    game.press("space Home")
    start = field_of(game)
    game.press("Right Right period period e")
    later = field_of(game)
    game.press("Home q")
    assert field_of(game) == start != later
    pad.tap("dpright dpright rightshoulder rightshoulder rightshoulder leftshoulder x")
    pad.catch_up(game)
    assert field_of(game) == later
    game.press("Home q")
    for place in (361, 657), (412, 695), (412, 695), (950, 695):  # The bar, +1 frame and Pilot >.
        game.click_at(*place)
    assert field_of(game) == later
    game.press("space")
    game.wait_until("it to play on", lambda: field_of(game) != later)
    game.close()


@pytest.mark.long
def test_a_tv_goes_round_the_results_with_no_hands(fast_podbay):
    Path("home/results").mkdir(parents=True)
    fast_podbay.refuses(1, "there is no replay in", "review", "--tv",
                        env={"SDL_VIDEODRIVER": "offscreen"})
    sim(fast_podbay, lines("game vtv", "time 2", "replay home/results/a.replay",
                           "pilot a quark bot=3", "wait 2"))
    write("home/results/b.replay", "broken")
    game = Desktop().open(fast_podbay, "review", "--tv", *SMALL)
    game.has_shown("tv-mission tv-result tv-highlights tv-mission")
    game.close()


@pytest.mark.long
def test_a_tv_is_let_into_a_closed_bay_and_comes_back_after_its_host_does(fast_podbay):
    desktop = Desktop()
    headless = at_home(desktop.network.inside(fast_podbay), "host")
    bay = ("--bay", write("bay.txt", lines("pod Alpha 127.0.0.2", "guests watchers")),
           "--map", "range", "--bots", 3, "--time", 0, "--wait-for", 0)
    game = desktop.open(fast_podbay, "watch", "127.0.0.1", "--tv", *SMALL)
    game.on_page("tv-waiting")
    people = read(DATA / "stored/sheet-mech.json").replace('"bot":true', '"bot":false')
    write("host/results/old.json", people)
    host = Host(headless, *bay, port=None)
    game.on_page("tv-mission")
    has("admits only watchers", start_pod(headless, host.address, "guest").finish(1).err)
    host.kill()
    game.sees("the mission to go", lambda: game.pages[-1], "tv-mission".__ne__)
    host = Host(headless, *bay, port=None)
    game.on_page("tv-mission")
    game.shoot()
    host.tell("wait-for start")  # Or the next mission may begin before the league's turn.
    host.tell("stop")
    game.on_page("tv-result")
    game.on_page("tv-league")
    game.close()
    host.quit()
