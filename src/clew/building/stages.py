"""What is done to a maze, and in which order.

A maze begins as a region's blank cells, and a generator carves them. `STAGES` lists all that
follows. The order and each stage's random numbers decide the maze of a seed, so neither may
change. Each stage imports its code when it runs, which keeps the command's start-up short.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import u8

from clew import generators
from clew.building.options import RANDOM_ENDS, VARIED_ENDS
from clew.building.region import Region
from clew.building.spec import Spec, check_fewest_steps
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng, derive_seed
from clew.generators.pipeline import Generator

# Each names a stream of random numbers, far from those of any other series.
_FOR_THINNING, _FOR_RULE, _FOR_ENDS, FOR_RETRIES, _FOR_DESIGN, _FOR_LOOPS, _FOR_VORTICES = (
    1 << bits for bits in range(40, 47)
)
_FOR_COUNTED_LOOPS = 1 << 47


class Rejected(Exception):
    """This carving will not do, but another may. The message says what it lacks."""


class Alteration(NamedTuple):
    """A stage that goes on with the generator's carver and random numbers, in compiled code."""

    module: str  # in `generators/alterations`
    amount: Callable[[Spec], object]  # what its `alter` is given; 0 or None if not wanted
    cost: int = 40


class Stage(NamedTuple):
    """A stage that takes a layout, and returns a new one or raises `Rejected`."""

    run: Callable[[Layout, Spec, Region], Layout]
    is_wanted: Callable[[Spec, Region], object]
    cost: int  # for each cell, in the unit of `budget.py`


def choose_generator(spec: Spec, region: Region, grid: Grid, masked: vec[u8]) -> Generator:
    if spec.is_wound:
        from clew.building.winding import make_winder

        return make_winder(spec, region, grid, masked)
    if callable(spec.algorithm):
        from clew.building.custom_generators import wrap_generator

        return wrap_generator(spec.algorithm)
    carve = generators.load(spec.algorithm)
    takes = generators.NAMED_ALGORITHMS[spec.algorithm].options
    tuning = {name: value for name in takes if (value := getattr(spec, name))}
    return partial(carve, **tuning) if tuning else carve


def estimate_carving_cost(spec: Spec) -> int:
    if spec.labyrinth:  # it tries many times over where no path takes in every cell
        return 30_000 if spec.cell_shape.is_square else 400_000
    if spec.reveal is not None:
        return 30_000
    return 2000 if callable(spec.algorithm) else 50


def _place_ends(layout: Layout, spec: Spec, region: Region) -> Layout:
    if spec.labyrinth:
        from clew.building.winding import place_labyrinth_ends

        return place_labyrinth_ends(layout, spec.start)
    if spec.reveal is not None:
        from clew.building.winding import place_hiding_ends

        return place_hiding_ends(layout, region).with_ends_at(spec.start, spec.finish or ())
    if spec.ends in RANDOM_ENDS:
        return _place_random_ends(layout, spec)
    if spec.ends in ("longest", "longest-edge"):
        return _place_farthest_ends(layout, spec)
    if spec.ends == "rooms":
        from clew.building.room_ends import place_ends_in_rooms

        return place_ends_in_rooms(layout)
    if spec.ends == VARIED_ENDS and not region.is_fitted:
        from clew.building.varied_ends import place_varied_ends

        return place_varied_ends(layout)
    return region.place_ends(layout).with_ends_at(spec.start, spec.finish or ())


def _can_move_ends(spec: Spec, region: Region) -> object:
    """Whether the ends may lie elsewhere than in the corners, where carving leaves them."""
    return spec.ends != "corners" or spec.start or spec.finish or spec.labyrinth or region.is_fitted


def _place_random_ends(layout: Layout, spec: Spec) -> Layout:
    from clew.generators.random_ends import with_random_ends

    steps, rng = spec.steps, _make_rng(layout, _FOR_ENDS)
    least = 0 if spec.has_rule else steps.start  # a rule will change the length
    if placed := with_random_ends(layout, rng, spec.ends == "dead-ends", least, steps[-1]):
        return placed
    raise (
        _reject_length(spec)
        if least
        else Rejected(f"there were too few suitable cells for `ends={spec.ends!r}`")
    )


def _place_farthest_ends(layout: Layout, spec: Spec) -> Layout:
    from clew.analysis.diameter import with_farthest_ends

    placed = with_farthest_ends(layout, spec.ends == "longest-edge")
    if placed.start in placed.finishes and len(placed.list_cells()) > 1:
        raise Rejected(f"no two cells were connected, which `ends={spec.ends!r}` needs")
    return placed


def _design(layout: Layout, spec: Spec, _: Region) -> Layout:
    from clew.building.designing import Design

    design = Design(layout, spec)
    if spec.vortices and not design.add_vortices(_make_rng(layout, _FOR_VORTICES)):
        raise Rejected(f"the start and the finish left no room for `vortices={spec.vortices}`")
    if spec.goal:
        design.reshape(spec.goal, _make_rng(layout, _FOR_DESIGN))
    for_loops = _make_rng(layout, _FOR_LOOPS)
    if spec.braid:
        design.braid(spec.braid, for_loops)
    if spec.percolation:
        design.percolate(spec.percolation, for_loops)
    if spec.sparse:
        design.fill_dead_ends(spec.sparse, _make_rng(layout, _FOR_THINNING))
    if spec.vortices and spec.rule:  # it would open every dead end, even through a vortex's wall
        design.braid(1, for_loops)
    return design.layout


