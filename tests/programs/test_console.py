"""The console's server, as a script and a stranger find it. test_evening.py has its page."""

import contextlib
import json
import re
import stat
from pathlib import Path

import pytest

from support.bay import DEDICATED, start_pod
from support.checks import has, lacks
from support.console import Site
from support.files import ROOT, lines, only, read, write
from support.namespaces import Network

QUIET = ("--map", "range", "--bots", 1, "--time", 0, "--wait-for", 2)
EXAMPLES = ROOT / "docs/site"
ORDER = json.dumps({"order": "queue Mallory"})


def head(host, length, path="api/order", method="POST"):
    return (f"{method} {host.root}{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n").encode()


def answer_to(host, data):
    """All that comes back, which is nothing if the server hangs up first."""
    with host.network.connect(host.web_port) as connection:
        with contextlib.suppress(ConnectionError), connection.makefile("rb") as reader:
            connection.sendall(data)
            return reader.read()
        return b""


def test_the_api_gives_the_orders_of_standard_input(podbay):
    host = Site(Network(), podbay, *QUIET)
    start_pod(host.network.inside(podbay), host.address, "Laptop", "--stay")
    host.has_pods("ready")
    assert host.order("seat laptop Ace vehicle=thor") == {"answer": ["Ace is booked on Laptop"]}
    has("did you mean 'city'", host.order("map citty", status=422)["error"])
    host.tell("queue <Bo>")
    host.lists("queue 1: <Bo>")
    assert "  pod Laptop is booked for Ace" in host.order("list")["answer"]

    host.order("start")
    state = host.has_pods("flying")
    assert state["pods"][0]["customer"]["vehicle"] == "thor"
    with host.network.connect(host.web_port) as stream, stream.makefile("rb") as reader:
        stream.sendall(head(host, 0, "api/live", "GET"))
        event = next(line for line in reader if line.startswith(b"data: "))
    assert json.loads(event[6:]).keys() == state.keys()
    assert host.get("map")["id"] == state["map"] == "mech/range"
    assert host.request("GET", "api/map.png")[2].startswith(b"\x89PNG")

    host.order("stop")
    host.says("Score sheet")
    [mission] = host.get("missions")["missions"]
    assert [(it["callsign"], it["pod"]) for it in mission["people"]] == [("Ace", "Laptop")]
    for form in "sheet", "json", "replay":
        saved = Path("home/results", mission[form]).read_bytes()
        assert host.request("GET", f"results/{mission[form]}")[2] == saved
    [regular] = host.get("regulars?name=a")["regulars"]
    assert (regular["callsign"], regular["missions"]) == ("Ace", 1)
    league = host.get("league?game=mech&from=2000-01-01")
    assert league == json.loads(
        podbay("league", "home/results", "--json", "--game", "mech", "--from", "2000-01-01").out)
    has("a day is written as", host.get("league?to=today", status=400)["error"])

    manual = read(ROOT / "docs/console.md")
    members = [*state, *state["pods"][0], *state["pilots"][0], *state["next"], *mission, *regular]
    assert [name for name in members if f"`{name}`" not in manual] == []


def test_only_the_operator_is_heard(podbay):
    host = Site(Network(), podbay, *QUIET)
    secret = host.root.strip("/")
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13",
               "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ=="}
    for root in ("/", f"/{'0' * 32}/", f"/{secret[:-1]}/", f"/{secret}0/", f"/x/{secret}/",
                 f"/{secret.upper()}/"):
        for method, path in ("GET", ""), ("GET", "api/state"), ("POST", "api/order"):
            status, _, body = host.request(method, root + path, ORDER)
            assert status == 403 and secret.encode() not in body
    for headers in ({"Origin": "http://example.test"}, {"Origin": "null"},
                    {"Origin": "http://127.0.0.1:1"}, {"Sec-Fetch-Site": "cross-site"},
                    {"Sec-Fetch-Site": "same-site"}, {"Host": "example.test"}, {"Host": ""},
                    {"Host": "127.0.0.1.example.test"}, {"Host": "10.1.2.3"},
                    {"Host": "example.test", "Origin": "http://example.test"},
                    upgrade, {**upgrade, "Origin": "http://example.test"}):
        for method, path in ("GET", "api/live"), ("POST", "api/order"), ("OPTIONS", "api/order"):
            status, found, _ = host.request(method, path, ORDER, headers)
            assert status in (400, 403) and "Access-Control-Allow-Origin" not in found, headers

    assert host.request("POST", "api/order", ORDER, {"Content-Type": "text/plain"})[0] == 415
    assert host.request("GET", "api/order?order=quit")[0] == 405
    assert host.request("PUT", "index.html", "x")[0] == 405
    for body in ("", "{", "[" * 8000, '{"order": 1}', '{"order": ["quit"]}', ORDER + "x",
                 '{"order": "list\\nqueue Mallory"}', b'{"order": "queue \xff"}'):
        assert host.request("POST", "api/order", body)[0] == 400, body
    assert answer_to(host, head(host, 10 ** 12)).startswith(b"HTTP/1.1 413")
    padded = json.dumps({"order": "queue Mallory", "more": "x" * 10 ** 6}).encode()
    assert b" 200 " not in answer_to(host, head(host, len(padded)) + padded)
    assert b" 200 " not in answer_to(host, head(host, 0, "api/state?" + "x" * 10 ** 5, "GET"))

    assert host.get("state")["queue"] == []
    lacks("Console:", host.out)
    assert host.request("GET", "", headers={"Sec-Fetch-Site": "cross-site",
                                            "Sec-Fetch-Dest": "document"})[0] == 200
    assert host.request("GET", f"/{secret}")[1]["Location"] == host.root


