"""Make a maze from a seed: run the generator, and then each alteration in turn."""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from clew.core.carver import Carver
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.trace import Trace

Generator = Callable[[Carver, Rng], object]
Alteration = tuple[Callable[..., Carver], object]  # `alter(carver, rng, value)`, and that value

_SILENT: Final = Trace()
_SMALL: Final = 4096  # a grid whose blank cells are worth keeping


@final
class Pipeline:
    """`masked` holds the cells to start from, or nothing if the whole grid is carved.

    `is_perfect` promises that the generator leaves a perfect maze.
    """

    def __init__(
        self,
        grid: Grid,
        masked: vec[u8],
        generator: Generator,
        alterations: list[Alteration],
        is_perfect: bool = False,
    ) -> None:
        self.grid: Final = grid
        self._blank: Final = (
            masked if len(masked) or grid.size > _SMALL else grid.make_blank_cells()
        )
        self._count: Final[i64] = (
            bytes(masked).count(0, 0, grid.size) if len(masked) else grid.count_cells()
        )
        self._generator: Final = generator
        self._alterations: Final = alterations
        self._is_perfect: Final = is_perfect and not alterations
        self._is_whole: Final = self._is_perfect and not len(masked)

    def make_blank_cells(self) -> vec[u8]:  # inline
        return self._blank[:] if len(self._blank) else self.grid.make_blank_cells()

    def make_layout(self, seed: int, trace: Trace = _SILENT) -> Layout:
        carver = Carver(self.grid, self.make_blank_cells(), self._count, trace)
        rng = Rng(seed)
        if self._count > 1:
            self._generator(carver, rng)
        for alter, value in self._alterations:
            carver = alter(carver, rng, value)
        start, finish = carver.grid.find_default_ends(carver.cells)
        return Layout(
            carver.grid,
            carver.cells,
            start,
            (finish,),
            (),
            False,
            seed,
            carver.rooms,
            is_perfect=self._is_perfect,
            is_whole=self._is_whole,
        )
