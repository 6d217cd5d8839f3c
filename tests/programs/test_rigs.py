"""Telemetry as a rig's own program would read it, a head tracker, and a pad's rumble."""

import collections
import contextlib
import math
import os
import socket
import struct
import threading

import pytest

from support.bay import Host
from support.devices import VirtualDevices
from support.files import ROOT, lines, read, write
from support.processes import Program
from support.window import ALONE, SMALL, Desktop, Game, windows

TICK = 1 / 60
Motion = collections.namedtuple("Motion", "ms spin angles acceleration velocity position")
Dials = collections.namedtuple(
    "Dials", "ms vehicle flags gear player speed rpm turbo temperature fuel oil_pressure "
    "oil_temperature lights_fitted lights throttle brake clutch first_line second_line")


def read_outsim(packet):
    ms, *values = struct.unpack("<I12f3i", packet)
    return Motion(ms, *(values[at:at + 3] for at in (0, 3, 6, 9)),
                  [units / 65536 for units in values[12:]])


def read_outgauge(packet):
    return Dials(*struct.unpack("<I4sHBB7fII3f16s16s", packet))


@contextlib.contextmanager
def listening(decode):
    """Gives a place on loopback, and the list of what has come there."""
    packets = []
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
        udp.bind(("127.0.0.1", 0))
        reader = threading.Thread(
            target=lambda: packets.extend(map(decode, iter(lambda: udp.recv(999), b""))))
        reader.start()
        try:
            yield "{}:{}".format(*udp.getsockname()), packets
        finally:
            udp.sendto(b"", udp.getsockname())
            reader.join()


