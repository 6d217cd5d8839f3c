"""Content from a mounted folder, good and bad."""

from support.checks import has
from support.files import CONTENT, fresh_mod, lines, read, write
from support.missions import MECHS, sim


def check_that_it_breaks(podbay, file, old, new, pattern):
    """With `old` changed to `new`, the error names that line of the file."""
    text = read(CONTENT / file)
    line = text[:text.index(old)].count("\n") + 1
    fresh_mod(file, text.replace(old, new, 1))
    podbay.refuses(1, f"mod/{file}:{line}: .*{pattern}", "play", "--mount", "mod")


def test_bad_vehicles(podbay):
    for case in [
        ("vehicle/bhk1.txt", "top 61.5", "top fast", "top must be a number, not 'fast'"),
        ("vehicle/bhk1.txt", "walk 22.02", "walk 99", "must rise"),
        ("vehicle/bhk1.txt", "model bhk1", "model bhk", "did you mean 'bhk1'"),
        ("vehicle/bhk1.txt", "weapon ppc2", "weapon ppc1", "already a subsystem"),
        ("vehicle/bhk1.txt", "into center_torso", "into upper_torso", "unknown into"),
        ("vehicle/parts/systems.txt", "mass 8e6", "mass -1", "mass must be from"),
        ("weapon/ppc.txt", "recharge 5", "recharge 0", "recharge must be from 0.1"),
        ("weapon/ppc.txt", "recommended 3", "recommended 9", "from 1 to 4"),
        ("weapon/ppc.txt", "0.55 0.7 0.8 0.9 recommended 3", "recommended 1", "at least one"),
        ("weapon/ppc.txt", "0.8 0.9", "0.99 1", "rising seek voltage"),
        ("tuning/mech.txt", "respawn 6", "", "needs 'respawn'"),
    ]:
        check_that_it_breaks(podbay, *case)


def test_bad_mappings(podbay):
    own, shared = "mapping/bhk1/stick.txt", "mapping/mech/stick.txt"
    for case in [
        (own, "ppc1.fire", "ppc9.fire", "unknown subsystem 'ppc9'"),
        (own, "ppc1.fire", "ppc1.fier", "did you mean 'fire'"),
        (own, "ppc1.fire", "bank.fire", "does not accept"),
        (own, "mask fire", "mask fires", "unknown mode"),
        (own, "mask fire", "", "while it is being edited"),
        (shared, "write throttle", "write trottle", "unknown attribute"),
        (shared, "write throttle", "write speed", "cannot write"),
        (shared, "button 0x3F", "button 0x10", "only the buttons 0x3F to 0x47"),
        (shared, "send zoom_in", "send configure_selected", "needs a release"),
        ("mapping/mech/panel.txt", "button 0x10", "button 0x1E", "relay"),
        ("mapping/mech/panel.txt", "button 0x10", "intercom 0x16 talk #", "relay"),
    ]:
        check_that_it_breaks(podbay, *case)
    fresh_mod("vehicle/loop.txt", "include loop\n")
    podbay.refuses(1, "mod/vehicle/loop.txt:1: .*include itself", "play", "--mount", "mod")


UNREACHABLE_GAUGE = "include bhk1\nscreen eng3 mfd3_eng4\ngauge label 0 99 99 40 text X"

# A mod's one file, its text, and the one defect that check-content finds in it.
DEFECTS = [
    ("panel/bhk1.txt", UNREACHABLE_GAUGE,
     "mod/panel/bhk1.txt:3: in bhk1, this label gauge can never appear"),
    ("panel/ghost.txt", "include bhk1", "mod/panel/ghost.txt: the panel 'ghost' has no vehicle"),
    ("vehicle/bare.txt", "include bhk1", "mod/vehicle/bare.txt: the vehicle 'bare' has no panel"),
    ("vehicle/loki.txt", "include loki\nsystem kettle plain",
     "panel/loki.txt: the subsystem 'kettle' has no gauge"),
    ("mapping/bhk1/rio.txt",
     "include bhk1/rio\nbutton 0x05 send balance mask mfd3_eng4 legend EVEN",
     "mod/mapping/bhk1/rio.txt:2: in bhk1, the legend 'EVEN' has no live button"),
    ("panel/bhk1.txt",
     "include bhk1\nscreen comm always\ngauge label 0 99 99 40 text DOOR button 0x39",
     "mod/panel/bhk1.txt:3: in bhk1, the legend 'DOOR' has no live button: 0x39"),
    ("look/unused.txt", "skye", "mod/look/unused.txt:1: unknown"),
]


