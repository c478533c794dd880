import random
from collections import Counter
from itertools import product

import networkx as nx
import numpy as np
import pytest
from helpers import GRIDS, ON_ANY_GRID, VARIANTS, named, tile_graph
from scipy import stats

import clew
from clew.core.rng import Rng, mix_bits


@pytest.mark.parametrize("variant", VARIANTS, ids=named)
def test_every_small_size_gives_a_tree(variant):
    for width, height in product(range(1, 7), repeat=2):
        maze = clew.generate(width, height, seed=width * 7 + height, **variant)
        walls = maze.tiles()
        assert not walls[1::2, 1::2].any()
        assert nx.is_tree(tile_graph(walls))
        assert maze.is_perfect()


@pytest.mark.parametrize("variant", VARIANTS, ids=named)
@pytest.mark.parametrize("size", [(1, 100_000), (100_000, 1), (67, 131)])
def test_long_and_odd_sizes(variant, size):
    assert clew.generate(*size, seed=1, **variant).is_perfect()


def test_a_large_backtracker_does_not_overflow_a_stack():
    assert clew.generate(500, 500, seed=1).is_perfect()


@pytest.mark.parametrize("grid", GRIDS[1:], ids=named)
@pytest.mark.parametrize("variant", ON_ANY_GRID, ids=named)
def test_every_grid_gives_a_tree(variant, grid):
    for width, height in [(1, 1), (2, 1), (1, 2), (2, 5), (3, 3), (5, 4), (6, 2), (9, 8)]:
        maze = clew.generate(width, height, seed=width + height, **variant, **grid)
        graph = maze.to_networkx()
        assert nx.is_tree(graph)
        assert maze.is_perfect()
        if maze.shape != "circle":
            assert len(graph) == width * height * maze.levels


def test_is_perfect_sees_a_loop_and_a_lost_cell_that_cancel_out():
    maze = clew.generate(6, 6, "binary-tree", seed=1)
    leaf = next(cell for cell in maze.cells() if len(maze.neighbours(cell)) == 1 and cell[1] > 3)
    wall = next(((x, 0), (x, 1)) for x in range(6) if not maze.is_open((x, 0), (x, 1)))
    cut = maze.close_wall(leaf, maze.neighbours(leaf)[0])
    assert not cut.is_perfect()
    assert not maze.open_wall(*wall).is_perfect()
    assert not cut.open_wall(*wall).is_perfect()


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
@pytest.mark.parametrize(
    ("options", "trees"),
    [
        ({"width": 3, "height": 3}, 192),
        ({"width": 2, "height": 2, "shape": "hex"}, 8),
        ({"width": 5, "height": 2, "shape": "triangle"}, 35),
        ({"height": 2, "shape": "circle"}, 320),
    ],
)
def test_uniform_generators_are_uniform(algorithm, options, trees):
    seen = Counter(clew.generate(algorithm=algorithm, seed=s, **options) for s in range(trees * 60))
    assert len(seen) == trees
    assert stats.chisquare(list(seen.values())).pvalue > 0.001


def test_the_same_test_rejects_a_biased_generator():
    seen = Counter(clew.generate(3, 3, "kruskal", seed=seed) for seed in range(192 * 300))
    assert stats.chisquare(list(seen.values())).pvalue < 0.001


@pytest.mark.parametrize(
    ("algorithm", "percent"),
    {
        "recursive-backtracking": 10.0,
        "binary-tree": 25.0,
        "sidewinder": 27.8,
        "wilson": 29.4,
        "aldous-broder": 29.4,
        "kruskal": 30.6,
        "prim": 35.6,
    }.items(),
)
def test_dead_end_share(algorithm, percent):
    found = clew.analyze(clew.generate(300, 300, algorithm, seed=5))
    assert 100 * found.dead_ends / found.cells == pytest.approx(percent, abs=1)


def edges_of(maze):
    return frozenset(map(frozenset, maze.to_networkx().edges))


def textbook_growing_tree(grid, source, method):
    active = [source.choice(list(grid))]
    seen, edges = set(active), set()
    while active:
        if method in ("oldest", "middle"):
            index = 0 if method == "oldest" else len(active) // 2
        else:
            newest = 0 if method == "random" else int(method[6:8] or 100) / 100
            index = -1 if source.random() < newest else source.randrange(len(active))
        if choices := [cell for cell in grid[active[index]] if cell not in seen]:
            edges.add(frozenset((active[index], grown := source.choice(choices))))
            seen.add(grown)
            active.append(grown)
        else:
            del active[index]
    return frozenset(edges)


