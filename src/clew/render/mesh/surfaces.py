"""Turn a relief into textured surfaces for a 3D engine: y is up, and faces wind anticlockwise."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from clew import checks
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.options import Settings
from clew.render.mesh.batches import BATCH, Rows, split_batches
from clew.render.mesh.relief import Relief
from clew.render.mesh.shells import build_shell, measure_normals
from clew.render.mesh.solids import build_solid
from clew.render.mesh.straightening import merge_collinear_edges
from clew.shapes import Extent, get_shape, make_geometry

MAX_MESH_CELLS = 2_000_000
MAX_SOLID_CELLS = 250_000
Y_UP = np.array([1, -1, -1], np.float32)  # from a solid's own space
_TEXTURE_AXES = np.array([(2, 1), (0, 2), (0, 1)])
_QUAD = np.array([0, 2, 3, 0, 3, 1], np.uint32)


class Faces(NamedTuple):
    """Vertices and triangles, made a batch at a time, since a large mesh has gigabytes of them."""

    vertex_count: int
    triangle_count: int
    vertices: Iterator[Array]  # float32: position, normal and texture coordinates, eight to a row
    triangles: Iterator[Array]  # uint32, counted from these faces' first vertex
    corners: int  # of each face, if it has vertices of its own; 0 if all lie in one plane


class Surface(NamedTuple):
    name: str
    parts: list[Faces]
    box: Array  # the least and the greatest position


class Sizes(NamedTuple):
    cell: float
    height: float
    thickness: float | None


class SizeSettings(Settings):
    """The settings that `Sizes` are made from."""

    cell_size: float | None  # None leaves it to the writer
    wall_height: float | None
    wall_thickness: float | None


def check_mesh_cells(extent: Extent, settings: Settings) -> None:
    if extent.cells > (most := MAX_SOLID_CELLS if extent.shape.is_solid else MAX_MESH_CELLS):
        raise OptionError(f"a mesh may have at most {most:,} cells")


def check_mesh(extent: Extent, settings: SizeSettings) -> None:
    if settings.cell_size:
        validate_sizes(settings)
    check_mesh_cells(extent, settings)


def validate_sizes(settings: SizeSettings, usual_cell: float = 1, tall: float = 1) -> Sizes:
    """Check the sizes. By default walls are `tall` cells high and a fifth of a cell thick."""
    cell, thickness = settings.cell_size or usual_cell, settings.wall_thickness
    if thickness:
        checks.check_number("`wall_thickness`", thickness, cell / 100, cell / 2)
    return Sizes(cell, settings.wall_height or cell * tall, thickness)


def build_scaled_relief(layout: Layout, sizes: Sizes, is_printed: bool = False) -> Relief:
    usual = min(0.2, make_geometry(layout.grid).thickest_wall * 1.2)  # less only in a portrait
    found = build_solid(
        layout.unfold(), sizes.thickness / sizes.cell if sizes.thickness else usual, is_printed
    )
    points = np.multiply(found.points, sizes.cell, out=np.empty(found.points.shape, np.float32))
    return found._replace(points=points)


def build_scaled_shell(layout: Layout, sizes: Sizes) -> Array:
    thickness = sizes.thickness / sizes.cell if sizes.thickness else 0.2
    return build_shell(layout, thickness, sizes.height / sizes.cell) * np.float32(sizes.cell)


def make_faceted_surface(name: str, triangles: Array, sizes: Sizes) -> Surface:
    """Give each triangle its own vertices. A texture is laid on along the nearest axis."""

    def make_vertices(some: Array) -> Array:
        normals = measure_normals(some)
        axes = _TEXTURE_AXES[np.abs(normals).argmax(axis=1)][:, None].repeat(3, axis=1)
        parts = some, normals[:, None].repeat(3, axis=1), np.take_along_axis(some, axes, 2)
        found = np.dstack(parts).reshape(-1, 8)
        found[:, 6:] /= sizes.cell
        return found

    triangles, count = triangles.astype(np.float32, copy=False), len(triangles)
    numbers = split_batches(np.arange(3 * count, dtype=np.uint32).reshape(-1, 3))
    faces = Faces(3 * count, count, map(make_vertices, split_batches(triangles)), numbers, 3)
    box = triangles.min((0, 1), initial=np.inf), triangles.max((0, 1), initial=-np.inf)
    return Surface(name, [faces], np.array(box))


def build_surfaces(layout: Layout, sizes: Sizes) -> list[Surface]:
    """Build the floor and walls. A texture repeats each cell, and runs on across faces in line."""
    if get_shape(layout.grid).is_solid:
        return [make_faceted_surface("walls", build_scaled_shell(layout, sizes) * Y_UP, sizes)]
    shape = build_scaled_relief(layout, sizes)
    floor, floor_box = _build_level_faces(shape.points, shape.floor, 0, sizes)
    tops, box = _build_level_faces(shape.points, shape.tops, sizes.height, sizes)
    box[0, 1] = 0
    edges = merge_collinear_edges(shape.points, shape.inner_faces, shape.wall_rim)
    upright = _build_upright_faces(shape.points, edges, sizes)
    return [Surface("floor", [floor], floor_box), Surface("walls", [tops, upright], box)]


def _build_level_faces(
    points: Array, triangles: Rows, height: float, sizes: Sizes
) -> tuple[Faces, Array]:
    used = np.zeros(len(points), bool)
    for some in split_batches(triangles):
        used[some.ravel()] = True

    def list_used_points() -> Iterator[Array]:
        for some, is_used in zip(split_batches(points), split_batches(used), strict=True):
            if is_used.any():
                yield some.compress(is_used, axis=0)

    def list_triangles() -> Iterator[Array]:
        numbers = np.cumsum(used, dtype=np.uint32)
        for some in split_batches(triangles):
            yield numbers.take(some.take([2, 1, 0], axis=1)) - np.uint32(1)

    def make_vertices(some: Array) -> Array:
        found = np.zeros((len(some), 8), np.float32)
        found[:, 1], found[:, 4] = height, 1
        for axis in (0, 1):
            found[:, 2 * axis], found[:, 6 + axis] = some[:, axis], some[:, axis] / sizes.cell
        return found

    box = np.full((2, 3), height, np.float32)
    bounds = [[(axis.min(), axis.max()) for axis in some.T] for some in list_used_points()]
    if bounds:
        box[:, ::2] = np.min(bounds, axis=(0, 2)), np.max(bounds, axis=(0, 2))
    vertices = map(make_vertices, list_used_points())
    return Faces(int(np.count_nonzero(used)), len(triangles), vertices, list_triangles(), 0), box


def _build_upright_faces(points: Array, edges: Array, sizes: Sizes) -> Faces:
    def make_vertices(some: Array) -> Array:
        """Make four vertices for each edge: the bottoms of its two ends, then their tops."""
        x0, z0, x1, z1 = points.take(some, axis=0).reshape(-1, 4).T
        length = np.sqrt((x1 - x0) ** 2 + (z1 - z0) ** 2)
        dx, dz = (x1 - x0) / length, (z1 - z0) / length
        found = np.zeros((len(some), 4, 8), np.float32)
        for corner, (x, z) in enumerate(((x0, z0), (x1, z1)) * 2):
            own = found[:, corner].T
            own[0], own[2], own[3], own[5], own[6] = x, z, dz, -dx, (x * dx + z * dz) / -sizes.cell
            if corner > 1:
                own[1], own[7] = sizes.height, -sizes.height / sizes.cell
        return found.reshape(-1, 8)

    def list_triangles() -> Iterator[Array]:
        quads = (4 * np.arange(BATCH, dtype=np.uint32)[:, None] + _QUAD).reshape(-1, 3)
        for done in range(0, len(edges), BATCH):
            yield quads[: 2 * (len(edges) - done)] + np.uint32(4 * done)

    vertices = map(make_vertices, split_batches(edges))
    return Faces(4 * len(edges), 2 * len(edges), vertices, list_triangles(), 4)
