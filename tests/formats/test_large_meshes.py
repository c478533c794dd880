"""A large mesh is made in batches and bands, which must leave no seam."""

import io
import tracemalloc

import numpy as np
import pytest
import trimesh

import clew
from clew.render.mesh import batches, sheets
from clew.render.mesh.straightening import merge_collinear_edges

SHAPES = ["hex", "triangle", "octagon", "cairo", "organic"]


def load(maze, name):
    content = maze.format(name, cell_size=10)
    file = io.BytesIO(content.encode() if name == "obj" else content)
    return trimesh.load(file, name, force="mesh")


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", ["stl", "glb", "obj"])
def test_the_size_of_a_batch_does_not_change_a_mesh(shape, name, monkeypatch):
    maze = clew.generate(9, 7, shape=shape, braid=0.5, seed=1)
    whole = load(maze, name)
    monkeypatch.setattr(batches, "BATCH", 5)
    split = load(maze, name)
    assert len(split.faces) == len(whole.faces)
    assert split.area == pytest.approx(whole.area)
    assert split.is_volume == (name == "stl")


@pytest.mark.parametrize("options", [{"shape": "circle"}, {"mask": "icon:heart"}], ids=str)
def test_walls_that_are_traced_in_bands_are_one_solid(options, monkeypatch):
    maze = clew.generate(height=10, seed=1, **options)
    whole = load(maze, "stl")
    monkeypatch.setattr(sheets, "_BAND_PIXELS", 20_000)
    banded = load(maze, "stl")
    assert banded.is_volume and banded.body_count == 1
    assert len(banded.faces) != len(whole.faces)
    assert banded.volume == pytest.approx(whole.volume, rel=1e-3)


def test_edges_in_line_become_one():
    points = np.array([(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (0, 1)], np.float32)
    ring = np.column_stack([np.arange(6), np.roll(np.arange(6), -1)])
    merged = merge_collinear_edges(points, ring[2:], ring[:2])
    assert sorted(merged.tolist()) == [[0, 3], [3, 4], [4, 5], [5, 0]]


@pytest.mark.parametrize("shape", ["hex", "octagon"])
@pytest.mark.parametrize("name", ["stl", "glb"])
def test_a_mesh_takes_under_500_bytes_for_a_cell(shape, name, tmp_path):
    maze, path = clew.generate(250, 200, shape=shape, seed=1), tmp_path / f"maze.{name}"
    clew.generate(3, 3, shape=shape).save(path)  # imports are not counted
    tracemalloc.start()
    try:
        maze.save(path, cell_size=5)
        assert tracemalloc.get_traced_memory()[1] < 500 * 250 * 200
    finally:
        tracemalloc.stop()
