"""Binary glTF 2.0, in metres, with an empty node at the start and at each finish."""

import json
import struct
from collections.abc import Iterable
from typing import Any

import numpy as np

from clew.core.layout import Layout
from clew.formats.preparing import prepare
from clew.options import Settings
from clew.render.mesh.surfaces import check_mesh, checked_sizes, surfaces
from clew.shapes import geometry_of

_FLOAT, _UNSIGNED_INT = 5126, 5125
_VERTEX_BUFFER, _INDEX_BUFFER = 34962, 34963
_ATTRIBUTES = {"POSITION": ("VEC3", 0), "NORMAL": ("VEC3", 12), "TEXCOORD_0": ("VEC2", 24)}
_COLORS = {"floor": [0.73, 0.63, 0.43, 1], "walls": [0.16, 0.19, 0.34, 1]}
check_size = check_mesh


def write(layout: Layout, settings: Settings) -> Iterable[Any]:
    sizes = checked_sizes(settings)
    layout, _ = prepare(layout, settings)
    kinds = ("nodes", "meshes", "materials", "accessors", "bufferViews")
    lists: dict[str, list[Any]] = {kind: [] for kind in kinds}
    blobs: list[memoryview] = []

    def add(kind: str, **fields: Any) -> int:
        lists[kind].append(fields)
        return len(lists[kind]) - 1

    def store(array: Any, **fields: Any) -> int:
        offset = sum(map(len, blobs))
        blobs.append(np.ascontiguousarray(array).data.cast("B"))
        return add("bufferViews", buffer=0, byteOffset=offset, byteLength=array.nbytes, **fields)

    for name, vertices, triangles in surfaces(layout, sizes):
        if not len(triangles):
            continue
        shared = {"bufferView": store(vertices, byteStride=32, target=_VERTEX_BUFFER)}
        shared |= {"componentType": _FLOAT, "count": len(vertices)}
        attributes = {
            attribute: add("accessors", **shared, type=kind, byteOffset=offset)
            for attribute, (kind, offset) in _ATTRIBUTES.items()
        }
        lists["accessors"][attributes["POSITION"]].update(
            min=[float(vertices[:, axis].min()) for axis in range(3)],
            max=[float(vertices[:, axis].max()) for axis in range(3)],
        )
        view = store(triangles, target=_INDEX_BUFFER)
        indices = add(
            "accessors",
            bufferView=view,
            componentType=_UNSIGNED_INT,
            count=triangles.size,
            type="SCALAR",
        )
        surface = {"baseColorFactor": _COLORS[name], "metallicFactor": 0}
        material = add("materials", name=name, pbrMetallicRoughness=surface)
        primitive = {"attributes": attributes, "indices": indices, "material": material}
        add("nodes", name=name, mesh=add("meshes", name=name, primitives=[primitive]))

    centres = geometry_of(layout.grid).centres(np.array([layout.start, *layout.finishes]))
    for number, (x, z) in enumerate((centres * sizes.cell).tolist()):
        name = f"finish-{number}" if number > 1 else ("start", "finish")[number]
        add("nodes", name=name, translation=[x, 0, z])

    length = sum(map(len, blobs))
    document = {
        "asset": {"version": "2.0", "generator": "clew"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(lists["nodes"])))}],
        "buffers": [{"byteLength": length}],
        **lists,
    }
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    header = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + length, len(text), b"JSON")
    return [header, text, struct.pack("<I4s", length, b"BIN"), *blobs]
