"""Shapes made of polygons, against oracles that know only the polygons."""

import io
import json
import pickle
from itertools import combinations

import networkx as nx
import numpy as np
import pytest
import tilings
import trimesh
from helpers import ON_ANY_GRID, assert_walks, named
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy import ndimage, spatial
from tilings import box

import clew
from clew.core import arrays
from clew.render import colors
from clew.shapes import make_geometry
from clew.solvers import SOLVERS

SHAPES = {
    **{name: {"width": 9, "height": 7, "shape": name} for name in ("octagon", "cairo", "organic")},
    **{name: {"shape": clew.Tiling(make())} for name, make in tilings.ALL.items()},
}
every_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)


def open_all(carver, rng):
    for cell in carver.cells():
        for direction in carver.each(carver.neighbours(cell)):
            carver.carve(cell, direction)


def adjacency(**options):
    return clew.generate(algorithm=open_all, **options).to_networkx()


@pytest.mark.parametrize(("name", "counts"), [("octagon", {4, 8}), ("cairo", {5})])
def test_periodic_neighbours_are_those_that_share_a_side(name, counts):
    maze = clew.generate(7, 6, open_all, shape=name)
    outlines = (
        make_geometry(maze.layout.grid).make_outlines(arrays.list_cells(maze.layout)).round(6)
    )
    corners = {
        at: set(map(tuple, each.tolist())) for at, each in zip(maze.cells(), outlines, strict=True)
    }
    touching = [(a, b) for a, b in combinations(corners, 2) if len(corners[a] & corners[b]) == 2]
    assert nx.utils.edges_equal(maze.to_networkx().edges, touching)
    assert {len(maze.neighbours((x, 3))) for x in range(1, 6)} == counts
    assert outlines.min() == 0


@pytest.mark.parametrize(("width", "height"), [(1, 1), (1, 9), (2, 2), (3, 8), (25, 25)])
def test_organic_cells_are_those_of_qhull(width, height):
    for seed in range(4):
        maze = clew.generate(width, height, open_all, shape="organic", seed=seed)
        sites = make_geometry(maze.layout.grid).get_centres(arrays.list_cells(maze.layout))
        mirrors = [
            ((-1, 1), (0, 0)),
            ((1, -1), (0, 0)),
            ((-1, 1), (2 * width, 0)),
            ((1, -1), (0, 2 * height)),
        ]
        diagram = spatial.Voronoi(
            np.vstack([sites, *(sites * flip + shift for flip, shift in mirrors)])
        )
        cells, graph, long = maze.cells(), maze.to_networkx(), 0
        for (a, b), ends in zip(diagram.ridge_points, diagram.ridge_vertices, strict=True):
            if max(a, b) < len(sites):
                length = np.linalg.norm(np.subtract(*diagram.vertices[ends]))
                is_door = graph.has_edge(cells[a], cells[b])
                assert is_door == (length > 0.4) or abs(length - 0.4) < 0.003
                long += is_door
        assert long == len(graph.edges)


def test_a_tilings_neighbours():
    assert {degree for _, degree in adjacency(**SHAPES["penrose"]).degree} <= {1, 2, 3, 4}
    assert sorted(adjacency(**SHAPES["bricks"])[6, 0]) == [(n, 0) for n in (1, 2, 5, 7, 11, 12)]
    assert adjacency(**SHAPES["courtyard"]).degree[0, 0] == 12
    assert nx.is_isomorphic(adjacency(**SHAPES["waves"]), nx.grid_2d_graph(5, 4))


@given(
    st.sampled_from(list(tilings.ALL)),
    st.floats(0, 7),
    st.floats(-6, 6),
    st.randoms(use_true_random=False),
)
def test_a_tiling_may_be_turned_scaled_rounded_and_in_any_order(name, angle, power, source):
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    polygons = []
    for polygon in tilings.ALL[name]():
        corners = np.roll(np.round(np.array(polygon) @ turn + 3, 5), source.randrange(3), axis=0)
        corners = corners[:: source.choice([1, -1])] * 10**power
        polygons.append([*corners, *corners[: source.randrange(2)]])
    assert nx.utils.edges_equal(
        adjacency(shape=clew.Tiling(polygons)).edges, adjacency(**SHAPES[name]).edges
    )


