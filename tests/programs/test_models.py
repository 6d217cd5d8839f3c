"""OBJ models as other programs write them: how they look, and what they stop."""

import os
import re

import pytest

from support.checks import has
from support.files import lines, read, same_bytes, write
from support.missions import sim
from support.models import arch, cube, hue, hue_ahead, look, pixels, place
from support.processes import run

RED = "newmtl red\nKd 0.8 0.1 0.1\n"
MOUNT = ("--mount", "mod")


def red_box(file, library, *more):
    write(f"mod/model/{file}", lines(f"mtllib {library}", "usemtl red", *more) + cube(6, 12))


def mission_is_refused(podbay, pattern):
    podbay.refuses(1, pattern, "sim", "-", *MOUNT, input="pilot a bhk1\n")


def test_names_are_bytes_in_any_case(podbay):
    place("crate at 0 30")
    red_box("Crate.OBJ", "Wood Stuff.mtl")
    write("mod/model/wood stuff.MTL", RED)
    assert hue_ahead(podbay) == "red"

    place('"Größe (2)" at 0 30')
    write("mod/model/größe (2).obj",
          ("mtllib x.mtl\nusemtl red\ng grün\nusemtl rötlich\n" + cube(6, 12)).encode("latin-1"))
    write("mod/model/x.mtl", "newmtl grün\nKd 0 1 0\nnewmtl rötlich\nKd 1 0 0\n".encode("latin-1"))
    assert hue_ahead(podbay) == "red"

    place("x at 0 30")
    red_box("x.obj", "x.mtl", "usemtl Material #26")
    write("mod/model/x.mtl", "newmtl Material #25\nKd 0 0 1\nnewmtl Material #26\nKd 1 0 0\n")
    assert hue_ahead(podbay) == "red"


def test_unknown_long_and_continued_lines_are_read(podbay):
    place("x at 0 30")
    groups = " ".join(f"part{i}" for i in range(1, 2001))
    red_box("x.obj", "x.mtl", "usemap wood", "curv 0 1 1 2", "l 1 2", f"g {groups} ",
            "o it's \"odd")
    model = read("mod/model/x.obj")
    model = model.replace("f 4 1 5 8", "f 4 1 \\\n 5 8").replace("f 1 2 6 5", "f 1 2\\\n6 5")
    assert model.count("\\\n") == 2
    for line_end, picture in ("\n", "unix.png"), ("\r\n", "windows.png"):
        write("mod/model/x.obj", model.replace("\n", line_end))
        write("mod/model/x.mtl", f"{RED}illum 2\nPr 0.5\n".replace("\n", line_end))
        assert hue_ahead(podbay) == "red"
        os.rename("look.png", picture)
    assert same_bytes("unix.png", "windows.png")


@pytest.mark.long
def test_a_library_is_found_beside_its_model(podbay):
    place("kit/x at 0 30")
    red_box("kit/x.obj", "colours.mtl")
    write("mod/model/kit/colours.mtl", RED)
    write("mod/model/colours.mtl", "newmtl red\nKd 0 0 1\n")
    assert hue_ahead(podbay) == "red"
    red_box("kit/x.obj", r"C:\Users\me\Desktop\colours.mtl")
    assert hue_ahead(podbay) == "red"

    place("kit/x at 0 30")
    red_box("kit/x.obj", "gone.mtl", "usemtl paint")
    has("kit/x.obj: its colours are in 'gone.mtl', which is missing; put that file beside it",
        look(podbay, *MOUNT).err)
    podbay.refuses(1, "gone.mtl", "check-content", *MOUNT)


def test_colours_come_from_vertices_and_pictures(podbay):
    place("x at 0 30")
    for colour in "1 0 0", "255 0 0":
        write("mod/model/x.obj", re.sub(r"(?m)^v .*", rf"\g<0> {colour}", cube(6, 12)))
        assert hue_ahead(podbay) == "red"

    green_above_blue = "P3 1 2 255 0 200 0 0 0 200\n"  # And v runs upward.
    textured = re.sub(r"(?m)^f .*", lambda face: re.sub(r"(\d+)(/+1)?", r"\1/1", face[0]),
                      cube(6, 12))
    write("mod/model/x.mtl", "newmtl a\nKd 1 1 1\nmap_Kd -bm 1 textures\\skin.png\n")
    for tool, v, expected in [("pnmtopng", 0.75, "green"), ("pnmtopng", 0.25, "blue"),
                              ("ppmtobmp", 1.75, "green"), ("pamtotga", 0.25, "blue")]:
        run(tool, write("picture.ppm", green_above_blue), stdout="mod/model/Skin.png")
        write("mod/model/x.obj", f"mtllib x.mtl\nusemtl a\nvt 0.5 {v}\n{textured}")
        assert hue_ahead(podbay) == expected, (tool, v)
    write("mod/model/Skin.png", "junk\n")
    podbay.refuses(1, "Skin.png: it is no PNG", "check-content", *MOUNT)


