"""Network play in the real window."""

import pytest

from support.bay import Host, find_bay, hash_line, sheet, sheets, start_pod
from support.checks import has
from support.files import only
from support.window import SMALL, Desktop, grab, place_of

pytestmark = pytest.mark.full

LOOPBACK = ("--bind", "127.0.0.1")


def await_lobbys_rows(game):
    """The page opens while the pod still connects, and has only one row until it is in."""
    left, top, width, _ = place_of(game.window)
    x, y, *size = (round(length * width / 1280) for length in (36, 185, 200, 25))
    third_row = (left + x, top + y, *size)
    game.on_page("lobby")
    game.sees("the lobby's rows", lambda: grab(*third_row), lambda row: row.count_above(100))


def test_a_bay_is_hosted_from_the_menu(podbay):
    desktop = Desktop()
    headless = desktop.network.inside(podbay)
    game = desktop.open(podbay, "menu", *LOOPBACK, "--port", 0, "--name", "Ours",
                        "--print", "Pilot.speed,guest.x")
    game.press("Down " * 6 + "Return Down Down Return")
    game.on_page("lobby")
    guest = start_pod(headless, find_bay(headless, "Ours"), "guest")
    find_bay(headless, "Ours", "mech basin, lobby, 2 of 64")
    await_lobbys_rows(game)
    game.click_at(440, 372)  # The next map.
    find_bay(headless, "Ours", "mech caldera")
    game.click_at(100, 127)  # Start.
    game.on_page("flight")
    game.hold("w")
    game.becomes("Pilot.speed", ">", 20)
    game.release("w")
    game.press("Escape Down Down Return Down Return")
    game.on_page("debrief")
    guest.finish()
    game.wait_until("the score sheet", sheets)
    assert only("home/results/*.json").name.endswith("caldera.json")
    assert guest.lines == [hash_line(sheet())]
    game.leave_debrief()
    game.on_page("lobby")
    game.press("Escape Return")
    game.has_shown("title network lobby flight pause leave flight debrief lobby network")
    game.close()


def test_a_pod_is_asked_its_password_chats_flies_and_loses_its_host(podbay):
    desktop = Desktop()
    # It waits for two at first, or its countdown would start the mission in the middle of the chat.
    host = Host(desktop.network.inside(podbay), "--game", "vtv", "--time", 0, "--bots", 1,
                "--password", "a b", "--wait-for", 2)
    game = desktop.open(podbay, "join", host.address, *LOOPBACK, "--net-lag", 75, "--net-loss", 10,
                        "--callsign", "me", "--print", "me.speed,me.preset", *SMALL)
    game.on_page("text")
    game.type("a b")
    game.press("Return")
    host.says("me joined")
    await_lobbys_rows(game)
    game.press("Down Right Down Down Down Return")  # The next vehicle, and Chat.
    game.on_page("text")
    game.type("<hi> %s")
    game.press("Return Up Up Up Up Return")  # Ready.
    host.says("<me> <hi> %s")
    host.lists("me, .*: ready")
    host.tell("wait-for 1")
    game.on_page("flight")
    game.press("4")
    game.becomes("me.preset", "==", 4)
    game.hold("w")
    game.becomes("me.speed", ">", 100)
    game.release("w")
    host.lists("me, .*flying ripper")
    host.kill()
    game.on_page("network")
    has("lost the host", game.err)
    game.close()


@pytest.mark.long
def test_a_watcher_sees_each_pilots_screens(podbay):
    desktop = Desktop()
    headless = desktop.network.inside(podbay)
    host = Host(headless, "--map", "range", "--time", 0, "--bots", 0, "--wait-for", 2)
    a = start_pod(headless, host.address, "a", "--vehicle", "thor")
    host.says("a joined")
    b = start_pod(headless, host.address, "b", "--vehicle", "owens")
    host.says("starts")
    game = desktop.open(podbay, "watch", host.address, *LOOPBACK, "--print", "a.speed,world.time")
    game.on_page("flight")
    game.becomes("world.time", ">", 8)

    def lower_left_screen():
        return game.shoot().cut(10, 500, 270, 200)

    def pixels_changed():
        return first.difference(lower_left_screen()).grey().count_above(20)
    first = lower_left_screen()
    game.hold("w")
    game.press("Right")
    assert pixels_changed() > 500, "the screens did not change"
    game.press("Left")
    assert pixels_changed() < 100, "the screens did not come back"
    game.becomes("world.time", ">", game.values["world.time"] + 1)  # Past any delay of the host's.
    assert game.values["a.speed"] == 0, "the watcher moved a mech"
    game.release("w")

    host.tell("stop")
    game.on_page("debrief")
    host.says("final_hash")
    game.says(f"^{host.final_hash}$")
    game.close()
    assert a.finish().lines == b.finish().lines == [host.final_hash]
    host.quit()
