"""What people really put in mods/: zips, doubled folders, recordings, strays and broken files."""

import os
import re
import shutil

from support.checks import has
from support.containers import container
from support.files import CONTENT, DATA, append, fresh_mod, lines, read, resize, write
from support.missions import sim
from support.processes import run, start


def add_sprinter(folder):
    write(f"{folder}/vehicle/sprinter.txt", "include bhk1\ntitle Sprinter\n")
    write(f"{folder}/panel/sprinter.txt", "include bhk1\n")


def through_a_pipe(*command):
    """What a tool writes when it cannot go back to fill in sizes."""
    reading, writing = os.pipe()
    with open(reading, "rb") as pipe:
        with open(writing, "wb"):
            tool = start(*command, stdout=writing)
        data = pipe.read()
    tool.finish()
    return data


def test_a_zip_and_a_doubled_folder_just_work(podbay, podres):
    def check_and_remove():
        assert sim(podbay, "pilot a sprinter\n").err == ""
        shutil.rmtree("home/mods")
        os.mkdir("home/mods")

    os.makedirs("home/mods")
    add_sprinter("Fast")
    write("Fast/README.txt", "Enjoy.\n")
    write("Fast/vehicle/Thumbs.db", "junk\n")
    write("__MACOSX/Fast/vehicle/._sprinter.txt", "junk\n")
    for option in "-9", "-0", "-fz":
        run("zip", "-qr", option, "../home/mods/fast.zip", ".", cwd="Fast")
        check_and_remove()
    run("zip", "-qr", "home/mods/Fast Mech (1).ZIP", "Fast", "__MACOSX")
    check_and_remove()
    write("home/mods/streamed.zip", through_a_pipe("zip", "-qr", "-", "Fast"))
    check_and_remove()
    add_sprinter("home/mods/Fast/Fast")
    check_and_remove()
    add_sprinter("home/mods")
    check_and_remove()
    write("home/mods/Loud/Vehicle/Sprinter.TXT", "include bhk1\n")
    write("home/mods/Loud/PANEL/sprinter.txt", "include bhk1\n")
    check_and_remove()
    container(podres, "fast.resources",
              {"vehicle/sprinter.txt": "include bhk1", "panel/sprinter.txt": "include bhk1"})
    run("zip", "-q", "home/mods/packed.zip", "fast.resources")
    podbay("check-content")
    check_and_remove()


def check_that_all_are_named(podbay, *cases):
    """Each case is a file for mods/, its text, and what is said of it.

    That is said at the start and by check-content, and both games and a good mod still run.
    """
    add_sprinter("home/mods/good")
    for file, text, _ in cases:
        write(f"home/mods/{file}", f"{text}\n")
    at_the_start = sim(podbay, "pilot a sprinter\n").err
    sim(podbay, "game vtv\npilot a puck\n")
    report = podbay.refuses(1, "defects in the content", "check-content").err
    for _, _, pattern in cases:
        has(pattern, at_the_start)
        has(pattern, report)


def test_what_cannot_be_used_is_named_with_what_to_do(podbay):
    check_that_all_are_named(
        podbay,
        ("m/vehicles/x.txt", "include bhk1", "m/vehicles: .*rename it to vehicle$"),
        ("m/map/x.txt.txt", "include range",
         "x.txt.txt: it has two extensions; rename it to x.txt"),
        ("m/map/my map.txt", "include range", "my map.txt: a name is .*rename it"),
        ("m/yard.txt", "include range", "m/yard.txt: it is in no folder of content; move it"),
        ("m/model/x.fbx", "", "x.fbx: a model is a .txt or .obj or .glb or .gltf file"),
        ("m/sound/horn.mp3", "", "horn.mp3: a sound is a .wav or .ogg or .txt file"),
        ("m/controls/x.map", "", "x.map: a mod cannot change your bindings; move it"),
        ("m.7z", "", "m.7z: only a .zip directly in mods/ is opened"),
        ("m.zip", "<html>Not found</html>", "m.zip: it is not a zip file"),
        ("m/weapon/parts/x.txt", "title X", "parts/x.txt: no other file uses it"))


def test_one_broken_file_stops_nothing(podbay):
    check_that_all_are_named(
        podbay,
        ("m/vehicle/readme.txt", "Copy these files to your game.", "vehicle/readme.txt:1: "),
        ("m/vehicle/bhk1.txt", "include bhk1\nspeeds top fast", "m/vehicle/bhk1.txt:2: "),
        ("m/weapon/ppc.txt", "nonsense", "m/weapon/ppc.txt:1: "),
        ("m/map/range.txt", "include range\nprop nothing at 0 0", "m/map/range.txt:2: .*'nothing'"),
        ("m/tuning/vtv.txt", "nonsense", "m/tuning/vtv.txt:1: "),
        ("m/sound/horn.wav", "nonsense", "m/sound/horn.wav: it is no WAV"),
        ("m.resources", "nonsense", "m.resources"))


def test_a_vehicle_with_no_panel_flies_with_dark_screens(podbay):
    advice = "the vehicle 'bare' has no panel; one would be panel/bare.txt"
    check_that_all_are_named(podbay, ("m/vehicle/bare.txt", "include bhk1", advice))
    sim(podbay, "pilot a bare\ntap a 0x08\nscreenshot a cockpit a.png\n")


