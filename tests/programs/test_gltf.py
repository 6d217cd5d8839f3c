"""glTF models, `podbay preview`, and the tutorial for Blender."""

import os
import shutil
from pathlib import Path

import pytest

from support.checks import count, has
from support.files import DATA, DOCS, lines, read, write
from support.gltf import Gltf, data_uri, png
from support.missions import sim
from support.models import hue, hue_ahead, look, pixels, place
from support.pictures import Picture
from support.processes import start
from support.tutorials import follow
from support.window import Desktop, grab, place_of, window_named

MOUNT = ("--mount", "mod")
GREEN, BLUE = (0, 200, 0), (0, 0, 200)
FACING_THE_PILOT = "x at 0 30 heading 180"


def test_its_data_may_be_packed_inside_it_or_beside_it(podbay):
    for file, uri in ("x.glb", None), ("x.gltf", None), ("X.GLTF", "data/a%20b.bin"):
        place(FACING_THE_PILOT)
        model = Gltf()
        model.save(f"mod/model/{file}", uri)
        if uri:
            write("mod/model/data/a b.bin", model.data)
        assert hue_ahead(podbay) == "red", file
    sim(podbay,
        lines("pilot a bhk1 x=0 y=0 heading=0", "axis a throttle 1", "wait 8", "expect a.y ~ 27 1"),
        *MOUNT)


def test_only_the_front_shows_and_nodes_move_their_children(fast_podbay):
    def seen(prop, **changes):
        place(prop)
        model = Gltf()
        model.material.update(changes.pop("material", {}))
        model.update(changes)
        model.save("mod/model/x.glb")
        return hue_ahead(fast_podbay)
    assert seen("x at 0 30") == "other"
    assert seen("x at 0 30", material={"doubleSided": True}) == "red"
    assert seen("x at 0 30", nodes=[{"mesh": 0, "rotation": [0, 1, 0, 0]}]) == "red"
    assert seen(FACING_THE_PILOT, nodes=[{"mesh": 0, "scale": [-1, 1, 1]}]) == "red"
    strength = {"KHR_materials_emissive_strength": {"emissiveStrength": 50}}
    assert seen(FACING_THE_PILOT,
                material={"emissiveFactor": [0, 0.02, 0], "extensions": strength}) == "green"
    aside = [{"children": [1], "scale": [2, 1, 1]}, {"mesh": 0, "translation": [7, 0, 0]}]
    assert seen(FACING_THE_PILOT, nodes=aside) == "other"
    assert [hue(200, 270), hue(600, 270)] == ["other", "red"]


def test_pictures_are_laid_on_upright(podbay):
    for where in "view", "inside", "beside":
        place(FACING_THE_PILOT)
        model, picture = Gltf(), png(*[GREEN] * 3, *[BLUE] * 3)
        model.paint_with({
            "view": {"bufferView": model.view(picture)}, "inside": {"uri": data_uri(picture)},
            "beside": {"uri": "skin.png"}
        }[where])
        model.save("mod/model/x.glb")
        if where == "beside":
            write("mod/model/skin.png", picture)
        assert [hue_ahead(podbay), hue(340, 400)] == ["green", "blue"], where
    model.material["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] = {
        "KHR_texture_transform": {"offset": [0, 0.5]}}
    model["extensionsUsed"] = ["KHR_texture_transform"]
    model.save("mod/model/x.glb")
    assert hue_ahead(podbay) == "blue"


def test_what_is_not_supported_is_named(podbay):
    place(FACING_THE_PILOT)
    model = Gltf()
    model.update(animations=[{}], skins=[{}], cameras=[{}], extensionsUsed=["EXT_fur"])
    model.material.update(normalTexture={"index": 0}, alphaMode="BLEND", alphaCutoff=0.9,
                          emissiveFactor=[0.01, 0, 0])
    model.primitive["targets"] = [{}]
    model["meshes"][0]["primitives"].append({"mode": 1})
    model.save("mod/model/x.glb")
    said = look(podbay, *MOUNT).err
    for what in ("animations", "skins", "cameras", "EXT_fur", "normal maps", "see-through",
                 "shape keys", "lines", "alpha cutoff", "faint emission"):
        has(f"x.glb: it is drawn without what is not supported: .*{what}", said)
    assert hue(400, 270) == "red"


