"""Replays with no window: what they keep, what they survive, and what `review` makes of them."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest

from support.bay import Host, await_draft, sheet, sheets, start_pod
from support.checks import has, png_size
from support.files import CONTENT, DATA, MIB, lines, only, read, resize, write
from support.missions import sim
from support.namespaces import Mounts
from support.pictures import Picture
from support.processes import run

STORED = DATA / "stored/mech.replay"
SMALL = ("--size", "640x360")
SIDES = {
    "mech": lines("map quarry", "replay a.replay", "pilot a madcat bot=3 x=0 y=0",
                  "pilot b thor bot=3 x=40 y=120", "pilot c owens bot=2", "pilot d loki bot=3"),
    "vtv": lines("game vtv", "map locks", "replay a.replay", "pilot a quark bot=3",
                 "pilot b gator bot=2", "pilot c lepton bot=3", "pilot d puck bot=1"),
}
# Each with the rounding that docs/replays.md states.
EITHERS = {"a.x": 0.01, "b.y": 0.01, "c.heading": 0.01, "a.speed": 0.1, "a.score": 0,
           "d.score": 0, "b.deaths": 0, "a.throttle": 0.002, "a.lamp.0x40": 0, "world.kills": 0}
VALUES = {"mech": {**EITHERS, "a.myomers.temperature": 1, "b.twist": 0.01, "a.target": 0},
          "vtv": {**EITHERS, "a.to_go": 0.01, "c.runs": 0, "a.mode": 0}}
PRINTING = 0.001  # Values are printed to this.


def record(podbay, game, seconds, count, line_at):
    """Runs the line at so many random ticks. Gives their times, and what was printed."""
    ticks = sorted(random.Random(count).sample(range(1, seconds * 60), count))
    script = "".join(lines(f"wait {(tick - before) / 60}", line_at(tick / 60))
                     for before, tick in zip([0, *ticks], ticks))
    return [tick / 60 for tick in ticks], sim(podbay, SIDES[game] + script).lines


def printed(podbay, replay, names, *arguments):
    return podbay("review", replay, "--print", names, *arguments).out.strip()


def seconds_of(podbay, replay):
    return float(printed(podbay, replay, "world.time").partition("=")[2])


def picture_of(podbay, replay, *arguments):
    podbay("review", replay, "--screenshot", "shot.png", *arguments)
    return Picture.open("shot.png")


@pytest.mark.parametrize("game", SIDES)
def test_values_at_50_instants_are_those_of_the_live_mission(fast_podbay, game):
    rounding = VALUES[game]
    times, live = record(fast_podbay, game, 120, 50, lambda _: "print " + " ".join(rounding))
    replayed = [word for time in times for word in
                printed(fast_podbay, "a.replay", ",".join(rounding), "--at", time).split()]
    assert len(live) == len(replayed) == 50 * len(rounding)
    for was, now in zip(live, replayed):
        name, _, value = was.partition("=")
        if rounding[name]:
            assert float(now.removeprefix(f"{name}=")) == pytest.approx(
                float(value), abs=rounding[name] + PRINTING), name
        else:
            assert now == was


@pytest.mark.parametrize("count", [pytest.param(4, marks=pytest.mark.full),
                                   pytest.param(50, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", SIDES)
def test_the_cockpit_looks_as_it_did(fast_podbay, game, count):
    times, _ = record(fast_podbay, game, 120, count,
                      lambda time: f"screenshot a cockpit {time}.png")
    unlike = [picture_of(fast_podbay, "a.replay", "--at", time)
              .thousandths_unlike(Picture.open(f"{time}.png"), by=32) for time in times]
    assert max(unlike) < 20


def test_it_shows_the_same_fight_after_the_tuning_a_vehicle_and_the_map_have_changed(fast_podbay):
    script = SIDES["mech"] + lines("wait 20", "print a.x b.score")
    fight = sim(fast_podbay, script).out
    shutil.move("a.replay", "old.replay")

    def look():
        return (printed(fast_podbay, "old.replay", "a.x,b.score,a.ac1.shots"),
                *(picture_of(fast_podbay, "old.replay", "--camera", camera, *SMALL).samples
                  for camera in ("cockpit", "chase", "map")))
    before = look()
    changes = {
        "tuning/mech.txt": read(CONTENT / "tuning/mech.txt").replace("damage 1", "damage 3"),
        "vehicle/madcat.txt": read(CONTENT / "vehicle/madcat.txt").replace("top 56", "top 40"),
        "map/quarry.txt": read(CONTENT / "map/range.txt")}
    for name, text in changes.items():
        write(f"home/mods/new/{name}", text)
        fight, earlier = sim(fast_podbay, script).out, fight
        assert fight != earlier, f"{name} changed nothing"
    assert look() == before


def test_it_carries_its_mod_to_a_machine_that_lacks_it(fast_podbay):
    write("mod/model/slab.obj", lines("v -9 0 0", "v 9 0 0", "v 0 0 30", "f 1 2 3", "f 3 2 1"))
    write("mod/prop/slab.txt", lines("model slab", "solid box at 0 0 15 size 18 1 30"))
    write("mod/map/yard.txt", read(CONTENT / "map/range.txt") + "prop slab at 0 60\n")
    sim(fast_podbay, lines("map yard", "replay a.replay", "pilot a sprinter x=0 y=0 heading=0",
                           "wait 3", "screenshot a main live.png"),
        "--mount", "mod", "--mount", DATA / "stored/mod")
    shutil.rmtree("mod")
    seen = picture_of(fast_podbay, "a.replay", "--camera", "main")
    assert seen.thousandths_unlike(Picture.open("live.png"), by=32) == 0


def test_a_script_that_fails_before_its_mission_leaves_the_old_replay(podbay):
    shutil.copy(STORED, "a.replay")
    podbay.refuses(1, "nonsense", "sim", "-", input=lines("replay a.replay", "nonsense"))
    podbay.refuses(1, "<stdin>:1: gone", "sim", "-", input=lines("replay gone/a.replay"))
    assert Path("a.replay").read_bytes() == STORED.read_bytes()


def test_a_mission_with_objectives_is_kept(podbay):
    names = "world.outcome,a.x"
    live = sim(podbay, lines("mission first_notice", "replay a.replay", "pilot a thor", "wait 2",
                             "print " + names.replace(",", " "))).lines
    assert printed(podbay, "a.replay", names).split() == live
    picture_of(podbay, "a.replay", "--tv", *SMALL)


def test_a_host_and_its_pod_each_keep_one_beside_the_sheet(podbay):
    host = Host(podbay, "--map", "range", "--bots", 2, "--time", 2, "--missions", 1)
    host.ends_alike(start_pod(podbay, host.address, "a", "--bot", 3, "--results", "own"))
    for folder in "home/results", "own":
        replay = only(f"{folder}/*.html").with_suffix(".replay")
        for pilot in sheet(folder)["pilots"]:
            name = f"{pilot['callsign']}.score"
            assert printed(podbay, replay, f"{name},world.time,world.over") \
                == f"{name}={pilot['score']} world.time=2.000 world.over=1"
    has(f" Replay: .*{only('home/results/*.replay').name}$", host.out)


def test_after_a_kill_it_opens_up_to_the_last_seconds(podbay):
    host = Host(podbay, "--map", "range", "--bots", 2, "--time", 0, "--wait-for", 0)
    await_draft(host, 8)
    host.kill()
    Host(podbay).quit()
    replay = only("home/results/*.html").with_suffix(".replay")
    assert seconds_of(podbay, replay) >= sheet()["seconds"] - 4
    has("the replay is cut off at 0:", podbay("review", replay, "--print", "world.over").err)


def test_a_full_disk_stops_the_replay_and_not_the_mission_or_its_sheet(podbay):
    mounts = Mounts()
    Path("small").mkdir()
    mounts.run("mount", "-t", "tmpfs", "-o", "size=4m", "none", "small")
    small = mounts.folder / "small"
    host = Host(mounts.inside(podbay), "--map", "range", "--bots", 2, "--time", 0, "--wait-for", 0,
                "--results", "small")
    host.wait_until("some of the replay", lambda: any(
        podbay("review", part, "--print", "world.time", status=(0, 1)).out
        for part in small.glob(".unfinished/*.replay.part")))
    (small / "filling").write_bytes(bytes(3 * MIB))
    host.says("the replay has stopped: .*the disk is nearly full")
    host.quit()
    [results], [replay] = sheets(small), small.glob("*.replay")
    assert results["finished"]
    assert 0 < seconds_of(podbay, replay) < results["seconds"]


def test_only_a_limit_deletes_any_and_then_the_oldest_that_were_not_renamed(podbay):
    def fly(*arguments):
        Host(podbay, "--map", "range", "--bots", 1, "--time", 0.2, "--wait-for", 0,
             "--missions", 1, *arguments).finish()
        return {path.name for path in Path("home/results").glob("*.replay")}
    names = ["best.replay", "20200101-120000-range.replay", "20200102-120000-range.replay",
             "20190101-120000-range-best.replay"]
    for name in names[:3]:
        write(f"home/results/{Path(name).stem}.html", "")
    for day, name in zip((0, 2, 3, 1), names):
        resize(f"home/results/{name}", 6 * MIB)
        os.utime(f"home/results/{name}", (day * 86400, day * 86400))
    first = fly()
    assert first > set(names)
    second = fly("--set", "replay_limit=10")
    assert (first - second, len(second - first)) == ({names[1]}, 1)


@pytest.mark.full
def test_a_video_has_the_range_with_sound(fast_podbay):
    fast_podbay("review", STORED, "--at", 10, "--to", "0:11", "--tv", "--video", "-a b.mp4",
                "--size", "641x361")
    assert os.listdir() == ["-a b.mp4"]
    picture, sound = json.loads(run("ffprobe", "-of", "json", "-show_streams", "./-a b.mp4").out)[
        "streams"]
    assert (picture["width"], picture["height"], picture["nb_frames"]) == (640, 360, "31")
    assert float(sound["duration"]) == pytest.approx(1, abs=0.1)
    assert any(run("ffmpeg", "-i", "./-a b.mp4", "-f", "s16le", "-").data)


def test_a_video_that_cannot_be_made_leaves_the_old_one(podbay):
    filming = ("review", STORED, "--to", 0.1, *SMALL, "--video")
    write("films/a.mp4", "old")
    write("tools/ffmpeg", "#!/bin/sh\nexit 1\n").chmod(0o755)
    podbay.refuses(1, "needs ffmpeg, which is missing", *filming, "films/a.mp4",
                   env={"PATH": "nowhere"})
    podbay.refuses(1, "ffmpeg could not make", *filming, "films/a.mp4", env={"PATH": "tools"})
    podbay.refuses(1, "ends in its format", *filming, "films/a")
    assert (os.listdir("films"), read("films/a.mp4")) == (["a.mp4"], "old")


@pytest.mark.parametrize("game", SIDES)
def test_every_camera_draws_its_own_picture(fast_podbay, game):
    replay, cameras = DATA / f"stored/{game}.replay", ("chase", "map", "tv", "radar")
    pictures = {picture_of(fast_podbay, replay, "--at", 31, *SMALL, *arguments).samples
                for arguments in [(), ("--pilot", "bolt"),
                                  *(("--camera", name) for name in cameras)]}
    assert len(pictures) == 6
    assert min(png_size("shot.png")) > 100


@pytest.mark.parametrize("status, pattern, arguments", [
    (1, "the replay runs from 0.000 to 40.000 s", "--at 41 --print Ace.x"),
    (1, "did you mean 'Ace'", "--print Ase.x"),
    (1, "did you mean 'score'", "--print Ace.scor"),
    (1, "no world to hash", "--print world.hash"),
    (1, "unknown pilot 'Zed'", "--pilot Zed --screenshot a.png"),
    (1, "did you mean 'chase'", "--camera chas --screenshot a.png"),
    (2, "--at", "--at soon --print Ace.x"),
    (2, "--to", "--at 9 --to 3 --video a.mp4"),
])
def test_a_mistake_in_the_flags_is_named(podbay, status, pattern, arguments):
    podbay.refuses(status, pattern, "review", STORED, *arguments.split())


def test_what_is_no_replay_is_refused_with_the_cause_under_a_memory_cap(fast_podbay):
    capped = fast_podbay.under("prlimit", f"--as={1024 * MIB}")
    whole = STORED.read_bytes()
    write("empty", "")
    write("sheet", "<!DOCTYPE html>\n" * 9)
    write("early", whole[:2000])
    write("vast", whole[:2000])
    resize("vast", 3000 * MIB)
    for name, pattern in {"missing": "No such file", "empty": "empty", "sheet": "not a replay",
                          "early": "cut off before", "vast": "damaged"}.items():
        capped.refuses(1, f"{name}: .*{pattern}", "review", name, "--print", "world.time")
    write("half", whole[:-len(whole) // 8])
    resize("half", 3000 * MIB)
    assert 0 < seconds_of(capped, "half") < 40
