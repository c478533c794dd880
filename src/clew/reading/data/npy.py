"""Read mazes from NumPy's .npy files, without ever unpickling anything."""

from functools import partial
from io import BytesIO
from math import prod
from typing import TYPE_CHECKING

from clew.core.grid import check_size
from clew.errors import ReadError
from clew.reading import table_offers
from clew.reading.result import Finding, Hints, Offer
from clew.reading.source import Source
from clew.reading.table import Symbols, Table

if TYPE_CHECKING:
    from clew.core.arrays import Array

_MOST_MAZES = 1_000_000


def find(source: Source) -> list[Finding]:
    if not source.data.startswith(b"\x93NUMPY"):
        return []
    array = _read_array(source.data)
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[:, :, 0]
    if array.ndim == 2:
        array = array[None]
    if (
        array.ndim != 3
        or not array.size
        or len(array) > _MOST_MAZES
        or (len(array) > 1 and array.shape[2] < 5 < array.shape[1])
    ):
        raise ReadError(
            f"an array of the shape {array.shape} is not a maze: it must be (rows, columns) or "
            "(mazes, rows, columns), with one value for each tile or cell"
        )
    return [partial(_make_offers, array, number) for number in range(len(array))]


def _read_array(data: bytes) -> "Array":
    import numpy as np

    file = BytesIO(data)
    try:
        is_first = np.lib.format.read_magic(file) == (1, 0)
        read = (
            np.lib.format.read_array_header_1_0 if is_first else np.lib.format.read_array_header_2_0
        )
        shape, is_by_columns, kind = read(file)
    except Exception as error:  # the header is Python source, which fails in many ways
        raise ReadError("the .npy file's header is damaged") from error
    if kind.kind not in "biufUS" or not kind.itemsize:
        raise ReadError("the array holds objects or records, not numbers or letters")
    check_size(count := prod(shape))
    if min(shape, default=0) < 0 or len(data) - file.tell() < count * kind.itemsize:
        raise ReadError("the .npy file is cut short")
    return np.frombuffer(data, kind, count, file.tell()).reshape(
        shape, order="F" if is_by_columns else "C"
    )


def _make_offers(mazes: "Array", number: int, hints: Hints) -> list[Offer]:
    import numpy as np

    symbols, values = Symbols(), np.unique(mazes[number])
    names = (
        value.decode("latin-1") if isinstance(value, bytes) else str(value)
        for value in values.tolist()
    )
    codes = np.fromiter(map(symbols.__getitem__, names), np.uint8)
    rows = [codes[np.searchsorted(values, row)].tobytes() for row in mazes[number]]
    return table_offers.make_offers(Table(rows, symbols.names), hints)
