"""Find the lines of a square maze in a picture's wall pixels, and sample the tiles between."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.errors import ReadError
from clew.reading.picture import thresholds as limits


class Axis(NamedTuple):
    """`cells` cells along `length` pixels, between walls of this thickness."""

    length: int
    wall: float
    cells: int

    @property
    def pitch(self) -> float:
        return (self.length - self.wall) / self.cells

    def list_middles(self) -> Array:
        """Return the middles of the walls and of the cells in turn, in pixels."""
        return self.wall / 2 + np.arange(2 * self.cells + 1) * (self.pitch / 2)


def find_maze_box(ink: Array) -> tuple[slice, slice]:
    """Return the maze's bounding box, leaving out a frame, a caption or a speck apart from it."""
    top, left, (bottom, right) = 0, 0, ink.shape
    while True:
        rows = _find_main_stretch(_count_along(ink[top:bottom, left:right], axis=1))
        top, bottom = top + rows.start, top + rows.stop
        columns = _find_main_stretch(_count_along(ink[top:bottom, left:right], axis=0))
        left, right = left + columns.start, left + columns.stop
        if (frame := _measure_frame(ink[top:bottom, left:right])) is None:
            return slice(top, bottom), slice(left, right)
        top, bottom, left, right = (
            top + frame[0],
            bottom - frame[1],
            left + frame[2],
            right - frame[3],
        )


def _count_along(mask: Array, axis: int) -> Array:
    """Count as `np.count_nonzero` does, but several times faster, by adding narrow integers."""
    counts = mask.view(np.uint8).sum(axis, np.min_scalar_type(mask.shape[axis]))
    found: Array = counts.astype(int)
    return found


