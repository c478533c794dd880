"""Notice the medal, a star in a disc, that clew draws at a logic puzzle's finish and by its name.

Nothing in the walls of an ice maze tells it from a plain one, so this mark must. It is found by
its shape alone, at any size and angle, and in any two tones.
"""

from math import ceil

import numpy as np

from clew.core.arrays import Array
from clew.plane import bitmaps
from clew.reading.picture import thresholds as limits
from clew.reading.picture.probes import make_unit_vectors
from clew.render.colors import BRIGHTNESS
from clew.render.raster.bitmap import Bitmap, split_bands

_STAR_AREA = 0.8  # in squares of the disc's radius
_RAYS, _FEW_RAYS_APART = 40, 5
# Shares of the radius: the star's middle, where its points alternate with the disc, and the rim.
_RINGS = np.array([0.12, 0.5, 0.86])
_EDGES = np.linspace(0.88, 1.24, 13)
_SURROUNDINGS = np.linspace(1.5, 4, 8)


def has_medal(picture: Bitmap) -> bool:
    longer = max(picture.size)
    scale = (
        2
        if 2 * longer <= limits.MEDAL_WORKING_SIDE
        else 1 / ceil(longer / limits.MEDAL_WORKING_SIDE)
    )
    if min(picture.size) * scale < _RAYS:
        return False
    if scale < 1 and _is_exact_lattice(picture):
        return False
    tones = picture.resize(scale) @ np.array(BRIGHTNESS, np.float32)
    low, high = float(tones.min()), float(tones.max())
    for share in limits.MEDAL_TONE_CUTS if high - low > limits.MEDAL_CONTRAST else ():
        lights, darks = (
            tones > low + share * (high - low),
            tones < low + (1 - share) / 2 * (high - low),
        )
        if any(_has_star_in_disc(tones, (low, high), mask) for mask in (lights, darks)):
            return True
    return False


def _is_exact_lattice(picture: Bitmap) -> bool:
    """Whether the picture is an exact lattice, which leaves no room for a medal.

    Merge the equal neighbouring rows and columns. In every other row and column of a lattice, the
    pixels that are left are all of one colour: they are its cells, or its posts. A medal's curved
    edges do not merge, so those pixels would fall both on its disc and off it.
    """
    values, (width, height) = picture.values, picture.size
    new_rows, new_columns = np.ones(height, bool), np.zeros(values.shape[1:], bool)
    for rows in picture.split_bands():
        band = values[rows.start : rows.stop + 1]
        is_new = (band[1:] != band[:-1]).reshape(len(band) - 1, values[0].size).any(axis=1)
        new_rows[rows.start + 1 : rows.stop + 1] = is_new
        band = values[rows][new_rows[rows]]
        new_columns[1:] |= (band[:, 1:] != band[:, :-1]).any(axis=0)
    new_columns[0] = True
    ys, xs = np.flatnonzero(new_rows), np.flatnonzero(new_columns.reshape(width, -1).any(axis=1))

    def are_alike(ys: Array, xs: Array) -> bool:
        bands = (values[ys[rows]].take(xs, axis=1) for rows in split_bands(len(ys), width))
        return all((band == values[ys[0], xs[0]]).all() for band in bands)

    return min(len(ys), len(xs)) > _RAYS and any(
        are_alike(ys[top::2], xs[left::2]) for top in (0, 1) for left in (0, 1)
    )


def _has_star_in_disc(tones: Array, extremes: tuple[float, float], mask: Array) -> bool:
    found = bitmaps.label_components(mask)
    sides = found.sizes.max(axis=1)
    is_likely = (found.areas >= limits.MEDAL_LEAST_AREA) & (
        sides < limits.MEDAL_ELONGATION * found.sizes.min(axis=1)
    )
    is_likely &= (found.areas > limits.MEDAL_LEAST_FILL * sides**2) & (
        found.areas < limits.MEDAL_MOST_FILL * sides**2
    )
    chosen = np.flatnonzero(is_likely)
    chosen = chosen[np.argsort(-found.areas[chosen])[: limits.MEDAL_MOST_SHAPES]]
    centres, radii = found.centres[chosen], np.sqrt(found.areas[chosen] / _STAR_AREA)
    # Blur and the threshold both change a star's area.
    for growth in limits.MEDAL_GROWTHS:
        kept = _may_have_even_rims(tones, extremes, centres, radii * growth)
        if _are_medals(tones, centres[kept], radii[kept] * growth).any():
            return True
    return False


