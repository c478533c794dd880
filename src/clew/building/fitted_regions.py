"""Regions whose cells are cut to an outline, or follow the tones of a photograph."""

import os
from copy import copy
from functools import cached_property
from math import sqrt
from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import u8

from clew import checks, files, shapes
from clew.analysis.entrances import with_far_entrances
from clew.building.cropping import Crop
from clew.building.outlines import Outline
from clew.building.region import Region, TooThin
from clew.building.spec import Spec
from clew.core.arrays import Array
from clew.core.grid import MAX_CELLS, Grid, check_size
from clew.core.layout import Layout
from clew.core.rng import Rng, derive_seed
from clew.errors import OptionError, ReadError
from clew.plane.figures import Figure, make_round_box
from clew.render.colors import BRIGHTNESS
from clew.shapes import FITTED, FLOW, Extent
from clew.shapes.fitted import alignment, assembly, covering, portrait, silhouette
from clew.shapes.fitted.mosaic import MAX_FITTED_CELLS, MAX_FLOWING_CELLS, Mosaic
from clew.shapes.fitted.silhouette import Silhouette

_USUAL_CELLS, _PICTURE_CELLS = 600, 380
_PORTRAIT_CELLS = 10_000
_GRADE_CELLS_FACTOR = (
    1.25  # times the cells of a square of that grade, since an outline hints the way
)
# Cells across the figure's strokes: by default, for a grade, and at the very least.
_ROOMY, _ENOUGH, _THINNEST = 2.6, 1.7, 1.15
_MOST_AUTOMATIC_CELLS = 20_000
_LARGEST_BOX = 1_000_000  # cells round the figure
_NARROWEST_DOOR = 0.44
_ATTEMPTS = 6
_LEAST_SHARE = 0.8  # of the figure must become maze


class FittedRegion(Region):
    is_fitted = True

    def __init__(self, spec: Spec, figure: Figure, outline: Outline | None = None) -> None:
        self._motif = outline.motif if outline else None
        icon = outline.icon if outline and not self._motif else ""
        shape: Any = spec.shape or "organic"
        self._figure, self._shape, self._grade = figure, shape, spec.difficulty
        self._polygon = icon if icon in alignment.POLYGONS and shape in alignment.ROWS else ""
        self._name = outline.name if outline else "the outline"
        self._is_sized = spec.has_size or not isinstance(shape, str)
        self._scale = self._choose_scale(spec)  # from the figure's unit to cells
        self._is_flowing = spec.cell_shape.is_flowing
        self._check_scale()
        super().__init__(_make_extent(figure.area * self._scale**2, self._is_flowing))

    def lay_cells(self, seed: int) -> tuple[Grid, vec[u8]]:
        """Retry, with finer cells if the size is free, while too much of the figure is missed."""
        region = self
        for attempt in range(_ATTEMPTS):
            outline, mosaic = region._cut_cells(Rng(derive_seed(seed, attempt)), attempt)
            if _is_sound(mosaic, float(outline.rings.measure_areas().sum())):
                return shapes.make_grid(mosaic, 1, 1), vec[u8]()
            region = (attempt % 2 and region.resize(1.35)) or region
        raise self._explain_thinness()

    def place_ends(self, layout: Layout) -> Layout:
        return with_far_entrances(layout, self._grade != "easy")

    def resize(self, factor: float) -> "FittedRegion | None":
        scale = max(self._scale * sqrt(factor), _THINNEST / self._figure.thickness)
        if self._is_sized or self._figure.area * scale**2 > _MOST_AUTOMATIC_CELLS:
            return None
        other = copy(self)
        other._scale = scale
        other.extent = _make_extent(self._figure.area * scale**2, self._is_flowing)
        vars(other).pop("_silhouette", None)
        return other

    def make_fingerprint(self) -> bytes:
        return self._figure.lines.tobytes() + super().make_fingerprint()

    @cached_property
    def _silhouette(self) -> Silhouette:
        if self._motif is None:
            return silhouette.from_figure(Figure(self._figure.lines * self._scale))
        if (found := self._motif.make_silhouette(self._scale)) is None:
            raise self._explain_thinness()
        return found

    def _cut_cells(self, rng: Rng, attempt: int) -> tuple[Silhouette, Mosaic]:
        if self._is_flowing:
            from clew.shapes.flow.cells import make_flowing_cells

            return self._silhouette, make_flowing_cells(self._silhouette, rng)
        outline, sides = self._tile_outline(rng, attempt)
        return outline, assembly.fit_cells(outline, sides, _NARROWEST_DOOR)

    def _tile_outline(self, rng: Rng, attempt: int) -> tuple[Silhouette, Array]:
        if self._polygon:
            return alignment.align_polygon(
                self._polygon, self._shape, self._figure.area * self._scale**2
            )
        shift = [rng.below(64) / 128 if attempt else 0 for _ in "xy"]
        return self._silhouette, covering.cover_silhouette(
            self._shape, self._silhouette, rng, shift
        )

    def _choose_scale(self, spec: Spec) -> float:
        figure = self._figure
        if not isinstance(self._shape, str):
            geometry = shapes.make_geometry(shapes.make_grid(self._shape, 1, 1))
            return 0.98 * float(((geometry.width, geometry.height) / figure.size).min())
        if self._is_sized:
            sides = zip((spec.width, spec.height), figure.size, strict=True)
            return min(given / float(own) for given, own in sides if given)
        cells = _GRADE_CELLS_FACTOR * (spec.usual_cells or 0)
        cells = cells or (_PICTURE_CELLS if self._motif else _USUAL_CELLS)
        across = _ENOUGH if self._grade else _ROOMY
        roomy = min(across / figure.thickness, sqrt(_MOST_AUTOMATIC_CELLS / figure.area))
        return max(sqrt(cells / figure.area), roomy)

    def _check_scale(self) -> None:
        check_size(round(self._figure.area * self._scale**2), MAX_FITTED_CELLS)
        if self._figure.thickness * self._scale < _THINNEST:
            raise self._explain_thinness()
        if (self._figure.size * self._scale + 2 * silhouette.MARGIN).prod() > _LARGEST_BOX:
            raise OptionError(
                f"the bounding box of {self._name} would be over the limit of {_LARGEST_BOX:,} "
                "cells: make the maze smaller"
            )

    def _explain_thinness(self) -> TooThin:
        if not self._is_sized:
            return TooThin(f"{self._name} is too thin to hold a maze: choose a thicker one")
        across = max(_ENOUGH / self._figure.thickness, 1.3 * self._scale) * self._figure.size[0]
        return TooThin(
            f"{self._name} is too thin to hold a maze of so few cells: "
            f"try `width={max(round(across), 6)}`, or leave the size out"
        )


