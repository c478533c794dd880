"""The region that fills a page: as many cells as its paths' width allows, and ends that fit."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from librt.vecs import vec
from mypy_extensions import u8

from clew.building.options import VARIED_ENDS
from clew.building.page_ends import Ends, find_fitting_ends
from clew.building.pages import Page, Scale
from clew.building.region import Region, TooThin
from clew.building.region_choice import make_region
from clew.building.spec import Spec
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.render.paper import POINTS
from clew.render.scene.openings import measure_opening
from clew.shapes import make_geometry, make_grid
from clew.shapes.geometry import Geometry
from clew.shapes.square.woven_geometry import WovenGeometry

FEWEST_CELLS = 12
BORDER = 0.4  # cells, for the outer wall and the margin on both sides
_PROBED_SIDE, _PROBED_RINGS = 4, 9


class PageRegion(Region):
    """Its size is settled. Each seed takes one pair of the `ends`, if there are any."""

    def __init__(self, cells: Region, scale: Scale, ends: Sequence[Ends] = ()) -> None:
        super().__init__(cells.extent, cells.hidden)
        self._cells, self._ends, self.scale = cells, ends, scale
        self.is_fitted = cells.is_fitted

    @property
    def is_random(self) -> bool:
        return self.extent.shape.is_random

    def lay_cells(self, seed: int) -> tuple[Grid, vec[u8]]:
        return self._cells.lay_cells(seed)

    def place_ends(self, layout: Layout) -> Layout:
        if not self._ends:
            return layout
        start, finish = self._ends[Rng(layout.seed or 0).below(len(self._ends))]
        return layout.with_ends(start, (finish,))

    def resize(self, factor: float) -> None:
        return None

    def make_fingerprint(self) -> bytes:
        return self._cells.make_fingerprint()


def has_own_ends(spec: Spec) -> bool:
    """Whether something else places the ends, so that they may need room on any side."""
    return bool(
        spec.ends not in ("corners", VARIED_ENDS) or spec.start or spec.finish or spec.is_wound
    )


def lay_blank(region: Region) -> Layout:
    grid, cells = region.lay_cells(0)
    cells = cells if len(cells) else grid.make_blank_cells()
    start, finish = grid.find_default_ends(cells)
    return Layout(grid, cells, start, (finish,))


def make_probe(spec: Spec, rings: int = _PROBED_RINGS) -> Grid:
    """Make a small grid that has every kind of cell of the spec's shape."""
    side = rings if spec.cell_shape.is_round else _PROBED_SIDE
    return make_grid(spec.shape or "square", side, side)


def fill_page_with_grid(spec: Spec, page: Page) -> PageRegion:
    """Begin with an estimate, and take away rows or columns until the ends fit too."""
    probe = make_probe(spec)
    opening, geometry = measure_opening(probe), make_geometry(probe)
    if spec.weave:
        opening = geometry.clearance = WovenGeometry.clearance
    if spec.cell_shape.is_round:  # some rings farther out have narrower cells
        rings = min(page.room) / page.choose_pitch(opening, geometry) / 2
        opening = measure_opening(make_probe(spec, max(int(rings), _PROBED_RINGS)))
    pitch = page.choose_pitch(opening, geometry)
    scale, shape = Scale(page.path_width, opening, spec.sheet or {}), spec.cell_shape
    chooses_ends = spec.age is not None or spec.ends == VARIED_ENDS
    width, height = _estimate_size(spec, page, pitch) if shape.is_sizable else (1, 1)
    while min(width, height) > 0:
        region = make_region(
            spec._replace(width=width, height=height) if shape.is_sizable else spec
        )
        if shape.is_sizable and region.extent.cells < FEWEST_CELLS:
            break
        blank = lay_blank(region)
        across, down = page.measure_spare_room(blank, pitch)
        if chooses_ends and (ends := find_fitting_ends(blank, page, pitch)):
            return PageRegion(region, scale, ends)
        if not chooses_ends and min(across, down) >= 0:
            return PageRegion(region, scale)
        is_too_wide = across < 0 <= down and not shape.is_round
        width, height = width - is_too_wide, height - (not is_too_wide)
    raise TooThin(f"the page is too small for a maze {describe_paths(spec, page)}")


def describe_paths(spec: Spec, page: Page) -> str:
    """End a refusal with the paths' width, and with what would leave more cells."""
    narrower = "a smaller `path_width`" if spec.path_width else "a higher `age`"
    return f"with paths of {page.path_width / POINTS['mm']:.3g}mm: use larger `paper` or {narrower}"


def _estimate_size(spec: Spec, page: Page, pitch: float) -> tuple[int, int]:
    """Find the most columns and rows that leave room for the ends above and below."""
    across, down = (side / pitch - BORDER for side in page.room)

    def measure(width: int, height: int) -> Geometry:
        return make_geometry(spec.make_extent(width, height).build_grid())

    def is_too_large(width: int, height: int) -> bool:
        geometry = measure(width, height)
        ends = page.measure_end_room(max(geometry.width, geometry.height))
        beside = ends if has_own_ends(spec) else 0
        return geometry.width + beside > across or geometry.height + 0.9 * ends > down

    def find_most(room: float, is_over: Callable[[int], bool]) -> int:
        return bisect_left(range(1, int(2 * room) + 2), True, key=is_over)

    if spec.cell_shape.is_round:
        rings = find_most(across / 4, lambda rings: is_too_large(rings, rings))
        return rings, rings
    height = find_most(down, lambda height: is_too_large(2, height))
    return find_most(across, lambda width: is_too_large(width, max(height, 1))), height