def textbook_prim(grid, source):
    inside, edges = {source.choice(list(grid))}, set()
    while frontier := sorted(nx.node_boundary(grid, inside)):
        cell = source.choice(frontier)
        edges.add(frozenset((cell, source.choice([c for c in grid[cell] if c in inside]))))
        inside.add(cell)
    return frozenset(edges)


def textbook_kruskal(grid, source):
    sets, edges = nx.utils.UnionFind(), set()
    for first, second in source.sample(list(grid.edges), len(grid.edges)):
        if sets[first] != sets[second]:
            sets.union(first, second)
            edges.add(frozenset((first, second)))
    return frozenset(edges)


TEXTBOOK = {
    "growing-tree": textbook_growing_tree,
    "prim": textbook_prim,
    "kruskal": textbook_kruskal,
}


@pytest.mark.parametrize("variant", [v for v in VARIANTS if v["algorithm"] in TEXTBOOK], ids=named)
def test_tuned_code_has_the_textbook_distribution(variant):
    name, *options = variant.values()
    grid, source = nx.grid_2d_graph(4, 2), random.Random(1)
    ours = Counter(edges_of(clew.generate(4, 2, seed=seed, **variant)) for seed in range(4000))
    theirs = Counter(TEXTBOOK[name](grid, source, *options) for _ in range(4000))
    table = [(ours[maze], theirs[maze]) for maze in ours | theirs]
    assert stats.chi2_contingency(table).pvalue > 0.001


@pytest.mark.parametrize("grid", [*GRIDS[:5], *GRIDS[6:8]], ids=named)
@pytest.mark.parametrize("band", [1, 7, 90, 400])
def test_kruskal_in_bands_gives_the_maze_of_plain_kruskal(grid, band):
    from clew.building import make_builder
    from clew.generators import kruskal
    from clew.generators.pipeline import Pipeline

    plain = make_builder(width=25, height=20, algorithm="kruskal", **grid).plan.lay_cells(0)
    banded = Pipeline(
        plain.grid, plain.make_blank_cells(), lambda c, r: kruskal.carve(c, r, band), []
    )
    for seed in range(5):
        assert bytes(banded.make_layout(seed).cells) == bytes(plain.make_layout(seed).cells)


@pytest.mark.parametrize(
    ("bias", "row", "column"),
    [("north-east", 1, -2), ("north-west", 1, 1), ("south-east", -2, -2), ("south-west", -2, 1)],
)
def test_bias_names_the_two_open_corridors(bias, row, column):
    walls = clew.generate(40, 9, "binary-tree", bias=bias, seed=2).tiles()
    assert not walls[row, 1:-1].any()
    assert not walls[1:-1, column].any()


def test_the_backtracker_starts_in_the_top_left_cell():
    assert all(len(clew.generate(2, 2, seed=s).neighbours((0, 0))) == 1 for s in range(20))


@pytest.mark.parametrize("variant", VARIANTS, ids=named)
def test_a_seed_fixes_the_maze(variant):
    state = random.getstate()
    drawn = clew.generate(12, 9, **variant)
    assert clew.generate(12, 9, seed=drawn.seed, **variant) == drawn
    assert len({clew.generate(12, 9, seed=s, **variant) for s in (0, 1, 2**63, 2**64 - 1)}) == 4
    assert random.getstate() == state


def test_the_random_source():
    assert mix_bits(0) == 0xE220A8397B1DCDAF  # SplitMix64's first output
    source = Rng(1)
    large = np.array([source.below(3 << 29) for _ in range(30_000)])
    assert stats.chisquare(np.bincount(large % 3)).pvalue > 0.001


@pytest.mark.parametrize("grid", GRIDS, ids=named)
@pytest.mark.parametrize("share", [0.25, 0.5, 1])
def test_braid_removes_its_share_of_dead_ends(grid, share):
    before = clew.analyze(clew.generate(20, 20, "kruskal", seed=3, **grid))
    after = clew.analyze(clew.generate(20, 20, "kruskal", seed=3, braid=share, **grid))
    assert after.dead_ends == pytest.approx(before.dead_ends * (1 - share), abs=3)
    assert after.regions == 1
    assert after.loops > 0


