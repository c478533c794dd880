"""Maps for the Tiled editor, as XML (.tmx) or JSON (.tmj), and their tileset."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain, repeat
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from clew import checks, files
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.formats import game_map
from clew.formats.tiled_content import described, plan_of, tileset_name
from clew.options import Settings
from clew.render.raster import png
from clew.render.text.templates import as_text
from clew.shapes import Extent

MAX_MAP_TILES = 50_000_000
_ASIDE = "tiles"


def check_size(extent: Extent, settings: Settings) -> None:
    game_map.check_size(extent, settings, MAX_MAP_TILES)


def write_tmj(layout: Layout, settings: Settings) -> Iterable[str]:
    """The tiles are written apart from the rest, which is many times faster."""
    layers = []

    def set_aside(tiles: Array) -> str:
        layers.append(f"[{as_text('{},', tiles)[:-1].decode()}]")
        return _ASIDE

    text = json.dumps(described(layout, settings), separators=(",", ":"), default=set_aside)
    rest = text.split(f'"data":{json.dumps(_ASIDE)}')
    return ["".join([rest[0], *chain(*zip(repeat('"data":'), layers, rest[1:]))])]


def write_tmx(layout: Layout, settings: Settings) -> Iterable[str]:
    description = described(layout, settings)
    root = Element("map", _attributes(description))
    (tileset,) = description["tilesets"]
    element = SubElement(root, "tileset", _attributes(tileset, "image"))
    sizes = {side: str(tileset[f"image{side}"]) for side in ("width", "height")}
    SubElement(element, "image", {"source": tileset["image"], **sizes})
    for tile in tileset["tiles"]:
        _add_layer(SubElement(element, "tile", id=str(tile["id"])), tile["objectgroup"])
    for terrain in tileset.get("wangsets", ()):
        wangset = SubElement(
            SubElement(element, "wangsets"), "wangset", _attributes(terrain), type=terrain["type"]
        )
        SubElement(wangset, "wangcolor", _attributes(terrain["colors"][0]))
        for match in terrain["wangtiles"]:
            SubElement(
                wangset, "wangtile", _attributes(match), wangid=",".join(map(str, match["wangid"]))
            )
    for layer in description["layers"]:
        _add_layer(root, layer)
    indent(root, " ")
    return ['<?xml version="1.0" encoding="UTF-8"?>', tostring(root, "unicode")]


def _add_layer(parent: Element, layer: dict[str, Any]) -> None:
    element = SubElement(parent, layer["type"].removeprefix("tile"), _attributes(layer))
    if "data" in layer:
        rows = as_text("{}," * layer["width"] + "\n", layer["data"]).decode()
        SubElement(element, "data", encoding="csv").text = f"\n{rows[:-2]}\n"
    for inner in layer.get("layers", ()):
        _add_layer(element, inner)
    for item in layer.get("objects", ()):
        own = SubElement(element, "object", _attributes(item), type=item["type"])
        if "properties" in item:
            SubElement(own, "properties").extend(
                Element("property", _attributes(each)) for each in item["properties"]
            )
        for kind in {"polyline", "polygon"} & item.keys():
            SubElement(
                own, kind, points=" ".join(f"{point['x']},{point['y']}" for point in item[kind])
            )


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


def save_tileset(folder: str, layout: Layout, settings: Settings) -> None:
    """A tileset that is there already stays: its owner may have painted over it."""
    plan = plan_of(layout, settings)
    path = os.path.join(folder, tileset_name(plan))
    if settings["tileset"] is None and not os.path.exists(path):
        with files.replacing(path) as file:
            file.write(png.encode(plan.art.draw(plan.size)))


def _attributes(fields: dict[str, Any], *other_prefixes: str) -> dict[str, str]:
    """The plain fields: TMX spells the others as elements."""
    return {
        key: str(int(value) if isinstance(value, bool) else value)
        for key, value in fields.items()
        if isinstance(value, int | float | str) and not key.startswith(("type", *other_prefixes))
    }
