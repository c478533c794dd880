"""Write DXF release 12, which cutters' programs read: polylines in millimetres, with y up."""

from collections.abc import Iterable, Iterator

from clew.core.layout import Layout
from clew.formats.plotting import CutSettings, choose_defaults, trace_walls
from clew.formats.registry import Writer
from clew.plane.chains import Chains
from clew.render.mesh.surfaces import check_mesh_cells
from clew.render.text.templates import format_rows

_UNITS = "9 $INSUNITS 70 4 9 $MEASUREMENT 70 1"  # without the second, Inkscape takes inches
_HEAD = f"0 SECTION 2 HEADER 9 $ACADVER 1 AC1009 {_UNITS} 0 ENDSEC 0 SECTION 2 ENTITIES"
_POLYLINE = "0 POLYLINE 8 walls 66 1 10 0 20 0 30 0 70 {} "
_VERTEX = "0 VERTEX 8 walls 10 {} 20 {} ".replace(" ", "\n")


def write(layout: Layout, settings: CutSettings) -> Iterable[str]:
    return _write_lines(trace_walls(layout, settings), settings.cut)


def _write_lines(chains: Chains, are_closed: bool) -> Iterator[str]:
    yield _HEAD.replace(" ", "\n")
    upright = chains.points * (1, -1) + (0, chains.points[:, 1].max(initial=0))
    opening = _POLYLINE.format(int(are_closed)).replace(" ", "\n")
    for points in chains._replace(points=upright).split():
        corners = format_rows(_VERTEX, points[: len(points) - are_closed], 3).decode()
        yield f"{opening}{corners}0\nSEQEND"
    yield "0\nENDSEC\n0\nEOF"


WRITER = Writer(CutSettings, write, check_mesh_cells, choose_defaults)
