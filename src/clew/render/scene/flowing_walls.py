"""Draw the walls of flowing cells as smooth curves, with a fillet wherever walls meet."""

import numpy as np

from clew.core.arrays import Array
from clew.plane import bitmaps, figures
from clew.plane.chains import (
    Chains,
    chain_lines,
    cross,
    hash_points,
    measure_lengths,
    round_corners,
    smooth_lines,
)
from clew.render.scene.layers import Area, Ink, Layer
from clew.render.theme import Role
from clew.shapes.strokes import Strokes

_STRAIGHT = 0.012  # a wall may stray so far, which takes out the small steps of its cells
_BEND, _FILLET = 0.5, 0.36  # how far from its corner a curve begins
_PIXELS, _MOST_PIXELS = 30, 3000  # across a cell, and across the maze
_IRONED = 0.08
_FLATTEST = -0.6  # the cosine of the widest angle that gets a fillet
_CURVE = np.linspace(0, 1, 7)[:, None]


def draw_flowing_walls(inks: list[Ink]) -> list[Layer]:
    """The outline keeps its own form."""
    ends = np.vstack([ink.strokes.lines for ink in inks]).reshape(-1, 2)
    keys, degrees = np.unique(hash_points(ends), return_counts=True)
    forks = keys[degrees > 2]
    inks = [_smooth_wall(ink, forks) if ink.role == "wall" else ink for ink in inks]
    rings = _make_fillets(np.vstack([ink.strokes.lines for ink in inks]), forks)
    edges = np.concatenate([rings[:, :-1], rings[:, 1:]], axis=2)
    curves = inks[0]._replace(role="wall", strokes=Strokes(edges[:, 1:-1].reshape(-1, 4)))
    return [Area("wall", edges.reshape(-1, 4)), curves, *inks] if len(rings) else [*inks]


def fill_rooms(role: Role, walls: list[Layer], points: Array) -> Area:
    """Fill the closed rooms that hold those points, as far as the walls are really drawn."""
    lines = np.vstack([each.strokes.lines for each in walls if isinstance(each, Ink)])
    scale = min(_PIXELS, _MOST_PIXELS / float(lines.max()))
    width, height = ((lines.reshape(-1, 2).max(axis=0) + 2) * scale).astype(int).tolist()
    is_wall = figures.rasterise_lines((lines + 1) * scale, 0.8, width, height) > 127
    rooms = bitmaps.label_components(~is_wall)
    x, y = ((points + 1) * scale).astype(int).T
    is_chosen = np.isin(np.arange(len(rooms.areas)), rooms.labels[y, x])
    rings = figures.trace_contours(bitmaps.dilate(rooms.make_mask(is_chosen)) * 255.0, 0.6)
    return Area(role, rings.to_lines() / scale - 1)


def _smooth_wall(ink: Ink, forks: Array) -> Ink:
    if not len(ink.strokes.lines):
        return ink
    lines = chain_lines(ink.strokes.lines, through_forks=False).simplify(_STRAIGHT).to_lines()
    return ink._replace(strokes=Strokes(smooth_lines(round_corners(lines, _BEND, forks), _IRONED)))


def _make_fillets(walls: Array, forks: Array) -> Array:
    """Return a ring for each angle between two walls: its corner, a curve, and the corner again."""
    corners, tips = _measure_arms(chain_lines(walls, through_forks=False))
    keys, reaches = hash_points(corners), np.maximum(measure_lengths(tips - corners), 1e-9)
    ways = (tips - corners) / reaches[:, None]
    order = np.lexsort((np.arctan2(ways[:, 1], ways[:, 0]), keys))
    order = order[np.isin(keys[order], forks)]
    firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    following = np.roll(order, -1)
    following[np.r_[firsts[1:], len(order)][: len(firsts)] - 1] = order[firsts]
    one, other = ways[order], ways[following]
    is_angle = (cross(one, other) > 0) & ((one * other).sum(axis=1) > _FLATTEST)
    is_angle &= np.minimum(reaches[order], reaches[following]) > _FILLET / 2
    corner, one, other = (
        each[is_angle, None] for each in (corners[order], tips[order], tips[following])
    )
    curves = corner + (one - corner) * (1 - _CURVE) ** 2 + (other - corner) * _CURVE**2
    return np.concatenate([corner, curves, corner], axis=1)


def _measure_arms(walls: Chains) -> tuple[Array, Array]:
    """Return both ends of every wall, and the points on it at which fillets there would end."""
    reaches, ends = walls.measure_reaches(), np.c_[walls.firsts[:-1], walls.firsts[1:] - 1]
    span = reaches[ends]
    wanted = np.clip(span + np.array([_FILLET, -_FILLET]), span[:, :1], span[:, 1:])
    return walls.points[ends.ravel()], walls.interpolate_points(reaches, wanted.ravel())