@pytest.mark.parametrize(
    ("polygons", "cause"),
    [
        ([], "from 1 to"),
        ([[(0, 0), (1, 1)]], "from 3 to"),
        ([box(0, 0), [(0, 0), (1, float("nan")), (1, 1)]], "polygon 1 has a corner"),
        ([box(0, 0), [(1, 0), (2, 0), (3, 0)]], "polygon 1 has no room"),
        ([[(0, 0)] * 3], "polygon 0 has no room"),
        ([[(0, 0), (1, 1), (1, 0), (0, 1)]], "crosses"),
        ([[(0, 0), (3, 3), (3, 0), (0, 1)]], "crosses"),
        ([[(0, 0), (4, 0), (4, 2), (2, 0), (0, 2)]], "touches itself"),
        ([box(0, 0), box(0, 0)], "polygons 0 and 1 overlap"),
        ([box(0, 0), box(0.5, 0)], "overlap"),
        ([box(0, 0), box(0.5, 0.5)], "overlap"),
        ([box(0, 4, 9, 1), box(1, 0, 1, 20)], "overlap"),
        ([box(0, 0, 5, 5), box(5, 0, 5, 5), box(7, 2)], "polygons 1 and 2 overlap"),
        ([*tilings.bricks(), box(4.3, 2.3, 0.4, 0.4)], "polygons 12 and 30 overlap"),
        ([box(0, 0), box(1, 1)], "polygon 1 is not connected to polygon 0 by shared sides"),
        ([box(0, 0), box(1, 0.98)], "not connected to polygon 0"),
        ([box(0, 0), box(1e30, 0, 1e15, 1e15)], "polygon"),
        ([box(0, 0, 17, 1), *(box(x, 1) for x in range(17))], "more than 16"),
    ],
)
def test_bad_polygons(polygons, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.Tiling(polygons)


def test_a_narrow_door_opens_only_where_nothing_else_joins():
    assert len(adjacency(shape=clew.Tiling([box(0, 0), box(1, 0.8)])).edges) == 1
    ring = [box(0, 0), box(1, 0.8), box(0, 1)]
    assert sorted(adjacency(shape=clew.Tiling(ring)).edges) == [((0, 0), (2, 0)), ((1, 0), (2, 0))]


@every_shape
@pytest.mark.parametrize("variant", ON_ANY_GRID, ids=named)
def test_every_general_generator_makes_a_spanning_tree(variant, shape):
    for seed, more in enumerate([{}, {"mask": [[1, 1, 0], [1, 0, 1], [0, 1, 1]]}]):
        graph = clew.generate(seed=seed, **variant, **shape, **more).to_networkx()
        whole = adjacency(seed=seed, **shape)
        assert nx.is_tree(graph)
        assert all(whole.has_edge(*edge) for edge in graph.edges)
        assert (len(graph) == len(whole)) != bool(more)


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_random_walks_stay_uniform_among_cells_of_many_sides(algorithm):
    """An edge is in a uniform tree as often as its effective resistance says."""
    whole = adjacency(**SHAPES["courtyard"])
    trees = [
        clew.generate(None, None, algorithm, seed=seed, **SHAPES["courtyard"])
        for seed in range(1500)
    ]
    for other in whole[0, 0]:
        share = np.mean([tree.is_open((0, 0), other) for tree in trees])
        assert share == pytest.approx(nx.resistance_distance(whole, (0, 0), other), abs=0.045)


@every_shape
@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver(solver, shape):
    for options in ({}, {"braid": 1}, {"algorithm": open_all}):
        maze = clew.generate(seed=1, **shape, **options)
        route = clew.solve(maze, solver)
        assert_walks(maze, route)
        if solver in ("shortest", "a-star", "dead-end-filling"):
            assert route.steps == nx.shortest_path_length(
                maze.to_networkx(), maze.start, *maze.finishes
            )


@every_shape
def test_analysis(shape):
    maze = clew.generate(seed=1, braid=0.5, ends="longest", **shape)
    graph, found = maze.to_networkx(), clew.analyze(maze)
    degrees = np.array([degree for _, degree in graph.degree])
    assert (found.dead_ends, found.junctions) == ((degrees == 1).sum(), (degrees > 2).sum())
    assert (found.loops, found.route_length) == (len(nx.cycle_basis(graph)), nx.diameter(graph))
    assert clew.distances(maze).max() == found.route_length


@every_shape
@pytest.mark.parametrize("wall_size", [4, 28])
def test_a_marble_rolls_through_every_drawn_passage_and_no_wall(shape, wall_size):
    maze = clew.generate(seed=2, **shape)
    pitch, geometry = 28 + wall_size, make_geometry(maze.layout.grid)
    x, y = (
        (geometry.get_centres(arrays.list_cells(maze.layout)) * pitch + 36 + wall_size / 2)
        .astype(int)
        .T
    )
    cut = maze.close_wall(*clew.solve(maze).cells[3:5])
    for each, parts in ((maze, 1), (cut, 2)):
        floor = np.asarray(each.to_image(entrances=False, wall_size=wall_size)).max(axis=2) > 110
        for radius in (0, 3):
            labels = ndimage.label(ndimage.distance_transform_edt(floor) > radius)[0]
            assert len(set(labels[y, x]) - {0, labels[0, 0]}) == parts == len(set(labels[y, x]))


@every_shape
def test_the_drawn_route_is_one_line_that_touches_no_wall(shape):
    maze = clew.generate(seed=4, ends="longest-edge", **shape)
    solved = np.asarray(maze.to_image(solution=True)).astype(int)
    is_colored = np.ptp(solved, axis=2) > 100
    is_route = (solved == colors.ROUTE).all(axis=2)
    assert not (ndimage.binary_dilation(is_route) & (solved.max(axis=2) < 60)).any()
    assert len(np.unique(ndimage.label(is_colored, np.ones((3, 3)))[0][is_route])) == 1


@every_shape
def test_pickle_and_json_keep_all(shape):
    maze = clew.generate(seed=2**64 - 1, braid=0.3, mask=np.tri(5), **shape)
    text = maze.format("json")
    assert json.loads(text)["version"] == 2
    for again in (pickle.loads(pickle.dumps(maze)), clew.loads(text)):
        assert (again, hash(again), again.seed) == (maze, hash(maze), maze.seed)
        assert again.format("svg") == maze.format("svg")
    opened = maze.format("json", entrances=True)
    assert clew.loads(opened).format("json") == opened


def test_a_graded_organic_maze_keeps_its_own_cells():
    maze = clew.generate(shape="organic", difficulty="easy", seed=1)
    assert clew.loads(maze.format("json")) == maze
    assert clew.analyze(maze).grade == "easy"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 1}, "length of the rows|does not support the shape"),
        ({"shape_seed": None}, "shape_seed"),
        ({"rows": ["ffff0000"]}, "not valid for this shape"),
        ({"rows": ["..000000"]}, "not valid for this shape"),
        ({"rows": ["000z0000"]}, "not a valid character for a cell"),
        ({"shape": "tiling"}, "lacks the field 'polygons'"),
        ({"shape": "tiling", "polygons": [box(0, 0), box(0, 0)]}, "overlap"),
        ({"shape": "tiling", "polygons": [box(0, 0)]}, "length of the rows"),
    ],
)
def test_inconsistent_json(change, cause):
    fields = json.loads(clew.generate(2, 1, shape="organic").format("json"))
    with pytest.raises(clew.ReadError, match=cause):
        clew.loads(json.dumps(fields | change))