def test_an_imported_face_is_plain(podbay):
    place("x at 0 20")
    red_box("x.obj", "x.mtl")
    write("mod/model/x.mtl", RED)
    assert hue_ahead(podbay) == "red"
    reds = [red for red, _, _ in pixels("look.png", 330, 150, width=140, height=100)]
    steps = [abs(reds[i] - reds[i - back]) for i in range(140, len(reds)) for back in (1, 140)
             if i % 140]
    assert max(steps) <= 1, "it darkens smoothly toward the ground, and has no pattern"


def test_a_concave_face_keeps_its_opening(podbay):
    place("x at 0 45")
    write("mod/model/x.obj", f"mtllib x.mtl\nusemtl red\n{arch(8)}")
    write("mod/model/x.mtl", RED)
    assert hue_ahead(podbay) == "other"
    assert [hue(220, 270), hue(580, 270), hue(400, 195)] == ["red"] * 3


def test_the_size_limit_is_on_what_is_placed(podbay):
    huge = lines("v -20000 0 0 1 0 0", "v 20000 0 0 1 0 0", "v 0 30000 0 1 0 0", "f 1 2 3")
    place("x at 0 60 scale 0.001")
    write("mod/model/x.obj", huge)
    assert hue_ahead(podbay) == "red"
    place("x at 0 60")
    write("mod/model/x.obj", huge)
    mission_is_refused(
        podbay, "range.txt:2: at scale 1 the model 'x' reaches 30000 m.*smaller 'scale'")


# How far a mech walks in eight seconds, with the tolerance, when there is a model 30 m ahead.
GOES_THROUGH, IS_STOPPED = "113 2", "27 1"


def check_walk(podbay, ending, x=0):
    sim(podbay, lines(f"pilot a bhk1 x={x} y=0 heading=0", "axis a throttle 1", "wait 8",
                      f"expect a.y ~ {ending}"), *MOUNT)


def test_a_mech_walks_through_an_arch_that_it_fits(podbay):
    place("x at 0 30")
    write("mod/model/x.obj", arch(8))
    check_walk(podbay, GOES_THROUGH)
    check_walk(podbay, IS_STOPPED, x=14)
    write("mod/model/x.obj", arch(1))
    check_walk(podbay, IS_STOPPED)
    write("mod/model/x.obj", arch(8, opening_height=4))
    check_walk(podbay, IS_STOPPED)


def test_forty_objects_are_not_one_box(podbay):
    place("x at 0 30")
    write("mod/model/x.obj", "".join(
        lines(f"o post{i}", f"v {x - 2} 0 0", f"v {x + 2} 0 0", f"v {x} 15 0", "f -3 -2 -1")
        for i, x in enumerate(range(-390, 400, 20), start=1)))
    check_walk(podbay, GOES_THROUGH)
    check_walk(podbay, IS_STOPPED, x=10)


def test_a_shot_goes_through_the_opening_and_not_the_wall(podbay):
    place("x at 0 30")
    write("mod/model/x.obj", arch(8))
    for x, score in (0, "> 0"), (14, "== 0"):
        sim(podbay, lines(f"pilot a bhk1 x={x} y=0 heading=0",
                          f"pilot b madcat x={x} y=80 heading=180",
                          "wait 6", "tap a 0x40", "wait 1", f"expect a.score {score}"), *MOUNT)


@pytest.mark.parametrize("half_width, height, x", [(3, 4, 0), (6, 10, 0), (8, 10, 17), (30, 12, 5)])
def test_bots_go_round_a_box_that_stops_a_pilot(podbay, half_width, height, x):
    place(f"box at {x} 150")
    write("mod/model/box.obj", cube(half_width, height))
    sim(podbay, lines(f"pilot a bhk1 x={x} y=60 heading=0", "axis a throttle 1", "wait 15",
                      f"expect a.y ~ {147 - half_width} 1"), *MOUNT)
    never_slows = ["wait 0.3", "expect a.speed > 12"] * 60  # As it would against the box.
    sim(podbay, lines(f"pilot a bhk1 x={x} y=0 heading=0 bot=2",
                      f"pilot b madcat x={x} y=900 heading=180",
                      "wait 3", *never_slows, "expect a.y > 200"), *MOUNT)


def test_a_bad_obj_names_its_line(podbay):
    place("box at 0 100")
    for line, pattern in [("f 1 2 9", "'9' is not one of the 8"), ("f 1 2", "corner"),
                          ("v 1 x 2", "position")]:
        write("mod/model/box.obj", f"{cube(1, 1)}{line}\n")
        mission_is_refused(podbay, f"mod/model/box.obj:14: .*{pattern}")


def test_check_content_loads_models_that_nothing_places(fast_podbay):
    write("mod/model/junk.obj", "this is not a model\n")
    write("mod/model/junk2.txt", "nonsense\n")
    report = fast_podbay.refuses(1, "junk.obj: it has no faces", "check-content", *MOUNT).err
    has("junk2.txt:1: unknown keyword", report)
    has("defects in the content: 2$", report)