@pytest.mark.parametrize("variant", VARIANTS, ids=named)
def test_weave_makes_passages_that_skip_a_cell(variant):
    maze = clew.generate(14, 14, seed=4, weave=True, **variant)
    graph = maze.to_networkx()
    tunnels = [np.array(edge) for edge in graph.edges if np.abs(np.subtract(*edge)).sum() == 2]
    assert nx.is_tree(graph)
    assert tunnels
    for ends in tunnels:
        over = np.array(maze.neighbours(ends.sum(axis=0) // 2))
        assert len(over) == 2
        assert np.subtract(*over) @ np.subtract(*ends) == 0


@pytest.mark.parametrize("seed", range(8))
def test_rooms_are_apart_and_connected(seed):
    from scipy.ndimage import label

    maze = clew.generate(30, 20, rooms=6, seed=seed)
    open_posts = ~maze.tiles()[::2, ::2]
    assert label(open_posts)[1] == 6
    found = clew.analyze(maze)
    assert (found.regions, found.loops) == (1, open_posts.sum())


@pytest.mark.parametrize("grid", GRIDS, ids=named)
@pytest.mark.parametrize("variant", ON_ANY_GRID, ids=named)
def test_a_mask_in_pieces_gives_one_maze(variant, grid):
    mask = np.random.default_rng(7).random((9, 12)) < 0.45
    assert nx.is_tree(clew.generate(12, 9, mask=mask, seed=1, **variant, **grid).to_networkx())


def test_masks_from_text_pictures_and_words(tmp_path):
    from PIL import Image, ImageDraw

    (tmp_path / "mask.txt").write_bytes(b"\xef\xbb\xbf\r\n.##.\r\n####\r\n #\r\n")
    cells = [(1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 1), (1, 2)]
    assert clew.generate(mask="mask.txt").cells() == cells
    for fill in ("black", None):  # a disc, and only its outline
        image = Image.new("RGB", (300, 300), "white")
        ImageDraw.Draw(image).ellipse((20, 20, 280, 280), fill, "black", 3)
        image.save("mask.png")
        count = len(clew.generate(30, mask="mask.png").cells())
        assert count == pytest.approx(np.pi * 15**2, rel=0.03)
    assert clew.generate(text="Hi ii").is_perfect()


@pytest.mark.parametrize("grid", GRIDS, ids=named)
@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_difficulty_picks_an_algorithms_maze_of_that_grade(grade, grid):
    maze = clew.generate(algorithm="wilson", difficulty=grade, seed=9, **grid)
    assert clew.analyze(maze).grade == grade
    assert maze.seed == 9


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"width": 0}, "width must be from 1"),
        ({"height": -3}, "height must be from 1"),
        ({"width": 2.5}, "whole number"),
        ({"width": 10**5000}, "over 30 digits"),
        ({"width": 10**6, "height": 10**6}, "the limit is"),
        ({"height": 10**7, "shape": "circle"}, "limit"),
        ({"seed": -1}, "seed must be"),
        ({"seed": 2**64}, "seed must be"),
        ({"algorithm": "primm"}, "choose from"),
        ({"algorithm": "prim", "bias": "north-east"}, "bias requires algorithm='binary-tree'"),
        ({"algorithm": "binary-tree", "bias": "up"}, "unknown bias"),
        ({"algorithm": "sidewinder", "shape": "circle"}, "use recursive-backtracking"),
        ({"algorithm": "eller", "text": "A"}, "plain rectangle"),
        ({"shape": "hex", "levels": 2}, "levels cannot be combined with shape='hex'"),
        ({"shape": "hex", "weave": True}, "weave cannot be combined with shape='hex'"),
        ({"shape": "triangle", "width": 1}, "triangles is not connected"),
        ({"braid": float("nan")}, "from 0 to 1"),
        ({"rooms": 20}, "do not fit"),
        ({"mask": [[0, 0]]}, "empty"),
        ({"text": "迷"}, "lacks"),
        ({"width": 3, "height": 3, "difficulty": "hard"}, "too small to be hard"),
        ({"width": 3, "height": 3, "difficulty": "hard", "algorithm": "prim"}, "are graded easy"),
        ({"colour": 1}, "does not take"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.generate(**options)


def test_your_own_generator_is_checked():
    def comb(carver, rng):
        for cell in carver.cells():
            carver.carve(cell, 0)

    with pytest.raises(clew.OptionError, match=r"off the maze at \(3, 0\)"):
        clew.generate(4, 4, comb)
    with pytest.warns(UserWarning, match="unreachable.* 16 pieces"):
        clew.generate(4, 4, lambda carver, rng: None)
