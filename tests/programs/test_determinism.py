"""One fight must end on the same hash in every build, drawn or not, and across a snapshot.

test_browser.py has the browser's build, which is clang's, and test_wine.py has that for Windows.
"""

import pytest

from support.builds import build
from support.files import lines
from support.missions import MECHS, VTVS, bots, final_hash, sim

pytestmark = pytest.mark.full

ENDING = lines("expect world.time == 120", "expect world.kills > 3", "print world.hash")


def line_up(seed=7):
    return f"map basin\nseed {seed}\n{bots(MECHS, 8)}"


def fight(preset, seed=7):
    return final_hash(build(preset).podbay, f"{line_up(seed)}wait 120\n{ENDING}")


def check_against_gcc_o2(preset, seconds_per_picture=5):
    """Straight through, from the snapshot that gcc -O2 saved half way, and while drawing."""
    podbay = build(preset).podbay
    expected = fight("gcc-O2")
    assert fight(preset) == expected
    sim(build("gcc-O2").podbay, f"{line_up()}wait 60\nsave half.snap\n")
    assert final_hash(podbay, f"load half.snap\nwait 60\n{ENDING}") == expected
    drawing = "".join(f"wait {seconds_per_picture}\nscreenshot p{i % 8} cockpit /dev/null\n"
                      for i in range(1, 120 // seconds_per_picture + 1))
    assert final_hash(podbay, line_up() + drawing + ENDING) == expected


def test_gcc_o2():
    check_against_gcc_o2("gcc-O2")


def test_sanitized():
    check_against_gcc_o2("sanitize")


@pytest.mark.long
@pytest.mark.parametrize("preset", ["gcc-O0", "gcc-O2", "clang-O0", "clang-O2", "sanitize"])
def test_every_build_agrees_when_drawn_each_second(preset):
    check_against_gcc_o2(preset, seconds_per_picture=1)


@pytest.mark.parametrize("others", [
    [], pytest.param(["gcc-O0", "clang-O0", "clang-O2"], marks=pytest.mark.long)])
def test_the_hover_game(podbay, fast_podbay, others):
    """A football match has all that a race has. Each build goes on from the last one's snapshot."""
    start = f"game vtv\nmap gauntlet\nrules football\n{bots(VTVS, 8)}"
    end = "expect world.kills > 3\nprint world.hash\n"
    expected = final_hash(fast_podbay, f"{start}wait 150\n{end}")
    sim(podbay, f"{start}save s.snap\n")
    presets = [*others, "sanitize", "gcc-O2"]
    for preset in presets:
        other = build(preset).podbay
        assert final_hash(other, f"{start}wait 150\n{end}") == expected, preset
        sim(other, f"load s.snap\nwait {150 // len(presets)}\nscreenshot p1 cockpit /dev/null\n"
                   "save s.snap\n")
    assert final_hash(podbay, f"load s.snap\n{end}") == expected


def test_the_seed_matters():
    assert fight("gcc-O2", seed=7) != fight("gcc-O2", seed=8)


@pytest.mark.long
def test_a_day_of_missions_on_one_host():
    build("soak", "soak").helper("soak")(24, env={"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"})


@pytest.mark.long
def test_many_seeds():
    for seed in range(1, 101):
        assert fight("clang-O2", seed) == fight("gcc-O2", seed), seed


@pytest.mark.long
def test_an_hour_of_64_bots_still_saves_and_loads(fast_podbay):
    sim(fast_podbay, lines(
        "map basin",
        *(f"pilot h{i} bhk1 bot=3" for i in range(1, 33)),
        *(f"pilot m{i} madcat bot=2" for i in range(1, 33)),
        *["wait 10", "save s.snap", "load s.snap"] * 360,
        "expect world.kills > 1000"))
