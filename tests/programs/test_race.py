"""Bots on every course, football, and what is refused in the hover game."""

import pytest

from support.bay import Host, sheet
from support.checks import count, has
from support.files import lines, only, read, write
from support.missions import COURSES, listed, sim

pytestmark = pytest.mark.full

# The vehicles that cannot climb a step of that course.
GROUNDED = {
    "gauntlet": {"armadillo"},
    "terraces": {"armadillo", "barge", "blkbrg", "bttlbrg", "bull", "roadblk", "vole"},
}


def check_that_it_finishes(podbay, course, vehicle, *skills):
    """There and back, with at most one crash, unless the game says that it cannot fly there."""
    is_grounded = vehicle in GROUNDED.get(course, ())
    podbay.refuses(1, "cannot climb" if is_grounded else "no display",
                   "play", "--game", "vtv", "--map", course, "--vehicle", vehicle)
    if is_grounded:
        return
    for skill in skills:
        write(f"{vehicle}-{skill}.sim", lines(
            "game vtv", f"map {course}", f"pilot a {vehicle} bot={skill}", "wait 170",
            "expect a.runs >= 2", "expect a.deaths <= 1"))
        podbay("sim", f"{vehicle}-{skill}.sim")


@pytest.mark.parametrize("course", COURSES)
def test_bots_finish_every_course(fast_podbay, course):
    for vehicle, skill in ("muon", 3), ("roadblk", 2), ("armadillo", 1):
        check_that_it_finishes(fast_podbay, course, vehicle, skill)


@pytest.mark.long
@pytest.mark.parametrize("course", COURSES)
def test_a_bot_finishes_every_course_in_every_vehicle_that_can_fly_it(fast_podbay, course):
    vehicles = listed(fast_podbay, "vehicles", "--game", "vtv")
    assert set(GROUNDED.get(course, ())) <= set(vehicles)
    for vehicle in vehicles:
        check_that_it_finishes(fast_podbay, course, vehicle, 1, 2, 3)


def four_minutes(course, rules, seed, vehicles):
    pilots = (f"pilot p{i} {vehicle} bot={1 + i // 2 % 3}"
              for i, vehicle in enumerate(vehicles.split()))
    return lines("game vtv", f"map {course}", f"rules {rules}", f"seed {seed}", "time 240",
                 *pilots, "wait 240")


def of_each_pilot(podbay, script, value):
    """Runs the script, and gives that number for each of its eight pilots."""
    names = " ".join(f"p{i}.{value}" for i in range(8))
    numbers = [float(line.split("=")[1]) for line in sim(podbay, f"{script}print {names}\n").lines]
    assert len(numbers) == 8
    return numbers


def test_bots_avoid_oncoming_traffic(fast_podbay):
    """Unarmed, so each crash is one of flying. They meet head on some 400 times."""
    crashes = 0
    for course in "trainer", "serpent", "pillars", "forks":
        race = four_minutes(course, "race", 1, "lepton muon speck flea bug bull neut blkspk")
        crashes += sum(of_each_pilot(fast_podbay, race, "deaths"))
    assert crashes <= 12


def football_scores(podbay, course, seed):
    match = four_minutes(course, "football", seed, "bug bug gator bull grunt ripper bttlbrg barge")
    return of_each_pilot(podbay, match + lines(
        "expect world.over == 1",
        "expect p0.role == runner", "expect p3.role == crusher", "expect p4.role == blocker",
        "expect p0.runs > 0", "expect p1.runs > 0",
        "expect p0.score > 0", "expect p1.score > 0"), "score")


def test_football_ends_with_points_on_both_sides(fast_podbay):
    scores = football_scores(fast_podbay, "serpent", seed=1)
    for one, other in (2, 6), (3, 7), (4, 5):
        assert scores[one] + scores[other] > 0, scores


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("course", sorted(set(COURSES) - {"range", "terraces"}))
def test_football_on_every_course(fast_podbay, course, seed):
    football_scores(fast_podbay, course, seed)


def test_roles_are_on_the_score_sheet_and_in_its_json(podbay):
    host = Host(podbay, "--game", "vtv", "--rules", "football", "--bots", 6, "--time", 1,
                "--missions", 1)
    host.tell("start")
    host.finish()
    roles = sorted(pilot["role"] for pilot in sheet()["pilots"])
    assert roles == 2 * ["blocker"] + 2 * ["crusher"] + 2 * ["runner"]
    for role in roles:
        has(f", {role}", read(only("home/results/*.html")))


