"""Tell a picture's two main colours apart."""

from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.errors import ReadError
from clew.reading.picture import thresholds as limits
from clew.render import colors
from clew.render.colors import BRIGHTNESS
from clew.render.raster.bitmap import Bitmap, split_bands

_BRIGHTNESS = np.array(BRIGHTNESS)
_OWN_MARKS = (colors.START, colors.FINISH, colors.ROUTE)


class IndexedPicture(NamedTuple):
    """A picture as numbers into a palette, so that each colour is judged once."""

    keys: Array
    palette: Array
    counts: Array


def index_colors(picture: Bitmap) -> IndexedPicture:
    """Use the picture's own palette, or else make one from five bits of each channel."""
    if picture.palette is not None and picture.counts is not None:
        return IndexedPicture(picture.values, picture.palette.astype(int), picture.counts)
    keys, counts = np.empty(picture.size[::-1], np.uint16), np.zeros(1 << 15, np.int64)
    for rows in picture.split_bands():
        red, green, blue = (picture.values[rows, :, n].astype(np.uint16) >> 3 for n in range(3))
        keys[rows] = key = red << 10 | green << 5 | blue
        counts += np.bincount(key.ravel(), minlength=len(counts))
    palette = (np.arange(1 << 15)[:, None] >> (10, 5, 0) & 31) * 255 // 31
    return IndexedPicture(keys, palette, counts)


def find_main_colors(picture: IndexedPicture) -> tuple[Array, Array]:
    """Return the commonest colour on the border, and the commonest that is far from it."""
    keys, palette, _ = picture
    border = np.concatenate([keys[0], keys[-1], keys[:, 0], keys[:, -1]])
    outer = palette[np.bincount(border).argmax()]
    distances = np.linalg.norm(palette - outer, axis=1)
    counts = _leave_out_route(picture, distances)
    used = np.flatnonzero(counts)
    if distances[used].max() < limits.PALETTE_ONE_COLOR:
        raise ReadError("the picture is all of one colour")
    # The far end leaves out a few stray pixels; blur spreads a colour over its neighbours.
    order = used[np.argsort(-distances[used])]
    unlike = counts[distances > limits.PALETTE_UNLIKE * distances[used].max()].sum()
    strays = unlike / limits.PALETTE_PIXELS_PER_STRAY
    reach = distances[order[np.searchsorted(np.cumsum(counts[order]), strays)]]
    far = used[distances[used] >= limits.PALETTE_FAR_SHARE * reach]
    inner = _find_commonest_color(palette[far], counts[far])
    if _is_on_line(palette[order[0]], outer, inner):  # thin lines, blurred: take their core
        inner = outer + (inner - outer) * max(reach / np.linalg.norm(inner - outer), 1)
    return outer, inner


def _leave_out_route(picture: IndexedPicture, distances: Array) -> Array:
    """Count without a drawn route, if there are walls besides: it may take more ink than they."""
    is_route = np.linalg.norm(picture.palette - colors.ROUTE, axis=1) < limits.PALETTE_SAME_COLOR
    others: Array = picture.counts * ~is_route
    walls, route = (
        others[distances > limits.PALETTE_FAR_COLOR].sum(),
        picture.counts[is_route].sum(),
    )
    return others if walls * limits.PALETTE_ROUTE_OVER_WALLS > route else picture.counts


