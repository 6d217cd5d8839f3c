"""Skill pays in a race, every gold can be won, every hull has a use, and so has every role."""

import re

import pytest

from support.checks import has
from support.files import CONTENT, DOCS, lines, read
from support.missions import COURSES, listed, sim

pytestmark = pytest.mark.full

# CI takes these two. The rest are for the long run.
SAMPLED = [pytest.param(course, marks=() if course in ("trainer", "pillars") else pytest.mark.long)
           for course in COURSES]


def row_in_the_manual(table):
    assert [line for line in table.lines if line not in read(DOCS / "balance.md").split("\n")] == []
    [heads, cells] = (line.split() for line in table.lines)
    return {head: int(cell.rstrip("%")) for head, cell in zip(heads[1:], cells[1:], strict=True)}


def family_of(vehicle):
    return has(r"^include hull/(\w+)", read(CONTENT / f"vehicle/{vehicle}.txt"))[1]


def seconds(cell):
    minutes, _, rest = cell.rpartition(":")
    return 60 * int(minutes or 0) + float(rest)


@pytest.mark.parametrize("course", SAMPLED)
def test_a_bot_beats_the_lazy_pilot_and_a_master_beats_that_bot(fast_podbay, course):
    row = row_in_the_manual(fast_podbay("duels", "racing", "--map", course))
    assert row["over_lazy"] > 0 and row["over_basic"] > 0
    assert row["skill_1"] < row["skill_2"] < row["3_master"]


@pytest.mark.parametrize("course", SAMPLED)
def test_every_role_earns_its_share_and_blockers_matter(fast_podbay, course):
    row = row_in_the_manual(fast_podbay("duels", "football", "--map", course))
    assert min(row["runner"], row["crusher"], row["blocker"]) >= 15
    assert row["no_blockers_lose"] >= 60


def test_every_gold_is_reached_and_five_hulls_have_a_course_of_their_own(fast_podbay):
    fastest = {}
    rows = [line.split() for line in fast_podbay("duels", "trials").lines[1:]]
    assert len(rows) == 7 * len(COURSES)
    for course, family, _, bot, gold, silver, bronze, lazy in rows:
        assert float(bot) <= float(gold) < float(silver) < float(bronze), (course, family)
        assert lazy == "-" or seconds(lazy) > float(silver), (course, family)
        fastest[course] = min(fastest.get(course, (999, "")), (float(bot), family))
    assert {course: family for course, (_, family) in fastest.items()} == {
        "trainer": "dart", "forks": "dart", "pillars": "dart", "range": "dart", "serpent": "wing",
        "locks": "disc", "tunnels": "beetle", "terraces": "spider", "gauntlet": "spider"}


def best_family(podbay, script_for):
    """The one family whose vehicle makes the script print the highest total."""
    def total(script):
        return sum(float(line.split("=")[1]) for line in sim(podbay, script).lines)
    results = [(total(script_for(vehicle)), family_of(vehicle))
               for vehicle in listed(podbay, "vehicles", "--game", "vtv")]
    [family] = {family for number, family in results if number == max(results)[0]}
    return family


def test_a_wedge_keeps_up_the_most_fire(fast_podbay):
    def shots_in_a_minute(vehicle):
        armed = re.findall("(?m)^system (gun|laser) ", read(CONTENT / f"vehicle/{vehicle}.txt"))
        return lines("game vtv", f"pilot a {vehicle}", "press a 0x20", "press a 0x22", "wait 60",
                     "print a.kills " + " ".join(f"a.{weapon}.shots" for weapon in armed))
    assert best_family(fast_podbay, shots_in_a_minute) == "wedge"


def test_a_barge_lasts_longest_under_fire(fast_podbay):
    assert best_family(fast_podbay, lambda vehicle: lines(
        "game vtv", "pilot a quark x=0 y=0 heading=0", f"pilot b {vehicle} x=0 y=30",
        "press a 0x40", "until b.deaths == 1", "print world.time")) == "barge"


def test_a_race_that_ends_just_short_of_a_goal_scores_that_run(fast_podbay):
    def score_after(wait):
        script = lines("game vtv", "map forks", "pilot a quark bot=3", "until a.runs == 4", wait,
                       "print a.score")
        return int(sim(fast_podbay, script).out.split("=")[1])
    at_the_last_goal, short, over = (score_after(wait) for wait in (
        "", "until a.to_go < 184", "until a.runs == 5"))
    assert short - at_the_last_goal > 0.9 * (over - at_the_last_goal)
