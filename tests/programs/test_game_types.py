"""Kills, hill, beacon, survival and waves."""

import pytest

from support.bay import Host, sheet, start_pod
from support.files import lines
from support.missions import MAPS, MECHS, bots, sampled, sim

CONTESTS = ["kills", "hill", "beacon", "survival"]


def values(podbay, script, names):
    printed = sim(podbay, script + lines("print " + " ".join(f'"{name}"' for name in names)))
    return [float(line.split("=")[1]) for line in printed.lines]


def of_bots(value, count):
    return [f"p{i}.{value}" for i in range(count)]


@pytest.mark.full
@pytest.mark.parametrize("place", sampled(MAPS))
@pytest.mark.parametrize("rules", CONTESTS)
def test_both_sides_score_on_every_map(fast_podbay, rules, place):
    def play(teams):
        script = lines(f"map {place}", f"rules {rules}", f"teams {teams}", "time 600")
        return values(fast_podbay, script + bots(MECHS, 8) + "until world.over == 1\n",
                      of_bots("score", 8) + of_bots("team", 8))
    found = play(2)
    pilots = list(zip(found[:8], found[8:], strict=True))
    for team in 1, 2:
        assert sum(score for score, own in pilots if own == team) > 0
    assert sum(score > 0 for score in play(0)[:8]) >= 2


@pytest.mark.full
@pytest.mark.parametrize("place", MAPS)
def test_waves_grow_and_both_sides_score_on_every_map(fast_podbay, place):
    script = lines(f"map {place}", "rules waves", "time 600") + bots(MECHS, 4)
    wave, raider, *scores = values(fast_podbay, script + "until world.over == 1\n",
                                   ["world.round", "Raider 1.score", *of_bots("score", 4)])
    assert wave > 1 and raider > 0 and min(scores) > 0


def duel(rules, *script):
    return lines(f"rules {rules}", "pilot a madcat x=0 y=600 heading=0",
                 "pilot b bhk1 x=0 y=700 heading=180", *script)


def test_only_kills_count(podbay):
    sim(podbay, duel("kills", "wait 1", "tap a 0x40", "until b.damage_taken > 0",
                     "expect a.score == 0", "damage b center_torso 9999", "wait 1",
                     "expect a.score == 1", "expect b.score == 0"))


@pytest.mark.parametrize("rules", ["hill", "beacon"])
def test_a_bot_goes_for_the_prize_and_scores_a_point_a_second(podbay, rules):
    sim(podbay, lines(f"rules {rules}", "pilot a owens bot=2", "until world.holder == a",
                      "expect a.score == 0", "wait 10.5", "expect a.score == 10",
                      "damage a center_torso 9999", "wait 2", "expect world.holder == none",
                      "expect a.score == 10"))


def test_the_beacon_slows_its_carrier(podbay):
    sim(podbay, lines("rules beacon", "pilot a owens bot=2", "until a.speed > 60",
                      "until world.holder == a", "wait 8", "expect a.speed <= 34"))


def test_the_dead_wait_for_the_next_round(podbay):
    sim(podbay, duel("survival", "pilot c thor x=600 y=0", "damage b center_torso 9999", "wait 30",
                     "expect b.alive == 0", "damage c center_torso 9999", "wait 1",
                     "expect a.score == 3", "until world.round == 2", "expect b.alive == 1",
                     "expect c.alive == 1"))


def test_one_who_does_nothing_loses_to_the_waves(fast_podbay):
    sim(fast_podbay, lines("map basin", "rules waves", "time 600", "pilot a sunder",
                           "until world.over == 1", "expect world.outcome == lost",
                           "expect a.alive == 0"))


def test_defenders_who_leave_no_place_for_attackers_win_nothing(fast_podbay):
    pilots = lines(*(f"pilot p{i} owens" for i in range(64)))
    sim(fast_podbay, lines("rules waves", "time 30") + pilots + lines(
        "until world.over == 1", "expect world.outcome == lost", "expect p0.score == 0"))


def test_teams_fill_evenly(podbay):
    script = lines("rules hill", "teams 3") + bots(MECHS, 7)
    assert sorted(values(podbay, script, of_bots("team", 7))) == [1, 1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize("rules", [*CONTESTS, "waves"])
def test_each_is_hosted_and_has_its_score_sheet(fast_podbay, rules):
    teams = () if rules == "waves" else ("--teams", 3)
    host = Host(fast_podbay, "--map", "range", "--rules", rules, *teams, "--bots", 5, "--time", 2,
                "--wait-for", 1, "--missions", 1)
    host.ends_alike(start_pod(fast_podbay, host.address, "a", "--bot", 2))
    results = sheet()
    assert (results["rules"], results["finished"], len(results["pilots"])) == (rules, True, 6)
    assert len(results["teams"]) == (3 if teams else 1)