def make_flowing_field(spec: Spec) -> FittedRegion:
    """With no outline, flowing cells fill a rectangle with round corners."""
    width, height = spec.width or spec.height or 1, spec.height or spec.width or 1
    return FittedRegion(spec, make_round_box(width, height))


class PortraitRegion(Region):
    """Cells that follow a photograph's tones. Its width and height count cells of the mean size."""

    is_fitted = True

    def __init__(self, spec: Spec) -> None:
        self._tones = _read_tones(spec.portrait, spec.crop)
        rows, columns = self._tones.shape
        counts = [
            checks.check_integer(name, given, 4, MAX_CELLS) ** 2 * ratio
            for name, given, ratio in (
                ("`width`", spec.width, rows / columns),
                ("`height`", spec.height, columns / rows),
            )
            if given is not None
        ]
        super().__init__(_make_extent(min(counts, default=_PORTRAIT_CELLS)))

    def lay_cells(self, seed: int) -> tuple[Grid, vec[u8]]:
        for attempt in range(_ATTEMPTS):
            mosaic = portrait.make_portrait(
                self._tones, self.extent.cells, Rng(derive_seed(seed, attempt))
            )
            if assembly.has_entrances(mosaic):
                return shapes.make_grid(mosaic, 1, 1), vec[u8]()
        raise OptionError("the `portrait` has too few cells: make the maze larger")

    def place_ends(self, layout: Layout) -> Layout:
        return with_far_entrances(layout, False)

    def resize(self, factor: float) -> None:
        return None

    def make_fingerprint(self) -> bytes:
        return self._tones.tobytes()


def _read_tones(photo: Any, crop: Crop | None) -> Array:
    """Return a photograph's brightness at each pixel, from 0 for black to 255."""
    if isinstance(photo, str | os.PathLike):
        from clew.reading import masks

        try:
            return masks.read_tones(files.read(photo), crop.locate_box if crop else None)
        except ReadError as error:
            raise ReadError(f"cannot use {photo} as a portrait: {error.message}") from None
    try:
        tones = np.asarray(photo, float)
    except (TypeError, ValueError):
        tones = np.empty(0)
    if tones.ndim == 3 and tones.shape[2] in (3, 4):
        tones = (tones[:, :, :3] * BRIGHTNESS).sum(axis=2)
    if tones.ndim != 2 or min(tones.shape) < 2 or not (np.abs(tones) < 1e9).all():
        raise OptionError("`portrait` must be a picture's file, or an array of its pixels")
    tones = tones * 255 if tones.max() <= 1 else tones
    return tones[crop.locate_box(*tones.shape[::-1])] if crop else tones


def _is_sound(mosaic: Mosaic, area: float) -> bool:
    """Whether most of the figure is maze, and no one cell takes up a large part of it."""
    if len(mosaic) < 4 or not assembly.has_entrances(mosaic):
        return False
    areas = mosaic.measure_areas()
    return bool(areas.sum() > _LEAST_SHARE * area and areas.max() < 6 + area / 40)


def _make_extent(cells: float, is_flowing: bool = False) -> Extent:
    count = max(round(cells), 1)
    check_size(count, MAX_FLOWING_CELLS if is_flowing else MAX_FITTED_CELLS)
    return Extent(FLOW if is_flowing else FITTED, count, 1, 1, count)
