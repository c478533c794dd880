"""Format the rows of a NumPy array as text, a batch at a time."""

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from clew.core.arrays import Array
from clew.render.text import numerals

_BATCH = 1 << 14  # numbers; few enough to stay in the processor's cache


def format_rows(template: str, rows: Array, decimals: int = 0, letters: bytes = b"") -> bytes:
    """Repeat `template` for each row, with the row's numbers in place of its `{}`s.

    With `letters`, each row ends in the next of them.
    """
    rows = rows.reshape(-1, template.count("{}"))
    step, pieces = max(_BATCH // rows.shape[1], 1), []
    for first in range(0, len(rows), step):
        some = rows[first : first + step]
        if decimals or some.dtype.kind == "f":
            some = np.rint(some * 10.0**decimals)
        values = vec[i64](some.astype(np.int64).ravel())
        pieces.append(
            numerals.fill_template(
                template, values, decimals, letters[first : first + step]
            ).tobytes()
        )
    return b"".join(pieces)