def walk(x, expectation):
    return lines(f"pilot a bhk1 x={x} y=0 heading=0", "axis a throttle 1", "wait 6",
                 f"expect {expectation}")


def test_a_file_that_cannot_stand_alone_can_still_be_included(podbay):
    write("home/mods/m/map/tanks.txt", "prop tank at 0 40\n")
    write("home/mods/m/map/range.txt", "include range\ninclude tanks\n")
    sim(podbay, walk(0, "a.y < 40"))
    write("home/mods/m/map/tanks.txt", "nonsense\n")
    has("range.txt:2: .*tanks.txt:1: .*left out", sim(podbay, walk(0, "a.y > 40")).err)


def test_a_later_weapon_or_zone_replaces_the_earlier(fast_podbay):
    head = "zone head armor 1 at 0 0.6 6.55 size 1 1.2 0.5 torso"
    write("mod/vehicle/bhk1.txt", lines(
        "include bhk1", "weapon ppc1 srm4 loop 4 generator a muzzle -3 3.7 4.85 ammo 7",
        "weapon srm1 erml loop 2 generator d muzzle -2 1 6.6", head))
    sim(
        fast_podbay,
        lines("pilot a bhk1", "expect a.ppc1.ammo == 7", "damage a head 2", "wait 0.1",
              "expect a.head.level == 1", "screenshot a radar /dev/null"), "--mount", "mod")
    fast_podbay("check-content", "--mount", "mod")
    append("mod/vehicle/bhk1.txt", f"{head}\n")
    fast_podbay.refuses(1, "bhk1.txt:5: there is already a zone named 'head'",
                        "sim", "-", "--mount", "mod",
                        input="pilot a bhk1\n")


def test_twelve_mods_extend_one_map(fast_podbay):
    for i in range(10, 22):
        write(f"home/mods/m{i}/map/range.txt", f"include range\nprop tank at {i * 40 - 600} 40\n")
    for x in -200, 240:
        sim(fast_podbay, walk(x, "a.y < 40"))
    write("home/mods/m22/map/range.txt", read(CONTENT / "map/range.txt"))
    fast_podbay.refuses(1, "m21/map/range.txt: it is hidden by .*m22.*'include range'",
                        "check-content")


def test_mods_txt_switches_a_mod_off(podbay):
    add_sprinter("home/mods/Fast Mech")
    write("home/mods/broken/vehicle/x.txt", "nonsense\n")
    shutil.copy(DATA / "stored/mods.txt", "home")
    result = podbay.refuses(1, "unknown vehicle 'sprinter'", "sim", "-", input="pilot a sprinter\n")
    assert result.err.count("\n") == 1


def pitch_of_the_flush(podbay, *options):
    """The loudest frequency above 1000 Hz, to the nearest 100."""
    script = "pilot a bhk1\nwait 4\nrecord a out.wav\npress a 0x2C\nwait 1\n"
    assert sim(podbay, script, *options).err == ""
    report = run("sox", "out.wav", "-n", "remix", 1, "trim", 0.2, 0.5, "stat", "-freq").err
    spectrum = re.findall(r"^([0-9.]+) +([0-9.]+)$", report, re.MULTILINE)
    _, hertz = max((float(power), float(hertz)) for hertz, power in spectrum if float(hertz) > 1000)
    return round(hertz, -2)


def tone(name, encoding, seconds=2):
    """Makes it the only file of `mod`."""
    fresh_mod(f"sound/{name}", "")
    run("sox", "-n", *encoding.split(), f"mod/sound/{name}",
        "synth", seconds, "sine", 2700, "gain", -6)


def test_a_recording_takes_a_sound_s_place(fast_podbay):
    mount = ("--mount", "mod")
    assert pitch_of_the_flush(fast_podbay) != 2700
    fresh_mod("sound/flush.wav", through_a_pipe(
        *"sox -n -r 8000 -b 16 -t wav - synth 2 sine 2700 gain -6".split()))
    assert pitch_of_the_flush(fast_podbay, *mount) == 2700
    for case in [
        ("flush.wav", "-r 44100 -c 2 -b 16"),
        ("flush.wav", "-r 8000 -c 1 -b 8"),
        ("FLUSH.WAV", "-r 96000 -c 2 -b 24"),
        ("flush.wav", "-r 48000 -c 1 -e float -b 32"),
        ("flush.ogg", "-r 48000 -c 2"),
    ]:
        tone(*case)
        assert pitch_of_the_flush(fast_podbay, *mount) == 2700, case

    resize("mod/sound/flush.ogg", os.path.getsize("mod/sound/flush.ogg") - 300)
    fast_podbay.refuses(1, "flush.ogg: it is damaged or cut off", "check-content", *mount)
    tone("flush.wav", "-r 8000", seconds=31)
    fast_podbay.refuses(1, "flush.wav: it is longer than the limit of 30 s", "check-content",
                        *mount)
    tone("flushh.wav", "-r 8000", seconds=1)
    fast_podbay.refuses(1, "flushh.wav: nothing plays it.*did you mean 'flush'", "check-content",
                        *mount)
