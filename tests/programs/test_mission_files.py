"""The language of mission files: what its lines do, and what is said of bad ones."""

import pytest

from support.checks import count, has, lacks
from support.files import DATA, DOCS, lines, read, write
from support.missions import sim
from support.tutorials import follow

START = lines("map range", "nav Ford at 0 200", "nav Far at 600 0", "player thor at 0 0")
TANK = lines("force Tank enemy", "machine tank at 0 900")
LATE_TANK = lines("force Tank enemy later", "machine tank at 0 900")
LORRY = lines("force Lorry friend", "machine truck at 40 0")
REACH = 'objective go "Go" reach Ford\n'
NEVER = 'objective far "Go far" reach Far\n'
MOUNT = ("--mount", "mod")


def fly(podbay, mission, *script, setup="pilot a thor"):
    write("mod/mission/t.txt", START + mission)
    return sim(podbay, lines("mission t", setup, *script), *MOUNT)


def test_the_tutorial_makes_a_mission_that_a_bot_wins_and_an_idler_loses(podbay):
    result = follow(podbay, read(DOCS / "writing-missions.md"))
    said = result.out + result.err
    has(r"milk_run.txt:\d+: nothing can finish the objective 'deliver': no order sends", said)
    has(r"milk_run.txt:\d+: no trigger that can fire brings in the force 'Raider'", said)
    assert count("There is more to do|no defects", said) == 2
    assert [line for line in result.lines if "outcome" in line] == [
        "world.outcome=won", "world.outcome=lost"]
    has(r"^milk_run +mech +campaign\b", podbay("list", "missions", *MOUNT).out)


def test_reaching_the_last_objective_wins_and_soon_ends_the_mission(podbay):
    fly(podbay, REACH, "expect world.outcome == open", "axis a throttle 1",
        "until world.outcome == won", "expect a.y ~ 160 1", "expect world.objective.go == done",
        "expect world.over == 0", "wait 4", "expect world.over == 1")


@pytest.mark.parametrize("mission, script", [
    pytest.param("time 2\n" + REACH, ["wait 2"], id="the time runs out"),
    pytest.param(REACH, ["damage a center_torso 9999", "wait 1"], id="the player dies"),
    pytest.param(LORRY + REACH + 'objective keep "Keep" protect Lorry\n',
                 ["damage Lorry hull 999", "wait 1"], id="what is protected dies"),
    pytest.param(LORRY + REACH + 'objective take "Take" escort Lorry to Ford later\n',
                 ["damage Lorry hull 999", "wait 1"], id="a hidden objective becomes impossible"),
    pytest.param(TANK + 'objective kill "Kill" destroy Tank\nwhen time 1\nremove Tank\n',
                 ["wait 2"], id="the quarry gets away"),
])
def test_a_mission_that_cannot_be_won_is_lost(podbay, mission, script):
    fly(podbay, mission, "expect world.outcome == open", *script, "expect world.outcome == lost")


def test_an_optional_objective_decides_nothing(podbay):
    fly(podbay, LORRY + REACH + 'objective keep "Keep" protect Lorry optional\n',
        "damage Lorry hull 999", "axis a throttle 1", "until world.outcome == won",
        "expect world.objective.keep == failed")


def test_a_place_is_held_only_while_no_enemy_is_in_it(podbay):
    mission = lines("nav Here at 0 0 radius 100", "force Tank enemy", "machine tank at 0 60",
                    'objective hold "Hold" hold Here 3', "when time 0", "weapons Tank hold")
    fly(podbay, mission, "wait 6", "expect world.outcome == open", "damage Tank hull 999",
        "wait 2.8", "expect world.outcome == open", "wait 0.4", "expect world.outcome == won")


@pytest.mark.parametrize("condition, before, cause", [
    ("time 2", ["wait 1.9"], ["wait 0.2"]),
    ("player in Ford", ["axis a throttle 1", "until a.y > 155"], ["until a.y > 161"]),
    ("player near Lorry 30", ["wait 1"], ["axis a stick_x 1", "until a.heading < -85",
                                          "axis a stick_x 0", "axis a throttle 0.3", "wait 6"]),
    ("player.speed > 20 for 2", ["axis a throttle 1", "until a.speed > 20", "wait 1.8"],
     ["wait 0.4"]),
    ("destroyed Tank", ["damage Tank hull 5"], ["damage Tank hull 999", "wait 0.1"]),
    ("event shot of player part ppc1", ["tap a 0x47", "wait 1"], ["tap a 0x40", "wait 0.1"]),
    ("event damage of Tank times 2", ["damage Tank hull 1", "wait 1"], ["damage Tank hull 1"]),
    ("player.crouching == 1 and not player.thermal.active == 1", ["tap a 0x12", "tap a 0x13"],
     ["tap a 0x12"]),
    ("not player selects ppc1", ["wait 1"], ["key a Y down", "key a Y up"]),
    ("player groups ppc1 on 0x47", ["wait 1"],
     ["key a G down", "tap a 0x47", "key a G up", "wait 0.1"]),
])
def test_a_trigger_fires_when_its_condition_comes_to_hold(podbay, condition, before, cause):
    fly(podbay, TANK + LORRY + NEVER + lines(f"when {condition}", "win"),
        *before, "expect world.outcome == open", *cause, "expect world.outcome == won")


