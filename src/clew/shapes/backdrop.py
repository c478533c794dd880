"""A backdrop is the artwork beneath a maze's cells, and its form in JSON."""

import re
import zlib
from base64 import b64decode, b64encode
from typing import Any, NamedTuple

import numpy as np

from clew import checks
from clew.core.arrays import Array
from clew.errors import OptionError
from clew.plane.artwork import SIDE, Artwork, Patch
from clew.plane.chains import Chains

_LONGEST = 10_000_000  # thousandths of a cell


class Backdrop(NamedTuple):
    """Its top left corner is the origin of the cells."""

    artwork: Artwork
    side: int  # the longer one, in thousandths of a cell

    def describe(self) -> dict[str, Any]:
        width, height, patches, pixels, name = self.artwork
        fields: dict[str, Any] = {"name": name, "side": self.side, "width": width, "height": height}
        if pixels is not None:
            packed = b64encode(zlib.compress(pixels.tobytes())).decode()
            return fields | {"columns": pixels.shape[1], "rows": len(pixels), "pixels": packed}
        return fields | {"patches": [*map(_describe_patch, patches)]}


def parse_backdrop(fields: Any) -> Backdrop:
    checks.check_instance("the picture", fields, dict, "an object")
    width, height, side = (
        checks.check_integer(f"the picture's {name}", fields[name], 1, most)
        for name, most in (("width", SIDE), ("height", SIDE), ("side", _LONGEST))
    )
    name = checks.check_instance("the picture's name", fields["name"], str, "a string")
    try:
        if "pixels" in fields:
            return Backdrop(Artwork(width, height, (), _parse_pixels(fields), name), side)
        patches = tuple(_parse_patch(each, (width, height)) for each in fields["patches"])
    except (TypeError, ValueError, OverflowError, zlib.error):
        raise OptionError("the picture stored with the maze is damaged") from None
    return Backdrop(Artwork(width, height, patches, None, name), side)


def _describe_patch(patch: Patch) -> dict[str, Any]:
    rings = [ring[:-1].astype(int).ravel().tolist() for ring in patch.rings.split()]
    return {"color": f"#{bytes(patch.color).hex()}", "rings": rings}


def _parse_patch(fields: Any, size: tuple[int, int]) -> Patch:
    rings = [np.array(ring, np.int64).reshape(-1, 2) for ring in fields["rings"]]
    points = np.vstack([each for ring in rings for each in (ring, ring[:1])])
    is_inside = (points >= 0).all() and (points <= size).all() and all(map(len, rings))
    if not (is_inside and re.fullmatch("#[0-9a-fA-F]{6}", fields["color"])):
        raise ValueError
    red, green, blue = bytes.fromhex(fields["color"][1:])
    firsts = np.cumsum([0, *(len(ring) + 1 for ring in rings)])
    return Patch((red, green, blue), Chains(points.astype(float), firsts))


def _parse_pixels(fields: Any) -> Array:
    rows, columns = (
        checks.check_integer(f"the picture's {name}", fields[name], 1, SIDE)
        for name in ("rows", "columns")
    )
    data = zlib.decompressobj().decompress(b64decode(fields["pixels"]), 4 * rows * columns)
    return np.frombuffer(data, np.uint8).reshape(rows, columns, 4)
