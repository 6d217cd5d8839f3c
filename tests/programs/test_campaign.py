"""The game's own lessons and missions. The lessons are flown in tests/missions/academy."""

import re

import pytest

from support.bay import Host, sheet, start_pod
from support.checks import count, has, lacks
from support.files import CONTENT, ROOT, lines, only, read, write
from support.missions import MAPS, sim

TEXTS = {path.stem: read(path) for path in sorted((CONTENT / "mission").glob("*.txt"))}
SEEDS = range(1, 10)


def game_of(mission):
    return "vtv" if count("^game vtv", TEXTS[mission]) else "mech"


def series(keyword):
    numbered = [(game_of(name), int(found[1]), name) for name, text in TEXTS.items()
                if (found := re.search(rf"^{keyword} (\d+)", text, re.MULTILINE))]
    return [name for *_, name in sorted(numbered)]


LESSONS, CAMPAIGN = series("lesson"), series("campaign")


def word_after(keyword, mission):
    return has(rf"^{keyword} (\w+)", TEXTS[mission])[1]


def outcome(podbay, mission, seed=1, difficulty="normal", bot=""):
    printed = sim(podbay, lines(f"mission {mission}", f"seed {seed}", f"difficulty {difficulty}",
                                f"pilot a {word_after('player', mission)} {bot}",
                                "until world.over == 1", "print world.outcome")).out
    return has("^world.outcome=(won|lost)$", printed)[1]


def wins(podbay, mission, skill):
    return sum(outcome(podbay, mission, seed, bot=f"bot={skill}") == "won" for seed in SEEDS)


def test_the_list_has_the_lessons_and_then_twelve_missions_on_every_map(podbay):
    assert [line.split()[:3] for line in podbay("list", "missions").lines] == [
        *([name, "mech", "lesson"] for name in LESSONS[:9]),
        *([name, "mech", "campaign"] for name in CAMPAIGN),
        *([name, "vtv", "lesson"] for name in LESSONS[9:])]
    assert len(LESSONS) == 14 and len(CAMPAIGN) == 12
    assert {word_after("map", name) for name in CAMPAIGN} == set(MAPS) - {"range"}


def test_the_first_lesson_is_in_a_mech_that_twists(podbay):
    sim(podbay, lines(f"mission {LESSONS[0]}", "pilot a bhk1", "key a Q down", "wait 1",
                      "expect a.twist > 10", "expect a.turn_rate == 0"))


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_lesson_has_a_script_that_passes_by_the_controls_and_one_that_fails(lesson):
    for kind, result in ("passed", "won"), ("ignored", "lost"):
        script = read(ROOT / f"tests/missions/academy/{lesson}_{kind}.sim")
        has(f"^mission {lesson}$", script)
        has(f"^expect world.outcome == {result}$", script)
        lacks(r"^damage |^pilot .*\b(bot|x|y)=", script)


@pytest.mark.full
@pytest.mark.parametrize("mission", TEXTS)
def test_doing_nothing_wins_nothing(fast_podbay, mission):
    for difficulty in ("easy", "normal", "hard") if mission in CAMPAIGN else ("normal",):
        assert outcome(fast_podbay, mission, difficulty=difficulty) == "lost"


@pytest.mark.full
@pytest.mark.parametrize("mission", CAMPAIGN)
def test_a_good_bot_wins_on_most_seeds(fast_podbay, mission):
    assert wins(fast_podbay, mission, 3) > len(SEEDS) / 2


@pytest.mark.full
@pytest.mark.parametrize("mission", CAMPAIGN[-3:])
def test_a_poor_bot_loses_the_last_ones(fast_podbay, mission):
    assert wins(fast_podbay, mission, 1) <= len(SEEDS) / 4


@pytest.mark.full
@pytest.mark.parametrize("mission", TEXTS)
def test_nothing_is_loaded_during_a_mission(fast_podbay, mission):
    vehicle = "thor" if game_of(mission) == "mech" else "quark"
    sim(fast_podbay, lines(f"mission {mission}", f"pilot a {vehicle} bot=3", "wait 60",
                           "screenshot a cockpit a.png"), "--set", "resource_errorInGame=2")


def test_a_bay_is_given_a_mission_by_a_flag_by_its_file_and_by_an_order(podbay):
    first, second, third = CAMPAIGN[:3]
    host = Host(podbay, "--mission", first, "--difficulty", "hard")
    host.tell("difficulty easy")
    host.says(f"Next: mission {first}, easy")
    host.tell(f"mission {second}", "mission none")
    host.says(f"Next: mission {second}, easy")
    host.says(f"Next: mech {word_after('map', second)}")
    host.quit()

    host = Host(podbay, "--bay", write("bay.txt", f"mission {third}\n"), "--wait-for", 2,
                "--missions", 1)
    pods = [start_pod(podbay, host.address, callsign, "--bot", 2) for callsign in "ab"]
    host.lists("b, .*flying")
    host.tell("stop")
    host.finish()
    for pod in pods:
        pod.finish()
    results = sheet()
    assert (results["mission"], results["medal"]) == (third, "none")
    assert {pilot["callsign"] for pilot in results["pilots"] if not pilot["bot"]} == {"a", "b"}
    assert count('class="sheet person"', read(only("home/results/*.html"))) == 2
