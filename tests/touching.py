"""Tell from pixels alone whether two corridors touch where they do not join.

python tests/touching.py 200    tries so many pictures, each at three ages
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import numpy as np
from scipy import ndimage

import clew
from clew.render.illustrations import emoji

AGES = (4, 6, 9)
_FLOOR, _EDGE = (255, 0, 255), (1, 0, 254)  # which no picture has


def count_islands(is_corridor):
    """Count the corridors' pieces, and the patches of ground that they enclose."""
    pieces = ndimage.label(is_corridor, np.ones((3, 3)))[1]
    ground, _ = ndimage.label(np.pad(~is_corridor, 1, constant_values=True))
    return pieces, int((np.bincount(ground.ravel())[2:] > 2).sum())


def count_drawn_roads(maze, pitch=20):
    """A road counts with its dark edges, so roads whose edges merely meet enclose an island."""
    image = clew.Maze(maze.layout).to_image(
        wall_size=2, passage_size=pitch - 2, margin=8, entrances=False, background="white",
        passage_color=_FLOOR, wall_color=_EDGE, start_color=_FLOOR, finish_color=_FLOOR,
    )  # fmt: skip
    _, green, blue = np.asarray(image).astype(int).transpose(2, 0, 1)
    return count_islands(ndimage.binary_opening((green < 20) & (blue > 235), np.ones((2, 2))))


def find_fault(name, age):
    """Return None if it is drawn truly, or an empty string if the picture is too thin."""
    try:
        maze = clew.generate(picture=name, age=age, seed=len(name))
    except clew.OptionError as error:
        assert "too thin" in str(error) or "too few forks" in str(error)
        return ""
    found = count_drawn_roads(maze)
    return None if found == (1, 0) else f"{name} at {age}: {found[0]} pieces, {found[1]} loops"


def choose_pictures(count):
    names = emoji.list_names()
    return [names[number * len(names) // count] for number in range(count)]


if __name__ == "__main__":
    cases = [*product(choose_pictures(int(sys.argv[1])), AGES)]
    with ProcessPoolExecutor() as pool:
        faults = [*pool.map(find_fault, *zip(*cases, strict=True), chunksize=len(AGES))]
    print(
        f"{faults.count(None)} drawn truly; {faults.count('')} too thin",
        *filter(None, faults),
        sep="\n",
    )
    sys.exit(any(faults) or faults.count(None) < 0.7 * len(cases))
