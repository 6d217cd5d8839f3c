"""Mission scripts: what they print, what they draw, and how they fail."""

from pathlib import Path

from support.checks import png_size
from support.files import CONTENT, lines, read, same_bytes, write
from support.missions import final_hash, sim


def script_is_refused(podbay, line, pattern, text):
    podbay.refuses(1, f"bad.sim:{line}: .*{pattern}", "sim", write("bad.sim", f"{text}\n"))


def test_printed_forms(podbay):
    assert sim(podbay, lines(
        "pilot a bhk1 x=-0.0001 y=1,5 heading=-179.9999",
        "tap a 0x10",
        "print world.time a.x a.y a.heading a.alive a.kills a.mode a.gait a.target",
        "print a.lamp.0x1A a.mode_mask a.bound.0x47 a.ppc1.generator a.srm1.ammo",
    )).lines == [
        "world.time=0.033", "a.x=0.000", "a.y=1.500", "a.heading=180.000", "a.alive=1", "a.kills=0",
        "a.mode=bas", "a.gait=stand", "a.target=none", "a.lamp.0x1A=0x3C", "a.mode_mask=0x30421",
        "a.bound.0x47=srm1,srm2", "a.ppc1.generator=a", "a.srm1.ammo=45"]
    final_hash(podbay, "print world.hash\n")


def test_every_comparison_can_fail(podbay):
    for comparison in "== 1", "!= 0", "< 0", "> 0", "<= -1", ">= 1", "~ 1 0.5":
        script_is_refused(podbay, 2, rf"failed: expect a.speed {comparison} \(got 0.000",
                          f"pilot a bhk1\nexpect a.speed {comparison}\nprint a.x")
    for pattern, expectation in [
        ("got stand, expected == run", "a.gait == run"),
        ("'true' is not", "a.alive != true"),
        ("did you mean 'stand'", "a.gait != stnad"),
        ("unknown pilot 'z'", "a.target != z"),
        ("compares numbers", "a.gait < 3"),
    ]:
        script_is_refused(podbay, 2, pattern, f"pilot a bhk1\nexpect {expectation}")


def test_bad_lines(podbay):
    for case in [
        (2, "unknown keyword 'wiat'; did you mean 'wait'", "\nwiat 1"),
        (1, "unknown map 'rnage'; did you mean 'range'", "map rnage"),
        (1, "unknown map", "map ../map/range"),
        (2, "set-up", "pilot a bhk1\nseed 4"),
        (1, "did you mean 'bhk1'", "pilot a bhk2"),
        (2, "already a pilot", "pilot a bhk1\npilot A bhk1"),
        (1, "did you mean 'heading'", "pilot a bhk1 haeding=3"),
        (1, "x must be from -3180 to 3180", "pilot a bhk1 x=1e9"),
        (2, "team 1 is already called 'red'", "pilot a bhk1 team=red\npilot b bhk1 team=1"),
        (1, "no roles", "pilot a bhk1 role=runner"),
        (1, "unknown pilot 'b'", "tap b 0x40"),
        (2, "0x00 to 0x47", "pilot a bhk1\ntap a 0x48"),
        (2, "throttle must be from 0 to 1", "pilot a bhk1\naxis a throttle -1"),
        (1, "must be a number, not 'nan'", "wait nan"),
        (1, "unexpected '2'", "wait 1 2"),
        (2, "did you mean 'left_leg'", "pilot a bhk1\ndamage a leftleg 1"),
        (2, "did you mean 'shots'", "pilot a bhk1\nprint a.ppc1.shot"),
        (2, "unknown subsystem 'ppc3'", "pilot a bhk1\nprint a.ppc3.shots"),
        (2, "did you mean 'cockpit'", "pilot a bhk1\nscreenshot a cokpit a.png"),
        (2, "no/a.png: cannot write", "pilot a bhk1\nscreenshot a radar no/a.png"),
        (65, "more than 64 pilots", "\n".join(f"pilot p{i} bhk1" for i in range(1, 66))),
        (1, "bad.sim: this is not a snapshot", "load bad.sim"),
    ]:
        script_is_refused(podbay, *case)
    podbay.refuses(1, "none.sim: cannot open", "sim", "none.sim")
    podbay.refuses(1, "limit of 16 MiB", "sim", "/dev/zero")
    podbay.refuses(1, "binary.sim:1: ", "sim", write("binary.sim", podbay.path.read_bytes()[:3000]))


SURFACES = {
    "cockpit": (1280, 720), "main": (800, 600), "chase": (800, 600), "radar": (480, 640),
    "mfd-span": (1280, 480), "upper-left": (640, 480), "upper-center": (640, 480),
    "upper-right": (640, 480), "lower-left": (640, 480), "lower-right": (640, 480),
}


def test_every_surface_shows_live_state(podbay):
    def shots(when):
        return (f"screenshot a {surface} {when}-{surface}.png" for surface in SURFACES)

    sim(podbay, lines("pilot a bhk1", "pilot b madcat", "wait 1", *shots("before"), *shots("again"),
                      "axis a throttle 1", "tap a 0x40", "wait 1", *shots("after")))
    for surface, size in SURFACES.items():
        before = f"before-{surface}.png"
        assert png_size(before) == size
        assert same_bytes(before, f"again-{surface}.png"), f"{surface} changed by itself"
        assert not same_bytes(before, f"after-{surface}.png"), f"{surface} is not live"


def test_view_keys_change_the_picture(podbay):
    for key in "J", "V", "B", "K", "Tab", "Plus", "Left", "O":  # O is not bound.
        sim(podbay, lines("pilot a bhk1", "pilot b madcat", f"key a {key} down",
                          f"screenshot a cockpit {key}.png"))
    assert len({picture.read_bytes() for picture in Path().glob("*.png")}) == 8


def test_a_snapshot_keeps_the_hands(podbay):
    start = lines("pilot a madcat mode=adv team=red", "pilot b bhk1 team=blue", "press a 0x40",
                  "key b Space down", "key b W down", "key b A down", "wait 0.2",
                  "axis a stick_x 0.2")
    end = lines("wait 0.5", "release a 0x40", "key b Space up", "key b A up",
                "pilot c bhk1 team=blue", "wait 8", "print world.hash")
    straight = final_hash(podbay, f"{start}save s.snap\n{end}")
    assert final_hash(podbay, f"load s.snap\n{end}") == straight
    write("cut.snap", Path("s.snap").read_bytes()[:900])
    script_is_refused(podbay, 1, "cut.snap: .*cut short", "load cut.snap")
    write("mod/weapon/ppc.txt", read(CONTENT / "weapon/ppc.txt").replace("damage 12", "damage 13"))
    podbay.refuses(1, "other content", "sim", "-", "--mount", "mod", input="load s.snap\n")