def fly(podbay, *script):
    """Gives both kinds of packet, from the second tick on until rest, and the numbers printed."""
    with listening(read_outsim) as (rig, motions), listening(read_outgauge) as (dashboard, dials):
        printed = podbay("sim", "-", "--telemetry", rig, "--dashboard", dashboard,
                         input=lines(*script)).out
    assert [it.ms for it in motions] == [it.ms for it in dials] == [
        1000 * (2 + tick) // 60 for tick in range(len(motions))]
    return motions, dials, [float(word.split("=")[1]) for word in printed.split()]


def at(packets, seconds):
    return packets[round(60 * seconds) - 2]


def ahead_and_right(motion, vector):
    heading = motion.angles[0]
    x, y, _ = vector
    return (y * math.cos(heading) - x * math.sin(heading),
            x * math.cos(heading) + y * math.sin(heading))


def mean(values):
    return sum(values := list(values)) / len(values)


def is_at_rest(motion):
    return not any([*motion.spin, *motion.angles[1:], *motion.acceleration, *motion.velocity])


def assert_integrates(motions):
    """Acceleration to velocity, that to position, and the spin about z to the heading."""
    first, last, rest = motions[0], motions[-1], motions[1:]
    for axis in range(3):
        assert sum(it.acceleration[axis] for it in rest) * TICK == pytest.approx(
            last.velocity[axis] - first.velocity[axis], abs=0.02)
        assert sum(it.velocity[axis] for it in rest) * TICK == pytest.approx(
            last.position[axis] - first.position[axis], abs=0.05)
    turned = sum(it.spin[2] for it in rest) * TICK - (last.angles[0] - first.angles[0])
    assert math.remainder(turned, math.tau) == pytest.approx(0, abs=0.002)


def assert_never_thrown(motions):
    for before, now in zip(motions, motions[1:]):
        assert math.hypot(*now.acceleration) <= 30.01
        assert math.dist(before.acceleration, now.acceleration) < 10
        assert math.dist(before.velocity, now.velocity) < 4
        assert math.dist(before.position, now.position) < 3
        assert max(abs(math.remainder(a - b, math.tau))
                   for a, b in zip(before.angles, now.angles)) < math.radians(3.01)


def test_a_mechs_walk_its_death_and_its_next_drop(podbay):
    motions, dials, (x, y, heading, speed, deaths, new_x, new_y) = fly(
        podbay, "map range", "pilot a bhk1 x=40 y=-60 heading=90 mode=adv", "wait 0.5",
        "axis a throttle 1", "wait 3", "axis a right_pedal 1", "wait 1.5", "axis a right_pedal 0",
        "wait 1", "print a.x a.y a.heading a.speed", "press a 0x3D", "wait 1.5", "release a 0x3D",
        "axis a throttle 0", "wait 12", "print a.deaths a.x a.y")
    assert at(motions, 0.4).position[:2] == [40, -60]
    assert at(motions, 0.4).angles == pytest.approx([math.pi / 2, 0, 0])
    start, turn = motions[30:210], motions[230:300]
    assert mean(it.acceleration[0] for it in start) < -1  # It faces west.
    assert abs(mean(it.acceleration[1] for it in start)) < 0.2
    assert max(it.acceleration[2] for it in start) > 2 > -2 > min(
        it.acceleration[2] for it in start)  # The gyro's jolts.
    assert all(it.spin[2] < 0 for it in turn)
    assert mean(ahead_and_right(it, it.acceleration)[1] for it in turn) > 1
    now = at(motions, 6)
    assert now.position[:2] == pytest.approx([x, y], abs=1)
    assert math.degrees(now.angles[0]) == pytest.approx(heading, abs=0.5)
    assert ahead_and_right(now, now.velocity)[0] == pytest.approx(speed / 3.6, abs=0.7)
    assert_integrates(motions[10:360])

    shown = at(dials, 6)
    assert (shown.vehicle, shown.gear, shown.throttle, shown.fuel) == (b"bhk\0", 3, 1, 1)
    assert shown.speed == pytest.approx(speed / 3.6, abs=0.7)
    assert shown.first_line.rstrip(b"\0") == b"a"

    assert deaths == 1 and math.dist((x, y), (new_x, new_y)) > 50
    assert is_at_rest(at(motions, 9)) and (at(dials, 9).rpm, at(dials, 9).gear) == (0, 1)
    assert at(dials, 19).rpm > 0  # It is in the new mech.
    assert all(math.hypot(*it.acceleration) < 5 for it in motions[9 * 60:])
    assert_never_thrown(motions)
    assert is_at_rest(motions[-1])


def test_a_vtv_banks_and_climbs_and_is_brought_to_rest_at_the_end(podbay):
    motions, _, (roll, speed, pitch) = fly(
        podbay, "game vtv", "map range", "pilot a quark mode=veteran", "wait 0.5",
        "axis a throttle 0.6", "wait 2", "axis a stick_x -0.2", "wait 0.7", "print a.roll a.speed",
        "axis a stick_x 0", "axis a stick_y 1", "wait 0.5", "print a.pitch")
    bank, climb = at(motions, 3.2), at(motions, 3.7)
    assert roll > 3 and math.degrees(bank.angles[2]) == pytest.approx(-roll, abs=2)
    assert bank.spin[2] > 0 and ahead_and_right(bank, bank.acceleration)[1] < 0
    assert math.hypot(*bank.velocity) == pytest.approx(speed / 3.6, rel=0.05)
    assert pitch > 1 and math.degrees(climb.angles[1]) == pytest.approx(pitch, abs=2)
    assert climb.velocity[2] > 1
    assert_integrates(motions[10:221])
    assert_never_thrown(motions)
    assert len(motions) >= 222 + 55 and is_at_rest(motions[-1])


def test_a_place_that_makes_no_sense_is_refused(podbay):
    podbay.refuses(1, "the telemetry needs a host and a port", "sim", "-", "--telemetry",
                   "127.0.0.1", input="")
    podbay.refuses(2, "unknown mapping 'stik'; did you mean 'stick'", "play", "--mapping", "stik")


@pytest.mark.full
def test_in_a_window_a_rig_rests_a_pad_rumbles_and_the_head_looks_round():
    Desktop()
    devices = VirtualDevices()
    with listening(read_outsim) as (rig, motions), socket.socket(type=socket.SOCK_DGRAM) as tracker:
        tracker.bind(("127.0.0.1", 0))
        port = tracker.getsockname()[1]  # It is free on the next address too.
        game = Game.play(devices.podbay, "a.speed,a.mode,a.controls", *ALONE, *SMALL,
                         "--set", "hints=off", "--mapping", "stick", "--telemetry", rig,
                         "--head-tracker", f"127.0.0.2:{port}")

        def unlike_ahead(yaw):
            for packet in struct.pack("<6d", 0, 0, 0, yaw, 0, 0), b"\xFF" * 48, b"short":
                tracker.sendto(packet, ("127.0.0.2", port))
            return game.shoot().cut(160, 0, 320, 240).thousandths_unlike(ahead, by=40)
        game.runs_for(4)
        game.shoot()  # Its notice is then in every picture.
        ahead = game.shoot().cut(160, 0, 320, 240)
        game.sees("the head to turn", lambda: unlike_ahead(40), lambda share: share > 150)

        def center():
            unlike_ahead(40)
            game.press("End")
            return unlike_ahead(40)
        game.sees("that to be the centre", center, lambda share: share < 40)

        game.press("n")
        game.becomes("a.mode", "==", "mid")
        assert game.values["a.controls"] == "stick"
        game.hold("w")
        game.becomes("a.speed", ">", 30)
        assert not devices.rumbles  # The pad is lying on the desk.
        devices.tap("a")
        game.sees("a shot's buzz", lambda: devices.rumbles, lambda all: any(it[1] for it in all))

        def is_moving():
            return math.hypot(*motions[-1].velocity) > 5
        game.wait_until("the rig to move", is_moving)
        game.press("Escape")
        game.wait_until("it to rest in a pause", lambda: is_at_rest(motions[-1]))
        game.sees("the pad to stop", lambda: devices.rumbles[-1], (0, 0).__eq__)
        game.press("Escape")
        game.wait_until("it to move again", is_moving)
        devices.hold_up(game)
        game.wait_until("it to rest while the game is held", lambda: is_at_rest(motions[-1]))
        devices.let_go()
        game.wait_until("it to move once more", is_moving)
        game.close()
    assert_never_thrown(motions)
    assert is_at_rest(motions[-1])


@pytest.mark.full
def test_the_start_up_preset_makes_a_kiosk_pod(fast_podbay):
    desktop = Desktop.with_displays((800, 600), (640, 480), (1280, 480))
    host = Host(desktop.network.inside(fast_podbay), "--map", "range")
    preset = read(ROOT / "packaging/start-pod.sh").replace("192.168.1.10", host.address)
    script = write("start-pod.sh", preset.replace("/dev/ttyS0", "/no/board"))
    script.chmod(0o755)
    program = desktop.network.inside(Program(script.resolve(), env={
        "PATH": f"{fast_podbay.path.parent}:{os.environ['PATH']}"}))
    game = Game(program, "--detail", "lowest")
    game.on_page("kiosk")
    host.lists("vacant")
    game.complains("stands in for the board.*/no/board")
    assert len(windows("^Podbay")) == 3
    game.close()
    host.quit()
