"""Tile maps and meshes, read back by independent readers."""

import io
import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
import pytmx
import trimesh
from helpers import GRIDS, ROOT, named, scattered
from PIL import Image

import clew
from clew.core.ends import with_entrances
from clew.plane.chains import cross, measure_lengths
from clew.render.mesh import relief, squares
from clew.shapes import make_geometry

FLAT = [
    *GRIDS[:4],
    *GRIDS[6:8],
    {"rooms": 1},
    {"text": "o"},
    {"mask": np.eye(7), "shape": "circle"},
]
VALIDATE = """
require("gltf-validator").validateBytes(new Uint8Array(require("fs").readFileSync(0)))
  .then(report => console.log(JSON.stringify(report.issues)))
"""


@pytest.mark.parametrize("span", [1, 3])
def test_tiled_maps(span):
    maze = clew.generate(7, 5, seed=1, rooms=1)
    maze.save("map.tmx", span=span, solution=True)
    maze.save("map.tmj", span=span, solution=True)
    walls = np.array(
        [[c == "#" for c in row] for row in maze.format("game-map", span=span).split()]
    )
    read = pytmx.TiledMap("map.tmx")
    numbers = np.vectorize(lambda gid: read.tiledgidmap.get(gid, 0))(
        read.get_layer_by_name("walls").data
    )
    assert np.array_equal(numbers > 0, walls)
    for y, x in np.argwhere(walls):
        around = np.pad(walls, 1)[[y, y + 1, y + 2, y + 1], [x + 1, x + 2, x + 1, x]]
        assert numbers[y, x] == 1 + around @ (1, 2, 4, 8)
    middle = (span + 1) // 2
    for name, (x, y) in (("start", maze.start), ("finish", maze.finishes[0])):
        mark = read.get_object_by_name(name)
        assert (mark.x / 16, mark.y / 16) == (x * (span + 1) + middle, y * (span + 1) + middle)
    assert len(read.get_object_by_name("route").points) == clew.solve(maze).steps + 1
    (tileset,) = read.tilesets
    assert Image.open(tileset.source).size == (tileset.width, tileset.height)
    as_json = json.loads(Path("map.tmj").read_text())
    assert as_json["layers"][1]["data"] == numbers.ravel().tolist()
    assert as_json["tilesets"][0]["image"] == tileset.source


def test_a_repainted_tileset_stays_and_a_name_stays_text():
    Path("clew-tiles-16.png").write_text("mine")
    clew.generate().save("map.tmx")
    assert Path("clew-tiles-16.png").read_text() == "mine"
    clew.generate().save("map.tmx", tileset='a"<&.png')
    assert pytmx.TiledMap("map.tmx").tilesets[0].source == 'a"<&.png'


def load(maze, name, **options):
    content = maze.format(name, **options)
    return trimesh.load(io.BytesIO(content if name != "obj" else content.encode()), name)


@pytest.mark.parametrize("kind", FLAT, ids=named)
@pytest.mark.parametrize("thickness", [0.5, 2, 5])
def test_stl_is_one_watertight_solid(kind, thickness):
    for seed, size in enumerate(
        [(7, 7), (9, 6), *([(1, 1), (2, 1)] if "rooms" not in kind else [])]
    ):
        if seed > 1 and kind.keys() & {"text", "mask"}:
            continue
        solid = load(
            clew.generate(*size, seed=seed, braid=0.3, **kind), "stl", wall_thickness=thickness
        )
        assert solid.is_volume
        assert solid.body_count == 1
        assert solid.bounds[:, 2].tolist() == [0, 8]
        up = solid.face_normals[:, 2] > 0.9
        assert np.array_equal(solid.face_normals[:, 2] < -0.9, solid.triangles_center[:, 2] == 0)
        assert solid.area_faces[up].sum() == pytest.approx(
            solid.area_faces[solid.triangles_center[:, 2] == 0].sum()
        )


def test_stl_has_the_volume_of_its_tiles_and_is_not_mirrored():
    maze = clew.generate(5, 4, seed=1)
    solid = load(maze, "stl", entrances=False)
    widths, depths = (np.where(np.arange(n) % 2, 8, 2) for n in maze.tiles().shape[::-1])
    areas = depths[:, None] * widths
    assert solid.volume == pytest.approx(areas.sum() * 2 + areas[maze.tiles()].sum() * 6)
    tops = solid.triangles_center[solid.triangles_center[:, 2] > 7.9]
    columns = np.searchsorted(widths.cumsum(), tops[:, 0])
    assert maze.tiles()[np.searchsorted(depths.cumsum(), 42 - tops[:, 1]), columns].all()


