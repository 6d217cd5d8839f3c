"""What is too big or absurd is refused, in 1 GiB of memory."""

import os
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from support.builds import build
from support.containers import forge
from support.files import CONTENT, DATA, MIB, ROOT, fresh_mod, lines, overwrite, read, resize, write
from support.processes import run

pytestmark = pytest.mark.full

GIB = 1024 * MIB
IN_1_GIB = ("prlimit", f"--as={GIB}:")  # The sanitizers need more, so these are plain builds.


@pytest.fixture
def podbay(fast_podbay):
    return fast_podbay.under(*IN_1_GIB)


@pytest.fixture
def podres():
    return build("gcc-O2").podres.under(*IN_1_GIB)


def repeated(count, line):
    """One line for each number from 1, which takes the place of any {}."""
    return lines(*(line.format(number) for number in range(1, count + 1)))


def mod_is_refused(podbay, pattern):
    podbay.fails(1, pattern, "check-content", "--mount", "mod")


def file_is_refused(podbay, name, text, pattern):
    fresh_mod(name, text)
    mod_is_refused(podbay, pattern)


def test_text_files(podbay):
    resize("huge", 100 * GIB)
    podbay.refuses(1, "huge.*(limit|larger)", "sim", "huge")
    podbay.refuses(1, "(limit|larger)", "sim", "/dev/zero")
    podbay.refuses(1, "huge.*(limit|larger)", "controls", "check", "huge")
    write("long", f"key {1:05000}\n")
    podbay.refuses(1, "long:1: .*4096", "controls", "check", "long")
    write("wordy", " ".join("w" * 300) + "\n")
    podbay.refuses(1, "wordy:1: .*256", "sim", "wordy")
    write("many", repeated(600, 'joy "Stick {}" 1 button 0x40'))
    podbay.refuses(1, "many:513: .*512", "controls", "check", "many")


