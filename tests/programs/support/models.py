"""OBJ models for the tests to place on the range."""

import shutil
from pathlib import Path

from support.files import lines, write
from support.pictures import Picture


def cube(half_width, height):
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    vertices = [f"v {x * half_width} {y} {z * half_width}" for y in (0, height) for x, z in corners]
    return lines(*vertices, "f 1 2 6 5", "f 2/1 3/1 7/1 6/1", "f 3//1 4//1 8//1 7//1", "f 4 1 5 8",
                 "f -4 -3 -2 -1")


def arch(half_opening, opening_height=12):
    """One concave face, 16 m high."""
    outline = [(-20, 0), (-half_opening, 0), (-half_opening, opening_height),
               (half_opening, opening_height), (half_opening, 0), (20, 0), (20, 16), (-20, 16)]
    return lines(*(f"v {x} {y} 0" for x, y in outline), "f 1 2 3 4 5 6 7 8")


def place(prop):
    """Starts the folder `mod` afresh, with that on the range."""
    shutil.rmtree("mod", ignore_errors=True)
    Path("mod/model").mkdir(parents=True)
    write("mod/map/range.txt", f"include range\nprop {prop}\n")


def pixels(png, x, y, width=1, height=1):
    """The (red, green, blue) of each pixel in that part of a picture, row by row."""
    return Picture.open(png).cut(x, y, width, height).pixels()


def hue(x, y):
    """Of that place in look.png."""
    [colour] = pixels("look.png", x, y)
    second, most = sorted(colour)[1:]
    return ("red", "green", "blue")[colour.index(most)] if most > 2 * second else "other"


def look(podbay, *options):
    """Takes look.png from the range's start."""
    return podbay("sim", "-", *options, input="pilot a bhk1\nscreenshot a main look.png\n")


def hue_ahead(podbay):
    """Just above the sight, with `mod` mounted and no complaint."""
    assert look(podbay, "--mount", "mod").err == ""
    return hue(400, 270)
