"""A site's evening, run from its console in a real browser."""

import json
import os
import re
from pathlib import Path

import pytest

from support.bay import at_home, drafted_seconds, sheets
from support.browser import DESK, PHONE, Browser
from support.checks import has, wait_until
from support.console import Site
from support.files import lines, read, tree, write
from support.namespaces import Lan
from support.window import SMALL, Desktop, Game

pytestmark = pytest.mark.full

PODS = ["Red", "Blue", "Green", "Gold"]
CUSTOMERS = ["Ace", "Big Bo", '<b>"Cy"</b>', "=1+2", "Émile", "Fox #6", "team=2", "Хана"]
BAY = lines('name "High Street"',
            *(f"pod {name} 10.0.0.{11 + place}" for place, name in enumerate(PODS)),
            "wait-for start", "bots 2", "time 600", "after ./print-it --quiet")
PRINT_IT = lines("#!/bin/sh", r"""printf '%s|' "$@" >>printed; echo >>printed""")


def pod(name):
    return f"#pods .pod:nth-child({PODS.index(name) + 1})"


def look(browser, name):
    """At both widths nothing may spill sideways. $PODBAY_PICTURES gets pictures of them."""
    for width, size in (("phone", PHONE), ("desk", DESK)):
        browser.resize(size)
        assert browser.run("return document.documentElement.scrollWidth") <= size[0]
        if "PODBAY_PICTURES" in os.environ:
            browser.shoot(f"{os.environ['PODBAY_PICTURES']}/{name}-{width}.png")


def crew(results):
    return {pilot["pod"]: pilot["callsign"] for pilot in results["pilots"] if not pilot["bot"]}