def test_a_zip_that_lies(podbay):
    name = "map/aaaaaa.txt"
    write(name, "include range\n" + repeated(200000, "# {}"))
    run("zip", "-qX", "true.zip", name)
    podbay("check-content", "--mount", "true.zip")
    true = Path("true.zip").read_bytes()
    entry = true.rindex(b"PK\1\2")  # In its list of files.
    for offset, lie, pattern in [
        (24, b"\xFE\xFF\xFF\xFF", "cannot be true"),
        (20, b"\xFE\xFF\xFF\x7F", "cannot be true"),
        (42, b"\0\0\0\x70", "cannot be true"),
        (24, b"\0\0\0\x0F", "larger than the limit"),
        (24, b"\x10\0\0\0", "stated size"),
        (24, b"\0\0\x20\0", "stated size"),
        (16, b"sum!", "checksum"),
        (28, b"\xFF\xFF", "cut off"),
        (8, b"\1", "password"),
        *((46, path, "leads outside") for path in (b"../../", b"/etc/a", b"C:\\abc", b"a/..\\.")),
    ]:
        overwrite(write("lying.zip", true), entry + offset, lie)
        podbay.refuses(1, f"lying.zip.*{pattern}", "check-content", "--mount", "lying.zip")
    write("cut.zip", true[:-9])
    podbay.refuses(1, "cut.zip: .*cut off", "check-content", "--mount", "cut.zip")

    with zipfile.ZipFile("bomb.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        with bomb.open(name, "w") as file:
            for _ in range(1100):
                file.write(bytes(MIB))
    podbay.refuses(1, "bomb.zip: it unpacks to more than the limit of 1024 MiB",
                   "check-content", "--mount", "bomb.zip")


def test_missions(podbay):
    podbay.refuses(2, "63", "play", "--bots", 64)
    podbay.refuses(2, "86400", "play", "--time", 86401)
    podbay.refuses(1, "crowd:65: .*64", "sim", write("crowd", repeated(65, "pilot p{} bhk1")))
    podbay.refuses(1, "forever:1: ", "sim", write("forever", "wait 1e30\n"))


def test_content(podbay):
    triangles = "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + "f 1 2 3\n" * 20001
    for case in [
        ("vehicle/loop.txt", "include loop\n", "loop.txt:1: .*include"),
        ("vehicle/odd.txt", "include bhk1\nbody tons -50\n", "odd.txt:2: tons must be from"),
        ("vehicle/odd.txt", "include puck\nbody tons nan\n", "odd.txt:2: tons must be a number"),
        ("model/bhk1.txt", "joint a on b at 0 0 0\njoint b on a at 0 0 0\n", "bhk1.txt:1: .*'b'"),
        ("model/bhk1.txt", "joint a on a at 0 0 0\n", "bhk1.txt:1: .*'a'"),
        ("model/bhk1.txt", repeated(30, "joint j{} at 0 0 0"), "bhk1.txt:[0-9]+: .*24"),
        ("model/glacier_dish.obj", triangles, "glacier_dish.obj.*20000"),
        ("model/glacier_dish.obj", "v 0 nan 0\n", "glacier_dish.obj:1: "),
    ]:
        file_is_refused(podbay, *case)


def test_includes(podbay):
    write("mod/look/range.txt", "include nothing\n" * 2001)
    write("mod/look/nothing.txt", "")
    mod_is_refused(podbay, "range.txt:2001: more than 2000 includes")
    write("mod/look/nothing.txt", "\n" * (9 * MIB))
    mod_is_refused(podbay, "range.txt:2: .*16 MiB")
    for depth in range(1, 8):
        write(f"mod/look/deep{depth}.txt", f"include deep{depth + 1}\n")
    write("mod/look/range.txt", "include deep1\n")
    mod_is_refused(podbay, "deep6.txt:1: .*6 deep")


def test_all_the_content_of_a_mission(podbay):
    def is_refused(pattern):
        podbay.refuses(1, pattern, "sim", write("script", "pilot a bhk1\n"), "--mount", "mod")
        shutil.rmtree("mod")

    write("big", repeated(4000, "#{:04000}") + "include bhk1\n")
    os.makedirs("mod/vehicle")
    for i in range(1, 71):
        os.link("big", f"mod/vehicle/big{i}.txt")
    is_refused("big[0-9]+.txt: .*256 MiB")

    for i in range(1, 258):
        write(f"mod/vehicle/m{i}.txt", "include bhk1\n")
    is_refused("265 mech vehicles.*256")

    kinds = [f"w{i}" for i in range(1, 258)]
    for kind in kinds:
        write(f"mod/weapon/{kind}.txt", "include ppc\n")
    bhk1 = read(CONTENT / "vehicle/bhk1.txt")
    for i in range(65):  # Each has four of them.
        write(f"mod/vehicle/m{i}.txt", re.sub(
            r"^(weapon (?:ppc\d|erml[12]) +)(?:ppc|erml) ",
            lambda match: f"{match[1]}{kinds.pop() if kinds else 'ppc'} ",
            bhk1, flags=re.MULTILINE))
    assert not kinds
    is_refused("256 kinds of weapon")


@pytest.mark.long
def test_lines_of_content(podbay):
    # A file, what its copy in a mod adds again and again, and the refusal.
    for file, line, limit in [
        ("vehicle/bhk1", "weapon w{} ppc loop 1 generator a muzzle 0 0 5", "8 weapons"),
        ("vehicle/bhk1", "system g{} plain", "32 subsystems"),
        ("vehicle/bhk1", "zone z{} armor 9 at 0 0 1 size 1 1 1", "19 zones"),
        ("vehicle/bhk1", "layer head", "7 layers"),
        ("vehicle/puck", "system b{} booster", "16 systems"),
        ("mapping/bhk1/rio", "button 0x10 send radar_in", "128 mappings on one control"),
        ("panel/bhk1", "include mech/common", "2048 gauges"),
        ("model/bhk1", "paint p{} 808080", "48 paints"),
        ("model/bhk1", "box plate at 0 0 0 size 1 1 1", "40000 faces"),
        ("canopy/bhk1", "pane -1 1 1 1 0 -1", "32 panes"),
        ("effect/ppc", "emit muzzle flash life 1 1 size 1 1 from ffffff", "32 emitters"),
        ("sound/horn", "layer noise", "64 layers"),
        ("look/basin", "stain ffffff at 0 0 radius 9", "256 stains"),
        ("look/basin", "clutter tuft 0.1", "4 kinds of clutter"),
        ("prop/tank", "solid cylinder at 0 0 6 size 2 2 2", "32 solids"),
        ("map/range", "prop tank at 900 900", "4096 props"),
        ("map/range", "spawn 9 9 0", "128 spawn points"),
        ("course/gauntlet", "straight 300", "12000 m"),
        ("course/gauntlet", "pillar at 10 0 width 3", "400 obstacles"),
        ("course/gauntlet", "ornament canal/gauntlet_beacon at 10 52", "2000 ornaments"),
    ]:
        text = f"include {file.split('/', 1)[1]}\n{repeated(5000, line)}"
        file_is_refused(podbay, f"{file}.txt", text, f"{file.split('/')[-1]}.txt:[0-9]+: .*{limit}")
    for case in [
        ("map/odd.txt", "size 1000 cells 8\n" + "raise 0.01 at 9 9 radius 9\n" * 1001,
         "odd.txt:1002: .*1000 lines"),
        ("map/odd.txt", "size 1000 cells 257\n", "odd.txt:1: .*256"),
        ("prop/odd.txt", f"model {1:0256}\n", "odd.txt:1: .*255"),
        ("prop/odd.txt", f"include {1:064}\n", "odd.txt:1: .*63"),
    ]:
        file_is_refused(podbay, *case)


def test_names_teams_snapshots_and_bays(podbay):
    resize("big.snap", 5 * MIB)
    for script, pattern in [
        (f"pilot a{1:031} bhk1\n", "script:1: .*31"),
        (repeated(9, "pilot p{0} bhk1 team=t{0}"), "script:9: .*8 teams"),
        ("load big.snap\n", "script:1: .*4 MiB"),
    ]:
        podbay.refuses(1, pattern, "sim", write("script", script))
    write("bay", repeated(81, "pod p{0} 127.0.0.{0}"))
    podbay.fails(1, "bay:81: .*80 pods",
                 "host", "--dedicated", "--bind", "127.0.0.1", "--port", 0, "--bay", "bay")
    podbay.refuses(2, "99 bytes", "join", "127.0.0.1", "--headless", "--password", f"{1:0100}")
    podbay.refuses(2, "32 of --mount", "list", "maps", *["--mount", "."] * 33)


def test_containers_and_manifests(podres):
    resize("manifest", 257 * MIB)
    podres.fails(1, "manifest: .*256 MiB", "manifest", "show", "manifest")
    podres.fails(1, "/dev/zero: .*256 MiB", "manifest", "show", "/dev/zero")

    shutil.copyfile(DATA / "eternal.resources", "tables")
    resize("tables", 100 * GIB)
    overwrite("tables", 0x20, b"\0\0\0\1")
    podres.fails(1, "tables: offset 0x20: .*1024 MiB", "list", "tables")

    write("files/t/k", bytes(20000))
    podres("pack", "files", "c")
    podres.fails(1, "/dev/zero: .*not enough memory",
                 "add", "c", "--type", "t", "--name", "n", "--file", "/dev/zero", "--out", "d")
    resize("files/podres.index", 2 * GIB)
    podres.fails(1, "podres.index: .*1024 MiB", "pack", "files", "d")
    assert not os.path.exists("d")

    run("gcc", "-shared", "-fPIC", "-DEXPORT_KRAKEN", ROOT / "tests/stand_in_decoder.c",
        "-o", "kraken.so")
    forge("c", (0xE8, 1, 2), (0xC0, 8, 0x70000000))
    podres.fails(1, "t 'k': .*not enough memory", "cat", "c", "k", "--oodle", "./kraken.so")
    forge("c", (0xC0, 8, 0x80000000))
    podres.fails(1, "t 'k': .*2 GiB", "cat", "c", "k", "--oodle", "./kraken.so")