def find_ink_box(ink: Array) -> tuple[slice, slice]:
    rows, columns = (np.flatnonzero(ink.any(axis=axis)) for axis in (1, 0))
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def _measure_frame(ink: Array) -> list[int] | None:
    """Return a frame's thickness on each side, if it is unbroken and nothing inside touches it."""
    sides = (ink, ink[::-1], ink.T, ink.T[::-1])
    top, bottom, left, right = depths = [
        next((depth for depth, line in enumerate(side) if not line.all()), 0) for side in sides
    ]
    inner = ink[top : len(ink) - bottom, left : ink.shape[1] - right]
    if (
        not all(depths)
        or min(inner.shape) < limits.GRID_SMALLEST_FRAMED
        or inner[[0, -1]].any()
        or inner[:, [0, -1]].any()
    ):
        return None
    rows, columns = (np.flatnonzero(inner.any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return None
    has_a_long_wall = _count_along(inner, axis=1).max() > len(columns) / 2
    return (
        depths
        if has_a_long_wall
        and len(rows) > max(limits.GRID_FRAMED_LINES, len(inner) / 3)
        and len(columns) > limits.GRID_FRAMED_LINES
        else None
    )


def _find_main_stretch(amounts: Array) -> slice:
    starts, ends = np.flatnonzero(np.diff(np.r_[0, amounts > 0, 0])).reshape(-1, 2).T
    kept = np.maximum.reduceat(amounts, starts) >= limits.GRID_MAIN_STRETCH * amounts.max()
    lightest = np.array([amounts[a:b].min() for a, b in zip(starts[kept], ends[kept], strict=True)])
    if (
        kept.sum() > 1 and lightest.min() < limits.GRID_SOLID_STRETCH * amounts.max()
    ):  # not just a corridor's two walls
        raise ReadError("the picture shows several things side by side, not one maze")
    return slice(starts[kept][0], ends[kept][-1])


def _find_transitions(rows: Array) -> Array:
    """Return 1 where a wall begins along a row, and -1 where one has ended."""
    # `zeros_like` keeps the order in memory, so columns are as quick as rows.
    padded = np.zeros_like(rows, np.int8, shape=(len(rows), rows.shape[1] + 2))
    padded[:, 1:-1] = rows
    return np.diff(padded, axis=1)


def count_edges(ink: Array) -> tuple[Array, Array]:
    """For each column, count the rows in which a wall begins there, and those in which one ends."""
    sample = ink[:: max(1, ink.size >> 23) | 1]
    changes = _find_transitions(sample)
    return _count_along(changes > 0, axis=0), _count_along(changes < 0, axis=0)


def measure_wall_thickness(ink: Array) -> float:
    """Return the usual length of the short runs of wall along the rows."""
    sample = ink[:: max(1, ink.size >> 21) | 1]
    changes = np.flatnonzero(_find_transitions(sample) != 0)
    runs = changes[1::2] - changes[::2]
    runs = runs[runs < max(ink.shape[1], runs.min() + 1)]  # a whole row says nothing
    shortest = np.percentile(runs, limits.GRID_SHORT_RUN_PERCENTILE, method="lower")
    return float(
        runs[
            runs
            <= shortest
            + (
                shortest > limits.GRID_THIN_WALL
                or np.mean(runs == shortest + 1) > limits.GRID_LONGER_RUNS
            )
        ].mean()
    )


def fit_axis(ink: Array) -> Axis | None:
    """Find the fewest cells whose walls explain the edges in the rows, by a Fourier transform."""
    length, wall = ink.shape[1], measure_wall_thickness(ink)
    begins, ends = count_edges(ink)
    places = np.r_[np.flatnonzero(begins), np.flatnonzero(ends) - wall]
    weights = np.r_[begins[begins > 0], ends[ends > 0]].astype(float)
    span = length - wall
    if span <= wall:
        return None
    inner = (places > limits.GRID_OUTER_EDGE) & (places < span - limits.GRID_OUTER_EDGE)
    if not inner.any():
        return Axis(length, wall, 1)
    places, weights = places[inner], weights[inner]
    bins = 8 * length
    spectrum = np.fft.rfft(np.bincount((places / span * bins).astype(int), weights, bins))
    most = int(span / (wall + limits.GRID_NARROWEST_PASSAGE))
    for cells in np.flatnonzero(np.abs(spectrum[: most + 1]) > limits.GRID_PEAK * weights.sum())[
        1:
    ][: limits.GRID_CANDIDATES]:
        pitch = span / cells
        misses = np.abs((places + pitch / 2) % pitch - pitch / 2)
        is_stray = misses > min(
            limits.GRID_STRAY_PIXELS + limits.GRID_STRAY_PITCH * pitch,
            pitch * limits.GRID_STRAY_MOST_PITCH,
            limits.GRID_STRAY_PAST_WALL + wall,
        )
        is_faint = weights < min(
            pitch / 2, weights.max() * limits.GRID_FAINT_EDGE
        )  # the edge of a dot or a star
        stray = (
            weights[is_stray & ~is_faint].sum()
            + weights[is_stray & is_faint].sum() * limits.GRID_FAINT_WEIGHT
        )
        if stray <= limits.GRID_MOST_STRAY * weights.sum():
            return Axis(length, wall, int(cells))
    return None


def guess_axes(ink: Array, fitted: list[Axis | None]) -> Iterator[tuple[Axis, Axis]]:
    """Yield square cells of each size that is seen, where too few walls show to fit both axes."""
    wall, passage = (min(map(measure_wall_thickness, (each, each.T))) for each in (ink, ~ink))
    sizes = [(wall, wall + gap) for gap in _measure_gaps(ink, int(wall / 2))[:1]]
    sizes += [(axis.wall, axis.pitch) for axis in fitted if axis]
    sizes += [(wall, wall + passage), (passage, 2 * passage)]
    if ink.mean() > limits.GRID_SOLID_ROCK:  # in solid rock, no wall shows its thickness
        sizes += _fit_walls(passage, min(ink.shape), max(ink.shape))
    for thickness, pitch in sizes:
        if pitch - thickness < max(
            limits.GRID_GUESSED_PASSAGE, thickness / 2
        ):  # any drawing would fit so fine a lattice
            continue
        down, across = (
            Axis(length, thickness, max(1, round((length - thickness) / pitch)))
            for length in ink.shape
        )
        if all(
            abs(axis.pitch - pitch) < limits.GRID_GUESSED_PITCH_ERROR * pitch
            for axis in (across, down)
        ):
            yield across, down


def _fit_walls(passage: float, shorter: int, longer: int) -> Iterator[tuple[float, float]]:
    """Yield each thin wall, with its pitch, that fits whole passages along both sides."""
    for cells in range(
        int(longer / passage), int(longer / passage / limits.GRID_GUESSED_LARGEST_PITCH), -1
    ):
        wall = (longer - cells * passage) / (cells + 1)
        pitch = wall + passage
        if wall >= 1 and (shorter - wall + 2) % pitch < 4:
            yield wall, pitch


def _measure_gaps(ink: Array, depth: int) -> list[int]:
    """Return the widths of the openings in the outer wall, the narrowest first."""
    sides = (ink[depth], ink[-1 - depth], ink[:, depth], ink[:, -1 - depth])
    changes = np.concatenate([np.flatnonzero(_find_transitions(~side[None])) for side in sides])
    return sorted((changes[1::2] - changes[::2]).tolist())


def match_pitches(across: Axis, down: Axis) -> tuple[Axis, Axis]:
    """Where one axis shows too few of its lines, give it the pitch of the other."""

    def refine_axis(axis: Axis, other: Axis) -> Axis:
        factor = axis.pitch / other.pitch
        is_multiple = (
            abs(factor - round(factor)) < limits.GRID_MULTIPLE_ERROR * factor and round(factor) > 1
        )
        return axis._replace(cells=axis.cells * round(factor)) if is_multiple else axis

    return refine_axis(across, down), refine_axis(down, across)


def sample_tiles(ink: Array, across: Axis, down: Axis) -> Array | None:
    """Return the (2H + 1) x (2W + 1) tiles, or None if the walls are not clean lines."""
    tiles = np.ones((2 * down.cells + 1, 2 * across.cells + 1), bool)
    upright, level = _measure_coverage(ink, across, down), _measure_coverage(ink.T, down, across).T
    tiles[1::2, ::2], tiles[::2, 1::2] = upright > 0.5, level > 0.5
    xs, ys = (axis.list_middles()[1::2].astype(int) for axis in (across, down))
    tiles[1::2, 1::2] = ink[ys].take(xs, axis=1)
    unclear = sum(
        np.count_nonzero(np.abs(shares - 0.5) < limits.GRID_UNCLEAR_COVERAGE)
        for shares in (upright, level)
    )
    return None if unclear > limits.GRID_MOST_UNCLEAR * (upright.size + level.size) else tiles


def coarsen_axes(tiles: Array, across: Axis, down: Axis) -> tuple[Axis, Axis]:
    """Drop lines that are wholly empty, since noise can favour a grid that is too fine."""
    upright, level = tiles[1::2, ::2], tiles[::2, 1::2]
    posts = upright[:-1, 1:-1] | upright[1:, 1:-1] | level[1:-1, :-1] | level[1:-1, 1:]
    if posts.all():
        return across, down
    factors = (
        int(np.gcd.reduce(np.flatnonzero(lines))) for lines in (upright.max(0), level.max(1))
    )
    first, second = (
        axis._replace(cells=axis.cells // factor)
        if 1 < factor < axis.cells and axis.cells % factor == 0
        else axis
        for axis, factor in zip((across, down), factors, strict=True)
    )
    return (
        (first, second)
        if limits.GRID_NARROWEST_COARSE_CELL
        < first.pitch / second.pitch
        < limits.GRID_WIDEST_COARSE_CELL
        else (across, down)
    )


def _measure_coverage(ink: Array, across: Axis, down: Axis) -> Array:
    """Measure how much of each upright side is drawn, at five heights, with a pixel's leeway."""
    xs = across.list_middles()[::2]
    leeway = (0,) if across.pitch - across.wall < limits.GRID_LEEWAY_PASSAGE else (-1, 0, 1)
    heights = np.linspace(-0.25, 0.25, 5) * (down.pitch - down.wall)
    columns = [np.clip((xs + dx).astype(int), 0, across.length - 1) for dx in leeway]
    rows = [(down.list_middles()[1::2] + height).astype(int) for height in heights]
    # Whole lines of memory are far quicker to pick out than single pixels, so those go first.
    if ink.strides[0] < ink.strides[1]:
        sides = reduce(np.logical_or, (ink.T[each] for each in columns))
        drawn = [sides.take(each, axis=1).T for each in rows]
    else:
        lines = (ink[each] for each in rows)
        drawn = [reduce(np.logical_or, (own.take(x, axis=1) for x in columns)) for own in lines]
    total: Array = reduce(np.add, (each.view(np.uint8) for each in drawn))
    return total / np.float32(len(heights))


def count_tiles(ink: Array) -> tuple[int, int] | None:
    """Count the tiles across and down, or return None if the picture is not of equal blocks."""
    counts = []
    for lines in (ink, ink.T):
        weights = np.add(*count_edges(lines))
        length = lines.shape[1]
        spectrum = np.fft.rfft(np.bincount(np.arange(length) * 4, weights[:-1], 4 * length)).real
        fitting = np.flatnonzero(
            spectrum[2 : length // 2 + 1] > limits.GRID_BLOCK_PEAK * weights[:-1].sum()
        )
        if not len(fitting):
            return None
        counts.append(int(fitting[0]) + 2)
    return counts[0], counts[1]
