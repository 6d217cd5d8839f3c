"""Mission scripts, and what they print."""

import re

import pytest

MECHS = ("bhk1", "madcat", "owens", "loki", "vulture", "thor", "avatar", "sunder")
VTVS = ("bug", "blkspk", "gator", "bttlbrg", "dark", "grunt", "skeeter", "bull")

# test_commands.py checks that the game has these and no others.
MAPS = ["basin", "caldera", "city", "forest", "glacier", "gorge", "quarry", "range", "strand"]
COURSES = ["forks", "gauntlet", "locks", "pillars", "range", "serpent", "terraces", "trainer",
           "tunnels"]
PLACES = [("mech", name) for name in MAPS] + [("vtv", name) for name in COURSES]


def sampled(cases):
    """For parametrize: all but every third are left to the long run."""
    return [pytest.param(*(case if isinstance(case, tuple) else [case]),
                         marks=[pytest.mark.long] if number % 3 else [])
            for number, case in enumerate(cases)]


def sim(podbay, script, *options):
    return podbay("sim", "-", *options, input=script)


def bots(vehicles, count):
    """Script lines for the pilots p0, p1..., who take the vehicles and the three skills in turn."""
    return "".join(f"pilot p{i} {vehicles[i % len(vehicles)]} bot={1 + i % 3}\n"
                   for i in range(count))


def listed(podbay, *arguments):
    """The names that `podbay list` gives."""
    names = [line.split()[0] for line in podbay("list", *arguments).lines]
    assert names
    return names


def final_hash(podbay, script):
    """Runs a script that prints world.hash and nothing else."""
    printed = sim(podbay, script).out
    assert re.fullmatch(r"world\.hash=[0-9a-f]{16}\n", printed), printed
    return printed
