"""The path that a graphics card takes, forced on Mesa's software one."""

import os

import pytest

from support.checks import has
from support.devices import VirtualDevices
from support.files import DATA, lines, write
from support.missions import sim
from support.models import hue
from support.pictures import Picture
from support.processes import run
from support.window import Desktop, Game


def complaints(text):
    return [line for line in text.splitlines() if "force_gl_renderer overridden" not in line]


@pytest.fixture
def graphics_card(folder):
    """Mesa reports every error."""
    os.environ.update(force_gl_renderer="AMD Radeon", MESA_DEBUG="context")


@pytest.mark.full
@pytest.mark.usefixtures("graphics_card")
def test_a_card_s_window_draws_with_no_error():
    Desktop()
    devices = VirtualDevices()
    game = Game.play(devices.podbay, "a.speed", "--map", "city", "--light", "night", "--bots", 7,
                     "--detail", "high", "--size", "640x360", "--window", "radar")
    game.hold("w")
    game.press("space")
    game.becomes("a.speed", ">", 10)
    game.resize(700, 400)
    devices.catch_up(game, frames=2)
    assert complaints(game.err) == []
    devices.send("blunder 1")
    game.complains("GL_INVALID_ENUM")
    game.close()


@pytest.mark.full
@pytest.mark.usefixtures("graphics_card")
def test_opengl_and_opengl_es_draw_alike_with_no_error(fast_podbay):
    for name, settings in ("gl", {}), ("es", {"MESA_GL_VERSION_OVERRIDE": "2.1"}):
        os.mkdir(name)
        for scene in "fog", "race":
            script = DATA / f"scenes/{scene}.sim"
            result = fast_podbay("sim", script, "--detail", "high", cwd=name, env=settings)
            assert complaints(result.err) == []
    assert len(os.listdir("es")) == 3
    for name in os.listdir("es"):
        assert Picture.open(f"gl/{name}").thousandths_unlike(Picture.open(f"es/{name}"), by=24) <= 5


def test_too_old_a_driver_is_named(fast_podbay):
    fast_podbay.fails(1, "cannot start OpenGL 3.3 or OpenGL ES 3", "preview", "thor",
                      "--screenshot", "a.png",
                      env={"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLES_VERSION_OVERRIDE": "2.0"})


def test_a_fine_world_is_drawn_under_the_sanitizers(podbay):
    sim(
        podbay,
        lines("map range", "light night", "pilot a bhk1", "pilot b thor x=0 y=40 heading=180",
              "tap a 0x14", "wait 4", "tap a 0x40", "damage b left_arm 200", "wait 0.1",
              "screenshot a main a.png"), "--detail", "medium")
    assert Picture.open("a.png").count_above(200) > 2000


def test_particles_have_their_own_picture_and_fade_with_distance(podbay):
    def seen_from(distance):
        write("mod/map/range.txt",
              f"include range\nprop smoker at 0 {distance} scale {distance / 40}\n")
        sim(podbay, lines("pilot a bhk1", "screenshot a main look.png"), "--mount", "mod")
        return hue(400, 270)
    write("mod/prop/smoker.txt", lines("model pebbles", "effect red at 0 0 5"))
    write(
        "mod/effect/red.txt", "emit steady puff count 4 life 1 1 size 12 12 from ffffff alpha 1 1 "
        "fade 50 70 picture blot\n")
    has("there is no picture effect/blot.png",
        podbay("check-content", "--mount", "mod", status=1).err)
    run("pnmtopng", input="P3 1 1 255 255 0 0\n", stdout="mod/effect/blot.png")
    assert [seen_from(40), seen_from(80)] == ["red", "other"]