def _may_have_even_rims(
    tones: Array, extremes: tuple[float, float], centres: Array, radii: Array
) -> Array:
    """Look at a few points of each rim, to rule out most shapes that `_are_medals` would reject.

    A disc's tone varies by at most a share of its contrast with the star, whose tone must be
    within the picture's `extremes`.
    """
    reaches = radii[:, None, None] * _RINGS[-1] * make_unit_vectors(_RAYS)[::_FEW_RAYS_APART]
    rim = _sample_smoothly(tones, centres[:, None] + reaches)
    darkest, lightest, spread = rim.min(axis=1), rim.max(axis=1), limits.MEDAL_DISC_SPREAD
    most_contrast = np.maximum(extremes[1] - lightest, darkest - extremes[0]) / (1 - spread)
    found: Array = lightest - darkest < 2 * spread * most_contrast + 1
    return found


def _are_medals(tones: Array, centres: Array, radii: Array) -> Array:
    def probe(rings: Array, chosen: Array | slice) -> Array:
        reaches = radii[chosen, None, None, None] * rings[:, None, None] * make_unit_vectors(_RAYS)
        return _sample_smoothly(tones, centres[chosen, None, None] + reaches)

    middle, points, rim = probe(_RINGS, slice(None)).swapaxes(0, 1)
    star, disc = middle.mean(axis=1, keepdims=True), rim.mean(axis=1, keepdims=True)
    contrast = np.where(np.abs(star - disc) > limits.MEDAL_CONTRAST, star - disc, np.inf)
    waves = np.abs(np.fft.rfft((points - disc) / contrast))[:, 1:] / _RAYS
    is_star = (waves[:, 4] > limits.MEDAL_POINTS_STRENGTH) & (
        waves[:, 4] ** 2 > limits.MEDAL_POINTS_PURITY * (waves**2).sum(axis=1)
    )
    is_star &= (np.abs((rim - disc) / contrast) < limits.MEDAL_DISC_SPREAD).all(axis=1)
    # A plain maze's star in a dead end has floor round it too. But a medal's star has the tone of
    # its surroundings, and its disc has a round edge.
    around = np.median(
        probe(_SURROUNDINGS, is_star).reshape(-1, len(_SURROUNDINGS) * _RAYS), axis=1
    )
    is_star[is_star] = (around - disc[is_star, 0]) / contrast[
        is_star, 0
    ] > limits.MEDAL_SURROUNDINGS
    is_beyond = (probe(_EDGES, is_star) - disc[is_star, None]) / contrast[
        is_star, None
    ] > limits.MEDAL_DISC_SPREAD
    edges = np.where(is_beyond.any(axis=1), _EDGES[is_beyond.argmax(axis=1)], np.inf)
    shares = (np.abs(edges[:, None] / _EDGES[:, None] - 1) < limits.MEDAL_RADIUS_SPREAD).mean(
        axis=2
    )
    found: Array = shares.max(axis=1) > limits.MEDAL_ROUND_SHARE
    return found


def _sample_smoothly(tones: Array, points: Array) -> Array:
    """Interpolate between pixels, since a small star's points are hardly wider than one."""
    points = points.clip(0, np.array(tones.shape[::-1]) - 1.001)
    (x, y), (across, down) = (np.moveaxis(each, -1, 0) for each in (points.astype(int), points % 1))
    upper, lower = (tones[row, x] * (1 - across) + tones[row, x + 1] * across for row in (y, y + 1))
    found: Array = upper * (1 - down) + lower * down
    return found