@every_shape
def test_the_solid_is_watertight_and_its_floor_is_the_maze(shape):
    for seed, more in enumerate([{}, {}, {}, {"mask": np.tri(4)}]):
        maze = clew.generate(seed=seed, **shape, **more)
        for thickness in (0.3, None, 5):
            try:
                content = maze.format("stl", wall_thickness=thickness, entrances=False)
            except clew.OptionError:
                assert thickness == 5
                continue
            solid = trimesh.load(io.BytesIO(content), "stl")
            assert (solid.is_volume, solid.body_count) == (True, 1)
            heights, up = solid.triangles_center[:, 2], solid.face_normals[:, 2]
            assert np.array_equal(up < -0.9, heights == 0)
            floor = solid.submesh([np.flatnonzero((up > 0.9) & (heights < 3))], append=True)
            assert (floor.body_count, floor.euler_number) == (1, 1)  # in one piece, with no loop


def test_walls_that_would_close_a_passage_are_refused():
    with pytest.raises(clew.OptionError, match="smaller wall_thickness"):
        for seed in range(4):
            clew.generate(100, 100, "kruskal", shape="organic", seed=seed).format(
                "stl", cell_size=10, wall_thickness=5
            )


@every_shape
def test_books_animations_and_notebooks(shape):
    puzzles = clew.save_book("a.pdf", 2, shapes=[shape["shape"]], seed=1, difficulty=None)
    assert len({puzzle.maze for puzzle in puzzles}) == 2
    small = shape | {"width": 3, "height": 3} if "width" in shape else shape
    if len(clew.generate(**small).cells()) < 35:
        assert clew.save_animation("a.gif", seed=1, solver="a-star", **small) == clew.generate(
            seed=1, **small
        )
        assert Image.open("a.gif").n_frames > 8
    assert Image.open(io.BytesIO(clew.generate(**shape)._repr_png_())).width < 1200


@every_shape
def test_a_game_can_be_won(shape):
    maze = clew.generate(seed=1, **shape)
    session = clew.Session(maze, fog=True)
    for cell in list(clew.solve(maze).indices)[1:]:
        assert session.can_see(session.position_of(cell))
        assert session.move(maze.layout.grid.find_direction(session.cell, cell))
    assert "Perfect!" in session.outcome()


def test_a_tiling_takes_no_size():
    with pytest.raises(clew.OptionError, match="a fixed size"):
        clew.generate(5, 5, **SHAPES["bricks"])