def test_check_content_passes_and_finds_each_kind_of_defect(fast_podbay):
    check_mod = ("check-content", "--mount", "mod")
    has("no defects", fast_podbay("check-content").out)
    for file, text, pattern in DEFECTS:
        fresh_mod(file, f"{text}\n")
        has("defects in the content: 1$", fast_podbay.refuses(1, pattern, *check_mod).err)
    fresh_mod("panel/bhk1.txt", f"{UNREACHABLE_GAUGE} dormant\n")
    fast_podbay(*check_mod)


def test_a_mod_may_use_the_name_of_a_built_in_subsystem(podbay):
    write("mod/vehicle/bhk1.txt", lines("include bhk1", "system searchlight plain loop 2",
                                        "system srm1_bin plain loop 3", "mapping rio bhk1/rio"))
    sim(podbay, lines("pilot a bhk1", "expect a.searchlight.loop == 2",
                      "expect a.srm1_bin.loop == 3", "screenshot a radar /dev/null"),
        "--mount", "mod")


def test_the_census_has_all_72_buttons_of_every_mech(podbay):
    census = ("controls", "census", "--vehicle")
    for vehicle in MECHS:
        buttons = podbay(*census, vehicle).lines
        assert [row.split("\t")[0] for row in buttons] == [f"0x{i:02X}" for i in range(72)]
        inert = [i for i in range(0x10, 72) if buttons[i].endswith("inert")]
        assert inert == [0x16, 0x17, 0x1E, 0x1F, 0x38, 0x3E], vehicle
        assert all("intercom" in buttons[i] for i in range(0x39, 0x3D)), vehicle
        assert "override" in buttons[0x19], vehicle
    podbay.refuses(1, "unknown vehicle 'lokki'; did you mean 'loki'", *census, "lokki")


def test_bad_maps_and_art(podbay):
    for case in [
        ("map/basin.txt", "cells 96", "cells 9999", "cells must be from 8 to 256"),
        ("map/basin.txt", "prop derrick", "prop derick", "did you mean 'derrick'"),
        ("map/basin.txt", "scatter spire    5", "scatter spire 900", "room for only"),
        ("model/bhk1.txt", "torso on hips", "torso on torso", "unknown on"),
        ("model/bhk1.txt", "8e989e", "grey", "six hex digits"),
        ("panel/mech/common.txt", "bank.temperature", "bank.temp", "unknown attribute"),
        ("panel/mech/common.txt", "12  54 616 372", "12 54 700 372", "width must be from 1 to 628"),
        ("look/basin.txt", "200 1900", "200 100", "end must be from"),
        ("effect/ppc.txt", "emit muzzle", "emit nozzle", "did you mean 'muzzle'"),
        ("canopy/bhk1.txt", "frame", "farme", "did you mean 'frame'"),
    ]:
        check_that_it_breaks(podbay, *case)


def test_an_empty_file_says_what_it_lacks(podbay):
    for file in ("vehicle/bhk1", "weapon/ppc", "tuning/mech", "map/basin", "prop/tank",
                 "model/tank", "look/basin", "canopy/bhk1"):
        fresh_mod(f"{file}.txt", "")
        podbay.refuses(1, f"mod/{file}.txt:1: at the end of the file: .* needs ",
                       "play", "--mount", "mod")


def test_a_new_vehicle_needs_no_c(podbay):
    write("mod/vehicle/sprinter.txt",
          lines("include bhk1", 'title "Sprinter"', "speeds top 90 walk 25 run 35 reverse 30"))
    write("mod/panel/sprinter.txt", "include bhk1\n")
    has("^sprinter .*Sprinter", podbay("list", "vehicles", "--mount", "mod").out)
    sim(podbay, lines("pilot a sprinter", "axis a throttle 1", "wait 6", "expect a.speed == 90",
                      "screenshot a cockpit a.png"), "--mount", "mod")
