"""Read a maze that is given as its size, its ends, and a list of the positions of its walls.

The fields are those of a JSON object, or labelled lines of text such as `start: 0 0`.
"""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from clew import checks
from clew.core.grid import check_size
from clew.errors import ReadError
from clew.reading.assembly import Marks, Point, Tiles, build_tile_maze, has_outer_wall
from clew.reading.data.field_names import lower_keys, match_end, read_named_point, read_pair
from clew.reading.result import BOTH_ENDS, Claim, Finding, Hints, Offer
from clew.reading.source import Source

_X_FIRST, _ROW_FIRST = _ORDERS = "x,y", "row,column"
_WALLS = re.compile(r"(wall|obstacle|block(ed)?|barrier)s?[_ ]?(cell|tile|pos|coord|list|$)")
_WIDTH = re.compile(r"(\w*_|grid|maze|map|num|n)?(width|col(umn)?s)|w")
_HEIGHT = re.compile(r"(\w*_|grid|maze|map|num|n)?(height|rows)|h")
_SIZE = re.compile(r"((grid|maze|map|board)_?)?(size|dim(ension)?s?|shape)|grid|maze|n")
_LABEL = re.compile(r"\s*([A-Za-z][A-Za-z_ ]{0,30})?[:=]?([-\d\s,;x×()\[\]{}]*)")
_NUMBER = re.compile(r"-?\d{1,9}")
_GROUP_END = re.compile(r"[;)\]}]")
_FIRST_LINES, _LONGEST_LABEL = 20, 40


class _Listing(NamedTuple):
    """Each position and the size has its two numbers in the file's order."""

    walls: list[Point]
    starts: list[Point]
    finishes: list[Point]
    size: Point | None
    is_size_named: bool  # if so, it is the width and the height, whatever the order
    are_axes_named: bool


def find(source: Source) -> list[Finding]:
    heads = (source.decode(line[:_LONGEST_LABEL]) for _, line in source.rows[:_FIRST_LINES])
    labels = (_LABEL.match(head) for head in heads)
    if not any(label and _WALLS.match(_name_field(label[1] or "")) for label in labels):
        return []
    return find_in_fields(_parse_lines(source.text))


def _name_field(label: str) -> str:
    return label.strip().lower().replace(" ", "_")


def _parse_lines(text: str) -> dict[str, Any]:
    """Numbers with no label continue the field above them. A bracket or a line ends a position."""
    fields: dict[str, list[list[int]]] = {}
    name = ""
    for line in text.splitlines():
        parts = _LABEL.match(line.partition("#")[0])
        assert parts is not None
        if parts[1]:
            name = _name_field(parts[1])
        if parts.end() < len(parts.string) and _WALLS.match(name):
            return {}  # this is a drawing or a legend
        groups = (_NUMBER.findall(group) for group in _GROUP_END.split(parts[2]))
        fields.setdefault(name, []).extend([*map(int, group)] for group in groups if group)
    return {
        name: groups if len(groups) > 1 else groups[0] if len(groups[0]) > 1 else groups[0][0]
        for name, groups in fields.items()
        if groups
    }


def find_in_fields(given: Mapping[str, Any], beside: Mapping[str, Any] = {}) -> list[Finding]:
    """`beside` has the ends that the objects round this one give."""
    fields = {**beside, **lower_keys(given)}
    lists = [value for key, value in fields.items() if _WALLS.match(key) and value]
    walls = [_read_points(value) for value in lists]
    if not walls or not all(walls):
        return []
    size, is_size_named = _read_size(fields)
    points = [point for points in walls for point in points]
    listing = _Listing(points, [], [], size, is_size_named, _names_axes(lists[0]))
    return [partial(_make_offers, listing, fields)]


def is_wall_list(key: str, value: Any) -> bool:
    return bool(_WALLS.match(key.lower()) and _read_points(value))


def _names_axes(value: Any) -> bool:
    return isinstance(value[0] if isinstance(value, list) and value else value, dict)