def _find_commonest_color(palette: Array, counts: Array) -> Array:
    """Choose among groups of like colours first, since noise spreads one colour over many."""
    steps = 255 // limits.PALETTE_GROUP_STEP + 1
    groups = (palette // limits.PALETTE_GROUP_STEP) @ (steps**2, steps, 1)
    is_chosen = groups == np.bincount(groups, counts).argmax()
    found: Array = palette[is_chosen][counts[is_chosen].argmax()]
    return found


def _project_colors(palette: Array, floor: Array, wall: Array) -> tuple[Array, Array]:
    """Return how far each colour is along the line from floor to wall, and how far off it."""
    axis = (wall - floor).astype(float)
    channels = [palette[..., n] - floor[n] for n in range(3)]  # far faster than rows of three
    along = sum(map(np.multiply, channels, axis)) / (axis @ axis)
    off = np.sqrt(sum((channels[n] - along * axis[n]) ** 2 for n in range(3)))
    return along, off / np.linalg.norm(axis)


def _is_on_line(color: Array, floor: Array, wall: Array) -> bool:
    return bool(_project_colors(color, floor, wall)[1] < limits.PALETTE_BLEND_ASIDE)


def is_darker(first: Array, second: Array) -> bool:
    return bool(first @ _BRIGHTNESS < second @ _BRIGHTNESS)


def is_paint(picture: IndexedPicture, floor: Array, wall: Array) -> Array:
    """Mark the colours in use that are neither floor, wall nor a blend, such as a route's."""
    is_used = picture.counts > 0
    palette = picture.palette[is_used]
    off = _project_colors(palette, floor, wall)[1]
    found: Array = off > limits.PALETTE_PAINT_ASIDE
    for mark in _OWN_MARKS:
        if min(np.linalg.norm(own - mark) for own in (floor, wall)) > limits.PALETTE_DISTINCT_MARK:
            found |= np.linalg.norm(palette - mark, axis=1) < limits.PALETTE_SAME_COLOR
            for ground in {tuple(floor), colors.ROUTE} - {mark}:  # a mark's soft edge
                along, off_edge = _project_colors(palette, np.array(ground), np.array(mark))
                is_edge = (along > limits.PALETTE_EDGE_ALONG) & (along < 1)
                is_edge &= off_edge < limits.PALETTE_EDGE_ASIDE
                found |= is_edge & (off > limits.PALETTE_EDGE_OFF_WALL)
    marked = np.zeros_like(is_used)
    marked[is_used] = found
    return marked


def has_other_colors(picture: IndexedPicture, floor: Array, wall: Array) -> bool:
    """Whether more than a few pixels are neither floor, nor wall, nor clew's route and marks."""
    is_other = np.linalg.norm(picture.palette - wall, axis=1) > limits.PALETTE_SAME_COLOR
    for mark in _OWN_MARKS:
        if np.any(floor != mark):
            off = _project_colors(picture.palette, floor, np.array(mark))[1]
            is_other &= off > limits.PALETTE_OTHER_ASIDE
    return bool(picture.counts[is_other].sum() > limits.PALETTE_MOST_OTHER * picture.counts.sum())


def has_strange_colors(picture: IndexedPicture, most_paint: float) -> bool:
    """Whether it has strong colours that are not clew's own marks, in no more paint than that."""
    is_painted = is_paint(picture, *find_main_colors(picture))
    is_strange = is_painted & (np.ptp(picture.palette, axis=1) > limits.PALETTE_STRONG_SPREAD)
    for mark in _OWN_MARKS:
        is_strange &= np.linalg.norm(picture.palette - mark, axis=1) > limits.PALETTE_SAME_COLOR
    strange, painted = (
        picture.counts[each].sum() / picture.counts.sum() for each in (is_strange, is_painted)
    )
    return bool(strange > limits.PALETTE_MOST_STRANGE and painted < most_paint)


def measure_frame(picture: IndexedPicture) -> int:
    """Return the thickness of an even frame of its own colour round the picture, or 0."""
    keys, frame = picture.keys, picture.keys[0, 0]
    depth = int(np.argmax(keys.diagonal() != frame))
    inside = keys[depth:-depth, depth:-depth]
    is_even = inside.size and picture.counts[frame] == keys.size - inside.size
    return depth if is_even and not (inside == frame).any() else 0


def paint_over_frame(picture: IndexedPicture, depth: int) -> IndexedPicture:
    """Give the frame the colour of the margin inside it, so that every pixel keeps its place."""
    keys, palette, counts = picture
    inside = keys[depth:-depth, depth:-depth]
    frame, margin, counts = keys[0, 0], inside[0, 0], counts.copy()
    counts[margin] += counts[frame]
    counts[frame] = 0
    return IndexedPicture(np.pad(inside, depth, constant_values=margin), palette, counts)


def is_flat(picture: IndexedPicture, floor: Array, wall: Array) -> bool:
    """Whether the floor is of one shade, with none of the blends that blur or noise would leave."""
    along = np.abs(_project_colors(picture.palette, floor, wall)[0])
    is_floor = along <= limits.PALETTE_FLAT_FLOOR
    is_blend = ~is_floor & (along < limits.PALETTE_FLOOR_NOISE) & ~is_paint(picture, floor, wall)
    is_widespread = (
        picture.counts[is_floor].sum() > limits.PALETTE_LEAST_FLOOR * picture.counts.sum()
    )
    return bool(is_widespread and not picture.counts[is_blend].any())


def _has_mottled_walls(along: Array, counts: Array) -> bool:
    """Whether the floor is of one exact shade and the walls are of many: then faint ones count."""
    is_inked = along > limits.PALETTE_MOTTLED_WALL
    is_floor_exact = not counts[(np.abs(along) > limits.PALETTE_EXACT_FLOOR) & ~is_inked].any()
    inked = counts * is_inked
    least, most = (share * counts.sum() for share in limits.PALETTE_MOTTLED_COVER)
    is_varied = inked.max() < limits.PALETTE_MOTTLED_COMMONEST * inked.sum()
    return bool(is_floor_exact and least < inked.sum() < most and is_varied)


def find_wall_pixels(picture: IndexedPicture, floor: Array, wall: Array) -> Array:
    """Return a mask of the wall pixels. Paint counts as floor."""
    along = _project_colors(picture.palette, floor, wall)[0] * ~is_paint(picture, floor, wall)
    is_mottled = _has_mottled_walls(along, picture.counts)
    is_wall = along > (limits.PALETTE_MOTTLED_WALL if is_mottled else limits.PALETTE_WALL)
    low, high = limits.PALETTE_MIDTONES
    between = picture.counts[(along > low) & (along < high)].sum()
    if (
        between > limits.PALETTE_MOST_MIDTONES * picture.counts[along >= high].sum()
        and not is_mottled
    ):
        raise ReadError("the picture has no clear walls: it looks like a photo, not a maze")
    if len(walls := np.flatnonzero(is_wall & (picture.counts > 0)).tolist()) == 1:
        return np.asarray(picture.keys == walls[0])  # far faster than a table
    found = np.empty(picture.keys.shape, bool)
    for rows in split_bands(len(found), len(found[0])):
        is_wall.take(picture.keys[rows], out=found[rows], mode="clip")
    return found
