"""Where cells lie as the crow flies, which is how a person judges the way to a goal."""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.grid import Grid
from clew.shapes import get_shape, list_centres

FULL_TURN: Final = 1024
_STOREY: Final = 4.0  # a floor counts as so many cells


@final
class Places:
    """The centres of some cells, by their index in that list. The unit is a cell's width."""

    def __init__(self, grid: Grid, cells: vec[i32]) -> None:
        xs, ys, zs = (
            vec[float]([0.0] * len(cells)),
            vec[float]([0.0] * len(cells)),
            vec[float]([0.0] * len(cells)),
        )
        if get_shape(grid).is_square:  # a geometry would import NumPy
            for index in range(len(cells)):
                row = grid.get_row(i64(cells[index]))
                xs[index] = float(i64(cells[index]) - grid.get_row_start(row))
                ys[index], zs[index] = float(row % grid.height), _STOREY * float(row // grid.height)
        else:
            across, down = list_centres(grid, cells)
            xs, ys = vec[float](across), vec[float](down)
        self.xs: Final = xs
        self.ys: Final = ys
        self.zs: Final = zs

    def measure_distance(self, one: i64, other: i64) -> float:
        x, y = self.xs[one] - self.xs[other], self.ys[one] - self.ys[other]
        z = self.zs[one] - self.zs[other]
        return sqrt(x * x + y * y + z * z)

    def measure_area(self, one: i64, corner: i64, other: i64) -> float:
        """Return twice the signed area of a triangle, as seen from above."""
        xs, ys = self.xs, self.ys
        return (xs[corner] - xs[one]) * (ys[other] - ys[corner]) - (ys[corner] - ys[one]) * (
            xs[other] - xs[corner]
        )

    def measure_bearing(self, one: i64, other: i64) -> i64:
        """Return a number below `FULL_TURN` that grows clockwise from east. It needs no sine."""
        x, y = self.xs[other] - self.xs[one], self.ys[other] - self.ys[one]
        if x == 0 and y == 0:  # stairs
            return FULL_TURN - 1 - i64(self.zs[other] > self.zs[one])
        eastness = x / (abs(x) + abs(y))
        return i64((1.0 - eastness if y >= 0 else 3.0 + eastness) * 255.0)

    def is_bent(self, one: i64, corner: i64, other: i64) -> bool:
        """Whether a line through the three changes its heading by more than about 40 degrees."""
        first, second = self.measure_distance(one, corner), self.measure_distance(corner, other)
        whole = self.measure_distance(one, other)
        return whole * whole < first * first + second * second + 1.5 * first * second