def test_eight_customers_fly_through_the_loss_of_a_pod_and_of_the_host(podbay, fast_podbay):
    lan = Lan()
    machines = {name: lan.add_machine(11 + place) for place, name in enumerate(PODS)}
    write("bay.txt", BAY)
    write("print-it", PRINT_IT).chmod(0o755)
    Desktop()

    def start_host():
        return Site(lan, podbay, "--bay", "bay.txt", console=f"{Lan.ADDRESS}:8080",
                    bind=None, port=None)

    def start_pod(name):
        program = machines[name].inside(at_home(fast_podbay, name))
        if name == "Red":
            return Game(program, "join", Lan.ADDRESS, "--kiosk", *SMALL, max_fps=10)
        return program.start("join", Lan.ADDRESS, "--headless", "--stay", "--bot", 2)

    def fly_a_while():
        browser.shows(".pod .state", ["Flying"] * 4)
        began = host.get("state")["seconds_left"]
        host.becomes("time to pass", lambda state: state["seconds_left"] <= began - 2)

    def stop():
        browser.tap("#stop")
        browser.confirm()
        browser.shows("#start", "Start")

    pods = {name: start_pod(name) for name in PODS}
    host = start_host()
    browser = Browser(lan, PHONE)
    browser.open(host.link)
    browser.shows(".pod .state", ["Vacant", "Ready", "Ready", "Ready"])
    browser.shows(f"{pod('Gold')} .line", r"line: \d+ ms")

    # On a phone: the queue, and the first four.
    browser.tap("#add summary")
    browser.choose("#add [name=vehicle]", "thor")
    browser.choose("#add [name=experience]", "rookie")
    browser.choose("#add [name=mode]", "adv")
    browser.tap("#add summary")
    for count, callsign in enumerate(CUSTOMERS, 1):
        browser.type("#callsign", f"{callsign}\n")
        browser.shows("#queue bdi", CUSTOMERS[:count])
    browser.type("#callsign", "Red\n")
    browser.shows("#toast", "too like the name of the pod Red")
    browser.tap("#queue li:nth-child(2) .pick")
    browser.tap(f"{pod('Blue')} .seat")
    browser.shows(".pod .next bdi", ["Big Bo"])
    browser.tap("#fill")
    browser.shows(".pod .next bdi", CUSTOMERS[:4])
    look(browser, "queue")

    # On a desk: the first mission, with the next four booked during it.
    browser.tap("nav [href='#setup']")
    browser.choose("#setup [name=map]", "city")
    browser.shows("#summary", "Next: .*Free")
    host.becomes("the map to change", lambda state: state["next"]["map"] == "city")
    browser.tap("#rotate")
    browser.shows("#rotation li", "Free")
    look(browser, "setup")
    browser.tap("nav [href='#bay']")
    browser.tap("#start")
    fly_a_while()
    browser.tap("#fill")
    browser.shows(".pod .next bdi", CUSTOMERS[4:])
    browser.shows(".pod .now bdi", CUSTOMERS[:4])
    browser.type("#words", "Pod #3, <hands> off\n")
    browser.shows("#log li", "^Operator: Pod #3, <hands> off$")
    browser.tap("#pause")
    browser.shows("#summary", "Paused")
    browser.reload()
    browser.tap("#resume")
    browser.shows("#summary", "Mission 1")
    assert set(browser.texts("#scores bdi")) >= set(CUSTOMERS[:4])
    look(browser, "flying")

    pods["Green"].kill()
    browser.shows(f"{pod('Green')} .state", "Missing")
    pods["Green"] = start_pod("Green")
    fly_a_while()
    browser.tap("nav [href='#map']")
    look(browser, "map")
    browser.tap("nav [href='#bay']")
    stop()

    # The second mission is broken off, and the same four fly it again.
    browser.tap("#start")
    browser.shows("#summary", "Mission 2:")
    fly_a_while()
    host.wait_until("a draft", lambda: drafted_seconds() >= 0)
    host.kill()
    browser.shows("#lost", "does not answer")
    host = start_host()
    browser.shows("#lost", [])
    browser.shows(".pod .next bdi", CUSTOMERS[4:])
    browser.shows(".pod .state", ["Waiting", "Ready", "Ready", "Ready"])
    browser.tap("#start")
    browser.shows("#summary", "Mission 2:")
    fly_a_while()
    stop()

    browser.tap("nav [href='#missions']")
    browser.shows(".mission:nth-child(3) h3", "Free")
    first, broken, second = sheets()
    assert [results["finished"] for results in sheets()] == [True, False, True]
    assert {(results["site"], results["map"]) for results in sheets()} == {("High Street", "city")}
    assert crew(first) == dict(zip(PODS, CUSTOMERS[:4]))
    assert crew(broken) == crew(second) == dict(zip(PODS, CUSTOMERS[4:]))
    assert len(first["pilots"]) == 6 and not any(pilot["left"] for pilot in first["pilots"])
    flown = {pilot["callsign"]: (pilot["vehicle"], pilot["experience"], pilot["mode"])
             for results in (first, second) for pilot in results["pilots"]}
    assert flown["Ace"] == ("thor", "rookie", "adv")
    assert flown["Émile"] == ("bhk1", "standard", "bas")
    assert set(browser.texts(".mission:nth-child(3) li > bdi")) == set(CUSTOMERS[:4])
    look(browser, "missions")

    browser.run("""const printer = document.getElementById("printer");
        printer.addEventListener("load", () => { printer.contentWindow.print = () => {
            window.printed = [...printer.contentDocument.querySelectorAll(".person h1")]
                .map((it) => it.textContent); }; })""")
    browser.tap(".mission:nth-child(3) .print")
    printed = wait_until("the sheet to be printed", lambda: browser.run("return window.printed"))
    assert set(printed) == set(CUSTOMERS[:4])
    replay = browser.run("return document.querySelector('.mission .replay').getAttribute('href')")
    assert host.request("GET", replay)[2] == max(Path("home/results").glob("*.replay")).read_bytes()

    browser.tap("nav [href='#league']")
    browser.shows("#league h3", ["Mech combat: 2 missions"])
    assert sorted(browser.texts("#league bdi")) == sorted(CUSTOMERS)
    look(browser, "league")
    assert browser.errors() == []

    host.quit()
    league = json.loads(podbay("league", "home/results", "--json").out)
    assert {row["callsign"]: row["missions"] for row in league["games"]["mech"]["standings"]} == (
        dict.fromkeys(CUSTOMERS, 1))
    for run in read("printed").splitlines():
        has(r"^--quiet\|(.*)\.html\|\1\.json\|\1\.replay\|$", run)
    assert len(read("printed").splitlines()) == 2
    records = [read(path) for path in Path("home/regulars").glob("*.txt")]
    assert [re.findall(r"(?m)^missions .*", record) for record in records] == [["missions 1"]] * 8
    assert not Path("Red/pilots").exists() and tree("Red/results") == {}