def test_then_waits_for_the_trigger_before_it_and_for_quiet(podbay):
    mission = lines("when time 3", 'say Control "Twenty letters long."', "then quiet",
                    "then wait 1", "win")
    fly(podbay, NEVER + mission, "until world.outcome == won", "expect world.time ~ 6.38 0.1")


def test_triggers_work_the_mech_and_its_lamps(podbay):
    mission = lines("when time 1", "set player.ppc1.temperature 900", "harm player left_leg 0.8",
                    "set player.ppc1.generator d", 'point 0x12 "look"',
                    "when time 2", "repair player", "point none", "weapons player hold")
    fly(podbay, NEVER + mission, "expect a.lamp.0x12 != 0x3C", "wait 1.1",
        "expect a.ppc1.temperature > 800", "expect a.left_leg.level == 0.8",
        "expect a.ppc1.generator == d", "wait 1", "expect a.left_leg.level == 0", "wait 5",
        "tap a 0x40", "wait 1", "expect a.ppc1.shots == 0")


def test_harm_at_the_start_is_no_event(podbay):
    mission = lines("when time 0", "harm player left_arm 1", "when time 1",
                    "harm player right_arm 1", "when event zone_lost", "win")
    fly(podbay, NEVER + mission, "wait 0.5", "expect a.left_arm.level == 1",
        "expect world.outcome == open", "wait 1", "expect world.outcome == won")


def test_a_bot_clears_the_place_that_it_is_to_hold(fast_podbay):
    mission = lines("nav Here at 0 0 radius 300", "force Depot friend", "machine depot at 0 200",
                    "force Tank enemy", "machine tank at 0 240",
                    'objective hold "Hold" hold Here 3', "when time 0", "order Tank wait")
    fly(fast_podbay, mission, "until world.outcome == won", setup="pilot a thor bot=1")


def test_a_button_that_is_pointed_at_flashes(podbay):
    lamps = fly(podbay, NEVER + lines("when time 1", 'point 0x12 "look"', "then wait 1",
                                      "point none"),
                *["wait 0.8", "print a.lamp.0x12"] * 3).lines
    assert lamps[0] == lamps[2] != lamps[1]


def test_forces_come_obey_change_sides_and_go(podbay):
    mission = lines("when time 1", "bring Tank", "weapons Tank hold", "order Tank run Ford",
                    "when Tank in Ford", "turn Tank friend", "then wait 1", "remove Tank")
    fly(podbay, LATE_TANK + NEVER + mission, "expect Tank.alive == 0", "wait 1.1",
        "expect Tank.alive == 1", "until Tank.team == 1", "expect Tank.y ~ 240 2",
        "expect a.damage_taken == 0", "wait 1.1", "expect Tank.alive == 0")


def test_quiet_binds_a_bot_and_not_a_person(podbay):
    mission = lines("force Tank enemy", "machine tank at 0 150") + NEVER + lines(
        "when time 0", "weapons player quiet", "weapons Tank quiet")
    fly(podbay, mission, "wait 8", "expect a.damage_dealt == 0", "expect a.damage_taken == 0",
        setup="pilot a thor bot=3")
    fly(podbay, mission, "wait 1", "tap a 0x40", "expect a.ppc1.shots == 1")


@pytest.mark.parametrize("machine", ["tank", "scout_car", "missile_carrier", "gun_turret",
                                     "laser_turret", "gunship", "jet"])
def test_each_armed_machine_does_harm_and_can_be_destroyed(fast_podbay, machine):
    mission = lines("force Foe enemy", f"machine {machine} at 0 250 heading 180",
                    'objective kill "Kill" destroy Foe')
    fly(fast_podbay, mission, "until a.damage_taken > 0")
    fly(fast_podbay, mission, "until world.outcome == won", setup="pilot a thor bot=3")