DAMAGE = [
    (lambda it: it.update(extensionsRequired=["KHR_draco_mesh_compression"]),
     "needs the extension KHR_draco"),
    (lambda it: it["asset"].update(version="1.0"), "it is not glTF 2.0"),
    (lambda it: it["nodes"][0].update(children=[0]), "node 0 has two parents, or is inside itself"),
    (lambda it: it["nodes"][0].update(mesh=7), "one of its 'meshes' that it does not have"),
    (lambda it: it["nodes"][0].update(scale=[1e30] * 3), "no finite place"),
    (lambda it: it["accessors"][1].update(count=5), "accessor 1 runs past the end"),
    (lambda it: it["accessors"][1].update(count=3), "the vertex 3, of only 3"),
    (lambda it: it["accessors"][1].update(sparse={}), "sparse accessors are not supported"),
    (lambda it: it["bufferViews"][1].update(byteOffset=-4), "shorter than it says"),
    (lambda it: it["meshes"][0].update(primitives=[it.primitive] * 10001),
     "more than 20000 triangles"),
    (lambda it: it.primitive.update({str(key): 0 for key in range(300)}), "more than 256 members"),
    (lambda it: it.update(scenes=[{}]), "it has no faces"),
]


def test_a_damaged_file_is_named_with_its_cause(podbay):
    for number, (harm, _) in enumerate(DAMAGE):
        model = Gltf()
        harm(model)
        model.save(f"mod/model/{number}.glb")
    write("mod/model/cut.glb", Gltf().save("whole.glb").read_bytes()[:-9])
    write("mod/model/junk.gltf", "v 1 2 3\n")
    report = podbay.refuses(1, "cut.glb: it is cut off", "check-content", *MOUNT).err
    has("junk.gltf: it is no glTF file", report)
    for number, (_, cause) in enumerate(DAMAGE):
        has(f"model/{number}.glb: .*{cause}", report)


def test_it_reads_nothing_outside_its_mod(podbay, folder):
    model = Gltf()
    paths = [
        "../../secret.bin", "%2E%2E/%2E%2E/secret.bin", f"{folder}/secret.bin",
        f"file://{folder}/secret.bin", "other.bin"
    ]
    for path in "secret.bin", "neighbour/model/other.bin":
        write(path, model.data)
    for number, path in enumerate(paths):
        model.save(f"mod/model/{number}.gltf", path)
    report = podbay.refuses(1, "defects", "check-content", "--mount", "neighbour", *MOUNT).err
    assert count(r"\d.gltf: '.*' is not among its mod's models", report) == len(paths)


def test_a_replay_carries_the_model_and_its_files(fast_podbay):
    place(FACING_THE_PILOT)
    model = Gltf()
    model.paint_with({"uri": "skin.png"})
    model.save("mod/model/x.gltf", "x.bin")
    write("mod/model/x.bin", model.data)
    write("mod/model/skin.png", png(GREEN))
    sim(fast_podbay, lines("replay a.replay", "pilot a bhk1", "wait 1"), *MOUNT)
    shutil.rmtree("mod")
    fast_podbay("review", "a.replay", "--at", 0.5, "--screenshot", "look.png")
    assert hue(640, 240) == "green"


def test_nodes_are_joints_and_zones_and_a_material_is_the_team_s(podbay):
    model = Gltf()
    model.material.update(name="Team.001", pbrMetallicRoughness={}, doubleSided=True)
    model["nodes"] = [{"name": "Torso", "children": [1]},
                      {"name": "Right Arm.002", "children": [2]}, {"name": "Cube", "mesh": 0},
                      {"name": "torso.001"}]
    model["scenes"][0]["nodes"].append(3)
    model.save("Downloads/robot.glb")
    write("Downloads/robot.txt", "Notes, and no model.\n")
    shown = podbay("preview", "Downloads/robot.glb", "--screenshot", "look.png", "--detail", "low")
    has("^4 faces.*12.0 m high; joints: torso right_arm; zones: right_arm$", shown.out)
    [(red, green, blue)] = pixels("look.png", 320, 180)
    assert blue > 1.3 * green > 2 * red
    podbay.refuses(1, "gone.glb: there is no such file", "preview", "gone.glb", "--screenshot",
                   "a.png")
    podbay.refuses(1, "did you mean 'madcat'", "preview", "madkat", "--screenshot", "a.png")


