import numpy as np
import pytest
from helpers import GRIDS, named, scattered

import clew


@pytest.mark.parametrize("kind", GRIDS, ids=named)
def test_a_maze_is_taken_apart_and_built_again(kind):
    maze = clew.generate(7, 6, seed=1, braid=0.5, **kind)
    passages = list(maze.to_networkx().edges)
    shut = maze.edited(close=iter(passages))
    assert shut.to_networkx().number_of_edges() == 0
    assert shut.edited(open=np.array(passages)) == maze == maze.edited()


def test_a_wall_cannot_be_both_opened_and_closed():
    with pytest.raises(clew.OptionError, match="both in open and in close"):
        clew.generate(3, 3).edited(open=[((0, 0), (1, 0))], close=[((1, 0), (0, 0))])


def test_a_position_is_in_a_maze_if_it_is_a_cell():
    for maze in (scattered(1), clew.generate(4, shape="circle"), clew.generate(3, 3, levels=2)):
        around = [
            (x, y, *level)
            for x in range(-1, 15)
            for y in range(-1, 30)
            for level in ((), (0,), (1,), (2,))
        ]
        assert {position for position in around if position in maze} == set(maze.cells())
    assert "ab" not in maze and None not in maze