def test_a_building_stops_a_mech_until_it_falls(podbay):
    fly(podbay, lines("force Depot enemy", "machine depot at 0 70") + REACH, "axis a throttle 0.3",
        "wait 25", "expect a.y < 70", "damage Depot hull 9999", "until world.outcome == won")


@pytest.mark.parametrize("machine, line", [("depot", "drives speed 9 turn 9"),
                                           ("tank", "flies speed 9 turn 9 height 50")])
def test_a_machine_of_two_kinds_is_refused(podbay, machine, line):
    write("mod/machine/odd.txt", lines(f"include {machine}", line))
    write("mod/mission/t.txt", START + lines("force Odd enemy", "machine odd at 0 70") + REACH)
    podbay.refuses(1, "mod/machine/odd.txt:2: .*only one of 'building', 'drives' and 'flies'",
                   "sim", "-", *MOUNT, input="mission t\npilot a thor\n")


def test_difficulty_changes_the_forces_and_the_damage(fast_podbay):
    mission = lines("force Gun enemy", "machine laser_turret at 0 100 heading 180",
                    "machine truck at 90 900 from hard", "machine truck at 0 900 until easy", NEVER)
    seen = {level: [float(line.split("=")[1]) for line in fly(
        fast_podbay, mission, "until a.damage_taken > 0",
        'print a.damage_taken "Gun 2.alive" "Gun 3.alive"',
        setup=f"difficulty {level}\npilot a thor").lines] for level in ("easy", "normal", "hard")}
    assert [alive for _, *alive in seen.values()] == [[0, 1], [0, 0], [1, 0]]
    assert seen["easy"][0] == pytest.approx(0.45 * seen["normal"][0], 0.01)
    assert seen["hard"][0] == pytest.approx(1.35 * seen["normal"][0], 0.01)


def test_the_lance_follows_holds_and_attacks(fast_podbay):
    mission = lines("mate Tarn loki at 40 0", "force Mast enemy", "machine relay at 0 900") + NEVER
    fly(fast_podbay, mission, "key a 9 down", "expect Tarn.duty == hold", "axis a throttle 1",
        "until a.y > 300", "axis a throttle 0", "expect Tarn.y < 60", "tap a 0x22",
        "until Tarn.y > 200", "expect Mast.damage_taken == 0", "tap a 0x37", "key a 7 down",
        "until Mast.alive == 0", "expect Tarn.kills == 1", "until Tarn.duty == follow")


def test_each_pilot_takes_the_next_place_until_there_is_none(podbay):
    mission = "mate Tarn loki at 40 0 fixed\n" + REACH
    fly(podbay, mission, "expect a.x == 0", "expect b.x == 40", "expect b.team == a.team",
        setup="pilot a owens\npilot b loki")
    podbay.refuses(1, ":4: .*place", "sim", "-", *MOUNT,
                   input=lines("mission t", "pilot a thor", "pilot b loki", "pilot c thor"))


def test_a_snapshot_carries_a_mission_on(podbay):
    write("mod/mission/t.txt", read(DATA / "stored/mission.txt"))
    rest = lines("wait 30", "print world.hash")
    start = lines("mission t", "pilot a thor bot=3", "wait 20", "save s")
    whole = sim(podbay, start + rest, *MOUNT)
    assert sim(podbay, "load s\n" + rest, *MOUNT).out == whole.out


@pytest.mark.parametrize("saved", [
    pytest.param(lambda text: text.encode(), id="as it is"),
    pytest.param(lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), id="Windows"),
    pytest.param(lambda text: text.encode("utf-16"), id="UTF-16"),
    pytest.param(lambda text: text.upper().encode(), id="capitals"),
])
def test_the_stored_mission_is_won_however_it_was_saved(fast_podbay, saved):
    write("mod/mission/t.txt", saved(read(DATA / "stored/mission.txt")))
    has("no defects", fast_podbay("check-content", *MOUNT).out)
    sim(fast_podbay, lines("mission t", "pilot a thor bot=3", "until world.outcome == won"), *MOUNT)


