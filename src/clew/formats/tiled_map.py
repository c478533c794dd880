"""Write maps for the Tiled editor, as XML (.tmx) or JSON (.tmj), and their tileset."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, repeat
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from clew import files
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.formats import game_map
from clew.formats.registry import Sidecars, Writer
from clew.formats.tiled_content import TiledSettings, describe_map, make_plan, name_tileset
from clew.render.raster import png
from clew.render.text.templates import format_rows
from clew.shapes import Extent

MAX_MAP_TILES = 50_000_000
_ASIDE = "tiles"


def check_size(extent: Extent, settings: TiledSettings) -> None:
    game_map.check_size(extent, settings, MAX_MAP_TILES)


def write_tmj(layout: Layout, settings: TiledSettings) -> Iterable[str]:
    """The tiles are written apart from the rest, which is many times faster."""
    layers = []

    def set_aside(tiles: Array) -> str:
        layers.append(f"[{format_rows('{},', tiles)[:-1].decode()}]")
        return _ASIDE

    text = json.dumps(describe_map(layout, settings), separators=(",", ":"), default=set_aside)
    rest = text.split(f'"data":{json.dumps(_ASIDE)}')
    return ["".join([rest[0], *chain(*zip(repeat('"data":'), layers, rest[1:]))])]


def write_tmx(layout: Layout, settings: TiledSettings) -> Iterable[str]:
    description = describe_map(layout, settings)
    root = Element("map", _select_attributes(description))
    (tileset,) = description["tilesets"]
    element = SubElement(root, "tileset", _select_attributes(tileset, "image"))
    sizes = {side: str(tileset[f"image{side}"]) for side in ("width", "height")}
    SubElement(element, "image", {"source": tileset["image"], **sizes})
    for tile in tileset["tiles"]:
        _add_layer(SubElement(element, "tile", id=str(tile["id"])), tile["objectgroup"])
    for terrain in tileset.get("wangsets", ()):
        wangset = SubElement(
            SubElement(element, "wangsets"),
            "wangset",
            _select_attributes(terrain),
            type=terrain["type"],
        )
        SubElement(wangset, "wangcolor", _select_attributes(terrain["colors"][0]))
        for match in terrain["wangtiles"]:
            SubElement(
                wangset,
                "wangtile",
                _select_attributes(match),
                wangid=",".join(map(str, match["wangid"])),
            )
    for layer in description["layers"]:
        _add_layer(root, layer)
    indent(root, " ")
    return ['<?xml version="1.0" encoding="UTF-8"?>', tostring(root, "unicode")]


def _add_layer(parent: Element, layer: dict[str, Any]) -> None:
    element = SubElement(parent, layer["type"].removeprefix("tile"), _select_attributes(layer))
    if "data" in layer:
        rows = format_rows("{}," * layer["width"] + "\n", layer["data"]).decode()
        SubElement(element, "data", encoding="csv").text = f"\n{rows[:-2]}\n"
    for inner in layer.get("layers", ()):
        _add_layer(element, inner)
    for item in layer.get("objects", ()):
        own = SubElement(element, "object", _select_attributes(item), type=item["type"])
        if "properties" in item:
            SubElement(own, "properties").extend(
                Element("property", _select_attributes(each)) for each in item["properties"]
            )
        for kind in {"polyline", "polygon"} & item.keys():
            SubElement(
                own, kind, points=" ".join(f"{point['x']},{point['y']}" for point in item[kind])
            )


def _rebase_tileset(path: files.PathLike, settings: TiledSettings) -> TiledSettings:
    """Tiled looks for the tileset from the map's own folder."""
    tileset, folder = settings.tileset, os.path.dirname(path)
    if tileset is None:
        return settings
    is_beside_map = not os.path.exists(tileset) and os.path.exists(os.path.join(folder, tileset))
    files.note_input(os.path.join(folder, tileset) if is_beside_map else tileset)
    if not is_beside_map and not os.path.isabs(tileset):
        with suppress(ValueError):  # on Windows, no relative path leads to another drive
            tileset = os.path.abspath(tileset)
            tileset = os.path.relpath(tileset, folder or ".")
    return settings.replace(tileset=tileset.replace(os.sep, "/"))


def _list_tileset(layout: Layout, settings: TiledSettings) -> Sidecars:
    plan = make_plan(layout, settings)
    own = {name_tileset(plan): lambda: png.encode(plan.art.draw(plan.size))}
    return {} if settings.tileset else own


def _select_attributes(fields: dict[str, Any], *other_prefixes: str) -> dict[str, str]:
    """Return the fields that are XML attributes. TMX has elements for the others."""
    return {
        key: str(int(value) if isinstance(value, bool) else value)
        for key, value in fields.items()
        if isinstance(value, int | float | str) and not key.startswith(("type", *other_prefixes))
    }


TMX = Writer(
    TiledSettings, write_tmx, check_size, rebase_paths=_rebase_tileset, list_sidecars=_list_tileset
)
TMJ = TMX._replace(write=write_tmj)
