"""Give a maze the vortices that its spec asks for, and a region the room for them."""

from clew.building.options import RANDOM_ENDS, VARIED_ENDS
from clew.building.region import Region, TooThin
from clew.building.spec import Spec
from clew.core.grid import check_size
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.design.spirals import Vortex
from clew.design.vortex_sites import place_vortices
from clew.design.vortices import Inlay, inlay_vortices
from clew.shapes import get_shape

MAX_CELLS_WITH_VORTICES = 10_000_000
_PERCENT, _GRADED_PERCENT = 30, 17  # of the cells; a grade needs the rest for its forks
_CELLS_FOR_A_VORTEX = 360
_CELLS_BESIDE_A_GRADE = 100  # for each vortex
_GROWTH, _MOST_GROWTHS, _SPARE_GROWTHS = 1.3, 12, 2
_PROBE_SEED = 0


class NoRoom(TooThin):
    """Fewer vortices fit than were asked for."""


def make_inlay(layout: Layout, spec: Spec, rng: Rng) -> Inlay | None:
    """Return None if these ends leave no room, but those of another carving may."""
    layout = _clear_the_middle(layout, spec)
    try:
        vortices = _choose_vortices(layout, spec, rng)
    except NoRoom:
        if spec.ends not in (*RANDOM_ENDS, "longest"):
            raise
        start, finish = layout.grid.find_default_ends(layout.cells)
        _choose_vortices(layout.with_ends(start, (finish,)), spec, rng)  # it may refuse too
        return None
    inlay = inlay_vortices(layout, vortices, spec.ends == "dead-ends", rng)
    return None if inlay and not inlay.waypoints and spec.ends in RANDOM_ENDS else inlay


def _clear_the_middle(layout: Layout, spec: Spec) -> Layout:
    """A circle's one vortex belongs in its middle, so the finish moves across from the start."""
    grid = layout.grid
    is_free_to_move = spec.ends in ("corners", VARIED_ENDS) and not (spec.start or spec.finish)
    if spec.vortices > 1 or not is_free_to_move or not get_shape(grid).is_round or layout.is_masked:
        return layout
    ring, index = grid.position(layout.start)
    length = grid.get_row_length(ring)
    across = grid.find_cell((ring, (index + length // 2) % length))
    return layout.with_ends(layout.start, (across,))


def _choose_vortices(layout: Layout, spec: Spec, rng: Rng) -> list[Vortex]:
    check_size(layout.grid.count_cells(), MAX_CELLS_WITH_VORTICES)
    percent = _GRADED_PERCENT if spec.goal or spec.difficulty else _PERCENT
    found = place_vortices(layout, spec.vortices, percent, rng)
    if len(found) == spec.vortices:
        return found
    if not found:
        raise NoRoom(
            "no vortex fits in this maze, since one needs a clear area about 10 cells across: "
            "make the maze larger, or leave out `vortices`"
        )
    fit = "1 vortex fits" if len(found) == 1 else f"{len(found)} vortices fit"
    raise NoRoom(
        f"only {fit} in this maze, not {spec.vortices}: lower `vortices`, or make the maze larger"
    )


def make_room_for_vortices(spec: Spec, region: Region) -> Region:
    """Enlarge a region whose size is free until the vortices fit, and a little more for arms."""
    cells, is_easy = region.extent.cells, spec.difficulty == "easy"
    wanted = cells + _CELLS_BESIDE_A_GRADE * spec.vortices if spec.difficulty else 0
    if not is_easy:
        wanted = max(wanted, _CELLS_FOR_A_VORTEX * spec.vortices)
    if wanted > cells:
        region = region.resize(wanted / cells) or region
    spare_growths = 0 if is_easy and not region.is_random else _SPARE_GROWTHS
    for _ in range(_MOST_GROWTHS):
        arms = _count_usual_arms(spec, region)
        spare_growths -= arms > 0
        if arms > 2 or spare_growths < 0 or not (larger := region.resize(_GROWTH)):
            break
        region = larger
    return region


def _count_usual_arms(spec: Spec, region: Region) -> int:
    """Return how many arms nine vortices in ten have at the least, or 0 if they do not fit."""
    grid, cells = region.lay_cells(_PROBE_SEED)
    cells = cells if len(cells) else grid.make_blank_cells()
    start, finish = grid.find_default_ends(cells)
    layout = _clear_the_middle(Layout(grid, cells, start, (finish,)), spec)
    try:
        found = _choose_vortices(layout, spec, Rng(_PROBE_SEED))
    except NoRoom:
        return 0
    return sorted(len(vortex.arms) for vortex in found)[len(found) // 10]