def _read_points(value: Any) -> list[Point]:
    """Read one position or a list of them. Return none if anything in it is not a position."""
    if point := _read_point(value):
        return [point]
    points = [*map(_read_point, value)] if isinstance(value, list) else []
    return [point for point in points if point] if all(points) else []


def _read_point(value: Any) -> Point | None:
    if isinstance(value, dict):  # with further fields, it may be a rectangle or a cell's side
        return read_named_point(lower_keys(value)) if len(value) == 2 else None
    return read_pair(value)


def _read_size(fields: Mapping[str, Any]) -> tuple[Point | None, bool]:
    sizes = [value for key, value in fields.items() if _SIZE.fullmatch(key)]
    for holder in (fields, *(lower_keys(size) for size in sizes if isinstance(size, dict))):
        sides = [
            next((value for key, value in holder.items() if side.fullmatch(key)), None)
            for side in (_WIDTH, _HEIGHT)
        ]
        if size := _read_point(sides):
            return size, True
    pairs = (_read_point([size, size]) or _read_point(size) for size in sizes)
    return next(filter(None, pairs), None), False


def _read_ends(fields: Mapping[str, Any], end: str, listing: _Listing) -> list[Point]:
    values = [value for key, value in fields.items() if match_end(key) == end]
    found = [point for value in values for point in _read_points(value)]
    is_alike = all(_names_axes(value) == listing.are_axes_named for value in values)
    if values and not (found and is_alike and (end == "finish" or len(found) == 1)):
        raise ReadError(
            f"its {end} must be one position, in the same form as its walls: give `{end}` as x,y"
        )
    return found


def _make_offers(listing: _Listing, fields: Mapping[str, Any], hints: Hints) -> list[Offer]:
    starts, finishes = (
        _read_ends(fields, end, listing) if hints.list_missing([end]) else [] for end in BOTH_ENDS
    )
    listing = listing._replace(starts=starts, finishes=finishes)
    orders: tuple[str, ...] = _ORDERS
    if hints.wall is not None:
        checks.check_choice("`input_wall` for a list of positions", hints.wall, _ORDERS)
        orders = (hints.wall,)
    elif listing.are_axes_named:
        orders = (_X_FIRST,)
    elif "rows" in "".join(fields):
        orders = _ORDERS[::-1]
    is_alike_turned = not listing.is_size_named or len({*(listing.size or ())}) == 1
    if is_alike_turned and not (hints.start or hints.finishes):
        orders = orders[:1]  # the other order gives the mirror image
    return [Offer(partial(_make_claim, listing, order), wall=order) for order in orders]


def _make_claim(listing: _Listing, order: str) -> Claim:
    step = -1 if order == _ROW_FIRST else 1
    points = [point[::step] for point in (*listing.walls, *listing.starts, *listing.finishes)]
    xs, ys = zip(*points, strict=True)
    least = min(*xs, *ys)
    if listing.size:
        width, height = listing.size[:: 1 if listing.is_size_named else step]
        first = int(least > 0 and (max(xs) == width or max(ys) == height))  # it counts from 1
    else:
        first = int(least > 0)
        width, height = max(xs) + 1 - first, max(ys) + 1 - first
    for x, y in points:
        if not (0 <= x - first < width and 0 <= y - first < height):
            place = ",".join(map(str, (x, y)[::step]))
            raise ReadError(f"its position {place} lies outside its {width} x {height} tiles")
    check_size(width * height)
    places = [(x - first, y - first) for x, y in points]
    walls, ends = bytearray(width * height), places[len(listing.walls) :]
    for x, y in places[: len(listing.walls)]:
        walls[y * width + x] = 1
    tiles = Tiles(bytes(walls), width, height)
    if not listing.size and not has_outer_wall(tiles):
        raise ReadError(
            "it lists walls, but its size is unknown: "
            "add a width and a height as whole numbers, or list the outer wall too"
        )
    marks = Marks(ends.pop(0) if listing.starts else None, ends)
    return Claim(build_tile_maze(tiles, marks, is_whole=True)._replace(walls=f"listed as {order}"))
