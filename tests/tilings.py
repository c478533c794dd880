"""Tilings of a user's own, of every awkward kind."""

import cmath
import math

import numpy as np


def penrose(rounds=3):
    """Rhombs, from halves that are cut up again and again."""
    golden = (1 + 5**0.5) / 2
    spokes = [cmath.rect(1, n * math.pi / 5) for n in range(11)]
    halves = [(True, 0, *(spokes[n : n + 2][:: (-1) ** n])) for n in range(10)]
    for _ in range(rounds):
        cut = []
        for is_thin, a, b, c in halves:
            p, q, r = a + (b - a) / golden, b + (a - b) / golden, b + (c - b) / golden
            thin = [(True, c, p, b), (False, p, c, a)]
            cut += thin if is_thin else [(False, r, c, a), (False, q, r, b), (True, r, q, a)]
        halves = cut
    rhombs = {}
    for _, a, b, c in halves:
        middle = (round((b + c).real, 6), round((b + c).imag, 6))
        rhombs[middle] = [(z.real, z.imag) for z in (a, b, b + c - a, c)]
    return list(rhombs.values())


def box(x, y, width=1, height=1):
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def bricks(across=5, down=6):
    """Corners lie on the middle of other bricks' sides."""
    return [box(2 * x + y % 2, y, 2) for y in range(down) for x in range(across)]


def hooks(across=3, down=3):
    """A U, whose centre of mass is outside it, and the bar that fills it."""
    hook = np.array([(0, 0), (1, 0), (1, 2), (2, 2), (2, 0), (3, 0), (3, 3), (0, 3)])
    pieces = (hook, np.array(box(1, 0, 1, 2)))
    return [piece + (3 * x, 3 * y) for y in range(down) for x in range(across) for piece in pieces]


def waves(across=5, down=4):
    """Squares whose sides are curves of many short lines."""
    steps = np.linspace(0, 1, 9)[:-1]
    zeros = np.zeros(8)
    outline = np.vstack(
        [
            np.c_[steps, zeros],
            np.c_[zeros + 1, steps],
            np.c_[1 - steps, zeros + 1],
            np.c_[zeros, 1 - steps],
        ]
    )
    squares = [outline + (x, y) for y in range(down) for x in range(across)]
    return [square + 0.1 * np.sin(2 * np.pi * square[:, ::-1]) for square in squares]


def courtyard():
    """One cell of twelve neighbours, and a hole."""
    small = [box(x, y) for y in range(7) for x in range(7) if not (1 < x < 5 and 1 < y < 5)]
    return [box(2, 2, 3, 3), *(cell for cell in small if cell != box(5, 1))]


ALL = {make.__name__: make for make in (penrose, bricks, hooks, waves, courtyard)}