def test_a_model_of_thin_parts_still_shows_far_off(podbay):
    model = Gltf()
    slats = [(x, y, 0) for i in range(1600) for x, y in ((i, 0), (i + 0.01, 0), (i, 12))]
    corners = (part / 100 for corner in slats for part in corner)
    model["meshes"][0]["primitives"] = [
        {"attributes": {"POSITION": model.accessor("VEC3", "f", *corners)}}]
    model.save("fence.glb")
    shown = podbay("preview", "fence.glb", "--screenshot", "look.png", "--detail", "low")
    has(r"^(\d+) faces, \1 at low detail, \1 far off", shown.out)


@pytest.mark.full
def test_a_preview_turns_and_follows_its_files(podbay):
    def save(*colour):
        write("draft", png(colour))
        os.rename("draft", "skin.png")

    def middle():
        return grab(left + 280, top + 150, 80, 60).pixels()

    def shows(channel):
        preview.wait_until(f"channel {channel} to lead", lambda: any(
            pixel[channel] > 60 and pixel[channel] > 0.8 * sum(pixel) for pixel in middle()))
    Desktop()
    model = Gltf()
    model.paint_with({"uri": "skin.png"})
    model.material["doubleSided"] = True
    model.save("x.glb")
    save(*GREEN)
    preview = start(*podbay.command, "preview", "x.glb", "--size", "640x360")
    left, top, _, _ = place_of(window_named("Podbay"))
    shows(1)
    first = grab(left, top, 640, 360)
    preview.wait_until("it to turn",
                       lambda: grab(left, top, 640, 360).thousandths_unlike(first, by=40) > 50)
    write("x.glb", "broken")
    preview.wait_until("the error", lambda: "x.glb: it is no glTF file" in preview.err)
    shows(1)
    save(*BLUE)
    model.save("x.glb")
    shows(2)
    told = preview.err
    os.remove("x.glb")  # As some tools do, before they write it anew.
    preview.wait_until("the error", lambda: preview.err != told)
    save(*GREEN)
    model.save("x.glb")
    shows(1)
    preview.stop(0)


def test_a_stored_export_of_blender_s_opens(podbay):
    shown = podbay("preview", DATA / "stored/walker.glb", "--screenshot", "a.png", "--size",
                   "640x360", "--detail", "low")
    has("joints: hips .*right_foot.*; zones: center_torso head .*left_arm", shown.out)
    assert shown.err == ""


@pytest.mark.long
def test_the_tutorial_makes_a_mech_that_walks_and_loses_an_arm(fast_podbay):
    shutil.copytree(DOCS / "blender", "docs/blender")
    has("no defects", follow(fast_podbay, read(DOCS / "blender.md")).out)
    assert Path("walker.png").exists()

    def pictures(*script):
        sim(fast_podbay, lines("pilot a walker", *script), "--mount", "walker")
        return [Picture.open(f"{name}.png") for name in "ab"]
    shots = ("screenshot a chase a.png", "screenshot a chase b.png")
    one, other = pictures("axis a throttle 0.4", "wait 3", shots[0], "wait 0.4", shots[1])
    legs = (330, 420, 140, 150)
    assert one.cut(*legs).thousandths_unlike(other.cut(*legs), by=60) > 100
    one, other = pictures("wait 4", shots[0], "damage a left_arm 110", "wait 6", shots[1])
    left, right = (280, 380, 50, 50), (470, 380, 50, 50)
    assert one.cut(*left).thousandths_unlike(other.cut(*left), by=40) > 200
    assert one.cut(*right).thousandths_unlike(other.cut(*right), by=40) < 20
