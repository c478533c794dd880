"""Wrapped mazes, the cylinder and the cube."""

import pickle
from io import BytesIO
from itertools import product

import networkx
import numpy as np
import pytest
import pytmx
import trimesh
from helpers import assert_refused, run

import clew
from clew.formats import FORMATS
from clew.generators import ALGORITHMS
from clew.shapes import WRAPS, get_shape, make_geometry
from clew.shapes.seamed.surfaces import make_surface
from clew.solvers import SOLVERS

WRAPPED = [{"shape": shape, "wrap": wrap} for shape in ("square", "hex") for wrap in WRAPS]
SOLIDS = [{"shape": "cylinder"}, {"shape": "cube"}]
KINDS = WRAPPED + SOLIDS
GENERAL = [name for name, entry in ALGORITHMS.items() if not entry.by_rows]


def make(kind, **options):
    size = {"width": 3} if kind["shape"] == "cube" else {"width": 5, "height": 4}
    return clew.generate(**{"seed": 1, **size, **kind, **options})


def list_seam_passages(maze):
    layout = maze.layout
    return [side for side in layout.list_openings() if side not in layout.gaps]


@pytest.mark.parametrize("wrap", WRAPS)
def test_wrapped_squares_are_networkxs_periodic_grid(wrap):
    ours = make({"shape": "square", "wrap": wrap}, percolation=1).to_networkx()
    theirs = networkx.grid_2d_graph(5, 4, periodic=(wrap != "y", wrap != "x"))
    assert {*map(frozenset, ours.edges)} == {*map(frozenset, theirs.edges)}


@pytest.mark.parametrize("wrap", WRAPS)
def test_wrapped_hexagons_touch_where_copies_of_the_drawing_would(wrap):
    maze = make({"shape": "hex", "wrap": wrap}, percolation=1)
    places = {(x, y): np.array([x + y % 2 / 2, y * 3**0.5 / 2]) for x, y in maze.cells()}
    rounds = product((-1, 0, 1) if wrap != "y" else (0,), (-1, 0, 1) if wrap != "x" else (0,))
    shifts = np.array([*rounds]) * (5, 4 * 3**0.5 / 2)
    for a, b in product(places, repeat=2):
        touches = np.isclose(np.hypot(*(places[a] - places[b] + shifts).T), 1).any()
        assert maze.is_open(a, b) == touches


@pytest.mark.parametrize("side", [2, 3, 4])
def test_a_cubes_neighbours_share_a_side_once_it_is_folded(side):
    maze = clew.generate(side, shape="cube", percolation=1, seed=1)
    grid, corners = maze.layout.grid, {}
    for cell in maze.cells():
        square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float) + cell
        corners[cell] = {*map(tuple, make_surface(grid).fold(square, np.add(cell, 0.5)).tolist())}
    assert len(corners) == 6 * side**2 and len(set().union(*corners.values())) == 6 * side**2 + 2
    for a, b in product(corners, repeat=2):
        assert maze.is_open(a, b) == (len(corners[a] & corners[b]) == 2)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_every_general_generator_and_solver_crosses_seams(kind):
    for algorithm in GENERAL:
        maze = make(kind, algorithm=algorithm)
        assert networkx.is_tree(maze.to_networkx())
    assert sum(bool(list_seam_passages(make(kind, seed=seed))) for seed in range(10)) >= 8
    for seed, solver in product(range(4), SOLVERS):
        maze = make(kind, seed=seed, ends="random")
        fewest = networkx.shortest_path_length(maze.to_networkx(), maze.start, maze.finishes[0])
        assert clew.check(maze, clew.solve(maze, solver)).shortest == fewest


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_the_estimate_of_steps_changes_by_at_most_one_in_a_step(kind):
    layout = make(kind, percolation=1).layout
    cells, estimate = [*map(int, layout.list_cells())], layout.grid.estimate_steps
    for cell, goal in product(cells, repeat=2):
        assert (estimate(cell, goal) == 0) == (cell == goal)
        for other in layout.list_linked(cell):
            assert abs(estimate(cell, goal) - estimate(other, goal)) <= 1


@pytest.mark.parametrize("kind", KINDS, ids=str)
@pytest.mark.parametrize("more", [{}, {"keys": 1}, {"sparse": 0.6, "loops": 1}], ids=str)
def test_every_format_writes_it_or_says_why_not(kind, more):
    maze = make(kind, **more)
    assert pickle.loads(pickle.dumps(maze)) == maze
    for name, entry in FORMATS.items():
        options = {"solution": True} if "solution" in entry.options.__annotations__ else {}
        if not entry.can_draw(get_shape(maze.layout.grid)) or (
            maze.rule and "rule" not in entry.shows
        ):
            with pytest.raises(clew.OptionError, match="these formats can"):
                maze.format(name, **options)
            continue
        try:
            content = maze.format(name, **options)
        except clew.OptionError as error:  # only a seam joins them, and a plate has none
            assert name == "stl" and "sparse" in more and "loose pieces" in str(error)
        if name in ("json", "narrow", "broad", "unicode", "png", "svg", "pdf"):
            assert clew.loads(content) == maze, name


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_a_drawn_route_leaves_and_returns_through_gaps(kind):
    maze = make(kind, ends="longest")
    geometry, route = make_geometry(maze.layout.grid), clew.solve(maze)
    lines = geometry.make_route_line(np.array([*route.indices])).lines
    lengths = np.hypot(*(lines[:, 2:] - lines[:, :2]).T)
    assert lengths.sum() == pytest.approx(route.steps) and np.isclose(lengths, 0.5).any()


