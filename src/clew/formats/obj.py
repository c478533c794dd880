"""Wavefront OBJ: the same surfaces as glTF, as the objects `floor` and `walls`."""

from collections.abc import Iterable, Iterator

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.formats.preparing import prepare
from clew.options import Settings
from clew.render.mesh.surfaces import Surface, check_mesh, checked_sizes, surfaces
from clew.render.text.templates import as_text

_BATCH = 20_000
check_size = check_mesh


def write(layout: Layout, settings: Settings) -> Iterable[str]:
    sizes = checked_sizes(settings)
    return _lines(surfaces(prepare(layout, settings)[0], sizes), 4 if sizes.cell >= 1 else 7)


def _lines(parts: list[Surface], decimals: int) -> Iterator[str]:
    first = 1
    for name, vertices, triangles in parts:
        yield f"o {name}"
        yield from _rows("v {} {} {}", vertices[:, :3], decimals)
        yield from _rows("vn {} {} {}", vertices[:, 3:6], 4)
        yield from _rows("vt {} {}", vertices[:, 6:] * (1, -1), 4)  # OBJ's v runs upward
        yield from _rows("f" + " {}/{}/{}" * 3, (triangles + first).repeat(3, axis=1), 0)
        first += len(vertices)


def _rows(template: str, rows: Array, decimals: int) -> Iterator[str]:
    for first in range(0, len(rows), _BATCH):
        yield as_text(template + "\n", rows[first : first + _BATCH], decimals).decode()[:-1]
