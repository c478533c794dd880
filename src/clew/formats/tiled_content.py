"""Describe a Tiled map's layers, objects and tileset, in the terms of its JSON format."""

from itertools import chain, count, groupby
from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew.core import arrays
from clew.core.arrays import Array
from clew.core.bits import ABSENT, UP
from clew.core.layout import Layout
from clew.core.rule import ARROW, ROLES
from clew.errors import OptionError
from clew.formats import features, game_map
from clew.formats.preparing import prepare_drawing
from clew.formats.settings import ListSettings
from clew.render.raster import hex_tileset
from clew.render.raster import tileset as art
from clew.render.routes import split_at_seams
from clew.shapes import get_shape, split_levels

Fields = dict[str, Any]


class TiledSettings(game_map.TileSettings, ListSettings):
    tile_size: int
    tileset: str | None


class _Squares:
    """Where cells lie in an orthogonal map, in pixels, and which tiles it has."""

    art: Any = art
    prefix = "clew-tiles"

    def __init__(self, layout: Layout, settings: TiledSettings) -> None:
        self.size = settings.tile_size
        self.tile = (self.size, self.size)
        self._span = 1 if layout.of_tiles else settings.span
        self._wall = 0 if layout.of_tiles else game_map.validate_thickness(settings)

    def describe_orientation(self) -> Fields:
        return {"orientation": "orthogonal"}

    def find_corner(self, position: tuple[int, ...]) -> Array:
        """The top left corner of the tile in the middle of a cell."""
        found: Array = self._find_origin(position) + (self._span - 1) // 2 * self.size
        return found

    def find_box(self, first: tuple[int, ...], last: tuple[int, ...]) -> Array:
        """The box round the floor of all the cells from `first` to `last`."""
        found: Array = np.r_[
            self._find_origin(first), self._find_origin(last) + self._span * self.size
        ]
        return found

    def find_door_box(self, first: tuple[int, ...], second: tuple[int, ...]) -> Array:
        boxes = np.array([self.find_box(first, first), self.find_box(second, second)])
        ends = np.array([boxes[:, :2].max(axis=0), boxes[:, 2:].min(axis=0)])
        return np.sort(ends, axis=0).ravel()

    def make_tile_layers(self, floor: Layout) -> dict[str, Array]:
        lines = list(game_map.draw_tile_rows(floor, self._span, "\1", "\0"))
        if self._wall > 1:
            lines = list(game_map.thicken_walls(lines, self._span, self._wall, {}))
        walls = np.frombuffer("".join(lines).encode(), np.uint8).reshape(len(lines), -1)
        return {"floor": np.full_like(walls, 1 + art.FLOOR), "walls": _autotile_walls(walls)}

    def describe_tileset(self) -> Fields:
        """A wall is solid all over, and belongs to one terrain, which is matched by its edges."""
        solid = {"x": 0, "y": 0, "width": self.size, "height": self.size}
        sides = (art.NORTH, art.EAST, art.SOUTH, art.WEST)
        matches = [
            {"tileid": tile, "wangid": [n for side in sides for n in (int(tile & side > 0), 0)]}
            for tile in range(1, art.FLOOR)
        ]
        color = {"name": "wall", "color": "#707a9e", "tile": art.FLOOR - 1, "probability": 1}
        terrain = {
            "name": "walls",
            "type": "edge",
            "tile": -1,
            "colors": [color],
            "wangtiles": matches,
        }
        return {
            "tiles": [_make_colliding_tile(tile, [solid]) for tile in range(art.FLOOR)],
            "wangsets": [terrain],
        }

    def _find_origin(self, position: tuple[int, ...]) -> Array:
        found: Array = (np.array(position[:2]) * (self._span + self._wall) + self._wall) * self.size
        return found


