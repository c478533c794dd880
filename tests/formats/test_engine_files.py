"""Ramps between levels, Minecraft's schematics and ROS's maps."""

from io import BytesIO
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pytest
import trimesh
import yaml
from helpers import assert_refused, run
from mcschematic import MCSchematic
from PIL import Image

import clew

RADIUS, HEIGHT, STRIDE = 0.5, 2.0, 0.15  # Godot's usual capsule, in metres
RING = [(-0.37, -0.37), (0.37, -0.37), (0.37, 0.37), (-0.37, 0.37)]  # of a cell, round its stairs


class Capsule:
    """It knows only the triangles: it stands on what is under it, and fails at what it touches."""

    def __init__(self, triangles, place):
        self._triangles, self.place = triangles, np.array(place, float)
        self._low, self._high = triangles.min(axis=1), triangles.max(axis=1)

    def measure_clearance(self, points):
        """Return each point's distance from the nearest triangle."""
        is_near = (self._low < points.max(0) + RADIUS) & (self._high > points.min(0) - RADIUS)
        if not len(near := self._triangles[is_near.all(axis=1)]):
            return np.full(len(points), RADIUS)
        asked = points.repeat(len(near), axis=0)
        closest = trimesh.triangles.closest_point(np.tile(near, (len(points), 1, 1)), asked)
        return np.linalg.norm(closest - asked, axis=1).reshape(len(points), -1).min(axis=1)

    def walk_to(self, x, z):
        strides = int(np.hypot(x - self.place[0], z - self.place[2]) / STRIDE) + 1
        for aim in np.linspace(self.place, (x, 0, z), strides + 1)[1:]:
            # It may rise or sink by as much as it goes forwards, which is a slope of 45 degrees.
            feet = self.place[1] + np.linspace(STRIDE, -STRIDE - 0.01, 17)
            heights = np.r_[
                feet + RADIUS, self.place[1] + np.array([HEIGHT / 2, HEIGHT - RADIUS + STRIDE / 3])
            ]
            points = np.column_stack([0 * heights + aim[0], heights, 0 * heights + aim[2]])
            is_clear = self.measure_clearance(points) > RADIUS - 1e-3
            assert is_clear[[0, -2, -1]].all(), f"it is blocked at {self.place}"
            assert not is_clear.all(), f"it falls at {self.place}"
            self.place = np.array([aim[0], feet[is_clear.argmin() - 1], aim[2]])


def walk_round(capsule, middle, goal):
    """Go to a point at the side of a cell by its corners, and so keep clear of its middle."""
    here = (capsule.place[[0, 2]] - middle) / 6
    first = max(RING, key=lambda corner: np.dot(corner, here + np.multiply(goal, 0.01)))
    last = max(RING, key=lambda corner: np.dot(corner, goal + np.multiply(first, 0.01)))
    for point in (first, (first[0], last[1]), last, goal):
        capsule.walk_to(*middle + 6 * np.array(point))


@pytest.mark.parametrize("seed", [1, 4])
def test_a_capsule_walks_the_route_up_and_down_the_ramps(seed):
    maze = clew.generate(2, 2, "wilson", levels=3, seed=seed, ends="longest")
    scene = trimesh.load(BytesIO(maze.format("glb")), "glb")
    cells = clew.solve(maze).cells
    cells += cells[-2::-1]
    climbs = [b[2] - a[2] for a, b in pairwise(cells)]
    assert {1, -1} <= {*climbs}
    x, y, level = cells[0]
    capsule = Capsule(scene.to_mesh().triangles, (6 * x + 0.8, 2.64 * level, 6 * y + 0.8))
    for here, there in pairwise(cells):
        middle, way = 6 * np.add(here[:2], 0.5), np.subtract(there, here)
        step = np.array([-way[2], 0]) if way[2] else way[:2]
        walk_round(capsule, middle, 0.37 * step)
        capsule.walk_to(*middle + 6 * step * (-0.37 if way[2] else 0.63))
        assert capsule.place[1] == pytest.approx(2.64 * there[2], abs=0.03)


def test_ramps_that_are_too_steep_give_a_warning():
    with pytest.warns(UserWarning, match="rise at 64 degrees"):
        clew.generate(2, 2, levels=2, seed=1).format("glb", cell_size=2)


def test_a_schematic_holds_the_walls_the_ends_and_the_route():
    maze = clew.generate(5, 3, seed=1)
    maze.save("maze.schem", solution=True, wall_block="Oak_Leaves[persistent=true]", wall_height=2)
    read, route = MCSchematic("maze.schem").getBlockDataAt, clew.solve(maze)
    for (z, x), is_wall in np.ndenumerate(maze.tiles()):
        above = "minecraft:oak_leaves[persistent=true]" if is_wall else "minecraft:air"
        assert [read((x, y, z)) for y in (1, 2, 3)] == [above, above, "minecraft:air"]
    floor = [read((x, 0, z)).removeprefix("minecraft:") for z, x in np.ndindex(7, 11)]
    assert (floor[12], floor[-13], floor[0]) == ("emerald_block", "redstone_block", "smooth_stone")
    assert floor.count("yellow_concrete") == 2 * route.steps - 1


@pytest.mark.parametrize(("span", "thickness"), [(1, 1), (3, 2)])
def test_scaffolding_joins_a_schematics_levels(span, thickness):
    maze = clew.generate(3, 2, levels=3, seed=1)
    maze.save("maze.schem", span=span, wall_thickness=thickness)
    read = MCSchematic("maze.schem").getBlockDataAt
    for x, y, level in product(range(3), range(2), range(2)):
        column, row = (n * (span + thickness) + thickness + span // 2 for n in (x, y))
        shaft = {"scaffolding" in read((column, 4 * level + n, row)) for n in (1, 2, 3, 4)}
        assert shaft == {maze.is_open((x, y, level), (x, y, level + 1))}


@pytest.mark.parametrize("resolution", [0.006, 0.005])
def test_a_ros_map_has_its_origin_at_the_start_and_its_walls_to_scale(resolution):
    maze = clew.generate(preset="micromouse", seed=1)
    maze.save("a: b.pgm", cell_size=0.18, wall_thickness=0.012, resolution=resolution)
    facts = yaml.safe_load(Path("a: b.yaml").read_text())
    pixels, (left, bottom, _) = np.asarray(Image.open(facts["image"]))[::-1], facts["origin"]
    for (row, column), is_wall in np.ndenumerate(maze.tiles()):
        east, north = 0.09 * (column - 1), 0.09 * (31 - row)
        grey = pixels[int((north - bottom) / resolution), int((east - left) / resolution)]
        occupancy = (255 - grey) / 255
        assert occupancy > facts["occupied_thresh"] if is_wall else occupancy < facts["free_thresh"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("generate -O m.pgm --resolution 1", "need a --resolution"),
        ("generate -O m.schem --wall-block a;b", "a block name"),
        ("generate -O m.schem --wall-height 2.5", "--wall-height"),
        ("generate -O m.maz", "16 x 16"),
        ("batch -O maps --count 2 --format ros", "two files"),
        ("batch -O mice --count 2 --preset micromouse --format npz", "one --finish"),
    ],
)
def test_what_these_files_cannot_hold_is_refused(arguments, cause):
    assert_refused(run(*arguments.split()), cause)
    assert not [*Path().glob("m*")]
