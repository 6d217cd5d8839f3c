"""A dedicated host and headless pods, over UDP."""

import re
import shutil
import signal

import pytest

from support.bay import (DEDICATED, Host, at_home, await_draft, drafted_seconds, hash_line,
                         make_pit, sheet, start_pod, undated)
from support.checks import count, has, lacks, wait_until
from support.files import CONTENT, lines, read, write
from support.models import cube, place
from support.namespaces import Network
from support.processes import run

BAD_LINE = ("--net-lag", 75, "--net-jitter", 30, "--net-loss", 10, "--net-duplicate", 5)


def pilots(*facts):
    """Those facts about each pilot on the host's sheet, in its order."""
    return [tuple(pilot[fact] for fact in facts) for pilot in sheet()["pilots"]]


def refuses_to_join(podbay, host, pattern, *arguments, status=1):
    podbay.refuses(status, pattern, "join", host.address, "--headless", *arguments)


@pytest.mark.full
def test_processes_fight_a_whole_battle(podbay):
    shared = (*make_pit(), "--password", "open up")
    host = Host(podbay, *shared, "--map", "range", "--time", 30, "--bots", 0, "--wait-for", 3,
                "--missions", 1, "--results", "sheets")
    eye = start_pod(podbay, host.address, "eye", *shared, command="watch")
    host.says("eye is watching")
    bot = ("--bot", 3, "--vehicle", "madcat")
    a = start_pod(podbay, host.address, "a", *shared, *bot, "--results", "own")
    b = start_pod(podbay, host.address, "b", *shared, *bot, *BAD_LINE)
    c = start_pod(podbay, host.address, "c", *shared, "--vehicle", "owens")
    host.ends_alike(eye, a, b, c)
    results = sheet("sheets")
    assert undated(sheet("own")) == undated(results)
    assert a.lines == [hash_line(results)]
    assert sum(pilot["kills"] for pilot in results["pilots"]) > 0


@pytest.mark.long
def test_processes_fly_a_whole_race_over_ipv6(podbay):
    has_ipv6 = "::1" in run("ip", "-6", "address", "show", "dev", "lo").out
    host = Host(podbay, "--game", "vtv", "--time", 6, "--bots", 3, "--wait-for", 2, "--missions", 1,
                "--net-lag", 20, "--net-loss", 5, bind="::1" if has_ipv6 else "127.0.0.1")
    a = start_pod(podbay, host.address, "a", "--bot", 3, "--vehicle", "lepton", *BAD_LINE)
    b = start_pod(podbay, host.address, "b", "--bot", 1)
    host.ends_alike(a, b)
    assert dict(pilots("callsign", "vehicle"))["a"] == "lepton"


def test_a_killed_pod_rejoins_and_the_operator_runs_the_bay(podbay):
    pit = make_pit()
    host = Host(podbay, *pit, "--map", "range", "--time", 0, "--bots", 0, "--wait-for", 2,
                "--missions", 1)
    target = start_pod(podbay, host.address, "target", *pit)
    by_name = f"localhost:{host.port}"
    ace = start_pod(podbay, by_name, "ace", *pit, "--bot", 3, "--vehicle", "thor")
    host.lists("ace, .*flying thor, score [1-9]")
    ace.kill()
    ace = start_pod(podbay, by_name, "ace", *pit)
    host.says("ace joined", 2)
    host.tell("bots 2", "MAP serpent", "kick nobody", "mpa x", "bots 99", "start", "say good game")
    host.says("Operator: good game")
    host.lists("ace, .*flying")
    await_draft(host, drafted_seconds() + 9)  # So that it has had to keep step for 8 s.
    host.tell("stop")
    host.ends_alike(ace, target)
    assert pilots("callsign", "vehicle") == [("ace", "thor"), ("target", "bhk1")]
    assert [score > 0 for score, in pilots("score")] == [True, False]
    has("Next: vtv serpent, race, day, 0 s, bots 2", host.out)
    has("no pod has the callsign 'nobody'", host.err)
    has("did you mean 'map'", host.err)
    has("bots .*0 to 64", host.err)
    has("a mission is running", host.err)


