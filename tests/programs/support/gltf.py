"""glTF files for the tests, as a dictionary that they can change before it is saved."""

import base64
import json
import struct

from support.files import write
from support.processes import run

FLOAT, UNSIGNED_SHORT = 5126, 5123


def png(*pixels):
    """One column of (red, green, blue), from the top."""
    samples = " ".join(str(part) for pixel in pixels for part in pixel)
    return run("pnmtopng", input=f"P3 1 {len(pixels)} 255 {samples}\n").data


def data_uri(data):
    return f"data:application/octet-stream;base64,{base64.b64encode(data).decode()}"


class Gltf(dict):
    """At first it is a red wall, 12 m each way, that faces z and stands on the origin."""

    def __init__(self):
        super().__init__(asset={"version": "2.0"}, scene=0, scenes=[{"nodes": [0]}],
                         nodes=[{"mesh": 0}], accessors=[], bufferViews=[], buffers=[{}],
                         materials=[{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}])
        self.data = b""
        self.primitive = {"material": 0, "indices": self.accessor("SCALAR", "H", 0, 1, 2, 0, 2, 3),
                          "attributes": {"POSITION": self.accessor(
                              "VEC3", "f", -6, 0, 0, 6, 0, 0, 6, 12, 0, -6, 12, 0)}}
        self["meshes"] = [{"primitives": [self.primitive]}]
        self.material = self["materials"][0]

    def view(self, data):
        self["bufferViews"].append(
            {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)})
        self.data += data + bytes(-len(data) % 4)
        return len(self["bufferViews"]) - 1

    def accessor(self, kind, code, *numbers):
        width = 1 if kind == "SCALAR" else int(kind[-1])
        self["accessors"].append({
            "bufferView": self.view(struct.pack(f"<{len(numbers)}{code}", *numbers)),
            "componentType": FLOAT if code == "f" else UNSIGNED_SHORT,
            "type": kind, "count": len(numbers) // width})
        return len(self["accessors"]) - 1

    def paint_with(self, image):
        """The whole picture covers the wall, upright."""
        self.update(images=[image], textures=[{"source": 0}])
        self.material["pbrMetallicRoughness"] = {"baseColorTexture": {"index": 0}}
        corners = self.accessor("VEC2", "f", 0, 1, 1, 1, 1, 0, 0, 0)
        self.primitive["attributes"]["TEXCOORD_0"] = corners

    def save(self, path, uri=None):
        """A .glb, or else a .gltf whose data is at `uri`, or inside it."""
        if not path.endswith(".glb"):
            self["buffers"] = [{"uri": uri or data_uri(self.data), "byteLength": len(self.data)}]
            return write(path, json.dumps(self))
        self["buffers"] = [{"byteLength": len(self.data)}]
        text = json.dumps(self).encode()
        chunks = b"".join(struct.pack("<I4s", len(data), kind) + data for kind, data in
                          ((b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", self.data)))
        return write(path, struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
