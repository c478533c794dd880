"""Write a Minecraft schematic, in version 2 of Sponge's format, which WorldEdit pastes."""

import gzip
import struct
from collections.abc import Iterable

import numpy as np

from clew import checks
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats import features, game_map
from clew.formats.preparing import prepare_drawing
from clew.formats.registry import Writer
from clew.render.tiles import make_wall_tiles
from clew.shapes import Extent, split_levels

_DATA_VERSION = 2586  # Minecraft 1.16.5; later versions convert it
_MOST_BLOCKS, _LONGEST_SIDE, _HIGHEST = 200_000_000, 32_767, 384
_USUAL_HEIGHT = 3
_AIR, _WALL, _FLOOR, _ROUTE, _START, _FINISH, _STAIRS = range(7)
_MARKS = ("yellow_concrete", "emerald_block", "redstone_block", "scaffolding[distance=0]")
_END, _SHORT, _INT, _BYTES, _COMPOUND = 0, 2, 3, 7, 10  # NBT's tags


class SchemSettings(game_map.TileSettings):
    wall_height: float | None
    wall_block: str
    floor_block: str


def check_size(extent: Extent, settings: SchemSettings) -> None:
    storey = _get_wall_height(settings) + 1
    game_map.check_size(extent, settings, _MOST_BLOCKS // storey)
    pitch = 1 if extent.of_tiles else settings.span + game_map.validate_thickness(settings)
    if (max(extent.width, extent.height) + 1) * pitch > _LONGEST_SIDE:
        raise OptionError(f"a schematic may be at most {_LONGEST_SIDE:,} blocks long")
    if storey * extent.levels > _HIGHEST:
        raise OptionError(
            f"the maze would be {storey * extent.levels:,} blocks high, and a Minecraft world is "
            f"only {_HIGHEST} blocks high"
        )


def write(layout: Layout, settings: SchemSettings) -> Iterable[bytes]:
    names = ["minecraft:air", settings.wall_block, settings.floor_block]
    names += [f"minecraft:{name}" for name in _MARKS]
    palette = {name: number for number, name in enumerate(dict.fromkeys(names))}
    blocks = np.array([palette[name] for name in names], np.uint8)[_build_blocks(layout, settings)]
    height, length, width = blocks.shape
    sides = {"Width": width, "Height": height, "Length": length}
    fields = [
        _encode_number(_INT, "Version", 2),
        _encode_number(_INT, "DataVersion", _DATA_VERSION),
        *(_encode_number(_SHORT, name, side) for name, side in sides.items()),
        _encode_compound("Metadata", [_encode_number(_INT, f"WEOffset{n}", 0) for n in "XYZ"]),
        _encode_number(_INT, "PaletteMax", len(palette)),
        _encode_compound("Palette", [_encode_number(_INT, *entry) for entry in palette.items()]),
        _encode_number(_BYTES, "BlockData", blocks.size) + blocks.tobytes(),
    ]
    return [gzip.compress(_encode_compound("Schematic", fields), 4, mtime=0)]


def _get_wall_height(settings: SchemSettings) -> int:
    height = settings.wall_height or _USUAL_HEIGHT
    return checks.check_integer("`wall_height`", height if height % 1 else int(height), 1, 255)


def _build_blocks(layout: Layout, settings: SchemSettings) -> Array:
    """Return each block by its y, z and x. The ends and the route are set into the floor."""
    layout, route = prepare_drawing(layout, settings)
    grid, pitch, storey = layout.grid, layout.get_pitch(), _get_wall_height(settings) + 1
    walls = np.array([make_wall_tiles(floor) for floor in split_levels(layout)])
    tiles = np.where(walls, _WALL, _AIR).astype(np.uint8)[:, None].repeat(storey, axis=1)
    tiles[:, 0] = _FLOOR

    def locate_tile(cell: int) -> tuple[int, int, int]:
        x, y, level = (*grid.position(cell), 0)[:3]
        return level, y * pitch + pitch - 1, x * pitch + pitch - 1

    cells = [*map(int, route)]
    for cell, onward in zip(cells, cells[1:] + cells[-1:], strict=True):
        (level, z, x), (_, to_z, to_x) = locate_tile(cell), locate_tile(onward)
        tiles[level, 0, z, x] = _ROUTE
        if abs(to_z - z) + abs(to_x - x) == pitch:
            tiles[level, 0, (z + to_z) // 2, (x + to_x) // 2] = _ROUTE
    for cell in (*layout.finishes, layout.start):
        level, z, x = locate_tile(cell)
        tiles[level, 0, z, x] = _START if cell == layout.start else _FINISH
    span, thickness = (
        (1, 1) if pitch == 1 else (settings.span, game_map.validate_thickness(settings))
    )
    blocks = tiles.reshape(-1, *walls.shape[1:])
    for axis in (1, 2):
        blocks = blocks.repeat(np.resize([thickness, span], blocks.shape[axis]), axis)
    for cell in features.list_stairs(layout):  # scaffolding can be climbed, passed and stood on
        level, *tile = locate_tile(cell)
        z, x = (n // 2 * (span + thickness) + thickness + span // 2 for n in tile)
        blocks[level * storey + 1 : (level + 1) * storey + 1, z, x] = _STAIRS
    return blocks


def _encode_name(tag: int, name: str) -> bytes:
    return struct.pack(">BH", tag, len(name)) + name.encode()


def _encode_number(tag: int, name: str, value: int) -> bytes:
    return _encode_name(tag, name) + value.to_bytes(2 if tag == _SHORT else 4)


def _encode_compound(name: str, fields: list[bytes]) -> bytes:
    return b"".join([_encode_name(_COMPOUND, name), *fields, bytes([_END])])


WRITER = Writer(SchemSettings, write, check_size)
