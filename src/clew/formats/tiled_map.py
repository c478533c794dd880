"""Maps for the Tiled editor, as XML (.tmx) or JSON (.tmj), and their tileset."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from clew import checks, files
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats import game_map, picture
from clew.formats.preparing import prepare
from clew.options import Settings
from clew.render.raster import tileset as art
from clew.render.text.templates import as_text
from clew.shapes import Extent

MAX_MAP_TILES = 50_000_000


def check_size(extent: Extent, settings: Settings) -> None:
    game_map.check_size(extent, settings, MAX_MAP_TILES)


def write_tmj(layout: Layout, settings: Settings) -> Iterable[str]:
    description = _describe(layout, settings)
    return [json.dumps(description, separators=(",", ":"), default=lambda a: a.ravel().tolist())]


def write_tmx(layout: Layout, settings: Settings) -> Iterable[str]:
    description = _describe(layout, settings)
    root = Element("map", _attributes(description))
    (tileset,) = description["tilesets"]
    element = SubElement(root, "tileset", _attributes(tileset, "image"))
    sizes = {side: str(tileset[f"image{side}"]) for side in ("width", "height")}
    SubElement(element, "image", {"source": tileset["image"], **sizes})
    for layer in description["layers"]:
        if layer["type"] == "tilelayer":
            rows = as_text("{}," * layer["width"] + "\n", layer["data"]).decode()
            element = SubElement(root, "layer", _attributes(layer))
            SubElement(element, "data", encoding="csv").text = f"\n{rows[:-2]}\n"
            continue
        group = SubElement(root, "objectgroup", _attributes(layer))
        for item in layer["objects"]:
            element = SubElement(group, "object", _attributes(item), type=item["type"])
            if "polyline" in item:
                points = " ".join(f"{point['x']},{point['y']}" for point in item["polyline"])
                SubElement(element, "polyline", points=points)
    indent(root, " ")
    return ['<?xml version="1.0" encoding="UTF-8"?>', tostring(root, "unicode")]


def seen_from(path: files.PathLike, options: Mapping[str, Any]) -> Mapping[str, Any]:
    """The options, with the tileset's path as Tiled takes it: from the map's own folder."""
    tileset, folder = checks.path("`tileset`", options["tileset"]), os.path.dirname(path)
    is_beside_map = not os.path.exists(tileset) and os.path.exists(os.path.join(folder, tileset))
    files.note_input(os.path.join(folder, tileset) if is_beside_map else tileset)
    if not is_beside_map and not os.path.isabs(tileset):
        with suppress(ValueError):  # on Windows, no relative path leads to another drive
            tileset = os.path.abspath(tileset)
            tileset = os.path.relpath(tileset, folder or ".")
    return {**options, "tileset": tileset.replace(os.sep, "/")}


def save_tileset(folder: str, settings: Settings) -> None:
    """A tileset that is there already stays: its owner may have painted over it."""
    size = settings["tile_size"]
    path = os.path.join(folder, _tileset_name(size))
    if settings["tileset"] is None and not os.path.exists(path):
        with files.replacing(path) as file:
            file.write(picture.encode(art.draw(size), "png"))


def _tileset_name(size: int) -> str:
    return f"clew-tiles-{size}.png"


def _attributes(fields: dict[str, Any], *other_prefixes: str) -> dict[str, str]:
    """The plain fields: TMX spells the others as elements."""
    return {
        key: str(int(value) if isinstance(value, bool) else value)
        for key, value in fields.items()
        if isinstance(value, int | float | str) and not key.startswith(("type", *other_prefixes))
    }


def _describe(layout: Layout, settings: Settings) -> dict[str, Any]:
    """The map in the terms of Tiled's JSON format."""
    span, size, tileset = settings["span"], settings["tile_size"], settings["tileset"]
    if tileset is not None and not tileset.isprintable():
        raise OptionError("the name of the `tileset` has a character that cannot be printed")
    pitch = layout.pitch(span)
    layout, route = prepare(layout, settings)
    lines = list(game_map.tile_lines(layout, span, "\1", "\0"))
    walls = np.frombuffer("".join(lines).encode(), np.uint8).reshape(len(lines), -1)
    extent = {"width": walls.shape[1], "height": walls.shape[0]}
    tile = {"tilewidth": size, "tileheight": size}

    def corner(cell: int) -> dict[str, int]:
        x, y = layout.tile_of(cell, pitch, pitch)
        return {"x": x * size, "y": y * size}

    ends = [("start", layout.start), *(("finish", cell) for cell in layout.finishes)]
    objects: list[dict[str, Any]] = [
        {"name": role, "type": role, **corner(cell), "width": size, "height": size}
        for role, cell in ends
    ]
    if len(route):
        line = {"x": size / 2, "y": size / 2, "width": 0, "height": 0}
        objects.append(
            {"name": "route", "type": "route", **line, "polyline": [*map(corner, route)]}
        )
    for number, item in enumerate(objects, 1):
        item.update(id=number, rotation=0, visible=True)
    floor = np.full_like(walls, 1 + art.FLOOR)
    layers: list[dict[str, Any]] = [
        {"name": "floor", "type": "tilelayer", **extent, "data": floor},
        {"name": "walls", "type": "tilelayer", **extent, "data": _matched(walls)},
        {"name": "ends", "type": "objectgroup", "draworder": "topdown", "objects": objects},
    ]
    for number, layer in enumerate(layers, 1):
        layer.update(id=number, x=0, y=0, opacity=1, visible=True)
    sheet = {"imagewidth": art.COLUMNS * size, "imageheight": art.ROWS * size}
    return {
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        **extent,
        **tile,
        "infinite": False,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(objects) + 1,
        "tilesets": [
            {"firstgid": 1, "name": "clew", **tile, "margin": 0, "spacing": 0, **sheet}
            | {"tilecount": art.COLUMNS * art.ROWS, "columns": art.COLUMNS}
            | {"image": str(tileset or _tileset_name(size))}
        ],
        "layers": layers,
    }


def _matched(walls: Array) -> Array:
    """For each wall, the tile that meets its neighbours; 0, which is no tile, elsewhere."""
    around = np.pad(walls, 1)
    neighbours = (
        around[:-2, 1:-1] * art.NORTH
        + around[1:-1, 2:] * art.EAST
        + around[2:, 1:-1] * art.SOUTH
        + around[1:-1, :-2] * art.WEST
    )
    return np.where(walls, 1 + neighbours, 0)