@pytest.mark.long
def test_a_pod_that_stays_outlives_its_host(podbay):
    podbay = Network().inside(podbay)  # No other test can take the port between the two hosts.
    host = Host(podbay, "--map", "range", "--time", 0.5, "--bots", 1, "--missions", 2)
    a = start_pod(podbay, host.address, "a", "--stay")
    host.finish()
    a.says("final_hash", 2)
    assert count("final_hash", a.out) == 2
    host = Host(podbay, "--map", "range", "--time", 0, port=host.port)
    b = start_pod(podbay, host.address, "b")
    host.says("[ab] joined", 2)
    host.says("starts")
    host.kill()
    has("lost the host", b.finish(1).err)
    assert a.status is None, a.describe()
    a.stop(0)


def test_a_signal_ends_the_mission_with_its_sheet(podbay):
    host = Host(podbay, "--map", "range", "--time", 0, "--bots", 1)
    pod = start_pod(podbay, host.address, "a")
    host.says("starts")
    host.send_signal(signal.SIGTERM)
    host.ends_alike(pod)
    assert sheet()["version"] == 1


def test_refusals_say_why(podbay):
    podbay = Network().inside(podbay)  # No other test's host can answer on the freed port.
    host = Host(podbay, "--password", "secret", "--max-pilots", 1)
    podbay.refuses(1, f"port {host.port} is in use.*--port",
                   "host", "--dedicated", "--bind", "127.0.0.1", "--port", host.port)
    refuses_to_join(podbay, host, "wants a password")
    refuses_to_join(podbay, host, "wrong password", "--password", "guess")

    password = ("--password", "secret")
    ppc = read(CONTENT / "weapon/ppc.txt")
    write("mod/weapon/ppc.txt", ppc.replace("damage 12", "damage 99"))
    write("words/weapon/ppc.txt", "# Only a comment differs.\n" + ppc)
    write("extra/map/mine.txt", read(CONTENT / "map/range.txt"))
    refuses_to_join(podbay, host, "content differs.*the weapon ppc", *password, "--mount", "mod")
    pod = start_pod(podbay, host.address, "a", *password, "--mount", "words", "--mount", "extra")
    host.says("a joined")
    refuses_to_join(podbay, host, "the host is full", *password)
    host.tell("kick A")
    has("removed by the operator", pod.finish(1).err)

    refuses_to_join(podbay, host, "unknown vehicle 'thro'", "--vehicle", "thro")
    podbay.refuses(1, "a port is 1 to 65535", "join", "127.0.0.1:99999", "--headless")
    podbay.refuses(2, "usage: podbay join HOST", "join")
    podbay.refuses(2, "needs --headless", "join", host.address, "--bot", 1)
    write("bay.txt", lines("name Mine", "pod Red 127.0.0.2", "pod Blue 127.0.0.2"))
    podbay.refuses(1, "bay.txt:3: the pod Red already", *DEDICATED, "--bay", "bay.txt")
    host.quit()
    refuses_to_join(podbay, host, "no answer")


def test_the_door_compares_only_what_the_mission_uses(podbay):
    place("box at 0 100")
    painted_cube = re.sub(r"(?m)^v.*", r"\g<0> 1 0 0", cube(5, 5))
    write("mod/model/box.obj", cube(5, 5))
    for folder, box in (("taller", cube(5, 9)), ("painted", painted_cube)):
        shutil.copytree("mod", folder)
        write(f"{folder}/model/box.obj", box)
    for name in ("basin", "mine"):
        write(f"extra/map/{name}.txt", lines("include basin", "prop tank at 0 0"))
    for folder in ("extra/vehicle", "extra/panel", "rich/vehicle", "rich/panel"):
        write(f"{folder}/aardvark.txt", "include bhk1\n")

    host = Host(podbay, "--map", "range", "--mount", "mod", "--wait-for", 1, "--time", 1,
                "--bots", 2, "--missions", 1)
    refuses_to_join(podbay, host, "content differs.*the model box", "--mount", "taller")
    refuses_to_join(podbay, host, "content differs.*the map range")
    lacks("joined", host.out)
    host.ends_alike(start_pod(podbay, host.address, "a", "--mount", "painted", "--mount", "extra",
                              "--vehicle", "madcat"))

    host = Host(podbay, "--map", "range", "--mount", "rich", "--mount", "mod")
    refuses_to_join(podbay, host, "content differs.*the vehicle aardvark", "--mount", "mod")
    host.tell("map basin")
    host.says("mech basin")
    refuses_to_join(podbay, host, "content differs.*the map basin", "--mount", "extra")
    host.quit()

    host = Host(podbay, "--map", "mine", "--mount", "extra")
    refuses_to_join(podbay, host, "its mission is on 'mine', so mount the same mods")
    host.quit()


