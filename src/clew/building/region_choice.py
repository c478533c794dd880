"""Choose the kind of region that a spec asks for, and a size where it gives none.

The kinds that read a picture are imported only when they are wanted, since they need NumPy.
"""

from typing import TYPE_CHECKING

from clew import shapes
from clew.building.options import USUAL_SIDE, can_fit
from clew.building.region import Region
from clew.building.spec import Spec
from clew.errors import OptionError

if TYPE_CHECKING:
    from clew.building.outlines import Outline

_USUAL_SOLID_CELLS = 200


def make_region(spec: Spec) -> Region:
    if spec.is_logic:
        from clew.building.logic_puzzles import choose_usual_cells

        spec = spec._replace(puzzle_cells=choose_usual_cells(spec))
    region = _choose_region(spec)
    if spec.vortices and not spec.has_size and spec.cell_shape.is_sizable:
        from clew.building.vortices import make_room_for_vortices

        return make_room_for_vortices(spec, region)
    return region


def _choose_region(spec: Spec) -> Region:
    shape = spec.cell_shape
    if spec.has_size and not shape.is_sizable:
        raise OptionError("a Tiling has a fixed size: leave out `width` and `height`")
    if shape.is_round:
        rings = spec.height or spec.width
        spec = spec._replace(width=rings, height=rings)
    if shape.is_cube and spec.has_size:
        if spec.width and spec.height and spec.width != spec.height:
            raise OptionError("a cube's faces are square, so give only its `width`")
        spec = spec._replace(width=spec.width or spec.height, height=spec.width or spec.height)
    if spec.portrait is not None:
        from clew.building.fitted_regions import PortraitRegion

        return PortraitRegion(spec)
    if spec.mask is not None or spec.text is not None:
        return _make_outlined_region(spec)
    if shape.is_flowing:
        from clew.building.fitted_regions import make_flowing_field

        return make_flowing_field(spec)
    if spec.reveal is not None:
        from clew.building.winding import make_hiding_region

        return make_hiding_region(spec)
    width = height = USUAL_SIDE
    if cells := spec.usual_cells or _USUAL_SOLID_CELLS * shape.is_solid:
        width, height = shapes.choose_size(shape, cells / spec.levels)
    return Region(spec.make_extent(spec.width or width, spec.height or height))


def _make_outlined_region(spec: Spec) -> Region:
    from clew.building.outlines import make_outline

    outline = make_outline(spec, wraps=bool(spec.fit) or not spec.has_size)
    if spec.reveal is None:
        return _fill_outline(spec, outline)
    from clew.building.winding import choose_hiding_width, read_hidden_figure

    hidden = read_hidden_figure(spec)
    if not spec.has_size and spec.cell_shape.is_sizable:
        spec = spec._replace(width=choose_hiding_width(spec, outline, hidden))
    region = _fill_outline(spec._replace(shape=spec.shape or "square"), outline)
    region.hidden = hidden
    return region


def _fill_outline(spec: Spec, outline: "Outline") -> Region:
    from clew.building.outlines import MaskedRegion

    is_fitted = spec.fit or spec.cell_shape.is_flowing
    if is_fitted or (spec.fit is None and outline.is_drawn and can_fit(spec._asdict())):
        from clew.building.fitted_regions import FittedRegion

        return FittedRegion(spec, outline.figure, outline)
    return MaskedRegion(spec, outline)