def test_script_errors(podbay):
    match = "game vtv\nrules football\npilot a bug team=red role=runner\n"
    for script, pattern in [
        ("game vtv\npilot a thor", "2: the vehicle 'thor' is of the mech game"),
        ("pilot a puck", "1: the vehicle 'puck' is of the vtv game"),
        ("game vtv\nmap basin", "2: the map 'basin' is of the mech game"),
        ("game vtv\nrules teams", "2: the rules 'teams' is of the mech game"),
        ("game vtv\nmap serpnt", "2: .*did you mean 'serpent'"),
        ("game vtv\npilot a bug role=runner", "2: a role needs the rules 'football'"),
        (match + "pilot b bug team=red role=runner", "4: that team already has its runner"),
        (match + "pilot b bug team=blue\npilot c bug team=gold", "5: football has only two teams"),
        (match + "print a.laser.shots", "4: unknown system 'laser'"),
    ]:
        podbay.refuses(1, f"bad.sim:{pattern}", "sim", write("bad.sim", f"{script}\n"))


def test_course_errors(podbay):
    pillars = [f"pillar at 290 {across} width 32" for across in (-17, 17)]
    blocks = [f"block at 290 {across} width 36 length 4 height 20" for across in (-17, 17)]
    for pattern, *pieces in [
        ("bad.txt:4: a bend's radius must be at least its width", "left 90 radius 50"),
        ("bad.txt:4: a piece can rise or fall by 15%", "straight 100 rise 40"),
        ("bad.txt:4: .*distance into the last piece", "pillar at 400 0 width 5"),
        ("reaches into a goal zone", "pillar at 100 0 width 5", "straight 900"),
        ("no way past the obstacle 290 m along", *pillars, "straight 900"),
        ("quark cannot climb the 20 m step", *blocks, "straight 900"),
        ("quark cannot climb the 20 m step", "pit 10", "step 10", "step 10", "straight 900"),
        ("the canal runs into itself", "left 270 radius 100", "straight 600"),
    ]:
        write("mod/course/bad.txt",
              lines("look canal/mars", "start width 70", "straight 300", *pieces))
        podbay.refuses(1, pattern, "play", "--mount", "mod", "--map", "bad")


def test_a_new_vehicle_starts_near_the_crash(podbay):
    write("mod/course/wide.txt", lines("look canal/mars", "start width 220", "straight 5000"))
    write("mod/course/split.txt", lines("look canal/mars", "start width 60", "straight 5000",
                                        "island at 2400 0 width 30 length 2000"))
    for course in "wide", "split":
        sim(podbay, lines("game vtv", f"map {course}", "pilot a lepton x=200 y=4000",
                          "damage a hull 999", "wait 3.1", "expect a.along ~ 3970 15"),
            "--mount", "mod")


def test_check_content_enforces_the_preset_rules(podbay):
    write("mod/mapping/puck/stick.txt", "include puck/stick\npreset 3 booster1 laser - -\n")
    write("mod/mapping/lepton/rio.txt", "include lepton/rio\npreset 2 booster1 - lift_cut -\n")
    write("mod/mapping/bug/rio.txt", "include bug/rio\npreset 6 booster1 - - lift_cut\n")
    report = podbay.refuses(
        1, "mod/mapping/puck/stick.txt: in puck, preset 3 must have laser on the trigger",
        "check-content", "--mount", "mod").err
    has("in lepton, preset 2 must have lift_cut on the pinky", report)
    has("in bug, preset 6 must have lift_cut on the trigger", report)


def test_census(podbay):
    census = podbay("controls", "census", "--vehicle", "lepton")
    assert len(census.lines) == 72
    assert count("^0x(14|15|34|35)\tinert$", census.out) == 4
    has("^0x2C\t.*intercom.*talk", census.out)
    has("^0x2D\t.*intercom.*station", census.out)
    has("^0x19\tflying: preset 2", census.out)
    has("^0x29\tconfig_ready\\+config_on: lift_cut.configure", census.out)
    has("^0x40.*\tpreset6: lift_cut.fire", census.out)
