"""The array operations behind a `Tiling`, against plain loops."""

import math
from itertools import product

import numpy as np
import pytest
import tilings
from hypothesis import given
from hypothesis import strategies as st
from tilings import box

import clew
from clew.shapes.polygons import joining
from clew.shapes.polygons.doors import _round_lengths
from clew.shapes.polygons.rings import sum_groups
from clew.shapes.polygons.welding import TOLERANCE, weld_points


@given(st.lists(st.lists(st.floats(-1e20, 1e20), max_size=6), min_size=1))
def test_a_sum_is_rounded_once(groups):
    values = np.array([value for group in groups for value in group])
    counts = np.array([len(group) for group in groups])
    assert sum_groups(values, counts).tolist() == [math.fsum(group) for group in groups]


def test_lengths_are_rounded_as_python_rounds_them():
    lengths = np.arange(1, 20_000) / 2e6 + 1
    assert _round_lengths(lengths).tolist() == [round(each, 6) for each in lengths.tolist()]


@pytest.mark.parametrize("spread", [3, 30, 300])
def test_a_point_merges_with_an_earlier_one_in_a_neighbouring_square(spread):
    points = np.random.default_rng(1).random((300, 2)) * spread * TOLERANCE
    kept, expected = {}, []
    for point in points.tolist():
        x, y = (math.floor(each / TOLERANCE) for each in point)
        around = [(x + dx, y + dy) for dx, dy in product((0, -1, 1), repeat=2)]
        expected.append(kept.setdefault(next((s for s in around if s in kept), (x, y)), point))
    welded, numbers = weld_points(points)
    assert welded.tolist() == [*kept.values()]
    assert welded[numbers].tolist() == expected


@pytest.mark.parametrize("make", tilings.ALL.values())
def test_the_size_of_a_batch_does_not_change_the_maze(make, monkeypatch):
    def draw():
        return clew.generate(shape=clew.Tiling(make()), seed=1).format("svg")

    whole = draw()
    monkeypatch.setattr(joining, "_BATCH", 3)
    monkeypatch.setattr(joining, "_MOST_PAIRS", 8)
    assert draw() == whole


def test_a_long_slanted_side_meets_each_short_one_along_it():
    turn = np.array([(0.8, 0.6), (-0.6, 0.8)])
    polygons = [box(0, -1, 15), *(box(x, 0) for x in range(15))]
    outlines = clew.Tiling(np.array(polygons) @ turn).outlines
    assert outlines.degree == 16  # with its entrance


@pytest.mark.parametrize(
    ("faults", "cause"),
    [
        ([box(math.nan, 0), [(0, 0)]], "polygon 1 .* finite"),
        ([[(0, 0)], box(math.nan, 0)], "polygon 1 .* corners"),
        ([box(1e9, 0), box(1, 0, 1, 0), box(2, 0), box(3, 0)], "polygon 1 .* far"),
    ],
)
def test_the_first_faulty_polygon_is_named(faults, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.Tiling([box(0, 0), *faults])
