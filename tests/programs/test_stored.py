"""What a released version stored still opens.

unit/test_stored.c has the settings and pilots, and test_results.py the score sheets.
"""

import pytest

from support.bay import Host, sheet
from support.checks import has
from support.files import DATA, lines, read
from support.missions import sim

STORED = DATA / "stored"


def test_bindings(podbay):
    kept = read(STORED / "CONTROLS.MAP").replace("button 64", "button 0x40").splitlines()
    printed = podbay("controls", "check", STORED / "CONTROLS.MAP").lines
    assert printed
    assert sorted(printed) == sorted(line for line in kept if not line.startswith("#"))


def test_a_mod_loose_and_packed(podbay):
    script = lines("pilot a sprinter", "axis a throttle 1", "wait 10", "expect a.speed > 80")
    sim(podbay, script, "--mount", STORED / "mod")
    sim(podbay, script, "--mount", STORED / "packed-mod")


def test_a_bay_file(podbay):
    host = Host(podbay, "--bay", STORED / "bay.txt", "--missions", 1, "--results", "sheets")
    host.tell("list")
    host.says("pod Blue is missing")
    has("High Street: lobby, mech caldera", host.out)
    host.tell("start")
    host.finish()
    results = sheet("sheets")
    assert (results["map"], results["rules"], results["seconds"]) == ("caldera", "teams", 2)
    assert len(results["pilots"]) == 3


@pytest.mark.parametrize("name, values", [
    ("mech", "Ace.x=-24.690 Ace.y=108.710 Ace.score=974 Bolt.deaths=1 Cy.heading=-12.080 "
             "Ace.myomers.temperature=319.000 world.kills=1"),
    ("vtv", "Ace.x=-223.720 Ace.y=2603.070 Ace.score=375 Bolt.speed=424.500 Cy.runs=0 "
            "Ace.to_go=1323.390"),
])
def test_a_replay(podbay, name, values):
    """The values are those of the live missions, rounded."""
    names = ",".join(word.partition("=")[0] for word in values.split())
    result = podbay("review", STORED / f"{name}.replay", "--at", 31, "--print", names,
                    "--screenshot", "a.png")
    assert (result.lines, result.err) == ([values], "")