@pytest.mark.parametrize("bad, cause", [
    ("nva Ford at 0 0", "unknown .*'nva'"),
    ("nav Ford at 1 1", "already named 'Ford'"),
    ("nav Away at 0 99999", "99999"),
    ("mate Tarn tohr at 9 9", "unknown .*'tohr'"),
    ("machine tank at 9 9", "a 'force' line must come first"),
    ("force A enemy\nmachine tnak at 9 9", "unknown machine 'tnak'"),
    ("force A enemy\nmachine depot at 0 90\nmachine tank at 0 90", "in a prop or against a cliff"),
    ("force A enemy later\nmachine depot at 0 90", "a building stands from the start"),
    ('objective go "Go" reach Frod', "unknown nav point 'Frod'"),
    ('objective go "Go" destroy Nobody', "unknown force 'Nobody'"),
    ('say Control "Hello"', "a 'when' line must come first"),
    ("then time 1", "the first is a 'when'"),
    ("when player.sped > 3", "sped"),
    ("when player.gait > walk", "compare it with == or !="),
    ("when event sneeze", "unknown event 'sneeze'"),
    ("when time 1\nharm player tail 1", "tail"),
    ("when time 1\nset player.score 9", "cannot set 'score'"),
    ("when time 1\nset player.condenser1.valve 9", "its range is 1 to 4"),
    ('when time 1\npoint Jump "jump"', "unknown control 'Jump'"),
    ("when time 1\nturn lance enemy", "the lance cannot change sides"),
    (f'when time 1\nsay Control "{"la" * 200}"', "1 to 203 bytes"),
    (REACH + TANK.strip(), "must come before the first objective"),
    ("when time 1\nhush\n" * 160 + "when time 1", "more than 160 triggers"),
], ids=lambda text: text[:24])
def test_a_bad_line_is_named_with_its_cause(podbay, bad, cause):
    text = START + bad + "\n"
    write("mod/mission/t.txt", text)
    podbay.refuses(1, rf"mod/mission/t.txt:{text.count(chr(10))}: .*{cause}",
                   "sim", "-", *MOUNT, input="mission t\npilot a thor\n")


@pytest.mark.parametrize("mission, line, finding", [
    ('objective do "Do" task\n', 5, "objective 'do': no trigger that can fire has a 'done'"),
    ('objective go "Go" reach Ford later\n', 5, "objective 'go': no trigger that can fire opens"),
    (LATE_TANK + 'objective kill "Kill" destroy Tank\n', 7, "'kill': .* brings its force"),
    (TANK + 'objective kill "Kill" destroy Tank count 2\n', 7, "its count is more"),
    (LORRY + 'objective take "Take" escort Lorry to Ford\n', 7, "no order sends"),
    ('time 60\nobjective hold "Hold" hold Ford 90\n', 6, "longer than the mission's time"),
    (lines('objective a "A" task', 'objective b "B" task', "when done a", "done b", "when done b",
           "done a"), 5, "nothing can finish the objective 'a'"),
    ("time 60\n" + REACH + "when time 90\nhush\n", 7, "can never happen"),
    (LORRY + 'objective keep "Keep" protect Lorry\n', 4, "nothing can win this mission"),
], ids=lambda value: str(value)[:24])
def test_the_check_finds_what_can_never_happen(fast_podbay, mission, line, finding):
    write("mod/mission/t.txt", START + mission)
    result = fast_podbay("check-content", *MOUNT, status=1)
    has(rf"mod/mission/t.txt:{line}: .*{finding}", result.out + result.err)


def test_the_check_finds_a_nav_point_that_cannot_be_walked_to(fast_podbay):
    def check(place, **options):
        write("mod/mission/t.txt", lines("map basin", f"nav Top at {place} radius 15",
                                         "player thor at 0 -300", 'objective go "Go" reach Top'))
        result = fast_podbay("check-content", *MOUNT, **options)
        return result.out + result.err
    has("t.txt:4: .*there is no way to its nav point", check("-110 350", status=1))  # On a mesa.
    lacks("no way", check("-110 230"))


@pytest.mark.parametrize("status, pattern, arguments", [
    (1, "unknown mission 'frist_notice'", ["--mission", "frist_notice"]),
    (1, "no/such.txt: there is no such", ["--mission", "no/such.txt"]),
    (1, "bad.txt:2: ", ["--mission", "bad.txt"]),
    (2, "takes no --map", ["--mission", "first_notice", "--map", "city"]),
    (2, "takes no --bots", ["--mission", "first_notice", "--bots", 3]),
    (2, "--difficulty needs --mission", ["--difficulty", "hard"]),
    (2, "take no number of teams", ["--rules", "waves", "--teams", 2]),
])
def test_flags_that_cannot_be_flown_are_refused(podbay, status, pattern, arguments):
    write("bad.txt", "map range\nplayer\n")
    podbay.fails(status, pattern, "play", *arguments)
