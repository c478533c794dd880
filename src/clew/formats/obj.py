"""Write Wavefront OBJ, with the same surfaces as glTF, as the objects `floor` and `walls`."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

import numpy as np

from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.formats.preparing import open_entrances
from clew.formats.registry import Writer
from clew.formats.settings import EntranceSettings
from clew.render.mesh.surfaces import (
    Faces,
    SizeSettings,
    Surface,
    build_surfaces,
    check_mesh,
    validate_sizes,
)
from clew.render.text.templates import format_rows

_QUAD = [0, 1, 2, 5]  # of the corners of its two triangles


class MeshSettings(EntranceSettings, SizeSettings):
    pass


def write(layout: Layout, settings: MeshSettings) -> Iterable[str]:
    sizes = validate_sizes(settings)
    return _write_lines(
        build_surfaces(open_entrances(layout, settings), sizes), 4 if sizes.cell >= 1 else 7
    )


def _write_lines(found: list[Surface], decimals: int) -> Iterator[str]:
    first_vertex = first_normal = 1
    for surface in found:
        yield f"o {surface.name}"
        for faces in filter(attrgetter("triangle_count"), surface.parts):
            yield from _write_vertices(faces, decimals)
            yield from _write_faces(faces, first_vertex, first_normal)
            first_vertex += faces.vertex_count
            first_normal += faces.vertex_count // (faces.corners or faces.vertex_count)


def _write_vertices(faces: Faces, decimals: int) -> Iterator[str]:
    """Numbers that all faces share go into the templates, so that they are formatted only once."""
    done, alike = 0, faces.corners or faces.vertex_count  # so many share a normal
    period = 4 if faces.corners == 4 else 1  # of the vertices' heights
    for vertices in faces.vertices:
        if faces.corners == 3:
            yield _format_rows("v {} {} {}", vertices[:, :3], decimals)
        else:
            heights = _format_rows("{}", vertices[:period, 1], decimals).split()
            template = "\n".join(f"v {{}} {y} {{}}" for y in heights)
            yield _format_rows(template, vertices.take([0, 2], axis=1), decimals)
        textures = vertices.take([6, 7], axis=1)
        textures[:, 1] *= -1  # here v runs upward
        yield _format_rows("vt {} {}", textures, 4)
        if len(normals := vertices[-done % alike :: alike, 3:6]):
            yield _format_rows("vn {} {} {}", normals, 4)
        done += len(vertices)


def _write_faces(faces: Faces, first_vertex: int, first_normal: int) -> Iterator[str]:
    for triangles in faces.triangles:
        corners = triangles.reshape(-1, 6).take(_QUAD, 1) if faces.corners == 4 else triangles
        own = corners + np.uint32(first_vertex)
        if faces.corners:
            normal, columns = "{}", [own, own, corners // faces.corners + first_normal]
        else:
            normal, columns = str(first_normal), [own, own]
        yield _format_rows("f" + f" {{}}/{{}}/{normal}" * corners.shape[1], np.dstack(columns), 0)


def _format_rows(template: str, rows: Array, decimals: int) -> str:
    return str(memoryview(format_rows("\n" + template, rows, decimals))[1:], "ascii")


WRITER = Writer(MeshSettings, write, check_mesh)
