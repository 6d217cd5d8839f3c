"""Builds the walker of docs/blender.md, and exports it.

Usage: blender --background --factory-startup --python walker.py -- OUT.glb
"""

import sys

import bmesh
import bpy
from mathutils import Matrix, Vector

Point = tuple[float, float, float]


def make_material(name: str, color: Point, glows: bool = False) -> bpy.types.Material:
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (*color, 1)
    inputs["Roughness"].default_value = 0.6
    if glows:  # Blender 4 renamed it.
        (inputs.get("Emission") or inputs["Emission Color"]).default_value = (*color, 1)
        inputs["Emission Strength"].default_value = 1
    return material


def add_plates(material: bpy.types.Material) -> None:
    """Gives it a picture: olive plates with dark seams."""
    size = 64
    image = bpy.data.images.new("plates", size, size)
    shades = [0.45 if x % 8 == 0 or y % 16 == 0 else 0.9 + 0.1 * ((x // 8 + y // 16) % 2)
              for y in range(size) for x in range(size)]
    image.pixels = [
        part for shade in shades for part in (0.5 * shade, 0.52 * shade, 0.36 * shade, 1)
    ]
    image.pack()
    nodes = material.node_tree.nodes
    texture = nodes.new("ShaderNodeTexImage")
    texture.image = image
    material.node_tree.links.new(texture.outputs["Color"],
                                 nodes["Principled BSDF"].inputs["Base Color"])


def add_part(name: str, parent: bpy.types.Object | None, start: Point, end: Point,
             size: tuple[float, float], material: bpy.types.Material) -> bpy.types.Object:
    """A bevelled beam. Its origin, about which it turns, is at its start."""
    run = Vector(end) - Vector(start)
    shape = bmesh.new()
    shape.loops.layers.uv.new()
    bmesh.ops.create_cube(shape, size=1, calc_uvs=True, matrix=(
        Matrix.Translation(run / 2) @ run.to_track_quat("Z", "Y").to_matrix().to_4x4()
        @ Matrix.Diagonal((*size, run.length, 1))))
    bmesh.ops.bevel(shape, geom=shape.edges[:], offset=min(*size, run.length) / 6, affect="EDGES")
    mesh = bpy.data.meshes.new(name)
    shape.to_mesh(mesh)
    mesh.materials.append(material)
    part = bpy.data.objects.new(name, mesh)
    bpy.context.scene.collection.objects.link(part)
    bpy.context.view_layer.update()
    part.parent = parent
    part.location = Vector(start) - (parent.matrix_world.translation if parent else Vector())
    return part


def build() -> None:
    armor = make_material("armor", (1, 1, 1))
    add_plates(armor)
    steel = make_material("steel", (0.06, 0.06, 0.07))
    team = make_material("team", (1, 1, 1))
    visor = make_material("visor", (1, 0.4, 0.05), glows=True)

    hips = add_part("hips", None, (0, 0, 3.9), (0, 0, 4.4), (2.6, 1.4), steel)
    torso = add_part("torso", hips, (0, 0, 4.3), (0, 0, 4.6), (1.4, 1.4), steel)
    add_part("center_torso", torso, (0, 1.9, 5.4), (0, -2.4, 5.3), (3.2, 1.9), armor)
    add_part("head", torso, (0, -0.6, 6.35), (0, -1.8, 6.25), (1.1, 0.5), visor)
    for side, x in ("right", -1), ("left", 1):  # It faces -y, so its right is toward -x.
        add_part(f"{side}_shoulder", torso, (1.5 * x, 0, 6.1), (3.2 * x, 0, 5.7), (1.8, 0.7), team)
        arm = add_part(f"{side}_arm", torso, (3.05 * x, 0.4, 4.8), (3.05 * x, -2, 4.8), (1.2, 1.3),
                       armor)
        add_part("barrel", arm, (3.05 * x, -2, 4.85), (3.05 * x, -3.7, 4.85), (0.4, 0.4), steel)
        thigh = add_part(f"{side}_thigh", hips, (1.5 * x, 0.2, 4), (1.5 * x, 1.4, 2.4), (0.5, 0.5),
                         steel)
        add_part(f"{side}_leg", thigh, (1.5 * x, 0, 4.3), (1.5 * x, 1.4, 2.3), (1, 1.3), armor)
        shin = add_part(f"{side}_shin", thigh, (1.5 * x, 1.4, 2.4), (1.5 * x, 0, 0.5), (0.8, 0.8),
                        armor)
        foot = add_part(f"{side}_foot", shin, (1.5 * x, 0, 0.6), (1.5 * x, 0, 0.3), (0.7, 0.7),
                        steel)
        add_part("sole", foot, (1.5 * x, 0.9, 0.22), (1.5 * x, -1.6, 0.22), (1.4, 0.44), steel)


for thing in list(bpy.data.objects):
    bpy.data.objects.remove(thing)
build()
bpy.ops.export_scene.gltf(filepath=sys.argv[-1], export_format="GLB")
