"""Read maps of the Moving AI pathfinding benchmarks. Ground and swamp can be walked on."""

import re

from clew import checks
from clew.errors import ReadError
from clew.reading.assembly import Marks, Tiles, build_tile_maze
from clew.reading.result import Claim, Finding, Reading, make_plain_finding
from clew.reading.source import Source

_TERRAIN = b".GS@OTW"
_WALLS = bytes.maketrans(_TERRAIN, bytes([0, 0, 0, 1, 1, 1, 1]))
_HEADER_LINES = 12


def find(source: Source) -> list[Finding]:
    heading = (line for _, line in source.rows[:_HEADER_LINES])
    is_a_map = any(re.match(rb"\s*type\s+octile", line, re.I) for line in heading)
    return (
        [make_plain_finding(lambda: Claim(_read_map(source.text.splitlines())))] if is_a_map else []
    )


def _read_map(lines: list[str]) -> Reading:
    rows = [line.strip().upper() for line in lines if line.strip()]
    if "MAP" not in rows[:_HEADER_LINES]:
        raise ReadError("the Moving AI header has no line 'map'")
    header, rows = "\n".join(rows[: rows.index("MAP")]), rows[rows.index("MAP") + 1 :]
    width, height = (_read_size(header, name) for name in ("width", "height"))
    if len(rows) != height or any(len(row) != width for row in rows):
        raise ReadError(f"the map is not {width} x {height}, as its header says: is it cut short?")
    terrain = "".join(rows).encode()
    if stray := terrain.translate(None, _TERRAIN).decode(errors="replace"):
        raise ReadError(
            f"{checks.format_value(stray[0])} is not a terrain character of a Moving AI map"
        )
    tiles = Tiles(terrain.translate(_WALLS), width, height)
    return build_tile_maze(tiles, Marks(), gaps_are_ends=False)._replace(walls="@ O T W")


def _read_size(header: str, name: str) -> int:
    found = re.search(rf"^{name}\s+0*([1-9]\d{{0,8}})$", header, re.I | re.M)
    if not found:
        raise ReadError(f"the Moving AI header gives no {name}")
    return int(found[1])