@pytest.mark.parametrize("name", ["glb", "obj"])
def test_no_face_is_hidden(name):
    maze = clew.generate(6, 5, seed=1, rooms=1)
    mesh = (
        trimesh.util.concatenate(load(maze, name, cell_size=1, wall_height=3).dump())
        if name == "glb"
        else load(maze, name, cell_size=1, wall_height=3)
    )
    walls = np.pad(maze.tiles(), 1)
    widths, depths = (np.where(np.arange(n) % 2, 0.2, 0.8) for n in walls.shape[::-1])
    outline = (np.diff(walls, axis=0) * widths).sum() + (np.diff(walls, axis=1).T * depths).sum()
    assert mesh.area == pytest.approx(6.2 * 5.2 + 3 * outline, rel=1e-4)
    outside = mesh.triangles_center + 0.05 * mesh.face_normals
    columns = np.searchsorted(widths.cumsum() - 0.9, outside[:, 0])
    is_in_a_wall = walls[np.searchsorted(depths.cumsum() - 0.9, outside[:, 2]), columns]
    assert not (is_in_a_wall & (outside[:, 1] < 3)).any()


@pytest.mark.parametrize("kind", FLAT, ids=named)
def test_gltf_has_normals_texture_coordinates_and_ends(kind):
    maze = clew.generate(7, 7, seed=1, **kind)
    scene = load(maze, "glb", entrances=True)
    assert set(scene.geometry) == {"floor", "walls"}
    for mesh in scene.geometry.values():
        assert np.allclose(mesh.vertex_normals[mesh.faces[:, 0]], mesh.face_normals, atol=0.02)
        assert np.ptp(mesh.visual.uv, axis=0).min() > 1
    x, z = 2 * make_geometry(maze.layout.grid).get_centre(maze.layout.finishes[0])
    assert scene.graph["finish"][0][:3, 3] == pytest.approx([x, 0, z])


def test_the_khronos_validator_finds_nothing(needs):
    needs("node")
    modules = ROOT / "build" / "node" / "node_modules"
    if not (modules / "gltf-validator").exists():
        needs("gltf-validator")
    for maze in [
        scattered(1),
        clew.generate(1, 1),
        clew.generate(9, 7, seed=1, levels=2, keys=2),
        clew.generate(12, 9, seed=1, rooms=2, keys=2, sparse=0.5),
        *(clew.generate(7, 7, seed=1, **kind) for kind in FLAT),
    ]:
        environment = os.environ | {"NODE_PATH": str(modules)}
        report = subprocess.check_output(
            ["node", "-e", VALIDATE], input=maze.format("glb"), env=environment
        )
        issues = json.loads(report)
        assert (issues["numErrors"], issues["numWarnings"]) == (0, 0), issues


@pytest.mark.parametrize(("name", "kind"), [("stl", {"levels": 2}), ("glb", {"weave": True})])
def test_what_has_no_mesh(name, kind):
    with pytest.raises(clew.OptionError, match=f"{name} cannot show"):
        clew.generate(seed=1, **kind).format(name)


@pytest.mark.parametrize("seed", range(12))
def test_squares_make_the_solid_that_widened_strips_do(seed):
    source = np.random.default_rng(seed)
    mask = source.random(source.integers(2, 12, 2)) < (0.6, 1)[seed % 2]
    maze = clew.generate(mask=mask, seed=seed, percolation=seed % 3 / 3)
    closed = (scattered(seed) if seed > 9 else maze).layout
    layout = with_entrances(closed)

    def measures(shape):
        sides = [np.diff(shape.points[each], axis=1).swapaxes(0, 1) for each in shape[1:3]]
        areas = [cross(*each) / 2 for each in sides]
        assert all((each > 0).all() for each in areas)
        edges = [measure_lengths(np.diff(shape.points[each], axis=1)) for each in shape[3:]]
        return [each.sum() for each in (*areas, *edges)]

    expected = measures(relief.build_relief(closed, 0.3))
    assert measures(squares.build_relief(closed, 0.3)) == pytest.approx(expected)
    # Strips bevel a doorway. Squares cut it straight through: 0.7 wide and 0.3 deep.
    doors = len(layout.gaps) - len(closed.gaps)
    change = doors * np.array([0.21, -0.21, 0.6 - 0.7, -0.7, 0.7])
    assert measures(squares.build_relief(layout, 0.3)) == pytest.approx(expected + change)
    assert load(clew.Maze(layout), "stl").is_watertight


@pytest.mark.parametrize("name", ["glb", "obj", "stl"])
def test_a_mesh_of_many_batches_has_the_normals_of_its_faces(name):
    maze = clew.generate(70, 60, seed=1)
    if name == "stl":
        facets = np.frombuffer(maze.format("stl"), "(4,3)<f4, <u2", offset=84)["f0"]
        normals, corners = facets[:, 0], facets[:, 1:]
    else:
        mesh = trimesh.util.concatenate(meshes_of(maze, name))
        normals, corners = mesh.vertex_normals[mesh.faces[:, 0]], mesh.triangles
    assert np.allclose(normals, trimesh.triangles.normals(corners)[0], atol=1e-3)


def meshes_of(maze, name):
    content = maze.format(name)
    file = io.BytesIO(content.encode() if name == "obj" else content)
    return list(trimesh.load(file, name, force="scene", process=False).geometry.values())