def test_keys_name_hosts_and_pods(podbay):
    red = at_home(podbay, "red")
    [red_key], [own_key] = red("key").lines, podbay("key").lines
    has("^[0-9a-f]{64}$", own_key)
    assert red("key").lines == [red_key]
    write("bay.txt", lines(f"pod Red key {red_key.upper()} team 2", "pod Blue 127.000.000.011",
                           "rules teams"))
    host = Host(podbay, "--bay", "bay.txt", "--map", "range", "--time", 1, "--bots", 0,
                "--missions", 1)
    has(f"Host key: {own_key}$", host.out)
    refuses_to_join(podbay, host, f"only the pods on its list; this pod's key is {own_key}",
                    "--callsign", "Red")
    refuses_to_join(podbay, host, "not the host that --host-key names", "--host-key", red_key)
    refuses_to_join(podbay, host, "the host has no password", "--password", "secret")
    refuses_to_join(podbay, host, "a key is 64 hex digits", "--host-key", red_key[1:], status=2)
    host.ends_alike(red.start("join", host.address, "--headless", "--host-key", own_key),
                    podbay.start("join", host.address, "--headless", "--bind", "127.0.0.11"))
    assert sorted(pilots("callsign", "team")) == [("Blue", 1), ("Red", 2)]
    write("red/key.txt", "secret lost\n")
    red.refuses(1, "key.txt has no secret; restore it", "key")


def test_a_pod_hears_that_its_vehicle_was_changed(podbay):
    host = Host(podbay, "--map", "terraces", "--time", 0.5, "--bots", 0, "--wait-for", 2,
                "--missions", 1)
    a = start_pod(podbay, host.address, "a", "--vehicle", "armadillo")
    b = start_pod(podbay, host.address, "b", "--vehicle", "thor")
    for process in (a, b, host):
        process.finish()
    given = dict(pilots("callsign", "vehicle"))["a"]
    has(f"armadillo cannot climb the 8 m step on this course, so you fly {given}$", a.err)
    has("'thor' is of the mech game.*so you fly", b.err)


@pytest.mark.full
def test_forty_unnamed_pods_join_at_once(fast_podbay):
    host = Host(fast_podbay, "--map", "range", "--time", 1, "--bots", 0, "--wait-for", 40,
                "--missions", 1)
    host.ends_alike(*(fast_podbay.start("join", host.address, "--headless") for _ in range(40)))
    assert len(set(pilots("callsign"))) == 40


def test_find_sees_a_host_across_a_bridge(podbay):
    """One network has the bridge and the finder. The hosts have another, across a veth."""
    near = Network()
    far = Network(within=near)
    for network, command in ((near, "link add bay type bridge"),
                             (near, f"link add near type veth peer name far netns {far.pid}"),
                             (near, "link set near master bay up"),
                             (near, "address add 10.77.0.1/24 dev bay"),
                             (near, "link set bay up"),
                             (far, "address add 10.77.0.2/24 dev far"),
                             (far, "link set far up")):
        network.run("ip", *command.split())
    finder = near.inside(podbay)
    nothing = finder("find")
    assert (nothing.out, nothing.err) == ("", "podbay: no host answered on the local network\n")

    plan = ("--map", "range", "--time", 1, "--missions", 1)
    host = Host(far.inside(podbay), *plan, "--name", "Far <bay>", bind=None, port=None)
    Host(far.inside(podbay), *plan, "--name", "Second", "--password", "x",
         bind="10.77.0.2", port=4000)

    def both_hosts():
        found = finder("find").lines
        return len(found) == 2 and sorted(" ".join(line.split()) for line in found)
    assert wait_until("both hosts", both_hosts) == [
        "10.77.0.2:19950 Far <bay>: mech range, lobby, 0 of 64 pilots",
        "10.77.0.2:4000 Second: mech range, lobby, 0 of 64 pilots, password"]
    host.ends_alike(start_pod(finder, "10.77.0.2", "a"))
