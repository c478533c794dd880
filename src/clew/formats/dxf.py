"""Write DXF release 12, which cutters' programs read: polylines in millimetres, with y up."""

from collections.abc import Iterable, Iterator

import numpy as np

from clew.core.layout import Layout
from clew.formats.plotting import CutSettings, choose_defaults, trace_walls
from clew.formats.registry import Writer
from clew.plane.chains import Chains
from clew.render.mesh.surfaces import check_mesh_cells
from clew.render.text.templates import format_rows

_UNITS = "9 $INSUNITS 70 4 9 $MEASUREMENT 70 1"  # without the second, Inkscape takes inches
_HEAD = f"0 SECTION 2 HEADER 9 $ACADVER 1 AC1009 {_UNITS} 0 ENDSEC 0 SECTION 2 ENTITIES"
_POLYLINE = "0 POLYLINE 8 walls 66 1 10 0 20 0 30 0 70 {} "
_VERTEX = "0 VERTEX 8 walls 10 {} 20 {}".replace(" ", "\n")
_END = "\n0\nSEQEND"
_PER_BATCH = 2000  # polylines


def write(layout: Layout, settings: CutSettings) -> Iterable[str]:
    return _write_lines(trace_walls(layout, settings), settings.cut)


def _write_lines(chains: Chains, are_closed: bool) -> Iterator[str]:
    yield _HEAD.replace(" ", "\n")
    upright = chains.points * (1, -1) + (0, chains.points[:, 1].max(initial=0))
    opening = _POLYLINE.format(int(are_closed)).replace(" ", "\n")
    chains = chains._replace(points=upright)
    if are_closed:  # the flag closes a ring, so its last point is not written again
        chains = chains.select_points(~chains.mark_last_points())
    for some in chains.split_into_batches(_PER_BATCH):
        letters = np.where(some.mark_last_points(), b"|", b"\n").tobytes()
        corners = format_rows(_VERTEX, some.points, 3, letters)[:-1]
        joined = corners.replace(b"|", f"{_END}\n{opening}".encode())
        yield f"{opening}{joined.decode()}{_END}"
    yield "0\nENDSEC\n0\nEOF"


WRITER = Writer(CutSettings, write, check_mesh_cells, choose_defaults)
