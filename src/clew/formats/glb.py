"""Write binary glTF 2.0, in metres, with a named, empty node at each end, room and mark."""

import json
import struct
import warnings
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.formats.glb_markers import make_markers, measure_storey
from clew.formats.preparing import open_entrances
from clew.formats.registry import Format, Writer, get_usual_defaults
from clew.formats.settings import EntranceSettings, ListSettings
from clew.options import Values
from clew.render.mesh import ramps
from clew.render.mesh.surfaces import (
    Faces,
    Sizes,
    SizeSettings,
    Surface,
    build_surfaces,
    check_mesh,
    make_faceted_surface,
    validate_sizes,
)
from clew.shapes import Shape, get_shape, split_levels

_FLOAT, _UNSIGNED_INT = 5126, 5125
_VERTEX_BUFFER, _INDEX_BUFFER = 34962, 34963
_ATTRIBUTES = {"POSITION": ("VEC3", 0), "NORMAL": ("VEC3", 12), "TEXCOORD_0": ("VEC2", 24)}
_COLORS = {"floor": [0.73, 0.63, 0.43, 1], "walls": [0.16, 0.19, 0.34, 1]}
_COLORS["ramps"] = [0.05, 0.4, 0.47, 1]
# With levels, these sizes in metres let a body 2 m high and 1 m wide walk up and round a ramp.
_ROOMY_CELL, _ROOMY_HEIGHT, _THIN_WALL = 6, 2.4, 1 / 15
_STEEPEST = 45  # degrees, that the usual character of Godot or Unity can climb


class GlbSettings(EntranceSettings, SizeSettings, ListSettings):
    collision: bool


def write(layout: Layout, settings: GlbSettings) -> Iterable[Any]:
    sizes = _choose_sizes(layout, settings)
    layout = open_entrances(layout, settings)
    kinds = ("nodes", "meshes", "materials", "accessors", "bufferViews")
    lists: dict[str, list[Any]] = {kind: [] for kind in kinds}
    blobs: list[Iterable[Array]] = []

    def add(kind: str, **fields: Any) -> int:
        lists[kind].append(fields)
        return len(lists[kind]) - 1

    def store(batches: Iterable[Array], size: int, **fields: Any) -> int:
        blobs.append(batches)
        return add("bufferViews", buffer=0, byteOffset=count_bytes(), byteLength=size, **fields)

    def count_bytes() -> int:
        return sum(view["byteLength"] for view in lists["bufferViews"])

    parts = [
        (level, *part) for level, own in enumerate(_build_levels(layout, sizes)) for part in own
    ]
    for level, name, faces, box in parts:
        count = sum(each.vertex_count for each in faces)
        if not (corners := 3 * sum(each.triangle_count for each in faces)):
            continue
        vertices = chain(*(each.vertices for each in faces))
        shared = {"bufferView": store(vertices, 32 * count, byteStride=32, target=_VERTEX_BUFFER)}
        shared |= {"componentType": _FLOAT, "count": count}
        attributes = {
            attribute: add("accessors", **shared, type=kind, byteOffset=offset)
            for attribute, (kind, offset) in _ATTRIBUTES.items()
        }
        lists["accessors"][attributes["POSITION"]].update(min=box[0].tolist(), max=box[1].tolist())
        view = store(_offset_triangles(faces), 4 * corners, target=_INDEX_BUFFER)
        indices = add(
            "accessors", bufferView=view, componentType=_UNSIGNED_INT, count=corners, type="SCALAR"
        )
        surface = {"baseColorFactor": _COLORS[name], "metallicFactor": 0}
        sides = {"doubleSided": True} if name == "floor" and level else {}  # it is a ceiling too
        material = add("materials", name=name, pbrMetallicRoughness=surface, **sides)
        primitive = {"attributes": attributes, "indices": indices, "material": material}
        name += f"-{level}" * (layout.grid.levels > 1)
        mesh, lift = (
            add("meshes", name=name, primitives=[primitive]),
            level * measure_storey(sizes),
        )
        add("nodes", name=name + "-col" * settings.collision, mesh=mesh, translation=[0, lift, 0])

    for fields in make_markers(layout, sizes, settings):
        add("nodes", **fields)

    length = count_bytes()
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
    data = (batch.data.cast("B") for batch in chain(*blobs))
    return chain([header, text, struct.pack("<I4s", length, b"BIN")], data)


def _choose_defaults(format: Format, shape: Shape, rule: str, given: Values) -> Values:
    usual = get_usual_defaults(format, shape, rule, given)
    return usual if shape.is_flat else {**usual, "cell_size": _ROOMY_CELL}


def _choose_sizes(layout: Layout, settings: GlbSettings) -> Sizes:
    sizes = validate_sizes(settings, tall=0.5 if get_shape(layout.grid).is_solid else 1)
    if layout.grid.levels == 1:
        return sizes
    height = settings.wall_height or min(sizes.cell, _ROOMY_HEIGHT)
    sizes = Sizes(sizes.cell, height, sizes.thickness or _THIN_WALL * sizes.cell)
    if (slope := ramps.measure_slope(measure_storey(sizes) / sizes.cell)) > _STEEPEST:
        warnings.warn(
            f"the ramps rise at {slope:.0f} degrees, and characters in most game engines climb at "
            f"most {_STEEPEST}: make the cells larger, or the walls lower",
            stacklevel=2,
        )
    return sizes


def _build_levels(layout: Layout, sizes: Sizes) -> Iterator[list[Surface]]:
    if layout.grid.levels == 1:
        yield build_surfaces(layout, sizes)
        return
    for level, flat in enumerate(split_levels(layout)):
        floor, walls = build_surfaces(flat, sizes)
        if level:
            floor = make_faceted_surface(
                "floor", ramps.build_floor(layout, level) * sizes.cell, sizes
            )
        stairs = ramps.build_ramps(layout, level, measure_storey(sizes) / sizes.cell)
        yield [floor, walls, make_faceted_surface("ramps", stairs * sizes.cell, sizes)]


def _offset_triangles(parts: list[Faces]) -> Iterator[Array]:
    first = 0
    for faces in parts:
        yield from (batch + np.uint32(first) for batch in faces.triangles)
        first += faces.vertex_count


WRITER = Writer(GlbSettings, write, check_mesh, _choose_defaults)