def _design_for_age(layout: Layout, spec: Spec, region: Region) -> Layout:
    from clew.building.child_design import design_for_age

    return design_for_age(layout, spec, region)


def _is_designed(spec: Spec) -> bool:
    """A design needs a perfect maze, so it adds the loops and the rock itself, afterwards."""
    return bool(spec.goal or spec.vortices)


def _has_stale_ends(spec: Spec, _: Region) -> object:
    """Whether the ends were chosen for a distance that a design has changed."""
    return _is_designed(spec) and spec.ends in ("longest", "longest-edge", "rooms")


def _fill_dead_ends(layout: Layout, spec: Spec, _: Region) -> Layout:
    from clew.generators.sparsification import sparsify

    return sparsify(layout, spec.sparse, _make_rng(layout, _FOR_THINNING))


def _add_loops(layout: Layout, spec: Spec, _: Region) -> Layout:
    from clew.generators.looping import add_loops

    if with_loops := add_loops(layout, spec.loops, _make_rng(layout, _FOR_COUNTED_LOOPS)):
        return with_loops
    raise Rejected(f"too few walls were left between cells for `loops={spec.loops}`")


def _add_keys(layout: Layout, spec: Spec, _: Region) -> Layout:
    from clew.core.validation import crosses_seam
    from clew.rules.key_placement import place_keys

    with_keys = place_keys(layout, spec.keys, _make_rng(layout, _FOR_RULE))
    if with_keys and not any(crosses_seam(layout.grid, mark) for mark in with_keys.marks):
        return with_keys
    raise Rejected(f"the route had too few side branches for `keys={spec.keys}`")


def _add_arrows(layout: Layout, spec: Spec, _: Region) -> Layout:
    from clew.rules.arrow_placement import place_arrows

    if with_arrows := place_arrows(layout, _make_rng(layout, _FOR_RULE)):
        return with_arrows
    raise Rejected(f"`rule={spec.rule!r}` made no difference to the route")


def _design_puzzle(layout: Layout, spec: Spec, _: Region) -> Layout:
    from clew.building.logic_puzzles import design_logic_puzzle

    if puzzle := design_logic_puzzle(layout, spec, _make_rng(layout, _FOR_RULE)):
        return puzzle
    raise Rejected(
        f"no {spec.rule} puzzle both matched the options and had exactly one shortest solution"
    )


def _check_length(layout: Layout, spec: Spec, region: Region) -> Layout:
    from clew import solvers

    if len(solvers.search(layout)) - 1 in spec.steps:
        return layout
    # Another carving may have other ends, or bridges that shorten the way.
    has_fixed_ends = spec.ends == "corners" and not (spec.labyrinth or region.is_fitted)
    if has_fixed_ends and (not spec.weave or layout.grid.list_crossings()):
        check_fewest_steps(
            spec, layout.estimate_steps(layout.start), "from this start to this finish"
        )
    raise _reject_length(spec)


def _reject_length(spec: Spec) -> Rejected:
    limits = {"min_steps": spec.min_steps, "max_steps": spec.max_steps}
    wanted = " and ".join([f"`{name}={limit}`" for name, limit in limits.items() if limit])
    route = "route through the `vortices`" if spec.vortices else "route"
    return Rejected(f"no {route} had a length that satisfies {wanted}")


def _make_rng(layout: Layout, stream: int) -> Rng:
    return Rng(derive_seed(layout.seed or 0, stream))


STAGES = (
    Alteration("grain", lambda spec: spec.grain),
    Alteration("mirroring", lambda spec: spec.mirror),
    Alteration("weave", lambda spec: spec.weave),
    Alteration("rooms", lambda spec: spec.rooms),
    Alteration("braid", lambda spec: None if _is_designed(spec) else spec.braid),
    Alteration("percolation", lambda spec: None if _is_designed(spec) else spec.percolation),
    Alteration("reflection", lambda spec: (spec.braid or spec.percolation) and spec.mirror),
    Stage(_place_ends, _can_move_ends, cost=100),
    Stage(_design_for_age, lambda spec, _: spec.age, cost=300_000),
    Stage(_design, lambda spec, _: _is_designed(spec), cost=60_000),
    Stage(_place_ends, _has_stale_ends, cost=100),
    Stage(_fill_dead_ends, lambda spec, _: spec.sparse and not _is_designed(spec), cost=30),
    Stage(_add_loops, lambda spec, _: spec.loops, cost=100),
    Stage(_add_keys, lambda spec, _: spec.keys, cost=1000),
    Stage(_add_arrows, lambda spec, _: spec.rule and not spec.is_logic, cost=1500),
    Stage(_design_puzzle, lambda spec, _: spec.is_logic, cost=1_000_000),
    Stage(_check_length, lambda spec, _: spec.min_steps or spec.max_steps, cost=20),
)
