"""Large drawings are made in bands and batches, whose joins must not show."""

from collections import Counter

import ezdxf
import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import i32

import clew
from clew.plane.chains import chain_lines
from clew.render.posts import EAST_ARM, SOUTH_ARM
from clew.render.text.dots import draw_dot_lines
from clew.render.text.lettering import Lettering


@pytest.mark.parametrize("letters", ["#.", "é.", "█.", "🌳."])
@pytest.mark.parametrize("span", [1, 2, 3, 7])
def test_chunks_are_the_same_text_as_lines(letters, span):
    def make_piece(arm):
        return lambda post: letters[post % 3 == 0] + letters[not post & arm] * span

    for height in (0, 1, 2):
        lettering = Lettering(make_piece(EAST_ARM), make_piece(SOUTH_ARM), height)
        for size in [*((width, 5) for width in range(1, 19)), (301, 200), (30_000, 2)]:
            layout = clew.generate(*size, seed=span, sparse=0.3 * (size[0] % 2)).layout
            lines = "\n".join(lettering.draw_lines(layout))
            assert "\n".join(lettering.draw_chunks(layout)) == lines, size


def count_lines(lines):
    return Counter(frozenset([(a, b), (c, d)]) for a, b, c, d in lines.tolist())


@pytest.mark.parametrize("size", [(270, 270), (70_000, 1), (1, 70_000)], ids=str)
def test_chains_in_bands_draw_each_line_once(size):
    x, y = np.indices(size).reshape(2, -1).astype(float)
    lines = np.vstack([np.c_[x, y, x + 1, y], np.c_[x, y, x, y + 1]])
    chains = chain_lines(lines)
    assert count_lines(chains.to_lines()) == count_lines(lines)
    assert len(chains.firsts) < 0.51 * len(lines)


def test_a_dxf_of_many_batches_holds_every_wall():
    maze = clew.generate(110, 100, "prim", seed=2)
    maze.save("maze.dxf", entrances=False, print_width="110mm")
    polylines = [np.array([*each.points()]) for each in ezdxf.readfile("maze.dxf").modelspace()]
    assert len(polylines) > 2000
    length = sum(np.abs(np.diff(points, axis=0)).sum() for points in polylines)
    assert length == pytest.approx(111 * 101)


def test_a_line_of_dots_has_one_dot_for_each_step():
    source = np.random.default_rng(4)
    for x0, y0, x1, y1 in source.integers(40, size=(300, 4)).tolist():
        steps = max(abs(x1 - x0), abs(y1 - y0))
        x, y = (np.linspace(*ends, steps + 1) + 0.4999 for ends in [(x0, x1), (y0, y1)])
        wanted = np.zeros((10, 20), int)
        for column, row in zip(x.astype(int), y.astype(int), strict=True):
            number = [[1, 4], [2, 5], [3, 6], [7, 8]][row % 4][column % 2]  # as Unicode has them
            wanted[row // 4, column // 2] |= 1 << number - 1
        assert [*draw_dot_lines(vec[i32]([x0, y0, x1, y1]), 20, 10)] == wanted.ravel().tolist()


@pytest.mark.parametrize("size", [(1, 1_000_000), (20_000, 1), (70, 90)], ids=str)
def test_tokens_name_every_passage_and_step(size):
    maze = clew.generate(*size, seed=5)
    passages, path = maze.format("tokens", solution=True).split("<ADJLIST_END>")
    assert passages.count(" <--> ") == passages.count(" ; ") == size[0] * size[1] - 1
    assert f"({size[1] - 1},{size[0] - 1}) ; " in passages
    steps = "".join(f"({y},{x}) " for x, y in clew.solve(maze).cells)
    assert path.endswith(f"<PATH_START> {steps}<PATH_END>\n")


@pytest.mark.parametrize("order", ["C", "F"])
def test_chaining_in_bands_leaves_its_lines_unchanged(order):
    lines = np.array(5 + 300 * np.random.default_rng(1).random((150_000, 4)), order=order)
    before = lines.copy()
    chain_lines(lines)
    assert np.array_equal(lines, before)