def test_no_file_but_a_missions_is_served(podbay):
    sheet = read(ROOT / "tests/data/stored/sheet-mech.json")
    for name, text in {"old.json": sheet, "notes.html": "private", "other.json": '{"private": 1}',
                       "other.html": "private", "old.txt": "private"}.items():
        write(name, text)
    Path("old.html").symlink_to("notes.html")
    host = Site(Network(), podbay, *QUIET, "--results", ".")
    assert host.request("GET", "results/old.json")[0] == 200
    for path in ("results/notes.html", "results/other.json", "results/other.html", "results/",
                 "results/old.txt", "results/old.html", "results/home/key.txt", "home/key.txt",
                 "results/../home/key.txt", "results/..%2fhome%2fkey.txt", "notes.html",
                 "results/old.json%00/../notes.html", "../notes.html", "results/home%5ckey.txt"):
        status, _, body = host.request("GET", path)
        assert b"private" not in body and b"secret " not in body.replace(b"the secret ", b""), path
        assert status in (403, 404) or body == sheet.encode(), path


@pytest.mark.full
def test_dribbled_requests_hold_up_no_tick_and_are_dropped(podbay):
    """Every thread of the server is held, by requests that never end and readers who never read."""
    host = Site(Network(), podbay, *QUIET, "--time", 2)
    with contextlib.ExitStack() as connections:
        def connect(data):
            connection = connections.enter_context(host.network.connect(host.web_port))
            connection.sendall(data)
            return connection
        for _ in range(24):
            connect(head(host, 0, "api/live", "GET"))
        slow = [connect(head(host, 4000) + ORDER.encode()) for _ in range(12)]
        slow += [connect(b"GET / HTTP/1.1\r\nX: ") for _ in range(20)]
        host.tell("start")
        has_seen_a_whole_mission = False

        def are_dropped():
            nonlocal has_seen_a_whole_mission
            for connection in list(slow):
                try:
                    connection.sendall(b" ")
                except ConnectionError:
                    slow.remove(connection)
            has_seen_a_whole_mission |= bool(slow) and "Mission 1 is over" in host.out
            return not slow
        host.wait_until("the slow requests to be dropped", are_dropped)
        assert has_seen_a_whole_mission
        assert host.request("GET", "api/live")[0] == 503
        assert host.get("state")["queue"] == []
    assert json.loads(read(only("home/results/*.json")))["seconds"] == 2


def test_the_link_lasts_and_is_the_hosts_alone(podbay):
    network = Network()
    first = Site(network, podbay, *QUIET, console="8080")
    assert first.web_address == "127.0.0.1"
    has(r"127\.0\.0\.1:8080 ", network.run("ss", "-ltn").out)
    for address, pattern in [("8080", "in use"), ("[::1]:8080", "needs an IPv4"),
                             ("127.0.0.1", "has no port"), ("99999", "a port is 1 to 65535")]:
        network.inside(podbay).fails(1, f"--console: .*{pattern}", *DEDICATED, "--console", address)
    first.order("quit")
    first.finish()
    assert stat.S_IMODE(Path("home/console.txt").stat().st_mode) == 0o600
    second = Site(network, podbay, *QUIET, console="8080")
    assert second.link == first.link
    second.quit()
    Path("home/console.txt").unlink()
    assert Site(network, podbay, *QUIET, console="8080").link != first.link


def test_the_command_after_a_mission_gets_its_paths_as_they_are(podbay):
    folder = "-a $(touch hacked); b"
    write("print-it", lines("#!/bin/sh", 'for path; do test -f "$path" && echo "$path"; done >got',
                            "exit 3")).chmod(0o755)
    brief = (*DEDICATED, "--map", "range", "--time", 0.1, "--wait-for", 0, "--missions", 1)
    has("Warning: ./print-it, which ran after the mission, failed",
        podbay(*brief, f"--results={folder}", "--after", "./print-it").out)
    assert [re.sub(r"\d{8}-\d{6}", "", path) for path in read("got").splitlines()] == [
        f"./{folder}/-range.{ending}" for ending in ("html", "json", "replay")]
    assert not Path("hacked").exists()
    has("Warning: cannot run lp -d x", podbay(*brief, "--after", "lp -d x").out)


def test_the_manuals_files_start_a_site(podbay):
    def command_of(service):
        line = has(r"^ExecStart=.*?/usr/bin/podbay (.*?)( -- .*)?$", read(EXAMPLES / service))[1]
        return line.replace("/etc/podbay", str(EXAMPLES)).split()
    network = Network()
    for address in "192.168.1.10", "192.168.1.12":
        network.run("ip", "address", "add", address, "dev", "lo")
    host = network.inside(podbay).start(*command_of("podbay-host.service"))
    host.says("Listening")
    root = has(r"console is at http://192\.168\.1\.10:8080(/\w+/)$", host.out)[1]
    network.inside(podbay).start(*command_of("podbay-kiosk.service"), "--headless",
                                 "--bind", "192.168.1.12")
    host.says("Blue joined")
    state = json.loads(network.request(8080, "GET", f"{root}api/state", address="192.168.1.10")[2])
    assert (state["name"], state["wait_for"], len(state["rotation"])) == ("High Street", "start", 3)


def test_a_restarted_host_says_what_it_remembers(podbay):
    first = Site(Network(), podbay, *QUIET)
    first.order("bots 3")
    first.order("queue Ace")
    first.stop()
    second = Site(first.network, podbay, *QUIET)
    has("orders stand, and mission 1 is next.*\n.*waiting: 1", second.out)
    assert second.get("state")["next"]["bots"] == 3
    second.stop()
    state = Site(first.network, podbay, *QUIET, "--fresh").get("state")
    assert (state["next"]["bots"], state["queue"]) == (1, [])