def test_text_and_maps_show_matching_gaps():
    maze = clew.generate(4, 3, wrap="both", seed=1, braid=1)
    tiles = maze.tiles()
    assert (tiles[0] == tiles[-1]).all() and (tiles[:, 0] == tiles[:, -1]).all()
    assert [not tiles[2 * y + 1, 0] for y in range(3)] == [
        maze.is_open((0, y), (3, y)) for y in range(3)
    ]
    maze.save("map.tmx")
    tiled = pytmx.TiledMap("map.tmx")
    assert (np.array(tiled.get_layer_by_name("walls").data) > 0).tolist() == tiles.tolist()
    assert tiled.get_object_by_name("start").properties["wrap"] == "both"
    row = clew.generate(4, 1, wrap="x", seed=1, percolation=1).with_ends((0, 0), (3, 0))
    assert row.format("game-map", span=1, solution=True).split()[1] == "+S.....G+"


def test_an_opening_with_no_twin_is_refused():
    text = clew.generate(4, 1, wrap="x", seed=1, percolation=1).format("broad").split("\n")
    text[2] = "|" + text[2][1:]
    with pytest.raises(clew.ReadError, match="its neighbour has a wall"):
        clew.loads("\n".join(text))


@pytest.mark.parametrize("kind", SOLIDS, ids=str)
@pytest.mark.parametrize("format", ["stl", "glb", "obj"])
@pytest.mark.parametrize("more", [{}, {"braid": 1}, {"sparse": 1}, {"percolation": 1}], ids=str)
def test_a_solid_is_one_watertight_body(kind, format, more):
    content = make(kind, **more).format(format)
    content = content.encode() if format == "obj" else content
    mesh = trimesh.load(BytesIO(content), format, force="mesh")
    mesh.merge_vertices(merge_tex=True, merge_norm=True)
    assert mesh.is_volume and mesh.euler_number == 2 and mesh.body_count == 1


def test_a_cubes_relief_has_the_mazes_walls():
    maze = clew.generate(3, shape="cube", seed=2)
    mesh = trimesh.load(BytesIO(maze.format("stl", cell_size=10, wall_height=4)), "stl")
    assert mesh.extents == pytest.approx([38] * 3)
    surface, geometry = make_surface(maze.layout.grid), make_geometry(maze.layout.grid)
    for cell, way in product(map(int, maze.layout.list_cells()), range(4)):
        centre, doorway = geometry.get_centre(cell), geometry.locate_doorway((cell, way))[0]
        x, y, z = 10 * surface.fold(0.95 * doorway + 0.05 * centre, centre, 0.2)
        a, b, c = np.moveaxis(mesh.triangles - np.array([x, z, -y]) - 19, 1, 0)
        lengths = [np.linalg.norm(each, axis=1) for each in (a, b, c)]
        below = np.prod(lengths, axis=0) + sum(
            (p * q).sum(axis=1) * r
            for (p, q), r in zip([(b, c), (c, a), (a, b)], lengths, strict=True)
        )
        winding = np.arctan2((a * np.cross(b, c)).sum(axis=1), below).sum() / (2 * np.pi)
        assert round(winding) == 1 - (maze.layout.passages(cell) >> way & 1)


@pytest.mark.parametrize("kind", KINDS[2:], ids=str)
def test_it_can_be_designed(kind):
    assert clew.analyze(clew.generate(difficulty="medium", seed=1, **kind)).grade == "medium"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--wrap x -W 2", "3 or more"),
        ("--wrap y --shape hex -H 5", "even"),
        ("--wrap x --shape circle", "only square and hexagonal"),
        ("--wrap x -A eller", "one plain rectangle"),
        ("--wrap both --ends longest-edge", "outer wall"),
        ("--wrap x --rule ice", "an outer wall all round"),
        ("--shape cube -W 4 -H 3", "faces are square"),
        ("--shape cube -W 1", "width"),
        ("--shape cylinder --mask icon:cat", "flat maze"),
        ("--shape cube -W 5000", "limit"),
    ],
)
def test_what_cannot_be_joined_is_refused(arguments, cause):
    assert_refused(run("generate", *arguments.split()), cause)


def test_a_saved_maze_is_not_given_ends_in_rooms():
    clew.generate(rooms=2).save("maze.json")
    assert_refused(run("solve", "maze.json", "--ends", "rooms"), "for generating a new maze")
