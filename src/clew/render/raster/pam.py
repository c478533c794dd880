"""Decode Netpbm's PAM, a header and bare pixels, which brings in what another program decoded."""

import re

import numpy as np

from clew.errors import ReadError
from clew.render.raster.bitmap import Bitmap

_FIELDS = (b"WIDTH", b"HEIGHT", b"DEPTH", b"MAXVAL")
_END = b"ENDHDR\n"


def decode(data: bytes) -> Bitmap:
    header = data[: data.find(_END, 0, 4096) + len(_END)]
    fields = dict(re.findall(rb"(?m)^([A-Z]+)[ \t]+(\d{1,9})\s", header))
    width, height, depth, most = (int(fields.get(name, 0)) for name in _FIELDS)
    kind, count = np.dtype(">u2" if most > 255 else "u1"), width * height * depth
    if not (
        depth <= 4 and 0 < most < 65536 and 0 < count * kind.itemsize <= len(data) - len(header)
    ):
        raise ReadError("the picture is damaged or cut short")
    values = np.frombuffer(data, kind, count, len(header)).reshape(height, width, depth)
    if most != 255:
        values = (np.minimum(np.arange(65536), most) * 255 // most).astype(np.uint8)[values]
    return Bitmap(values if depth > 2 else values[:, :, [0, 0, 0, 1][: depth + 2]])