class _Hexagons(_Squares):
    """Each cell is one tile, which has its walls drawn on it."""

    art = hex_tileset
    prefix = "clew-hexagons"

    def __init__(self, layout: Layout, settings: TiledSettings) -> None:
        if settings.span > 1 or settings.wall_thickness:
            raise OptionError(
                "`span` and `wall_thickness` do not apply to a hex maze, where each cell is one "
                "tile"
            )
        self.size = settings.tile_size
        self.tile = hex_tileset.measure_tile(self.size)

    def describe_orientation(self) -> Fields:
        stagger = {"staggeraxis": "y", "staggerindex": "odd", "hexsidelength": self.tile[1] // 2}
        return {"orientation": "hexagonal", **stagger}

    def find_corner(self, position: tuple[int, ...]) -> Array:
        x, y = position
        middle = np.array([(x + 0.5 + y % 2 / 2) * self.tile[0], (0.75 * y + 0.5) * self.tile[1]])
        found: Array = middle - self.size / 2
        return found

    def find_door_box(self, first: tuple[int, ...], second: tuple[int, ...]) -> Array:
        corner = (self.find_corner(first) + self.find_corner(second)) / 2
        found: Array = np.r_[corner, corner + self.size]
        return found

    def make_tile_layers(self, floor: Layout) -> dict[str, Array]:
        states = arrays.as_array(floor.cells).copy()
        for cell, side in floor.gaps:
            states[cell] |= 1 << side
        states = arrays.arrange_by_position(floor.grid, states.astype(np.int16))
        return {"cells": np.where(states >= ABSENT, 0, 1 + states)}

    def describe_tileset(self) -> Fields:
        def list_shapes(tile: int) -> list[Fields]:
            walls = hex_tileset.outline_walls(tile, self.size)
            return [{"x": 0, "y": 0, "polygon": _list_points(wall)} for wall in walls]

        return {"tiles": [_make_colliding_tile(tile, list_shapes(tile)) for tile in range(63)]}


def make_plan(layout: Layout, settings: TiledSettings) -> _Squares:
    return (_Squares if get_shape(layout.grid).is_square else _Hexagons)(layout, settings)


def name_tileset(plan: _Squares) -> str:
    return f"{plan.prefix}-{plan.size}.png"


def describe_map(layout: Layout, settings: TiledSettings) -> Fields:
    """Describe the whole map. Each level is a group of layers, and only the start's is visible."""
    tileset, plan = settings.tileset, make_plan(layout, settings)
    if tileset is not None and not tileset.isprintable():
        raise OptionError("the name of the `tileset` has a character that cannot be printed")
    layout, route = prepare_drawing(layout, settings)
    objects = _list_objects(layout, plan, route, settings)
    layer_ids, object_ids = count(1), count(1)

    def make_layer(name: str, kind: str, **fields: Any) -> Fields:
        shared = {"id": next(layer_ids), "x": 0, "y": 0, "opacity": 1, "visible": True}
        return {"name": name, "type": kind, **shared, **fields}

    groups = []
    for level, floor in enumerate(split_levels(layout)):
        layers = []
        for name, data in plan.make_tile_layers(floor).items():
            extent = {"width": data.shape[1], "height": len(data)}
            layers.append(make_layer(name, "tilelayer", **extent, data=data))
        for name, listed in objects.items():
            own = [_make_object(next(object_ids), item) for at, item in listed if at == level]
            if own or name == "ends":
                layers.append(make_layer(name, "objectgroup", draworder="topdown", objects=own))
        groups.append(layers)
    if len(groups) > 1:
        first = layout.grid.position(layout.start)[2]
        layers = [
            make_layer(f"level {n}", "group", layers=own, visible=n == first)
            for n, own in enumerate(groups)
        ]
    tile = {"tilewidth": plan.tile[0], "tileheight": plan.tile[1]}
    columns, rows = plan.art.COLUMNS, plan.art.ROWS
    return {
        "type": "map",
        "version": "1.10",
        **plan.describe_orientation(),
        "renderorder": "right-down",
        **extent,
        **tile,
        "infinite": False,
        "nextlayerid": next(layer_ids),
        "nextobjectid": next(object_ids),
        "tilesets": [
            {"firstgid": 1, "name": "clew", **tile, "margin": 0, "spacing": 0}
            | {"imagewidth": columns * plan.tile[0], "imageheight": rows * plan.tile[1]}
            | {"tilecount": columns * rows, "columns": columns}
            | {"image": str(tileset or name_tileset(plan)), **plan.describe_tileset()}
        ],
        "layers": layers,
    }


def _list_objects(
    layout: Layout, plan: _Squares, route: vec[i32], settings: TiledSettings
) -> dict[str, list[tuple[int, Fields]]]:
    """List each object's level and fields, by the name of its layer."""
    position = layout.grid.position

    def make_box(
        cell: int, box: Array, name: str, kind: str, **properties: str
    ) -> tuple[int, Fields]:
        left, top, right, bottom = box.tolist()
        fields = {
            "name": name,
            "type": kind,
            "x": left,
            "y": top,
            "width": right - left,
            "height": bottom - top,
        }
        listed = [
            {"name": key, "type": "string", "value": value} for key, value in properties.items()
        ]
        return (*position(cell), 0)[2], fields | ({"properties": listed} if listed else {})

    def make_marker(cell: int, name: str, kind: str = "", **properties: str) -> tuple[int, Fields]:
        corner = plan.find_corner(position(cell))
        return make_box(cell, np.r_[corner, corner + plan.size], name, kind or name, **properties)

    wrap = {"wrap": shape.wrap} if (shape := get_shape(layout.grid)).wrap else {}
    ends = [
        make_marker(layout.start, "start", **features.describe_rule(layout), **wrap),
        *(make_marker(cell, "finish") for cell in layout.finishes),
    ]
    pieces = (map(int, piece) for piece in split_at_seams(layout.grid, route))
    runs = (groupby(piece, lambda cell: (*position(cell), 0)[2]) for piece in pieces)
    for level, cells in chain.from_iterable(runs):
        points = _list_points(np.array([plan.find_corner(position(cell)) for cell in cells]))
        line = {"x": plan.size / 2, "y": plan.size / 2, "polyline": points}
        ends.append((level, {"name": "route", "type": "route", **line}))
    found = {"ends": ends, "rooms": [], **{f"{role}s": [] for role in ROLES}, "stairs": []}
    for number, (corner, width, height) in enumerate(layout.rooms, 1):
        x, y = position(corner)
        box = plan.find_box((x, y), (x + width - 1, y + height - 1))
        found["rooms"].append(make_box(corner, box, f"room-{number}", "room"))
    for name, (role, _, cell, other, _text), properties in features.name_marks(layout):
        if role == ARROW:
            properties = {
                "direction": get_shape(layout.grid).moves[layout.grid.find_direction(cell, other)]
            }
        if other:
            box = plan.find_door_box(position(cell), position(other))
            found[f"{role}s"].append(make_box(cell, box, name, role, **properties))
        else:
            found[f"{role}s"].append(make_marker(cell, name, role, **properties))
    for cell in features.list_stairs(layout):
        found["stairs"] += [
            make_marker(cell, "stairs-up"),
            make_marker(layout.grid.step(cell, UP), "stairs-down"),
        ]
    return found | {
        "dead-ends": [
            make_marker(cell, "dead-end") for cell in features.list_dead_ends(layout, settings)
        ]
    }


def _make_object(number: int, fields: Fields) -> Fields:
    return {"id": number, "width": 0, "height": 0, **fields, "rotation": 0, "visible": True}


def _make_colliding_tile(tile: int, shapes: list[Fields]) -> Fields:
    objects = [
        _make_object(number, {"name": "", "type": "", **each})
        for number, each in enumerate(shapes, 1)
    ]
    group = {
        "name": "",
        "type": "objectgroup",
        "draworder": "index",
        "x": 0,
        "y": 0,
        "opacity": 1,
        "visible": True,
    }
    return {"id": tile, "objectgroup": group | {"objects": objects}}


def _list_points(points: Array) -> list[Fields]:
    return [{"x": x, "y": y} for x, y in points.round(2).tolist()]


def _autotile_walls(walls: Array) -> Array:
    """Give each wall the tile that joins its neighbours. Floor gets 0, which is no tile."""
    around = np.pad(walls, 1)
    neighbours = (
        around[:-2, 1:-1] * art.NORTH
        + around[1:-1, 2:] * art.EAST
        + around[2:, 1:-1] * art.SOUTH
        + around[1:-1, :-2] * art.WEST
    )
    return np.where(walls, 1 + neighbours, 0)
