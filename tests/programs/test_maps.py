"""Bots on every map and course, and the contact sheets."""

import math
from pathlib import Path

import pytest

from support.checks import png_size
from support.missions import MAPS, MECHS, PLACES, bots, sim
from support.processes import run

pytestmark = pytest.mark.full

VTVS = ("quark", "gator", "dragon", "mule", "dark", "ripper", "skeeter", "tarantula")


def play_out(podbay, game, place, seed):
    """Twelve bots play for five minutes, and must get kills.

    None may stay on its feet within three metres of one spot for over ten seconds, even to shoot.
    """
    vehicles, state = (MECHS, "gait") if game == "mech" else (VTVS, "mode")
    names = " ".join(f"p{i}.x p{i}.y p{i}.alive p{i}.{state}" for i in range(12))
    script = f"game {game}\nmap {place}\nseed {seed}\n{bots(vehicles, 12)}"
    script += f"wait 0.5\nprint {names}\n" * 600 + "expect world.kills >= 3\n"
    values = [line.split("=")[1] for line in sim(podbay, script).lines]
    samples = [values[i:i + 4] for i in range(0, len(values), 4)]
    assert len(samples) == 12 * 600
    for pilot in range(12):
        spot, seconds_still = None, 0
        for step, (x, y, alive, gait) in enumerate(samples[pilot::12]):
            here = (float(x), float(y))
            if spot is None or alive == "0" or math.dist(here, spot) > 3:
                spot, seconds_still = here, 0
            elif gait != "down":
                seconds_still += 0.5
                assert seconds_still <= 10, f"p{pilot} is stuck at {here} after {step // 2} s"


@pytest.mark.parametrize("game, place", PLACES)
def test_bots_get_kills_and_are_never_stuck(fast_podbay, game, place):
    play_out(fast_podbay, game, place, seed=1)


@pytest.mark.long
@pytest.mark.parametrize("seed", [2, 3, 4, 5, 6])
@pytest.mark.parametrize("game, place", PLACES)
def test_bots_are_never_stuck_with_other_seeds(fast_podbay, game, place, seed):
    play_out(fast_podbay, game, place, seed)


@pytest.mark.long
def test_contact_sheets(fast_podbay):
    sheets = fast_podbay("sheets", "here", "--detail", "low").lines
    assert [(sheet, png_size(sheet)) for sheet in sheets] == [
        ("here/mech-vehicles.png", (1920, 640)),
        ("here/mech-canopies.png", (1920, 1280)),
        ("here/mech-vehicles-night.png", (1920, 640)),
        ("here/mech-canopies-night.png", (1920, 1280)),
        ("here/mech-maps.png", (2880, 1600)),
        ("here/vtv-vehicles.png", (2400, 2560)),
        ("here/vtv-canopies.png", (1920, 1280)),
        ("here/vtv-vehicles-night.png", (2400, 2560)),
        ("here/vtv-canopies-night.png", (1920, 1280)),
        ("here/vtv-maps.png", (2880, 1600))]
    run("pamdice", "-width", 480, "-height", 320, "-outstem", "tile",
        input=run("pngtopnm", "here/mech-maps.png").data)
    different = len({tile.read_bytes() for tile in Path().glob("tile_*")})
    assert different == len(MAPS) * 3 + 1  # Each in three lights, and the spare ones are black.
